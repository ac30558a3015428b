package expr

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A Word is one of the language's own names, for help and completion.
type Word struct {
	Form string // such as "lines", "cart[offset]" or "pixel(x, y)"
	Help string
}

// Name returns the form without its brackets.
func (w Word) Name() string {
	return w.Form[:strings.IndexAny(w.Form+"(", "([")]
}

// Words lists the machine's values, the kinds of memory and the functions.
func Words() (words []Word) {
	for _, v := range values() {
		words = append(words, v.Word)
	}
	for _, s := range spaces() {
		words = append(words, s.Word)
	}
	for _, f := range functions() {
		words = append(words, f.Word)
	}
	return words
}

type named interface{ Name() string }

func find[T named](name string, table []T) (entry T, ok bool) {
	i := slices.IndexFunc(table, func(entry T) bool { return strings.EqualFold(entry.Name(), name) })
	if i < 0 {
		return entry, false
	}
	return table[i], true
}

func namesOf[T named](table []T) (names []string) {
	for _, entry := range table {
		names = append(names, entry.Name())
	}
	return names
}

func lookup[T named](name string, table []T, what string) (T, error) {
	entry, ok := find(name, table)
	if !ok {
		return entry, fmt.Errorf("there is no %s %.80q%s", what, name, suggest.Hint(name, namesOf(table)))
	}
	return entry, nil
}

// resolve gives a name its meaning. Programs often have a variable called frame or x, so where a symbol has the name
// of one of the machine's values, it is the symbol in an address and the machine's value elsewhere.
func (p *parser) resolve(name token) *Expr {
	if bare, forced := strings.CutPrefix(name.text, "@"); forced {
		v, err := lookup(bare, values(), "value of the machine called")
		if err != nil {
			return p.fail("%v", err)
		}
		return p.value(v)
	}
	if register := armRegister(name.text); register != nil && p.scope.ARM != nil {
		return register
	}
	if i := p.scriptVariable(name.text); i >= 0 {
		return &Expr{
			eval: func(env *Env) int64 { return env.Variables[i] },
			store: func(env *Env, value int64) error {
				env.Variables[i] = value
				return nil
			},
		}
	}
	v, isValue := find(name.text, values())
	if !isValue {
		return p.symbol(name)
	}
	if p.scope.ARM != nil && len(name.text) == 1 { // i, n and x are likely names in C, and must not give a 6507's flag
		return p.fail("there is no C variable %s here; @%[1]s is the 6507's", name.text)
	}
	symbol, exact := p.scope.Symbols.Lookup(name.text)
	switch {
	case exact && (p.scope.Address || name.text != v.Form && symbol.Kind != source.Variable):
		return p.symbol(name)
	case p.scope.Address && len(name.text) > 1 && len(p.inAnyCase(name.text)) > 0:
		return p.symbol(name)
	}
	return p.value(v)
}

func (p *parser) value(v *value) *Expr {
	p.notePicture(v.Form == "video")
	return v.expr()
}

func (p *parser) notePicture(looks bool) {
	if looks && p.scope.OnPicture != nil {
		p.scope.OnPicture()
	}
}

// scriptVariable returns the index of one of Scope.Variables, or -1.
func (p *parser) scriptVariable(name string) int {
	return slices.IndexFunc(p.scope.Variables, func(v string) bool { return strings.EqualFold(v, name) })
}

// symbol finds one in exact case, else the only one in any case, else a hardware register.
func (p *parser) symbol(name token) *Expr {
	symbol, ok := p.scope.Symbols.LookupNear(name.text, p.scope.Near)
	if !ok {
		switch matches := p.inAnyCase(name.text); len(matches) {
		case 0:
			symbol, ok = hardware()[strings.ToUpper(name.text)]
		case 1:
			symbol, ok = matches[0], true
		default:
			return p.fail("%s could be %s or %s; write it in the same letter case",
				name.text, matches[0].FullName(), matches[1].FullName())
		}
	}
	if !ok {
		return p.fail("there is no symbol %.80q%s", name.text, p.hint(name.text))
	}
	e := literal(int64(symbol.Value))
	e.symbol = &symbol
	return e
}

func (p *parser) inAnyCase(name string) (matches []source.Symbol) {
	for _, symbol := range p.scope.Symbols.Symbols() {
		if len(symbol.Scope)+len(symbol.Name) >= len(name) && strings.EqualFold(symbol.FullName(), name) {
			matches = append(matches, symbol)
		}
	}
	return matches
}

func (p *parser) hint(name string) string {
	if strings.EqualFold(name, "pixel") {
		return "; column is where the beam is, and pixel(x, y) is a colour"
	}
	if f, ok := find(name, functions()); ok {
		return "; the function is written " + f.Form
	}
	names := slices.Concat(namesOf(values()), p.scope.Variables, p.scope.C.Names())
	for _, symbol := range p.scope.Symbols.Symbols() {
		names = append(names, symbol.FullName())
	}
	for register := range hardware() {
		names = append(names, register)
	}
	first, _, _ := strings.Cut(name, ".")
	hint := cmp.Or(suggest.Hint(name, names), suggest.Hint(first, p.scope.C.Names()))
	if hint == "" && p.scope.C == nil && len(p.scope.Symbols.Symbols()) == 0 {
		return "; this ROM has none, so use its source, or put DASM's .sym file beside it"
	}
	return hint
}

// hardware has the registers' names, for a ROM that comes without symbols.
var hardware = sync.OnceValue(func() map[string]source.Symbol {
	symbols := make(map[string]source.Symbol)
	for addr := range uint16(riot.T1024T + 1) {
		for _, write := range [...]bool{false, true} {
			if name := where.Register(addr, write); name != "" && addr == console.Canonical(addr, write) {
				symbols[name] = source.Symbol{Name: name, Value: int(addr), Kind: source.Register}
			}
		}
	}
	return symbols
})

// namesWriteRegister reports whether an address is the bare name of a TIA register that cannot be read.
func namesWriteRegister(index *Expr) bool {
	symbol, ok := index.Symbol()
	return ok && symbol.Value&tia.WriteMask == slices.Index(tia.WriteNames[:], symbol.Name) && symbol.Value < 0x80
}
