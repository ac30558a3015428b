package debugger

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

func routines(s *Session) string {
	var names []string
	for _, frame := range s.Inspect().Stack() {
		names = append(names, frame.Routine)
	}
	return strings.Join(names, " ")
}

func runTo(t *testing.T, s *Session, label string, back bool) {
	t.Helper()
	b, err := s.Resolve(Spec{Where: label})
	must(t, err)
	if stop := move(t, s, Move{Unit: Run, Until: b, Back: back}); stop.Reason != Broke {
		t.Fatalf("running to %s: %v", label, stop)
	}
}

func TestTheCallStackSurvivesStackTricks(t *testing.T) {
	s := assemble(t, `
 ldx #$FF
 txs
Main jsr Outer
After jsr Discards
Reset ldx #$FF
 txs
Done jmp Done
Outer jsr Kernel
 lda #>[Pushed-1]
 pha
 lda #<[Pushed-1]
 pha
 rts
Pushed rts
Kernel tsx
 stx $80
 ldx #ENABL
 txs
 php
 pla
 ldx $81
 dex
 txs
Spare ldx $80
 txs
 rts
Discards pla
 pla
Discarded jsr Reset`)
	s.Patience = 1
	stops := [][2]string{
		{"Kernel", "Kernel Outer Main"}, {"Spare", "Kernel Outer Main"}, {"Pushed", "Outer Main"}, {"After", "After"},
		{"Discarded", "Discarded"}, {"Reset", "Reset Discarded"}, {"Done", "Done"},
	}
	for i := range 2*len(stops) - 1 {
		stop := stops[min(i, 2*len(stops)-2-i)]
		runTo(t, s, stop[0], i >= len(stops))
		if routines(s) != stop[1] {
			t.Errorf("at %s the stack is %q, want %q", stop[0], routines(s), stop[1])
		}
	}
}

const frameLoop = `
 ldx #$FF
 txs
Top lda #2
 sta WSYNC
 sta VSYNC
 lda #20
 sta TIM64T
 lda #0
 sta VSYNC
Nap SLEEP 6
Calls jsr Count
Wait lda INTIM
Poll bne Wait
 jmp Top
Count inc $80
Deeper jsr Store
Return rts
Store lda #7
Mirror sta $181
Strobe sta COLUBK+$140
 ldx #1
Indexed lda $81,x
Fire bit INPT4+$30
Leave rts`

func TestUnitsGoBothWays(t *testing.T) {
	s := assemble(t, frameLoop)
	move(t, s, Move{Unit: Frame, Count: 3})
	runTo(t, s, "Nap", false)
	for _, step := range []struct {
		move  Move
		after string
	}{
		{Move{Unit: Instruction}, "pc == Nap+1"},
		{Move{Unit: Statement}, "pc == Calls"},
		{Move{Unit: StatementOver}, "pc == Wait && [$80] == 3"},
		{Move{Unit: Statement, Back: true}, "pc == Return"},
		{Move{Unit: InstructionOver, Back: true}, "pc == Deeper"},
		{Move{Unit: Out, Back: true}, "pc == Calls && [$80] == 2"},
		{Move{Unit: StatementOver, Back: true}, "pc == Nap"},
		{Move{Unit: Statement, Count: 4}, "pc == Store"},
		{Move{Unit: Out, Count: 2}, "pc == Wait"},
		{Move{Unit: StatementOver, Count: 3}, "pc == Poll"},
		{Move{Unit: Scanline, Count: 5}, "line == 6 && cycle < 4"},
		{Move{Unit: Scanline, Back: true}, "line == 5 && cycle < 4"},
		{Move{Unit: Frame, Back: true}, "frame == 2 && line == 0 && cycle == 3"},
		{Move{Unit: Frame, Back: true, Count: 2}, "frame == 0 && line == 0"},
	} {
		if stop := move(t, s, step.move); stop.Reason != Arrived {
			t.Fatalf("%+v: %v", step.move, stop)
		}
		holds(t, s, step.after)
	}
	if _, err := s.Move(t.Context(), Move{Unit: Out}); err == nil {
		t.Error("went out of no call")
	}
}

