package debugger

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

func TestARunLetsOthersInAndCanBeStopped(t *testing.T) {
	s := assemble(t, frameLoop)
	stops := make(chan Stop, 2)
	s.Do(func() {
		s.Subscribe(func(event Event) {
			if event.Kind == Stopped {
				stops <- s.LastStop()
			}
		})
		must(t, s.Start(Move{Unit: Run}))
	})
	for frame := 0; frame < 3; {
		s.Do(func() { frame = s.Inspect().Position().Frame })
	}
	s.Do(func() { add(t, s, Spec{Where: "Store"}) })
	if stop := <-stops; stop.Reason != Broke {
		t.Fatalf("a breakpoint that was set during the run: %v", stop)
	}
	s.Do(func() {
		must(t, s.Start(Move{Unit: Run, Unbroken: true}))
		move(t, s, Move{}) // which halts that run first
		if first, second := <-stops, <-stops; first.Reason != Interrupted || second.Reason != Arrived || s.Running() {
			t.Errorf("the stops were %q and %q", first, second)
		}
	})
}

// play runs a game as the player does, and returns a session that has adopted it.
func play(t *testing.T, rom string, frames int) (*Session, *drive.Runner) {
	program, err := loader.Load(rom)
	must(t, err)
	c, err := program.PowerOn(loader.Setup{})
	must(t, err)
	runner := drive.NewRunner(c, drive.Random(3))
	runner.History = drive.NewHistory(c)
	for range frames {
		_, err := runner.RunFrame()
		must(t, err)
	}
	s, err := Adopt(program, loader.Setup{}, c, runner.History)
	must(t, err)
	return s, runner
}

func TestAnAdoptedGameIsAsOneThatWasDebuggedFromTheStart(t *testing.T) {
	const frames = 400
	adopted, _ := play(t, "tankx", frames)
	own := open(t, "tankx", loader.Setup{})
	own.SetSource(drive.Random(3))
	move(t, own, Move{Unit: Frame, Count: frames + 1})
	for _, m := range []Move{
		{Unit: Scanline, Count: 100, Back: true}, {Unit: Frame, Count: 300, Back: true}, {Count: 999},
	} {
		move(t, adopted, m)
		move(t, own, m)
		a, b := adopted.Inspect(), own.Inspect()
		same := bytes.Equal(stateOf(t, a.Console()), stateOf(t, b.Console())) && routines(adopted) == routines(own) &&
			bytes.Equal(a.Screen().Last.Video, b.Screen().Last.Video)
		if !same || a.TIAWriters()[tia.WSYNC] != b.TIAWriters()[tia.WSYNC] {
			t.Fatalf("after %+v they differ, at %v and %v", m, adopted.Now(), own.Now())
		}
	}
}

func TestAPlayerPlaysOnUntilABreakpoint(t *testing.T) {
	s, runner := play(t, assemble(t, frameLoop).Program().Path, 200)
	add(t, s, Spec{Where: "Store", Condition: "[$80] == 15"})
	runner.History.RewindTo(runner.Console, runner.History.Before(s.Now().Cycle)) // behind the session's back
	_, err := s.Readopt(s.Program(), loader.Setup{}, runner.Console, runner.History)
	must(t, err)
	s.SeekFrame(10)
	played := 0
	for frame, _ := s.PlayFrame(console.Input{}); frame != nil; frame, _ = s.PlayFrame(console.Input{}) {
		played++
	}
	if history := s.History(); played != 4 || s.LastStop().Reason != Broke || history.End != history.Now {
		t.Errorf("after %d frames: %v, in %+v", played, s.LastStop(), history)
	}
}

func TestTheHistoryMarksHitsAndFindings(t *testing.T) {
	s := open(t, "../../../docs/examples/comet.asm", loader.Setup{})
	move(t, s, Move{Unit: Frame, Count: 160})
	b := add(t, s, Spec{Where: "DrawSky", Condition: "frame % 50 == 7"})
	for !s.FindMarks() {
		runtime.Gosched() // the checker starts on a goroutine of its own
	}
	var hits []int
	foundLongFrame := false
	for _, mark := range s.History().Marks {
		if mark.Breakpoint == b {
			hits = append(hits, mark.Frame)
			s.Seek(mark.At)
			holds(t, s, "pc == DrawSky")
		}
		foundLongFrame = foundLongFrame || mark.Finding != nil && strings.Contains(mark.Text, "263 lines")
	}
	if !slices.Equal(hits, []int{7, 57, 107, 157}) || !foundLongFrame {
		t.Errorf("the marks are %+v", s.History().Marks)
	}
}

func TestTheLastWriteCanBeFoundWithoutMoving(t *testing.T) {
	s := assemble(t, frameLoop)
	move(t, s, Move{Unit: Frame, Count: 3})
	now := s.Now()
	question := s.ToLastWrite(inspect.Range{Start: 0x81, Size: 1})
	question.Stay = true
	stop := move(t, s, question)
	if text := s.Program().Source().Text(stop.Hits[0].Line); text != "Mirror sta $181" || s.Now() != now {
		t.Errorf("it names %q, and moved from %v to %v", text, now, s.Now())
	}
}

func TestAMoveToAPixelEndsJustAfterIt(t *testing.T) {
	s := assemble(t, frameLoop)
	move(t, s, Move{Unit: Frame, Count: 3})
	move(t, s, ToPixel(40, 9, false))
	holds(t, s, "frame == 2 && line == 9 && column > 40 && column <= 40 + 12")
	move(t, s, ToPixel(40, 9, true))
	holds(t, s, "frame == 1 && line == 9")
}

func TestHeatAndChangedBytes(t *testing.T) {
	s := assemble(t, frameLoop)
	move(t, s, Move{Unit: Frame, Count: 3})
	move(t, s, Move{Unit: Frame})
	in := s.Inspect()
	location, err := in.Locate("Count")
	must(t, err)
	heat := in.Heat()
	if heat.Lines[location.Line] != (inspect.CodeUse{Runs: 1, Cycles: 5}) ||
		heat.RAM[0] != (inspect.MemoryUse{Reads: 1, Writes: 1}) || heat.RAM[1] != (inspect.MemoryUse{Writes: 1}) {
		t.Errorf("inc has %+v, and the RAM %+v", heat.Lines[location.Line], heat.RAM[:2])
	}
	if ram := in.Memory(in.RAM()); !ram[0].Changed || ram[1].Changed {
		t.Errorf("the first bytes are %+v", ram[:2])
	}
}

func TestABreakpointFollowsItsLineThroughAnEdit(t *testing.T) {
	s := assemble(t, " nop\n inx\n nop\n iny ; here\n nop\n jmp Start")
	b := add(t, s, Spec{Where: "test.asm:10"}) // the last nop
	path := s.Program().Path
	source, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.Replace(source, []byte(" inx\n"), []byte(" nop\n dex\n nop\n inx\n"), 1), 0o666))
	if lost, err := s.Restart(); lost != nil || err != nil || b.Line.Line != 13 {
		t.Errorf("it is now %s (%v)", b, fmt.Sprint(lost, err))
	}
}
