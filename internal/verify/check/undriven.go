package check

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// Most programs test only bits 7 and 6 of what they read from the TIA. So the other six are followed through the
// registers, and the game is replayed with other values in them only if they escape from there.

const undrivenBits = 0xFF &^ tia.DrivenBits

type undrivenState struct {
	flow    bitFlow
	escaped bool
}

func (k *Checker) readTIA(addr uint16) {
	if k.suspects == nil {
		k.reportProven(Undriven)
		return
	}
	mode := k.in.Mode
	if k.in.StackBytes > 0 || mode == cpu6507.Indirect || mode == cpu6507.IndirectX || mode == cpu6507.IndirectY {
		k.suspects.undriven = undrivenState{escaped: true} // it may be half of an address
	}
	s := k.suspectHere(Undriven, func() string {
		if name := where.Register(addr, false); name != "" {
			return fmt.Sprintf("%s ($%02X)", name, addr)
		}
		return fmt.Sprintf("$%02X, in the TIA,", addr)
	})
	s.count++
}

// followUndriven is for an instruction that reads the TIA, or that runs while a register has undriven bits.
func (k *Checker) followUndriven(readsTIA bool) {
	state := &k.suspects.undriven
	var inOperand byte
	if readsTIA {
		inOperand = undrivenBits
	}
	if !state.escaped && k.follow(&state.flow, inOperand) {
		*state = undrivenState{escaped: true}
	}
}

// floatEverything is the one trial that needs no suspects, and that clears them all at once in most programs: every
// read of the TIA has other undriven bits.
func (r *replayer) floatEverything() *record {
	return r.record(r.floating(func(decode.ID) bool { return true }), r.control.end())
}

func (r *replayer) changeUndriven(k *Checker, group []*suspect) string {
	c := r.floating(func(id decode.ID) bool {
		return slices.ContainsFunc(group, func(s *suspect) bool { return decode.IDOf(s.at) == id })
	})
	return r.difference(k, trial{console: c, variablesCount: true})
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
