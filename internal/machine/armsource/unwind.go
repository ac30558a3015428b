package armsource

import (
	"cmp"
	"slices"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/cart"
)

// The program of an ELF cartridge never returns: it pauses in its library, and goes on from there. Nobody may have
// followed it until then, so a tracker works out the call stack anew each time, from what the functions have pushed.

// ReadCartridge is Read for an ELF cartridge, whose image is its own ELF file.
func ReadCartridge(image []byte, find Finder) (*Map, error) {
	program, err := cart.LinkELF(image)
	if err != nil {
		return nil, err
	}
	m, err := Read(program.File, program.Flash, find)
	if err != nil {
		return nil, err
	}
	m.neverReturns = true
	return m, nil
}

// NeverReturns reports whether the code is that of an ELF cartridge, whose calls outlast the 6507's instructions.
func (m *Map) NeverReturns() bool { return m != nil && m.neverReturns }

// unwind finds the calls of a program that is paused in its library.
func (t *Tracker) unwind(registers arm.Registers) {
	t.calls = t.calls[:0]
	registers[programCounter] = 0 // so that no call counts as one whose arguments are known
	for pc := t.PC; ; {
		function := t.Map.FunctionAt(pc)
		hasCaller := len(t.calls) == 0 // the library's functions push nothing, and need no symbol
		if !hasCaller && function != nil && len(t.calls) < maxCalls {
			hasCaller = t.undoPrologue(function.Entry, pc, &registers)
		}
		c := call{registers: registers, isUnwound: true}
		t.noteLines(&c, pc)
		if hasCaller {
			c.from = registers[linkRegister]&^1 - 2
			if t.isBL(c.from - 2) {
				c.from -= 2
			}
		}
		t.calls = append(t.calls, c)
		if !hasCaller {
			slices.Reverse(t.calls)
			return
		}
		pc = c.from
	}
}

// noteLines marks the lines at an address as those that a call is in already.
func (t *Tracker) noteLines(c *call, pc uint32) {
	view, functions := t.Map.View(pc), t.Map.functionsAt(pc)
	for level := range min(view.Level+1, maxLevels) {
		c.lines[level] = view.Position
		if level < view.Level {
			c.lines[level] = functions[level+1].CalledAt
		}
	}
}

// undoPrologue turns the registers at an address into those with which its function began, as far as a caller keeps
// them. It reports whether it found the return address. Compilers set up a Thumb function's stack before its first
// jump.
func (t *Tracker) undoPrologue(entry, pc uint32, registers *arm.Registers) bool {
	var (
		memory   = t.Map.Memory(t.RAM)
		holds    = [16]uint16{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14} // whose first value each register has
		literals [16]uint32
		savedAt  [16]uint32 // how far below the first SP, or 0
		size     uint32
	)
	for addr := entry; addr < pc; addr += 2 {
		inst, exists := memory.Halfword(addr)
		if !exists || isJump(inst) {
			break
		}
		switch {
		case inst&0xFE00 == 0xB400: // PUSH
			list := inst&0xFF | inst>>8&1<<linkRegister
			for n := linkRegister; n >= 0; n-- {
				if list>>n&1 != 0 {
					size += 4
					savedAt[holds[n]] = cmp.Or(savedAt[holds[n]], size)
				}
			}
		case inst&0xFF00 == 0x4600: // MOV, with which R8 to R11 reach a PUSH
			holds[inst&7|inst>>4&8] = holds[inst>>3&15]
		case inst&0xFF80 == 0xB080: // SUB SP, #n
			size += uint32(inst&0x7F) * 4
		case inst&0xF800 == 0x4800: // LDR Rd, [PC, #n], for a large frame's size
			literals[inst>>8&7] = memory.word((addr+4)&^3 + uint32(inst&0xFF)*4)
		case inst&0xFF87 == 0x4485: // ADD SP, Rm
			size -= literals[inst>>3&15]
		}
	}
	registers[stackPointer] += size
	for n, depth := range savedAt {
		if depth != 0 && n != stackPointer && n != programCounter {
			registers[n] = memory.word(registers[stackPointer] - depth)
		}
	}
	return savedAt[linkRegister] != 0
}

// isJump knows B, BL, BX, BLX and POP with PC.
func isJump(inst uint16) bool { return inst >= 0xD000 || inst>>8 == 0x47 || inst>>8 == 0xBD }

// word returns the four bytes at an address, or 0 where there is no memory.
func (m Memory) word(addr uint32) uint32 { return uint32(littleEndian(m.bytes(addr, 4))) }

// hasLost reports whether a register's value in the frame is not known.
func (f *Frame) hasLost(register byte) bool { return f.isUnwound && (register < 4 || register == 12) }
