package debugger

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
)

// armedThumb is the part of armed that is checked before each of the ARM's instructions.
type armedThumb struct {
	needed     bool
	running    bool // the check that is being made is one of the ARM's
	byAddress  map[uint32][]*Breakpoint
	lowBits    [1024]bool // a quick test for byAddress
	conditions []*conditionWatch
	watches    []*Breakpoint // of accesses to the cartridge's RAM
	lastAccess arm.Access
}

func (t *armedThumb) mayStop(addr uint32) *bool { return &t.lowBits[addr/2%uint32(len(t.lowBits))] }

func (a *armed) armThumbCode(b *Breakpoint) {
	t := &a.thumb
	t.needed = true
	if t.byAddress == nil {
		t.byAddress = map[uint32][]*Breakpoint{}
	}
	for _, addr := range b.Thumb {
		t.byAddress[addr] = append(t.byAddress[addr], b)
		*t.mayStop(addr) = true
	}
}

// skipThumb passes an instruction that came before the move's start.
func (a *armed) skipThumb() {
	a.takeHits() // which an edit at this step has made the watches find
	for _, c := range a.changes {
		copy(c.old, a.read(c))
	}
	for _, c := range a.thumb.conditions {
		c.held, _ = a.holds(c.breakpoint)
	}
	a.noteNextAccess()
}

// checkThumb returns the breakpoints that the ARM's last instruction, or the moment after it, hits.
func (a *armed) checkThumb() []Hit {
	t, pc := &a.thumb, a.m.Thumb.PC
	t.running = a.m.Processor().Spent().Cycles > 0 // as a call begins, the last instruction was the 6507's
	for _, c := range a.changes {
		if c.breakpoint.Cells.InCart {
			a.checkChange(c)
		}
	}
	if t.running {
		a.checkThumbAccess()
	}
	a.noteNextAccess()
	t.running = true
	if *t.mayStop(pc) {
		for _, b := range t.byAddress[pc] {
			a.checkThumbCode(b)
		}
	}
	for _, c := range t.conditions {
		a.checkCondition(c)
	}
	t.running = false
	return a.takeHits()
}

// checkThumbCode trips a breakpoint on a line only as the program enters that line, which may have many statements.
func (a *armed) checkThumbCode(b *Breakpoint) {
	thumb := &a.m.Thumb
	isOwnLine := func(start armsource.LineStart) bool { return start.Position == b.Line }
	if b.Written.Line > 0 && !slices.ContainsFunc(thumb.Entered, isOwnLine) {
		return
	}
	if b.hasCondition() {
		a.m.Env.ARM = thumb.Frame(b.ViewAt(thumb.Map, thumb.PC), a.m.Processor().Registers())
	}
	a.trip(b, nil)
	a.m.Env.ARM = nil
}

func (a *armed) noteNextAccess() {
	if len(a.thumb.watches) > 0 {
		a.thumb.lastAccess = a.m.Processor().NextAccess()
	}
}

func (a *armed) checkThumbAccess() {
	access := a.thumb.lastAccess
	if access.Size == 0 {
		return
	}
	for _, b := range a.thumb.watches {
		start := uint32(arm.RAMBase + b.Cells.Start)
		overlaps := access.Addr < start+uint32(b.Cells.Size) && start < access.Addr+access.Size
		if !overlaps || b.uses()&useOf(access.Write) == 0 {
			continue
		}
		a.trip(b, func() string {
			offset := int(max(access.Addr, start) - arm.RAMBase)
			name, value := a.describeCartByte(b, offset, a.m.Console.Cart().RAM())
			if access.Write {
				return fmt.Sprintf("%s wrote %s to %s", a.culprit(), value, name)
			}
			return fmt.Sprintf("%s read %s from %s", a.culprit(), value, name)
		})
	}
}

// describeCartByte names the C variable that holds a watched byte of the cartridge's RAM, and gives its value in a copy
// of that RAM. Where there is no such variable it describes the byte.
func (a *armed) describeCartByte(b *Breakpoint, offset int, ram []byte) (name, value string) {
	const width = 40
	c, addr := a.m.Past.Program.ARMSource(), uint32(arm.RAMBase+offset)
	global, whole := c.GlobalAt(addr)
	switch own := b.Cells.Object; {
	case own != nil && offset < b.Cells.Start+own.Size():
		whole, name = *own, b.Cells.Name
	case global != nil:
		name = global.Name
	default:
		return a.nameCell(b.Cells, offset-b.Cells.Start), fmt.Sprintf("$%02X", ram[offset])
	}
	part, name := whole.ScalarAt(addr, name)
	return name, c.Format(part, c.Memory(ram), width)
}

func (a *armed) thumbCulprit() string {
	addr := a.m.Thumb.LastPC
	return cmp.Or(a.m.Thumb.Map.Describe(addr), fmt.Sprintf("the ARM's code at $%08X", addr))
}
