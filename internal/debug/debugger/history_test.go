package debugger

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

func stateOf(t testing.TB, c *console.Console) []byte {
	t.Helper()
	data, err := c.SaveState()
	must(t, err)
	return data
}

// A moment is all that a user can see at a stop.
type moment struct {
	state, lastVideo []byte
	stack            []inspect.StackFrame
	writers          replay.Writers
}

func momentOf(t testing.TB, s *Session) moment {
	stack := s.Inspect().Stack()
	stack[0].Line = inspect.Line{} // at the start of a macro, that depends on the way there
	video := append([]byte{}, s.live.LastFrame.Video...)
	return moment{stateOf(t, s.Inspect().Console()), video, stack, s.Inspect().TIAWriters()}
}

func lookAtEverything(t testing.TB, s *Session) {
	in := s.Inspect()
	in.Variables()
	in.TIA()
	in.RIOT()
	in.Cartridge()
	in.Memory(inspect.Range{Size: 0x2000})
	in.Code().Around(in.Place().Addr, -20, 40)
	in.Heat()
	_, _ = in.Screen().Pixel(80, 100) // it may not have been drawn
	_, _ = in.Profile(t.Context(), 1) // there may be no whole frame
	for range in.Trail(5) {
	}
}

// wander moves and edits at random. Every stop must be as it was the last time that the session was there, and the
// last must be that of a plain console that is only stepped, with the same edits.
func wander(t *testing.T, s *Session, setup loader.Setup, rounds int) {
	type change struct {
		cycle int64
		do    func(*console.Console)
	}
	var changes []change
	random, seen := rand.New(rand.NewPCG(1, 2)), map[int64]moment{}
	for range rounds {
		now := s.live.Now()
		edit := func(do func(*console.Console)) {
			changes = append(slices.DeleteFunc(changes, func(c change) bool { return c.cycle > now }), change{now, do})
			for cycle := range seen {
				if cycle >= now {
					delete(seen, cycle)
				}
			}
		}
		switch value := byte(random.Uint32()); random.IntN(12) {
		case 0:
			must(t, s.Assign(fmt.Sprintf("[COLUBK] = %d", value)))
			edit(func(c *console.Console) { must(t, c.Poke(9, value)) })
		case 1:
			must(t, s.Assign(fmt.Sprintf("v = %d", value%2)))
			edit(func(c *console.Console) { c.CPU().SetP(c.CPU().P()&^0x40 | value%2<<6) })
		case 2:
			if input := controls.Random(uint64(value), int(now)); input != s.Inspect().Console().Input() {
				s.SetInput(input)
				edit(func(c *console.Console) { c.SetInput(input) })
			}
		case 3:
			seen[now] = momentOf(t, s)
			lookAtEverything(t, s)
		default:
			unit := []Unit{Instruction, StatementOver, Scanline, Frame, Frame}[random.IntN(5)]
			m := Move{Unit: unit, Count: 1 + random.IntN(4), Back: random.IntN(5) < 2}
			move(t, s, m)
		}
		here := momentOf(t, s)
		if before, ok := seen[s.live.Now()]; ok && !reflect.DeepEqual(before, here) {
			t.Fatalf("cycle %d is not as it was", s.live.Now())
		}
		seen[s.live.Now()] = here
	}
	plain, err := s.Program().PowerOn(setup)
	must(t, err)
	for ; ; _, _ = plain.Step() { // a fault shows in the state
		for ; len(changes) > 0 && changes[0].cycle == plain.CPU().Cycles; changes = changes[1:] {
			changes[0].do(plain)
		}
		if plain.CPU().Cycles >= s.live.Now() || plain.Err() != nil {
			break
		}
	}
	if !bytes.Equal(stateOf(t, plain), stateOf(t, s.Inspect().Console())) {
		t.Fatalf("at cycle %d the machine differs from a plain one", s.live.Now())
	}
}

func rounds(usual int) int {
	if os.Getenv("SIXER_LONG") != "" {
		return 25 * usual
	}
	return usual
}

func TestHistoryIsExactInTheGames(t *testing.T) {
	for _, game := range games { // paddles, an ARM, and a SaveKey
		t.Run(game, func(t *testing.T) {
			setup := loader.Setup{Seed: new(uint64(7))}
			s := open(t, game, setup)
			s.Patience = 10
			wander(t, s, setup, rounds(50))
		})
	}
}

func TestHistoryIsExactWithEveryController(t *testing.T) {
	const code = `
Loop lda #$82
 sta VBLANK
 sta VSYNC
 lda #0
 sta VSYNC
 sta VBLANK
 ldx #40
Line sta WSYNC
 lda SWCHA
 eor INPT0
 eor INPT4
 adc $80
 sta $80
 sta SWCHA
 sta SWACNT
 dex
 bne Line
 jmp Loop`
	for _, name := range controller.KindNames() {
		kind := new(controller.Kind)
		must(t, kind.UnmarshalText([]byte(name)))
		setup := loader.Setup{Controllers: [2]*controller.Kind{kind, kind}}
		wander(t, open(t, assemble(t, code).Program().Path, setup), setup, rounds(25))
	}
}

