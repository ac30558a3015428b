package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// A Location is the instructions that a label, a source line or an address stands for.
type Location struct {
	// Places has the 6507's instructions. A line in a macro or a REPEAT has many.
	Places []where.Place
	// Thumb has the addresses of the ARM's instructions. Exactly one of Places and Thumb is empty.
	Thumb    []uint32
	Function string // the C function that was named, or ""
	// Line is the source line that the places stand for, if that is known.
	Line source.Position
	// FullText names the location from anywhere in the program, as ":12" and ".loop" do not.
	FullText string
	// Written is the line that the user gave, if it was given as one. Line is the next that has code.
	Written source.Position

	// anyBank is set for a label of a symbol file, which gives only addresses.
	anyBank bool
}

// IsAt reports whether an address now shows one of the places, or a copy of one in RAM.
func (l *Location) IsAt(code disasm.Reader, addr uint16) bool {
	for _, place := range l.Places {
		if code.Copies.Is(code.Console, addr, place) || l.anyBank && addr == place.Addr {
			return true
		}
	}
	return false
}

// ViewAt returns the line to show for a stop at one of the location's ARM addresses.
func (l *Location) ViewAt(c *armsource.Map, addr uint32) armsource.LineStart {
	for _, start := range c.LineStartsAt(addr) {
		if l.Written.Line > 0 && start.Position == l.Line {
			return start
		}
	}
	return c.ViewOf(addr, l.Function)
}

// Locate reads a label, a C function, FILE:LINE, a line of the present file, an address, or "arm ADDRESS".
func (in *Inspector) Locate(text string) (Location, error) {
	if location, isARMs, err := in.locateThumb(text); isARMs {
		return location, err
	}
	position, isLine, err := in.ParseLine(text)
	if err != nil {
		return Location{}, err
	}
	if isLine {
		return in.locateLine(position)
	}
	addr, symbol, err := in.address(text)
	if err != nil {
		return Location{}, err
	}
	place := where.Anywhere(addr)
	if symbol.Kind == source.Label {
		place.Offset = symbol.Offset
	}
	line := LineAt(in.Source(), place.Offset)
	location := Location{
		Places:   []where.Place{place},
		Line:     line.Position,
		FullText: cmp.Or(symbol.FullName(), text),
		anyBank:  len(in.Source().Spans()) == 0,
	}
	if _, next := in.Source().Entries(symbol.Position); line.UseAt(next) != nil { // the label is on a use of a macro
		location.Line = next
	}
	return location, nil
}

// locateThumb reads the name of a C function, or "arm ADDRESS". A label of the 6507's wins, unless "::" comes first.
func (in *Inspector) locateThumb(text string) (location Location, isARMs bool, err error) {
	c := in.ARMSource()
	if word, rest, _ := strings.Cut(text, " "); strings.EqualFold(word, "arm") && rest != "" && c != nil {
		addr, err := in.Number(rest)
		if _, exists := in.armMemory().Halfword(uint32(addr)); err == nil && (!exists || addr > math.MaxUint32) {
			err = fmt.Errorf("the ARM has no memory at $%08X", addr)
		}
		pc := uint32(addr) &^ 1
		return Location{Thumb: []uint32{pc}, Line: c.LineAt(pc), FullText: fmt.Sprintf("arm $%08X", pc)}, true, err
	}
	name := strings.TrimPrefix(text, "::")
	addrs, isFunction := c.FunctionEntries(name)
	if symbol, _ := in.Source().Lookup(text); !isFunction || symbol.Kind == source.Label {
		return Location{}, false, nil
	}
	if len(addrs) == 0 {
		return Location{}, true, fmt.Errorf("the compiler left no code of %s", name)
	}
	return Location{Thumb: addrs, Line: c.ViewOf(addrs[0], name).Position, FullText: text, Function: name}, true, nil
}

func (in *Inspector) locateLine(position source.Position) (Location, error) {
	if addrs, line := in.ARMSource().Entries(position); addrs != nil {
		return Location{Thumb: addrs, Line: line, FullText: position.String(), Written: position}, nil
	}
	entries, line := in.Source().Entries(position)
	if len(entries) == 0 {
		return Location{}, fmt.Errorf("there is no code at or after %s", position)
	}
	location := Location{Line: line, FullText: position.String(), Written: position}
	for _, span := range entries {
		location.Places = append(location.Places, where.Place{Addr: span.Address, Offset: span.Offset, Bank: -1})
	}
	return location, nil
}

// ParseLine reads FILE:LINE, or :LINE in the present file. A decimal number alone is a line if that file has so many.
func (in *Inspector) ParseLine(text string) (position source.Position, isLine bool, err error) {
	if strings.Contains(text, "::") {
		return position, false, nil
	}
	colon := strings.LastIndexByte(text, ':')
	position, err = in.findLine(text[:max(colon, 0)], strings.TrimSpace(text[colon+1:]))
	if colon < 0 {
		return position, err == nil, nil
	}
	return position, true, err
}

func (in *Inspector) findLine(name, number string) (source.Position, error) {
	symbols := in.Source()
	if len(symbols.Files()) == 0 {
		return source.Position{}, errors.New(
			"this ROM has no source lines; debug its source, or put DASM's .lst file beside it")
	}
	name = cmp.Or(name, in.Line().File, symbols.Files()[0].Name)
	file, ok := symbols.FindFile(name)
	if !ok {
		var names []string
		for _, file := range symbols.Files() {
			names = append(names, path.Base(file.Name))
		}
		return source.Position{}, fmt.Errorf("%q does not name one of the program's source files%s",
			name, suggest.Hint(name, names))
	}
	line, err := strconv.Atoi(number)
	if count := len(symbols.Lines(file.Name)); err != nil || line < 1 || line > count {
		return source.Position{}, fmt.Errorf("%s has no line %q; it has %d", file.Name, number, count)
	}
	return source.Position{File: file.Name, Line: line}, nil
}

func (in *Inspector) address(text string) (uint16, source.Symbol, error) {
	e, err := expr.Compile(text, in.AddressScope())
	if err != nil {
		if addr, ok := disasm.ParseMadeUpLabel(text); ok {
			return addr, source.Symbol{}, nil
		}
		return 0, source.Symbol{}, err
	}
	value, err := e.Eval(&in.env)
	if err == nil && (value < 0 || value >= addressSpace) {
		err = fmt.Errorf("%s is not an address, which goes from 0 to $FFFF", expr.Format(value))
	}
	symbol, _ := e.Symbol()
	return uint16(value), symbol, err
}
