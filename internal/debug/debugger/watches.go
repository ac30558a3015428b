package debugger

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
)

// addresses is the number that the 6507's 13 lines can tell apart.
const addresses = 0x2000

// A use is a set of the two ways to access an address.
type use uint8

const (
	reading use = 1 << iota
	writing
)

func useOf(write bool) use {
	if write {
		return writing
	}
	return reading
}

// uses returns the accesses that a watch must see.
func (b *Breakpoint) uses() (uses use) {
	if b.Kind != OnRead && !b.Cells.ReadOnly {
		uses |= writing
	}
	if (b.Kind == OnRead || b.Kind == OnAccess) && !b.Cells.WriteOnly {
		uses |= reading
	}
	return uses
}

// findMirrors returns the uses of each address that may reach a watch's bytes. Any address of the cartridge may reach
// its RAM, depending on the banks.
func (b *Breakpoint) findMirrors() *[addresses]use {
	mirrors := new([addresses]use)
	for _, write := range []bool{false, true} {
		var isWatched [addresses]bool
		for i := range min(b.Cells.Size, addresses) {
			isWatched[console.Canonical(uint16(b.Cells.Start+i), write)] = true
		}
		for addr := range uint16(addresses) {
			reaches := isWatched[console.Canonical(addr, write)]
			if b.Cells.InCart {
				reaches = console.Decode(addr) == console.Cartridge
			}
			if reaches {
				mirrors[addr] |= b.uses() & useOf(write)
			}
		}
	}
	return mirrors
}

// isReachedBy reports whether an access, by whichever mirror, is to one of a watch's bytes.
func (b *Breakpoint) isReachedBy(c *console.Console, access console.Access) bool {
	if b.Cells.InCart {
		offset, ok := inspect.CartRAMAt(c, access.Addr)
		if !ok || offset < b.Cells.Start || offset >= b.Cells.Start+b.Cells.Size {
			return false
		}
	}
	return b.mirrors[access.Addr%addresses]&useOf(access.Write) != 0
}

func (a *armed) armWatch(b *Breakpoint) {
	a.watches = append(a.watches, b)
	if a.watched == nil {
		a.watched = new([addresses]use)
	}
	if b.uses()&reading != 0 && a.stopObserving == nil { // writes need no observer, which slows the console
		a.stopObserving = a.m.Console.Observe(console.Observer{Access: a.noteRead})
	}
	for addr, uses := range b.mirrors {
		a.watched[addr] |= uses
	}
	a.stopAfterWrites(b)
	if b.Cells.InCart {
		a.thumb.needed = true
		a.thumb.watches = append(a.thumb.watches, b)
	}
	if b.Kind == OnStore && b.Cells.InCart {
		a.armChange(b)
	}
}

func (a *armed) noteRead(access console.Access) {
	if a.watched[access.Addr%addresses]&reading != 0 && !access.Write {
		a.accesses = append(a.accesses, access)
		a.m.Probe.StopRequested = true
	}
}

func (a *armed) stopAfterWrites(b *Breakpoint) {
	for addr, uses := range b.mirrors {
		if uses&writing != 0 {
			a.m.Probe.Watched[addr] = true
		}
	}
}

// checkAccesses trips the watches whose bytes the last instruction used.
func (a *armed) checkAccesses() {
	m := a.m
	for _, write := range instrument.Of(m.Console).Writes() {
		if a.watched[write.Addr%addresses]&writing != 0 {
			access := console.Access{Cycle: write.Cycle, Addr: write.Addr, Value: write.Value, Write: true}
			a.accesses = append(a.accesses, access)
		}
	}
	for _, access := range a.accesses {
		// A dummy access can switch a bank or strobe a register, but means nothing to RAM.
		index, cycles := int(access.Cycle-m.RanAt-1), int(m.Now()-m.RanAt)
		if console.Decode(access.Addr) == console.RAM && disasm.IsDummy(m.Console.Peek(m.Ran.Addr), index, cycles) {
			continue
		}
		for _, b := range a.watches {
			if b.isReachedBy(m.Console, access) {
				a.trip(b, func() string { return a.describeAccess(access) })
			}
		}
	}
	a.accesses = a.accesses[:0]
}

