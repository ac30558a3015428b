package debugger

import (
	"cmp"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/disasm"
)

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

// A change watches bytes by comparing them, which also catches what an ARM call or the chips themselves do.
type change struct {
	breakpoint *Breakpoint
	memory     []byte // the bytes themselves, if they are RAM
	read       func() []byte
	old        []byte
}

func (w *wires) armChange(b *Breakpoint) {
	c := &change{breakpoint: b, memory: b.cells.memory(w.m.console)}
	c.read = func() []byte { return c.memory }
	if c.memory == nil {
		peeked := make([]byte, b.cells.Size)
		c.read = func() []byte {
			for i := range peeked {
				peeked[i] = b.cells.peek(w.m, i, !b.cells.readOnly)
			}
			return peeked
		}
	}
	if c.memory == nil || b.cells.InCart { // more than a write can change those
		w.eachInstruction = true
	} else {
		w.stopAfterWrites(b)
	}
	c.old = append(c.old, c.read()...)
	w.changes = append(w.changes, c)
}

func (w *wires) checkChange(c *change) {
	now := c.read()
	if string(now) == string(c.old) {
		return
	}
	w.trip(c.breakpoint, func() string {
		i := 0
		for now[i] == c.old[i] {
			i++
		}
		return fmt.Sprintf("%s changed %s from $%02X to $%02X", w.culprit(), w.nameCell(c.breakpoint.cells, i), c.old[i], now[i])
	})
	copy(c.old, now)
}

// nameCell names one byte of a range.
func (w *wires) nameCell(r Range, i int) string {
	switch known := w.code.Name(uint16(r.Start+i), !r.readOnly); {
	case known != "" && !r.InCart && r.name == "":
		return known
	case r.name == "":
		return Range{Start: r.Start + i, InCart: r.InCart}.String()
	case i > 0:
		return fmt.Sprintf("%s+%d", r.name, i)
	}
	return r.name
}

func (w *wires) culprit() string { return w.m.ran.Describe(w.code.Symbols) }

func (b *Breakpoint) uses() (uses use) {
	if b.Kind != OnRead && !b.cells.readOnly {
		uses |= writing
	}
	if (b.Kind == OnRead || b.Kind == OnAccess) && !b.cells.writeOnly {
		uses |= reading
	}
	return uses
}

// reaches reports whether an access, by whichever mirror, is to one of the breakpoint's bytes.
func (b *Breakpoint) reaches(c *console.Console, addr uint16, write bool) bool {
	if offset, ok := cartRAMAt(c, addr); b.cells.InCart && (!ok || offset < b.cells.Start || offset >= b.cells.Start+b.cells.Size) {
		return false
	}
	return b.mirrors()[addr%addresses]&useOf(write) != 0
}

func (w *wires) armWatch(b *Breakpoint) {
	if w.watches = append(w.watches, b); w.watched == nil {
		w.watched = new([addresses]use)
	}
	if b.uses()&reading != 0 && w.unobserve == nil { // writes need no observer, which slows the console
		w.unobserve = w.m.console.Observe(console.Observer{Access: func(a console.Access) {
			if w.watched[a.Addr%addresses]&reading != 0 && !a.Write {
				w.accesses, w.m.probe.StopRequested = append(w.accesses, a), true
			}
		}})
	}
	for addr, uses := range b.mirrors() {
		w.watched[addr] |= uses
	}
	w.stopAfterWrites(b)
}

func (w *wires) stopAfterWrites(b *Breakpoint) {
	for addr, uses := range b.mirrors() {
		if uses&writing != 0 {
			w.m.probe.Watched[addr] = true
		}
	}
}

// mirrors returns the uses of each address that may reach the breakpoint's bytes.
func (b *Breakpoint) mirrors() *[addresses]use {
	if b.reach != nil {
		return b.reach
	}
	b.reach = new([addresses]use)
	for _, write := range []bool{false, true} {
		var usual [addresses]bool
		for i := range min(b.cells.Size, addresses) {
			usual[console.Canonical(uint16(b.cells.Start+i), write)] = true
		}
		for addr := range uint16(addresses) {
			if b.cells.InCart && console.Decode(addr) == console.Cartridge || !b.cells.InCart && usual[console.Canonical(addr, write)] {
				b.reach[addr] |= b.uses() & useOf(write)
			}
		}
	}
	return b.reach
}

func (w *wires) checkAccesses() {
	m := w.m
	for _, a := range w.accesses {
		// A dummy access can switch a bank or strobe a register, but means nothing to RAM.
		index := int(a.Cycle - m.ranAt - 1)
		if console.Decode(a.Addr) == console.RAM && disasm.IsDummy(m.console.Peek(m.ran.Addr), index, int(m.now()-m.ranAt)) {
			continue
		}
		for _, b := range w.watches {
			if b.reaches(m.console, a.Addr, a.Write) {
				w.trip(b, func() string { return w.describeAccess(a) })
			}
		}
	}
	w.accesses = w.accesses[:0]
}

func (w *wires) describeAccess(a console.Access) string {
	address := fmt.Sprintf("$%02X", a.Addr)
	name := cmp.Or(w.code.Name(a.Addr, a.Write), address)
	if name != address && console.Decode(a.Addr) != console.Cartridge && console.Canonical(a.Addr, a.Write) != a.Addr {
		name += " at its mirror " + address
	}
	if a.Write {
		return fmt.Sprintf("%s wrote $%02X to %s", w.culprit(), a.Value, name)
	}
	return fmt.Sprintf("%s read $%02X from %s", w.culprit(), a.Value, name)
}
