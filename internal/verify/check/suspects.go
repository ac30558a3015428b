package check

import (
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A suspect is a read of something that a real console leaves to chance.
type suspect struct {
	kind  Kind // Unset or Undriven
	at    where.Place
	first moment
	count int
	what  string // names what it read the first time

	// An unset suspect was the first to read some cells, or one register. A trial can also have one that stands for a
	// register of the TIA.
	cells       []int
	register    decode.Registers
	isTIA       bool
	tiaRegister uint16

	read      readSet // stands for an undriven suspect
	taint     taint   // marks the values that came from it
	confirmed bool    // a trial has shown that it matters
}

func (s *suspect) inCartRAM() bool {
	return slices.ContainsFunc(s.cells, func(cell int) bool { return cell >= ramCells })
}

// suspects are those of a survey, and where their values have got to.
type suspects struct {
	all        []*suspect             // in the order of their first reads
	ofPlace    map[decode.ID]*suspect // the unset ones
	ofCell     []*suspect
	ofRegister [decode.RegisterCount]*suspect

	taints   taints
	compared []comparedValue
	undriven undrivenState
	scratch  scratchState
}

func newSuspects(c *console.Console) *suspects {
	cells := ramCells + len(c.Cart().RAM())
	return &suspects{
		ofPlace: make(map[decode.ID]*suspect),
		ofCell:  make([]*suspect, cells),
		taints:  taints{cells: make([]taint, cells)},
	}
}

func (k *Checker) addSuspect(kind Kind, what string) *suspect {
	s := &suspect{kind: kind, at: k.in.Place, first: k.now(), what: what, taint: undrivenTaint}
	if kind == Unset {
		s.taint = k.suspects.taints.newOrigin()
	}
	k.suspects.all = append(k.suspects.all, s)
	return s
}

// areInRegisters reports whether an instruction could move a suspect's value without touching RAM or the TIA.
func (s *suspects) areInRegisters() bool {
	return s.taints.tainted != 0 || s.taints.pointer != 0 || !s.undriven.flow.isEmpty()
}

// followSuspects takes the suspects' values through the present instruction.
func (k *Checker) followSuspects(target operand) {
	reads := k.in.Loads || k.in.Role == decode.Pulls
	writes := k.in.Stores || k.in.Role == decode.Pushes
	k.followUndriven(target, reads, writes)
	if target.cell != noCell && target.cell < ramCells {
		k.suspects.scratch.touch(target.cell, k.frames.number, writes && !reads)
	}
	if t := &k.suspects.taints; t.tainted != 0 || t.pointer != 0 || t.ofOperand(target) != 0 {
		k.followTaints(target, reads, writes)
	}
}

// scratchState tells the bytes of RAM that hold only passing values, which most frames write before they read them.
type scratchState struct {
	lastTouched  [ramCells]int // the frame
	writtenFirst [ramCells]int // the number of frames
}

func (s *scratchState) touch(cell, frame int, onlyWrites bool) {
	if s.lastTouched[cell] == frame {
		return
	}
	s.lastTouched[cell] = frame
	if onlyWrites {
		s.writtenFirst[cell]++
	}
}
