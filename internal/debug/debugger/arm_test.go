package debugger

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

const cProject = "../../machine/armsource/testdata"

// openC stops a game of C in its second frame, before the 6507 calls the ARM.
func openC(t *testing.T, folder string) *Session {
	s := open(t, filepath.Join(folder, "game.asm"), loader.Setup{})
	s.Patience = 20
	move(t, s, Move{Unit: Frame, Count: 2})
	runTo(t, s, "CallARM + 2", false)
	return s
}

// cLineName returns the comment of the stop's line, in either language.
func cLineName(s *Session) string {
	text := s.Program().Source().Text(s.Inspect().Line().Position)
	if _, name, isC := strings.Cut(text, "// "); isC {
		return name
	}
	return lineName(s)
}

func text(t *testing.T, s *Session, expression string) string {
	t.Helper()
	value, err := s.Inspect().Value(expression)
	must(t, err)
	return value.C.Text
}

func TestStepsInCGoBothWays(t *testing.T) {
	over, into, out := Move{Unit: StatementOver}, Move{Unit: Statement}, Move{Unit: StatementOut}
	backOver, backInto := Move{Unit: StatementOver, Back: true}, Move{Unit: Statement, Back: true}
	for lines, moves := range map[string][]Move{
		"tally factorial frame wild":  {over, over, over, over},
		"tally add count factorial":   {over, into, over, out},
		"tally factorial tally move":  {over, over, backOver, backOver},
		"tally factorial count tally": {over, over, backInto, backInto},
		"after":                       {{Unit: Out, Count: 2}},
		"call":                        {{Unit: Out, Count: 2, Back: true}},
		"after call after":            {{Unit: Out, Count: 2}, backOver, over},
	} {
		s := openC(t, cProject)
		runTo(t, s, "game.c:36", false)
		var got []string
		for _, m := range moves {
			move(t, s, m)
			got = append(got, cLineName(s))
		}
		if strings.Join(got, " ") != lines {
			t.Errorf("stopped at %q, want %q", got, lines)
		}
	}
}

func TestThumbInstructionsGoBothWaysAcrossTheCall(t *testing.T) {
	s := openC(t, cProject)
	var times []replay.Time
	for len(times) < 2 || s.Now().ARMStep > 0 {
		times = append(times, s.Now())
		move(t, s, Move{})
	}
	if cLineName(s) != "after" || len(times) < 100 {
		t.Fatalf("%d steps led to %s", len(times), s.Inspect().Line())
	}
	for i := len(times) - 1; i >= 0; i -= 7 {
		count := 7
		if i == len(times)-1 {
			count = 1
		}
		move(t, s, Move{Back: true, Count: count})
		if s.Now() != times[i] {
			t.Fatalf("step %d is %v going forwards, and %v going back", i, times[i], s.Now())
		}
	}
}

// checkC holds what must be true however the game was compiled.
func checkC(t *testing.T, folder string) {
	s := openC(t, folder)
	b := add(t, s, Spec{Where: "factorial", Condition: "n == 1"})
	move(t, s, Move{Unit: Run})
	if got := routines(s); got != "factorial factorial factorial update start CallARM Top" {
		t.Fatalf("the stack is %s", got)
	}
	for frame, want := range []string{"1", "2", "3"} {
		s.SelectFrame(frame)
		if got := text(t, s, "n"); got != want {
			t.Errorf("in frame %d, n is %s", frame, got)
		}
	}
	holds(t, s, "ship.vx == -2 && ship.tilt == -5 && ship.shield == 6 && ship.next == &rocks[1] && mode == PLAYING")
	holds(t, s, "grid[1][2] == 6 && moves.c::count == 2 && total == 14 && title[1] == 79 && ROCKS == 3")
	s.Remove(b)

	b = add(t, s, Spec{Where: "moves.c:7", Condition: "i == 1 && s->lives == 3"})
	move(t, s, Move{Unit: Run, Back: true})
	holds(t, s, "i == 1 && steps == 2 && ::frame == 1")
	s.Remove(b)

	runTo(t, s, "tally", false)
	if !strings.HasPrefix(routines(s), "tally update start") {
		t.Errorf("in an inlined function the stack is %s", routines(s))
	}

	add(t, s, Spec{Kind: OnUse, Where: "ship.lives"})
	stop := move(t, s, Move{Unit: Run})
	if !strings.HasSuffix(stop.String(), "game.c:40 changed ship.lives from 3 to 2") {
		t.Error(stop)
	}
	move(t, s, Move{Unit: Run, Back: true})
	holds(t, s, "ship.lives == 3")
	if cLineName(s) != "lose" {
		t.Errorf("going back, the watch stopped at %s", s.Inspect().Line())
	}
}

func TestBreakpointsWatchesAndVariablesInC(t *testing.T) { checkC(t, cProject) }

