package drive

import (
	"math"

	"github.com/sixer-emu/sixer/console"
)

// NextChange returns the first cycle after this one at which a replay must call CatchUp, or math.MaxInt64.
func (h *History) NextChange(after int64) int64 {
	next := int64(math.MaxInt64)
	if i := h.Input.countBefore(after + 1); i < len(h.Input.Changes) {
		next = h.Input.Changes[i].Elapsed
	}
	for _, state := range h.States[h.countThrough(after):] {
		if state.Cycle >= next {
			break
		}
		if state.Edited {
			return state.Cycle
		}
	}
	return next
}

// CatchUp does to a replaying console what was done at its present cycle. If that was an edit, it returns the state
// that it restored. Like any Restore, that leaves the console without the picture of its last frame.
func (h *History) CatchUp(c *console.Console) (edited *State) {
	now := c.CPU().Cycles
	if state := h.editAt(now); state != nil {
		c.Restore(&state.Snapshot)
		return state
	}
	if i := h.Input.countBefore(now); i < len(h.Input.Changes) && h.Input.Changes[i].Elapsed == now {
		c.SetInput(h.Input.Changes[i].Input)
	}
	return nil
}

// Before returns the last state before a cycle, or nil if there is none.
func (h *History) Before(cycle int64) *State {
	earlier := h.countThrough(cycle - 1)
	if earlier == 0 {
		return nil
	}
	return h.States[earlier-1]
}

// RewindTo takes the console back to one of the states, and forgets all that came after it.
func (h *History) RewindTo(c *console.Console, state *State) {
	c.Restore(&state.Snapshot)
	h.CatchUp(c)
	h.ForgetAfter(state.Cycle)
}
