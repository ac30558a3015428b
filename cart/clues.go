package cart

import (
	"bytes"
	"encoding/binary"
	"iter"

	"github.com/sixer-emu/sixer/cpu6507"
)

// This file has the means by which detection reads an image. Nothing says which bytes are code, so any byte may be an
// opcode, and a rule must ask for more than graphics and misread operands give by chance.

const (
	addressLines = 0x1FFF
	resetFromEnd = 4 // the reset vector's distance from the end of the bank that holds it

	jsrAbsolute = 0x20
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
	const direct, indexed, stores = 1, 2, 4
	var kinds [256]uint8
	for opcode, op := range cpu6507.Opcodes {
		var kind uint8
		switch op.Mode {
		case cpu6507.Absolute:
			kind = direct
		case cpu6507.AbsoluteX, cpu6507.AbsoluteY:
			kind = indexed
		default:
			continue
		}
		switch op.Mnemonic {
		case "LDA", "LDX", "LDY", "BIT", "CMP", "ORA", "NOP":
			kinds[opcode] = kind
		case "STA", "STX", "STY":
			kinds[opcode] = kind | stores
		}
	}
	return func(yield func(reference) bool) {
		for at, opcode := range rom[:len(rom)-2] {
			if kind := kinds[opcode]; kind != 0 &&
				!yield(reference{rom, at, wordAt(rom, at+1), kind&indexed != 0, kind&stores != 0}) {
				return
			}
		}
	}
}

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
		switch absolute := op.Mode.Size() == 3; {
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
		if at += next + len(code); readsAsCode(rom, at) {
			n++
		}
	}
}

// signed reports whether a text is among the last bytes of the image, where the unused vector and hot spots leave room.
func signed(rom []byte, text string) bool {
	const room = 8
	return bytes.Contains(rom[len(rom)-room:], []byte(text))
}

// resetVector returns the one at the end of an image or a bank.
func resetVector(rom []byte) uint16 { return wordAt(rom, len(rom)-resetFromEnd) }

// wakesIn reports whether the reset vector points into the top of the window, from an address on.
func wakesIn(rom []byte, first uint16) bool {
	addr := resetVector(rom) & addressLines
	return addr >= first && addr <= addressLines-resetFromEnd
}

// wakesInEveryBank reports whether each 4K of the image has a reset vector, as a board of whole banks needs.
func wakesInEveryBank(rom []byte) bool {
	for end := WindowSize; end <= len(rom); end += WindowSize {
		if !wakesIn(rom[:end], Base) {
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
