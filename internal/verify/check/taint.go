package check

import (
	"math/bits"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// Values are followed from the suspects through registers and RAM, a byte at a time. That is too coarse to prove a
// fault, and serves only to excuse: a value that feeds a random number generator is left to chance on purpose, and a
// variable that merely holds a suspect's value is no result.

// A taint says where a value came from. Its low 61 bits stand for the unset suspects, which share bits if there are
// more of them.
type taint uint64

const (
	undrivenTaint taint = 1 << 63 // it came from a read of the TIA
	wasShifted    taint = 1 << 62 // since it was loaded
	wasMixed      taint = 1 << 61 // by EOR or ADC, since it was loaded

	// generatorStep is what a random number generator does to its variable.
	generatorStep = wasShifted | wasMixed
	originCount   = 61
	origins       = taint(1)<<originCount - 1
)

type taints struct {
	registers [decode.RegisterCount]taint
	tainted   decode.Registers // the others' entries are stale
	cells     []taint
	pointer   taint // of the pointer through which the present instruction reads
	// seeds has the origins that are left to chance on purpose.
	seeds taint
	// ofDecimal is the origin of the decimal flag, which is tried whatever becomes of it.
	ofDecimal   taint
	originsMade int
}

func (t *taints) newOrigin() taint {
	t.originsMade++
	return 1 << (t.originsMade % originCount)
}

func (t *taints) ofOperand(from operand) taint {
	switch {
	case from.cell != noCell:
		return t.cells[from.cell]
	case from.device == console.TIA:
		return undrivenTaint
	}
	return 0
}

func (t *taints) ofRegisters(registers decode.Registers) (value taint) {
	for set := registers & t.tainted; set != 0; set &= set - 1 {
		value |= t.registers[bits.TrailingZeros8(uint8(set))]
	}
	return value
}

func (t *taints) setRegisters(registers decode.Registers, value taint) {
	if value == 0 {
		t.tainted &^= registers
		return
	}
	t.tainted |= registers
	for set := registers; set != 0; set &= set - 1 {
		t.registers[bits.TrailingZeros8(uint8(set))] = value
	}
}

func (t *taints) addPointer(half operand) { t.pointer |= t.ofOperand(half) }

// followedOf returns the part of a taint that is worth following. Without the source no variable counts as a result,
// so that is only the suspects that may yet be excused or compared.
func (k *Checker) followedOf(value taint) taint {
	if k.hasSource {
		return value
	}
	t := &k.suspects.taints
	value &^= undrivenTaint | t.seeds | t.ofDecimal
	if value&origins == 0 {
		return 0
	}
	return value
}

func (k *Checker) followTaints(target operand, reads, writes bool) {
	in, t := k.in, &k.suspects.taints
	fromRegisters := t.ofRegisters(in.Uses)
	var fromMemory taint
	if reads {
		// What is read depends on the address too.
		fromRegisters |= t.pointer | t.ofRegisters(in.Indexes&^decode.S)
		fromMemory = t.ofOperand(target)
	}
	t.pointer = 0
	fromRegisters, fromMemory = k.followedOf(fromRegisters), k.followedOf(fromMemory)
	result := fromRegisters | fromMemory
	if result&origins != 0 {
		if in.Role == decode.Compares {
			k.noteComparison(fromRegisters, fromMemory)
		}
		result |= k.generatorStepOf(fromRegisters, fromMemory)
	}
	t.setRegisters(in.Sets, result)
	if !writes || target.cell == noCell {
		return
	}
	if result&origins != 0 {
		k.excuseByName(target.cell, result)
	}
	if result&generatorStep == generatorStep { // and the result is stored back where it came from
		t.seeds |= result & t.cells[target.cell] & origins
	}
	t.cells[target.cell] = result &^ generatorStep
}

// generatorStepOf returns the part of a generator's step that the present instruction makes. A generator shifts its
// variable, mixes it by EOR or adds it to itself, and stores it back.
func (k *Checker) generatorStepOf(fromRegisters, fromMemory taint) taint {
	isShifted := fromRegisters&wasShifted != 0
	switch k.in.Role {
	case decode.Shifts:
		return wasShifted
	case decode.Xors:
		return wasMixed
	case decode.Adds:
		if isShifted && fromRegisters&fromMemory&origins != 0 {
			return wasMixed
		}
	case decode.Branches:
		// A Galois shift register branches over its EOR, so a zeroed one never runs it.
		if isShifted && k.branchSkipsEOR() {
			k.suspects.taints.seeds |= fromRegisters & origins
		}
	default:
	}
	return 0
}

// branchSkipsEOR reports whether the present branch is followed by an EOR, or by an LDA and an EOR.
func (k *Checker) branchSkipsEOR() bool {
	addr := k.in.Place.Addr + 2
	next := cpu6507.Opcodes[k.in.Peek(addr)]
	if next.Mnemonic == "LDA" {
		next = cpu6507.Opcodes[k.in.Peek(addr+uint16(next.Mode.Size()))]
	}
	return next.Mnemonic == "EOR"
}

// excuseByName trusts a variable whose name says that it is random.
func (k *Checker) excuseByName(cell int, value taint) {
	t := &k.suspects.taints
	if value&origins&^t.seeds == 0 || cell >= ramCells {
		return
	}
	if symbol, _ := k.symbols.VariableAt(ramAddress(cell)); soundsRandom(symbol.Name) {
		t.seeds |= value & origins
	}
}

func soundsRandom(name string) bool {
	name = strings.ToLower(name)
	for _, word := range [...]string{"rand", "rnd", "rng", "lfsr", "seed", "entropy"} {
		if strings.HasPrefix(name, word) || strings.HasSuffix(name, word) {
			return true
		}
	}
	return strings.Contains(name, "random")
}
