package touch

import (
	"image/color"
	"slices"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// fireColour is the red of a joystick's button.
var fireColour = color.NRGBA{214, 64, 48, 255}

// ShowGame shows the controls for what is plugged in, and gives the room that they leave to the game's screen.
func (c *Controls) ShowGame(ui *widget.UI, mapper *input.Mapper, game func(*widget.UI)) {
	c.layout = newLayout(ui.Bounds(), mapper)
	ui.Fill(ui.Bounds(), 0, widget.Black)
	held := c.held()
	for _, b := range c.layout.buttons {
		b.show(ui, slices.Contains(held, b.name))
	}
	switch c.layout.steering {
	case byStick:
		c.showStick(ui, held)
	case byDrag:
		c.showDragPad(ui)
	default:
	}
	ui.Within(c.layout.game, game)
}

func (b button) show(ui *widget.UI, held bool) {
	colour, radius, style := widget.Panel, 10.0, widget.Style{Font: widget.Bold, Size: 11, Colour: widget.Plain}
	if b.round {
		colour = widget.Raised
		radius = b.area.W / 2
		style.Size = 10
	}
	if b.name == "fire" {
		colour = fireColour
	}
	if b.name == "fire" || len(b.label) == 1 {
		style = widget.Style{Font: widget.Bold, Size: 17, Colour: widget.Bright}
	}
	if held {
		colour = widget.Accent
		style.Colour = widget.Ground
	}
	ui.Fill(b.area, radius, colour)
	ui.Outline(b.area, radius, 1.5, widget.Faded(widget.Bright, 0.14))
	ui.LabelCentred(b.area, b.label, style)
}

func (c *Controls) showStick(ui *widget.UI, held []string) {
	pad := c.layout.steeringPad
	showPad(ui, pad, pad.W/2)
	arrows := [len(directionNames)]struct {
		sign string
		cell int // of nine
	}{{"▲", 1}, {"▼", 7}, {"◄", 3}, {"►", 5}}
	for i, arrow := range arrows {
		style := widget.Style{Font: widget.Regular, Size: 14, Colour: widget.Faint}
		if slices.Contains(held, directionNames[i]) {
			style.Colour = widget.Accent
		}
		ui.LabelCentred(pad.Inset(-pad.W*0.08).Cell(arrow.cell, 3, 3, 0), arrow.sign, style)
	}
	knob, colour := pad.Centred(pad.W*0.42, pad.W*0.42), widget.Highlight
	for _, f := range c.fingers {
		if f.onStick {
			tilt := c.layout.tilt(f.at)
			knob.X += tilt.X * pad.W / 9
			knob.Y += tilt.Y * pad.W / 9
			colour = widget.Accent
			break
		}
	}
	ui.Fill(knob, knob.W/2, colour)
}

// showDragPad only invites the thumb: a drag counts anywhere but on a button.
func (c *Controls) showDragPad(ui *widget.UI) {
	pad := c.layout.steeringPad
	pad = pad.Centred(pad.W, pad.H*0.72)
	showPad(ui, pad, 18)
	style := widget.Style{Font: widget.Bold, Size: 13, Colour: widget.Muted}
	for _, f := range c.fingers {
		if f.drags {
			style.Colour = widget.Accent
		}
	}
	ui.LabelCentred(pad, "DRAG", style)
	ui.Label(pad.Inset(14), "◄", style)
	ui.LabelRight(pad.Inset(14), "►", style)
}

func showPad(ui *widget.UI, area widget.Rect, radius float64) {
	ui.Fill(area, radius, widget.Panel)
	ui.Outline(area, radius, 1.5, widget.Faded(widget.Bright, 0.14))
}

// ShowMenu shows a menu beside a button that does what Escape does. It reports whether that has been tapped.
func ShowMenu(ui *widget.UI, menu func(*widget.UI)) (goesBack bool) {
	const width, height = 74, 34
	room := ui.Bounds()
	ui.Fill(room, 0, widget.Ground)
	back := button{label: "◄ BACK", area: widget.Box(gap, gap, width, height)}
	if room.H > room.W {
		room.CutTop(gap + height)
	} else {
		room.CutLeft(gap + width)
	}
	back.show(ui, false)
	goesBack = ui.Clicked(back.area.Inset(-gap))
	ui.Within(room, menu)
	return goesBack
}
