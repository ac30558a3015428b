package decode

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
)

// The processor is the oracle for every opcode's cycles and operand, with random arguments and registers.
func TestDecodingMatchesTheProcessor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	image := make([]byte, 4096)
	for opcode, op := range cpu6507.Opcodes {
		if op.Mnemonic == "JAM" {
			continue
		}
		for i := 0; i < len(image); i += 4 {
			copy(image[i:], []byte{byte(opcode), byte(random.Uint32()), byte(random.Uint32())})
		}
		c, err := console.New(image, console.Options{Scheme: "4K", Seed: new(uint64(opcode))})
		if err != nil {
			t.Fatal(err)
		}
		var accesses []console.Access
		c.Observe(console.Observer{Access: func(a console.Access) { accesses = append(accesses, a) }})
		for range 100 {
			cpu := c.CPU()
			cpu.PC = 0xF000 + 4*uint16(random.IntN(1023))
			cpu.X, cpu.Y = byte(random.Uint32()), byte(random.Uint32())
			cpu.SetP(byte(random.Uint32()))
			d := New(c)
			d.Next()
			if usesPointer := d.Mode == cpu6507.IndirectX || d.Mode == cpu6507.IndirectY; usesPointer {
				if d.PointerAddr() < 0x80 || d.PointerAddr() == 0xFF {
					continue // a peek does not show the TIA's undriven bits
				}
			}
			accesses = accesses[:0]
			if _, err := c.Step(); err != nil {
				t.Fatal(err)
			}
			// The processor leaves out a dummy read that can have no effect, so the count of accesses will not do.
			if last := accesses[len(accesses)-1]; last.Cycle != d.End && d.Opcode != JSR && d.Opcode != BRK {
				t.Fatalf("%v ends in cycle %d, not %d", op, last.Cycle-d.Start, d.End-d.Start)
			}
			reached := slices.ContainsFunc(accesses, func(a console.Access) bool {
				return a.Addr == d.Addr && a.Write == d.Stores
			})
			changesAddress := op.Mnemonic[:2] == "SH" && d.Crosses
			if d.HasOperand && !reached && !changesAddress {
				t.Fatalf("%v makes the accesses %v, and none is of $%04X", op, accesses, d.Addr)
			}
		}
	}
}
