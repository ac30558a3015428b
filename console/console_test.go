package console

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/tia"
)

func mustNew(tb testing.TB, image []byte, options Options) *Console {
	tb.Helper()
	c, err := New(image, options)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func mustSave(tb testing.TB, c *Console) []byte {
	tb.Helper()
	state, err := c.SaveState()
	if err != nil {
		tb.Fatal(err)
	}
	return state
}

func mustRun(tb testing.TB, c *Console, frames int) (last *Frame) {
	tb.Helper()
	for range frames {
		frame, err := c.RunFrame()
		if err != nil {
			tb.Fatal(err)
		}
		last = frame
	}
	return last
}

func scene(tb testing.TB, name string) []byte {
	tb.Helper()
	image, err := os.ReadFile("../testdata/scenes/" + name + ".bin")
	if err != nil {
		tb.Fatal(err)
	}
	return image
}

// assemble makes a 4K image that starts at the code.
func assemble(tb testing.TB, code string) []byte {
	tb.Helper()
	text := " processor 6502\n include vcs.h\n include macro.h\n org $F000\nStart\n" + code +
		"\n org $FFFC\n .word Start, Start\n"
	result, err := asm.Assemble(fstest.MapFS{"test.asm": {Data: []byte(text)}}, "test.asm", asm.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return result.Image
}

// framesOf is a program whose frames have so many hundreds, plus so many, lines.
func framesOf(hundreds, rest string) string {
	return ` VERTICAL_SYNC
 ldy #` + hundreds + `
Outer ldx #100
Inner sta WSYNC
 stx COLUBK
 dex
 bne Inner
 dey
 bne Outer
 ldx #` + rest + `-4
Rest sta WSYNC
 dex
 bne Rest
 jmp Start`
}

func TestStandardFollowsTheLineCount(t *testing.T) {
	for _, test := range []struct {
		code    string
		options Options
		lines   int
		want    tia.Standard
	}{
		{framesOf("2", "62"), Options{}, 262, tia.NTSC},
		{framesOf("3", "12"), Options{}, 312, tia.PAL},
		{framesOf("3", "12"), Options{Standard: new(tia.SECAM)}, 312, tia.SECAM},
	} {
		c := mustNew(t, assemble(t, test.code), test.options)
		frame := mustRun(t, c, 3)
		if frame.Number != 2 || frame.Lines != test.lines || len(frame.Video) != test.lines*Width ||
			len(frame.Audio) != 2*test.lines || c.Standard() != test.want {
			t.Errorf("frame %d has %d lines, as %v; want %d, as %v",
				frame.Number, frame.Lines, c.Standard(), test.lines, test.want)
		}
	}
}

func TestLongFramesComeInPieces(t *testing.T) {
	c := mustNew(t, assemble(t, framesOf("50", "10")), Options{})
	mustRun(t, c, 1)
	lines := 0
	for ended := false; !ended; {
		piece, err := c.Advance()
		if err != nil || len(piece.Video) > 2*PieceLines*Width {
			t.Fatalf("a piece of %d bytes, and error %v", len(piece.Video), err)
		}
		lines += len(piece.Video) / Width
		ended = piece.Ended
	}
	if lines != 5010 || c.LastFrame().Lines != lines {
		t.Errorf("the pieces have %d lines and the frame %d, want 5010", lines, c.LastFrame().Lines)
	}
}

func TestStops(t *testing.T) {
	c := mustNew(t, assemble(t, " nop\n .byte $02"), Options{})
	for range 2 {
		if _, err := c.RunFrame(); err == nil || err.Error() != "the processor jammed on opcode $02 at $F001" {
			t.Errorf("a JAM gives %v", err)
		}
	}
	c = mustNew(t, assemble(t, " nop\nLoop jmp Loop"), Options{})
	frame, err := c.RunFrame()
	stuck, ok := errors.AsType[*NoVSyncError](err)
	if !ok || stuck.Addr != 0xF001 || frame.Cycles/tia.NTSC.CyclesPerSecond() != 30 {
		t.Errorf("no VSYNC gives %v after %d cycles", err, frame.Cycles)
	}
}

func TestRestoreRepeatsTheFuture(t *testing.T) {
	for _, name := range []string{"chaos-1", "rsync-2", "audio-3", "timer-4", "lock-5"} {
		c, twin := mustNew(t, scene(t, name), Options{}), mustNew(t, scene(t, name), Options{})
		var snapshot Snapshot
		for round := range 6 {
			for range 777 * round {
				if _, err := c.Step(); err != nil {
					t.Fatal(err)
				}
			}
			c.Save(&snapshot)
			if err := twin.LoadState(mustSave(t, c)); err != nil {
				t.Fatal(err)
			}
			video := slices.Clone(mustRun(t, c, 1).Video)
			want := mustSave(t, c)
			c.Restore(&snapshot)
			for _, again := range []*Console{c, twin} {
				if !bytes.Equal(mustRun(t, again, 1).Video, video) || !bytes.Equal(mustSave(t, again), want) {
					t.Fatalf("%s, round %d: the second run differs", name, round)
				}
			}
		}
	}
}

func TestLookingChangesNothing(t *testing.T) {
	watched, alone := mustNew(t, scene(t, "chaos-2"), Options{}), mustNew(t, scene(t, "chaos-2"), Options{})
	mustRun(t, alone, 2)
	for step := uint16(0); watched.Beam().Frame < 2; step++ {
		for _, addr := range []uint16{step % 16, 0x280 + step%8, step} {
			watched.Peek(addr)
		}
		watched.TIA()
		if _, err := watched.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(mustSave(t, watched), mustSave(t, alone)) ||
		!bytes.Equal(watched.LastFrame().Video, alone.LastFrame().Video) {
		t.Error("the watched console went another way")
	}
}

func TestObserversAndBeam(t *testing.T) {
	c := mustNew(t, assemble(t, " sta WSYNC\n lda #$1E\n sta COLUBK+$40\n sta $180\n"), Options{})
	var addresses []uint16
	var writes []Access
	var beams []Beam
	remove := c.Observe(Observer{
		Instruction: func(pc uint16) { addresses = append(addresses, pc) },
		TIAWrite:    func(byte, byte) { beams = append(beams, c.Beam()) },
		Access: func(a Access) {
			if a.Write {
				writes = append(writes, a)
			}
		},
	})
	for step := range 5 {
		if step == 4 {
			remove()
		}
		if _, err := c.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(addresses, []uint16{0xF000, 0xF002, 0xF004, 0xF006}) ||
		!slices.Equal(beams, []Beam{{-1, 0, 9}, {-1, 1, 15}}) ||
		!slices.Equal(writes, []Access{{3, 0x02, 0, true}, {81, 0x49, 0x1E, true}, {85, 0x180, 0x1E, true}}) {
		t.Errorf("instructions at %x, writes %v, TIA writes at %v", addresses, writes, beams)
	}
}

func TestPoke(t *testing.T) {
	c := mustNew(t, assemble(t, framesOf("2", "62")), Options{})
	err := errors.Join(c.Poke(0x1A0, 7), c.Poke(tia.PF1, 0xAA))
	if err != nil || c.Peek(0xA0) != 7 || c.TIA().Written[tia.PF1] != 0xAA {
		t.Errorf("the pokes did not arrive: %v", err)
	}
	if c.Poke(0xF000, 0) == nil || c.Poke(tia.WSYNC, 0) == nil {
		t.Error("ROM or WSYNC took a poke")
	}
}

func TestPowerOnDependsOnlyOnTheSeed(t *testing.T) {
	state := func(seed *uint64) string {
		return string(mustSave(t, mustNew(t, scene(t, "size-1"), Options{Seed: seed})))
	}
	first := state(new(uint64(1)))
	if first != state(new(uint64(1))) || first == state(new(uint64(2))) || first == state(nil) {
		t.Error("equal seeds must give equal states, and others must not")
	}
}

func TestFramesAndSnapshotsAllocateNothing(t *testing.T) {
	c := mustNew(t, scene(t, "chaos-3"), Options{})
	var snapshot Snapshot
	mustRun(t, c, 20)
	if count := testing.AllocsPerRun(50, func() {
		c.SetInput(Input{Switches: Select})
		mustRun(t, c, 1)
		c.Save(&snapshot)
		c.Restore(&snapshot)
	}); count != 0 {
		t.Errorf("%v allocations a frame", count)
	}
}

func TestJamOutsideMemoryNamesNoOpcode(t *testing.T) {
	image := make([]byte, 4096)
	copy(image, []byte{0x4C, 0x00, 0x02}) // JMP $0200: the TIA leaves the $02 on the bus
	image[0xFFD] = 0xF0
	_, err := mustNew(t, image, Options{}).RunFrame()
	const want = "the processor jammed on a stray byte from the bus at $0200, where there is no code"
	if err == nil || err.Error() != want {
		t.Errorf("the error is %v", err)
	}
}

func TestPowerOnLeavesOnlyItsPartsToChance(t *testing.T) {
	image := make([]byte, 16<<10)
	usual := mustNew(t, image, Options{Scheme: "F6SC"})
	for seed := range uint64(300) {
		for _, parts := range []PowerOn{RandomRAMAndTimer, RandomTimer} {
			c := mustNew(t, image, Options{Scheme: "F6SC", Seed: &seed, PowerOn: parts})
			if chip := c.RIOT(); chip.Timer.Count(20_000) == 0 || chip.Timer.Expired(20_000) {
				t.Fatalf("seed %d: the timer runs out within the first frame", seed)
			}
			if *c.CPU() != *usual.CPU() || c.Cart().Bank(0xFF00) != usual.Cart().Bank(0xFF00) {
				t.Fatalf("seed %d: the registers or the bank are not the usual ones", seed)
			}
			want := parts == RandomRAMAndTimer
			if (*c.RAM() != *usual.RAM()) != want || bytes.Equal(c.Cart().RAM(), usual.Cart().RAM()) == want {
				t.Fatalf("seed %d, power-on %d: the RAM must be random: %v", seed, parts, want)
			}
		}
	}
}
