package debugger

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/disasm"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// A Location is the instructions that a label, a source line or an address stands for.
type Location struct {
	// Places has at least one. A line in a macro or a REPEAT has many.
	Places []where.Place
	// Line is the source line that they stand for, if that is known.
	Line source.Position
	// text names it from anywhere, as ":12" and ".loop" do not.
	text string
	// guessed says that the bank is a guess, since a symbol file gives only addresses.
	guessed bool
}

// IsAt reports whether an address now shows one of the places.
func (l *Location) IsAt(c *console.Console, addr uint16) bool {
	for _, place := range l.Places {
		if place.Is(c, addr) || l.guessed && addr == place.Addr {
			return true
		}
	}
	return false
}

// Locate reads a label, FILE:LINE, a line of the present file, or an address.
func (s *Session) Locate(text string) (l Location, err error) {
	if position, isLine, err := s.ParseLine(text); err != nil {
		return l, err
	} else if isLine {
		return s.locateLine(position)
	}
	addr, symbol, err := s.address(text)
	place := where.Anywhere(addr)
	if symbol.Kind == source.Label {
		place.Offset = symbol.Offset
	}
	own := s.lineAt(place.Offset)
	l = Location{[]where.Place{place}, own.Position, cmp.Or(symbol.FullName(), text), len(s.Source().Spans()) == 0}
	if _, next := s.Source().Entries(symbol.Position); own.useAt(next) != nil { // the label is on the use of a macro
		l.Line = next
	}
	return l, err
}

func (s *Session) locateLine(position source.Position) (l Location, err error) {
	entries, line := s.Source().Entries(position)
	if l.Line, l.text = line, position.String(); len(entries) == 0 {
		return l, fmt.Errorf("there is no code at or after %s", position)
	}
	for _, span := range entries {
		l.Places = append(l.Places, where.Place{Addr: span.Address, Offset: span.Offset, Bank: -1})
	}
	return l, nil
}

// ParseLine reads FILE:LINE, or :LINE in the present file. A decimal number alone is a line if that file has so many.
func (s *Session) ParseLine(text string) (position source.Position, isLine bool, err error) {
	colon, files := strings.LastIndexByte(text, ':'), s.Source().Files()
	name, number := text[:max(colon, 0)], strings.TrimSpace(text[colon+1:])
	if len(files) == 0 {
		err = errors.New("this ROM has no source lines; debug its source, or put DASM's .lst file beside it")
	} else {
		position, err = s.findLine(cmp.Or(name, s.Line().File, files[0].Name), number)
	}
	if colon < 0 {
		return position, err == nil, nil
	}
	return position, true, err
}

func (s *Session) findLine(name, number string) (position source.Position, err error) {
	file, ok := s.Source().FindFile(name)
	if !ok {
		var names []string
		for _, file := range s.Source().Files() {
			names = append(names, path.Base(file.Name))
		}
		return position, fmt.Errorf("%q does not name one of the program's source files%s", name, suggest.Hint(name, names))
	}
	line, err := strconv.Atoi(number)
	if count := len(s.Source().Lines(file.Name)); err != nil || line < 1 || line > count {
		return position, fmt.Errorf("%s has no line %q; it has %d", file.Name, number, count)
	}
	return source.Position{File: file.Name, Line: line}, nil
}

func (s *Session) address(text string) (addr uint16, symbol source.Symbol, err error) {
	e, err := expr.Compile(text, s.scope(true))
	if err != nil {
		if addr, ok := disasm.ParseMadeUpLabel(text); ok {
			return addr, symbol, nil
		}
		return 0, symbol, err
	}
	value, err := e.Eval(&s.live.env)
	if err == nil && (value < 0 || value > 0xFFFF) {
		err = fmt.Errorf("%s is not an address, which goes from 0 to $FFFF", expr.Format(value))
	}
	symbol, _ = e.Symbol()
	return uint16(value), symbol, err
}
