package console

import "github.com/sixer-emu/sixer/riot"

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

// skipTimerLoop is called in a read of the timer. If that read is by an absolute load with a branch straight back to
// it, it moves time on over all the whole turns that are sure to branch, and returns the cycle of the last one's read.
func (c *Console) skipTimerLoop(cycle int64, addr uint16) int64 {
	var code [loopSize + 1]byte
	start, view := c.cpu.At, c.cpu.Fast.View
	if offset, _ := view.ROM(start + loopSize - 1); int8(offset) != -loopSize {
		return cycle
	}
	for i := range code {
		var ok bool
		if code[i], ok = view.ROM(start + uint16(i)); !ok {
			return cycle
		}
	}
	load, branch := code[0], code[3]
	if load&^3 != opLDY && load != opBIT || c.cart.Watches(addr&addressMask) {
		return cycle
	}
	period := int64(loopCycles)
	if start>>8 != (start+loopSize)>>8 {
		if _, ok := view.ROM(start + 0x100); !ok { // the branch's dummy read
			return cycle
		}
		period++
	}
	var last int64
	switch timer, readsFlags := &c.riot.Timer, riot.Canonical(addr, false) == riot.TIMINT; {
	case !readsFlags && branch == opBNE && load != opBIT:
		last = timer.LastAtLeast(1)
	case !readsFlags && branch == opBMI:
		last = timer.LastAtLeast(0x80)
	case branch == opBPL && (readsFlags || cycle > timer.LastAtLeast(0x80)):
		last = timer.LastAtLeast(0)
	default:
		return cycle
	}
	if turns := (min(last, c.cpu.Limit) - cycle) / period; turns > 1 && !c.ports[0].Moves() {
		c.riot.Read(cycle, addr)
		c.cpu.Cycles += period * turns
	}
	return c.cpu.Cycles
}
