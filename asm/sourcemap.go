package asm

import "github.com/sixer-emu/sixer/asm/source"

// Map returns the symbols, the source text, and the map between the image and source lines.
// It returns nil after an error, and with Options.NoMap. An Index has a map of a source with errors.
func (r *Result) Map() *source.Map {
	if r.Image == nil || r.a.options.NoMap {
		return nil
	}
	return r.a.sourceMap()
}

func (a *assembler) sourceMap() *source.Map {
	_, onDisk := a.fsys.(Disk)
	var files []source.File
	for _, f := range a.files {
		if f.parsed {
			files = append(files, source.File{Name: f.name, Text: f.text, OnDisk: onDisk && !f.builtIn})
		}
	}
	return source.New(files, a.sourceSpans(), a.sourceSymbols())
}

func (a *assembler) position(file, line int32) source.Position {
	if line == 0 {
		return source.Position{}
	}
	return source.Position{File: a.files[file].name, Line: int(line)}
}

func (a *assembler) sourceSpans() []source.Span {
	// An INCLUDE is no step of the chain: its lines are lines of a file like any other.
	calls := make([]*source.Call, len(a.calls))
	for i, c := range a.calls {
		calls[i] = calls[c.site.call]
		if c.macro != nil {
			use := a.position(c.site.file.id, c.site.line)
			calls[i] = &source.Call{Macro: c.macro.name, Position: use, Outer: calls[i]}
		}
	}
	spans := make([]source.Span, len(a.spans))
	for i, s := range a.spans {
		for a.files[s.file].builtIn && s.call != 0 {
			use := a.calls[s.call].site
			s.file, s.line, s.call = use.file.id, use.line, use.call
		}
		spans[i] = source.Span{
			Offset: int(s.offset), Size: int(s.size), Address: s.address, Content: s.content,
			Position: a.position(s.file, s.line), Call: calls[s.call],
		}
	}
	return spans
}

func (a *assembler) sourceSymbols() []source.Symbol {
	var symbols []source.Symbol
	for _, sym := range a.symbols {
		if sym.role == roleNone || sym.class == classInstance && (a.files[sym.file].builtIn || sym.definedIn < a.pass) {
			continue
		}
		v := sym.value
		if sym.role == roleFormula {
			v = a.evaluateText(*sym.text, 0)
		}
		if !v.known() {
			continue
		}
		s := source.Symbol{Name: sym.name, Value: int(v.n), Position: a.position(sym.file, sym.line)}
		if sym.class == classInstance && sym.routine != 0 {
			s.Scope = a.symbols[sym.routine].name
		}
		switch {
		case source.IsRegister(sym.name, s.Position.File):
			s.Kind = source.Register
		case sym.role == roleReserved || sym.isEquatedVariable(v):
			s.Kind, s.Size = source.Variable, 1
			if sym.role == roleReserved {
				s.Size = max(int(sym.extent), 1)
			}
		case sym.role == roleLabel:
			if offset, ok := a.offsetOf(int64(sym.extent)); ok {
				s.Kind, s.Offset = source.Label, offset
				s.Value &= 0xFFFF // the bits above only tell banks apart
			}
		}
		symbols = append(symbols, s)
	}
	return symbols
}

// isEquatedVariable reports whether instructions use the symbol, which has this value, as an address in RAM.
func (sym *symbol) isEquatedVariable(v value) bool {
	return sym.addressed && sym.role != roleLabel && v.known() && v.n >= ramStart && v.n < ramEnd
}

// offsetOf returns where an address, without RORG, is in the image. The end of the image counts.
func (a *assembler) offsetOf(address int64) (int, bool) {
	end := len(a.image)
	for i := len(a.hunks) - 1; i >= 0; i-- {
		h := a.hunks[i]
		if offset := int64(h.offset) + address - h.address; address >= h.address && offset <= int64(end) {
			return int(offset), true
		}
		end = h.offset
	}
	return 0, false
}
