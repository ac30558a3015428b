package desktop

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// pauseMenu shows the options and the controls over the game.
type pauseMenu struct {
	selection
	options  []option
	unveiled bool // the chosen option has changed the picture, which is left in plain sight
}

// An option is a line of the pause menu. One with a value is changed by a step of 1 or -1; one without is done.
type option struct {
	label, value string
	change       func(step int)
	startsGroup  bool
	unveils      bool
}

func pauseOptions(a *app) []option {
	p := a.player
	do := func(action input.Action) func(int) { return func(int) { p.Do(action); a.resume() } }
	slot, holds := p.Slot()
	options := []option{
		{label: "Resume", change: func(int) { a.resume() }},
		{label: "Save state", change: do(input.SaveState), startsGroup: true},
		{label: "Load state", change: func(int) {
			if p.LoadState() {
				a.resume()
			}
		}},
		{label: "Slot", value: fmt.Sprintf("%d, %s", slot, holds), change: p.ChangeSlot},
	}
	options = append(options, preferenceOptions(a)...)
	options = append(options, consoleOptions(a)...)
	return append(options,
		option{label: "Switch off and on", change: do(input.PowerCycle), startsGroup: true},
		option{label: "Other games", change: func(int) { a.page = a.library }},
		option{label: "Quit", change: func(int) { a.quit() }},
	)
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func preferenceOptions(a *app) []option {
	p, now := a.player, a.player.Preferences()
	modes := []screen.Phosphor{screen.Auto, screen.Always, screen.Never}
	mode := max(slices.Index(modes, now.Phosphor), 0)
	volume := option{label: "Volume", value: fmt.Sprintf("%d%%", 100*now.Volume/settings.MaxVolume), startsGroup: true}
	volume.change = func(step int) {
		p.Prefer(func(to *settings.Preferences) { to.Volume = min(max(now.Volume+step, 0), settings.MaxVolume) })
	}
	if p.Status().Muted {
		volume.value, volume.change = "muted", func(int) { p.Do(input.Mute) }
	}
	return []option{
		volume,
		{label: "Full screen", value: onOff(now.FullScreen), change: func(int) { p.Do(input.FullScreen) }},
		{label: "CRT look", value: onOff(now.CRT), unveils: true, change: func(int) {
			p.Prefer(func(to *settings.Preferences) { to.CRT = !now.CRT })
		}},
		{label: "Phosphor", value: string(modes[mode]), change: func(step int) {
			p.Prefer(func(to *settings.Preferences) { to.Phosphor = modes[(mode+len(modes)+step)%len(modes)] })
		}},
	}
}

func consoleOptions(a *app) []option {
	m := a.player.Input
	flip := func(label string, which console.Switches, usual, other string) option {
		if m.Switches&which != 0 {
			usual = other
		}
		return option{label: label, value: usual, change: func(int) { m.Switches ^= which }}
	}
	options := []option{
		flip("TV type", console.BlackAndWhite, "colour", "b/w"),
		flip("Left difficulty", console.LeftDifficultyA, "B", "A"),
		flip("Right difficulty", console.RightDifficultyA, "B", "A"),
	}
	options[0].startsGroup = true
	for port, kind := range m.Kinds {
		count := len(controller.KindNames())
		options = append(options, option{label: []string{"Left port", "Right port"}[port], value: kindName(kind), change: func(step int) {
			a.player.Plug(port, controller.Kind((int(kind)+count+step)%count))
		}})
	}
	if places := m.Places(); len(places) > 1 {
		place, count := places[m.First%len(places)], len(places)
		value := []string{"left port", "right port"}[place.Port]
		if place.Kind == controller.Paddles {
			value = fmt.Sprintf("paddle %d", 2*place.Port+place.Paddle+1)
		}
		options = append(options, option{label: "Player 1 has", value: value, change: func(step int) {
			m.First = (m.First + count + step) % count
		}})
	}
	return options
}

func (m *pauseMenu) update(a *app, moves []input.Move) {
	d := a.devices
	if m.point(d) {
		moves = append(moves, m.click(d.cursor))
	}
	for _, move := range moves {
		if m.options = pauseOptions(a); a.page != m {
			return
		}
		m.index = min(m.index, len(m.options)-1)
		chosen := m.options[m.index]
		switch {
		case move == input.Back:
			a.resume()
		case move == input.Up:
			m.index = (m.index + len(m.options) - 1) % len(m.options)
		case move == input.Down:
			m.index = (m.index + 1) % len(m.options)
		case move == input.Accept, move == input.Right && chosen.value != "":
			chosen.change(1)
			m.unveiled = chosen.unveils
		case move == input.Left && chosen.value != "":
			chosen.change(-1)
			m.unveiled = chosen.unveils
		}
	}
	if len(moves) > 0 {
		m.options = nil
	}
}

// click returns what a click on the chosen option means. The left half of a value, where its arrow is, steps back.
func (m *pauseMenu) click(at image.Point) input.Move {
	area := m.areas[m.index]
	x := float64(at.X-area.Min.X) / float64(area.Dx()) * optionWidth
	if m.index < len(m.options) && m.options[m.index].value != "" && x > valueLeft-8 && x < (valueLeft+valueRight)/2 {
		return input.Left
	}
	return input.Accept
}

const (
	optionWidth           = 292
	valueLeft, valueRight = 150, optionWidth - 10
)

func (m *pauseMenu) draw(a *app, c *canvas) {
	const top, bottom, padding, groupGap = 84, 574, 10, 12
	c.setPage(pageWidth, pageHeight)
	if m.options == nil {
		m.options = pauseOptions(a)
	}
	m.index = min(m.index, len(m.options)-1)
	list := rect{gutter, top, optionWidth + 2*padding, bottom - top}
	if m.unveiled = m.unveiled && m.options[m.index].unveils; !m.unveiled {
		drawControls(a, c, rect{list.right() + 14, top, pageWidth - gutter - list.right() - 14, bottom - top})
	}
	c.box(list, 10, panel)
	m.areas = m.areas[:0]
	row := rect{list.x + padding, list.y + padding, optionWidth, (list.h - 2*padding - 4*groupGap) / float64(len(m.options))}
	for _, o := range m.options {
		if o.startsGroup {
			c.box(rect{row.x + 10, row.y + groupGap/2 - 0.5, row.w - 20, 1 / min(c.scale, 1)}, 0, raised)
			row.y += groupGap
		}
		drawOption(c, o, row, m.place(c, row))
		row.y += row.h
	}
}

// drawControls veils the game, and draws all of the pause menu but its options.
func drawControls(a *app, c *canvas, keys rect) {
	game := a.player.Game()
	c.box(c.bounds, 0, faded(night, 0.96))
	end := c.text(c.clip(game.Title(), 560, titleStyle), gutter, 48, titleStyle)
	c.text("paused · "+a.player.Status().Machine, end+14, 52, bodyStyle.in(muted))

	c.box(keys, 10, panel)
	inner := keys.inset(18)
	column := (inner.w - 26) / 2
	c.sections(playingHints(game.Program.Game, a.player.Input), inner.x, inner.y, column+8)
	c.sections(actionHints(a.player.Input.Bindings), inner.right()-column+8, inner.y, column-8)
	note, small := "Keys are set in "+a.player.SettingsPath(), style{regular, 12, muted}
	if mistake := a.player.SettingsMistake(); mistake != nil {
		note, small.colour = strings.TrimPrefix(mistake.Error(), filepath.Dir(a.player.SettingsPath())+string(filepath.Separator)), alarm
	}
	c.text(c.clip(shortPaths(note), inner.w, small), inner.x, inner.bottom()-3, small)
	c.footer("↑ ↓: choose", "← →: change", "Enter: confirm", "Esc: resume")
}

func drawOption(c *canvas, o option, row rect, chosen bool) {
	label, value := itemStyle, bodyStyle
	if chosen {
		c.box(row, 6, accent)
		label, value = style{bold, label.size, night}, style{medium, value.size, night}
	}
	c.text(o.label, row.x+10, row.middle(), label)
	if o.value == "" {
		return
	}
	arrows := style{regular, 9, value.colour}
	if !chosen {
		arrows.colour = faded(muted, 0.6)
	}
	c.text("◄", row.x+valueLeft, row.middle(), arrows)
	c.textCentred(o.value, row.x+(valueLeft+valueRight)/2, row.middle(), value)
	c.textRight("►", row.x+valueRight, row.middle(), arrows)
}
