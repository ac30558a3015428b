package desktop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/picture"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// The debugger's page has room for both pictures of an NTSC frame at their own size.
const debugPageWidth, debugPageHeight = 1660, 890

// debugView is the debugger's window: the screen and the timeline, and what made the pixel that was clicked.
type debugView struct {
	link *debugLink
	*window
	done   <-chan struct{} // the front end has ended
	opened chan error      // gets one value
	told   bool

	sight   *inspect.Screen
	running bool
	panes   [2]pane
	chosen  *image.Point // the pixel that was clicked: its x and its line
	answer  []string
}

type pane struct {
	room    widget.Rect
	draw    func(*inspect.Screen) *picture.Picture
	picture *picture.Picture
	area    image.Rectangle // in the window's pixels
}

func newDebugView(session *debugger.Session, done <-chan struct{}) (v *debugView, err error) {
	v = &debugView{done: done, opened: make(chan error, 1), panes: [2]pane{
		{room: widget.Box(4, 4, 686, 600), draw: picture.Screen},
		{room: widget.Box(698, 4, 958, 882), draw: picture.Timeline},
	}}
	if v.window, err = newWindow(); err == nil {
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
		}
	}
	for _, p := range v.panes {
		if !v.devices.forWidgets.Pressed || !v.devices.forWidgets.Pointer.In(p.area) {
			continue
		}
		at := v.devices.forWidgets.Pointer.Sub(p.area.Min).Mul(p.picture.Rect.Dx()).Div(p.area.Dx())
		if x, line, ok := p.picture.Pixel(at); ok {
			v.chosen, changed = &image.Point{x, line}, true
		}
	}
	if changed {
		v.explain()
	}
	v.show(v.devices.forWidgets, v.draw)
	return nil
}

func (v *debugView) explain() {
	if v.chosen == nil {
		v.answer = []string{"Click a pixel, or a mark on the timeline, to see what made it."}
		return
	}
	pixel, err := v.sight.Pixel(v.chosen.X, v.chosen.Y)
	v.answer = describe.Pixel(pixel, v.link.symbols)
	if err != nil {
		v.answer = []string{"The beam has not drawn that yet."}
	}
}

func (v *debugView) draw(ui *widget.UI) {
	if v.sight == nil {
		return
	}
	ui.SetZoom(min(ui.Bounds().W/debugPageWidth, ui.Bounds().H/debugPageHeight))
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	for i := range v.panes {
		p := &v.panes[i]
		area := p.room.Fit(float64(p.picture.Rect.Dx()) / float64(p.picture.Rect.Dy()))
		ui.Picture(area, widget.Picture{Image: p.picture.RGBA})
		p.area = ui.Pixels(area)
	}
	box := widget.Box(38, 612, 640, 264)
	status := `Stopped. "continue" runs the game here.`
	if v.running {
		status = "Running."
	}
	ui.Label(box.CutTop(24), status, widget.Item.In(widget.Accent))
	for _, line := range v.answer {
		ui.Label(box.CutTop(20), line, widget.Code)
	}
}
