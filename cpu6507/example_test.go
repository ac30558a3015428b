package cpu6507_test

import (
	"fmt"

	"github.com/sixer-emu/sixer/cpu6507"
)

// memory is a bus with nothing but RAM on it.
type memory [1 << 16]byte

func (m *memory) Read(_ int64, addr uint16) byte         { return m[addr] }
func (m *memory) Write(_ int64, addr uint16, value byte) { m[addr] = value }

// The processor works without a console, on any bus.
func ExampleNew() {
	ram := memory{
		0xA9, 0x28, // lda #40
		0x69, 0x02, // adc #2
		0x85, 0x80, // sta $80
	}
	cpu := cpu6507.New(&ram)
	for range 3 {
		cpu.Step()
	}
	fmt.Println(ram[0x80], "after", cpu.Cycles, "cycles")
	// Output: 42 after 7 cycles
}
