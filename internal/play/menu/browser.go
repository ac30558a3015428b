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
	files  storage.Storage
	folder string
	picker picker
	// forLibrary has the user choose a folder for the library, and not a file to play.
	forLibrary bool
}

// addThisFolder is the entry that does so.
const addThisFolder = "Add this folder to the library"

func newBrowser(m *Menus) *browser { return (&browser{files: m.player.Storage()}).start(m) }

func newFolderBrowser(m *Menus) *browser {
	return (&browser{files: m.player.Storage(), forLibrary: true}).start(m)
}

// start enters the folder of the latest file, or else the current one.
func (b *browser) start(m *Menus) *browser {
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
	entries = slices.Concat(b.waysOut(folder), entries)
	if b.forLibrary {
		entries = slices.Insert(entries, 0, entry{name: addThisFolder, isCommand: true})
	}
	b.folder = folder
	b.picker = newPicker(entries, slices.IndexFunc(entries, func(e entry) bool { return e.name == name }))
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
			folders = append(folders, entry{name: name, isFolder: true})
		case loader.LooksLikeROM(name):
			roms = append(roms, entry{name: name})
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
		return []entry{{name: "..", isFolder: true}}
	}
	for letter := 'A'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		if drive := string(letter) + `:\`; drive != folder && b.isFolder(drive) {
			entries = append(entries, entry{name: drive, isFolder: true})
		}
	}
	return entries
}

func (b *browser) open(m *Menus, e entry) {
	path, from := filepath.Join(b.folder, e.name), ""
	switch {
	case !e.isFolder && b.forLibrary: // the command, or one of the folder's ROMs
		m.AddFolder(b.folder)
		return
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
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	title := "Open a file"
	if b.forLibrary {
		title = "Add a folder"
	}
	path := page.showTitle(ui, title)
	ui.Label(path, ui.ShortenStart(shortPaths(b.folder), path.W, widget.Body), widget.Body.In(widget.Muted))
	if chosen := b.picker.show(ui, page); chosen != nil {
		b.open(m, *chosen)
	}
	if goesBack(ui) {
		m.showGames()
	}
}
