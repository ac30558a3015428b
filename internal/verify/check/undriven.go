package check

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/tia"
)

// Most programs only test bits 7 and 6 of what they read from the TIA. So the other six are followed through the
// registers, and the game is replayed with other values in them only once they have escaped to anywhere else.

const undrivenBits = 0x3F

// tiaStrobes has a bit for each register that ignores the value written.
const tiaStrobes uint64 = 1<<tia.WSYNC | 1<<tia.RSYNC | (1<<(tia.RESBL+1) - 1<<tia.RESP0) | (1<<(tia.CXCLR+1) - 1<<tia.HMOVE)

type looseBits struct {
	loose    regSet // those with undriven bits in them; of N and Z, only Z can be
	escaped  bool
	onEscape func()
}

func (b *looseBits) escape() {
	if !b.escaped {
		b.escaped, b.loose = true, 0
		b.onEscape()
	}
}

func (k *Checker) readTIA(addr uint16) {
	if k.suspects == nil {
		k.reportProven(Undriven)
		return
	}
	if e := k.effect; e.stack > 0 || e.mode == cpu6507.Indirect || e.mode == cpu6507.IndirectX || e.mode == cpu6507.IndirectY {
		k.suspects.escape() // it may be half of an address
	}
	k.suspectHere(Undriven, func() string {
		if name := where.Register(addr, false); name != "" {
			return fmt.Sprintf("%s ($%02X)", name, addr)
		}
		return fmt.Sprintf("$%02X, in the TIA,", addr)
	}).count++
}

// followLoose is for an instruction that reads the TIA, or that runs while a register is loose.
func (k *Checker) followLoose(e *effect, to operand) {
	b, uses := &k.suspects.looseBits, e.uses
	if e.role == testsBits {
		uses |= regA
	}
	switch {
	case b.escaped:
	case e.indexes&b.loose != 0:
		b.escape()
	case uses&b.loose == 0 && (!e.loads || to.device != console.TIA):
		b.loose &^= e.sets
	case e.bitwise && e.role == masks && e.mode == cpu6507.Immediate && k.console.Peek(k.cpu.PC+1)&undrivenBits == 0:
		b.loose &^= e.sets
	case e.bitwise:
		b.loose |= e.sets &^ flagV
	case e.stores && e.sets == 0 && to.device == console.TIA && tiaStrobes>>(to.addr&tia.WriteMask)&1 != 0 && !k.cart.Watches(to.addr&0x1FFF):
	default:
		b.escape()
	}
}

// floatEverything is the one trial that needs no suspects, and that clears them all at once in most programs:
// a replay in which every read of the TIA has other undriven bits.
func (l *lab) floatEverything() *record {
	return l.replay(l.floating(func(int32) bool { return true }), l.Frames)
}

func (l *lab) changeUndriven(k *Checker, group []*suspect) string {
	c := l.floating(func(id int32) bool {
		return slices.ContainsFunc(group, func(s *suspect) bool { return s.at.id() == id })
	})
	return l.differs(k, trial{console: c, variables: true, frames: l.Frames})
}

func explainUndriven(s *suspect, difference string) string {
	return fmt.Sprintf("This reads %s and the result depends on bits 0 to 5, which are undriven and vary between consoles: "+
		"with other values in them, %s. Mask them off, or add # if a number was meant.", s.what, difference)
}

// floating returns a console in which some instructions first read the opposite of the usual undriven bits, and then
// all 0, all 1 or any. Each has noise of its own, so that it reads the same whichever others are chosen.
func (l *lab) floating(chosen func(id int32) bool) *console.Console {
	c := l.powerOn(l.machine)
	sources := make(map[int32]*rand.PCG)
	instrument.Of(c).FloatTIA(func(last byte) byte {
		id := spotOf(where.At(c, c.CPU().At)).id()
		source, seen := sources[id]
		switch {
		case source != nil:
			noise := source.Uint64()
			return [...]byte{0, 0xFF, byte(noise), byte(noise)}[noise>>62]
		case !seen && chosen(id):
			sources[id] = rand.NewPCG(uint64(id), 1)
			return ^last
		}
		sources[id] = nil
		return last
	})
	return c
}