func (a *armed) describeAccess(access console.Access) string {
	address := fmt.Sprintf("$%02X", access.Addr)
	name := cmp.Or(a.code.Name(access.Addr, access.Write), address)
	isMirror := console.Canonical(access.Addr, access.Write) != access.Addr
	if name != address && isMirror && console.Decode(access.Addr) != console.Cartridge {
		name += " at its mirror " + address
	}
	if access.Write {
		return fmt.Sprintf("%s wrote $%02X to %s", a.culprit(), access.Value, name)
	}
	return fmt.Sprintf("%s read $%02X from %s", a.culprit(), access.Value, name)
}

// culprit names the instruction that ran last.
func (a *armed) culprit() string {
	if a.thumb.running {
		return a.thumbCulprit()
	}
	return a.m.Ran.Describe(a.code.Symbols)
}

// A changeWatch compares bytes with their old values, which also catches what the chips themselves do.
type changeWatch struct {
	breakpoint *Breakpoint
	storage    []byte // the bytes themselves, if they are RAM
	peeked     []byte // otherwise, a place to read them into
	old        []byte
}

func (a *armed) armChange(b *Breakpoint) {
	c := &changeWatch{breakpoint: b, storage: b.Cells.Storage(a.m.Console), peeked: make([]byte, b.Cells.Size)}
	if c.storage == nil || b.Cells.InCart { // more than a write can change those
		a.eachInstruction = true
	} else {
		a.stopAfterWrites(b)
	}
	if b.Cells.InCart {
		a.thumb.needed = true
	}
	c.old = bytes.Clone(a.read(c))
	a.changes = append(a.changes, c)
}

func (a *armed) read(c *changeWatch) []byte {
	if c.storage != nil {
		return c.storage
	}
	cells := c.breakpoint.Cells
	cells.Peek(a.m, c.peeked, !cells.ReadOnly)
	return c.peeked
}

func (a *armed) checkChange(c *changeWatch) {
	now := a.read(c)
	if bytes.Equal(now, c.old) {
		return
	}
	a.trip(c.breakpoint, func() string {
		i := 0
		for now[i] == c.old[i] {
			i++
		}
		cells := c.breakpoint.Cells
		if cells.InCart {
			ram := bytes.Clone(a.m.Console.Cart().RAM())
			name, value := a.describeCartByte(c.breakpoint, cells.Start+i, ram)
			copy(ram[cells.Start:], c.old)
			_, old := a.describeCartByte(c.breakpoint, cells.Start+i, ram)
			return fmt.Sprintf("%s changed %s from %s to %s", a.culprit(), name, old, value)
		}
		name := a.nameCell(cells, i)
		return fmt.Sprintf("%s changed %s from $%02X to $%02X", a.culprit(), name, c.old[i], now[i])
	})
	copy(c.old, now)
}

// ignoreChange makes one of the user's own changes in a replay, which stops nothing.
func (a *armed) ignoreChange(change func()) {
	a.thumb.running = a.m.ObservingThumb
	for _, c := range a.changes {
		a.checkChange(c)
	}
	a.thumb.running = false
	change()
	for _, c := range a.changes {
		copy(c.old, a.read(c))
	}
}

// nameCell names one byte of a range.
func (a *armed) nameCell(r inspect.Range, i int) string {
	switch known := a.code.Name(uint16(r.Start+i), !r.ReadOnly); {
	case r.Name == "" && known != "" && !r.InCart:
		return known
	case r.Name == "":
		return r.Part(i, 1).Address()
	case i > 0:
		return fmt.Sprintf("%s+%d", r.Name, i)
	}
	return r.Name
}
