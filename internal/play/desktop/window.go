// Package desktop is sixer's window: the menus, and the picture, sound and input devices of the machine it runs on.
// It alone uses Ebiten and oto. What needs no window is in package player.
package desktop

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// checkDisplay fails on a system whose programs find their display through the environment, if that names none.
func checkDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" {
		return nil
	}
	return errors.New("there is no display to open a window on (DISPLAY is not set); " +
		"trace, test, check and debug need none: see 'sixer --help'")
}

// A view is what a window shows.
type view interface {
	// update is called once in each refresh of the display. It returns ebiten.Termination to close the window.
	update() error
	draw(c *canvas)
}

// window runs a view on a canvas that has the display's own pixels.
type window struct {
	view   view
	canvas *canvas
	opened bool
}

const leastWidth, leastHeight = 560, 420

// showWindow opens a window, of a size in device-independent pixels if the monitor has room, and returns when that has
// closed. It must be called from the main goroutine, once.
func showWindow(title string, size image.Point, v view) error {
	c, err := newCanvas()
	if err != nil {
		return err
	}
	size = image.Pt(max(size.X, leastWidth), max(size.Y, leastHeight))
	if monitor := ebiten.Monitor(); monitor != nil {
		const room = 0.85
		width, height := monitor.Size()
		if fit := room * min(float64(width)/float64(size.X), float64(height)/float64(size.Y)); fit > 0 && fit < 1 {
			size = image.Pt(max(int(fit*float64(size.X)), 1), max(int(fit*float64(size.Y)), 1))
		}
	}
	ebiten.SetWindowTitle(title)
	ebiten.SetWindowIcon(icons())
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // a view paints it all
	w := &window{view: v, canvas: c}
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "sixer", X11InstanceName: "sixer"})
	if err != nil && !w.opened {
		return fmt.Errorf("cannot open a window on the display: %w", err)
	}
	return err
}

func (w *window) Update() error {
	w.opened = true
	return w.view.update()
}

func (w *window) Draw(screen *ebiten.Image) {
	w.canvas.begin(screen)
	w.view.draw(w.canvas)
}

func (w *window) Layout(width, height int) (int, int) { return width, height } // LayoutF is used instead

func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(math.Round(width*scale), 1), max(math.Round(height*scale), 1)
}
