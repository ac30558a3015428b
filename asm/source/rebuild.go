package source

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// maxListedLine keeps a damaged listing from asking for a file of endless blank lines.
const maxListedLine = 1 << 22

// A rebuilder works out from a listing what the assembler knew.
type rebuilder struct {
	image   []byte
	origin  int
	symbols []Symbol
	byName  map[string][]int // indexes into symbols
	defined map[int]bool
	spans   []Span
	calls   []*Call

	files    []*listedFile
	macros   map[string]*listedMacro
	defining *listedMacro
	stack    []level

	relocation int // what RORG adds to a listed address
	routine    string
	open       int   // the index of a span whose end is not known yet, plus 1
	unsized    []int // variables that wait for the next address
	addressed  map[string]bool
}

type listedMacro struct {
	name         string
	file         *listedFile
	line, length int
}

// A level is a file or a use of a macro. The lines of a macro are numbered from 1, and nothing marks their end.
type level struct {
	file  *listedFile
	macro *listedMacro // nil for a file; of length -1 if its definition was not listed
	call  *Call
	last  int
}

func (l level) position() Position {
	switch {
	case l.macro == nil:
		return Position{l.file.name, l.last}
	case l.macro.file == nil:
		return l.call.Position
	}
	return Position{l.macro.file.name, l.macro.line + l.last}
}

func (r *rebuilder) top() *level { return &r.stack[len(r.stack)-1] }

// rebuild makes a Map from the listing of an image whose first byte is at origin.
func rebuild(image []byte, origin int, lines []listedLine, symbols []Symbol, find Finder) *Map {
	r := rebuilder{
		image: image, origin: origin, symbols: symbols,
		byName: make(map[string][]int), defined: make(map[int]bool),
		macros: make(map[string]*listedMacro), addressed: make(map[string]bool),
	}
	for i, symbol := range symbols {
		r.byName[symbol.Name] = append(r.byName[symbol.Name], i)
	}
	r.follow(lines)
	return r.finish(find)
}

func (r *rebuilder) follow(lines []listedLine) {
	for i := range lines {
		l := &lines[i]
		switch {
		case l.starts:
			r.enterFile(l.file)
		case len(r.stack) == 0:
		case l.file != "":
			r.leaveFile()
		case l.number == 0 && l.op == "include":
		default:
			// If a macro's definition is not listed, only the later lines tell whether this use is within it.
			top := r.top()
			inUnlistedMacro := top.macro != nil && top.macro.file == nil
			if l.number == 0 && inUnlistedMacro && numberAfterMacro(lines[i+1:]) != top.last+2 {
				r.stack = r.stack[:len(r.stack)-1]
			}
			r.statement(l)
		}
	}
	r.reach(r.origin+len(r.image), false)
}

// numberAfterMacro returns the number of the first line that does not continue the count from 1.
func numberAfterMacro(lines []listedLine) int {
	last := 0
	for i := range lines {
		if l := &lines[i]; l.number != last+1 && l.op != "repend" {
			return l.number
		}
		last = lines[i].number
	}
	return 0
}

func (r *rebuilder) enterFile(name string) {
	i := slices.IndexFunc(r.files, func(f *listedFile) bool { return f.name == name })
	if i < 0 {
		i = len(r.files)
		r.files = append(r.files, &listedFile{name, make(map[int]*listedLine)})
	}
	var call *Call
	if len(r.stack) > 0 {
		r.advance(&listedLine{word: "include", op: "include", rest: strconv.Quote(name)})
		call = r.top().call
	}
	r.stack = append(r.stack, level{file: r.files[i], call: call})
}

func (r *rebuilder) leaveFile() {
	for len(r.stack) > 1 {
		wasFile := r.top().macro == nil
		r.stack = r.stack[:len(r.stack)-1]
		if wasFile {
			return
		}
	}
}

