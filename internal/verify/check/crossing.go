package check

import (
	"fmt"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// Many kernels cross a page on purpose, or were tuned with the crossing in place. So a crossing is a suspect only if
// the code shows that its cycle was not counted:
//
//   - it is in a loop that does nothing but wait, or within a table that the source has laid across a page;
//   - a write after it would, without it, land where that write lands on a path that crosses nothing; or
//   - a WSYNC after it would, without it, be in time for the line before.
//
// Any other read that has crossed every time is taken for a deliberate read of five cycles.

// A crossingRun is an instruction that has crossed a page so many times since the last WSYNC.
type crossingRun struct {
	at    where.Place
	first moment
	times int
	// isPlainSlip is set for a delay loop or a split table, which nobody lays across a page on purpose.
	isPlainSlip bool
	reported    bool
	mode        cpu6507.Mode
	base, addr  uint16 // as in decode.Instruction
}

func (c *crossingRun) isBranch() bool { return c.mode == cpu6507.Relative }

// closesDelayLoop reports whether the present branch leads back over a few instructions that store nothing.
func (k *Checker) closesDelayLoop() bool {
	const longestLoop = 6 // bytes
	in := k.in
	if in.Base-in.Addr > longestLoop {
		return false
	}
	for addr := in.Addr; addr < in.Place.Addr; {
		effect := decode.EffectOf(in.Peek(addr))
		if effect.Stores && !effect.Loads || effect.StackBytes > 0 {
			return false
		}
		addr += uint16(effect.Mode.Size())
	}
	return true
}

// readsSplitTable reports whether the present read crosses a page within one of the source's tables. A read that is
// meant to cross counts from an address before its table.
func (k *Checker) readsSplitTable() bool {
	if !k.hasSource || k.in.Mode == cpu6507.IndirectY {
		return false
	}
	table, found := k.tableAt(k.in.Addr)
	return found && uint16(table.Value) == k.in.Base
}

// landings has a bit for each cycle of the line in which an instruction's write has landed with no crossing before it.
type landings [2]uint64

func (l *landings) add(cycle int)      { l[cycle/64&1] |= 1 << (cycle % 64) }
func (l *landings) has(cycle int) bool { return l[cycle/64&1]>>(cycle%64)&1 != 0 }

// readCounts says how often an indexed read has stayed within a page, and how often it has crossed one.
type readCounts struct {
	within, crossing int
	tableIsSplit     bool
}

func (c readCounts) mostlyCrosses() bool { return c.crossing > 3*c.within && !c.tableIsSplit }

func (k *Checker) noteIndexedRead() {
	counts := &k.about(k.in.ID).reads
	if !k.in.Crosses {
		counts.within++
		return
	}
	counts.crossing++
	if counts.crossing == 1 {
		counts.tableIsSplit = k.readsSplitTable()
	}
	// The usual way to place an object indexes a table by the remainder of a division by 15, which is negative.
	const leastRemainder = 0x100 - 15
	byRemainder := k.in.Addr-k.in.Base >= leastRemainder
	if counts.within > 0 && !byRemainder || counts.tableIsSplit {
		k.noteCrossing()
	}
}

func (k *Checker) noteCrossing() {
	in, s := k.in, &k.stretch
	if s.uncounted {
		return
	}
	for i := range s.crossings[:s.crossingCount] {
		if s.crossings[i].at == in.Place {
			s.crossings[i].times++
			return
		}
	}
	if s.crossingCount < len(s.crossings) {
		s.crossings[s.crossingCount] = crossingRun{
			at: in.Place, first: k.now(), times: 1, mode: in.Mode, base: in.Base, addr: in.Addr,
			isPlainSlip: k.about(in.ID).reads.tableIsSplit || in.Taken && k.closesDelayLoop(),
		}
		s.crossingCount++
	}
}

// crossingCycles returns the extra cycles that crossings have cost since the last WSYNC.
func (s *stretchState) crossingCycles() (sum int) {
	for i := range s.crossings[:s.crossingCount] {
		sum += s.crossings[i].times
	}
	return sum
}

// noteLanding is called for a write to the TIA, other than to WSYNC.
func (k *Checker) noteLanding() {
	in, s := k.in, &k.stretch
	switch {
	case s.uncounted:
	case s.crossingCount == 0:
		k.about(in.ID).landings.add(decode.LineCycle(in.SinceWSYNC()))
	case k.landingCanShow(in.TIARegister):
		k.suspectCrossingsOfWrite()
	}
}

// landingCanShow reports whether the cycle in which a register is written can change the picture.
func (k *Checker) landingCanShow(register byte) bool {
	isSound := tia.AUDC0 <= register && register <= tia.AUDV1
	return placesObject(register) || register == tia.HMOVE || !k.frames.blanked && !isSound && register < tia.CXCLR
}

func (k *Checker) suspectCrossingsOfWrite() {
	in, s := k.in, &k.stretch
	delay := s.crossingCycles()
	isUneven := k.about(in.ID).landings.has(decode.LineCycle(in.SinceWSYNC() - int64(delay)))
	for i := range s.crossings[:s.crossingCount] {
		crossing := &s.crossings[i]
		// An object may be placed only once, as the program starts.
		misplaces := crossing.isPlainSlip && placesObject(in.TIARegister)
		if !misplaces && (!k.frames.settled || !isUneven && !crossing.isPlainSlip) {
			continue
		}
		c := k.suspectCrossing(crossing, func() string {
			return fmt.Sprintf("the write to %s at %s lands %s (%d pixels) later, and that changes the picture",
				tia.WriteNames[in.TIARegister], k.name(in.Place), english.Count(delay, "cycle"), 3*delay)
		})
		c.misplaces = c.misplaces || misplaces
	}
}

// suspectCrossingsOfLostLine is called for a WSYNC that comes after more than a line.
func (k *Checker) suspectCrossingsOfLostLine() {
	in, s := k.in, &k.stretch
	over := decode.LineCycle(in.SinceWSYNC())
	if over > s.crossingCycles() || !k.frames.settled {
		return
	}
	for i := range s.crossings[:s.crossingCount] {
		c := k.suspectCrossing(&s.crossings[i], func() string {
			return fmt.Sprintf("the WSYNC at %s comes %s after its line has ended, and that costs a whole line",
				k.name(in.Place), english.Count(over, "cycle"))
		})
		c.delaysWSYNC = in.Place
	}
}

// describeCrossing words a finding, given a clause about what the extra cycle does.
func (k *Checker) describeCrossing(c *crossingRun, effect string) string {
	if c.isBranch() {
		first, last := min(c.addr, c.base), max(c.addr, c.base)
		advice := fmt.Sprintf("Keep $%04X to $%04X within one page", first, last)
		if routine, ok := k.symbols.RoutineAt(c.at.Offset - int(c.at.Addr) + int(first)); ok && c.at.Offset >= 0 {
			advice += fmt.Sprintf(": align or move %s", routine.Name)
		}
		return fmt.Sprintf("This branch crosses a page, which takes a cycle more each time. So %s. %s.", effect, advice)
	}
	table := fmt.Sprintf("the table that holds $%04X", c.addr)
	if label, ok := k.tableAt(c.addr); ok {
		table = fmt.Sprintf("%s ($%04X)", label.Name, uint16(label.Value))
	}
	advice := fmt.Sprintf("Align %s, so that every read of it stays in one page", table)
	if c.mode == cpu6507.IndirectY {
		advice = fmt.Sprintf("Place %s so that it lies in the same page as the pointer", table)
	}
	if k.about(decode.IDOf(c.at)).reads.mostlyCrosses() {
		advice += ", or if it is meant to cross, see that it always does"
	}
	return fmt.Sprintf("This read crosses a page, as from $%04X to $%04X, which takes a cycle more. "+
		"So %s. %s.", c.base, c.addr, effect, advice)
}

// tableAt returns the label of the data at an address.
func (k *Checker) tableAt(addr uint16) (source.Symbol, bool) {
	offset := where.At(k.console, addr).Offset
	if offset < 0 {
		return source.Symbol{}, false
	}
	return k.symbols.RoutineAt(offset)
}
