package cpu6507

import (
	"slices"
	"testing"
)

type access struct {
	addr  uint16
	value byte
	write bool
}

func r(addr uint16, value byte) access { return access{addr, value, false} }
func w(addr uint16, value byte) access { return access{addr, value, true} }

// flatBus is 64K of RAM that logs every access.
type flatBus struct {
	memory [1 << 16]byte
	log    []access
}

func (b *flatBus) Read(_ int64, addr uint16) byte {
	b.log = append(b.log, r(addr, b.memory[addr]))
	return b.memory[addr]
}

func (b *flatBus) Write(_ int64, addr uint16, value byte) {
	b.log = append(b.log, w(addr, value))
	b.memory[addr] = value
}

func (b *flatBus) newCPU(state State) *CPU {
	b.log = nil
	c := New(b)
	c.State = state
	return c
}

func TestBusCycles(t *testing.T) {
	for name, want := range map[string][]access{
		"implied reads ahead":      {r(0x200, 0xE8), r(0x201, 0x55)},
		"zp,x reads the base":      {r(0x200, 0xB5), r(0x201, 0xFF), r(0xFF, 1), r(0x0F, 2)},
		"abs,x within a page":      {r(0x200, 0xBD), r(0x201, 0x00), r(0x202, 0x30), r(0x3010, 7)},
		"abs,x across a page":      {r(0x200, 0xBD), r(0x201, 0xF8), r(0x202, 0x30), r(0x3008, 1), r(0x3108, 2)},
		"a store always waits":     {r(0x200, 0x9D), r(0x201, 0x00), r(0x202, 0x30), r(0x3010, 1), w(0x3010, 0xAA)},
		"inc writes twice":         {r(0x200, 0xE6), r(0x201, 0x80), r(0x80, 4), w(0x80, 4), w(0x80, 5)},
		"a pointer wraps":          {r(0x200, 0xB1), r(0x201, 0xFF), r(0xFF, 0x00), r(0x00, 0x40), r(0x4000, 9)},
		"jmp () stays in its page": {r(0x200, 0x6C), r(0x201, 0xFF), r(0x202, 0x30), r(0x30FF, 1), r(0x3000, 2)},
		"a branch across a page":   {r(0x200, 0x90), r(0x201, 0xF0), r(0x202, 0), r(0x2F2, 0)},
		"jsr fetches last": {
			r(0x200, 0x20), r(0x201, 0x34), r(0x1FD, 0), w(0x1FD, 2), w(0x1FC, 2), r(0x202, 0x12),
		},
		"rts": {
			r(0x200, 0x60), r(0x201, 0), r(0x1FD, 0), r(0x1FE, 0x34), r(0x1FF, 0x12), r(0x1234, 0),
		},
		"pla reads the stack twice": {r(0x200, 0x68), r(0x201, 0), r(0x1FD, 1), r(0x1FE, 2)},
		"shx spoils its address":    {r(0x200, 0x9E), r(0x201, 0x00), r(0x202, 0x2F), r(0x2F00, 0), w(0x2F00, 0x10)},
	} {
		bus := new(flatBus)
		for _, a := range want {
			if !a.write {
				bus.memory[a.addr] = a.value
			}
		}
		bus.newCPU(State{PC: 0x200, S: 0xFD, A: 0xAA, X: 0x10}).Step()
		if !slices.Equal(bus.log, want) {
			t.Errorf("%s: got %v, want %v", name, bus.log, want)
		}
	}
}

func TestJamStopsRun(t *testing.T) {
	for opcode, op := range Opcodes {
		bus := new(flatBus)
		bus.memory[0x200] = byte(opcode)
		c := bus.newCPU(State{PC: 0x200})
		c.Step()
		if c.Jammed != (op.Mnemonic == "JAM") {
			t.Errorf("%s: Jammed is %v", op.Mnemonic, c.Jammed)
		}
		if c.Jammed {
			cycles := c.Cycles
			c.Limit = 1000
			c.Run()
			if c.At != 0x200 || c.Cycles != cycles {
				t.Errorf("%#x: ran on to %+v", opcode, c.State)
			}
		}
	}
}

func TestRDYHoldsOnlyReads(t *testing.T) {
	bus := new(flatBus) // BRK writes in its cycles 3 to 5, and then reads twice
	c := New(bus)
	c.ReadyAt = 50
	c.Step()
	if c.Cycles != 52 || len(bus.log) != 7 {
		t.Errorf("%d accesses in %d cycles, want 7 in 52", len(bus.log), c.Cycles)
	}
}
