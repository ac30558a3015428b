package source

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Kind says what a symbol names.
type Kind uint8

// The kinds of symbol.
const (
	Constant Kind = iota // a number
	Label                // a place in the image
	Variable             // a label in a SEG.U, or an equate that instructions use as an address in console RAM
	Register             // a name from vcs.h or dpcplus.h
)

// A Symbol is a name with a known value.
type Symbol struct {
	Name     string // as the source spells it; a local one begins with "." or ends with "$"
	Scope    string // for a local name, the last ordinary label before it
	Value    int
	Kind     Kind
	Offset   int      // of a Label: where it is in the image
	Size     int      // of a Variable: its bytes, at least 1
	Position Position // where it is defined; zero if that is not known
}

// FullName returns the name with its scope, such as "DrawRow.loop".
func (s Symbol) FullName() string {
	if s.Scope == "" {
		return s.Name
	}
	return s.Scope + "." + strings.TrimPrefix(s.Name, ".")
}

// IsLocal reports whether a name has a meaning only in part of the source.
func IsLocal(name string) bool { return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "$") }

// IsRegister reports whether a name defined in a file is that of a hardware register.
func IsRegister(name, file string) bool {
	return slices.Contains(registerHeaders, strings.ToLower(path.Base(file))) && !strings.Contains(name, "_")
}

// registerHeaders are the customary names of the files that define the registers, for DASM and for ca65.
var registerHeaders = []string{
	"vcs.h", "dpcplus.h", "vcs.inc", "vcs-ca65.h", "atari2600.inc", "atari2600_tia.inc", "atari2600_riot.inc",
}

func inConsoleRAM(address int) bool { return 0x80 <= address && address <= 0xFF }

// Symbols returns every symbol. Do not change the result.
func (m *Map) Symbols() []Symbol {
	if m == nil {
		return nil
	}
	return m.symbols
}

type symbolIndex struct {
	byName    map[string]int // by full name; the first of each
	labels    []Symbol       // by offset, with an ordinary label after a local one at the same place
	variables map[uint16]int
}

func (m *Map) indexSymbols() *symbolIndex {
	index := &symbolIndex{byName: make(map[string]int, len(m.symbols)), variables: make(map[uint16]int)}
	for i, symbol := range slices.Backward(m.symbols) {
		index.byName[symbol.FullName()] = i
		switch symbol.Kind {
		case Label:
			index.labels = append(index.labels, symbol)
		case Variable:
			for address := symbol.Value; address < min(symbol.Value+symbol.Size, 0x10000); address++ {
				// Where variables overlap, the one that starts nearest says most.
				if j, taken := index.variables[uint16(address)]; !taken || m.symbols[j].Value <= symbol.Value {
					index.variables[uint16(address)] = i
				}
			}
		case Constant, Register:
		}
	}
	rank := func(s Symbol) int {
		if IsLocal(s.Name) {
			return 2 * s.Offset
		}
		return 2*s.Offset + 1
	}
	slices.Reverse(index.labels)
	slices.SortStableFunc(index.labels, func(a, b Symbol) int { return cmp.Compare(rank(a), rank(b)) })
	return index
}

// Lookup finds a symbol by its FullName, in exact case.
func (m *Map) Lookup(name string) (Symbol, bool) {
	if m == nil {
		return Symbol{}, false
	}
	i, ok := m.index().byName[name]
	if !ok {
		return Symbol{}, false
	}
	return m.symbols[i], true
}

// LookupNear is Lookup for someone who is looking at an offset in the image: a bare local name, such as ".loop",
// means the label of that name nearest to it.
func (m *Map) LookupNear(name string, offset int) (Symbol, bool) {
	if m == nil || !IsLocal(name) {
		return m.Lookup(name)
	}
	here, _ := m.RoutineAt(offset)
	if symbol, ok := m.Lookup(Symbol{Name: name, Scope: here.Name}.FullName()); ok && symbol.Kind != Label {
		return symbol, true
	}
	distance := func(s Symbol) int {
		d := max(s.Offset-offset, offset-s.Offset)
		if s.Scope != here.Name {
			d += 1 << 30
		}
		return d
	}
	var nearest Symbol
	for _, label := range m.index().labels {
		if label.Name == name && (nearest.Name == "" || distance(label) < distance(nearest)) {
			nearest = label
		}
	}
	if nearest.Name == "" {
		return m.Lookup(name)
	}
	return nearest, true
}

// labelsUpTo returns the labels at or before an offset.
func (m *Map) labelsUpTo(offset int) []Symbol {
	if m == nil {
		return nil
	}
	labels := m.index().labels
	end, _ := slices.BinarySearchFunc(labels, offset+1, func(s Symbol, offset int) int {
		return cmp.Compare(s.Offset, offset)
	})
	return labels[:end]
}

// LabelAt returns the label at exactly this offset in the image, an ordinary one if there is a choice.
func (m *Map) LabelAt(offset int) (Symbol, bool) {
	labels := m.labelsUpTo(offset)
	if len(labels) == 0 || labels[len(labels)-1].Offset != offset {
		return Symbol{}, false
	}
	return labels[len(labels)-1], true
}

// RoutineAt returns the last ordinary label at or before an offset in the image.
func (m *Map) RoutineAt(offset int) (Symbol, bool) {
	for _, label := range slices.Backward(m.labelsUpTo(offset)) {
		if !IsLocal(label.Name) {
			return label, true
		}
	}
	return Symbol{}, false
}

// VariableAt returns the variable that holds an address. Console RAM is at $80 to $FF, not at its mirrors.
func (m *Map) VariableAt(address uint16) (Symbol, bool) {
	if m == nil {
		return Symbol{}, false
	}
	i, ok := m.index().variables[address]
	if !ok {
		return Symbol{}, false
	}
	return m.symbols[i], true
}
