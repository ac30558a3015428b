package widget

import (
	"image"
	"image/color"
)

// A ShapeKind says which fields of a Shape count.
type ShapeKind int

// The kinds of shape.
const (
	BoxShape ShapeKind = iota
	TextShape
	PictureShape
)

// A Shape is one thing to draw, in the window's pixels. Shapes can be compared, which is how a window knows that it
// need not draw again.
type Shape struct {
	Kind       ShapeKind
	Area, Clip image.Rectangle // the area of text runs from the top of its capitals to its baseline
	Colour     color.NRGBA

	Radius float64 // of a box's corners
	Line   float64 // the width of a box's outline, or 0 to fill it

	Text string
	Face FaceKey

	Picture Picture
}

// A Picture is an image that its owner may paint again.
type Picture struct {
	Image   *image.RGBA
	Version int     // changes whenever the pixels do
	CRT     float64 // how far to draw it as a picture tube would, up to 1; with 0 it has sharp pixels
}

func (ui *UI) add(shape Shape) {
	// The tails of letters hang below their area.
	if shape.Area.Inset(-shape.Face.Size() / 2).Overlaps(ui.clip) {
		shape.Clip = ui.clip
		ui.shapes = append(ui.shapes, shape)
	}
}

// Fill draws a box, with rounded corners unless the radius is 0.
func (ui *UI) Fill(area Rect, radius float64, colour color.NRGBA) {
	ui.add(Shape{Kind: BoxShape, Area: ui.Pixels(area), Radius: radius * ui.scale, Colour: colour})
}

// Outline draws a line just inside the edge of a box.
func (ui *UI) Outline(area Rect, radius, line float64, colour color.NRGBA) {
	ui.add(Shape{
		Kind: BoxShape, Area: ui.Pixels(area), Radius: radius * ui.scale, Line: ui.Snap(line) * ui.scale,
		Colour: colour,
	})
}

// Picture stretches a picture over an area.
func (ui *UI) Picture(area Rect, picture Picture) {
	if !picture.Image.Rect.Empty() {
		ui.add(Shape{Kind: PictureShape, Area: ui.Pixels(area), Picture: picture})
	}
}
