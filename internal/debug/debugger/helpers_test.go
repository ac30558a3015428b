package debugger

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

var games = []string{"neonbricks", "tankx", "spacerocks"}

func open(t testing.TB, rom string, setup loader.Setup) *Session {
	t.Helper()
	program, err := loader.Load(rom)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(program, setup)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func move(t testing.TB, s *Session, m Move) Stop {
	t.Helper()
	stop, err := s.Move(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	return stop
}

func add(t testing.TB, s *Session, spec Spec) *Breakpoint {
	t.Helper()
	b, err := s.Add(spec)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// assemble debugs a 4K program, which starts at the top of its code.
func assemble(t testing.TB, code string) *Session {
	t.Helper()
	const head = " processor 6502\n include vcs.h\n include macro.h\n org $F000\nStart\n"
	return open(t, write(t, "test.asm", []byte(head+code+"\n org $FFFC\n .word Start, Start\n")), loader.Setup{})
}

func write(t testing.TB, name string, data []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holds requires a condition of the machine.
func holds(t testing.TB, s *Session, condition string) {
	t.Helper()
	in := s.Inspect()
	if value, err := in.Value(condition); value.Number == 0 || err != nil {
		t.Fatalf("%s does not hold at %s, %+v (%v)", condition, in.Place().Describe(in.Source()), in.Position(), err)
	}
}
