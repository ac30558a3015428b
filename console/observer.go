package console

import (
	"slices"

	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/tia"
)

// An Observer is told what the console does. Any of its functions may be nil. They may look at the console, but not
// run it. While there is one the console takes no shortcuts, which makes it slower and changes no result.
type Observer struct {
	// Instruction is called before each instruction, with its address.
	Instruction func(pc uint16)
	// Access is called after each bus cycle, dummy ones included.
	Access func(Access)
	// TIAWrite is called after each write to the TIA.
	TIAWrite func(register, value byte)
	// SkipsWaits says that the observer need not see the middle turns of a loop that only waits for the timer.
	SkipsWaits bool
}

// An Access is one bus cycle.
type Access struct {
	Cycle int64
	Addr  uint16 // all 16 bits that the processor had in mind
	Value byte
	Write bool
}

// Observe adds an observer, and returns the function that removes it.
func (c *Console) Observe(observer Observer) (remove func()) {
	c.observers = append(c.observers, &observer)
	c.connect()
	return func() {
		// The list is copied because an observer may remove itself while the console is going through that list.
		c.observers = slices.DeleteFunc(slices.Clone(c.observers), func(o *Observer) bool { return o == &observer })
		if len(c.observers) == 0 {
			c.observers = nil
		}
		c.connect()
	}
}

// connect gives the processor the bus and the view that the observers need.
func (c *Console) connect() {
	c.cpu.Bus = (*bus)(c)
	c.cpu.Fast.View = c.cart.View()
	c.showsWaits = false
	for _, o := range c.observers {
		c.showsWaits = c.showsWaits || !o.SkipsWaits
		if o.TIAWrite != nil || o.Access != nil {
			c.cpu.Bus = (*observedBus)(c)
			c.cpu.Fast.View = &fastpath.Unmapped
		}
	}
}

func (c *Console) stepObserved() {
	for _, o := range c.observers {
		if o.Instruction != nil {
			o.Instruction(c.cpu.PC)
		}
	}
	c.cpu.Step()
}

// observedBus is the bus while an observer must see each access. It serves plain memory too.
type observedBus Console

func (b *observedBus) Read(cycle int64, addr uint16) byte {
	value, ok := b.cart.View().Load(addr)
	if !ok {
		value = (*bus)(b).Read(cycle, addr)
	}
	for _, o := range b.observers {
		if o.Access != nil {
			o.Access(Access{Cycle: cycle, Addr: addr, Value: value})
		}
	}
	return value
}

func (b *observedBus) Write(cycle int64, addr uint16, value byte) {
	if !b.cart.View().Store(addr, value) {
		(*bus)(b).Write(cycle, addr, value)
	}
	for _, o := range b.observers {
		if o.Access != nil {
			o.Access(Access{Cycle: cycle, Addr: addr, Value: b.cpu.Data, Write: true})
		}
		if o.TIAWrite != nil && Decode(addr) == TIA {
			o.TIAWrite(byte(addr&tia.WriteMask), b.cpu.Data)
		}
	}
}
