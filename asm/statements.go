package asm

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cpu6507"
)

// A field is a part of a statement's text.
type field struct{ from, to uint16 }

func (f field) start() int  { return int(f.from) }
func (f field) empty() bool { return f.from == f.to }

// A statement is a line without its comment: [label] [word [operand]]. It does not know where it stands, so lines
// that read the same can share one.
type statement struct {
	text  string
	op    *operation // nil if there is no word
	label *symbol    // nil if there is none, or if it is dynamic
	code  expression // the operand, compiled on first use

	name, word, args field
	extension        extension
	form             form
	hasArgument      bool // it has a {1} that stands for an argument of a macro

	// A statement that always puts out the same few bytes is constant. They are kept here once they are known, so
	// that later runs need not work them out. The size is 0 for any other statement.
	size  uint8
	bytes [7]byte
	// A statement is simple if it is an instruction whose operand is one name, and has the mode below or the wider one.
	// For any other statement the mode is Implied.
	mode cpu6507.Mode
}

func (s *statement) isSimple() bool { return s.mode != cpu6507.Implied }

func (s *statement) content() source.Content {
	if s.op.opcodes != nil {
		return source.Code
	}
	return source.Data
}

func (s *statement) labelText() string { return s.text[s.name.from:s.name.to] }
func (s *statement) wordText() string  { return s.text[s.word.from:s.word.to] }
func (s *statement) operand() string   { return s.text[s.args.from:s.args.to] }

// is reports whether the statement's word is the directive with this name.
func (s *statement) is(directive string) bool { return s.op != nil && s.op.name == directive }

// keepIfConstant records that the statement always puts out these bytes, if its operand has only numbers in it.
func (a *assembler) keepIfConstant(s *statement, bytes []byte) {
	if len(bytes) > len(s.bytes) || !a.hasProcessor || a.faultedAt == s || a.usesSymbol(s.code) {
		return
	}
	s.size = uint8(copy(s.bytes[:], bytes))
	if s.size != 0 && a.options.Listing == NoListing { // a listing runs each statement in full
		a.release(&s.code)
	}
}
