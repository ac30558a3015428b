package desktop

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/roms"
)

// library is the first menu: the built-in games, each playing by itself, and then the recent files.
type library struct {
	selection
	cards   []card
	choices []func() // by the selection's index
}

type card struct {
	game       *roms.Game
	demo       *player.Demo
	television television
}

func (l *library) update(a *app, moves []input.Move) {
	if l.cards == nil {
		l.cards = []card{}
		for _, game := range roms.Games {
			demo, err := player.NewDemo(game)
			if err != nil {
				a.player.Report(err)
				continue
			}
			l.cards = append(l.cards, card{game: game, demo: demo})
		}
	}
	for _, card := range l.cards {
		card.demo.Refresh(a.now)
	}
	if l.point(a.devices) {
		moves = append(moves, input.Accept)
	}
	for _, move := range moves {
		switch l.move(move); {
		case a.page != l:
		case move == input.Accept && l.index < len(l.choices):
			l.choices[l.index]()
		case move == input.Back && a.player.Game() != nil:
			a.page = new(pauseMenu)
		}
	}
}

// choice notes an item and what choosing it does, and reports whether it is the selected one.
func (l *library) choice(c *canvas, area rect, do func()) bool {
	l.choices = append(l.choices, do)
	return l.place(c, area)
}

const (
	columns     = 3
	columnGap   = 16
	columnWidth = (pageWidth - 2*gutter - (columns-1)*columnGap) / columns
)

func columnAt(i int) float64 { return float64(gutter + i%columns*(columnWidth+columnGap)) }

func (l *library) draw(a *app, c *canvas) {
	const cardTop, cardHeight = 92, 356
	c.clear(night)
	c.setPage(pageWidth, pageHeight)
	end := c.logo(gutter, 26, 42)
	c.text("Atari 2600", end+16, 60, style{medium, 15, muted})

	l.areas, l.choices = l.areas[:0], l.choices[:0]
	for i := range l.cards {
		card, area := &l.cards[i], rect{columnAt(i), cardTop, columnWidth, cardHeight}
		card.draw(c, area, gameHints(card.game, a.player.Input.Bindings), l.choice(c, area, func() {
			if err := a.player.Start(player.BuiltIn(card.game), loader.Setup{}); err != nil {
				a.player.Report(err)
				return
			}
			a.welcome()
		}))
	}
	l.drawRecent(a, c, cardTop+cardHeight+24)

	hints := []string{"← → ↑ ↓: choose", "Enter: play"}
	if game := a.player.Game(); game != nil {
		hints = append(hints, "Esc: "+c.clip("back to "+game.Title(), 240, noteStyle))
	}
	c.footer(hints...)
	x := float64(pageWidth - gutter)
	for _, button := range []struct {
		label string
		do    func()
	}{{"Quit", a.quit}, {"Open a file…", func() { a.page = newBrowser(a) }}} {
		width := c.width(button.label, bodyStyle) + 28
		area := rect{x - width, footerY - 14, width, 28}
		c.tile(area, l.choice(c, area, button.do))
		c.textCentred(button.label, area.x+width/2, area.middle(), bodyStyle.in(bright))
		x = area.x - 10
	}
	l.index = min(l.index, len(l.areas)-1)
}

// tile draws the ground of an item.
func (c *canvas) tile(area rect, chosen bool) {
	if chosen {
		c.framedBox(area, 8, 2, panel, accent)
	} else {
		c.box(area, 8, panel)
	}
}

func (card *card) draw(c *canvas, area rect, hints []hint, chosen bool) {
	const padding = 14
	c.tile(area, chosen)
	tube := rect{area.x + 6, area.y + 6, area.w - 12, (area.w - 12) * 3 / 4}
	c.box(tube, 4, black)
	card.television.draw(c, &card.demo.Screen, tube.inset(3), false)
	x, width, title := area.x+padding, area.w-2*padding, style{bold, 19, bright}
	if chosen {
		title.colour = accent
	}
	c.text(card.game.Title, x, tube.bottom()+21, title)
	for i, line := range c.wrap(card.game.Tagline, width, 2, noteStyle) {
		c.text(line, x, tube.bottom()+44+17*float64(i), noteStyle)
	}
	c.hints(hints[:min(len(hints), 4)], x, tube.bottom()+73, width)
}

func (l *library) drawRecent(a *app, c *canvas, top float64) {
	const height, gap, rows = 38, 8, 2
	recent := a.player.Preferences().Recent
	c.text("RECENT FILES", gutter, top, sectionStyle)
	top += 16
	if len(recent) == 0 {
		area := rect{gutter, top, pageWidth - 2*gutter, rows*height + gap}
		c.framedBox(area.inset(1), 8, 1, night, raised)
		c.textCentred("Drop a ROM, a source file or a zip on this window to play it", pageWidth/2, area.middle(), bodyStyle.in(muted))
		return
	}
	c.textRight("or drop a ROM, a source file or a zip here", pageWidth-gutter, top-16, style{regular, 12, muted})
	for i, path := range recent[:min(len(recent), rows*columns)] {
		area := rect{columnAt(i), top + float64(i/columns*(height+gap)), columnWidth, height}
		c.tile(area, l.choice(c, area, func() { a.open(path) }))
		name, folder := style{medium, 13.5, bright}, style{regular, 11, muted}
		c.text(c.clip(filepath.Base(path), area.w-24, name), area.x+12, area.y+12, name)
		c.text(c.clipStart(shortPaths(filepath.Dir(path)), area.w-24, folder), area.x+12, area.y+27, folder)
	}
}

// shortPaths writes the home folder as ~ where a word of some text starts with it.
func shortPaths(text string) string {
	home, err := os.UserHomeDir()
	if err != nil {
		return text
	} else if text == home {
		return "~"
	}
	const separator = string(filepath.Separator)
	return strings.ReplaceAll(" "+text, " "+home+separator, " ~"+separator)[1:]
}
