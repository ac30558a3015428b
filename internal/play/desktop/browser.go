package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// browser lists a folder's ROMs and the folders in it.
type browser struct {
	folder  string
	all     []entry
	search  []rune  // what has been typed
	entries []entry // those that it matches
	chosen  int
	top     int       // the first entry in sight
	rows    selection // of those in sight
	scroll  float64
}

type entry struct {
	name     string
	isFolder bool
}

const browserRows = 17

// newBrowser starts in the folder of the latest file, or else in the current one.
func newBrowser(a *app) *browser {
	b := new(browser)
	if recent := a.player.Preferences().Recent; len(recent) == 0 || b.enter(filepath.Dir(recent[0]), filepath.Base(recent[0])) != nil {
		if err := b.enter(".", ""); err != nil {
			a.player.Report(err)
		}
	}
	return b
}

// enter lists a folder, with the entry of a name chosen if there is one.
func (b *browser) enter(folder, name string) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("%s: %w", folder, errors.Unwrap(err))
	}
	var entries []entry
	for _, file := range files {
		e := entry{file.Name(), file.IsDir()}
		if file.Type() == fs.ModeSymlink {
			target, err := os.Stat(filepath.Join(folder, e.name))
			e.isFolder = err == nil && target.IsDir()
		}
		if !strings.HasPrefix(e.name, ".") && (e.isFolder || loader.LooksLikeROM(e.name)) {
			entries = append(entries, e)
		}
	}
	foldersFirst := map[bool]int{false: 1}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(foldersFirst[a.isFolder]-foldersFirst[b.isFolder], strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	if filepath.Dir(folder) != folder {
		entries = slices.Insert(entries, 0, entry{"..", true})
	}
	*b = browser{folder: folder, all: entries, entries: entries}
	b.choose(slices.IndexFunc(entries, func(e entry) bool { return e.name == name }))
	return nil
}

// find leaves the entries whose names have every word of a search, in any letter case.
func (b *browser) find(search []rune) {
	const longest = 40
	b.search, b.top, b.chosen = search[:min(len(search), longest)], 0, 0
	words := strings.Fields(strings.ToLower(string(b.search)))
	b.entries = slices.DeleteFunc(slices.Clone(b.all), func(e entry) bool {
		name := strings.ToLower(e.name)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) })
	})
}

func (b *browser) choose(i int) {
	b.chosen = max(min(i, len(b.entries)-1), 0)
	b.top = min(max(b.top, b.chosen-browserRows+1), b.chosen)
}

func (b *browser) update(a *app, moves []input.Move) {
	d := a.devices
	b.rows.index = b.chosen - b.top
	clicked := b.rows.point(d)
	if b.choose(b.top + b.rows.index); clicked {
		moves = append(moves, input.Accept)
	}
	if b.scroll -= 3 * d.wheel; int(b.scroll) != 0 {
		top := max(min(b.top+int(b.scroll), len(b.entries)-browserRows), 0)
		b.chosen, b.top, b.scroll = b.chosen+top-b.top, top, 0
	}
	if len(d.typed) > 0 {
		b.find(append(b.search, d.typed...))
	}
	for _, move := range moves {
		switch {
		case a.page != b:
		case move == input.Erase && len(b.search) > 0:
			b.find(b.search[:len(b.search)-1])
		case move == input.Back && len(b.search) > 0:
			b.find(nil)
		case move == input.Back:
			a.page = a.library
		case move == input.Accept && len(b.entries) > 0:
			b.open(a, b.entries[b.chosen])
		default:
			b.choose(b.chosen + map[input.Move]int{
				input.Up: -1, input.Down: 1,
				input.Left: -browserRows, input.Right: browserRows, input.PageUp: -browserRows, input.PageDown: browserRows,
			}[move])
		}
	}
}

func (b *browser) open(a *app, e entry) {
	path, from := filepath.Join(b.folder, e.name), ""
	if e.name == ".." {
		from = filepath.Base(b.folder)
	}
	if !e.isFolder {
		a.open(path)
	} else if err := b.enter(path, from); err != nil {
		a.player.Report(err)
	}
}

func (b *browser) draw(_ *app, c *canvas) {
	const padding = 10
	c.clear(night)
	c.setPage(pageWidth, pageHeight)
	end := c.text("Open a file", gutter, 48, titleStyle)
	c.text(c.clipStart(shortPaths(b.folder), pageWidth-gutter-end-14, bodyStyle), end+14, 52, bodyStyle.in(muted))
	list := rect{gutter, 84, pageWidth - 2*gutter, 490}
	c.box(list, 10, panel)
	inner := list.inset(padding)
	row := rect{inner.x, inner.y, inner.w - 14, inner.h / browserRows}
	b.rows.areas, b.rows.index = b.rows.areas[:0], b.chosen-b.top
	for _, e := range b.entries[b.top:min(b.top+browserRows, len(b.entries))] {
		s, mark := itemStyle, muted
		if b.rows.place(c, row) {
			c.box(row, 6, accent)
			s, mark = style{bold, s.size, night}, night
		}
		if x, y := row.x+10, row.middle(); e.isFolder {
			c.box(rect{x, y - 6.5, 7, 5}, 1, mark)
			c.box(rect{x, y - 4, 16, 10.5}, 1.5, mark)
		}
		c.text(c.clip(e.name, row.w-46, s), row.x+36, row.middle(), s)
		row.y += row.h
	}
	if count := float64(len(b.entries)); count > browserRows {
		length := max(inner.h*browserRows/count, 20)
		c.box(rect{inner.right() - 5, inner.y + (inner.h-length)*float64(b.top)/(count-browserRows), 5, length}, 2.5, muted)
	}
	if len(b.entries) == 0 {
		c.textCentred("No name here has that in it", pageWidth/2, list.middle(), bodyStyle.in(muted))
	}
	c.footer("↑ ↓: choose", "← →: by the page", "Enter: open", "Esc: back")
	b.drawSearch(c)
}

func (b *browser) drawSearch(c *canvas) {
	const width, padding = 240, 12
	area := rect{pageWidth - gutter - width, footerY - 14, width, 28}
	if c.tile(area, len(b.search) > 0); len(b.search) == 0 {
		c.text("Type to search", area.x+padding, area.middle(), bodyStyle.in(muted))
		return
	}
	end := c.text(c.clipStart(string(b.search), width-2*padding, bodyStyle), area.x+padding, area.middle(), bodyStyle.in(bright))
	c.box(rect{end + 1, area.middle() - 8, 1.5, 16}, 0, accent)
}
