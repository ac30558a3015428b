package asm

import (
	"io/fs"
	"slices"
)

// An assembler holds all the state of one assembly.
type assembler struct {
	options Options
	fileSet
	symbolTable
	operations map[string]*operation // by lower-case name
	words      map[string]word       // by spelling, extension included
	expansions map[string]*statement // macro lines by their text, once arguments are in
	compiled   map[string]expression // expressions that are not a whole operand
	terms      []term                // room for expressions
	texts      []*string             // the strings and messages that terms refer to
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

	pass       int
	explaining bool // this pass is only to say why no pass can succeed
	stopped    bool // a limit was passed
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
	routine          *symbol   // the last ordinary label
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
		fileSet:      newFileSet(fsys, options),
		symbolTable:  newSymbolTable(),
		operations:   newOperations(),
		words:        make(map[string]word),
		expansions:   make(map[string]*statement),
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
		if a.pass == a.options.MaxPasses && !stuck {
			a.faults = faults{}
			a.failFile("the source needs more than the %s allowed", plural(a.pass, "pass", "passes"))
			return
		}
		unlimited := a.options.MaxPasses == 0
		if stuck || unlimited && (idle >= maxIdlePasses || a.pass >= maxPasses) || a.work > passesOfWork*a.workLimit() {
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
		a.run(&f.body[f.next-1])
	}
}

// run runs one statement.
func (a *assembler) run(s *statement) {
	a.current, a.line = s, s.line
	if !a.charge(statementWork + int(s.args.to-s.args.from)) {
		return
	}
	listing := a.options.Listing != NoListing
	wanted := a.active || s.op != nil && s.op.structural
	if s.template && (wanted || listing) {
		if s = a.substitute(s); s == nil {
			return
		}
		a.current = s
		wanted = a.active || s.op != nil && s.op.structural
	}
	comment := ""
	if listing && a.frame.macro == nil {
		comment = s.comment()
	}
	switch {
	case !wanted:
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