func TestEverySchemeShowsItsBanksAndGoesBack(t *testing.T) {
	for _, scheme := range cart.Schemes() {
		if scheme.Sizes == nil { // random bytes make no ELF file
			continue
		}
		t.Run(scheme.Name, func(t *testing.T) {
			// Loads from all over the address space trip the hot spots of any board.
			image, random := make([]byte, scheme.Sizes[0]), rand.New(rand.NewPCG(3, 4))
			for i := range image {
				image[i] = []byte{0xAD, 0xBD, 0xF5, 0xF9, 0x1D, 0xE5, 0x3D, 0xFD}[random.IntN(8)]
			}
			program, err := loader.Load(write(t, "image.bin", image))
			must(t, err)
			joystick := new(controller.Joystick)
			setup := loader.Setup{Scheme: scheme.Name, Controllers: [2]*controller.Kind{joystick, joystick}}
			s, err := New(program, setup)
			must(t, err)
			move(t, s, Move{Count: 300})
			before := momentOf(t, s)
			move(t, s, Move{Count: 2000})
			lookAtEverything(t, s)
			covered := 0
			for _, segment := range s.Inspect().Cartridge().Segments {
				covered += segment.Size
			}
			if covered != cart.WindowSize {
				t.Errorf("the banks cover %d bytes of the window", covered)
			}
			if s.Inspect().Console().Err() == nil {
				move(t, s, Move{Count: 2000, Back: true})
				if !reflect.DeepEqual(before, momentOf(t, s)) {
					t.Error("going back gave another state")
				}
			}
		})
	}
}

func TestHistoryKeepsAMinuteWithinItsBudget(t *testing.T) {
	const frames, minute = 15_000, 3700
	// The board has 32K of RAM. The program is a VSYNC, a timer wait of 19,456 cycles, and a jump back.
	image := bytes.Repeat([]byte{0xEA}, 8192)
	copy(image[0x1800:], []byte{
		0xA9, 2, 0x85, 0x40, 0xA9, 20, 0x85, 0x40, 0x8D, 0x97, 2, 0xAD, 0x84, 2, 0xD0, 0xFB, 0x4C, 0, 0xF8,
	})
	image[0x1FFC], image[0x1FFD] = 0, 0xF8
	s := open(t, write(t, "big.bin", image), loader.Setup{Scheme: "3E"})
	for frame := range frames {
		s.SetInput(console.Input{Switches: console.Switches(frame % 2)})
		move(t, s, Move{Unit: Frame})
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	if memory.HeapAlloc > 100<<20 || s.live.Past.Start() == 0 {
		t.Errorf("the heap has %d MB, and the history starts at cycle %d", memory.HeapAlloc>>20, s.live.Past.Start())
	}
	end := momentOf(t, s)
	if stop := move(t, s, Move{Unit: Frame, Count: minute, Back: true}); stop.Reason != Arrived {
		t.Fatalf("a minute back: %v", stop)
	}
	move(t, s, Move{Unit: Frame, Count: minute})
	if !bytes.Equal(end.state, stateOf(t, s.Inspect().Console())) {
		t.Error("the replay ended elsewhere")
	}
	if stop := move(t, s, Move{Unit: Run, Back: true}); stop.Reason != AtStart {
		t.Errorf("all the way back: %v", stop)
	}
}

func TestGoingBackLeavesTheSaveKeysFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "savekey.dat")
	file, err := nvram.OpenSaveKey(storage.Disk{}, path)
	must(t, err)
	s := open(t, "tankx", loader.Setup{SaveKey: file})
	move(t, s, Move{Unit: Frame, Count: 30})
	s.SetInput(console.Input{Ports: [2]controller.Controls{{Buttons: controller.Fire}}})
	move(t, s, Move{Unit: Frame, Count: 200})
	s.SetInput(console.Input{Switches: console.Reset}) // which saves the best score
	move(t, s, Move{Unit: Frame, Count: 5})
	s.SetInput(console.Input{})
	blank := s.Inspect().Console().SaveKey().Bytes()
	move(t, s, Move{Unit: Frame, Count: 400})
	saved := s.Inspect().Console().SaveKey().Bytes()
	must(t, file.Flush())
	must(t, os.Remove(path))

	move(t, s, Move{Unit: Frame, Count: 400, Back: true})
	must(t, file.Flush())
	if _, err := os.Stat(path); err == nil {
		t.Error("the file was written again")
	}
	if bytes.Equal(blank, saved) || !bytes.Equal(blank, s.Inspect().Console().SaveKey().Bytes()) {
		t.Errorf("nothing was saved (%t), or the chip did not go back", bytes.Equal(blank, saved))
	}
}

func TestAnEditThatFailsChangesNothing(t *testing.T) {
	s := assemble(t, " jmp Start")
	move(t, s, Move{Count: 5})
	move(t, s, Move{Count: 2, Back: true})
	if s.Assign("a = 1, [$F000] = 2") == nil || s.Poke("$FF 1 2 3") == nil {
		t.Error("ROM, or VSYNC, was written")
	}
	holds(t, s, "a == 0 && [$FF] == 0")
	if !s.Replaying() {
		t.Error("the future was lost")
	}
}
