package drive

import (
	"slices"
	"sort"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

const (
	// historyBudget is the most bytes that the snapshots may take. The collector can double it.
	historyBudget = 64 << 20
	frameCycles   = frameLines * console.LineCycles
	// framesToKeep is a minute and a half. Large snapshots are taken less often, so that these many frames fit.
	framesToKeep = 5400
	// leastInterval is the fewest frames between two snapshots.
	leastInterval = 2
)

// A State is a console as it stood at one cycle.
type State struct {
	Cycle    int64
	Frame    int // in progress
	Snapshot console.Snapshot
	// Edited says that something other than the program and the input made this state, such as a poke. A replay
	// cannot arrive at it, and so restores it when its cycle comes.
	Edited bool
	Notes  Notes // nil until a tool has given it some; see History.Annotate

	size int
}

// Notes are what a tool keeps beside each state, as the debugger keeps its call stack.
type Notes interface {
	// Size returns about how many bytes they take.
	Size() int
}

// A History is the recent past of one console: a state every few frames, and the input. Any cycle from the first
// state on can be reached by replaying from the state before it. The zero value is empty.
type History struct {
	Input  Log
	States []*State // in order
	// MostFrames, if not 0, limits how far back the history reaches. Otherwise only its memory does.
	MostFrames int64

	size    int
	spare   *State // to use again
	saveKey controller.Memory
}

// NewHistory starts a history at a console's present state.
func NewHistory(c *console.Console) *History {
	h := new(History)
	h.Input.Note(c)
	h.Save(c)
	return h
}

// Start returns the earliest cycle that can be reached.
func (h *History) Start() int64 { return h.States[0].Cycle }

// countThrough returns the number of states at or before a cycle.
func (h *History) countThrough(cycle int64) int {
	return sort.Search(len(h.States), func(i int) bool { return h.States[i].Cycle > cycle })
}

// Latest returns the index of the last state at or before a cycle, or else 0.
func (h *History) Latest(cycle int64) int { return max(h.countThrough(cycle)-1, 0) }

// SaveIfDue saves a state if enough time has passed since the last. Call it after each frame or piece.
func (h *History) SaveIfDue(c *console.Console) {
	last := h.States[len(h.States)-1]
	frames := int64(max(leastInterval, last.size*framesToKeep/historyBudget+1))
	if c.CPU().Cycles > last.Cycle+frames*frameCycles-frameCycles/2 && c.Err() == nil {
		h.Save(c)
	}
}

// Save adds the console's state, which must be later than all the others, and forgets the oldest if memory is short.
func (h *History) Save(c *console.Console) *State {
	state := h.spare
	h.spare = nil
	if state == nil {
		state = new(State)
	}
	state.Cycle = c.CPU().Cycles
	state.Frame = c.Beam().Frame
	state.Edited = false
	c.Save(&state.Snapshot)
	state.size = state.Snapshot.Size()
	state.Notes = nil
	if key := c.SaveKey(); key != nil && *key != h.saveKey { // states share its bytes until it is written
		h.saveKey = *key
		state.size += controller.MemorySize
	}
	h.States = append(h.States, state)
	h.size += state.size
	for len(h.States) > 2 && h.isTooLong() {
		h.forgetOldest()
	}
	return state
}

func (h *History) isTooLong() bool {
	span := h.States[len(h.States)-1].Cycle - h.Start()
	return h.size > historyBudget || h.MostFrames > 0 && span > h.MostFrames*frameCycles
}

// Annotate gives notes to a state that has none. They count towards the history's memory.
func (h *History) Annotate(state *State, notes Notes) {
	state.Notes = notes
	state.size += notes.Size()
	h.size += notes.Size()
}

func (h *History) forgetOldest() {
	h.spare = h.States[0]
	h.size -= h.spare.size
	h.States[0] = nil
	h.States = h.States[1:]
	stillHeld := max(h.Input.countBefore(h.Start())-1, 0)
	h.Input.Changes = h.Input.Changes[stillHeld:]
}

// ForgetAfter drops all that came after a cycle.
func (h *History) ForgetAfter(cycle int64) {
	kept := h.countThrough(cycle)
	for _, state := range h.States[kept:] {
		h.size -= state.size
	}
	h.States = slices.Delete(h.States, kept, len(h.States))
	h.Input.Changes = h.Input.Changes[:h.Input.countBefore(cycle+1)]
}

// SetInput gives the console new input, and notes it. Whatever came after this cycle is forgotten.
func (h *History) SetInput(c *console.Console, input console.Input) {
	now := c.CPU().Cycles
	h.ForgetAfter(now)
	// The log keeps one change for a cycle, and a button that was pressed and let go within it may have set a latch.
	again := input != c.Input() && h.Input.countBefore(now) < len(h.Input.Changes)
	c.SetInput(input)
	if again || h.editAt(now) != nil {
		h.NoteEdit(c)
	} else {
		h.Input.Note(c)
	}
}

// NoteEdit takes in any other change that was just made to the console: a poke, another controller, a loaded state.
// Whatever came after this cycle is forgotten.
func (h *History) NoteEdit(c *console.Console) {
	h.ForgetAfter(c.CPU().Cycles - 1)
	h.Input.Note(c)
	h.Save(c).Edited = true
}

// editAt returns the edited state at a cycle, or nil.
func (h *History) editAt(cycle int64) *State {
	if state := h.States[h.Latest(cycle)]; state.Edited && state.Cycle == cycle {
		return state
	}
	return nil
}
