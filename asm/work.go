package asm

// Work is counted in place of time, so that a runaway is refused at the same line on every machine. A unit is about
// what one character of an operand costs to evaluate.
const (
	statementWork = 10
	emitWork      = 25
	parseWork     = 15          // for each character of a new macro line
	recordWork    = 400         // for a symbol, a message, or a line of the listing
	baseWork      = 150_000_000 // what one pass may do, however short the source
	workPerByte   = 100         // and how much more for each byte of source
	passesOfWork  = 5           // all passes together may do so many times as much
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

// stopRunaway blames the REPEAT that has furthest to go, or else the current line.
func (a *assembler) stopRunaway() {
	if a.stopped {
		return
	}
	at, what := a.site(), "this"
	if b := a.loop(0); b != nil {
		at = b.site
		what = "this REPEAT"
	}
	a.stopAt(at, at.statement.word.start(), "%s expands to millions of lines, which is past the limit", what)
}
