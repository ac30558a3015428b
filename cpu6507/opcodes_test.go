package cpu6507

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
)

// edgyByte is a random byte that is often one at which a flag, a digit or a page changes.
func edgyByte(random *rand.Rand) byte {
	edges := []byte{0x00, 0x01, 0x09, 0x0F, 0x10, 0x40, 0x7F, 0x80, 0x81, 0x99, 0xFE, 0xFF}
	if random.IntN(2) == 0 {
		return edges[random.IntN(len(edges))]
	}
	return byte(random.Uint32())
}

// stepBoth runs the instruction at the processor's PC on the processor and on the model, and compares them.
func stepBoth(c *CPU, bus *flatBus) error {
	before, opcode := c.State, bus.memory[c.PC]
	want := model{a: c.A, x: c.X, y: c.Y, s: c.S, pc: c.PC, memory: &bus.memory, written: map[uint16]byte{}}
	want.setStatus(c.P())
	if !want.step() {
		return fmt.Errorf("the model does not know opcode $%02X", opcode)
	}
	bus.log = bus.log[:0]
	c.Step()

	written := map[uint16]byte{}
	for _, a := range bus.log {
		if a.write {
			written[a.addr] = a.value
		}
	}
	type outcome struct {
		A, X, Y, S, P    byte
		PC               uint16
		Cycles, Accesses int
	}
	cycles := dataSheetCycles[opcode] + want.extraCycles
	got := outcome{c.A, c.X, c.Y, c.S, c.P(), c.PC, int(c.Cycles - before.Cycles), len(bus.log)}
	expected := outcome{want.a, want.x, want.y, want.s, want.status(), want.pc, cycles, cycles}
	if got != expected || !maps.Equal(written, want.written) {
		return fmt.Errorf("$%02X %s from %+v with P $%02X, accesses %v:\n got %+v, writes %v\nwant %+v, writes %v",
			opcode, Opcodes[opcode].Mnemonic, before, before.P(), bus.log, got, written, expected, want.written)
	}
	return nil
}

func TestEveryOpcodesResultFlagsAndCycles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	bus := new(flatBus)
	for addr := range bus.memory {
		bus.memory[addr] = edgyByte(random)
	}
	c := New(bus)
	for range 400 {
		for opcode := range Opcodes {
			pc := uint16(0x200 + random.IntN(0xFD00)) // not in the stack, where a push could change the instruction
			c.State = State{PC: pc, A: edgyByte(random), X: edgyByte(random), Y: edgyByte(random), S: edgyByte(random)}
			c.SetP(byte(random.Uint32()))
			bus.memory[pc] = byte(opcode)
			bus.memory[pc+1] = edgyByte(random)
			if err := stepBoth(c, bus); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// The flags of decimal mode change at odd places, so these three are tried with every operand, digits or not.
func TestDecimalModeWithAllOperands(t *testing.T) {
	const adc, sbc, arr = 0x69, 0xE9, 0x6B
	bus := new(flatBus)
	c := New(bus)
	for _, opcode := range []byte{adc, sbc, arr} {
		for n := range 1 << 17 {
			c.State = State{A: byte(n >> 9)}
			c.SetP(Decimal | byte(n)&Carry)
			bus.memory[0], bus.memory[1] = opcode, byte(n>>1)
			if err := stepBoth(c, bus); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// This needs no model: in decimal mode, sums of decimal numbers must come out as they do on paper.
func TestDecimalArithmetic(t *testing.T) {
	const adc, sbc = 0x69, 0xE9
	digits := func(n int) byte { return byte(n/10<<4 | n%10) }
	bus := new(flatBus)
	c := New(bus)
	for n := range 100 * 100 * 2 {
		a, b, carry := n/200, n/2%100, n%2
		for opcode, sum := range map[byte]int{adc: a + b + carry, sbc: a + 99 - b + carry} {
			c.State = State{A: digits(a)}
			c.SetP(Decimal | byte(carry))
			bus.memory[0], bus.memory[1] = opcode, digits(b)
			c.Step()
			if c.A != digits(sum%100) || c.P()&Carry != byte(sum/100) {
				t.Fatalf("$%02X of %d and %d with carry %d gives $%02X with P $%02X", opcode, a, b, carry, c.A, c.P())
			}
		}
	}
}

func TestStatusKeepsEveryFlag(t *testing.T) {
	for p := range 256 {
		var s State
		s.SetP(byte(p))
		if got, want := s.P(), byte(p)&^Break|unused; got != want {
			t.Errorf("P set to $%02X reads $%02X, want $%02X", p, got, want)
		}
	}
}
