package check

import (
	"fmt"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A cell is a byte of RAM. The console's cells are numbered first, and then the cartridge's.
const (
	noCell   = -1
	ramCells = 128
)

func ramAddress(cell int) uint16 { return uint16(0x80 + cell) }

// An operand is where an instruction reaches in memory.
type operand struct {
	addr   uint16
	device console.Device
	cell   int // or noCell
}

// noOperand stands in for the operand of an instruction that has none. Like ROM, it is no cell and holds nothing.
var noOperand = operand{device: console.Cartridge, cell: noCell}

// mayHoldSuspect reports whether an instruction can read a suspect's value from the operand, or replace one there.
func (o operand) mayHoldSuspect(of *decode.Effect) bool {
	return o.cell != noCell || o.device == console.TIA && (of.Loads || of.Role == decode.Pulls)
}

func (k *Checker) operandAt(addr uint16) operand {
	target := operand{addr, console.Decode(addr), noCell}
	switch {
	case target.device == console.RAM:
		target.cell = int(addr % ramCells)
	case target.device == console.Cartridge && k.hasCartRAM:
		if memory, offset := k.cart.Locate(addr); memory == cart.ReadPort || memory == cart.WritePort {
			target.cell = ramCells + offset
		}
	}
	return target
}

// accessOperand follows the present instruction's reads and writes, and returns its operand.
func (k *Checker) accessOperand() operand {
	in := k.in
	switch in.Mode {
	case cpu6507.Indirect:
		k.loadPointer(k.operandAt(in.Addr&0xFF00 | (in.Addr+1)&0xFF))
	case cpu6507.IndirectX, cpu6507.IndirectY:
		low := in.PointerAddr()
		k.loadPointer(k.operandAt(uint16(low)))
		k.loadPointer(k.operandAt(uint16(low + 1)))
	default:
	}
	if in.SlowsOnCrossing {
		k.noteIndexedRead()
	}
	target := k.operandAt(in.Addr)
	inWritePort := target.cell >= ramCells && k.inWritePort(target.addr)
	switch {
	case inWritePort && (in.Loads || !in.Stores):
		k.report(WritePort, in.Place, k.now(), func() string {
			return fmt.Sprintf("This reads $%04X, in the write port of the cartridge's RAM. "+
				"That stores a stray byte there and gives no useful value; read from the read port.", target.addr)
		})
	case in.Mode == cpu6507.Indirect:
		k.loadPointer(target)
	case in.Loads:
		k.load(target)
	}
	switch {
	case !in.Stores:
	case target.device == console.RAM:
		k.storeVariable(target.cell)
		k.unset.markSet(target.cell)
	case target.device == console.TIA:
		k.writeTIA(target.addr)
	case inWritePort:
		k.unset.markSet(target.cell)
	case in.StartsTimer():
		k.startTimer()
	}
	return target
}

func (k *Checker) loadPointer(half operand) {
	k.load(half)
	if k.suspects != nil {
		k.suspects.taints.addPointer(half)
		k.suspects.undriven.useAsAddress(half)
	}
}

func (k *Checker) load(from operand) {
	switch {
	case from.cell != noCell:
		if k.unset.has(from.cell) {
			k.readUnset(from)
		}
		if from.device == console.RAM {
			k.loadVariable(from.cell)
		}
	case from.device == console.TIA:
		k.readTIA(from.addr)
	case from.device == console.RIOT && k.in.ReadsTimer():
		k.pollTimer()
	}
}

func (k *Checker) inWritePort(addr uint16) bool {
	if console.Decode(addr) != console.Cartridge {
		return false
	}
	memory, _ := k.cart.Locate(addr)
	return memory == cart.WritePort
}

// checkDummyReads looks for the reads that the processor makes only because it must use the bus in every cycle. The
// cartridge has no line that tells a read from a write, so such a read of a write port stores a stray byte.
func (k *Checker) checkDummyReads() {
	in := k.in
	if k.mayEndAtPort() && (in.Mode.Size() == 1 || in.Taken) {
		k.checkDummyRead(in.After(), "The processor reads the byte after this instruction")
	}
	switch {
	case in.Crosses && in.Taken:
		k.checkDummyRead(in.Uncarried(), "The branch leads to another page, and first reads from the old one")
	case in.Crosses:
		k.checkDummyRead(in.Uncarried(), "The index carries into the next page, after a read from the old one")
	case in.Opcode == decode.RTS:
		k.checkDummyRead(in.Before.Pointer, "RTS reads the byte before the one to which it returns")
	}
}

// mayEndAtPort reports whether the byte after the present instruction can be the first of a write port.
func (k *Checker) mayEndAtPort() bool {
	const portAlignment = 64 // every write port starts at a multiple of this
	return k.in.After()%portAlignment == 0
}

func (k *Checker) checkDummyRead(addr uint16, why string) {
	if k.inWritePort(addr) {
		k.report(WritePort, k.in.Place, k.now(), func() string {
			return fmt.Sprintf("%s. That is a read of $%04X, in the write port of the cartridge's RAM, "+
				"and it stores a stray byte there.", why, addr)
		})
	}
}