func TestEachKindOfBreakpointStopsInBothDirections(t *testing.T) {
	for _, test := range []struct {
		spec           Spec
		forwards, back string
	}{
		{Spec{AtCode, "Store", ""}, "pc == Store", "pc == Store"},
		{Spec{AtCode, "Store & $1FFF", ""}, "pc == Store", "pc == Store"},
		{Spec{AtCode, "Poll", "a == 5"}, "pc == Poll && a == 5", "pc == Poll && a == 5"},
		{Spec{WhenTrue, "", "[INTIM] == 9"}, "[INTIM] == 9", "[INTIM] == 9"},
		{Spec{AtBeam, "7 40", ""}, "line == 7 && cycle >= 40 && cycle < 44", "line == 7 && cycle >= 40 && cycle < 44"},
		{Spec{AtBeam, "0", ""}, "line == 0 && cycle == 3", "line == 0 && cycle == 3"},
		{Spec{OnUse, "$80", ""}, "pc == Deeper", "pc == Count"},
		{Spec{OnWrite, "$81", ""}, "pc == Strobe", "pc == Mirror"},
		{Spec{OnUse, "COLUBK", ""}, "pc == Strobe+3", "pc == Strobe"},
		{Spec{OnRead, "$81 2", ""}, "pc == Fire", "pc == Indexed"},
		{Spec{OnUse, "INPT4", ""}, "pc == Leave", "pc == Fire"},
		{Spec{OnUse, "$284", "a == 5"}, "pc == Poll", "pc == Wait"},
		{Spec{OnWrite, "$FC", ""}, "pc == Store", "pc == Deeper"},
		{Spec{OnChange, "INTIM", "[INTIM] == 3"}, "[INTIM] == 3", "[INTIM] == 4"},
	} {
		t.Run(test.spec.Where+test.spec.Condition, func(t *testing.T) {
			s := assemble(t, frameLoop)
			move(t, s, Move{Unit: Frame, Count: 4})
			move(t, s, Move{})
			b := add(t, s, test.spec)
			for _, way := range []Move{{Unit: Frame, Count: 3}, {Unit: Run, Back: true}} {
				if stop := move(t, s, way); stop.Reason != Broke || stop.Hits[0].Breakpoint != b {
					t.Fatalf("%+v: %v", way, stop)
				}
				if way.Back {
					holds(t, s, test.back+" && frame >= 5")
				} else {
					holds(t, s, test.forwards+" && frame <= 4")
					move(t, s, Move{Unit: Frame, Count: 4, Unbroken: true})
				}
			}
		})
	}
}

func TestAWatchWaitsForWhatARegisterCanDo(t *testing.T) {
	s := assemble(t, frameLoop)
	for name, want := range map[string]Kind{
		"INTIM": OnRead, "TIMINT": OnRead, "TIM64T": OnWrite, "SWCHA": OnAccess, "INPT4": OnRead, "COLUBK": OnWrite,
		"$09": OnWrite,
	} {
		if b := add(t, s, Spec{Kind: OnUse, Where: name}); b.Kind != want {
			t.Errorf("%s is watched %s", name, b)
		}
	}
}

func TestWatchesIgnoreWhatTheProgramDidNotMean(t *testing.T) {
	s := assemble(t, frameLoop)
	move(t, s, Move{Unit: Frame, Count: 2})
	must(t, s.Poke("$90 1"))
	move(t, s, Move{Count: 5, Back: true})
	add(t, s, Spec{Kind: OnRead, Where: "$81"}) // only the dummy read of lda $81,x
	add(t, s, Spec{Kind: OnChange, Where: "$81"})
	add(t, s, Spec{Kind: OnChange, Where: "$90"})
	add(t, s, Spec{Kind: OnChange, Where: "COLUBK"})
	if stop := move(t, s, Move{Unit: Frame, Count: 3}); stop.Reason != Arrived {
		t.Error(stop)
	}
	holds(t, s, "[$90] == 1")
}

func TestFindingsFollowTheLineOfTime(t *testing.T) {
	s := open(t, "../../../docs/examples/comet.asm", loader.Setup{})
	add(t, s, Spec{Kind: OnFinding, Where: "frame-length"})
	if stop := move(t, s, Move{Unit: Run}); !strings.Contains(stop.String(), "263 lines") {
		t.Fatal(stop)
	}
	holds(t, s, "frame == 150")
	move(t, s, Move{Unit: Frame, Count: 3, Back: true, Unbroken: true})
	must(t, s.Assign("[cometX] = 140"))
	move(t, s, Move{Unit: Run})
	holds(t, s, "frame == 157")
	move(t, s, Move{Unit: Frame, Count: 20, Unbroken: true})
	move(t, s, Move{Unit: Run, Back: true})
	holds(t, s, "frame == 157 && line == 263")
}

