package check

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// Most instructions cannot lead to a finding: they have run before, they cross no page, and they handle no value
// that is in doubt. In a survey the console runs ahead of the checker, which then only skims those. It makes the same
// notes of them as check would, but does not decode them in full.

// runAhead lets the console run as far as it can without being watched, and then checks what it ran.
func (k *Checker) runAhead() {
	in := k.in
	for entries := in.RunAhead(); len(entries) > 0; {
		in.Pass(&entries[0])
		skimmed := k.skim(entries)
		if skimmed > 0 {
			code := in.CodeAt(entries[skimmed-1].PC)
			k.last = lastInstruction{code.Place, code.Opcode}
		}
		if skimmed == len(entries) {
			return
		}
		code := in.CodeAt(entries[skimmed].PC)
		in.Take(code, &entries[skimmed])
		k.check()
		if !code.IsRoutine {
			code.IsRoutine = k.about(code.ID).marks&isOrdinary != 0 && (!k.hasCartRAM || !k.mayEndAtPort())
		}
		entries = entries[skimmed+1:]
	}
}

// skim takes note of instructions until one needs a closer look, and returns how many it took.
func (k *Checker) skim(entries []fastpath.Entry) (count int) {
	if len(k.stack.reads) > 0 || k.crashed {
		return 0
	}
	inDoubt := k.registersInDoubt()
	window := k.in.Window()
	for i := range entries {
		entry := &entries[i]
		code := window.At(entry.PC)
		if code == nil || !code.IsRoutine || code.Touches&inDoubt != 0 {
			return i
		}
		// Comparisons are quicker here than a table of jumps, which the processor would mostly mispredict.
		switch habit := code.Habit; {
		case habit == decode.KeepsToRegisters:
		case habit == decode.WritesTIA:
			if !k.skimWrite(code, entry, code.TIARegister) {
				k.checkWrite(code, entries[i:])
			}
		case habit == decode.TestsFlag && (!entry.Taken || decode.SamePage(code.Base, code.Addr)):
			k.stretch.noteBranch(code, entry.Taken)
		case habit == decode.ReadsRAM && k.isPlain[code.Addr%ramCells]:
			k.stack.cells[code.Addr%ramCells].unread = false
		case habit == decode.WritesRAM && k.isPlain[code.Addr%ramCells]:
			k.stack.cells[code.Addr%ramCells].store(code, entry.A)
		case habit == decode.AddsIndex:
			if !k.skimIndexed(code, entry) {
				return i
			}
		case habit == decode.UsesCartridge && (!k.hasCartRAM || k.isPlainInCart(code, code.Addr)):
		case habit == decode.PushesByte && console.Decode(uint16(entry.S)) == console.TIA: // as kernels set ENAM0
			if !k.skimWrite(code, entry, entry.S&tia.WriteMask) {
				k.checkWrite(code, entries[i:])
			}
		case habit == decode.MovesStack && !code.EmptiesStack(entry):
			k.stack.follow(&code.Effect)
		default:
			return i
		}
	}
	return len(entries)
}

// registersInDoubt returns the registers that hold a value which is being followed.
func (k *Checker) registersInDoubt() decode.Registers {
	set := k.unset.registers | k.suspects.taints.tainted | k.suspects.undriven.flow.registers()
	if k.stack.xFromStack {
		set |= decode.X
	}
	return set
}

// holdsPlainValue reports whether a byte of the console's RAM holds a variable that is in no doubt, and has been used
// in this frame.
func (k *Checker) holdsPlainValue(index int) bool {
	cell, s := &k.stack.cells[index], k.suspects
	return (cell.use == stored || cell.use == cleared) && !cell.storedOnStack && !k.unset.has(index) &&
		k.followedOf(s.taints.cells[index]) == 0 && s.undriven.cells[index].bits == 0 &&
		(s.scratch.lastTouched[index] == k.frames.number || !k.hasSource)
}

// isPlainInCart reports whether an instruction's operand in the cartridge is not RAM, or else is a byte that is in no
// doubt and is reached through the right port.
func (k *Checker) isPlainInCart(code *decode.Code, addr uint16) bool {
	memory, offset := k.cart.Locate(addr)
	if memory != cart.ReadPort && memory != cart.WritePort {
		return true
	}
	cell := ramCells + offset
	onlyStores := code.Stores && !code.Loads
	return onlyStores == (memory == cart.WritePort) && !k.unset.has(cell) &&
		k.followedOf(k.suspects.taints.cells[cell]) == 0
}

// skimWrite takes note of a write to the TIA, if it needs no closer look.
func (k *Checker) skimWrite(code *decode.Code, entry *fastpath.Entry, register byte) (skimmed bool) {
	end := entry.Cycles + int64(code.Cycles)
	s, lineStart := &k.stretch, k.in.LineStart
	if register == tia.WSYNC || s.crossingCount > 0 {
		return false
	}
	k.unset.tia &^= 1 << (register % 64)
	s.noteWrite(end, lineStart)
	s.Write(register, end, lineStart)
	if !s.uncounted {
		k.places[code.ID].landings.add(decode.LineCycle(end - lineStart))
	}
	return true
}

// checkWrite is for a write to the TIA that needs a closer look only for its timing. It is the first of the entries.
func (k *Checker) checkWrite(code *decode.Code, entries []fastpath.Entry) {
	k.in.Take(code, &entries[0])
	k.writeTIA(k.in.Addr)
	if len(entries) > 1 {
		k.in.Pass(&entries[1])
	}
}

// skimIndexed takes note of an instruction that adds an index, if it needs no closer look.
func (k *Checker) skimIndexed(code *decode.Code, entry *fastpath.Entry) (skimmed bool) {
	if low := byte(code.Argument); code.Mode == cpu6507.IndirectY {
		if !k.isPlain[low%ramCells] || !k.isPlain[(low+1)%ramCells] {
			return false
		}
		k.stack.cells[low%ramCells].unread = false
		k.stack.cells[(low+1)%ramCells].unread = false
	}
	base, addr := code.Indexed(entry)
	if !decode.SamePage(base, addr) {
		return false
	}
	switch console.Decode(addr) {
	case console.Cartridge:
		if k.hasCartRAM && !k.isPlainInCart(code, addr) {
			return false
		}
	case console.RAM:
		if !k.isPlain[addr%ramCells] {
			return false
		}
		if cell := &k.stack.cells[addr%ramCells]; code.Stores {
			cell.store(code, entry.A)
		} else if code.Loads {
			cell.unread = false
		}
	case console.TIA:
		return code.Stores && k.skimWrite(code, entry, byte(addr&tia.WriteMask))
	default:
		return false
	}
	if code.SlowsOnCrossing {
		k.places[code.ID].reads.within++
	}
	return true
}
