package asm

import (
	"strconv"
	"strings"
)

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
		a.needsPass = true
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
	a.needsPass = true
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
	sym.value = v
	sym.role = role
	sym.seen = true
	sym.definedIn = a.pass
	sym.file, sym.line = a.frame.file.id, a.line
	sym.routine = a.routine
	if role >= roleEquate { // DASM forgets earlier uses
		sym.usedIn = 0
		sym.used = false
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
		parts, _, _ := strings.Cut(squeezeBlanks(text), " ")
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
	text := squeezeBlanks(s.operand())
	if sym := a.target(s); sym != nil {
		a.assign(sym, value{text: &text}, roleSet)
	}
}

func (a *assembler) eqm(s *statement) {
	text := squeezeBlanks(s.operand())
	if sym := a.target(s); sym != nil {
		a.assign(sym, value{text: &text}, roleFormula)
	}
}

func (a *assembler) subroutine(s *statement) {
	a.lastScope.dot++
	a.scope.dot = a.lastScope.dot
	if !a.options.NoMap {
		a.subroutines = append(a.subroutines, lineOfFile{a.frame.file.id, a.line})
	}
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
