// Package debugger controls a program's execution for every front end: the prompt, the Debug Adapter Protocol and the
// debugger's screen. A [Session] runs the program forwards and backwards, stops it at breakpoints, and edits it.
// [Session.Inspect] gives the other half, which only looks.
//
// Several front ends may share a session. Each then uses it only inside [Session.Do], and learns of what the others do
// through [Session.Subscribe] or [Session.Revision].
package debugger

import (
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A Session is one program under the debugger.
type Session struct {
	// Patience, if not 0, is the number of frames after which a move forwards gives up on its next stop.
	Patience int

	live, spare *replay.Machine
	inside      *replay.Machine // shows a stop inside an ARM call; nil if the program has no ARM source
	isInside    bool
	frame       int // of the call stack, whose locals have names
	records     inspect.Records
	macroAhead  *source.Call // the use of a macro that the stop is in front of; see inspect.Line
	lastStop    Stop
	displays    []string

	source drive.Source  // of input beyond the end of the history, or nil
	feeder *drive.Runner // of that source

	breakpoints []*Breakpoint
	lastID      int
	mustRearm   bool // the breakpoints have changed since they were armed
	findings    *findingLog
	marks       markSearch

	sharing
}

// New returns a session that is stopped at the program's first instruction.
func New(program *loader.Program, setup loader.Setup) (*Session, error) {
	c, err := program.PowerOn(setup)
	if err != nil {
		return nil, err
	}
	return Adopt(program, setup, c, drive.NewHistory(c))
}

// Adopt returns a session on a console that has been running the program, with the history that led up to its present
// state. The session goes on with that very console and history.
func Adopt(program *loader.Program, setup loader.Setup, c *console.Console, history *drive.History) (*Session, error) {
	s := &Session{sharing: newSharing()}
	if err := s.join(program, setup, c, history); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Session) join(program *loader.Program, setup loader.Setup, c *console.Console, history *drive.History) error {
	live, spare, err := replay.Join(program, setup, c, history)
	if err != nil {
		return err
	}
	var inside *replay.Machine
	if live.HasARMSource() {
		inside, err = live.Past.NewSpare()
		if err != nil {
			return err
		}
	}
	s.live, s.spare, s.inside = live, spare, inside
	s.isInside = false
	s.frame = 0
	s.records = inspect.Records{}
	s.records.TakeBaseline(c)
	s.findings = nil
	s.marks = markSearch{}
	s.showFault(spare.RanAt)
	s.lastStop = Stop{At: s.Now()}
	s.macroAhead = s.macroAheadAfter(inspect.Line{}, Move{}, Stop{Reason: AtStart})
	s.SetSource(s.source)
	return nil
}

// Restart reads the program again and powers it on. It keeps the breakpoints, but for those that no longer have a
// place, which it returns. After an error nothing has changed.
func (s *Session) Restart() (lost []*Breakpoint, err error) {
	setup := s.live.Past.Setup
	program, err := s.Program().Target.Load()
	if err != nil {
		return nil, err
	}
	c, err := program.PowerOn(setup)
	if err != nil {
		return nil, err
	}
	return s.Readopt(program, setup, c, drive.NewHistory(c))
}

// Readopt is Adopt for a session that exists. It keeps the breakpoints as Restart does.
func (s *Session) Readopt(program *loader.Program, setup loader.Setup, c *console.Console, history *drive.History) (
	lost []*Breakpoint, err error,
) {
	s.Halt()
	oldSource := s.Program().Source()
	if err := s.join(program, setup, c, history); err != nil {
		return nil, err
	}
	lost = s.resolveAgain(oldSource)
	s.publish(Event{Kind: Restarted})
	return lost, nil
}

// Inspect returns an inspector of the present stop. It is good until the session next moves.
func (s *Session) Inspect() *inspect.Inspector {
	in := inspect.New(s.shown(), s.spare, &s.records, s.macroAhead)
	if s.frame > 0 {
		return in.InFrame(s.frame)
	}
	return in
}

// Program returns the program under the debugger.
func (s *Session) Program() *loader.Program { return s.live.Past.Program }

// LastStop returns how the last move ended.
func (s *Session) LastStop() Stop { return s.lastStop }

// Now returns the time of the stop.
func (s *Session) Now() replay.Time {
	now := replay.Time{Cycle: s.live.Now()}
	if s.isInside {
		now.ARMStep = s.inside.Inside.Step
	}
	return now
}

// Displays returns the expressions that the user wants to see at every stop.
func (s *Session) Displays() []string { return s.displays }

// SetDisplays replaces those expressions.
func (s *Session) SetDisplays(expressions []string) {
	s.displays = slices.Clone(expressions)
	s.revision++
}
