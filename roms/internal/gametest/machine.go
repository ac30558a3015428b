// Package gametest is what the tests of the built-in games share: a console that knows a game's symbols and fails the
// test on any frame of the wrong length, and the checks that every game must pass.
package gametest

import (
	"os"
	"sync"
	"testing"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// frameLines is the length of every frame of every built-in game.
const frameLines = 262

// Long reports whether SIXER_LONG=1 asks for the long form of each test.
func Long() bool { return os.Getenv("SIXER_LONG") != "" }

// ShortOrLong chooses how much a test does.
func ShortOrLong(short, long int) int {
	if Long() {
		return long
	}
	return short
}

// A Machine is a console with a built-in game in it. Its methods end the test if they cannot do their job.
type Machine struct {
	*console.Console
	Frame *console.Frame // the last that ran

	t       testing.TB
	symbols *source.Map
}

// PowerOn powers a game on, with its own controllers unless the setup names others.
func PowerOn(t testing.TB, name string, setup loader.Setup) *Machine {
	t.Helper()
	program := load(t, name, setup)
	machine, err := program.PowerOn(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &Machine{Console: machine, t: t, symbols: program.Source()}
}

// Boot powers a game on and runs frame 0.
func Boot(t testing.TB, name string, setup loader.Setup) *Machine {
	t.Helper()
	m := PowerOn(t, name, setup)
	m.Run(1)
	return m
}

// Value returns the value of a symbol of the game's source.
func (m *Machine) Value(name string) int {
	symbol, ok := m.symbols.Lookup(name)
	if !ok {
		m.t.Helper()
		m.t.Fatalf("the source has no symbol %q", name)
	}
	return symbol.Value
}

// Get returns the byte at a symbol.
func (m *Machine) Get(name string) int { return m.GetAt(name, 0) }

// GetAt returns the byte so far past a symbol.
func (m *Machine) GetAt(name string, offset int) int {
	return int(m.Peek(uint16(m.Value(name) + offset)))
}

// Decimal returns the number in some BCD bytes from a symbol on, of which the first is the highest.
func (m *Machine) Decimal(name string, bytes int) (n int) {
	for i := range bytes {
		digits := m.GetAt(name, i)
		n = 100*n + 10*(digits>>4) + digits&15
	}
	return n
}

// SetDecimal writes what Decimal reads.
func (m *Machine) SetDecimal(name string, bytes, n int) {
	m.t.Helper()
	for i := bytes - 1; i >= 0; i, n = i-1, n/100 {
		m.SetAt(name, i, n/10%10<<4|n%10)
	}
}

// Set writes bytes from a symbol on.
func (m *Machine) Set(name string, values ...int) {
	m.t.Helper()
	for offset, value := range values {
		m.SetAt(name, offset, value)
	}
}

// SetAt writes the byte so far past a symbol.
func (m *Machine) SetAt(name string, offset, value int) {
	m.t.Helper()
	if err := m.Poke(uint16(m.Value(name)+offset), byte(value)); err != nil {
		m.t.Fatal(err)
	}
}

// Hold holds the controls that an input file would name so, such as "fire" or "paddle=300", and lets go of all others.
func (m *Machine) Hold(tokens ...string) {
	m.t.Helper()
	var input console.Input
	if err := controls.Hold(&input, tokens...); err != nil {
		m.t.Fatal(err)
	}
	m.SetInput(input)
}

// Tap holds some more controls for two frames, and then lets them go for one.
func (m *Machine) Tap(tokens ...string) {
	m.t.Helper()
	before := m.Input()
	m.Hold(append(controls.Tokens(before), tokens...)...)
	m.Run(2)
	m.SetInput(before)
	m.Run(1)
}

// Run runs some frames, each of which must have frameLines lines.
func (m *Machine) Run(frames int) {
	for range frames {
		frame, err := m.RunFrame()
		if err != nil {
			m.t.Helper()
			m.t.Fatal(err)
		}
		m.Frame = frame
		if frame.Lines != frameLines {
			m.t.Helper()
			m.t.Fatalf("frame %d has %d lines", frame.Number, frame.Lines)
		}
	}
}

// Until runs frames until a condition holds, and returns how many that took. It says what was awaited if it takes more
// than the limit.
func (m *Machine) Until(what string, limit int, done func() bool) (frames int) {
	m.t.Helper()
	for ; !done(); frames++ {
		if frames == limit {
			m.t.Fatalf("frame %d: waited %d frames for %s", m.Frame.Number, limit, what)
		}
		m.Run(1)
	}
	return frames
}

// Pixel returns the colour register's value at a place in the last frame. Line 0 is the first of VSYNC.
func (m *Machine) Pixel(x, line int) byte { return m.Frame.Video[line*console.Width+x] }

var programs sync.Map // by name and standard, as a package's tests boot the same game many times

func load(t testing.TB, name string, setup loader.Setup) *loader.Program {
	t.Helper()
	key := name
	if setup.Standard != nil {
		key += " " + setup.Standard.String()
	}
	if program, ok := programs.Load(key); ok {
		return program.(*loader.Program)
	}
	program, err := loader.Target{ROM: name, Setup: setup}.Load()
	if err == nil {
		err = program.SourceProblem()
	}
	if err != nil {
		t.Fatal(err)
	}
	programs.Store(key, program)
	return program
}
