package debugger

import (
	"reflect"
	"slices"
	"sort"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
)

const (
	// historyBudget is the most bytes that the past may take. The collector can double it.
	historyBudget = 64 << 20
	// frameCycles is the length of a frame, for measuring time: a program's own frames may have any.
	frameCycles = 262 * console.LineCycles
	// framesToKeep is a minute and a half. Large states are saved less often, so that these many frames fit.
	framesToKeep = 5400
	// leastInterval is the fewest frames between two states. A step back replays about twice as many.
	leastInterval = 2
	// editSize is a generous guess at the bytes of an edit.
	editSize = 512
)

// An edit is a change that the user made: of a register, memory or the input.
type edit struct {
	cycle int64
	apply func(*machine)
}

// A history is one line of time: states at the ends of frames, and the edits between them, both in order.
// The moment at a cycle includes the edits made in it.
type history struct {
	states []*state
	edits  []edit
	// forgotten is the number of edits before the first in edits. Machines count from the first ever made.
	forgotten int

	end int64 // the latest cycle that a finished move has reached

	size    int
	spare   *state // to use again
	saveKey controller.Memory
}

func (h *history) edit(number int) (edit, bool) {
	if i := number - h.forgotten; i < len(h.edits) {
		return h.edits[i], true
	}
	return edit{}, false
}

func (h *history) start() int64 { return h.states[0].cycle }

// latest returns the index of the last state at or before a cycle, or else 0.
func (h *history) latest(cycle int64) int {
	return max(sort.Search(len(h.states), func(i int) bool { return h.states[i].cycle > cycle })-1, 0)
}

// frameEnded saves the machine's state if one is due.
func (h *history) frameEnded(m *machine) {
	last := h.states[len(h.states)-1]
	frames := int64(max(leastInterval, last.size*framesToKeep/historyBudget+1))
	if m.now() > last.cycle+frames*frameCycles-frameCycles/2 {
		h.record(m)
	}
}

func (h *history) record(m *machine) {
	s := h.spare
	if h.spare = nil; s == nil {
		s = new(state)
	}
	m.save(s)
	s.size = int(reflect.TypeFor[notes]().Size()) + s.console.Size() + cap(s.notes.calls)*int(reflect.TypeFor[Call]().Size())
	if key := m.console.SaveKey(); key != nil && *key != h.saveKey { // states share its bytes until it is written
		h.saveKey, s.size = *key, s.size+controller.MemorySize
	}
	h.states, h.size = append(h.states, s), h.size+s.size
	for h.size+len(h.edits)*editSize > historyBudget && len(h.states) > 2 {
		h.forget()
	}
}

func (h *history) forget() {
	h.spare, h.size = h.states[0], h.size-h.states[0].size
	h.states[0] = nil
	h.states = h.states[1:]
	old := h.states[0].notes.edits - h.forgotten
	clear(h.edits[:old])
	h.edits, h.forgotten = h.edits[old:], h.forgotten+old
}

// branch makes an edit at the machine's moment. Whatever came after that moment is no more.
func (h *history) branch(m *machine, apply func(*machine)) {
	h.end = m.now()
	kept := h.latest(m.now()) + 1
	for _, s := range h.states[kept:] {
		h.size -= s.size
	}
	h.states = slices.Delete(h.states, kept, len(h.states))
	h.edits = append(slices.Delete(h.edits, m.edits-h.forgotten, len(h.edits)), edit{m.now(), apply})
	m.catchUp()
}