// advance moves to a line, leaving the macros that it cannot belong to. A line numbered 0 is simply the next one.
func (r *rebuilder) advance(l *listedLine) {
	if l.op == "mexit" && !l.skipped && r.top().macro != nil && r.defining == nil {
		r.stack = r.stack[:len(r.stack)-1]
		return
	}
	for top := r.top(); top.macro != nil; top = r.top() {
		follows := l.number == top.last+1 || l.number == 0 || l.op == "repend" && l.number <= top.last
		if follows && top.last != top.macro.length {
			break
		}
		r.stack = r.stack[:len(r.stack)-1]
	}
	top := r.top()
	if l.op == "repend" && l.number <= top.last { // it has the number of its REPEAT while that goes round
		top.last = l.number
		return
	}
	top.last = min(cmp.Or(l.number, top.last+1), maxListedLine)
	if top.macro == nil && top.file.lines[top.last] == nil {
		top.file.lines[top.last] = l
	}
}

func (r *rebuilder) statement(l *listedLine) {
	r.advance(l)
	top := *r.top()
	switch {
	case l.op == "endm" && r.defining != nil:
		r.defining.length = top.last - r.defining.line - 1
		r.defining = nil
		return
	case r.defining != nil || l.skipped:
		return
	case l.op == "mac" || l.op == "macro":
		r.defining = &listedMacro{name: l.operand(), file: top.file, line: top.last}
		if name := strings.ToLower(l.operand()); r.macros[name] == nil {
			r.macros[name] = r.defining
		}
		return
	}

	// The bytes of DASM's own macros belong to the lines that use them, as do those of the built-in ones.
	position, call := top.position(), top.call
	for call != nil && (position == call.Position || strings.EqualFold(path.Base(position.File), "macro.h")) {
		position = call.Position
		call = call.Outer
	}
	r.track(l)
	r.define(l, position)
	if l.op == "ds" { // in case an ORG follows, and hides where it ends
		for _, i := range r.unsized {
			r.symbols[i].Size = max(l.leastSize(), len(l.bytes))
		}
	}
	if l.emits() {
		r.emit(l, position, call)
	}
	if l.number == 0 {
		macro := cmp.Or(r.macros[l.op], &listedMacro{name: l.word, length: -1})
		r.calls = append(r.calls, &Call{Macro: macro.name, Position: top.position(), Outer: top.call})
		r.stack = append(r.stack, level{file: top.file, macro: macro, call: r.calls[len(r.calls)-1]})
	}
}

// track follows the address. The listing gives no sizes, so each comes from the address of a later line.
func (r *rebuilder) track(l *listedLine) {
	switch l.op {
	case "org", "seg", "align":
		r.reach(-1, l.uninitialised)
	case "rend":
		r.relocation = 0
	case "rorg":
		operand := l.operand()
		if value, err := strconv.ParseUint(strings.TrimPrefix(operand, "$"), 16, 16); err == nil && operand[0] == '$' {
			r.relocation = int(value) - l.address
		} else if known := r.byName[operand]; len(known) == 1 {
			r.relocation = r.symbols[known[0]].Value - l.address
		}
	}
	r.reach(l.address, l.uninitialised)
}

// reach ends the open span and sizes the waiting variables, if the address has moved on. An address of -1 is a jump,
// which leaves them as they are.
func (r *rebuilder) reach(address int, uninitialised bool) {
	if r.open > 0 && (address < 0 || !uninitialised) {
		span := &r.spans[r.open-1]
		if end := min(address-r.origin, len(r.image)); end > span.Offset {
			span.Size = end - span.Offset
			r.open = 0
		} else if address < 0 {
			r.open = 0
		}
	}
	if len(r.unsized) > 0 && (address < 0 || uninitialised && address != r.symbols[r.unsized[0]].Offset) {
		for _, i := range r.unsized {
			r.symbols[i].Size = max(r.symbols[i].Size, address-r.symbols[i].Offset)
			r.symbols[i].Offset = 0
		}
		r.unsized = r.unsized[:0]
	}
}

