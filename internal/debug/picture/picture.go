// Package picture draws what the debugger sees: the screen with the beam marked, and a timeline of the TIA's writes.
package picture

import (
	"fmt"
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
)

var (
	paper  = color.RGBA{13, 14, 20, 255}
	blank  = color.RGBA{30, 32, 43, 255}
	rule   = color.RGBA{62, 66, 84, 255}
	ink    = color.RGBA{196, 198, 208, 255}
	marker = color.RGBA{255, 255, 255, 255}
	beam   = color.RGBA{255, 60, 60, 255}
)

const (
	clockWidth = 4
	// leastLines keeps a picture's shape before a whole frame has been drawn.
	leastLines = 262

	leftMargin, rightMargin = 34, 12
	textHeight              = 16
	topMargin               = 2*textHeight + 10
)

// A Picture is an image of a screen, which knows where it has drawn each pixel.
type Picture struct {
	*image.RGBA
	screen     *inspect.Screen
	firstClock int
	lineHeight int
	lines      int
}

func newPicture(screen *inspect.Screen, firstClock, lineHeight, footer int) *Picture {
	p := &Picture{screen: screen, firstClock: firstClock, lineHeight: lineHeight}
	p.lines = max(screen.Lines(), leastLines)
	corner := p.point(p.lines, inspect.LineClocks)
	p.RGBA = image.NewRGBA(image.Rect(0, 0, corner.X+rightMargin, corner.Y+footer))
	p.fill(p.Rect, paper)
	for line := 0; line < p.lines; line += 20 {
		at := p.point(line, firstClock)
		p.fill(image.Rect(at.X-4, at.Y, at.X, at.Y+1), ink)
		p.text(image.Pt(at.X-28, at.Y+5), fmt.Sprintf("%3d", line))
	}
	return p
}

func (p *Picture) point(line, clock int) image.Point {
	return image.Pt(leftMargin+(clock-p.firstClock)*clockWidth, topMargin+line*p.lineHeight)
}

// Cell returns where a pixel is drawn. Those of the horizontal blank have a negative x.
func (p *Picture) Cell(x, line int) image.Rectangle {
	return image.Rectangle{p.point(line, x+inspect.BlankClocks), p.point(line+1, x+inspect.BlankClocks+1)}
}

// Pixel is the reverse of Cell.
func (p *Picture) Pixel(at image.Point) (x, line int, ok bool) {
	area := image.Rectangle{p.point(0, p.firstClock), p.point(p.lines, inspect.LineClocks)}
	inside := at.Sub(area.Min)
	return p.firstClock + inside.X/clockWidth - inspect.BlankClocks, inside.Y / p.lineHeight, at.In(area)
}

func (p *Picture) fill(r image.Rectangle, colour color.RGBA) {
	draw.Draw(p.RGBA, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (p *Picture) text(baseline image.Point, text string) (right int) {
	d := font.Drawer{Dst: p.RGBA, Src: image.NewUniform(ink), Face: basicfont.Face7x13}
	d.Dot = fixed.P(baseline.X, baseline.Y)
	d.DrawString(text)
	return d.Dot.X.Round()
}

func (p *Picture) tick(clock int, label int) {
	at := p.point(0, clock)
	p.fill(image.Rect(at.X, at.Y-4, at.X+1, at.Y), ink)
	text := fmt.Sprint(label)
	p.text(image.Pt(at.X-len(text)*basicfont.Face7x13.Advance/2, at.Y-7), text)
}

func dimmed(c color.RGBA, percent int) color.RGBA {
	mix := func(from, to uint8) uint8 { return uint8((int(from)*percent + int(to)*(100-percent)) / 100) }
	return color.RGBA{mix(c.R, paper.R), mix(c.G, paper.G), mix(c.B, paper.B), 255}
}

// paint enlarges what Clocks draws.
func (p *Picture) paint(timeline bool) {
	clocks := Clocks(nil, p.screen, timeline)
	area := image.Rectangle{p.point(0, p.firstClock), p.point(p.lines, inspect.LineClocks)}
	draw.NearestNeighbor.Scale(p.RGBA, area, clocks, clocks.Rect, draw.Src, nil)
}

// markBeam draws a cross that leaves the beam's own pixel clear, and arrows in the margins.
func (p *Picture) markBeam() {
	const gap, arm, arrow = 4, 14, 6
	b := p.screen.Beam
	at := p.point(b.Line, max(b.Clock, p.firstClock))
	at.Y += p.lineHeight / 2
	if b.Clock >= p.firstClock {
		for _, bar := range []image.Rectangle{
			image.Rect(-arm, -1, -gap, 1), image.Rect(gap, -1, arm, 1),
			image.Rect(-1, -arm, 1, -gap), image.Rect(-1, gap, 1, arm),
		} {
			p.fill(bar.Add(at).Inset(-1), marker)
			p.fill(bar.Add(at), beam)
		}
	}
	left, right := p.point(0, p.firstClock).X, p.point(0, inspect.LineClocks).X
	for i := range arrow {
		p.fill(image.Rect(left-2-i, at.Y-i, left-1-i, at.Y+i+1), beam)
		p.fill(image.Rect(right+1+i, at.Y-i, right+2+i, at.Y+i+1), beam)
	}
}

func (p *Picture) caption(axis string) {
	b := p.screen.Beam
	text := fmt.Sprintf("frame %d, scanline %d, cycle %d, pixel %d", b.Frame, b.Line, b.Cycle(), b.Pixel())
	if last := p.screen.Last; len(last.Video) > 0 {
		text += fmt.Sprintf("; frame %d shows beyond the beam", last.Number)
	}
	p.text(image.Pt(leftMargin, textHeight), text)
	p.text(image.Pt(p.Rect.Max.X-rightMargin-len(axis)*basicfont.Face7x13.Advance, textHeight), axis)
}

// Screen draws the frame as far as the beam, which is marked, and the last frame dimly from there on.
func Screen(screen *inspect.Screen) *Picture {
	p := newPicture(screen, inspect.BlankClocks, 2, rightMargin)
	p.paint(false)
	for x := 0; x < console.Width; x += 20 {
		p.tick(x+inspect.BlankClocks, x)
	}
	p.caption("pixels")
	p.markBeam()
	return p
}
