// Package debugger is the core that the prompt and the Debug Adapter Protocol both drive. A [Session] runs a program
// forwards and backwards, stops it at breakpoints, and describes it.
//
// A console is deterministic, so the past is kept as a snapshot every few frames and a log of what the user changed
// (history.go). A moment is named by its cycle count. Whatever needs the past, be it a step back, a profile or a
// picture, replays it on a second console, the scout, so that looking never changes the machine.
package debugger

import (
	"context"
	"fmt"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/disasm"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A Session is one program under the debugger. It serves one goroutine.
type Session struct {
	// Patience, if not 0, is the number of frames after which a move forwards gives up on its next stop.
	Patience int

	program     *loader.Program
	setup       loader.Setup
	live, scout *machine
	history     *history
	copies      *copies
	inspector   *inspector   // nil until a breakpoint needs it
	ahead       *source.Call // the use of a macro that the stop is in front of; see Line

	breakpoints []*Breakpoint
	lastID      int
	changed     bool // the breakpoints, since they were armed

	monitors  []Monitor
	interrupt context.CancelFunc // of the latest move
}

// A Monitor keeps up with a session. Its methods are called on the session's goroutine, and may look at the session.
type Monitor interface {
	// Moving is called after each frame of a move forwards, and now and then in a move back. It may change the
	// breakpoints, call Interrupt and, going forwards, set the input.
	Moving(forwards bool)
	// Settled is called after each move, edit and restart.
	Settled()
}

// Attach adds a monitor.
func (s *Session) Attach(m Monitor) { s.monitors = append(s.monitors, m) }

func (s *Session) moving(forwards bool) {
	for _, m := range s.monitors {
		m.Moving(forwards)
	}
}

func (s *Session) settled() {
	for _, m := range s.monitors {
		m.Settled()
	}
}

// Interrupt is for a monitor to end the move that is under way.
func (s *Session) Interrupt() { s.interrupt() }

// New returns a session that is stopped at the program's first instruction.
func New(program *loader.Program, setup loader.Setup) (*Session, error) {
	s := &Session{setup: setup, interrupt: func() {}}
	return s, s.powerOn(program)
}

func (s *Session) powerOn(program *loader.Program) error {
	live, err := program.PowerOn(s.setup)
	if err != nil {
		return err
	}
	s.program, s.history, s.copies, s.inspector = program, new(history), newCopies(program), nil
	s.live = s.newMachine(live)
	s.history.record(s.live)
	s.ahead = s.useAhead(Line{}, Move{}, Stop{Reason: AtStart})
	s.scout, err = s.spareMachine()
	return err
}

// spareMachine returns a machine for replays, which store nothing in the user's SaveKey file.
func (s *Session) spareMachine() (*machine, error) {
	setup := s.setup
	setup.SaveKey, setup.Flash = nil, nil
	c, err := s.program.PowerOn(setup)
	if err != nil {
		return nil, err
	}
	return s.newMachine(c), nil
}

// branch makes a change that history will make again.
func (s *Session) branch(change func(*machine)) {
	s.history.branch(s.live, change)
	s.inspector.branched(s.live.now())
}

// Restart reads the program again and powers it on. It keeps the breakpoints, but for those that no longer have a
// place, which it returns. After an error nothing has changed.
func (s *Session) Restart() (lost []*Breakpoint, err error) {
	program, err := s.program.Target.Load()
	if err != nil {
		return nil, err
	}
	old := s.breakpoints
	if err := s.powerOn(program); err != nil {
		return nil, err
	}
	s.breakpoints = nil
	for _, b := range old {
		if s.resolve(b) == nil {
			s.breakpoints = append(s.breakpoints, b)
		} else {
			lost = append(lost, b)
		}
	}
	s.settled()
	return lost, nil
}

// Program returns the program under the debugger.
func (s *Session) Program() *loader.Program { return s.program }

// Source returns the program's symbols and lines.
func (s *Session) Source() *source.Map { return s.program.Source() }

// Console returns the machine, to look at. Changes go through the session, so that history has them.
func (s *Session) Console() *console.Console { return s.live.console }

// Scratch returns a copy of the machine to experiment on. It is good until the session's next call.
func (s *Session) Scratch() *console.Console {
	s.scout.copyFrom(s.live)
	return s.scout.console
}

// Place returns the place of the next instruction.
func (s *Session) Place() where.Place { return s.live.next }

// Code returns a disassembler of the machine as it is.
func (s *Session) Code() disasm.Reader {
	return disasm.Reader{Console: s.live.console, Symbols: s.Source()}
}

// Describe names a place for a message.
func (s *Session) Describe(place where.Place) string { return place.Describe(s.Source()) }

func (s *Session) scope(address bool) expr.Scope {
	return expr.Scope{Symbols: s.Source(), Near: max(s.live.next.Offset, 0), Address: address}
}

// Evaluate returns the value of an expression, and the symbol that is all of it, if one is.
func (s *Session) Evaluate(text string) (value int64, symbol source.Symbol, err error) {
	e, err := expr.Compile(text, s.scope(false))
	if err != nil {
		return 0, symbol, err
	}
	symbol, _ = e.Symbol()
	value, err = e.Eval(&s.live.env)
	return value, symbol, err
}

// Numbers returns the values of a list of expressions. If address is set, the first stands for an address.
func (s *Session) Numbers(text string, address bool) ([]int64, error) {
	list, err := expr.CompileList(text, s.scope(address))
	if err != nil {
		return nil, err
	}
	return s.values(list)
}

func (s *Session) values(list []*expr.Expr) (values []int64, err error) {
	values = make([]int64, len(list))
	for i := 0; i < len(list) && err == nil; i++ {
		values[i], err = list[i].Eval(&s.live.env)
	}
	return values, err
}

// Assign makes assignments such as "a = 1, [lives] = 3".
func (s *Session) Assign(text string) error {
	list, err := expr.CompileAssignments(text, s.scope(false))
	if err != nil {
		return err
	}
	return s.edit(func(env *expr.Env) (err error) {
		for i := 0; i < len(list) && err == nil; i++ {
			err = list[i].Run(env)
		}
		return err
	})
}

// Poke takes an address and bytes, such as "score 0 $10", and stores them.
func (s *Session) Poke(text string) error {
	list, err := expr.CompileList(text, s.scope(true))
	if err != nil {
		return err
	}
	if len(list) < 2 {
		return fmt.Errorf("a poke needs an address and at least one byte, and was given %q", text)
	}
	values, err := s.values(list[1:])
	if err != nil {
		return err
	}
	return s.edit(func(env *expr.Env) error { return list[0].Poke(env, values...) })
}

// edit makes a change to registers or memory. It is tried on the scout first, so one that fails does nothing.
func (s *Session) edit(change func(*expr.Env) error) error {
	s.scout.copyFrom(s.live)
	if err := change(&s.scout.env); err != nil {
		return err
	}
	mark := s.live.env.Mark
	s.branch(func(m *machine) {
		_ = change(&expr.Env{Console: m.console, Frame: &m.last, Mark: mark}) // it worked from the same state
		m.noteEdit()
	})
	s.settled()
	return nil
}

// SetInput holds the controls so from now on.
func (s *Session) SetInput(input console.Input) {
	if input != s.live.console.Input() {
		s.branch(func(m *machine) { m.console.SetInput(input) })
	}
}
