package check

import (
	"math/bits"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
)

// Values are followed from the suspects through registers and RAM, a byte at a time. That is too coarse to prove
// anything. It serves to excuse: a value that feeds a random number generator is left to chance on purpose, and a
// variable that merely holds a suspect's value is no result.

// A taint has a bit for each suspect that a value came from. Past the 61st, suspects share bits.
type taint uint64

const (
	undrivenTaint taint = 1 << (63 - iota)
	shifted             // these two say what has been done to the value since it was loaded
	mixed
	stirred = shifted | mixed
	origins = mixed - 1
)

type taints struct {
	regs    [regCount]taint
	tainted regSet
	cells   []taint
	pointer taint // of the present instruction's
	seeds   taint
	made    int
	// For each byte of RAM: the frames in which the first thing done to it was a store, and the last frame that touched it.
	startsAfresh, touched [ramCells]int
}

func (t *taints) newOrigin() taint {
	t.made++
	return 1 << (t.made % bits.Len64(uint64(origins)))
}

func (t *taints) of(from operand) taint {
	switch {
	case from.cell != noCell:
		return t.cells[from.cell]
	case from.device == console.TIA:
		return undrivenTaint
	}
	return 0
}

func (t *taints) takeIn(pointer operand) { t.pointer |= t.of(pointer) }

func (k *Checker) flow(e *effect, to operand) {
	if k.suspects.loose != 0 || e.loads && to.device == console.TIA {
		k.followLoose(e, to)
	}
	t := &k.suspects.taints
	uses, stores := e.uses, e.stores || e.role == pushes
	var fromMemory, value taint
	if e.loads || e.role == pulls {
		fromMemory, value, uses = t.of(to), t.pointer, uses|e.indexes&^regS
	}
	t.pointer = 0
	if uint(to.cell) < ramCells && t.touched[to.cell] != k.frame {
		if t.touched[to.cell] = k.frame; stores && !e.loads {
			t.startsAfresh[to.cell]++
		}
	}
	for set := uses & t.tainted; set != 0; set &= set - 1 {
		value |= t.regs[bits.TrailingZeros8(uint8(set))]
	}
	if (value|fromMemory)&origins != 0 {
		if e.role == compares {
			k.noteComparison(e, to, value, fromMemory)
		}
		value |= k.stir(e, value, fromMemory)
	}
	if value |= fromMemory; value == 0 {
		t.tainted &^= e.sets
	} else {
		t.tainted |= e.sets
		for set := e.sets; set != 0; set &= set - 1 {
			t.regs[bits.TrailingZeros8(uint8(set))] = value
		}
	}
	if stores && to.cell != noCell {
		if value&origins != 0 {
			k.excuseByName(to.cell, value)
		}
		if value&stirred == stirred {
			t.seeds |= value & t.cells[to.cell] & origins
		}
		t.cells[to.cell] = value &^ stirred
	}
}

// stir tells the steps of a generator: a variable is shifted, mixed by EOR or with itself by ADC, and stored back.
func (k *Checker) stir(e *effect, fromRegisters, fromMemory taint) taint {
	switch e.role {
	case shifts:
		return shifted
	case xors:
		return mixed
	case adds:
		if fromRegisters&fromMemory&origins != 0 && fromRegisters&shifted != 0 {
			return mixed
		}
	case branches:
		// A Galois shift register branches over its EOR, so a zeroed one never runs it.
		if fromRegisters&shifted != 0 && k.skipsEOR() {
			k.suspects.seeds |= fromRegisters & origins
		}
	default:
	}
	return 0
}

// skipsEOR reports whether the present branch is followed by an EOR, or by a load and an EOR.
func (k *Checker) skipsEOR() bool {
	addr := k.cpu.PC + 2
	next := &k.effects[k.console.Peek(addr)]
	if next.sets == regA|flagsNZ && next.uses == 0 && next.mode != cpu6507.Implied {
		next = &k.effects[k.console.Peek(addr+uint16(next.mode.Size()))]
	}
	return next.role == xors
}

// excuseByName trusts a variable whose name says that it is random.
func (k *Checker) excuseByName(cell int, value taint) {
	if value&origins&^k.suspects.seeds == 0 || cell >= ramCells {
		return
	}
	symbol, _ := k.symbols.VariableAt(ramAddress(cell))
	name := strings.ToLower(symbol.Name)
	for _, word := range [...]string{"rand", "rnd", "rng", "lfsr", "seed", "entropy"} {
		if strings.HasPrefix(name, word) || strings.HasSuffix(name, word) || strings.Contains(name, "random") {
			k.suspects.seeds |= value & origins
		}
	}
}
