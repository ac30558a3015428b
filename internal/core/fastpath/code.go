package fastpath

import (
	"hash/maphash"
	"maps"
	"runtime"
	"sync"
	"weak"
)

// Code is the half of a view that refers to no console's memory. Views that are alike in it share one, so that many
// consoles with one game decode it once, and keep it in the host's caches together.
type Code struct {
	// Decoded has the instructions of the cartridge's window, which the processor decodes when they first run.
	// Processors on several goroutines may each store the same value, so they use atomic operations.
	Decoded [WindowSize]uint64
	Layout
	Taps map[Tap]uint8
}

// A Layout is, with the taps, all that the decoding of an instruction may depend on.
type Layout struct {
	// ROMCells has 0 for an address that is not ROM, and otherwise the byte with bit 8 set.
	ROMCells [AddressSpace]uint16
	Traits   [TraitSpace]Trait
	// IsMemory marks the pages that are mapped for reads or for writes.
	IsMemory [AddressSpace / PageSize]bool
	// IsStream marks the cartridge's registers that are streams.
	IsStream [MaxStreams]bool
	// Writable is that of the cartridge's Registers.
	Writable [MaxWritable]bool
}

var (
	layoutSeed = maphash.MakeSeed()
	// sharedCode has a weak.Pointer[Code] for the hash of each Layout that is in use.
	sharedCode sync.Map
)

// Finish must be called once a view is filled in, before a processor runs on it.
func (v *View) Finish() {
	for page := range v.IsMemory {
		v.IsMemory[page] = v.ReadPages[page] != nil || v.WritePages[page] != nil
	}
	for i := range v.IsStream {
		v.IsStream[i] = v.Registers != nil && v.Registers.Streams[i].Position != nil
	}
	if v.Registers != nil {
		v.Writable = v.Registers.Writable
	}
	v.Code = v.shared()
}

// shared returns the first of all the Codes in use that are like this one.
func (c *Code) shared() *Code {
	hash := maphash.Comparable(layoutSeed, c.Layout)
	if entry, found := sharedCode.Load(hash); found {
		first := entry.(weak.Pointer[Code]).Value()
		if first != nil && first.Layout == c.Layout && maps.Equal(first.Taps, c.Taps) {
			return first
		}
	}
	entry := weak.Make(c)
	sharedCode.Store(hash, entry)
	runtime.AddCleanup(c, func(hash uint64) { sharedCode.CompareAndDelete(hash, entry) }, hash)
	return c
}
