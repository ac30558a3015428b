// Package screen is the television: it turns a console's frames into a steady picture. It finds the lines worth
// showing, knows the shape of a pixel, and blends frames where a game flickers. It can also show the faults of a real
// set.
package screen

import (
	"image"
	"image/color"

	"github.com/sixer-emu/sixer/tia"
)

// Phosphor says when frames are blended. Its values are stored in the player's preferences.
type Phosphor string

// The choices. Any other value means Auto.
const (
	Auto   Phosphor = "auto"
	Always Phosphor = "on"
	Never  Phosphor = "off"
)

// LayerColour returns the colour that the layer view gives to a layer.
func LayerColour(layer tia.Layer) color.RGBA {
	return [...]color.RGBA{
		tia.Blank: {0, 0, 0, 255}, tia.Background: {40, 42, 52, 255}, tia.Playfield: {140, 84, 220, 255},
		tia.Player0: {255, 64, 64, 255}, tia.Player1: {255, 230, 50, 255}, tia.Missile0: {255, 150, 40, 255},
		tia.Missile1: {60, 220, 90, 255}, tia.Ball: {70, 190, 255, 255},
	}[layer]
}

// A Look is how the user has set the television.
type Look struct {
	Phosphor Phosphor
	// Fade weakens the phosphor's glow, from 0 for not at all to 1 for no glow.
	Fade      float64
	Palette   Palette
	Composite bool // colours run into each other
	// Television makes the picture jitter, roll and lose its colour where a real set's would.
	Television bool
}

// A Screen holds the latest picture. The zero value is an NTSC set that has shown nothing.
type Screen struct {
	// Layers says that frames come from a console that is showing layers.
	Layers bool

	look         Look
	wasDisplaced bool // the last frame, by the sync
	sync         verticalSync
	standard     tia.Standard
	surveys      [2]survey // of 60 Hz frames, and of the longer ones at 50 Hz
	area         span
	values       []byte // the area of the last frame
	phosphor     phosphor
	picture      image.RGBA
	serial       int
}

func (s *Screen) survey(standard tia.Standard) *survey {
	if standard.Is50Hz() {
		return &s.surveys[1]
	}
	return &s.surveys[0]
}

// Study looks at a frame of a rehearsal, so that the visible area is known before the first frame is shown.
func (s *Screen) Study(video []byte, standard tia.Standard) {
	s.survey(standard).add(video)
	s.standard = standard
	s.area = span{}
}

// Show takes the next frame. The area changes only with the standard, or for good when a program turns out to draw
// outside it.
func (s *Screen) Show(video []byte, standard tia.Standard) {
	survey := s.survey(standard)
	before := survey.seen.detailed
	if !s.Layers {
		survey.add(video)
	}
	outgrown := survey.seen.detailed != before && s.area.union(survey.seen.detailed) != s.area
	if s.area.lines() == 0 || standard != s.standard || outgrown {
		s.standard = standard
		s.area = survey.area(tubeOf(standard))
		s.values = make([]byte, s.area.lines()*tia.Width)
		s.picture = *image.NewRGBA(image.Rect(0, 0, tia.Width, s.area.lines()))
		s.Cut()
	}
	s.sync.take(len(video)/tia.Width, standard)
	displaced := s.look.Television && s.sync.offset != 0 && len(video) > 0
	if displaced {
		s.sync.displace(s.values, video, s.area.top)
	} else {
		copied := copy(s.values, video[min(s.area.top*tia.Width, len(video)):])
		clear(s.values[copied:])
	}
	// Blending would take jitter for flicker, and hide it.
	if len(s.phosphor.last) == 0 || displaced || s.wasDisplaced {
		s.phosphor.reset(s.values)
	}
	s.wasDisplaced = displaced
	s.phosphor.watch(s.values)
	s.paint()
}

// Cut says that the next frame does not follow from the last, so nothing is to glow on or to roll.
func (s *Screen) Cut() {
	s.phosphor.last = s.phosphor.last[:0]
	s.sync = verticalSync{}
}

// SetLook sets the television, and shows the change at once.
func (s *Screen) SetLook(look Look) {
	if look != s.look {
		s.look = look
		s.paint()
	}
}

func (s *Screen) paint() {
	palette := s.colours()
	for i, value := range s.values {
		c := palette[value]
		*(*[4]byte)(s.picture.Pix[4*i:]) = [4]byte{c.R, c.G, c.B, c.A}
	}
	if s.Blending() && len(s.phosphor.last) == len(s.values) {
		s.phosphor.blend(s.picture.Pix, palette, 1-s.look.Fade)
	}
	if s.look.Composite && !s.Layers {
		bleedColours(s.picture.Pix, s.standard.Colours() == tia.PAL)
	}
	s.serial++
}

// Blending reports whether frames are being blended.
func (s *Screen) Blending() bool {
	return s.look.Phosphor == Always || s.look.Phosphor != Never && !s.Layers && s.phosphor.lasts > 0
}

// Picture returns the picture, a pixel for each of the console's, and a number that changes whenever it may have.
// It is empty before the first Show, and valid until the next.
func (s *Screen) Picture() (picture *image.RGBA, serial int) { return &s.picture, s.serial }

// PixelAspect returns how many times wider than high a pixel is.
func (s *Screen) PixelAspect() float64 { return tubeOf(s.standard).pixelAspect }
