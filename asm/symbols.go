package asm

import (
	"hash/maphash"
	"strconv"
	"strings"
)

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

type symbol struct {
	name string
	value
	link *symbol // of a local name: the instance last used; of an instance: the name

	id, scope, nextInScope       int32
	routine                      int32 // the id of the last ordinary label before its definition, or 0
	file, line                   int32 // of the definition
	extent                       int32 // of a label: its address without RORG; of a reserved one: its size
	rank                         int32 // how many symbols had been defined when this one first was, itself included
	definedIn, usedIn, neededIn  passNumber
	class                        class
	role                         role
	seen, used, addressed, twice bool
	bare                         bool // a label with nothing after it, not even a colon
}

// scopes number the regions in which local names have meaning.
type scopes struct{ dot, dollar int32 }

type symbolTable struct {
	symbols      []*symbol // by id
	index        nameIndex
	seed         maphash.Seed
	instances    map[uint64]*symbol // by the id of the name and the scope
	firstInScope []int32            // ids
	spare        []symbol
	defined      int32 // how many symbols have ever been defined

	dot, argument *symbol
	broken        *symbol // what a malformed expression lacks; its fault has been reported
}

func newSymbolTable() symbolTable {
	t := symbolTable{seed: maphash.MakeSeed(), index: nameIndex{slots: make([]nameSlot, 1024)}, instances: make(map[uint64]*symbol)}
	t.broken = t.newSymbol("", classGlobal) // it takes id 0, which so can mean none
	t.dot, t.argument = t.intern("."), t.intern("..")
	t.argument.value = value{}
	return t
}

func (t *symbolTable) newSymbol(name string, class class) *symbol {
	if len(t.spare) == 0 {
		t.spare = make([]symbol, 256)
	}
	sym := &t.spare[0]
	t.spare = t.spare[1:]
	sym.name, sym.class, sym.id, sym.missing = name, class, int32(len(t.symbols)), sym
	t.symbols = append(grown(t.symbols, 1), sym)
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
		a.firstInScope = append(grown(a.firstInScope, 1), 0)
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
	sym.scope, sym.link = scope, name
	if count == listed {
		a.instances[key] = sym
	} else {
		sym.nextInScope, a.firstInScope[scope] = a.firstInScope[scope], sym.id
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
		sym.usedIn, sym.used, sym.seen = a.pass, true, true
	}
	if a.explaining && !sym.known() {
		a.explainUnknown(sym, column)
	}
	return sym.value
}

// labelOf returns the symbol that a statement's label means, or nil if it has none or a part of it is unknown.
func (a *assembler) labelOf(s *statement) *symbol {
	if s.label != nil {
		return a.resolve(s.label)
	}
	if name := a.dynamicName(s.labelText(), s.name.start()); name != "" {
		return a.resolve(a.intern(name))
	}
	return nil
}

// dynamicName joins the parts of a name such as Row,2+1,"_end" to make Row3_end. It returns "" if one is unknown.
func (a *assembler) dynamicName(text string, column int) string {
	name, rest, dynamic := strings.Cut(text, ",")
	if !dynamic {
		return name
	}
	a.work += recordWork
	for part := range strings.SplitSeq(rest, ",") {
		if strings.HasPrefix(part, `"`) {
			name += unquote(part)
			continue
		}
		v := a.evaluateText(part, column)
		if !v.known() {
			return ""
		}
		name += strconv.Itoa(int(int32(v.n)))
	}
	return name
}

// defineLabel gives a statement's label, if it has one, the current address.
func (a *assembler) defineLabel(s *statement) {
	seg := a.segment
	a.row.at = seg.position()
	if s.name.empty() {
		return
	}
	sym := a.labelOf(s)
	if sym == nil || sym.class > classInstance {
		return
	}
	if sym.class == classGlobal {
		a.lastScope.dollar++
		a.scope.dollar = a.lastScope.dollar
		a.routine = sym.id
	}
	pc := seg.pc()
	if sym.usedIn == a.pass && (!sym.known() || !pc.known()) {
		a.again = true
	}
	if pc.missing == a.dot {
		pc.missing = sym
	}
	a.checkUnchanged(sym, pc)
	role := roleLabel
	if seg.uninitialised {
		role = roleReserved
		a.unsized = append(a.unsized, sym)
	} else {
		sym.extent = int32(seg.origin.n)
	}
	a.assign(sym, pc, role)
	sym.bare = s.op == nil && s.name.to == s.args.to
}

// checkUnchanged asks for another pass if a symbol that should be constant is given a new value.
func (a *assembler) checkUnchanged(sym *symbol, v value) {
	if !sym.known() || !v.known() || sym.n == v.n {
		return
	}
	a.again = true
	if sym.definedIn == a.pass {
		sym.twice = true
		a.reportDuplicate(sym, v)
	} else if a.explaining && !sym.twice {
		a.noteUnsettled(sym, v)
	}
}

