package menu

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// browser lists a folder's ROMs and the folders in it.
type browser struct {
	files   storage.Storage
	folder  string
	all     []entry
	search  widget.Field
	entries []entry // those that the search matches
	list    widget.List
}

type entry struct {
	name     string
	isFolder bool
}

// newBrowser starts in the folder of the latest file, or else in the current one.
func newBrowser(m *Menus) *browser {
	b := &browser{files: m.player.Storage()}
	if recent := m.player.Preferences().Recent; len(recent) > 0 {
		if err := b.enter(filepath.Dir(recent[0]), filepath.Base(recent[0])); err == nil {
			return b
		}
	}
	if err := b.enter(".", ""); err != nil {
		m.player.Report(err)
	}
	return b
}

// enter lists a folder, and selects the entry of a name if there is one.
func (b *browser) enter(folder, name string) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	entries, err := b.read(folder)
	if err != nil {
		return fmt.Errorf("%s: %w", folder, cmp.Or(errors.Unwrap(err), err))
	}
	*b = browser{files: b.files, folder: folder, all: slices.Concat(b.waysOut(folder), entries)}
	b.entries = b.all
	b.list.Select(max(slices.IndexFunc(b.all, func(e entry) bool { return e.name == name }), 0))
	return nil
}

// read returns the folders in a folder, and then its ROMs.
func (b *browser) read(folder string) ([]entry, error) {
	files, err := b.files.ReadDir(folder)
	slices.SortStableFunc(files, func(x, y fs.DirEntry) int {
		return strings.Compare(strings.ToLower(x.Name()), strings.ToLower(y.Name()))
	})
	var folders, roms []entry
	for _, file := range files {
		switch name := file.Name(); {
		case strings.HasPrefix(name, "."):
		case file.IsDir(), file.Type() == fs.ModeSymlink && b.isFolder(filepath.Join(folder, name)):
			folders = append(folders, entry{name, true})
		case loader.LooksLikeROM(name):
			roms = append(roms, entry{name, false})
		}
	}
	return append(folders, roms...), err
}

func (b *browser) isFolder(path string) bool {
	info, err := b.files.Stat(path)
	return err == nil && info.IsDir()
}

// waysOut returns the folder above or, at the top of a drive on Windows, the other drives.
func (b *browser) waysOut(folder string) (entries []entry) {
	if filepath.Dir(folder) != folder {
		return []entry{{"..", true}}
	}
	for letter := 'A'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		if drive := string(letter) + `:\`; drive != folder && b.isFolder(drive) {
			entries = append(entries, entry{drive, true})
		}
	}
	return entries
}

// find leaves the entries whose names have every word of the search, in any letter case.
func (b *browser) find() {
	words := strings.Fields(strings.ToLower(b.search.Text()))
	b.entries = slices.DeleteFunc(slices.Clone(b.all), func(e entry) bool {
		name := strings.ToLower(e.name)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) })
	})
	b.list.Select(0)
}

func (b *browser) open(m *Menus, e entry) {
	path, from := filepath.Join(b.folder, e.name), ""
	switch {
	case !e.isFolder:
		m.Open(path)
		return
	case e.name == "..":
		from = filepath.Base(b.folder)
	case filepath.IsAbs(e.name): // a drive
		path = e.name
	}
	if err := b.enter(path, from); err != nil {
		m.player.Report(err)
	}
}

func (b *browser) show(m *Menus, ui *widget.UI) {
	const rowHeight = 28
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	path := page.showTitle(ui, "Open a file")
	ui.Label(path, ui.ShortenStart(shortPaths(b.folder), path.W, widget.Body), widget.Body.In(widget.Muted))

	search := page.footer.CutRight(min(240, page.footer.W/2))
	search = search.Centred(search.W, buttonHeight)
	ui.Tile(search, b.search.Text() != "")
	look := widget.FieldLook{Style: widget.Body.In(widget.Bright), Placeholder: "Type to search", HasKeys: true}
	if b.search.Show(ui, search.Pad(12, 0), look) {
		b.find()
	}
	page.showKeys(ui, hint{[]string{"Enter"}, "open"}, hint{[]string{"Esc"}, "back"},
		hint{[]string{"←", "→"}, "by the page"})

	ui.Fill(page.body, 10, widget.Panel)
	area := page.body.Inset(7)
	switch pageOfRows := int(area.H / rowHeight); {
	case ui.TakeKey("Left"):
		b.list.Select(b.list.Selected - pageOfRows)
	case ui.TakeKey("Right"):
		b.list.Select(b.list.Selected + pageOfRows)
	}
	chosen := b.list.Show(ui, area, widget.Items{
		Count: len(b.entries), Height: rowHeight, HasKeys: true, IsMenu: true,
		Draw: func(i int, row widget.Rect, selected bool) { b.entries[i].show(ui, row, selected) },
	})
	if len(b.entries) == 0 {
		ui.LabelCentred(area, "No name here has that in it", widget.Body.In(widget.Muted))
	}
	switch {
	case chosen:
		b.open(m, b.entries[b.list.Selected])
	case !goesBack(ui):
	case b.search.Text() != "":
		b.search.SetText("")
		b.find()
	default:
		m.page = &m.library
	}
}

func (e entry) show(ui *widget.UI, row widget.Rect, selected bool) {
	style, iconColour := widget.Item, widget.Muted
	if selected {
		ui.Fill(row, 6, widget.Accent)
		style = widget.Style{Font: widget.Bold, Size: style.Size, Colour: widget.Ground}
		iconColour = widget.Ground
	}
	icon := row.CutLeft(36).Centred(16, 13)
	if e.isFolder {
		ui.Fill(widget.Box(icon.X, icon.Y, 7, 5), 1, iconColour)
		ui.Fill(icon.CutBottom(10.5), 1.5, iconColour)
	}
	row.CutRight(10)
	ui.Label(row, e.name, style)
}
