package touch

import (
	"image"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/internal/play/widget/widgettest"
)

// A phone shows the controls, and gives what fingers do to a mapper.
type phone struct {
	*widgettest.User
	controls Controls
	mapper   *input.Mapper
	game     widget.Rect
}

func newPhone(t *testing.T, size image.Point, left, right controller.Kind) *phone {
	p := &phone{mapper: input.NewMapper(input.DefaultBindings())}
	p.mapper.Kinds = [2]controller.Kind{left, right}
	p.User = widgettest.New(t, size.X, size.Y, func(ui *widget.UI) {
		p.controls.ShowGame(ui, p.mapper, func(ui *widget.UI) { p.game = ui.Bounds() })
	})
	return p
}

func (p *phone) at(label string) widget.Point {
	at := p.Find(label)
	return widget.Point{X: float64(at.X), Y: float64(at.Y)}
}

// refresh gives the mapper the events of a refresh.
func (p *phone) refresh(events ...Event) {
	var devices input.Devices
	p.controls.Play(events, &devices)
	p.mapper.Update(&devices)
}

// frame returns the input of a frame, once any earlier tap has worn off.
func (p *phone) frame(events ...Event) console.Input {
	p.mapper.Next()
	p.mapper.Next()
	p.refresh(events...)
	return p.mapper.Next()
}

var upright, sideways = image.Pt(390, 750), image.Pt(800, 360)

func TestStickAndButtons(t *testing.T) {
	for _, size := range []image.Point{upright, sideways} {
		p := newPhone(t, size, controller.BoosterGrip, controller.SaveKey)
		corner := widget.Point{X: p.at("◄").X, Y: p.at("▲").Y}
		for i, step := range []struct {
			event Event
			want  controller.Buttons
		}{
			{Event{1, Began, p.at("►")}, controller.Right},
			{Event{2, Began, p.at("FIRE")}, controller.Right | controller.Fire},
			{Event{1, Moved, corner}, controller.Up | controller.Left | controller.Fire},
			{Event{2, Moved, p.at("BOOSTER")}, controller.Up | controller.Left | controller.Booster},
			{Event{1, Cancelled, corner}, controller.Booster},
			{Event{2, Moved, p.at("RESET")}, controller.Booster},
			{Event{2, Ended, p.at("RESET")}, 0},
		} {
			if got := p.frame(step.event); got.Ports[0].Buttons != step.want || got.Switches != 0 {
				t.Errorf("at %v, step %d gives %+v", size, i, got)
			}
		}
		reset := p.at("RESET")
		if got := p.frame(Event{3, Began, reset}, Event{3, Ended, reset}); got.Switches != console.Reset {
			t.Errorf("at %v, a tap within one refresh gives %+v", size, got)
		}
	}
}

func TestDragTurnsAPaddle(t *testing.T) {
	p := newPhone(t, upright, controller.Paddles, controller.Joystick)
	at := p.at("DRAG")
	p.refresh(Event{1, Began, at})
	at.X += dragSpan / 4
	p.refresh(Event{1, Moved, at})
	p.refresh() // a display may refresh twice for each frame
	if got := p.mapper.Next().Ports[0]; got.Paddles[0] != controller.PaddleRange/2 || got.Buttons != 0 {
		t.Errorf("a quarter of the span gives %+v", got)
	}
}

func TestKeypadBesideAJoystick(t *testing.T) {
	p := newPhone(t, sideways, controller.Joystick, controller.Keypad)
	got := p.frame(Event{1, Began, p.at("1")}, Event{2, Began, p.at("FIRE")})
	if got.Ports[0].Buttons != controller.Fire || got.Ports[1].Buttons != controller.Key1 {
		t.Errorf("got %+v", got)
	}
}

func TestControlsKeepClearOfTheGame(t *testing.T) {
	for _, size := range []image.Point{upright, sideways, {320, 520}, {568, 280}, {1180, 760}, {820, 1100}} {
		for kind := range controller.Kind(len(controller.KindNames())) {
			p := newPhone(t, size, kind, controller.Keypad)
			for _, b := range p.controls.layout.buttons {
				area := p.UI.Pixels(b.area)
				isHit := p.controls.layout.buttonAt(b.area.Centre()).name == b.name
				if !isHit || area.Overlaps(p.UI.Pixels(p.game)) || !area.In(image.Rectangle{Max: size}) {
					t.Errorf("at %v with a %v, %s is at %v", size, kind, b.name, area)
				}
			}
		}
	}
}

func TestTapClicksAndDragScrolls(t *testing.T) {
	controls := Controls{InUse: true}
	from, to := widget.Point{X: 50, Y: 200}, widget.Point{X: 50, Y: 200 - 2*widget.Notch}
	tap, drag := widget.Input{DeviceScale: 2}, widget.Input{DeviceScale: 2}
	controls.Point([]Event{{1, Began, from}, {1, Ended, from}}, &tap)
	controls.Point([]Event{{1, Began, from}, {1, Moved, to}, {1, Ended, to}}, &drag)
	if !tap.Pressed || tap.Pointer != image.Pt(100, 400) || drag.Pressed || drag.Wheel.Y != -2 {
		t.Errorf("the tap gives %+v, and the drag %+v", tap, drag)
	}
}
