package cpu6507

import "github.com/sixer-emu/sixer/internal/core/fastpath"

// This file has the bus cycles from which Step is built, after the first two of each instruction.

const stackPage = 0x100

func word(low, high byte) uint16 { return uint16(low) | uint16(high)<<8 }

// uncarried returns the address on the bus while the carry from base to addr has yet to reach the high byte.
func uncarried(base, addr uint16) uint16 { return base&0xFF00 | addr&0xFF }

func (c *CPU) read(addr uint16) byte {
	c.Cycles++
	value, ok := c.Fast.View.Load(addr)
	if !ok {
		value = c.Bus.Read(c.Cycles, addr)
	}
	c.Data = value
	return value
}

// writeBeforeWrite is a write that another follows. RDY holds only reads, so it cannot hold the next cycle.
func (c *CPU) writeBeforeWrite(addr uint16, value byte) {
	c.Cycles++
	c.Fast.Overwritten = c.Data
	c.Data = value
	w := fastpath.Write{Cycle: c.Cycles, Addr: addr, Value: value}
	c.Fast.Log.Add(w)
	if c.Fast.View.Store(addr, value) {
		return
	}
	switch traits := c.Fast.View.TraitsOf(addr); {
	case traits&fastpath.QueuedWrite != 0 && c.Fast.Picture.Add(w):
	case traits&fastpath.QueuedSound != 0 && c.Fast.Sound.Add(w):
	default:
		c.Bus.Write(c.Cycles, addr, value)
	}
}

// write is a write that a read follows, which RDY may hold.
func (c *CPU) write(addr uint16, value byte) {
	c.writeBeforeWrite(addr, value)
	c.Cycles = max(c.Cycles, c.ReadyAt)
}

// readToModify makes the first two accesses of a read-modify-write: the old value is written back unchanged.
func (c *CPU) readToModify(addr uint16) byte {
	value := c.read(addr)
	c.writeBeforeWrite(addr, value)
	return value
}

func (c *CPU) fetch() byte {
	c.PC++
	return c.read(c.PC - 1)
}

// zeroPageIndexed spends a cycle on adding the index, in which it reads the address without it.
func (c *CPU) zeroPageIndexed(base, index byte) uint16 {
	if c.Fast.View.Traits[base]&(fastpath.PureRead|fastpath.ConsoleRAM) == fastpath.PureRead {
		c.Cycles++ // the read can be left out, since the next access drives all the bits that it would
	} else {
		c.read(uint16(base))
	}
	return uint16(base + index)
}

// pointer reads an address from memory. Its second byte comes from the same page as its first.
func (c *CPU) pointer(addr uint16) uint16 { return word(c.read(addr), c.read(uncarried(addr, addr+1))) }

// indexToRead spends a cycle on the carry only if there is one.
func (c *CPU) indexToRead(base uint16, index byte) uint16 {
	addr := base + uint16(index)
	if dummy := uncarried(base, addr); dummy != addr {
		c.read(dummy)
	}
	return addr
}

// indexToWrite always waits for the carry, since a write to the wrong page could not be undone.
func (c *CPU) indexToWrite(base uint16, index byte) uint16 {
	addr := base + uint16(index)
	c.read(uncarried(base, addr))
	return addr
}

// storeHigh is the store of SHA, SHX, SHY and SHS, in which the value and the address's high byte meet on one bus.
func (c *CPU) storeHigh(base uint16, index, value byte) {
	addr := c.indexToWrite(base, index)
	value &= byte(base>>8) + 1
	if uncarried(base, addr) != addr {
		addr = word(byte(addr), value)
	}
	c.write(addr, value)
}

func (c *CPU) stackTop() uint16 { return stackPage | uint16(c.S) }

func (c *CPU) push(value byte) {
	c.write(c.stackTop(), value)
	c.S--
}

func (c *CPU) pushBeforeWrite(value byte) {
	c.writeBeforeWrite(c.stackTop(), value)
	c.S--
}

func (c *CPU) pull() byte {
	c.S++
	return c.read(c.stackTop())
}

func (c *CPU) branch(offset byte, taken bool) {
	if !taken {
		return
	}
	c.read(c.PC)
	target := c.PC + uint16(int8(offset))
	if dummy := uncarried(c.PC, target); dummy != target {
		c.read(dummy)
	}
	c.PC = target
}

func (c *CPU) jsr(low byte) {
	c.read(c.stackTop())
	c.pushBeforeWrite(byte(c.PC >> 8))
	c.push(byte(c.PC))
	c.PC = word(low, c.fetch())
}

func (c *CPU) rts() {
	c.read(c.stackTop())
	c.PC = word(c.pull(), c.pull())
	c.fetch()
}

func (c *CPU) rti() {
	c.read(c.stackTop())
	c.SetP(c.pull())
	c.PC = word(c.pull(), c.pull())
}

func (c *CPU) brk() {
	c.pushBeforeWrite(byte(c.PC >> 8))
	c.pushBeforeWrite(byte(c.PC))
	c.push(c.P() | Break)
	c.modes |= Interrupt
	c.PC = c.pointer(0xFFFE)
}

// jam makes the accesses with which a jammed processor settles on $FFFF.
func (c *CPU) jam() {
	for _, addr := range [...]uint16{0xFFFF, 0xFFFE, 0xFFFE, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF} {
		c.read(addr)
	}
	c.Jammed = true
}
