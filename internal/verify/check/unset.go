package check

import (
	"bytes"
	"fmt"
	"math/bits"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// unsetState is what the program has not written since power-on.
type unsetState struct {
	registers decode.Registers
	tia       uint64 // a bit for each register
	cells     []byte // a bit for each cell
}

// tiaLatches has a bit for each TIA register that holds a value of chance at power-on and shows it: VBLANK, NUSIZ0 to
// PF2, and AUDC0 to RESMP1.
const tiaLatches uint64 = 1<<tia.VBLANK | (1<<(tia.PF2+1) - 1<<tia.NUSIZ0) | (1<<(tia.RESMP1+1) - 1<<tia.AUDC0)

// newUnsetState takes everything to be unset at power-on, and nothing at any later time.
func newUnsetState(c *console.Console) unsetState {
	if c.CPU().Cycles > 0 {
		return unsetState{}
	}
	cells := ramCells + len(c.Cart().RAM())
	return unsetState{registers: ^decode.Registers(0), tia: tiaLatches, cells: bytes.Repeat([]byte{0xFF}, (cells+7)/8)}
}

func (u *unsetState) has(cell int) bool {
	index := uint(cell) / 8
	return index < uint(len(u.cells)) && u.cells[index]>>(uint(cell)%8)&1 != 0
}

func (u *unsetState) markSet(cell int) {
	if index := uint(cell) / 8; index < uint(len(u.cells)) {
		u.cells[index] &^= 1 << (uint(cell) % 8)
	}
}

func (k *Checker) readUnset(from operand) {
	if k.suspects == nil {
		k.reportProven(Unset)
		return
	}
	s := k.suspects.ofCell[from.cell]
	if s == nil {
		s = k.unsetSuspectHere(from)
		s.cells = append(s.cells, from.cell)
		k.suspects.ofCell[from.cell] = s
		k.suspects.taints.cells[from.cell] = s.taint
		k.excuseByName(from.cell, s.taint)
	}
	if samePlace(s.at, k.in.Place) {
		s.count++
	}
}

// unsetSuspectHere returns the suspect of the present instruction, which it adds if that is new.
func (k *Checker) unsetSuspectHere(from operand) *suspect {
	if s := k.suspects.ofPlace[k.in.ID]; s != nil {
		return s
	}
	what := fmt.Sprintf("$%04X, in the cartridge's RAM,", from.addr)
	if from.cell < ramCells {
		what = k.variable(from.cell)
	}
	s := k.addSuspect(Unset, what)
	k.suspects.ofPlace[k.in.ID] = s
	return s
}

var registerNames = [decode.RegisterCount]string{
	"A", "X", "Y", "the stack pointer", "the carry flag", "the overflow flag", "the decimal flag", "the N or Z flag",
}

func (k *Checker) useUnsetRegisters(used decode.Registers) {
	if k.suspects == nil {
		k.reportProven(Unset)
		return
	}
	for ; used != 0; used &= used - 1 {
		index := bits.TrailingZeros8(uint8(used))
		s := k.suspects.ofRegister[index]
		if s == nil {
			// Each register is a suspect of its own, since one instruction can use several.
			s = k.addSuspect(Unset, registerNames[index])
			s.register = 1 << index
			k.suspects.ofRegister[index] = s
			if s.register == decode.Decimal {
				k.suspects.taints.ofDecimal = s.taint
			}
			k.suspects.taints.setRegisters(s.register, s.taint)
		}
		if samePlace(s.at, k.in.Place) {
			s.count++
		}
	}
}
