package check

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// mostBanks is how many banks that fail are worth the wait.
const mostBanks = 8

// showsPicture tells real frames from those of a program that has lost its way and writes to VSYNC by chance.
func (r *record) showsPicture() bool {
	const shortest, longest = 100, 500
	lines := r.usualLines()
	return shortest <= lines && lines <= longest
}

// findWorkingBank makes the lab wake the cartridge in a bank where the program starts, since it does not in the usual
// one. That one then becomes a finding, and the rest of the program is still checked. The last banks are the likeliest.
func (l *lab) findWorkingBank(banks int) bool {
	for bank := banks - 1; bank >= max(banks-mostBanks, 0) && banks > 1; bank-- {
		options := l.machine
		options.StartBank = &bank
		if l.replay(l.powerOn(options), 3*graceFrames).showsPicture() {
			l.machine = options
			return true
		}
	}
	return false
}

// tryBanks wakes the cartridge in each other bank. One whose stub leads to the usual start-up code is sound.
// Otherwise the result decides.
func (l *lab) tryBanks(k *Checker) {
	usual := l.powerOn(l.machine)
	entry, segments := where.At(usual, usual.CPU().PC), usual.Cart().Segments()
	startUp, _ := firstStore(usual)
	faulty := 0
	for bank := range usual.Cart().StartBanks() {
		options := l.machine
		options.StartBank = &bank
		c := l.powerOn(options)
		own := where.At(c, c.CPU().PC)
		if slices.Equal(c.Cart().Segments(), segments) {
			continue
		}
		if own != entry { // else the start-up code lies in a part that is not switched, and it is the rest that matters
			if store, ok := firstStore(c); ok && store.same(startUp) {
				continue
			}
			c = l.powerOn(options)
		}
		vector := where.At(c, resetVector)
		if difference := l.differs(k, trial{console: c, fades: true, frames: startFrames}); difference != "" {
			faulty++
			k.reportBank(bank, spotOf(own), spotOf(vector), difference)
		}
		if faulty == mostBanks {
			return
		}
	}
}

const resetVector = 0xFFFC

// reportBank blames the first instruction in that bank if it is one, else the vector, else the usual start.
func (k *Checker) reportBank(bank int, entry, vector spot, difference string) {
	at := entry
	if len(k.code) > 0 && !k.isCode(entry) || entry.offset < 0 {
		at = vector
		if span, ok := k.symbols.SpanAt(int(vector.offset)); len(k.code) > 0 && (!ok || span.Content == source.Padding) {
			at = k.timing.entry
		}
	}
	k.report(StartBank, at, moment{frame: -1}, func() string {
		return fmt.Sprintf("A real cartridge can wake in any bank. With start bank %d the program begins at $%04X, and %s. "+
			"Give each bank a reset vector and a stub that selects the right one.", bank, entry.addr, difference)
	})
}

// firstStore runs to the first instruction that stores to the console's RAM or the TIA, which a stub does not.
func firstStore(c *console.Console) (at spot, ok bool) {
	const longestStub = 1000 // instructions
	stored := false
	remove := c.Observe(console.Observer{Access: func(a console.Access) {
		stored = stored || a.Write && console.Decode(a.Addr) <= console.RAM && !c.Cart().Watches(a.Addr&0x1FFF)
	}})
	defer remove()
	for range longestStub {
		at = spotOf(where.At(c, c.CPU().PC))
		if _, err := c.Step(); err != nil || stored {
			return at, err == nil
		}
	}
	return at, false
}
