package menu

import (
	"image"
	"math"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// stillAspect is the shape of a television, which still pictures are given so that they line up.
const stillAspect = 4.0 / 3

// showStill stretches a picture that never changes over an area. With none, it leaves the area as it is.
func showStill(ui *widget.UI, area widget.Rect, picture *image.RGBA) {
	if picture != nil {
		ui.Picture(area, widget.Picture{Image: picture})
	}
}

// aspectOf returns the true shape of a screen's picture.
func aspectOf(s *screen.Screen) float64 {
	picture, _ := s.Picture()
	if picture.Rect.Empty() {
		return stillAspect
	}
	return float64(picture.Rect.Dx()) * s.PixelAspect() / float64(picture.Rect.Dy())
}

// showDemo runs a demo, and shows it in its true shape, as large as fits.
func (m *Menus) showDemo(ui *widget.UI, demo *player.Demo, within widget.Rect) {
	m.runDemo(ui, demo)
	picture, version := demo.Screen.Picture()
	ui.Picture(within.Fit(aspectOf(&demo.Screen)), widget.Picture{Image: picture, Version: version})
}

func (m *Menus) runDemo(ui *widget.UI, demo *player.Demo) {
	preferences := m.player.Preferences()
	demo.Screen.SetLook(preferences.Look(false))
	demo.Refresh(ui.Now())
}

// showScreen shows a picture as the user has set the television, as large as fits, and returns where that is.
func (m *Menus) showScreen(ui *widget.UI, s *screen.Screen, within widget.Rect) widget.Rect {
	picture, version := s.Picture()
	preferences := m.player.Preferences()
	area, shape := within.Fit(aspectOf(s)), widget.Picture{Image: picture, Version: version}
	if preferences.WholeScale && !picture.Rect.Empty() {
		area = wholeMultiple(ui, s, within)
	}
	if preferences.CRT {
		shape.CRT = float64(preferences.CRTStrength) / settings.MaxStrength
	}
	ui.Picture(area, shape)
	return area
}

// wholeMultiple returns the largest area in which each of a picture's pixels is a whole number of the window's, both
// ways, and is as near to its true shape as that allows.
func wholeMultiple(ui *widget.UI, s *screen.Screen, within widget.Rect) widget.Rect {
	picture, _ := s.Picture()
	room, pixel := ui.Pixels(within), ui.Snap(0)
	for height := room.Dy() / picture.Rect.Dy(); height > 0; height-- {
		width := int(math.Round(float64(height) * s.PixelAspect()))
		size := image.Pt(width*picture.Rect.Dx(), height*picture.Rect.Dy())
		if size.X <= room.Dx() {
			at := room.Min.Add(room.Size().Sub(size).Div(2))
			return widget.Box(float64(at.X)*pixel, float64(at.Y)*pixel, float64(size.X)*pixel, float64(size.Y)*pixel)
		}
	}
	return within.Fit(aspectOf(s))
}
