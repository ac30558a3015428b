package check

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// Most programs test only bits 7 and 6 of what they read from the TIA. So the other six are followed through the
// registers and the console's RAM, and a read is tried with other values in them only if they escape from there.

const undrivenBits = 0xFF &^ tia.DrivenBits

// A readSet has a bit for each suspect read of the TIA. If there are more than 64, they share bits.
type readSet uint64

type undrivenState struct {
	flow        bitFlow
	inRegisters readSet // the reads from which the flow may have come
	cells       [ramCells]undrivenCell
	latest      readSet // the present instruction, if it reads the TIA
	escaped     readSet
	readCount   int
}

type undrivenCell struct {
	bits byte
	from readSet
}

func (u *undrivenState) newRead() readSet {
	u.readCount++
	return 1 << (u.readCount % 64)
}

func (k *Checker) readTIA(addr uint16) {
	if k.suspects == nil {
		k.reportProven(Undriven)
		return
	}
	s := k.about(k.in.ID).undriven
	if s == nil {
		what := fmt.Sprintf("$%02X, in the TIA,", addr)
		if name := where.Register(addr, false); name != "" {
			what = fmt.Sprintf("%s ($%02X)", name, addr)
		}
		s = k.addSuspect(Undriven, what)
		s.read = k.suspects.undriven.newRead()
		k.about(k.in.ID).undriven = s
	}
	s.count++
	k.suspects.undriven.latest = s.read
}

// inOperand returns the undriven bits of a byte that the present instruction reads.
func (u *undrivenState) inOperand(from operand) undrivenCell {
	switch from.device {
	case console.TIA:
		return undrivenCell{undrivenBits, u.latest}
	case console.RAM:
		return u.cells[from.cell]
	default:
		return undrivenCell{}
	}
}

// useAsAddress is for a byte that the present instruction reads as half of an address.
func (u *undrivenState) useAsAddress(half operand) { u.escaped |= u.inOperand(half).from }

// followUndriven takes the undriven bits through the present instruction.
func (k *Checker) followUndriven(target operand, reads, writes bool) {
	u := &k.suspects.undriven
	var input undrivenCell
	if reads {
		input = u.inOperand(target)
	}
	var stored undrivenCell
	if input.bits != 0 || !u.flow.isEmpty() {
		u.inRegisters |= input.from
		bits, decide := k.follow(&u.flow, input.bits)
		if decide || bits != 0 && target.device != console.RAM {
			u.escaped |= u.inRegisters
		}
		if bits != 0 {
			stored = undrivenCell{bits, u.inRegisters}
		}
		if u.flow.isEmpty() {
			u.inRegisters = 0
		}
	}
	if writes && target.device == console.RAM {
		u.cells[target.cell] = stored
	}
}

// changeUndriven returns the experiment for the reads whose bits have escaped, given how many there are.
func (r *replayer) changeUndriven(escaped int) experiment {
	return func(k *Checker, group []*suspect) string {
		t := trial{firstFelt: group[0].first.frame, variablesCount: true, keepsStartUp: true}
		if len(group) == escaped && r.floated != nil && !r.watchedIsUnfit {
			t.begun = r.floated
		} else {
			t.console = r.floating(func(id decode.ID) bool {
				return slices.ContainsFunc(group, func(s *suspect) bool { return decode.IDOf(s.at) == id })
			})
		}
		return r.difference(k, t)
	}
}

// beginFloated begins the trial of all the reads that escape. It changes the others too, which makes no difference.
func (r *replayer) beginFloated() *recording {
	game := r.newUnseenPlay(r.floating(func(decode.ID) bool { return true }))
	game.keepsTimer = true
	return startRecording(game)
}

func explainUndriven(s *suspect, difference string) string {
	return fmt.Sprintf("This reads %s and the result depends on bits 0 to 5, which are undriven and vary between "+
		"consoles: with other values in them, %s. Mask them off, or add # if a number was meant.", s.what, difference)
}

// floating returns a console in which some instructions first read the opposite of the usual undriven bits, and then
// all 0, all 1 or any. Each has noise of its own, so that it reads the same whichever others are chosen.
func (r *replayer) floating(isChosen func(decode.ID) bool) *console.Console {
	c := r.powerOn()
	noises := make(map[decode.ID]*rand.PCG) // nil for an instruction that is not chosen
	instrument.Of(c).FloatTIA(func(usual byte) byte {
		id := decode.IDOf(where.At(c, c.CPU().At))
		noise, seen := noises[id]
		switch {
		case noise != nil:
			number := noise.Uint64()
			return [...]byte{0, 0xFF, byte(number), byte(number)}[number>>62]
		case seen:
		case isChosen(id):
			noises[id] = rand.NewPCG(uint64(id), 1)
			return ^usual
		default:
			noises[id] = nil
		}
		return usual
	})
	return c
}
