package desktop

import (
	"slices"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/touch"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A touchScreen joins the touch controls to the window's other devices.
type touchScreen struct {
	touch.Controls
	events   []touch.Event // of this refresh
	started  bool
	goesBack bool // the button for that was tapped in the last refresh
}

// read shows the controls when a finger is used, and hides them when anything else is.
func (t *touchScreen) read(host Host, d *devices) {
	t.events = host.Touches()
	usesPad := slices.ContainsFunc(d.Pads, func(pad input.Pad) bool { return pad.Buttons != 0 })
	switch {
	case !t.started:
		t.InUse = host.IsTouchScreen()
	case len(t.events) > 0:
		t.InUse = true
	case usesPad || d.Mouse.Down || slices.Contains(d.Pressed[:], true):
		t.InUse = false
	}
	t.started = true
}

// work gives the fingers to the game, if that is in front, and otherwise to the widgets.
func (t *touchScreen) work(d *devices, playing bool) {
	d.forWidgets.ByTouch = t.InUse
	if playing {
		t.Play(t.events, &d.Devices)
	} else {
		d.Touch = input.Touch{}
		t.Point(t.events, &d.forWidgets)
	}
	if t.goesBack {
		d.forWidgets.Keys = append(d.forWidgets.Keys, "Escape")
		t.goesBack = false
	}
}

// showMenus shows the game or the menu in front of it, with whatever a finger needs to work that.
func (a *app) showMenus(ui *widget.UI) {
	show := func(ui *widget.UI) {
		a.menus.Show(ui)
		a.picture = ui.Pixels(a.menus.Picture())
	}
	switch {
	case a.touch.InUse && a.menus.Playing():
		a.touch.ShowGame(ui, a.player.Input, show)
	case a.touch.InUse && a.menus.CanGoBack():
		a.touch.goesBack = touch.ShowMenu(ui, show) || a.touch.goesBack
	default:
		show(ui)
	}
}
