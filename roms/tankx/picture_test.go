package tankx_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/roms/internal/gametest"
)

// field returns a copy of the lines between the top of the field and the dashboard.
func (g game) field() []byte {
	return slices.Clone(g.Frame.Video[firstFieldLine*console.Width:][:g.Value("FIELD_LINES")*console.Width])
}

// paintBands draws each band's sprites where the rules take them to be.
func (g game) paintBands(field []byte) {
	top, lines := g.Value("FIELD_TOP"), g.Value("SPRITE_LINES")
	heads, tails, inks := g.art("SpriteRows"), g.art("SpriteTails"), g.art("SpriteInk")
	for i, b := range g.bands() {
		width := 8 + 2*b.bulk
		mirrored := g.GetAt("bandForm", i)&g.Value("MIRRORED") != 0
		for row := range lines {
			line := b.y - lines/2 + row - top
			if line < 0 || line*console.Width >= len(field) {
				continue
			}
			shape := heads[b.kind+row]
			if row >= 16 {
				shape = tails[b.kind+row]
			}
			for column := range width {
				bit := 7 - column*8/width
				if mirrored {
					bit = 7 - bit
				}
				for _, x := range b.xs {
					if shape>>bit&1 != 0 {
						field[line*console.Width+x-width/2+column] = inks[b.kind+row/2]
					}
				}
			}
		}
	}
}

// The kernel is entered at any of 32 rows, and places sprites with six routines: this tries them all, in one frame each,
// so it also shows that up to 18 things are drawn without flicker.
func TestBandsAreDrawnWhereTheRulesPutThem(t *testing.T) {
	g := start(t, 0)
	g.Hold("bw")
	random := rand.New(rand.NewPCG(1, 2))
	left, right, bands := g.Value("ROAD_LEFT"), g.Value("ROAD_RIGHT"), g.Value("BANDS")
	for scene := range 320 {
		g.Set("scrollLine", scene%32)
		g.Set("bandKind", make([]int, bands)...)
		g.Set("playerX", left+random.IntN(right-left+1))
		g.Run(2)
		bare := g.field()
		for i := range bands {
			g.SetAt("bandKind", i, 16+16*random.IntN(15))
			g.SetAt("bandForm", i, random.IntN(16))
			g.SetAt("bandX", i, 0)
			b := g.bands()[i]
			g.SetAt("bandX", i, left+b.bulk+random.IntN(right-left-2*b.bulk-slices.Max(b.xs)+1))
		}
		want := slices.Clone(bare)
		g.paintBands(want)
		g.paintPlayer(want)
		g.Run(1)
		for i, got := range g.field() {
			if got != want[i] {
				t.Fatalf("scroll %d: pixel %d of line %d is $%02X, want $%02X, among %v",
					scene%32, i%console.Width, i/console.Width, got, want[i], g.bands())
			}
		}
	}
}

func (g game) paintPlayer(field []byte) {
	lines, art := g.Value("SPRITE_LINES"), g.Value("PLAYER_ART")
	shapes, inks := g.art("PlayerRows")[art:], g.art("PlayerInk")[art:]
	bottom := g.Get("playerY") + lines/2 - 1 - g.Value("FIELD_TOP")
	for row := range lines {
		for column := range 8 {
			bit := 7 - column
			if g.Get("scroll")&32 != 0 {
				bit = column
			}
			if shapes[row]>>bit&1 != 0 {
				field[(bottom-row)*console.Width+g.Get("playerX")-4+column] = inks[row]
			}
		}
	}
}

func TestTerrainScrollsALineAtATime(t *testing.T) {
	const verge, margin = 32, 2 // the first and last lines of the field are only roughly drawn
	g := start(t, 0)
	g.Run(10)
	seen := make(map[string]bool)
	for range 300 {
		g.Set("grace", 2)
		before := g.field()
		g.Run(1)
		after := g.field()
		for line := margin; line < g.Value("FIELD_LINES")-margin; line++ {
			was, is := before[line*console.Width:][:verge], after[(line+1)*console.Width:][:verge]
			if !bytes.Equal(was, is) {
				t.Fatalf("frame %d: line %d was %x and has become %x", g.Frame.Number, line, was, is)
			}
			seen[string(is)] = true
		}
	}
	if len(seen) < 20 {
		t.Errorf("the verge has only %d different lines", len(seen))
	}
}

func TestWavesGetDenser(t *testing.T) {
	// census returns the mean and the greatest number of tanks wholly on the screen.
	census := func(stage int, switches ...string) (mean float64, most int) {
		frames := gametest.ShortOrLong(500, 1500)
		g := start(t, 0)
		g.Hold(switches...)
		g.Set("gear", 6)
		for range frames {
			g.Set("stage", stage)
			g.Set("grace", 2)
			g.Run(1)
			tanks := 0
			for _, b := range g.bands() {
				if b.kind >= g.Value("FIRST_TANK") && b.y >= g.Value("FIELD_TOP")+10 && b.y <= g.Value("FIELD_END")-10 {
					tanks += len(b.xs)
				}
			}
			mean, most = mean+float64(tanks)/float64(frames), max(most, tanks)
		}
		return mean, most
	}
	first, mostAtFirst := census(0)
	hard, _ := census(0, "difficulty-a")
	middle, _ := census(4)
	last, mostAtLast := census(7)
	t.Logf("tanks on screen: %.1f, %.1f on A, %.1f, %.1f; at most %d and %d", first, hard, middle, last, mostAtFirst, mostAtLast)
	if hard <= first || middle <= first || last <= middle || mostAtFirst < 5 || last < 5 {
		t.Error("the road should fill up with distance and on difficulty A, and show five tanks from the start")
	}
}
