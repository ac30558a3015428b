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

	"github.com/sixer-emu/sixer/internal/loader"
	"github.com/sixer-emu/sixer/internal/player/input"
)

// browser lists a folder's ROMs and the folders in it.
type browser struct {
	folder  string
	entries []entry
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
	*b = browser{folder: folder, entries: entries}
	b.choose(slices.IndexFunc(entries, func(e entry) bool { return e.name == name }))
	return nil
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
	for _, move := range moves {
		switch {
		case a.page != b:
		case move == input.Back:
			a.page = a.library
		case move == input.Accept && len(b.entries) > 0:
			b.open(a, b.entries[b.chosen])
		default:
			b.choose(b.chosen + map[input.Move]int{input.Up: -1, input.Down: 1, input.Left: -browserRows, input.Right: browserRows}[move])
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
	c.textRight(c.clipStart(shortPath(b.folder), pageWidth-gutter-end-24, bodyStyle), pageWidth-gutter, 52, bodyStyle.in(muted))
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
	c.footer("↑ ↓: choose", "← →: by the page", "Enter: open", "Esc: back")
}
