package desktop

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/tia"
)

// A television draws a game's screen, and sends a picture to the graphics card only when it is new.
type television struct {
	texture texture
	screen  *screen.Screen
	serial  int
}

// draw shows the picture in its true shape, as large as fits, and returns where that is.
func (t *television) draw(c *canvas, s *screen.Screen, within rect, crt bool) rect {
	picture, serial := s.Picture()
	if picture.Rect.Empty() {
		return within
	}
	if s != t.screen || serial != t.serial {
		t.screen, t.serial = s, serial
		t.texture.set(picture)
	}
	area := within.fit(float64(picture.Rect.Dx()) * s.PixelAspect() / float64(picture.Rect.Dy()))
	c.picture(&t.texture, area, crt)
	return area
}

// setOverlayScale chooses units for what is shown over the picture. They grow with the window, and stay readable in a
// small one.
func (c *canvas) setOverlayScale() {
	c.setScale(1)
	c.setScale(max(min(c.bounds.w/pageWidth, c.bounds.h/pageHeight), 0.8*ebiten.Monitor().DeviceScaleFactor()))
}

const margin = 14

var (
	badgeStyle  = style{medium, 15, bright}
	figureStyle = style{mono, 14, bright}
	glass       = faded(panel, 0.92)
)

func (a *app) drawGame(c *canvas) {
	game := a.player.Game()
	c.clear(black)
	c.setOverlayScale()
	a.picture = c.pixels(a.television.draw(c, &game.Screen, c.bounds, a.player.Preferences().CRT))
	if a.page != nil {
		return
	}
	status := a.player.Status()
	top := a.drawTrouble(c)
	drawBadges(c, status, top)
	if status.Overlay {
		top = drawFigures(c, status, game.Screen.Blending(), top)
	}
	if game.Screen.Layers {
		drawLegend(c, top)
	}
}

// drawTrouble returns where there is room below it.
func (a *app) drawTrouble(c *canvas) (below float64) {
	const padding, leading = 14, 19
	heading, detail := a.player.Trouble()
	if heading == "" {
		return margin
	}
	s, area := style{mono, 13, bright}, c.bounds.inset(margin)
	lines := c.wrap(detail, area.w-2*padding, max(int(area.h*0.45/leading), 2), s)
	area.h = 2*padding + 22 + leading*float64(len(lines))
	c.framedBox(area, 8, 1, alarmDark, faded(alarm, 0.7))
	c.text(heading, area.x+padding, area.y+padding+6, style{bold, 15, alarm})
	for i, line := range lines {
		c.text(line, area.x+padding, area.y+padding+32+leading*float64(i), s)
	}
	return area.bottom() + margin
}

// drawBadges says, in the top right corner, how time is passing and what is being recorded.
func drawBadges(c *canvas, status player.Status, top float64) {
	const height, padding = 30, 12
	for _, badge := range []struct {
		shown      bool
		sign, text string
		colour     color.NRGBA
	}{
		{status.Rewinding && !status.HistoryEnded, "◄◄", "Rewind", accent},
		{status.HistoryEnded, "◄◄", "No further back", muted},
		{status.FastForwarding, "►►", "Fast forward", accent},
		{status.Paused && !status.Rewinding, "II", "Paused", accent},
		{status.RecordingGIF, "O", "GIF", alarm},
		{status.RecordingTest, "O", "Test", alarm},
	} {
		if !badge.shown {
			continue
		}
		sign := style{bold, 12, badge.colour}
		width := c.width(badge.sign, sign) + 8 + c.width(badge.text, badgeStyle) + 2*padding
		area := rect{c.bounds.w - margin - width, top, width, height}
		c.box(area, height/2, glass)
		x := area.x + padding
		switch badge.sign { // the font has no such signs of a useful size
		case "II":
			c.box(rect{x, area.middle() - 5, 3.5, 10}, 0, badge.colour)
			c.box(rect{x + 6, area.middle() - 5, 3.5, 10}, 0, badge.colour)
		case "O":
			c.box(rect{x, area.middle() - 5, 10, 10}, 5, badge.colour)
		default:
			c.text(badge.sign, x, area.middle()-0.5, sign)
		}
		c.textRight(badge.text, area.right()-padding, area.middle(), badgeStyle)
		top += height + 6
	}
}

func drawFigures(c *canvas, status player.Status, blending bool, top float64) (below float64) {
	rate := "    -"
	if status.FramesPerSecond > 0 {
		rate = fmt.Sprintf("%5.1f", status.FramesPerSecond)
	}
	figures, machine := fmt.Sprintf("%3d lines %s fps", status.Lines, rate), status.Machine
	if blending {
		machine += " · phosphor"
	}
	small := style{regular, 13, plain}
	area := rect{margin, top, max(c.width(figures, figureStyle), c.width(machine, small)) + 24, 52}
	c.box(area, 8, glass)
	c.text(figures, area.x+12, area.y+17, figureStyle)
	c.text(machine, area.x+12, area.y+36, small)
	return area.bottom() + 6
}

func drawLegend(c *canvas, top float64) {
	const leading = 19
	layers := []tia.Layer{tia.Player0, tia.Missile0, tia.Player1, tia.Missile1, tia.Ball, tia.Playfield}
	c.box(rect{margin, top, 104, leading*float64(len(layers)) + 14}, 8, glass)
	for i, layer := range layers {
		y := top + 7 + leading*(float64(i)+0.5)
		c.box(rect{margin + 12, y - 5, 10, 10}, 2, color.NRGBA(screen.LayerColour(layer)))
		c.text(layer.String(), margin+30, y, style{regular, 13, plain})
	}
}

// drawNotices stacks the messages in a corner, the newest nearest to it. A menu has its keys at the bottom.
func (a *app) drawNotices(c *canvas) {
	const padding, leading, fadeTime, widest = 14, 20, 250 * time.Millisecond, 700
	c.setOverlayScale()
	taken := float64(margin)
	for _, notice := range slices.Backward(a.player.Notices()) {
		opacity := min(float64(notice.Until-a.now)/float64(fadeTime), 1)
		s := style{medium, 14, faded(bright, opacity)}
		lines := c.wrap(shortPaths(notice.Text), min(c.bounds.w-2*margin, widest)-2*padding, 5, s)
		area := rect{h: leading*float64(len(lines)) + 12}
		for _, line := range lines {
			area.w = max(area.w, c.width(line, s)+2*padding)
		}
		if area.x, area.y = margin, c.bounds.h-taken-area.h; a.page != nil {
			area.x, area.y = c.bounds.w-margin-area.w, taken
		}
		if notice.Problem {
			c.framedBox(area, 8, 1, faded(alarmDark, opacity), faded(alarm, 0.7*opacity))
		} else {
			c.box(area, 8, faded(raised, opacity))
		}
		for i, line := range lines {
			c.text(line, area.x+padding, area.y+6+leading*(float64(i)+0.5), s)
		}
		taken += area.h + 8
	}
}
