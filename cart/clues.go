package cart

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// This file has the means by which detection reads an image. Nothing says which bytes are code, so any byte may be an
// opcode, and a rule must ask for more than graphics and misread operands give by chance.

const (
	addressLines = 0x1FFF
	resetFromEnd = 4 // the reset vector's distance from the end of the bank that holds it

	jsrAbsolute = 0x20
	staZeroPage = 0x85
	stxZeroPage = 0x86
)

// A reference is what may be an instruction that reads or writes an absolute address.
type reference struct {
	rom             []byte
	at              int
	addr            uint16 // all 16 bits
	indexed, stores bool
}

// references yields those by the instructions with which programs touch hot spots and RAM.
func references(rom []byte) iter.Seq[reference] {
	return func(yield func(reference) bool) {
		for at, opcode := range rom[:len(rom)-2] {
			use := &opcodeUses[opcode]
			if use.refers && !yield(reference{rom, at, wordAt(rom, at+1), use.indexed, use.stores}) {
				return
			}
		}
	}
}

// opcodeUses says which opcodes make a reference, and of what kind.
var opcodeUses = func() (uses [256]struct{ refers, indexed, stores bool }) {
	for opcode, op := range cpu6507.Opcodes {
		use := &uses[opcode]
		use.indexed = op.Mode == cpu6507.AbsoluteX || op.Mode == cpu6507.AbsoluteY
		use.stores = slices.Contains([]string{"STA", "STX", "STY"}, op.Mnemonic)
		loads := slices.Contains([]string{"LDA", "LDX", "LDY", "BIT", "CMP", "ORA", "NOP"}, op.Mnemonic)
		use.refers = (use.indexed || op.Mode == cpu6507.Absolute) && (loads || use.stores)
	}
	return uses
}()

func wordAt(rom []byte, at int) uint16 { return binary.LittleEndian.Uint16(rom[at:]) }

// within reports whether the address, as the 13 address lines carry it, is from first to last.
func (r reference) within(first, last uint16) bool { return r.addr&addressLines-first <= last-first }

// names reports whether the instruction touches just that address.
func (r reference) names(addr uint16) bool { return !r.indexed && r.addr&addressLines == addr }

func (r reference) inCode() bool { return readsAsCode(r.rom, r.at+3) }

func (r reference) bank() int { return r.at / WindowSize }

// readsAsCode reports whether the next few instructions from an offset are ones that a programmer might write.
// About one place in eight passes in random bytes.
func readsAsCode(rom []byte, at int) bool {
	const instructions, pastChips = 3, 0x400
	for range instructions {
		if at+3 > len(rom) {
			return true
		}
		op := cpu6507.Opcodes[rom[at]]
		absolute := op.Mode.Size() == 3
		switch {
		case op.Mnemonic == "BRK", op.Undocumented && op.Mnemonic != "NOP" && op.Mnemonic != "LAX":
			return false
		case absolute && wordAt(rom, at+1)&Base == 0 && wordAt(rom, at+1) >= pastChips:
			return false
		case op.Mnemonic == "JMP", op.Mnemonic == "RTS":
			return true
		}
		at += op.Mode.Size()
	}
	return true
}

// count counts the references that match.
func count(rom []byte, match func(reference) bool) (n int) {
	for r := range references(rom) {
		if match(r) {
			n++
		}
	}
	return n
}

// touched counts the different addresses from first to last that code names without an index.
func touched(rom []byte, first, last uint16) int {
	seen := map[uint16]bool{}
	for r := range references(rom) {
		if !r.indexed && r.within(first, last) && r.inCode() {
			seen[r.addr&addressLines] = true
		}
	}
	return len(seen)
}

// touches reports whether an instruction may name an address. What follows it need not be code: after a switch, the
// program goes on in another bank.
func touches(rom []byte, addr uint16) bool {
	return count(rom, func(r reference) bool { return r.names(addr) }) > 0
}

// countFollowed counts the places where some bytes stand and what follows them reads as code.
func countFollowed(rom []byte, code ...byte) (n int) {
	for at := 0; ; {
		next := bytes.Index(rom[at:], code)
		if next < 0 {
			return n
		}
		at += next + len(code)
		if readsAsCode(rom, at) {
			n++
		}
	}
}

// idioms are sequences of bytes, in hexadecimal, with which published games work a board. One alone could be chance,
// so it is only a hint.
type idioms []string

func (list idioms) hint(rom []byte) string {
	for _, idiom := range list {
		code, err := hex.DecodeString(strings.ReplaceAll(idiom, " ", ""))
		if err == nil && bytes.Contains(rom, code) {
			return fmt.Sprintf("it holds the bytes %s, as published games of this type do", idiom)
		}
	}
	return ""
}

// reachable marks the instructions that a ROM without banks can get to from its reset vector, without following
// indirect jumps.
func reachable(rom []byte) []bool {
	reached := make([]bool, len(rom))
	pending := []uint16{resetVector(rom)}
	for len(pending) > 0 {
		addr := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		at := int(addr) % len(rom)
		if addr&Base == 0 || reached[at] || at+3 > len(rom) {
			continue
		}
		reached[at] = true
		op := cpu6507.Opcodes[rom[at]]
		next := addr + uint16(op.Mode.Size())
		switch {
		case rom[at] == jmpAbsolute:
			pending = append(pending, wordAt(rom, at+1))
		case rom[at] == jsrAbsolute:
			pending = append(pending, next, wordAt(rom, at+1))
		case op.Mode == cpu6507.Relative:
			pending = append(pending, next, next+uint16(int8(rom[at+1])))
		case !slices.Contains([]string{"JMP", "RTS", "RTI", "BRK", "JAM"}, op.Mnemonic):
			pending = append(pending, next)
		}
	}
	return reached
}

// signed reports whether a text is among the last bytes of the image, where the unused vector and hot spots leave room.
func signed(rom []byte, text string) bool {
	const room = 8
	return bytes.Contains(rom[len(rom)-room:], []byte(text))
}

// resetVector returns the one at the end of an image or a bank.
func resetVector(rom []byte) uint16 { return wordAt(rom, len(rom)-resetFromEnd) }

// nmiVector returns the vector before the reset vector. The 6507 has no NMI, so images put other things there.
func nmiVector(rom []byte) uint16 { return wordAt(rom, len(rom)-resetFromEnd-2) }

// startsIn reports whether the reset vector points into the top of the window, from an address on.
func startsIn(rom []byte, first uint16) bool {
	addr := resetVector(rom) & addressLines
	return addr >= first && addr <= addressLines-resetFromEnd
}

// startsInEveryBank reports whether each 4K of the image has a reset vector, as a board of whole banks needs.
func startsInEveryBank(rom []byte) bool {
	for end := WindowSize; end <= len(rom); end += WindowSize {
		if !startsIn(rom[:end], Base) {
			return false
		}
	}
	return true
}

// jumps counts what may be the JSRs and JMPs in a piece of an image whose targets are from first to last.
func jumps(rom []byte, first, last uint16) (n int) {
	for at, opcode := range rom[:len(rom)-2] {
		if (opcode == jsrAbsolute || opcode == jmpAbsolute) && wordAt(rom, at+1)-first <= last-first {
			n++
		}
	}
	return n
}
