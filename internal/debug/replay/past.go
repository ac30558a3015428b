// Package replay lets the debugger stand at any cycle of a run.
//
// A console is deterministic, so the past is a [drive.History]: a snapshot every few frames, and the input. A [Machine]
// is a console that follows such a history, and notes on the way what the console itself does not keep, such as the
// call stack.
package replay

import (
	"cmp"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// FrameCycles is the length of a usual frame, for measuring time. A program's own frames may have any.
const FrameCycles = 262 * console.LineCycles

// A Time is a moment of a run.
type Time struct {
	// Cycle is the 6507's count as an instruction is about to begin.
	Cycle int64
	// ARMStep is 0, or counts the Thumb instructions of an ARM call that that instruction makes. At 1 the first is
	// about to run.
	ARMStep int
}

// Compare returns -1, 0 or 1 as t is before, at or after another time.
func (t Time) Compare(other Time) int {
	return cmp.Or(cmp.Compare(t.Cycle, other.Cycle), cmp.Compare(t.ARMStep, other.ARMStep))
}

// A Past is one run of a program, which several machines follow.
type Past struct {
	*drive.History
	Program *loader.Program
	Setup   loader.Setup
	// End is the latest cycle that a finished move has reached, and EndFrame the frame then in progress.
	End      int64
	EndFrame int

	copies   *where.Copies
	armEdits []armEdit
}

// Join returns a machine for a console and the history that has led up to its present state. The spare machine is for
// replays, and stores nothing in the user's files.
func Join(program *loader.Program, setup loader.Setup, c *console.Console, history *drive.History) (
	live, spare *Machine, err error,
) {
	past := &Past{History: history, Program: program, Setup: setup}
	past.copies = where.NewCopies(program.Image, program.Source())
	spare, err = past.NewSpare()
	if err != nil {
		return nil, nil, err
	}
	live = past.newMachine(c)
	live.Resync(spare)
	return live, spare, nil
}

// NewSpare returns another machine for replays. It must be restored before it is used.
func (p *Past) NewSpare() (*Machine, error) {
	spare, err := drive.NewSpare(p.Program.Image, p.Program.Options(p.Setup))
	if err != nil {
		return nil, err
	}
	return p.newMachine(spare.Console), nil
}

// IsStale reports whether something other than the machine has run its console, or taken it back.
func (m *Machine) IsStale() bool { return m.notedAt != m.Now() }

// Resync makes the present state of the machine's console the end of the history, and learns by a replay on a spare
// how it got there.
func (m *Machine) Resync(spare *Machine) {
	m.Branch()
	m.Past.ForgetARMEditsAfter(Time{Cycle: m.Now()})
	spare.GoTo(m.Now())
	m.copyNotes(&spare.Notes)
	m.keepFrame(&spare.LastFrame)
	m.catchUp()
}

// Branch forgets all of the history that comes after the machine's present cycle.
func (m *Machine) Branch() {
	m.Past.ForgetAfter(m.Now())
	m.Past.End = m.Now()
	m.Past.EndFrame = m.Console.Beam().Frame
	m.nextChange = m.Past.NextChange(m.Now())
}

// Extend notes that the history has reached the machine's present cycle.
func (m *Machine) Extend() {
	if m.Now() > m.Past.End {
		m.Past.End = m.Now()
		m.Past.EndFrame = m.Console.Beam().Frame
	}
}

// SetInput holds the controls so from now on, in place of whatever the history had.
func (m *Machine) SetInput(input console.Input) {
	m.Past.SetInput(m.Console, input)
	m.Branch()
	m.annotateLatest()
}

// NoteEdit adds a change that was just made to the console to the history, in place of whatever came after it.
func (m *Machine) NoteEdit() {
	m.Writers.noteEdit(m.Console)
	m.Past.NoteEdit(m.Console)
	m.Branch()
	m.annotateLatest()
	m.Next = m.placeAhead()
}

// SaveIfDue adds a state to the history if one is due. Call it after each frame or piece.
func (m *Machine) SaveIfDue() {
	m.Past.SaveIfDue(m.Console)
	m.annotateLatest()
}

func (m *Machine) annotateLatest() {
	if state := m.Past.States[len(m.Past.States)-1]; state.Cycle == m.Now() {
		m.annotate(state)
	}
}

// annotate gives a state at the machine's present cycle its notes, unless it has some.
func (m *Machine) annotate(state *drive.State) {
	if state.Notes == nil {
		notes := new(Notes)
		notes.copyNotes(&m.Notes)
		m.Past.Annotate(state, notes)
	}
}
