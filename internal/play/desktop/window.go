// Package desktop is sixer's window, with the sound and input devices of the machine that it runs on. It and package
// paint alone use Ebiten and oto. What the window shows is in packages menu and debugscreen, which need no display.
package desktop

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/sixer-emu/sixer/internal/play/desktop/padlayouts"
	"github.com/sixer-emu/sixer/internal/play/menu"
	"github.com/sixer-emu/sixer/internal/play/paint"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// checkDisplay fails on a system whose programs find their display through the environment, if that names none.
func checkDisplay() error {
	if slices.Contains([]string{"windows", "darwin", "js"}, runtime.GOOS) || os.Getenv("DISPLAY") != "" {
		return nil
	}
	return errors.New("there is no display to open a window on (DISPLAY is not set); " +
		"trace, test, check and debug need none: see 'sixer --help'")
}

// A window shows screens of widgets at the display's own pixels, and draws only when they have changed.
type window struct {
	ui      widget.UI
	devices *devices
	painter *paint.Painter
	// update is called once in each refresh of the display. It returns ebiten.Termination to close the window.
	update func() error

	size    image.Point // in pixels
	cursor  widget.Cursor
	opened  bool
	drawnOn *ebiten.Image // Ebiten makes a new one when the size changes
	changed bool          // since it was last drawn
}

func newWindow() (*window, error) {
	if err := checkDisplay(); err != nil {
		return nil, err
	}
	devices, devicesErr := newDevices()
	painter, painterErr := paint.New()
	return &window{devices: devices, painter: painter}, errors.Join(devicesErr, painterErr)
}

const leastWidth, leastHeight = 480, 360

// fitMonitor shrinks a size, in device-independent pixels, to what the monitor has room for.
func fitMonitor(size image.Point) image.Point {
	const room = 0.9
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height := monitor.Size()
		fit := room * min(float64(width)/float64(size.X), float64(height)/float64(size.Y))
		if 0 < fit && fit < 1 {
			size = image.Pt(int(fit*float64(size.X)), int(fit*float64(size.Y)))
		}
	}
	return image.Pt(max(size.X, leastWidth), max(size.Y, leastHeight))
}

// growWindow makes the window at least so large, if the monitor has room, and returns its new size.
func growWindow(least image.Point) image.Point {
	least = fitMonitor(least)
	width, height := ebiten.WindowSize()
	size := image.Pt(max(width, least.X), max(height, least.Y))
	if size == image.Pt(width, height) || ebiten.IsWindowMaximized() {
		return image.Pt(width, height)
	}
	x, y := ebiten.WindowPosition()
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowPosition(max(x-(size.X-width)/2, 0), max(y-(size.Y-height)/2, min(y, titleBarRoom)))
	return size
}

// titleBarRoom keeps a window that has grown upwards from pushing its title bar off the monitor.
const titleBarRoom = 32

// independentSize returns the window's size in device-independent pixels.
func (w *window) independentSize() image.Point {
	scale := w.devices.forWidgets.DeviceScale
	return image.Pt(int(math.Round(float64(w.size.X)/scale)), int(math.Round(float64(w.size.Y)/scale)))
}

// hasRun says that a window has been opened, which Ebiten allows only once.
var hasRun bool

// run opens the window, and returns when it has closed. It must be called from the main goroutine, once.
func (w *window) run(title string, size image.Point, update func() error) error {
	hasRun = true
	w.update = update
	if _, err := ebiten.UpdateStandardGamepadLayoutMappings(padlayouts.Taken()); err != nil {
		return fmt.Errorf("cannot read the layouts of gamepads: %w", err)
	}
	size = fitMonitor(size)
	ebiten.SetWindowTitle(title)
	ebiten.SetWindowIcon(menu.Icons())
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "sixer", X11InstanceName: "sixer"})
	if err != nil && !w.opened {
		return fmt.Errorf("cannot open a window on the display: %w", err)
	}
	return err
}

// show gives the input to a screen. It copies the screen's pictures, so they may change before they are drawn.
func (w *window) show(in widget.Input, screen func(*widget.UI)) {
	in.Size = w.size
	if w.ui.Refresh(in, func() { screen(&w.ui) }) {
		w.painter.Load(w.ui.Shapes())
		w.changed = true
	}
}

// Update implements ebiten.Game.
func (w *window) Update() error {
	w.opened = true
	err := w.update()
	if w.cursor != w.ui.Cursor {
		w.cursor = w.ui.Cursor
		ebiten.SetCursorShape([...]ebiten.CursorShapeType{
			widget.Arrow: ebiten.CursorShapeDefault, widget.Hand: ebiten.CursorShapePointer,
			widget.IBeam: ebiten.CursorShapeText, widget.Crosshair: ebiten.CursorShapeCrosshair,
		}[w.cursor])
	}
	return err
}

// Draw implements ebiten.Game.
func (w *window) Draw(screen *ebiten.Image) {
	if w.changed || screen != w.drawnOn {
		w.painter.Draw(screen, w.ui.Shapes())
		w.changed = false
		w.drawnOn = screen
	}
}

// Layout implements ebiten.Game. Ebiten calls LayoutF instead.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// LayoutF implements ebiten.LayoutFer.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	w.size = image.Pt(max(int(math.Round(width*scale)), 1), max(int(math.Round(height*scale)), 1))
	return float64(w.size.X), float64(w.size.Y)
}
