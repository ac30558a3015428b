package asm

import "math/rand/v2"

// A class says how a name finds its symbol.
type class uint8

const (
	classGlobal   class = iota
	classDot            // .name: one symbol for each SUBROUTINE and each use of a macro
	classDollar         // name$: one for each ordinary label and each use of a macro
	classInstance       // the symbol of a local name in one scope
	classPC             // . and *
	classArgument       // .., the value that DV passes
	classChecksum       // ..., the sum of the bytes so far
)

// A role says how a symbol got its value.
type role uint8

const (
	roleNone role = iota
	roleLabel
	roleReserved // a label in a SEG.U
	roleEquate
	roleSet
	roleFormula // EQM; the value's text is the expression
)

// A symbol is a name with its value. Its fields are narrow and ordered by size, because a source may have very many.
type symbol struct {
	name string
	value
	link *symbol // of a local name: the instance last used; of an instance: the name

	id          int32
	scope       int32 // of an instance
	nextInScope int32 // the id of another instance in that scope, or 0
	routine     int32 // the id of the last ordinary label before its definition, or 0
	file, line  int32 // of the definition
	extent      int32 // of a label: its address without RORG; of a reserved one: its size
	rank        int32 // its place in the order of first definitions, from 1

	// The last pass that defined it, that used it, and that could not finish without its value
	definedIn, usedIn, neededIn passNumber

	class     class
	role      role
	seen      bool // it has been defined or used, so the symbol file lists it
	used      bool // since it was last assigned
	addressed bool // an instruction has it for an address
	twice     bool // one pass has given it two values
	bare      bool // it is a label with nothing after it, not even a colon
}

// scopes number the regions in which local names have meaning.
type scopes struct{ dot, dollar int32 }

type symbolTable struct {
	symbols      []*symbol // by id
	index        nameIndex
	instances    map[uint64]*symbol // by the id of the name and the scope
	firstInScope []int32            // by scope: the id of its first instance
	symbolPool   pool[symbol]
	defined      int32 // how many symbols have ever been defined

	dot, argument *symbol
	broken        *symbol // what a malformed expression lacks; its fault has been reported
}

func newSymbolTable() symbolTable {
	t := symbolTable{index: nameIndex{seed: rand.Uint64()}, instances: make(map[uint64]*symbol)}
	t.index.reserve(512)
	t.broken = t.newSymbol("", classGlobal) // it takes id 0, so that 0 can mean no symbol
	t.dot = t.intern(".")
	t.argument = t.intern("..")
	t.argument.value = value{}
	return t
}

// expectSymbols makes room for those of a file with so many lines, since growing step by step costs more.
func (t *symbolTable) expectSymbols(lines int) {
	const most = 1 << 20
	expected := min(lines/2, most)
	t.index.reserve(expected)
	t.symbols = withRoom(t.symbols, expected)
}

func (t *symbolTable) newSymbol(name string, class class) *symbol {
	sym := t.symbolPool.next()
	sym.name = name
	sym.class = class
	sym.id = int32(len(t.symbols))
	sym.missing = sym
	t.symbols = append(withRoom(t.symbols, 1), sym)
	return sym
}

// resolve returns the symbol that a name means in the current scope.
func (a *assembler) resolve(name *symbol) *symbol {
	scope := a.scope.dot
	if name.class == classDollar {
		scope = a.scope.dollar
	} else if name.class != classDot {
		return name
	}
	if name.link == nil || name.link.scope != scope {
		name.link = a.instance(name, scope)
	}
	return name.link
}

// instance finds or makes the symbol of a local name in a scope. Most scopes have few, and those are kept in a list,
// which is quicker and smaller than the map that takes the rest.
func (a *assembler) instance(name *symbol, scope int32) *symbol {
	const listed = 8
	for int(scope) >= len(a.firstInScope) {
		a.firstInScope = append(withRoom(a.firstInScope, 1), 0)
	}
	count := 0
	for id := a.firstInScope[scope]; id != 0; count++ {
		sym := a.symbols[id]
		if sym.link == name {
			return sym
		}
		id = sym.nextInScope
	}
	key := uint64(name.id)<<32 | uint64(scope)
	a.work += 4 * statementWork
	if count == listed && a.instances[key] != nil {
		return a.instances[key]
	}
	a.work += recordWork / 2
	sym := a.newSymbol(name.name, classInstance)
	sym.scope = scope
	sym.link = name
	if count == listed {
		a.instances[key] = sym
	} else {
		sym.nextInScope = a.firstInScope[scope]
		a.firstInScope[scope] = sym.id
	}
	return sym
}

// load returns the value of a name that is used at a column.
func (a *assembler) load(sym *symbol, column int) value {
	switch sym.class {
	case classGlobal:
	case classPC:
		return a.segment.pc()
	case classChecksum:
		return value{n: a.checksum}
	default:
		sym = a.resolve(sym)
	}
	if sym.role == roleFormula {
		return a.evaluateText(*sym.text, column)
	}
	if !a.finished {
		sym.usedIn = a.pass
		sym.used = true
		sym.seen = true
	}
	if a.explaining && !sym.known() {
		a.explainUnknown(sym, column)
	}
	return sym.value
}
