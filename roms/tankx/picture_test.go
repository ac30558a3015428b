package tankx_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
)

// A field is a copy of the lines between the top of the field and the dashboard.
type field struct {
	pixels []byte
	top    int // the y of its first line
}

func (g game) field() field {
	lines := g.Frame.Video[firstFieldLine*console.Width:][:g.Value("FIELD_LINES")*console.Width]
	return field{slices.Clone(lines), g.Value("FIELD_TOP")}
}

// paint draws one row of a sprite, with each bit so many columns wide, if the row is on the field.
func (f field) paint(left, y, stretch int, shape, ink byte, mirrored bool) {
	line := y - f.top
	if line < 0 || line*console.Width >= len(f.pixels) {
		return
	}
	for column := range 8 * stretch {
		bit := 7 - column/stretch
		if mirrored {
			bit = 7 - bit
		}
		if shape>>bit&1 != 0 {
			f.pixels[line*console.Width+left+column] = ink
		}
	}
}

// paintBands draws the sprites where the rules take them to be, but for their rows above a line.
func (g game) paintBands(f field, from int) {
	lines, stride := g.Value("SPRITE_LINES"), g.Value("SPRITE_STRIDE")
	halves := [2][]byte{g.art("SpriteTops"), g.art("SpriteBottoms")}
	for i, b := range g.bands() {
		stretch := 1 + b.bulk/4
		mirrored := g.GetAt("bandForm", i)&g.Value("MIRRORED") != 0
		for row := range lines {
			y := b.y - lines/2 + row
			if y < from {
				continue
			}
			shape := halves[row/stride][b.kind*stride+row%stride]
			ink := g.art("SpriteInk")[b.kind*stride+row/2]
			for _, x := range b.xs {
				f.paint(x-4*stretch, y, stretch, shape, ink, mirrored)
			}
		}
	}
}

func (g game) paintPlayer(f field) {
	lines, art := g.Value("SPRITE_LINES"), g.Value("PLAYER_ART")
	shapes, inks := g.art("PlayerRows")[art:], g.art("PlayerInk")[art:]
	bottom := g.Get("playerY") + lines/2 - 1
	for row := range lines {
		f.paint(g.Get("playerX")-4, bottom-row, 1, shapes[row], inks[row], g.Get("scroll")&32 != 0)
	}
}

// paintBulldog draws the first boss, as it is when scroll is 0.
func (g game) paintBulldog(f field) {
	const armourLines = 5 // the bar, and the line after it
	shapes := g.art("BulldogRows")[g.Value("FIRST_PICTURE"):]
	inks := shapes[0x100:]
	for row := range g.Value("BOSS_LINES") {
		y := g.Value("BOSS_BOTTOM") - g.Get("bossRise") - row
		if y >= f.top+armourLines {
			f.paint(g.Get("bossX")-16, y, 2, shapes[row], inks[row], false)
			f.paint(g.Get("bossX"), y, 2, shapes[row], inks[row], true)
		}
	}
}

// scatterBands fills every band with a random formation in a random place.
func (g game) scatterBands(random *rand.Rand) {
	left, right := g.Value("ROAD_LEFT"), g.Value("ROAD_RIGHT")
	for i := range g.Value("BANDS") {
		form := random.IntN(16)
		bulk := extraRadius[form&7]
		room := right - left - 2*bulk - slices.Max(copyOffsets[form&7])
		g.SetAt("bandKind", i, 1+random.IntN(g.Value("KINDS")-1))
		g.SetAt("bandForm", i, form)
		g.SetAt("bandX", i, left+bulk+random.IntN(room+1))
	}
}

// wantField compares all but the last line, on which the kernel may have no time for a sprite's new row.
func (g game) wantField(t *testing.T, want field) {
	t.Helper()
	for i, got := range g.field().pixels[:len(want.pixels)-console.Width] {
		if got != want.pixels[i] {
			t.Fatalf("scroll %d: pixel %d of line %d is $%02X, want $%02X, among %v",
				g.Get("scrollLine"), i%console.Width, i/console.Width, got, want.pixels[i], g.bands())
		}
	}
}

