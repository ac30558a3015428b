package replay

import (
	"sort"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
)

// A Snapshot is all of a machine but the picture and sound of its last frame.
type Snapshot struct {
	Cycle   int64
	console console.Snapshot
	notes   Notes
}

// Save copies the machine's state.
func (m *Machine) Save(s *Snapshot) {
	s.Cycle = m.Now()
	m.Console.Save(&s.console)
	s.notes.copyNotes(&m.Notes)
}

// Restore returns to a state that a machine of the same history saved.
func (m *Machine) Restore(s *Snapshot) { m.restore(&s.console, &s.notes) }

func (m *Machine) restore(snapshot *console.Snapshot, notes *Notes) {
	m.Console.Restore(snapshot)
	m.Inside = nil
	m.Env.ARM = nil
	if notes == nil {
		notes = new(guessNotes(m.Console))
	}
	m.copyNotes(notes)
	m.keepFrame(m.Console.LastFrame())
	m.catchUp()
}

// CopyFrom makes the machine a copy of another.
func (m *Machine) CopyFrom(other *Machine) {
	var s Snapshot
	other.Save(&s)
	m.Restore(&s)
	m.keepFrame(&other.LastFrame)
	m.Env.Mark = other.Env.Mark
}

// RestoreAtOrBefore goes to the history's last state at or before a cycle, or else to its first.
func (m *Machine) RestoreAtOrBefore(cycle int64) { m.restoreState(m.Past.Latest(cycle)) }

func (m *Machine) restoreState(index int) {
	state := m.Past.States[index]
	if state.Notes == nil {
		m.annotateThrough(index)
	}
	notes, _ := state.Notes.(*Notes)
	m.restore(&state.Snapshot, notes)
}

// annotateThrough works out the notes of a state that another tool saved, such as the player, by a replay of the few
// seconds before it. The states on the way get theirs too.
func (m *Machine) annotateThrough(index int) {
	const (
		mostStates = 120
		// warmUp is the states that pass before the notes are good: by then the program has made its calls anew.
		warmUp = 2
	)
	states := m.Past.States
	first := index
	for first > 0 && first > index-mostStates && states[first].Notes == nil {
		first--
	}
	notes, _ := states[first].Notes.(*Notes)
	m.restore(&states[first].Snapshot, notes)
	for i, state := range states[first : index+1] {
		m.RunTo(state.Cycle)
		if i >= warmUp || first == 0 || notes != nil {
			m.annotate(state)
		}
	}
}

// GoTo goes to a cycle, or to the first instruction that begins after it. It goes by way of the whole frame before,
// whose picture no snapshot holds.
func (m *Machine) GoTo(cycle int64) {
	m.RestoreAtOrBefore(cycle)
	start := m.Now()
	m.RunTo(cycle)
	if m.LastFrameStart < start && start > m.Past.Start() {
		m.RestoreAtOrBefore(m.LastFrameStart)
		m.RunTo(cycle)
	}
}

// GoToFrame goes to the start of a frame or, if the history starts later, of its first whole frame. It goes no further
// than a cycle. The machine may be left without the picture of its last frame.
func (m *Machine) GoToFrame(frame int, limit int64) {
	states := m.Past.States
	reached := func(state *drive.State) bool { return state.Frame >= frame || state.Cycle > limit }
	m.restoreState(max(sort.Search(len(states), func(i int) bool { return reached(states[i]) })-1, 0))
	for m.Now() < limit {
		arrived := m.StartsFrame() && m.LastFrame.Number+1 >= frame
		if arrived || !m.ReplayTo(limit) {
			return
		}
	}
}
