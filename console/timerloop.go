package console

import (
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/riot"
)

// The opcodes of a loop that waits for the timer.
const (
	opBIT = 0x2C
	opLDY = 0xAC // LDA, LDX and LAX follow it
	opBPL = 0x10
	opBMI = 0x30
	opBNE = 0xD0

	loopSize   = 5
	loopCycles = 7
)

// A timerLoop is an absolute load or BIT with a branch straight back to it.
type timerLoop struct {
	load, branch byte  // the two opcodes
	period       int64 // the cycles of one turn
}

// skipTimerLoop is called in a read of the timer. If that read belongs to a timerLoop, it moves time on over all the
// turns that are sure to branch. It returns the cycle in which the read now takes place.
func (c *Console) skipTimerLoop(cycle int64, addr uint16) int64 {
	loop, ok := timerLoopAt(c.cpu.Fast.View, c.cpu.At)
	if !ok || c.cart.Watches(addr&addressMask) || c.ports[0].MovesAfter(cycle) { // that can raise the edge flag
		return cycle
	}
	last := loop.branchesUntil(&c.riot.Timer, cycle, riot.Canonical(addr, false))
	turns := (min(last, c.cpu.Limit) - cycle) / loop.period
	if turns > 1 {
		c.readRIOTNow(cycle, addr) // the first read may lower a flag
		c.cpu.Cycles += loop.period * turns
	}
	return c.cpu.Cycles
}

// timerLoopAt returns the loop that starts at an address, if all that its turns fetch is plain ROM.
func timerLoopAt(view *fastpath.View, start uint16) (loop timerLoop, ok bool) {
	if offset, _ := view.ROM(start + loopSize - 1); int8(offset) != -loopSize {
		return loop, false
	}
	for addr := range uint16(loopSize + 1) {
		if _, ok := view.ROM(start + addr); !ok {
			return loop, false
		}
	}
	loop.load, _ = view.ROM(start)
	loop.branch, _ = view.ROM(start + 3)
	loop.period = loopCycles
	if start>>8 != (start+loopSize)>>8 {
		if !view.CanSkipRead(start+0x100, start+loopSize) { // the branch's dummy read
			return loop, false
		}
		loop.period++
	}
	return loop, loop.load&^3 == opLDY || loop.load == opBIT
}

// branchesUntil returns the last cycle, from the present one on, up to which every read of a register makes the loop
// go round again. It may return an earlier cycle.
func (l timerLoop) branchesUntil(timer *riot.Timer, cycle int64, register uint16) int64 {
	const negative = 0x80
	readsCount := register == riot.INTIM
	switch {
	case readsCount && l.branch == opBNE && l.load != opBIT:
		return timer.LastAtLeast(1)
	case readsCount && l.branch == opBMI:
		return timer.LastAtLeast(negative)
	case l.branch == opBPL && (!readsCount || cycle > timer.LastAtLeast(negative)):
		return timer.LastAtLeast(0)
	}
	return cycle
}
