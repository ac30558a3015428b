package asm

import "math/bits"

// A nameIndex finds a symbol's id by its name. It is an open-addressed table, because a map touches more memory and
// hashes every name again as it grows.
type nameIndex struct {
	slots []nameSlot // a power of two, never more than half full
	count int
	seed  uint64 // random, so that no source can make its names collide
}

type nameSlot struct {
	hash uint32
	id   int32 // 0 if the slot is empty
}

// hashOf spares the calls of package maphash, which take longer than a short name does. Only generated sources have
// more names than the processor's cache holds, and they number them. So the last byte is just added, and names that
// differ only there get slots side by side.
func (index *nameIndex) hashOf(name string) uint32 {
	hash, last := index.seed, byte(0)
	for i := range len(name) {
		hash = (hash ^ uint64(last)) * 0x9E3779B97F4A7C15
		last = name[i]
	}
	return uint32((hash^hash>>32)*0x9E3779B97F4A7C15>>32) + uint32(last)
}

// slotFor returns the slot that holds a name, or else the empty one that would, and the name's hash.
func (t *symbolTable) slotFor(name string) (*nameSlot, uint32) {
	hash, mask := t.index.hashOf(name), uint32(len(t.index.slots)-1)
	for i := hash & mask; ; i = (i + 1) & mask {
		if slot := &t.index.slots[i]; slot.id == 0 || slot.hash == hash && t.symbols[slot.id].name == name {
			return slot, hash
		}
	}
}

// named returns the symbol with a name, or nil.
func (t *symbolTable) named(name string) *symbol {
	if slot, _ := t.slotFor(name); slot.id != 0 {
		return t.symbols[slot.id]
	}
	return nil
}

// intern returns the one symbol with a name. For a local name that stands for all its instances.
func (t *symbolTable) intern(name string) *symbol {
	slot, hash := t.slotFor(name)
	if slot.id != 0 {
		return t.symbols[slot.id]
	}
	sym := t.newSymbol(name, classOf(name))
	*slot = nameSlot{hash, sym.id}
	t.index.count++
	t.index.reserve(1)
	return sym
}

// reserve makes room for so many more names.
func (index *nameIndex) reserve(more int) {
	if needed := 2 * (index.count + more); needed > len(index.slots) {
		index.resize(1 << bits.Len(uint(needed-1)))
	}
}

func (index *nameIndex) resize(size int) {
	old := index.slots
	index.slots = allocate[nameSlot](size)
	mask := uint32(len(index.slots) - 1)
	for _, slot := range old {
		if slot.id == 0 {
			continue
		}
		i := slot.hash & mask
		for index.slots[i].id != 0 {
			i = (i + 1) & mask
		}
		index.slots[i] = slot
	}
}

func classOf(name string) class {
	switch {
	case name == ".":
		return classPC
	case name == "..":
		return classArgument
	case name == "...":
		return classChecksum
	case name[0] == '.':
		return classDot
	case name[len(name)-1] == '$':
		return classDollar
	}
	return classGlobal
}
