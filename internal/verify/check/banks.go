package check

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// mostFaultyBanks is how many banks that fail are worth the wait.
const mostFaultyBanks = 8

// findWorkingBank is for a program that does not start in the usual bank. It has every later play wake the cartridge
// in a bank where the program does start. The usual bank then becomes a finding, and the rest of the program is still
// checked. The last banks are the likeliest to work.
func (r *replayer) findWorkingBank(banks int) (found bool) {
	if banks <= 1 {
		return false
	}
	for bank := banks - 1; bank >= max(banks-mostFaultyBanks, 0); bank-- {
		if r.record(r.powerOnInBank(bank), 3*startUpFrames).showsPicture() {
			r.machine.StartBank = &bank
			return true
		}
	}
	return false
}

// A badStart is a bank in which the program does not start as usual.
type badStart struct {
	bank          int
	entry, vector where.Place
	difference    string
}

// findBadStarts wakes the cartridge in each other bank, several at a time.
func (r *replayer) findBadStarts(k *Checker) (found []*badStart) {
	usual := r.powerOn()
	banks := usual.Cart().StartBanks()
	tryBank := r.bankTrial(k, usual)
	for first := 0; first < banks && len(found) < mostFaultyBanks; first += mostFaultyBanks {
		starts := make([]*badStart, min(mostFaultyBanks, banks-first))
		var running sync.WaitGroup
		for i := range starts {
			running.Go(func() { starts[i] = tryBank(first + i) })
		}
		running.Wait()
		found = append(found, slices.DeleteFunc(starts, func(start *badStart) bool { return start == nil })...)
	}
	return found[:min(len(found), mostFaultyBanks)]
}

// bankTrial is given a console that is just powered on as usual. It returns the function that tries another bank, and
// gives nil if that is sound. One whose stub leads to the usual start-up code is. Otherwise the result decides.
func (r *replayer) bankTrial(k *Checker, usual *console.Console) func(bank int) *badStart {
	usualEntry := where.At(usual, usual.CPU().PC)
	usualSegments := usual.Cart().Segments()
	usualStart := r.afterFirstPiece(usual)
	usualStartUp, _ := runToFirstStore(usual)
	return func(bank int) *badStart {
		c := r.powerOnInBank(bank)
		if slices.Equal(c.Cart().Segments(), usualSegments) {
			return nil
		}
		if reflect.DeepEqual(r.afterFirstPiece(c), usualStart) { // as when start-up chooses a bank before it uses one
			return nil
		}
		start := &badStart{bank: bank, entry: where.At(c, c.CPU().PC), vector: where.At(c, resetVector)}
		// With the same entry, the start-up code lies in a part that is not switched, and it is the rest that matters.
		if start.entry != usualEntry {
			if startUp, ok := runToFirstStore(r.powerOnInBank(bank)); ok && samePlace(startUp, usualStartUp) {
				return nil
			}
		}
		start.difference = r.difference(k, trial{console: c, mayFade: true, isShort: true})
		if start.difference == "" {
			return nil
		}
		return start
	}
}

// afterFirstPiece returns the state in which a console that is just powered on will end its first piece of a frame.
func (r *replayer) afterFirstPiece(c *console.Console) *console.Snapshot {
	var before, after console.Snapshot
	c.Save(&before)
	_, _ = r.newPlay(c).advance() // a crash is part of the state
	c.Save(&after)
	c.Restore(&before)
	return &after
}

// reportBank blames the first instruction in that bank if it is one, else the vector, else the usual start.
func (k *Checker) reportBank(start *badStart) {
	entry, vector := start.entry, start.vector
	at := entry
	if entry.Offset < 0 || k.hasSource && !k.is(entry, sourceHasCode) {
		at = vector
		if span, ok := k.symbols.SpanAt(vector.Offset); k.hasSource && (!ok || span.Content == source.Padding) {
			at = k.frames.entry
		}
	}
	k.report(StartBank, at, atPowerOn, func() string {
		return fmt.Sprintf("A real cartridge can wake in any bank. With start bank %d the program begins at $%04X, "+
			"and %s. Give each bank a reset vector and a stub that selects the right one.",
			start.bank, entry.Addr, start.difference)
	})
}

// runToFirstStore runs to the first instruction that stores to the console's RAM or the TIA, which a stub does not.
func runToFirstStore(c *console.Console) (at where.Place, ok bool) {
	const longestStub = 1000 // instructions
	stored := false
	remove := c.Observe(console.Observer{Access: func(access console.Access) {
		device := console.Decode(access.Addr)
		isHotSpot := c.Cart().Watches(access.Addr & addressMask)
		if access.Write && (device == console.RAM || device == console.TIA) && !isHotSpot {
			stored = true
		}
	}})
	defer remove()
	for range longestStub {
		at = where.At(c, c.CPU().PC)
		if _, err := c.Step(); err != nil {
			return at, false
		}
		if stored {
			return at, true
		}
	}
	return at, false
}
