package asm

import "strings"

// An operation is what the word of a statement names: an instruction, a directive or a macro.
type operation struct {
	name       string
	run        func(*assembler, *statement)
	structural bool // it runs in a skipped block too, to find that block's end
	builtIn    bool
	opcodes    *opcodes // of an instruction
	macro      *macro   // nil until the definition is met
}

func newOperations() map[string]*operation {
	operations := make(map[string]*operation, 160)
	add := func(structural bool, names string, run func(*assembler, *statement)) {
		for name := range strings.FieldsSeq(names) {
			operations[name] = &operation{name: name, run: run, structural: structural, builtIn: true}
		}
	}
	for names, run := range map[string]func(*assembler, *statement){
		"processor":  (*assembler).processor,
		"include":    (*assembler).include,
		"incbin":     (*assembler).incbin,
		"incdir":     (*assembler).incdir,
		"end":        (*assembler).end,
		"seg":        (*assembler).seg,
		"org":        (*assembler).org,
		"rorg":       (*assembler).rorg,
		"rend":       (*assembler).rend,
		"align":      (*assembler).align,
		"dc":         (*assembler).dc,
		"byte":       func(a *assembler, s *statement) { a.declare(s, extByte) },
		"word":       func(a *assembler, s *statement) { a.declare(s, extWord) },
		"long":       func(a *assembler, s *statement) { a.declare(s, extLong) },
		"dv":         (*assembler).dv,
		"ds":         (*assembler).ds,
		"hex":        (*assembler).hex,
		"equ =":      (*assembler).equ,
		"eqm":        (*assembler).eqm,
		"set":        (*assembler).set,
		"setstr":     (*assembler).setstr,
		"setsym":     (*assembler).setsym,
		"subroutine": (*assembler).subroutine,
		"endm":       (*assembler).endm,
		"mexit":      (*assembler).mexit,
		"echo":       (*assembler).echoValues,
		"err":        (*assembler).err,
		"list":       (*assembler).list,
		"trace":      func(*assembler, *statement) {}, // it traces DASM's own workings
	} {
		add(false, names, run)
	}
	add(true, "mac macro", (*assembler).defineMacro)
	add(true, "if", (*assembler).ifTrue)
	add(true, "ifconst", func(a *assembler, s *statement) { a.ifConstant(s, true) })
	add(true, "ifnconst ifndef", func(a *assembler, s *statement) { a.ifConstant(s, false) })
	add(true, "else", (*assembler).otherwise)
	add(true, "endif eif", (*assembler).endif)
	add(true, "repeat", (*assembler).repeat)
	add(true, "repend", (*assembler).repend)
	for _, name := range [...]string{"elseif", "elif"} {
		operations[name] = &operation{name: name, run: (*assembler).elseIf, structural: true}
	}
	addInstructions(operations)
	return operations
}

// A word is the meaning of a spelling such as "LDA.w".
type word struct {
	spelling  string
	op        *operation
	extension extension
}

func (a *assembler) lookUpWord(spelling string) word {
	// Words are short and few, so a crude hash finds nearly all of them.
	last := len(spelling) - 1
	hash := int(spelling[0])*67 + int(spelling[last/2])*13 + int(spelling[last])*193 + last
	slot := &a.recentWords[hash%len(a.recentWords)]
	if slot.spelling == spelling {
		return *slot
	}
	w := word{spelling: spelling}
	name, dotted := strings.CutPrefix(strings.ToLower(spelling), ".")
	if !dotted {
		var suffix string
		name, suffix, _ = strings.Cut(name, ".")
		w.extension = parseExtension(suffix)
	}
	w.op = a.operation(name)
	*slot = w
	return w
}

// operation returns the operation with a lower-case name. A new name is taken for a macro that is yet to come.
func (a *assembler) operation(name string) *operation {
	op := a.operations[name]
	if op == nil {
		op = &operation{name: name, run: (*assembler).callMacro}
		a.operations[name] = op
	}
	return op
}

// An extension is the part of a word after its dot: an addressing mode or a size.
type extension uint8

const (
	extNone extension = iota
	extByte
	extByteX
	extByteY
	extWord
	extWordX
	extWordY
	extLong
	extSwapped
	extImplied
	extIndirect
	extRelative
	extUninitialised
	extForeign // a mode of another processor
)

// parseExtension reads no more than two letters, so that ".word" is ".w".
func parseExtension(suffix string) extension {
	suffix += "  "
	indexed := func(plain extension) extension {
		return plain + extension(strings.IndexByte("xy", suffix[1])+1)
	}
	switch suffix[0] {
	case 'b', 'd', 'z':
		return indexed(extByte)
	case 'w', 'e', 'a':
		return indexed(extWord)
	case 'i', '0':
		switch suffix[1] {
		case 'n':
			return extIndirect
		case 'x', 'y':
			return extForeign
		}
		return extImplied
	case 'l':
		return extLong
	case 's':
		return extSwapped
	case 'r':
		return extRelative
	case 'u':
		return extUninitialised
	}
	return extNone
}

func (a *assembler) processor(s *statement) {
	if name := s.operand(); name != "6502" {
		a.fail(s.args.start(), "the processor must be 6502, not %q", name)
	}
	a.hasProcessor = true
	a.littleEndian = true
}