func TestARunEnds(t *testing.T) {
	s := assemble(t, " sta WSYNC\n jmp Start")
	ended, end := context.WithCancel(t.Context())
	end()
	if stop, _ := s.Move(ended, Move{Unit: Run}); stop.Reason != Interrupted {
		t.Errorf("with its context ended: %v", stop)
	}
	if stop := move(t, s, Move{Unit: Frame}); !strings.Contains(stop.String(), "no VSYNC") {
		t.Errorf("with no VSYNC: %v", stop)
	}
	if stop := move(t, s, Move{Count: 2000}); stop.Reason != Arrived {
		t.Errorf("stepping on after that: %v", stop)
	}

	s = assemble(t, " inx\nJam .byte 2")
	for range 2 {
		if stop := move(t, s, Move{Unit: Run}); !strings.Contains(stop.String(), "jammed") {
			t.Errorf("at a JAM: %v", stop)
		}
		if text := s.Inspect().Source().Text(s.Inspect().Line().Position); text != "Jam .byte 2" {
			t.Errorf("a JAM shows as %q", text)
		}
	}
	move(t, s, Move{Back: true})
	holds(t, s, "pc == Jam && x == 1")
}

// A run takes shortcuts between its checks, unless a breakpoint needs one after every instruction.
func TestShortcutsMissNoStop(t *testing.T) {
	for _, game := range games {
		var stops [2][]string
		for i, other := range []string{"frame < -1", "elapsed < 0"} {
			s, random := open(t, game, loader.Setup{}), rand.New(rand.NewPCG(5, 6))
			move(t, s, Move{Unit: Frame, Count: 10})
			trail := slices.Collect(s.Inspect().Trail(5000))
			for range rounds(5) {
				past := trail[random.IntN(len(trail))]
				for _, b := range s.Breakpoints() {
					s.Remove(b)
				}
				add(t, s, Spec{Kind: WhenTrue, Condition: other})
				add(t, s, Spec{Kind: WhenTrue, Condition: "frame % 2 == 0"})
				add(t, s, Spec{Where: fmt.Sprint(past.Place.Addr), Condition: "line % 8 == 0"})
				kind := OnRead + Kind(random.IntN(4))
				add(t, s, Spec{Kind: kind, Where: fmt.Sprint(random.IntN(0x100)), Condition: "line % 16 < 2"})
				for range 8 {
					stop := move(t, s, Move{Unit: Run, Back: random.IntN(3) == 0})
					in := s.Inspect()
					stops[i] = append(stops[i], fmt.Sprint(s.Now(), stop, in.Stack(), in.TIAWriters()))
				}
			}
		}
		for n := range stops[0] {
			if stops[0][n] != stops[1][n] {
				t.Fatalf("%s, stop %d:\n%.200s\nand without shortcuts:\n%.200s", game, n, stops[0][n], stops[1][n])
			}
		}
	}
}

func TestAFindingOfPowerOnStopsAtOnce(t *testing.T) {
	s := assemble(t, " cld\nTop VERTICAL_SYNC\n sta VBLANK\n ldx #250\nLine sta WSYNC\n dex\n bne Line\n jmp Top")
	add(t, s, Spec{Kind: OnFinding})
	if stop := move(t, s, Move{Unit: Frame}); !strings.Contains(stop.String(), "never set") {
		t.Error(stop)
	}
	holds(t, s, "pc == Top")
}

func TestAFindingStopsAtItsInstruction(t *testing.T) {
	for kind, fault := range map[string]string{
		"unset": "Fault lda $F0\n sta COLUBK", "undriven": "Fault lda $0E\n sta COLUBK",
	} {
		s := assemble(t, " cld\n ldx #$7F\n lda #0\nClear sta 0,x\n dex\n bpl Clear\nTop VERTICAL_SYNC\n"+fault+`
 ldx #250
Line sta WSYNC
 dex
 bne Line
 jmp Top`)
		s.Patience = 20
		add(t, s, Spec{Kind: OnFinding, Where: kind, Condition: "frame >= 0"})
		for _, back := range []bool{false, true} {
			if stop := move(t, s, Move{Unit: Run, Back: back}); stop.Reason != Broke {
				t.Fatalf("%s: %v", kind, stop)
			}
			holds(t, s, map[bool]string{false: "pc == Fault + 2", true: "pc == Fault"}[back])
		}
	}
}