func (a *assembler) assign(sym *symbol, v value, role role) {
	if sym.rank == 0 {
		a.defined++
		sym.rank = a.defined
	}
	sym.value, sym.role, sym.seen = v, role, true
	sym.definedIn, sym.file, sym.line, sym.routine = a.pass, a.frame.file.id, a.line, a.routine
	if role >= roleEquate { // DASM forgets earlier uses
		sym.usedIn, sym.used = 0, false
	}
	if v.text != nil && role != roleFormula {
		sym.value = stringValue(v.text)
	}
}

// target returns the symbol that an EQU, SET or EQM defines, or nil.
func (a *assembler) target(s *statement) *symbol {
	if s.name.empty() {
		a.warn(s.word.start(), "%s has no name to define; the name must start in column 1", s.wordText())
		return nil
	}
	if sym := a.labelOf(s); sym != nil && sym.class <= classInstance {
		return sym
	}
	return nil
}

func (a *assembler) equ(s *statement) {
	if name := s.labelText(); name == "." || name == "*" {
		a.moveOrigin(s, a.segment.relocated)
		a.row.at = a.segment.position()
		return
	}
	v := a.operands(s)[0]
	a.row.showValue(v.n)
	sym := a.target(s)
	if sym == nil {
		return
	}
	if sym.known() {
		a.need(v)
	}
	if v.text != nil {
		v = stringValue(v.text)
	}
	a.checkUnchanged(sym, v)
	a.assign(sym, v, roleEquate)
}

func (a *assembler) set(s *statement) {
	if isDynamic(s.operand()) {
		a.setFromText(s, s.operand())
	} else {
		a.setTo(s, a.operands(s)[0])
	}
}

// setsym is SET with its operand in a string.
func (a *assembler) setsym(s *statement) {
	v := a.operands(s)[0]
	switch {
	case !v.known():
	case v.text == nil:
		a.fail(s.args.start(), "SETSYM needs a string that holds a symbol's name, and this is a number")
	default:
		a.setFromText(s, *v.text)
	}
}

// setFromText gives a statement's label the value of an expression, or of a name in parts.
func (a *assembler) setFromText(s *statement, text string) {
	if isDynamic(text) {
		parts, _, _ := strings.Cut(squeeze(text), " ")
		text = a.dynamicName(parts, s.args.start())
		if text == "" {
			return
		}
	}
	a.setTo(s, a.evaluateText(text, s.args.start()))
}

func (a *assembler) setTo(s *statement, v value) {
	if sym := a.target(s); sym != nil {
		a.assign(sym, v, roleSet)
	}
}

// isDynamic reports whether the operand of a SET is a name in parts.
func isDynamic(operand string) bool {
	comma := strings.IndexByte(operand, ',')
	return comma >= 0 && !strings.ContainsAny(operand[:comma], "\" \t")
}

func (a *assembler) setstr(s *statement) {
	text := squeeze(s.operand())
	if sym := a.target(s); sym != nil {
		a.assign(sym, value{text: &text}, roleSet)
	}
}

func (a *assembler) eqm(s *statement) {
	text := squeeze(s.operand())
	if sym := a.target(s); sym != nil {
		a.assign(sym, value{text: &text}, roleFormula)
	}
}

func (a *assembler) subroutine(s *statement) {
	a.lastScope.dot++
	a.scope.dot = a.lastScope.dot
	a.defineLabel(s)
}

// applyDefines runs each Define as a statement that is in no file.
func (a *assembler) applyDefines() {
	for _, define := range a.options.Defines {
		directive := " SET "
		if define.Lazy {
			directive = " EQM "
		}
		s := a.parseLine(define.Name + directive + define.Expression)
		a.current = s
		if define.Name == "" || s.labelText() != define.Name {
			a.fail(0, "%q cannot be the name of a symbol", define.Name)
		} else {
			s.op.run(a, s)
		}
	}
	a.stopped = len(a.diagnostics().errors()) > 0
}

// A fingerprint sums up all that one pass hands to the next. Once one comes round again, no later pass can succeed.
type fingerprint struct {
	hash                       uint64
	known, macros, includeDirs int
	littleEndian               bool
}

func (a *assembler) fingerprint() fingerprint {
	f := fingerprint{macros: a.macroCount, includeDirs: len(a.includeDirs), littleEndian: a.littleEndian}
	for _, sym := range a.symbols {
		n := uint64(sym.n)
		if sym.known() {
			f.known++
		} else {
			n = ^uint64(sym.missing.id)
		}
		f.hash = (f.hash ^ f.hash>>29 ^ n) * 0x9E3779B97F4A7C15
	}
	return f
}
