package asm

import (
	"cmp"
	"hash/maphash"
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
	expansions map[*statement][]*statement // by use of a macro: its lines with the arguments in place
	compiled   map[string]expression       // expressions that are not a whole operand
	terms      [][]term                    // the expressions, in chunks
	compiler   compiler
	texts      []*string // the strings and messages that terms refer to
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

	pass        passNumber
	explaining  bool               // this pass is only to say why no pass can succeed
	stopped     bool               // a limit was passed
	finished    bool               // what is evaluated now is for the source map, and is no use of a symbol
	errStops    Diagnostics        // from the ERR lines of every pass
	work        int                // in all passes
	suggestions map[*symbol]string // the nearest spelling to each undefined symbol
	hintWork    int                // names looked at to suggest a spelling
	listing     []listed
	listOff     bool

	passState
}

// passState starts afresh with each pass.
type passState struct {
	needsPass  bool // something was unknown or has changed, so this pass is not the last
	workBefore int

	frames  []frame
	frame   *frame     // the last of frames
	current *statement // the one being run
	line    int32      // its line in frame.file
	calls   []call
	blocks  []block
	active  bool // no open block is being skipped

	scope, lastScope scopes
	subroutines      []lineOfFile // the SUBROUTINE lines that have run, for an Index
	routine          int32        // the last ordinary label
	unsized          []*symbol    // labels in a SEG.U that wait for their DS
	nested           int          // how many EQMs are being evaluated
	nestedAt         int          // the column that began them

	output
	faults
	echo            []string
	toldOfProcessor bool // the lack of a PROCESSOR line has been reported
	row             row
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
		suggestions:  make(map[*symbol]string),
		orgFill:      0xFF,
	}
	a.cutter.seed = maphash.MakeSeed()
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
		if !a.needsPass {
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
		exhausted := a.pass >= maxPasses || a.work > passesOfWork*a.workLimit()
		if stuck || exhausted || unlimited && idle >= maxIdlePasses {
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
	if a.needsPass && len(a.diagnostics().errors()) == 0 {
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
		active:      true,
		workBefore:  a.work,
		calls:       append(a.calls[:0], call{}),
		output:      output{image: a.image[:0], spans: a.spans[:0]},
		row:         a.row,
		subroutines: a.subroutines[:0],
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
		a.current = f.body[f.next-1]
		a.line = f.above + int32(f.next)
		a.run(a.current)
		if a.mayRunPlain() {
			a.runPlain()
		}
	}
}

// run runs one statement.
func (a *assembler) run(s *statement) {
	if !a.charge(statementWork + int(s.args.to-s.args.from)) {
		return
	}
	listing := a.options.Listing != NoListing
	wanted := a.active || s.op != nil && s.op.structural
	if s.hasArgument && (wanted || listing) {
		s = a.expand(s)
		if s == nil {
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
	case s.size != 0 && a.hasProcessor && !listing:
		a.defineLabel(s)
		a.emit(s.bytes[:s.size], s.content())
	case s.op == nil:
		a.defineLabel(s)
	default:
		s.op.run(a, s)
	}
	if listing {
		a.listAs(a.current, a.frame.next, comment) // DASM lists a macro or an INCLUDE as line 0 of its text
	}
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
