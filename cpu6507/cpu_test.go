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
	b.log, b.memory[addr] = append(b.log, w(addr, value)), value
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
		"jsr fetches last":         {r(0x200, 0x20), r(0x201, 0x34), r(0x1FD, 0), w(0x1FD, 2), w(0x1FC, 2), r(0x202, 0x12)},
		"rts":                      {r(0x200, 0x60), r(0x201, 0), r(0x1FD, 0), r(0x1FE, 0x34), r(0x1FF, 0x12), r(0x1234, 0)},
		"shx spoils its address":   {r(0x200, 0x9E), r(0x201, 0x00), r(0x202, 0x2F), r(0x2F00, 0), w(0x2F00, 0x10)},
	} {
		bus := new(flatBus)
		for _, a := range want {
			if !a.write {
				bus.memory[a.addr] = a.value
			}
		}
		if bus.newCPU(State{PC: 0x200, S: 0xFD, A: 0xAA, X: 0x10}).Step(); !slices.Equal(bus.log, want) {
			t.Errorf("%s: got %v, want %v", name, bus.log, want)
		}
	}
}

func TestArithmetic(t *testing.T) {
	const adc, sbc = 0x69, 0xE9
	bus, bcd := new(flatBus), func(n int) byte { return byte(n/10<<4 | n%10) }
	c := bus.newCPU(State{})
	run := func(opcode, a, operand, p byte) (result, flags byte) {
		bus.log, bus.memory[0], bus.memory[1], c.PC, c.A = bus.log[:0], opcode, operand, 0, a
		c.SetP(p)
		c.Step()
		return c.A, c.P()
	}
	for n := range 256 * 256 * 2 {
		a, b, carry := n>>9, n>>1%256, n%2
		for opcode, operand := range map[byte]int{adc: b, sbc: b ^ 0xFF} {
			sum, signed := a+b+carry, int(int8(a))+int(int8(b))+carry
			want := byte(sum)&Negative | bit(signed != int(int8(signed)))*Overflow | unused | bit(byte(sum) == 0)*Zero | byte(sum>>8)
			if got, p := run(opcode, byte(a), byte(operand), byte(carry)); got != byte(sum) || p != want {
				t.Fatalf("%#x: %#x, %#x and %d give %#x with P %#x", opcode, a, operand, carry, got, p)
			}
		}
		if a > 99 || b > 99 {
			continue
		}
		for opcode, sum := range map[byte]int{adc: a + b + carry, sbc: a + 99 - b + carry} {
			if got, p := run(opcode, bcd(a), bcd(b), Decimal|byte(carry)); got != bcd(sum%100) || p&Carry != byte(sum/100) {
				t.Fatalf("%#x: decimal %d, %d and %d give %#x with P %#x", opcode, a, b, carry, got, p)
			}
		}
	}
}

func TestJamStopsRun(t *testing.T) {
	for opcode, op := range Opcodes {
		bus := new(flatBus)
		bus.memory[0x200] = byte(opcode)
		c := bus.newCPU(State{PC: 0x200})
		if c.Step(); c.Jammed != (op.Mnemonic == "JAM") {
			t.Errorf("%s: Jammed is %v", op.Mnemonic, c.Jammed)
		}
		if cycles := c.Cycles; c.Jammed {
			c.Limit = 1000
			if c.Run(); c.At != 0x200 || c.Cycles != cycles {
				t.Errorf("%#x: ran on to %+v", opcode, c.State)
			}
		}
	}
}

func TestRDYHoldsOnlyReads(t *testing.T) {
	bus := new(flatBus) // BRK writes in its cycles 3 to 5, and then reads twice
	c := New(bus)
	c.ReadyAt = 50
	if c.Step(); c.Cycles != 52 || len(bus.log) != 7 {
		t.Errorf("%d accesses in %d cycles, want 7 in 52", len(bus.log), c.Cycles)
	}
}
