package debugger

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/disasm"
	"github.com/sixer-emu/sixer/internal/expr"
)

// A Hit is a breakpoint that has stopped a move.
type Hit struct {
	Breakpoint *Breakpoint
	Detail     string // what happened, where the breakpoint does not say it all
}

func (h Hit) String() string {
	switch b := h.Breakpoint; {
	case b.ID == 0: // that of one move
		return cmp.Or(h.Detail, "Stopped "+b.String())
	case h.Detail == "":
		return fmt.Sprintf("Stopped by breakpoint %d, %s", b.ID, b)
	default:
		return fmt.Sprintf("Stopped by breakpoint %d: %s", b.ID, h.Detail)
	}
}

// wires are breakpoints armed on one machine. Where they can, they have its probe say when a check is worth making.
type wires struct {
	m               *machine
	code            disasm.Reader
	hits            []Hit
	armedAt         int64
	end             int64 // of the move, or 0 if there must be a check after each instruction
	eachInstruction bool

	byLowByte [256][]*Breakpoint // banks and mirrors share the low byte of an address
	sensors   []func()           // each looks for a hit
	changes   []*change

	watches   []*Breakpoint
	watched   *[addresses]use
	accesses  []console.Access // by this instruction, to watched addresses
	unobserve func()
}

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

// arm returns the wires for a move that goes no further than a cycle.
func (s *Session) arm(m *machine, move Move, end int64) *wires {
	w := &wires{m: m, armedAt: m.now(), code: disasm.Reader{Console: m.console, Symbols: s.Source()}}
	for _, b := range s.wanted(move) {
		switch b.Kind {
		case AtCode:
			for _, place := range b.Places {
				if list := &w.byLowByte[byte(place.Addr)]; len(*list) == 0 || (*list)[len(*list)-1] != b {
					*list = append(*list, b)
				}
				m.probe.Near[byte(place.Addr)], m.probe.Near[byte(place.Addr-waitBranch)] = true, true
			}
		case WhenTrue:
			w.armCondition(b)
		case AtBeam:
			w.armBeam(b)
		case OnFinding:
			w.armFinding(b, s.inspector, s.live.now())
		case OnChange:
			w.armChange(b)
		default:
			if w.armWatch(b); b.Kind == OnStore && b.cells.InCart {
				w.armChange(b)
			}
		}
	}
	if m.probe.Stops = w.stopsAt; !w.eachInstruction && (move.Unit == Out && !move.Back || move.Unit >= Frame) {
		w.end = end
	}
	m.aroundEdit = func(edit func()) { // the user's own changes stop nothing
		for _, c := range w.changes {
			w.checkChange(c)
		}
		edit()
		for _, c := range w.changes {
			copy(c.old, c.read())
		}
	}
	return w
}

func (w *wires) disarm() {
	if w.unobserve != nil {
		w.unobserve()
	}
	w.m.aroundEdit, w.m.probe = nil, console.Probe{}
}

// waitBranch is the distance from the load of a timer wait to its branch.
const waitBranch = 3

// stopsAt reports whether a breakpoint may be on an instruction or, if that is the load of a timer wait, on its branch.
func (w *wires) stopsAt(pc uint16) bool {
	for _, addr := range [...]uint16{pc, pc + waitBranch} {
		for _, b := range w.byLowByte[byte(addr)] {
			if b.isAt(w.m.console, addr) {
				return true
			}
		}
	}
	return false
}

func (b *Breakpoint) isAt(c *console.Console, addr uint16) bool {
	for _, place := range b.Places {
		if place.Is(c, addr) {
			return true
		}
	}
	return false
}

// reach returns the cycle up to which the next step may go on without a check.
func (w *wires) reach() int64 {
	if pc := w.m.cpu.PC; w.end == 0 || w.m.probe.Near[byte(pc)] && w.stopsAt(pc) {
		return 0
	}
	return w.end
}

// check returns the breakpoints that the last instruction, or the moment after it, hits.
func (w *wires) check() (hits []Hit) {
	if w.watched != nil && w.m.now() > w.armedAt {
		for _, write := range w.m.console.Writes() {
			if w.watched[write.Addr%addresses]&writing != 0 {
				w.accesses = append(w.accesses, console.Access{Cycle: write.Cycle, Addr: write.Addr, Value: w.m.console.Delivered(write), Write: true})
			}
		}
	}
	if len(w.accesses) > 0 {
		w.checkAccesses()
	}
	for _, c := range w.changes {
		if len(c.memory) != 1 || c.memory[0] != c.old[0] { // the usual case, kept quick
			w.checkChange(c)
		}
	}
	for _, b := range w.byLowByte[byte(w.m.cpu.PC)] {
		if b.isAt(w.m.console, w.m.cpu.PC) {
			w.trip(b, nil)
		}
	}
	for _, sense := range w.sensors {
		sense()
	}
	if w.hits != nil {
		hits, w.hits = w.hits, nil
	}
	return hits
}

// trip notes a hit if the breakpoint's condition holds, or cannot be worked out.
func (w *wires) trip(b *Breakpoint, detail func() string) {
	holds, err := w.holds(b)
	switch {
	case len(w.hits) > 0 && w.hits[len(w.hits)-1].Breakpoint == b:
	case err != nil:
		w.hits = append(w.hits, Hit{b, "its condition failed: " + err.Error()})
	case holds && detail != nil:
		w.hits = append(w.hits, Hit{b, detail()})
	case holds:
		w.hits = append(w.hits, Hit{Breakpoint: b})
	}
}

func (w *wires) holds(b *Breakpoint) (bool, error) {
	if b.condition == nil {
		return true, nil
	}
	holds, err := b.condition.Holds(&w.m.env)
	if err != nil && errors.Is(err, expr.ErrNoPixel) { // as before the first frame
		return false, nil
	}
	return holds, err
}

// armCondition waits for a condition to become true, so that a move can leave a stretch in which it holds.
func (w *wires) armCondition(b *Breakpoint) {
	held, _ := w.holds(b)
	w.eachInstruction = w.eachInstruction || !b.condition.ChangesOnlyWithFrames()
	w.sensors = append(w.sensors, func() {
		holds, err := w.holds(b)
		if holds && !held || err != nil {
			w.trip(b, nil)
		}
		held = holds
	})
}

func (w *wires) armBeam(b *Breakpoint) {
	passed := func(beam console.Beam) bool {
		return beam.Line > b.beam.Line || beam.Line == b.beam.Line && beam.Clock >= b.beam.Clock
	}
	last := w.m.console.Beam()
	w.eachInstruction = true
	w.sensors = append(w.sensors, func() {
		beam := w.m.console.Beam()
		if passed(beam) && (!passed(last) || beam.Frame != last.Frame) {
			w.trip(b, nil)
		}
		last = beam
	})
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
				w.accesses, w.m.probe.Tripped = append(w.accesses, a), true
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
