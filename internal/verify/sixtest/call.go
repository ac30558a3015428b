package sixtest

import (
	"bytes"
	"fmt"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// interrupt remembers where the program is, before the first of a row of calls.
func (m *machine) interrupt() {
	if m.interrupted != nil {
		return
	}
	m.interrupted = new(console.Snapshot)
	m.console.Save(m.interrupted)
	m.runner.KeepLastFrame() // a restore loses the picture
	m.env.Frame = m.runner.LastFrame()
}

// resume starts a command that runs the program. After calls, that goes on from where it was interrupted, with what
// they did to memory, and as if they had taken no time.
func (m *machine) resume() {
	c := m.console
	if m.interrupted != nil {
		ram := *c.RAM()
		cartRAM := bytes.Clone(c.Cart().RAM())
		saved := nvram.SavedBy(c)
		keepMemory := func(c *console.Console) {
			*c.RAM() = ram
			copy(c.Cart().RAM(), cartRAM)
			saved.PutInto(c)
		}
		c.Restore(m.interrupted)
		keepMemory(c)
		m.interrupted = nil
		m.noteEdit(keepMemory)
		m.runner.Feed()
	}
	m.env.Mark = c.CPU().Cycles
}

func compileCall(c *compiler, s statement) (action, error) {
	text, limit, err := c.countClause(s.rest, "within", "60")
	if err != nil {
		return nil, err
	}
	label, text := cutWord(text)
	routine, err := c.target(label)
	if err != nil {
		return nil, err
	}
	arguments, err := expr.CompileAssignments(text, c.scope)
	return func(m *machine) error {
		frames, err := limit.get(&m.env)
		if err != nil {
			return err
		}
		place, err := routine.get(&m.env)
		if err != nil {
			return err
		}
		m.interrupt()
		if err := m.assign(arguments); err != nil {
			return err
		}
		if !bringIn(m.console, place) {
			return fmt.Errorf("%s is in a bank that is switched out; first run to a label in that bank", routine)
		}
		return m.call(place.Addr, frames)
	}, err
}

// call does what a JSR would, and runs until the RTS that matches it.
func (m *machine) call(addr uint16, frames int) error {
	const jsrCycles, stackPage, frameCycles = 6, 0x100, 262 * console.LineCycles
	c, cpu := m.console, m.console.CPU()
	back, stack := cpu.PC, cpu.S
	for _, half := range [...]uint16{(back - 1) >> 8, back - 1} {
		if console.Decode(stackPage|uint16(cpu.S)) != console.RAM {
			return fmt.Errorf("the stack pointer is $%02X, which leaves no room in RAM for a call; add sp=$FF", stack)
		}
		c.RAM()[cpu.S%128] = byte(half)
		cpu.S--
	}
	cpu.PC = addr
	m.noteEdit(nil)
	m.env.Mark = cpu.Cycles - jsrCycles
	m.checked = true // that the routine returns
	when := m.when()
	for deadline := cpu.Cycles + int64(frames)*frameCycles; cpu.Cycles <= deadline; {
		op := &cpu6507.Opcodes[c.Peek(cpu.PC)]
		isReturn := op.Mnemonic == "RTS" || op.Mode == cpu6507.Indirect // and not the program's own way back there
		piece, err := c.Step()
		switch {
		case err != nil:
			return m.stopped(err)
		case cpu.PC == back && cpu.S == stack && isReturn:
			return nil
		case piece != nil && m.ctx.Err() != nil:
			return m.ctx.Err()
		}
	}
	f := m.failf("the routine did not return in the time of %s; it is at %s",
		english.Count(frames, "frame"), m.place(cpu.PC))
	f.when = when
	return f
}

// bringIn switches banks until a place shows, by trying what selects a bank on the common boards.
func bringIn(c *console.Console, place where.Place) bool {
	if place.Is(c, place.Addr) {
		return true
	}
	var before console.Snapshot
	c.Save(&before)
	works := func(touch func(cart.Access), addr uint16, value byte) bool {
		touch(cart.Access{Cycle: c.CPU().Cycles, Addr: addr, Write: true, DataBus: cart.DataBus{Data: value}})
		shows := place.Is(c, place.Addr)
		if shows {
			c.Save(&before) // the restore then gives the processor its view of the new bank
		}
		c.Restore(&before)
		return shows
	}
	const firstHotSpot, lastHotSpot = 0x1F80, 0x1FFB
	for addr := uint16(lastHotSpot); addr >= firstHotSpot; addr-- {
		if works(func(a cart.Access) { c.Cart().Access(a) }, addr, 0) {
			return true
		}
	}
	for addr := range uint16(cart.Base) {
		for value := 0; value < 256 && c.Cart().Watches(addr) && (value == 0 || addr == 0x3F); value++ {
			if works(c.Cart().Watch, addr, byte(value)) {
				return true
			}
		}
	}
	return false
}