// pausedRun returns a run on an empty road, which stays as a test sets it up.
func pausedRun(t *testing.T, stage int) game {
	t.Helper()
	g := start(t, 0)
	g.Hold("bw")
	g.Set("stage", stage)
	g.Set("scroll", 0)
	g.Run(8) // for the land's colours
	return g
}

// The kernel is entered at any of 32 rows, and places sprites with six routines: this tries them all, in one frame
// each, so it also shows that up to 18 things are drawn without flicker.
func TestBandsAreDrawnWhereTheRulesPutThem(t *testing.T) {
	g := pausedRun(t, 0)
	random := rand.New(rand.NewPCG(1, 2))
	left, right := g.Value("ROAD_LEFT"), g.Value("ROAD_RIGHT")
	for scene := range 320 {
		g.Set("scrollLine", scene%32)
		g.Set("bandKind", make([]int, g.Value("BANDS"))...)
		g.Set("playerX", left+random.IntN(right-left+1))
		g.Run(2)
		want := g.field()
		g.scatterBands(random)
		g.paintBands(want, 0)
		g.paintPlayer(want)
		g.Run(1)
		g.wantField(t, want)
	}
}

// Both players draw the boss, and are then moved to the player's tank and to a band that may be half hidden.
func TestBossAndWhatIsBelowItAreDrawnWhereTheRulesPutThem(t *testing.T) {
	g := pausedRun(t, 0)
	g.Set("bossPhase", g.Value("BOSS_FIGHTING"))
	random := rand.New(rand.NewPCG(3, 4))
	left, right := g.Value("ROAD_LEFT"), g.Value("ROAD_RIGHT")
	bossLeft, bossRight := g.Value("BOSS_LEFT"), g.Value("BOSS_RIGHT")
	for scene := range 170 {
		g.Set("scrollLine", scene%32)
		g.Set("bandKind", make([]int, g.Value("BANDS"))...)
		g.Set("playerX", left+scene%(right-left+1))
		g.Set("playerY", g.Value("PLAYER_TOP")+scene%3*30)
		g.Set("bossX", bossLeft+scene%(bossRight-bossLeft+1))
		g.Set("bossRise", g.Value("BOSS_HIDDEN"))
		g.Run(2)
		want := g.field()
		g.Set("bossRise", random.IntN(g.Value("BOSS_HIDDEN"))*(scene%2))
		g.scatterBands(random)
		g.paintBulldog(want)
		g.paintBands(want, g.Value("BOSS_ZONE_END"))
		g.paintPlayer(want)
		g.Run(1)
		g.wantField(t, want)
	}
}

// difference returns how many pixels of each colour the last frame has where an earlier field had something else.
func (g game) difference(earlier field) map[byte]int {
	colours := map[byte]int{}
	for i, colour := range g.field().pixels {
		if colour != earlier.pixels[i] {
			colours[colour]++
		}
	}
	return colours
}

func TestShotIsWhiteAndShellIsFireOnEveryGround(t *testing.T) {
	const shotPixels, shellPixels = 2 * 8, 4 * 8
	const lineOfShell = 4 // a shell may lose a line to the seam's colour, and one to the verge's
	for stage := range 8 {
		g := pausedRun(t, stage)
		bare := g.field()
		for _, x := range []int{g.Value("SHELL_LEFT"), 70, g.Value("SHELL_RIGHT")} {
			for y := 50; y < 140; y += 11 {
				g.Set("shotX", x)
				g.Set("shotY", y)
				g.Run(2)
				shot := g.difference(bare)
				if len(shot) != 1 || shot[byte(g.Value("WHITE"))] != shotPixels {
					t.Errorf("stage %d: the shot at %d, %d has the colours %v", stage+1, x, y, shot)
				}
				g.Set("shotY", 0)
				g.Set("shellX", x)
				g.Set("shellY", y)
				g.Run(2)
				shell := g.difference(bare)
				fire := shell[byte(g.Value("YELLOW"))] + shell[byte(g.Value("ORANGE"))] + shell[byte(g.Value("RED"))]
				if fire < shellPixels-2*lineOfShell {
					t.Errorf("stage %d: the shell at %d, %d has the colours %v", stage+1, x, y, shell)
				}
				g.Set("shellY", 0)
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
		before := g.field().pixels
		g.runUnharmed(1)
		after := g.field().pixels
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
