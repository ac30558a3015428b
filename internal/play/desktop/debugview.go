package desktop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/debugger/picture"
	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// The debugger's page has room for both pictures of an NTSC frame at their own size.
const debugPageWidth, debugPageHeight = 1660, 890

// debugView is the debugger's window: the screen and the timeline, and what made the pixel that was clicked.
type debugView struct {
	link    *debugLink
	devices *devices
	done    <-chan struct{} // the front end has ended
	opened  chan error      // gets one value
	told    bool

	sight   *debugger.Sight
	running bool
	panes   [2]pane
	chosen  *image.Point // the pixel that was clicked: its x and its line
	answer  []string
	drawn   image.Point // the window's size when it was last drawn, or zero if it must be again
}

type pane struct {
	room    rect
	draw    func(*debugger.Sight) *picture.Picture
	picture *picture.Picture
	texture texture
	area    image.Rectangle // in the window's pixels
}

func newDebugView(session *debugger.Session, done <-chan struct{}) (v *debugView, err error) {
	if err := checkDisplay(); err != nil {
		return nil, err
	}
	v = &debugView{done: done, opened: make(chan error, 1), panes: [2]pane{
		{room: rect{4, 4, 686, 600}, draw: picture.Screen}, {room: rect{698, 4, 958, 882}, draw: picture.Timeline},
	}}
	if v.devices, err = newDevices(); err == nil {
		v.link, err = newDebugLink(session)
	}
	return v, err
}

// open tells the front end how the opening went, and reports whether it was still waiting to hear.
func (v *debugView) open(err error) (waiting bool) {
	if waiting, v.told = !v.told, true; waiting {
		v.opened <- err
	}
	return waiting
}

func (v *debugView) update() error {
	v.open(nil)
	select {
	case <-v.done:
		return ebiten.Termination
	default:
	}
	v.devices.read(v.panes[0].area)
	sight, running := v.link.refresh(&v.devices.Devices)
	changed := sight != nil || running != v.running
	if v.running = running; sight != nil {
		v.sight = sight
		for i := range v.panes {
			p := &v.panes[i]
			p.picture = p.draw(sight)
			p.texture.set(p.picture.RGBA)
		}
	}
	for _, p := range v.panes {
		if !v.devices.clicked || !v.devices.cursor.In(p.area) {
			continue
		}
		at := v.devices.cursor.Sub(p.area.Min).Mul(p.picture.Rect.Dx()).Div(p.area.Dx())
		if x, line, ok := p.picture.Pixel(at); ok {
			v.chosen, changed = &image.Point{x, line}, true
		}
	}
	if changed {
		v.explain()
		v.drawn = image.Point{}
	}
	return nil
}

func (v *debugView) explain() {
	if v.chosen == nil {
		v.answer = []string{"Click a pixel, or a mark on the timeline, to see what made it."}
		return
	}
	var err error
	if v.answer, err = v.sight.Explain(v.chosen.X, v.chosen.Y); err != nil {
		v.answer = []string{"The beam has not drawn that yet."}
	}
}

func (v *debugView) draw(c *canvas) {
	size := c.target.Bounds().Size()
	if v.sight == nil || size == v.drawn {
		return
	}
	v.drawn = size
	c.setPage(debugPageWidth, debugPageHeight)
	c.clear(night)
	for i := range v.panes {
		v.panes[i].show(c, v.chosen)
	}
	const lineHeight, margin = 20, 14
	box := rect{38, 612, 640, debugPageHeight - 612 - margin}
	c.box(box, 6, panel)
	y, width := box.y+margin+4, box.w-2*margin
	c.text(v.status(), box.x+margin, y, style{medium, 16, accent})
	for i, line := range v.answer {
		if y += lineHeight; y < box.bottom()-margin {
			look := style{mono, 13, plain}
			if i == 0 {
				look = style{medium, 16, bright}
				y += 4
			}
			c.text(c.clip(line, width, look), box.x+margin, y, look)
		}
	}
}

func (v *debugView) status() string {
	if !v.running {
		return `Stopped. "continue" runs the game here.`
	}
	text := "Running."
	for _, hint := range [][2]string{{string(input.Pause), "stops"}, {string(input.FastForward), "hurries"}} {
		if keys := keysOf(v.link.mapper.Bindings, hint[0]); len(keys) > 0 {
			text += " " + keys[0] + " " + hint[1] + "."
		}
	}
	return text
}

func (p *pane) show(c *canvas, chosen *image.Point) {
	size := p.picture.Rect.Size()
	scale := min(1, p.room.h/float64(size.Y))
	r := rect{p.room.x, p.room.y, scale * float64(size.X), scale * float64(size.Y)}
	c.picture(&p.texture, r, false)
	if p.area = c.pixels(r); chosen == nil {
		return
	}
	cell := p.picture.Cell(chosen.X, chosen.Y)
	if _, _, shown := p.picture.Pixel(cell.Min); shown {
		const gap, line = 4, 2
		ring := rect{r.x + scale*float64(cell.Min.X), r.y + scale*float64(cell.Min.Y), scale * float64(cell.Dx()), scale * float64(cell.Dy())}.inset(-gap - line)
		for _, side := range []rect{
			{ring.x, ring.y, ring.w, line}, {ring.x, ring.bottom() - line, ring.w, line},
			{ring.x, ring.y, line, ring.h}, {ring.right() - line, ring.y, line, ring.h},
		} {
			c.box(side, 0, accent)
		}
	}
}
