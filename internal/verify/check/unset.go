package check

import (
	"bytes"
	"fmt"
	"math/bits"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/tia"
)

// unsetState is what the program has not written since power-on.
type unsetState struct {
	regs  regSet
	tia   uint64 // a bit for each register
	cells []byte // a bit for each
}

// tiaLatches has a bit for each TIA register that holds a value of chance at power-on and shows it.
const tiaLatches uint64 = 1<<tia.VBLANK | (1<<(tia.PF2+1) - 1<<tia.NUSIZ0) | (1<<(tia.RESMP1+1) - 1<<tia.AUDC0)

func (u *unsetState) reset(c *console.Console) {
	*u = unsetState{}
	if c.CPU().Cycles == 0 {
		cells := ramCells + len(c.Cart().RAM())
		*u = unsetState{^regSet(0), tiaLatches, bytes.Repeat([]byte{0xFF}, (cells+7)/8)}
	}
}

func (u *unsetState) holds(cell int) bool {
	return cell/8 < len(u.cells) && u.cells[cell/8]>>(cell%8)&1 != 0
}

func (u *unsetState) set(cell int) {
	if cell/8 < len(u.cells) {
		u.cells[cell/8] &^= 1 << (cell % 8)
	}
}

// A suspect is a read of something that a real console leaves to chance.
type suspect struct {
	kind  Kind
	at    spot
	first moment
	count int
	what  string // that it reads, the first time
	// What it was the first to read:
	regs  regSet
	cells []int
	tia   uint64

	bit       taint
	convicted bool
}

// suspects are those of a survey, and where their values have got to.
type suspects struct {
	all         []*suspect
	byPlace     map[findingKey]*suspect
	ofCell      map[int]*suspect
	ofReg       [regCount]*suspect
	comparisons []comparison
	taints
	looseBits
}

func newSuspects(c *console.Console, onEscape func()) *suspects {
	s := &suspects{byPlace: make(map[findingKey]*suspect), ofCell: make(map[int]*suspect)}
	s.cells = make([]taint, ramCells+len(c.Cart().RAM()))
	s.onEscape = onEscape
	return s
}

// suspectHere returns the suspect of the present instruction, which it adds if it is new.
func (k *Checker) suspectHere(kind Kind, what func() string) *suspect {
	key := findingKey{kind, k.at.id()}
	s := k.suspects.byPlace[key]
	if s == nil {
		s = &suspect{kind: kind, at: k.at, first: k.now(), what: what(), bit: undrivenTaint}
		if kind == Unset {
			s.bit = k.suspects.newOrigin()
		}
		k.suspects.all, k.suspects.byPlace[key] = append(k.suspects.all, s), s
	}
	return s
}

// reportProven reports the present instruction if the survey found it at fault.
func (k *Checker) reportProven(kind Kind) {
	if finding := k.proven[findingKey{kind, k.at.id()}]; finding != nil {
		k.report(kind, k.at, k.now(), func() string { return finding.Cause })
	}
}

func (k *Checker) readUnset(from operand) {
	if k.suspects == nil {
		k.reportProven(Unset)
		return
	}
	s := k.suspects.ofCell[from.cell]
	if s == nil {
		s = k.suspectHere(Unset, func() string {
			if from.cell >= ramCells {
				return fmt.Sprintf("$%04X, in the cartridge's RAM,", from.addr)
			}
			return k.variable(ramAddress(from.cell))
		})
		s.cells, k.suspects.ofCell[from.cell] = append(s.cells, from.cell), s
		k.suspects.cells[from.cell] = s.bit
		k.excuseByName(from.cell, s.bit)
	}
	if s.at.same(k.at) {
		s.count++
	}
}

var regNames = [regCount]string{
	"A", "X", "Y", "the stack pointer", "the carry flag", "the overflow flag", "the decimal flag", "the N or Z flag",
}

func (k *Checker) usedUnsetRegisters(used regSet) {
	if k.suspects == nil {
		k.reportProven(Unset)
		return
	}
	for ; used != 0; used &= used - 1 {
		i := bits.TrailingZeros8(uint8(used))
		s := k.suspects.ofReg[i]
		if s == nil {
			// Each register is a suspect of its own, since one instruction can use several.
			s = &suspect{kind: Unset, at: k.at, first: k.now(), what: regNames[i], regs: 1 << i, bit: k.suspects.newOrigin()}
			k.suspects.all, k.suspects.ofReg[i] = append(k.suspects.all, s), s
			k.suspects.regs[i] = s.bit
			k.suspects.tainted |= s.regs
		}
		if s.at.same(k.at) {
			s.count++
		}
	}
}
