package source

import (
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// readSymbols returns the symbols of a debug file. A name in a .proc, and a cheap local such as @loop, are local to
// the name above them, so they become Paint.loop.
func (r *ld65Reader) readSymbols() []Symbol {
	procedures := make(map[string]bool) // by the id of the symbol
	for _, scope := range r.scopes {
		procedures[scope.text("sym")] = true
	}
	var symbols []Symbol
	for _, sym := range r.symbols {
		if !sym.has("val") || !sym.has("name") { // an import
			continue
		}
		symbol := Symbol{Name: localName(sym.text("name")), Value: sym.number("val")}
		if lines := r.lines.all(sym.text("def")); len(lines) > 0 {
			symbol.Position = r.position(lines[0])
		}
		r.classify(&symbol, sym)
		scope := r.scopes.get(sym.text("scope"))
		symbol.Scope = scope.text("name")
		if sym.has("parent") {
			symbol.Scope = r.symbols.get(sym.text("parent")).text("name")
		}
		if symbol.Kind == Label && scope.has("sym") && !procedures[sym.text("id")] {
			symbol.Name = "." + strings.TrimPrefix(symbol.Name, ".")
		}
		symbols = append(symbols, symbol)
	}
	slices.Reverse(symbols) // ld65 lists the last first
	return symbols
}

func (r *ld65Reader) classify(symbol *Symbol, sym record) {
	segment := r.segments.get(sym.text("seg"))
	offset, inImage := r.offsets[segment]
	distance := symbol.Value - segment.number("start")
	isLabel := sym.text("type") == "lab"
	isCode := r.scopes.get(sym.text("scope")).has("sym") || symbol.Value&bankSize != 0
	switch {
	case IsRegister(symbol.Name, symbol.Position.File):
		symbol.Kind = Register
	case isLabel && inImage && isCode && 0 <= distance && distance <= segment.number("size"):
		symbol.Kind, symbol.Offset = Label, offset+distance
	case isLabel && (segment != "" || inConsoleRAM(symbol.Value)), r.isUsedAsAddress(sym):
		symbol.Kind, symbol.Size = Variable, max(sym.number("size"), 1)
	case isLabel: // after an .org, a label is in no segment
		*symbol = guessKinds([]Symbol{*symbol}, len(r.image))[0]
	}
}

// isUsedAsAddress reports whether an instruction that names a symbol reads or writes console RAM at its value.
func (r *ld65Reader) isUsedAsAddress(sym record) bool {
	value := sym.number("val")
	if !inConsoleRAM(value) {
		return false
	}
	for _, line := range r.lines.all(sym.text("ref")) {
		for _, span := range r.spans.all(line.text("span")) {
			offset, inImage := r.offsets[r.segments.get(span.text("seg"))]
			offset += span.number("start")
			if !inImage || span.has("type") || offset < 0 || offset+1 >= len(r.image) {
				continue
			}
			mode := cpu6507.Opcodes[r.image[offset]].Mode
			if mode > cpu6507.Immediate && mode != cpu6507.Relative && int(r.image[offset+1]) == value {
				return true
			}
		}
	}
	return false
}
