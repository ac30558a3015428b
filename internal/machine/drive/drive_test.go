package drive

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

// waitsForReset makes no frames while RESET is held, and counts the presses in $80. It mixes the joystick into $81 in
// each of its lines, of which there are 256 times LAPS.
const waitsForReset = `
	processor 6502
	include vcs.h
	org $F000
Frame	lda #2
	sta VSYNC
	sta WSYNC
	ldx #0
	stx VSYNC
	ldy #LAPS
Line	sta WSYNC
	stx COLUBK
	lda $81
	asl
	adc SWCHA
	sta $81
	dex
	bne Line
	dey
	bne Line
	lda SWCHB
	lsr
	bcs Frame
	inc $80
Held	lda SWCHB
	lsr
	bcc Held
	bcs Frame
	org $FFFC
	.word Frame, Frame
`

func powerOn(t *testing.T, laps string) *console.Console {
	t.Helper()
	text := strings.ReplaceAll(waitsForReset, "LAPS", laps)
	result, err := asm.Assemble(fstest.MapFS{"a.asm": {Data: []byte(text)}}, "a.asm", asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	c, err := console.New(result.Image, console.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func parse(t *testing.T, text string) *Log {
	t.Helper()
	log, err := Parse("moves", text)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

// play returns the lines of each frame.
func play(t *testing.T, r *Runner, frames int) (lines []int) {
	t.Helper()
	for range frames {
		frame, err := r.RunFrame()
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, frame.Lines)
	}
	return lines
}

func TestInputMovesOnAfterASecondAndNeverBack(t *testing.T) {
	c := powerOn(t, "1")
	lines := play(t, NewRunner(c, parse(t, "3 reset\n9\n20 fire")), 20)
	if longest := slices.Max(lines); lines[3] != longest || longest < stuckLines || longest > stuckLines+10*frameLines {
		t.Errorf("the frames have %v lines", lines)
	}
	if presses := c.RAM()[0]; presses != 1 || c.Input().Ports[0].Buttons != controller.Fire {
		t.Errorf("the program saw %d presses, and frame 20 holds %v", presses, c.Input())
	}
}

func TestALongFrameIsWhole(t *testing.T) {
	pieces := powerOn(t, "7")
	var want uint32
	for ended := false; !ended; {
		piece, _ := pieces.Advance()
		if piece.Number == 0 {
			want = crc32.Update(want, crc32.IEEETable, piece.Video)
			ended = piece.Ended
		}
	}
	r := NewRunner(powerOn(t, "7"), nil)
	play(t, r, 1)
	for r.Console.Beam().Line < 1500 {
		_, _ = r.Step()
	}
	if frame := r.LastFrame(); frame.Number != 0 || crc32.ChecksumIEEE(frame.Video) != want {
		t.Errorf("frame %d has %d bytes for %d lines", frame.Number, len(frame.Video), frame.Lines)
	}
}

// fiddle plays with input that changes at any instruction, and holds RESET for seconds on end.
func fiddle(c *console.Console, h *History, random *rand.Rand, edits bool) {
	for range 40 {
		input := Random(random.Uint64())(0)
		if random.IntN(8) == 0 {
			input.Switches = console.Reset
		}
		for range random.IntN(40) {
			h.SetInput(c, input)
			_, _ = c.Advance()
			h.SaveIfDue(c)
		}
		for steps := random.IntN(3000); steps > 0 || c.Beam().Line == 0; steps-- {
			_, _ = c.Step()
		}
		if edits && random.IntN(4) == 0 {
			c.RAM()[1]++
			h.NoteEdit(c)
		}
	}
}

func TestALogsFileReplaysTheRun(t *testing.T) {
	for seed := range uint64(4) {
		played := powerOn(t, "1")
		h := NewHistory(played)
		fiddle(played, h, rand.New(rand.NewPCG(seed, 0)), false)
		h.SetInput(played, console.Input{})
		want, _ := played.RunFrame()
		r := NewRunner(powerOn(t, "1"), parse(t, h.Input.Text()))
		play(t, r, want.Number+1)
		if r.LastFrame().RAM != want.RAM || r.Console.CPU().Cycles != played.CPU().Cycles {
			t.Errorf("seed %d: the replay differs", seed)
		}
	}
}

func TestAHistoryReplaysInputAndEdits(t *testing.T) {
	played, replayed := powerOn(t, "1"), powerOn(t, "1")
	h := NewHistory(played)
	fiddle(played, h, rand.New(rand.NewPCG(7, 0)), true)
	for end := played.CPU().Cycles; replayed.CPU().Cycles < end; {
		h.CatchUp(replayed)
		for stop := min(h.NextChange(replayed.CPU().Cycles), end); replayed.CPU().Cycles < stop; {
			_, _ = replayed.Step()
		}
	}
	h.CatchUp(replayed)
	if *replayed.RAM() != *played.RAM() || replayed.CPU().Cycles != played.CPU().Cycles {
		t.Error("the replay differs")
	}
	rewinds := 0
	for h.Before(played.CPU().Cycles) != nil {
		h.RewindTo(played, h.Before(played.CPU().Cycles))
		rewinds++
	}
	if rewinds < 100 || played.CPU().Cycles != 0 || len(h.States) != 1 {
		t.Errorf("%d rewinds led to cycle %d", rewinds, played.CPU().Cycles)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const want = "-1 bw\n3 up p2.paddle=-20 reset\n9\n9:40:0 fire\n"
	for _, text := range []string{
		want,
		"# caf\xE9\r\n-1 BW\r\n\r\n\t3\tUP Reset P2.Paddle=-20 # go\r\n9\r\n9:40 fire",
		"# old Mac\r-1 bw\r3 P1.up reset p2.paddle=-20\r9\r9:40 fire\r",
	} {
		if got := parse(t, text).Text(); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestBadLinesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\nup":     `:2: a line starts with a frame number`,
		"5\n5":     `:2: frame 5 follows frame 5`,
		"5:1:76":   `:1: "5:1:76": write FRAME:LINE`,
		"1 paddle": `:1: "paddle": write paddle=N`,
		"1 dx=900": `from -127 to 127`,
		"1 fire=1": `takes no number`,
	} {
		if _, err := Parse("moves", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAControlThatNoPortHasIsNamed(t *testing.T) {
	got := parse(t, "1 fire\n5 up paddle=400\n9 paddle=3").Unheeded([2]controller.Kind{})
	if len(got) != 1 || !strings.Contains(got[0], `the left port has "joystick", which ignores paddle in frame 5`) {
		t.Errorf("got %q", got)
	}
}
