package debugger

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// copies finds the source of code that runs in RAM, as all of a Supercharger's does.
type copies struct {
	image   []byte
	offsets map[uint16][]int // of the instructions that the source means to run at each address
}

func newCopies(program *loader.Program) *copies {
	c := &copies{program.Image, map[uint16][]int{}}
	for _, span := range program.Source().Spans() {
		if addr := console.Canonical(span.Address, false); span.Content == source.Code && span.Offset < len(c.image) {
			c.offsets[addr] = append(c.offsets[addr], span.Offset)
		}
	}
	return c
}

// trace gives a place in RAM the offset of the instruction that it is most like, if there is one. Such code often
// rewrites its operands, so only the opcode must be the same. A cartridge's RAM has the addresses of its ROM, so there
// most of the bytes around must be too.
func (c *copies) trace(machine *console.Console, place where.Place) where.Place {
	const around = 4
	best := 0
	if console.Decode(place.Addr) == console.Cartridge {
		best = around
	}
	for _, offset := range c.offsets[console.Canonical(place.Addr, false)] {
		same := 0
		for at := max(offset-around, 0); at <= offset+around && at < len(c.image); at++ {
			if c.image[at] == machine.Peek(place.Addr+uint16(at-offset)) {
				same++
			}
		}
		if same > best && c.image[offset] == machine.Peek(place.Addr) {
			best, place.Offset = same, offset
		}
	}
	return place
}
