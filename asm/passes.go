package asm

import (
	"cmp"
	"io/fs"
	"slices"

	"github.com/sixer-emu/sixer/internal/text/english"
)

type passNumber uint16

// An assembler holds all the state of one assembly.
type assembler struct {
	options    Options
	imageLimit int
	fileSet
	symbolTable
	parser
	operations map[string]*operation       // by lower-case name
	expansions map[*statement][]*statement // for a use of a macro: its lines with the arguments in, where they have any
	compiled   map[string]expression       // expressions that are not a whole operand
	terms      [][]term                    // the expressions, in chunks
	compiler   compiler
	texts      []*string // the strings and messages that terms refer to
	fixedRun   [256]byte
	stack      []value
	scratch    []byte

	// As in DASM, these last from one pass to the next.
	segments     []*segment
	segmentNamed map[string]*segment
	segment      *segment
	orgFill      byte
	littleEndian bool // words are big-endian until a processor is chosen
	hasProcessor bool
	macroCount   int

	pass       passNumber
	explaining bool // this pass is only to say why no pass can succeed
	stopped    bool // a limit was passed
	finished   bool // what is evaluated now is for the source map, and is no use of a symbol
	errStops   Diagnostics
	work       int // in all passes
	hintWork   int
	listing    []listed
	listOff    bool

	passState
}

// passState starts afresh with each pass.
type passState struct {
	again      bool // something was unknown or has changed, so this pass is not the last
	workBefore int

	frames  []frame
	frame   *frame     // the last of frames
	current *statement // the one being run
	line    int32      // its line in frame.file
	calls   []call
	blocks  []block
	active  bool // no open block is being skipped

	scope, lastScope scopes
	routine          int32     // the last ordinary label
	unsized          []*symbol // labels in a SEG.U that wait for their DS
	nested           int       // how many EQMs are being evaluated
	nestedAt         int       // the column that began them

	output
	faults
	echo        []string
	instruction bool // one has been met
	row         row
}

func newAssembler(fsys fs.FS, options Options) *assembler {
	a := &assembler{
		options:      options,
		imageLimit:   min(cmp.Or(options.MaxSize, maxImage), maxImage),
		fileSet:      newFileSet(fsys, options),
		symbolTable:  newSymbolTable(),
		operations:   newOperations(),
		expansions:   make(map[*statement][]*statement),
		compiled:     make(map[string]expression),
		segmentNamed: make(map[string]*segment),
		orgFill:      0xFF,
	}
	a.selectSegment("INITIAL CODE SEGMENT", false)
	return a
}

// assemble runs passes until one is the last, or until it is clear that none will be.
func (a *assembler) assemble() {
	var states []fingerprint
	idle, mostKnown := 0, 0
	for {
		a.runPass()
		if a.stopped {
			return
		}
		if !a.again {
			a.finalChecks()
			return
		}
		state := a.fingerprint()
		if state.known <= mostKnown {
			idle++
		}
		mostKnown = max(mostKnown, state.known)
		stuck := slices.Contains(states, state)
		if int(a.pass) == a.options.MaxPasses && !stuck {
			a.faults = faults{}
			a.failFile("the source needs more than the %s allowed", english.Count(int(a.pass), "pass"))
			return
		}
		unlimited := a.options.MaxPasses == 0
		if stuck || unlimited && idle >= maxIdlePasses || a.pass >= maxPasses || a.work > passesOfWork*a.workLimit() {
			a.explain()
			return
		}
		states = append(states, state)
	}
}

// explain runs one more pass, which reports each unknown name and each value that still moves.
func (a *assembler) explain() {
	a.explaining = true
	a.runPass()
	if a.stopped {
		return
	}
	a.reportUnsettled()
	a.finalChecks()
	if a.again && len(a.diagnostics().errors()) == 0 {
		a.failFile("the source has not settled after %d passes", a.pass)
	}
}

func (a *assembler) finalChecks() {
	a.warnOfStrayLabels()
	a.warnOfOverrun()
}

func (a *assembler) runPass() {
	a.pass++
	a.passState = passState{
		active:     true,
		workBefore: a.work,
		calls:      append(a.calls[:0], call{}),
		output:     output{image: a.image[:0], spans: a.spans[:0]},
		row:        a.row,
	}
	for _, seg := range a.segments {
		seg.forget(a.dot)
	}
	if a.options.Listing != AllPasses {
		a.listing = a.listing[:0]
	}
	a.enterFile(a.main, a.main.name)
	if a.pass == 1 {
		a.applyDefines()
	}
	for len(a.frames) > 0 && !a.stopped {
		f := a.frame
		if f.next == len(f.body) {
			a.finishFrame()
			continue
		}
		f.next++
		a.current, a.line = f.body[f.next-1], f.above+int32(f.next)
		if a.current.size != 0 && a.active && a.options.Listing == NoListing {
			a.runFixed()
		} else {
			a.run(a.current)
		}
	}
}

// runFixed puts out the current statement's fixed bytes. If no map needs them apart, those of the next lines go too.
func (a *assembler) runFixed() {
	f, s := a.frame, a.current
	run := &a.fixedRun
	*(*[len(s.bytes)]byte)(run[:]) = s.bytes
	size, first := int(s.size), f.next
	for ; a.options.NoMap && f.next < len(f.body) && size <= len(run)-len(s.bytes); f.next++ {
		next := f.body[f.next]
		if next.size == 0 && (next.op != nil || next.text != "") {
			break
		}
		*(*[len(s.bytes)]byte)(run[size:]) = next.bytes
		size += int(next.size)
	}
	if a.charge(statementWork + (f.next-first)*(statementWork+emitWork)) {
		a.emit(run[:size], s.content)
	}
}

// run runs one statement.
func (a *assembler) run(s *statement) {
	if !a.charge(statementWork + int(s.args.to-s.args.from)) {
		return
	}
	listing := a.options.Listing != NoListing
	wanted := a.active || s.op != nil && s.op.structural
	if s.template && (wanted || listing) {
		if s = a.expand(s); s == nil {
			return
		}
		a.current = s
		wanted = a.active || s.op != nil && s.op.structural
	}
	comment := ""
	if listing && a.frame.macro == nil {
		comment = a.frame.file.comment(int(a.line))
	}
	switch {
	case !wanted:
	case s.size != 0 && !listing:
		a.emit(s.bytes[:s.size], s.content)
	case s.op == nil:
		a.defineLabel(s)
	default:
		s.op.run(a, s)
	}
	if listing {
		a.listAs(a.current, a.frame.next, comment) // a macro or an INCLUDE is so line 0 of what it brings in
	}
}

// Work is counted in place of time, so that a runaway is refused at the same line on every machine. A unit is about
// what one character of an operand costs to evaluate.
const (
	statementWork = 10
	emitWork      = 25
	parseWork     = 15  // for each character of a new macro line
	recordWork    = 400 // for a symbol, a message, or a line of the listing
	baseWork      = 150_000_000
	workPerByte   = 100 // of source
	passesOfWork  = 5
)

func (a *assembler) workLimit() int { return baseWork + workPerByte*a.sourceSize }

// charge counts work and reports whether the assembly may go on.
func (a *assembler) charge(work int) bool {
	a.work += work
	if a.work-a.workBefore > a.workLimit() {
		a.stopRunaway()
	}
	return !a.stopped
}
