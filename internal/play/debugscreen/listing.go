package debugscreen

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// A listing is the rows of the code pane: a source file, or a disassembly.
type listing interface {
	count() int
	row(v *view, index int) codeRow
	// hasBreakpoint reports whether a breakpoint is on a row.
	hasBreakpoint(v *view, index int, b *debugger.Breakpoint) bool
}

// A codeRow is one line of a listing.
type codeRow struct {
	number, text string
	spec         debugger.Spec // of a breakpoint on it
	offset       int           // in the image, to tell local labels apart; -1 if it has none
	isPresent    bool
	figures      cycles.Figures
	heat         inspect.CodeUse
}

// shortLine names a line without its file's folder.
func shortLine(p source.Position) string { return fmt.Sprintf("%s:%d", path.Base(p.File), p.Line) }

type sourceListing struct {
	file  string
	lines []string
	isC   bool
}

func (l *sourceListing) count() int { return len(l.lines) }

func (l *sourceListing) position(index int) source.Position {
	return source.Position{File: l.file, Line: index + 1}
}

func (l *sourceListing) row(v *view, index int) codeRow {
	position := l.position(index)
	row := codeRow{
		number: strconv.Itoa(position.Line), text: l.lines[index], offset: -1,
		spec:      debugger.Spec{Where: position.String()},
		isPresent: position == v.line.Position,
	}
	if spans := v.in.Source().SpansOf(position); len(spans) > 0 {
		row.offset = spans[0].Offset
	}
	row.figures, _ = v.timing.OfLine(position)
	if v.heat != nil {
		row.heat = v.heat.Lines[position]
	}
	return row
}

func (l *sourceListing) hasBreakpoint(_ *view, index int, b *debugger.Breakpoint) bool {
	return b.Line == l.position(index)
}

// A disassembly lists the cartridge's window, or the console's RAM, as one bank showed it.
type disassembly []disasm.Instruction

// disassemble lists all of the memory that a place is in. The place is sure to start an instruction.
func disassemble(code disasm.Reader, place where.Place) disassembly {
	size := 0x1000
	if place.Addr&cart.Base == 0 {
		size = 0x80
	}
	start := place.Addr &^ uint16(size-1)
	// sweep returns the instructions that lie wholly in so many bytes.
	sweep := func(from uint16, length int) []disasm.Instruction {
		instructions := code.Around(from, 0, length)
		for i, instruction := range instructions {
			length -= len(instruction.Bytes)
			if length < 0 {
				return instructions[:i]
			}
		}
		return instructions
	}
	before := int(place.Addr - start)
	// The last instruction may reach past the end of the memory.
	return slices.Concat(sweep(start, before), sweep(place.Addr, max(size-before, 3)))
}

func (d disassembly) find(place where.Place) int {
	return slices.IndexFunc(d, func(i disasm.Instruction) bool {
		return i.Place.Addr == place.Addr && (i.Place.Offset == place.Offset || place.Offset < 0)
	})
}

func (d disassembly) count() int { return len(d) }

func (d disassembly) row(v *view, index int) codeRow {
	instruction := d[index]
	place := instruction.Place
	row := codeRow{
		number: fmt.Sprintf("%04X", place.Addr), offset: place.Offset,
		text:      fmt.Sprintf("%-9s %-22s ; %s", instruction.Label, instruction.Text, instruction.Hex()),
		spec:      v.specOf(place),
		isPresent: place == v.stack[0].Place && v.arm == nil,
	}
	if !v.running {
		row.figures = v.in.Figures(instruction)
	}
	if v.heat != nil {
		row.heat = v.heat.Places[place]
	}
	return row
}

// inBank begins the condition that ties a breakpoint at an address to one bank.
const inBank = "@bank == "

// specOf returns the breakpoint at a place.
func (v *view) specOf(place where.Place) debugger.Spec {
	const windowSize = 0x1000
	spec := debugger.Spec{Where: fmt.Sprintf("$%04X", place.Addr)}
	if place.Bank >= 0 && v.cartridge.ImageSize > windowSize {
		spec.Condition = inBank + strconv.Itoa(place.Bank)
	}
	return spec
}

func (d disassembly) hasBreakpoint(v *view, index int, b *debugger.Breakpoint) bool {
	here := d[index].Place
	if strings.HasPrefix(b.Condition, inBank) && b.Condition != v.specOf(here).Condition {
		return false
	}
	return slices.ContainsFunc(b.Places, func(p where.Place) bool {
		return p.Offset >= 0 && p.Offset == here.Offset || p.Offset < 0 && p.Addr == here.Addr
	})
}
