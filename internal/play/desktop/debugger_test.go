package desktop

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// A handover is a player and its debugger, with no window.
type handover struct {
	*gameDebugger
	t   *testing.T
	now time.Duration
}

func newHandover(t *testing.T, rom string) *handover {
	h := &handover{t: t}
	p, err := player.New(player.Config{Folder: t.TempDir(), Log: io.Discard})
	h.must(err)
	if !p.Open(rom) {
		t.Fatal(p.Notices())
	}
	h.gameDebugger, err = newGameDebugger(p)
	h.must(err)
	t.Cleanup(func() {
		h.close()
		h.must(p.Close())
	})
	return h
}

func (h *handover) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// play plays for so many refreshes, and reports whether a breakpoint stopped it first.
func (h *handover) play(refreshes int, keys ...string) (stopped bool) {
	var devices input.Devices
	for _, key := range keys {
		devices.Down[slices.Index(input.KeyNames(), key)] = true
	}
	devices.Pressed = devices.Down
	for range refreshes {
		h.now += time.Second / 60
		if slices.Contains(h.player.Refresh(h.now, &devices, !h.inFront), input.Debug) {
			return true
		}
		clear(devices.Pressed[:])
	}
	return false
}

func (h *handover) frame() int { return h.player.Machine().Console.Beam().Frame }

func copyOfComet(t *testing.T) (path, source string) {
	text, err := os.ReadFile("../../../docs/examples/comet.asm")
	path = filepath.Join(t.TempDir(), "comet.asm")
	if err == nil {
		err = os.WriteFile(path, text, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path, string(text)
}

func TestTheGamePlaysOnFromWhereTheDebuggerWent(t *testing.T) {
	rom, _ := copyOfComet(t)
	h := newHandover(t, rom)
	h.play(100)
	h.must(h.enter())
	if history := h.session.History(); history.FirstFrame > 0 || history.LastFrame != h.frame() {
		t.Errorf("in frame %d, the history is %+v", h.frame(), history)
	}
	h.session.SeekFrame(20)
	_, err := h.session.Add(debugger.Spec{Where: "DrawSky", Condition: "[cometX] == 60"})
	h.must(err)
	h.leave()
	if h.play(10) || h.frame() > 31 {
		t.Fatalf("ten frames after frame 20, the game is in frame %d", h.frame())
	}
	h.play(3, "Backspace")
	if !h.play(30, "Tab") { // five frames at a time, of which only some may run
		t.Fatal("the breakpoint did not stop the game")
	}
	h.must(h.enter())
	in := h.session.Inspect()
	if in.Console().RAM()[0] != 60 || in.Stack()[0].Routine != "DrawSky" || h.session.LastStop().Hits == nil {
		t.Errorf("the game stopped in %+v with the comet at %d", in.Stack(), in.Console().RAM()[0])
	}
}

func TestThePlayerAndTheDebuggerFollowEachOthersRestarts(t *testing.T) {
	rom, source := copyOfComet(t)
	h := newHandover(t, rom)
	h.play(30)
	h.must(h.enter())
	_, err := h.session.Add(debugger.Spec{Where: "comet.asm:68"})
	h.must(err)
	_, err = h.session.Restart()
	h.must(err)
	h.leave()
	if !h.play(5) || h.frame() != 0 {
		t.Fatalf("after a restart, the game is in frame %d", h.frame())
	}

	h.must(h.enter())
	before := h.session.Program()
	h.must(os.WriteFile(rom, []byte("; a new line\n"+strings.Replace(source, "#$1E", "#$2E", 1)), 0o666))
	for deadline := time.Now().Add(time.Minute); h.session.Program() == before && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
		h.play(1)
		h.follow()
	}
	h.leave()
	if !h.play(5) || h.session.Inspect().Line().Line != 69 {
		t.Errorf("after a reload, the game is at %v", h.session.Inspect().Line())
	}
}

func TestGoingBackTakesNothingFromTheSaveKey(t *testing.T) {
	h := newHandover(t, "tankx")
	h.play(60)
	machine := h.player.Machine()
	contents := machine.Console.SaveKey().Bytes()
	contents[0x7000] = 0x5A
	key, err := controller.NewMemory(contents)
	h.must(err)
	*machine.Console.SaveKey() = key
	machine.History.NoteEdit(machine.Console)
	h.play(10)
	h.must(h.enter())
	h.session.SeekFrame(30)
	h.leave()
	if got := machine.Console.SaveKey().At(0x7000); got != 0x5A || h.frame() != 30 {
		t.Errorf("in frame %d the SaveKey has $%02X", h.frame(), got)
	}
}
