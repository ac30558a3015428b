package screen

import (
	"image/color"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/tia"
)

// markLines shows frames of some lengths on a television, and returns the line at which each had its mark, or -1.
func markLines(television bool, lengths ...int) (lines []int) {
	s := studied(newFrame(262).box(0, 40, 160, 192, blue).box(20, 100, 8, 1, white), tia.NTSC)
	s.SetLook(Look{Television: television})
	for i, length := range slices.Concat(slices.Repeat([]int{262}, 8), lengths) {
		s.Show(newFrame(length).box(20, 100, 8, 1, white), tia.NTSC)
		mark := -1
		for line := s.area.top; line < s.area.bottom; line++ {
			if s.at(22, line) == tia.NTSC.Palette()[white>>1] {
				mark = line
			}
		}
		if i >= 8 {
			lines = append(lines, mark)
		}
	}
	return lines
}

func TestAChangingLineCountMovesThePicture(t *testing.T) {
	for name, c := range map[string]struct{ lengths, want []int }{
		"one long frame":    {[]int{266, 262, 262, 262, 262}, []int{100, 104, 102, 101, 100}},
		"one line too many": {[]int{263, 262, 262}, []int{100, 101, 100}},
		"by turns":          {[]int{263, 262, 263, 262, 263}, []int{100, 101, 100, 101, 100}},
		"a steady 270":      {[]int{270, 270, 270, 270, 270, 270}, []int{100, 108, 105, 103, 102, 101}},
		"far too long":      {[]int{300, 300, 300, 300}, []int{100, 138, 176, 214}},
	} {
		if got := markLines(true, c.lengths...); !slices.Equal(got, c.want) {
			t.Errorf("%s: the mark is at %v, want %v", name, got, c.want)
		}
		if got := slices.Compact(markLines(false, c.lengths...)); len(got) != 1 {
			t.Errorf("%s: with the faults off, the mark is at %v", name, got)
		}
	}
}

func isGrey(c color.RGBA) bool { return c.R == c.G && c.G == c.B }

func TestOnlyAnOddPALFrameLosesItsColour(t *testing.T) {
	for _, c := range []struct {
		standard         tia.Standard
		lines            int
		television, grey bool
	}{
		{tia.PAL, 313, true, true}, {tia.PAL60, 263, true, true},
		{tia.PAL, 312, true, false}, {tia.PAL, 313, false, false}, {tia.NTSC, 263, true, false},
	} {
		s := &Screen{look: Look{Television: c.television}}
		s.Show(newFrame(c.lines).box(0, 50, 160, 180, red), c.standard)
		if got := s.at(80, 100); isGrey(got) != c.grey || got.R == 0 {
			t.Errorf("%+v: red is %v", c, got)
		}
	}
}

func TestEachLookShowsAtOnce(t *testing.T) {
	s := studied(newFrame(262).box(0, 40, 80, 192, red).box(80, 40, 80, 192, blue), tia.NTSC)
	plainRed, seen := s.at(40, 100), map[color.RGBA]bool{}
	for _, palette := range Palettes() {
		s.SetLook(Look{Palette: palette})
		seen[s.at(40, 100)] = true
	}
	if len(seen) != len(Palettes()) || !isGrey(s.at(40, 100)) {
		t.Errorf("the palettes make red %v", seen)
	}
	s.SetLook(Look{Composite: true})
	edge := s.at(79, 100)
	brightnessChange := luma(edge.R, edge.G, edge.B) - luma(plainRed.R, plainRed.G, plainRed.B)
	if s.at(40, 100) != plainRed || edge.B <= plainRed.B || max(brightnessChange, -brightnessChange) > 2 {
		t.Errorf("%v is %v beside blue, and %v away from it", plainRed, edge, s.at(40, 100))
	}
}

func TestAShotLeavesNoTrailAmongThingsThatFlicker(t *testing.T) {
	for _, period := range []int{1, 2, 3} { // how often the shot is drawn
		s := new(Screen)
		for i := range 100 {
			f := newFrame(262)
			if i%5 == 0 {
				f.box(20, 60, 8, 8, red)
			}
			if i%period == 0 {
				f.box(40+i, 50+i*3/2, 1, 2, white+byte(i%8)<<4) // in the colours of the objects on its lines
			}
			s.Show(f, tia.NTSC)
			lit := 0
			for line := s.area.top; line < s.area.bottom; line++ {
				for x := 30; x < tia.Width; x++ {
					if s.at(x, line).R > 0 {
						lit++
					}
				}
			}
			if i > 80 && (lit != 2 || !s.Blending()) {
				t.Fatalf("a shot of 2 pixels in every %d frames lights %d; blending is %v", period, lit, s.Blending())
			}
		}
	}
}

func TestAWeakerPhosphorGlowsLess(t *testing.T) {
	s := &Screen{look: Look{Phosphor: Always}}
	s.Show(newFrame(262).box(20, 100, 8, 8, white), tia.NTSC)
	s.Show(newFrame(262), tia.NTSC)
	full := s.at(24, 104).R
	s.SetLook(Look{Phosphor: Always, Fade: 0.5})
	if half := s.at(24, 104).R; half == 0 || half != full/2 {
		t.Errorf("the glow goes from %d to %d", full, half)
	}
}

func TestAStillHasBothHalvesOfWhatFlickers(t *testing.T) {
	var exposure Exposure
	for i := range 3 {
		exposure.Add(newFrame(262).box(20+i%2*40, 100, 8, 8, white).box(100+10*i, 150, 2, 2, white))
	}
	s := studied(newFrame(262), tia.NTSC)
	lit := func(x, line int) bool { return s.Still(&exposure).RGBAAt(x, line-s.area.top).R > 0 }
	if !lit(22, 102) || !lit(62, 102) || !lit(110, 150) || lit(100, 150) || lit(120, 150) {
		t.Error("what flickers is missing, or what moves is there more than once")
	}
}
