package where

import (
	"bytes"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
)

// Copies finds where in the image an instruction that runs in RAM was copied from. It looks only at what the RAM holds
// now, so it works on any console at any time: after a rewind, or in a game that nobody has been watching.
//
// Such code often rewrites its own operands. So the bytes around the instruction are compared with those around each
// instruction of the source that has the same opcode, and only opcodes that differ count against a match.
//
// A nil *Copies finds nothing. One serves one goroutine.
type Copies struct {
	image    []byte
	spans    []source.Span
	indexed  bool
	byOpcode [256][]source.Span
	byPair   map[[2]byte][]source.Span // by an instruction's opcode and the byte after the instruction
	isOpcode []bool                    // for each byte of the image
	// isLoaded marks the addresses that indexed loads start from, as a loop that copies code does.
	isLoaded map[uint16]bool
	known    map[uint16]*match
}

// A match is the answer for an address, which holds until the bytes around it change.
type match struct {
	around []byte
	offset int
}

// The scores of a comparison, in which each equal byte counts 1.
const (
	reach         = 32 // bytes on each side that are compared
	opcodePenalty = 4
	giveUp        = 8  // the comparison ends when the score has fallen this far below its best
	evidenceBonus = 6  // the source means the code to run at this address, or a loop loads from it
	leastScore    = 9  // that makes a match
	sureScore     = 24 // that makes it needless to try more candidates
)

// NewCopies returns the finder for an image and its source.
func NewCopies(image []byte, symbols *source.Map) *Copies {
	return &Copies{image: image, spans: symbols.Spans()}
}

// index is left until code first runs in RAM, which in most programs it never does.
func (c *Copies) index() {
	c.indexed = true
	c.byPair = map[[2]byte][]source.Span{}
	c.isOpcode = make([]bool, len(c.image))
	c.isLoaded = map[uint16]bool{}
	c.known = map[uint16]*match{}
	for _, span := range c.spans {
		end := span.Offset + span.Size
		if span.Content != source.Code || span.Size == 0 || end >= len(c.image) {
			continue
		}
		opcode := c.image[span.Offset]
		pair := [2]byte{opcode, c.image[end]}
		c.isOpcode[span.Offset] = true
		c.byOpcode[opcode] = append(c.byOpcode[opcode], span)
		c.byPair[pair] = append(c.byPair[pair], span)

		op := cpu6507.Opcodes[opcode]
		isIndexed := op.Mode == cpu6507.AbsoluteX || op.Mode == cpu6507.AbsoluteY
		if isIndexed && span.Size == 3 && (op.Mnemonic == "LDA" || op.Mnemonic == "LDX" || op.Mnemonic == "LDY") {
			c.isLoaded[uint16(c.image[end-2])|uint16(c.image[end-1])<<8] = true
		}
	}
}

// At is the package's At, with code in RAM traced to its source.
func (c *Copies) At(machine *console.Console, addr uint16) Place {
	return c.Trace(machine, At(machine, addr))
}

// Is reports whether the instruction that an address now shows is the one at a place, or a copy of it.
func (c *Copies) Is(machine *console.Console, addr uint16, place Place) bool {
	if place.Offset >= 0 {
		if here := c.At(machine, addr); here.Offset >= 0 {
			return here.Offset == place.Offset
		}
	}
	return place.Is(machine, addr)
}

// Trace gives an instruction in RAM the offset of the one that it is a copy of, if there is one.
// It returns any other place as it is.
func (c *Copies) Trace(machine *console.Console, place Place) Place {
	if c == nil || place.Offset >= 0 || len(c.spans) == 0 {
		return place
	}
	ram, at := ramBehind(machine, place.Addr)
	if at >= len(ram) {
		return place
	}
	if !c.indexed {
		c.index()
	}
	first := max(at-reach, 0)
	around := ram[first:min(at+reach, len(ram))]
	known := c.known[place.Addr]
	if known == nil {
		known = new(match)
		c.known[place.Addr] = known
	}
	if !bytes.Equal(known.around, around) {
		known.around = append(known.around[:0], around...)
		known.offset = c.search(place.Addr, around, at-first)
	}
	place.Offset = known.offset
	return place
}

// ramBehind returns the RAM that an address shows, if it shows one, and the index in it.
func ramBehind(machine *console.Console, addr uint16) (ram []byte, at int) {
	switch console.Decode(addr) {
	case console.RAM:
		return machine.RAM()[:], int(addr) % len(machine.RAM())
	case console.Cartridge:
		if memory, offset := machine.Cart().Locate(addr); memory == cart.ReadPort || memory == cart.RAM {
			return machine.Cart().RAM(), offset
		}
	default:
	}
	return nil, 0
}

// search returns the offset of the best match for the instruction at ram[at], or -1.
func (c *Copies) search(addr uint16, ram []byte, at int) int {
	offset, bestScore := -1, leastScore-1
	try := func(candidates []source.Span) {
		for _, span := range candidates {
			if score := c.score(span, addr, ram, at); score > bestScore {
				offset, bestScore = span.Offset, score
			}
		}
	}
	opcode := ram[at]
	if next := at + cpu6507.Opcodes[opcode].Mode.Size(); next < len(ram) {
		try(c.byPair[[2]byte{opcode, ram[next]}])
	}
	if bestScore < sureScore {
		try(c.byOpcode[opcode])
	}
	return offset
}

func (c *Copies) score(span source.Span, addr uint16, ram []byte, at int) int {
	after, _ := c.compare(span.Offset, ram, at, 1)
	before, length := c.compare(span.Offset-1, ram, at-1, -1)
	score := before + after
	switch {
	case score < 3: // a lone opcode and its operand prove nothing
	case console.Canonical(span.Address, false) == console.Canonical(addr, false):
		score += evidenceBonus
	case c.isLoadedFrom(span.Address, length):
		score += evidenceBonus
	}
	return score
}

// isLoadedFrom reports whether a loop loads from the stretch of so many bytes that ends at an address, or from the byte
// before it, as one does that counts down to 1.
func (c *Copies) isLoadedFrom(end uint16, length int) bool {
	for back := range uint16(length) + 2 {
		if c.isLoaded[end-back] {
			return true
		}
	}
	return false
}

// compare walks one way through the image and the RAM, and returns the best score on the way and the bytes it took.
func (c *Copies) compare(offset int, ram []byte, at, direction int) (best, length int) {
	score := 0
	for n := 0; score > best-giveUp; n++ {
		i, j := offset+n*direction, at+n*direction
		if i < 0 || i >= len(c.image) || j < 0 || j >= len(ram) {
			break
		}
		switch {
		case c.image[i] == ram[j] && (ram[j] != 0 || c.isOperand(i)): // cleared RAM is no copy of empty ROM
			score++
		case !c.isOperand(i):
			score -= opcodePenalty
		}
		if score > best {
			best, length = score, n+1
		}
	}
	return best, length
}

func (c *Copies) isOperand(offset int) bool {
	for back := 1; back <= min(2, offset); back++ {
		if c.isOpcode[offset-back] {
			return !c.isOpcode[offset] && back < cpu6507.Opcodes[c.image[offset-back]].Mode.Size()
		}
	}
	return false
}
