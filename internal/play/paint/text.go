package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

func (p *Painter) drawText(target *ebiten.Image, shape *widget.Shape) {
	face := p.face(shape.Face)
	var options text.DrawOptions
	baseline := float64(shape.Area.Max.Y)
	options.GeoM.Translate(float64(shape.Area.Min.X), baseline-math.Floor(face.Metrics().HAscent))
	options.ColorScale.ScaleWithColor(shape.Colour)
	text.Draw(target, shape.Text, face, &options)
}

func (p *Painter) face(key widget.FaceKey) text.Face {
	const mostFaces = 64 // each size of the window has its own
	if face := p.faces[key]; face != nil {
		return face
	}
	if p.faces == nil || len(p.faces) >= mostFaces {
		p.faces = map[widget.FaceKey]text.Face{}
	}
	p.faces[key] = text.NewGoXFace(lightOnDark{key.NewFace()})
	return p.faces[key]
}

// lightOnDark is a face whose partly covered pixels are brighter. Blending takes no account of a display's gamma, so
// light strokes on a dark ground would otherwise look too thin.
type lightOnDark struct{ font.Face }

// Glyph implements font.Face.
func (f lightOnDark) Glyph(dot fixed.Point26_6, r rune) (
	area image.Rectangle, mask image.Image, origin image.Point, advance fixed.Int26_6, ok bool,
) {
	area, mask, origin, advance, ok = f.Face.Glyph(dot, r)
	if alpha, isAlpha := mask.(*image.Alpha); isAlpha {
		for i, cover := range alpha.Pix {
			alpha.Pix[i] = uint8((float64(cover) + math.Sqrt(0xFF*float64(cover))) / 2)
		}
	}
	return area, mask, origin, advance, ok
}
