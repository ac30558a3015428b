package screen

import (
	"bytes"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sixer-emu/sixer/tia"
)

const white, red, blue = 0x0E, 0x46, 0x86

type frame []byte

func newFrame(lines int) frame { return make(frame, lines*tia.Width) }

func (f frame) box(x, y, width, height int, colour byte) frame {
	for line := y; line < y+height; line++ {
		copy(f[line*tia.Width+x:], bytes.Repeat([]byte{colour}, width))
	}
	return f
}

func (s *Screen) at(x, line int) color.RGBA { return s.picture.RGBAAt(x, line-s.area.top) }

func studied(f frame, standard tia.Standard) *Screen {
	s := new(Screen)
	for range 30 {
		s.Study(f, standard)
	}
	s.Show(f, standard)
	return s
}

func TestTheAreaHoldsThePicture(t *testing.T) {
	for name, c := range map[string]struct {
		frame    frame
		standard tia.Standard
		want     span
	}{
		"by the book":   {newFrame(262).box(20, 40, 9, 192, red), tia.NTSC, span{33, 239}},
		"high up":       {newFrame(262).box(20, 24, 9, 192, red), tia.NTSC, span{17, 223}},
		"tall":          {newFrame(262).box(20, 25, 9, 220, red), tia.NTSC, span{23, 247}},
		"PAL":           {newFrame(312).box(20, 48, 9, 228, red), tia.PAL, span{37, 287}},
		"a lone sprite": {newFrame(262).box(20, 60, 8, 8, red), tia.NTSC, span{33, 239}},
		"never blanked": {newFrame(262).box(0, 0, 160, 262, blue).box(20, 240, 8, 8, red), tia.NTSC, span{44, 250}},
		"all black":     {newFrame(262), tia.NTSC, span{33, 239}},
	} {
		if got := studied(c.frame, c.standard).area; got != c.want {
			t.Errorf("%s: lines %v, want %v", name, got, c.want)
		}
	}
}

func TestAUsualPictureIsFourByThree(t *testing.T) {
	for standard, lines := range map[tia.Standard]int{tia.NTSC: 262, tia.PAL: 312, tia.SECAM: 312} {
		s := studied(newFrame(lines), standard)
		if aspect := tia.Width * s.PixelAspect() / float64(s.area.lines()); math.Abs(aspect-4.0/3) > 0.005 {
			t.Errorf("%v: %.3f", standard, aspect)
		}
	}
}

func TestTheAreaStaysWhenFramesVaryAndGrowsOnceForMore(t *testing.T) {
	s := studied(newFrame(262).box(20, 40, 9, 192, red), tia.NTSC)
	area, random := s.area, rand.New(rand.NewPCG(1, 1))
	for i := range 300 {
		f := newFrame(240+random.IntN(50)).box(20, 40, 9, 192, red)
		if i%50 == 0 { // a frame that rolls
			f = newFrame(100+random.IntN(500)).box(20, 0, 9, 100, red)
		}
		s.Show(f, tia.NTSC)
		if s.area != area {
			t.Fatalf("frame %d moved the area to %v", i, s.area)
		}
	}
	for range 30 {
		s.Show(newFrame(262).box(20, 40, 9, 210, red), tia.NTSC)
	}
	for range 30 {
		s.Show(newFrame(262), tia.NTSC)
	}
	if want := (span{38, 252}); s.area != want {
		t.Errorf("lines %v, want %v", s.area, want)
	}
}

func TestFlickerIsFoundAndLooksSteady(t *testing.T) {
	for _, c := range []struct {
		ground byte
		period int
		dip    float64
	}{{0, 2, 1}, {blue, 2, 1}, {0, 3, 0.9}, {0, 5, 0.75}} {
		s := new(Screen)
		dimmest, brightest := 255.0, 0.0
		for i := range 240 {
			f, x := newFrame(262).box(0, 40, 160, 192, c.ground), 20+i/8
			if i%c.period == 0 {
				f.box(x, 100, 8, 8, white)
			}
			s.Show(f, tia.NTSC)
			if i >= 200 {
				level := float64(s.at(x+3, 104).R)
				dimmest, brightest = min(dimmest, level), max(brightest, level)
			}
		}
		if !s.Blending() || dimmest < brightest*c.dip {
			t.Errorf("%+v: blending %v, and the sprite goes from %v to %v", c, s.Blending(), dimmest, brightest)
		}
		s.look.Phosphor = Never
		if s.Blending() {
			t.Error("blending cannot be turned off")
		}
	}
}

func TestMotionAndBlinkingAreNotFlicker(t *testing.T) {
	random, ground := rand.New(rand.NewPCG(1, 1)), newFrame(1000)
	for range 3000 {
		ground.box(4*random.IntN(39), random.IntN(996), 4, 1+random.IntN(4), red)
	}
	for name, draw := range map[string]func(i int) frame{
		"a sprite":  func(i int) frame { return newFrame(262).box(i%150, 100, 8, 8, white) },
		"a shot":    func(i int) frame { return newFrame(262).box(80, 40+i*7%180, 2, 4, white) },
		"blinking":  func(i int) frame { return newFrame(262).box(40, 100, 48, 8, byte(i/4%2*white)) },
		"rainbow":   func(i int) frame { return newFrame(262).box(40, 100, 48, 8, byte(2*i)) },
		"scrolling": func(i int) frame { return ground[2*i*tia.Width:][:262*tia.Width] },
	} {
		s := new(Screen)
		for i := range 200 {
			s.Show(draw(i), tia.NTSC)
			if s.Blending() {
				t.Errorf("%s is blended from frame %d", name, i)
				break
			}
		}
	}
}

func TestBlendingLeavesNoTrailBehindWhatMoves(t *testing.T) {
	s := &Screen{look: Look{Phosphor: Always}}
	for x := range 40 {
		s.Show(newFrame(262).box(x, 100, 8, 8, white), tia.NTSC)
	}
	if behind := s.at(38, 104); behind != tia.NTSC.Palette()[0] {
		t.Errorf("behind the sprite: %v", behind)
	}
}
