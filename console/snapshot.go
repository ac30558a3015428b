package console

import (
	"reflect"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/tia"
)

// A Snapshot is the whole state of a console between two instructions, input included. Using one again saves
// allocation. One taken within a frame holds the picture so far, so it is larger than one taken at a frame's end.
type Snapshot struct {
	cpu        cpu6507.State
	lineOrigin int64
	tia        tia.Snapshot
	cart       cart.Snapshot
	machine    machine
}

// Size returns about how many bytes of memory the snapshot takes.
func (s *Snapshot) Size() int {
	return int(reflect.TypeFor[Snapshot]().Size()) + s.tia.Size() + s.cart.Size()
}

// Save copies the console's state into s.
func (c *Console) Save(s *Snapshot) {
	s.cpu = c.cpu.State
	s.machine = c.machine
	s.lineOrigin = c.cpu.Fast.LineOrigin
	c.replayQueue()
	c.tia.Save(&s.tia)
	c.cart.Save(&s.cart)
}

// Restore returns to a state saved from this console, or from another with the same image and options.
func (c *Console) Restore(s *Snapshot) {
	c.cpu.State = s.cpu
	c.machine = s.machine
	c.cpu.Fast.LineOrigin = s.lineOrigin
	c.tia.Restore(&s.tia)
	c.cart.Restore(&s.cart)
	c.resume()
}

// resume brings what is derived from the state into line with it.
func (c *Console) resume() {
	c.cpu.ReadyAt = 0 // no halt outlasts its instruction
	c.connect()
	t := &c.timing
	c.frame = Frame{Number: max(t.Number-1, -1), Lines: t.LastLines, Cycles: t.LastCycles, Ended: t.Number >= 0}
}