func (r *rebuilder) emit(l *listedLine, position Position, call *Call) {
	span := Span{
		Offset: l.address - r.origin, Size: len(l.bytes), Address: uint16(l.address + r.relocation),
		Content: Data, Position: position, Call: call,
	}
	if l.isInstruction() {
		span.Content = Code
		if cpu6507.Opcodes[l.bytes[0]].Mode > cpu6507.Immediate {
			name := strings.TrimLeft(l.operand(), "(")
			r.addressed[name[:strings.IndexAny(name+",", ",)+- ")]] = true
		}
	}
	if l.more { // in case an ORG follows, and hides where it ends
		span.Size = max(span.Size, min(l.leastSize(), len(r.image)-span.Offset))
	}
	r.spans = append(r.spans, span)
	if l.more || l.op == "incbin" {
		r.open = len(r.spans)
	}
}

// define completes the symbol that a line's label names, and makes one if the symbol file has none.
func (r *rebuilder) define(l *listedLine, position Position) {
	if l.label == "" || l.label == "." || l.label == "*" {
		return
	}
	i, ok := r.symbolFor(l)
	if !ok {
		return
	}
	s := &r.symbols[i]
	r.defined[i] = true
	s.Position = position
	if IsLocal(s.Name) {
		s.Scope = r.routine
	}
	switch {
	case IsRegister(s.Name, position.File):
		s.Kind = Register
	case l.isEquate():
	case l.uninitialised:
		s.Kind, s.Size, s.Offset = Variable, 1, l.address // the offset holds the address until the size is known
		r.unsized = append(r.unsized, i)
	case l.address >= r.origin && l.address <= r.origin+len(r.image):
		s.Kind, s.Offset = Label, l.address-r.origin
		if !IsLocal(s.Name) {
			r.routine = s.Name
			r.relocation = s.Value - l.address
		}
	}
}

func (r *rebuilder) symbolFor(l *listedLine) (int, bool) {
	value := l.address + r.relocation
	if l.uninitialised {
		value = l.address
	}
	if l.isEquate() {
		value = l.equateValue()
	}
	// A local name has a symbol for each scope, and they come in about the order of the listing.
	known := r.byName[l.label]
	for j, i := range known[:min(len(known), 64)] {
		if !IsLocal(l.label) {
			return i, true
		}
		if r.symbols[i].Value == value {
			known[j] = known[0]
			r.byName[l.label] = known[1:]
			return i, true
		}
	}
	if l.isEquate() && len(l.bytes) == 0 {
		return 0, false
	}
	r.symbols = append(r.symbols, Symbol{Name: l.label, Value: value})
	if !IsLocal(l.label) {
		r.byName[l.label] = []int{len(r.symbols) - 1}
	}
	return len(r.symbols) - 1, true
}

func (r *rebuilder) finish(find Finder) *Map {
	r.reach(-1, false)
	var files []File
	names := make(map[string]string) // of the files, by what the listing calls them
	for _, listed := range r.files {
		file := listed.find(find)
		files = append(files, file)
		names[listed.name] = file.Name
	}
	for _, call := range r.calls {
		call.Position.File = names[call.Position.File]
	}
	spans := slices.DeleteFunc(r.spans, func(s Span) bool { return s.Size == 0 })
	sortByOffset(spans)
	for i := range spans {
		spans[i].Position.File = names[spans[i].Position.File]
	}
	var symbols []Symbol
	for i, s := range r.symbols {
		if s.Kind == Constant && r.addressed[s.Name] && inConsoleRAM(s.Value) {
			s.Kind, s.Size = Variable, 1
		}
		if s.Kind == Label {
			s.Value &= 0xFFFF // the bits above only tell banks apart
		}
		s.Position.File = names[s.Position.File]
		if r.defined[i] || !IsLocal(s.Name) {
			symbols = append(symbols, s)
		}
	}
	return New(files, spans, symbols)
}