func TestCFromEveryWayOfCompiling(t *testing.T) {
	for _, program := range []string{"make", "arm-none-eabi-gcc"} {
		if _, err := exec.LookPath(program); err != nil || os.Getenv("SIXER_LONG") == "" {
			t.Skipf("it needs SIXER_LONG, and %s", program)
		}
	}
	const keep = " -u grid -u total -u title -u ship" // which nothing in the game reads
	for _, flags := range []string{"-O0 -g", "-Os -g", "-O2 -gdwarf-4", "-Os -g -flto" + keep, "-Og -gdwarf-3 -gz"} {
		t.Run(flags, func(t *testing.T) {
			folder := t.TempDir()
			must(t, os.CopyFS(folder, os.DirFS(cProject)))
			if out, err := exec.Command("make", "-B", "-C", folder, "FLAGS="+flags).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			checkC(t, folder)
		})
	}
}

func TestAConditionOnCStopsInsideTheCall(t *testing.T) {
	s := openC(t, cProject)
	add(t, s, Spec{Kind: WhenTrue, Condition: "game.c::count == 3"}) // which lasts only a few instructions
	for _, frame := range []string{"1", "2"} {
		move(t, s, Move{Unit: Run})
		holds(t, s, "game.c::count == 3 && ::frame == "+frame)
	}
}

func TestAnEditInsideACallIsReplayed(t *testing.T) {
	s := openC(t, cProject)
	runTo(t, s, "move", false)
	must(t, s.Assign("steps = 5, total = 100"))
	if err := s.Assign("total = 1, [$80] = 1"); err == nil {
		t.Error("the 6507's RAM was changed inside a call")
	}
	const edited = "ship.x == -18 && total == 114"
	move(t, s, Move{Unit: Frame, Count: 2})
	holds(t, s, edited)
	move(t, s, Move{Unit: Frame, Count: 3, Back: true})
	move(t, s, Move{Unit: Frame, Count: 3})
	holds(t, s, edited)

	move(t, s, Move{Unit: Frame, Count: 2, Back: true})
	must(t, s.Assign("[$80] = 1")) // which replaces the future that had the edit
	move(t, s, Move{Unit: Frame, Count: 2})
	holds(t, s, "ship.x == -12 && total == 21")
}

func TestAnARMFaultStopsAtItsInstruction(t *testing.T) {
	s := openC(t, cProject)
	must(t, s.Assign("wild = $60000000"))
	for range 2 {
		stop := move(t, s, Move{Unit: Run})
		if !strings.Contains(stop.String(), "game.c:42") || cLineName(s) != "fault" {
			t.Fatalf("%v, at %s", stop, s.Inspect().Line())
		}
	}
	for !s.FindMarks() {
		runtime.Gosched() // the checker starts on a goroutine of its own
	}
	if marks := s.History().Marks; len(marks) == 0 || marks[len(marks)-1].Finding.Line.Line != 42 {
		t.Errorf("the findings are %+v", marks)
	}
	runTo(t, s, "game.c:41", true)
	must(t, s.Assign("wild = 0"))
	if stop := move(t, s, Move{Unit: Frame, Count: 3}); stop.Reason != Arrived {
		t.Errorf("once the cause is mended: %v", stop)
	}
}

// Stepping through a real game's C, both ways, must leave the run as it would have been.
func TestSteppingInCChangesNothing(t *testing.T) {
	s := open(t, "spacerocks", loader.Setup{})
	plain, err := s.Program().PowerOn(loader.Setup{})
	must(t, err)
	move(t, s, Move{Unit: Frame, Count: 5})
	runTo(t, s, "runTask", false)
	random := rand.New(rand.NewPCG(7, 8))
	stacks := map[replay.Time]string{}
	for range rounds(12) {
		m := Move{Unit: Unit(random.IntN(int(Out))), Count: 1 + random.IntN(3), Back: random.IntN(4) == 0}
		if s.Refuses(m) != nil {
			continue
		}
		move(t, s, m)
		var stack []string
		for _, frame := range s.Inspect().Stack() {
			if frame.ARM == nil || frame.ARM.Level == 0 { // which inlined ones show depends on the way there
				stack = append(stack, frame.Routine)
			}
		}
		if before, seen := stacks[s.Now()]; seen && before != strings.Join(stack, " ") {
			t.Fatalf("at %v the stack was %s, and is %s", s.Now(), before, stack)
		}
		stacks[s.Now()] = strings.Join(stack, " ")
		s.Inspect().Locals()
	}
	move(t, s, Move{Unit: Frame})
	for plain.CPU().Cycles < s.Now().Cycle {
		_, err := plain.Step()
		must(t, err)
	}
	if !bytes.Equal(stateOf(t, plain), stateOf(t, s.Inspect().Console())) {
		t.Error("the machine differs from a plain one")
	}
}

func TestTheProfileAccountsForEveryCycleOfC(t *testing.T) {
	profile := profileOf(t, openC(t, cProject), 4)
	var own, outermost int64
	var names []string
	for _, cost := range profile.Functions {
		own += cost.Own.Total
		outermost = max(outermost, cost.Called.Total)
		names = append(names, cost.Name)
	}
	slices.Sort(names)
	if own != outermost || own < 4*200 || strings.Join(names, " ") != "factorial move start tally update" {
		t.Errorf("%q have %d cycles, and the call %d", names, own, outermost)
	}
	// The timer gives 42 intervals of 64 cycles, and the ARM is 58.7 times as fast as the 6507.
	if allowed := profile.ARMAllowed.Most; allowed < 42*64*58 || allowed > 43*64*59 {
		t.Errorf("a frame allows %d cycles", allowed)
	}
}
