package asm

import "strings"

// A block is an open IF or REPEAT.
type block struct {
	site      site
	taken     bool  // its current branch is to be assembled
	undecided bool  // neither branch is: its condition is unknown, or it lies in a skipped block
	rounds    int64 // of a REPEAT that is running: how many are left
	start     int   // of the same: the index of its first statement
}

func (a *assembler) openBlock(b block) {
	b.site = a.site()
	b.undecided = b.undecided || !a.active
	a.blocks = append(a.blocks, b)
	a.closeBlocks(len(a.blocks))
}

// closeBlocks leaves only the first n open.
func (a *assembler) closeBlocks(n int) {
	a.blocks = a.blocks[:n]
	a.active = n == 0 || a.blocks[n-1].taken && !a.blocks[n-1].undecided
}

// innermost returns the last block that the current file or macro opened, or nil.
func (a *assembler) innermost() *block {
	if len(a.blocks) == a.frame.blocks {
		return nil
	}
	return &a.blocks[len(a.blocks)-1]
}

// reportUnclosed reports a block that lacks its end. The consequence, if there is one, ends the message.
func (a *assembler) reportUnclosed(b block, severity Severity, consequence string) {
	opening, closing := strings.ToUpper(b.site.statement.op.name), "ENDIF"
	if opening == "REPEAT" {
		closing = "REPEND"
	}
	a.report(b.site, severity, b.site.statement.word.start(), "this %s has no %s%s", opening, closing, consequence)
}

// reportBlocksLeftOpen reports the blocks that the current file or macro has not closed by its end. DASM closes them
// at the end of a file. It leaves a macro's open, which is harmless only if they are not skipping lines.
func (a *assembler) reportBlocksLeftOpen() {
	for _, b := range a.blocks[a.frame.blocks:] {
		switch {
		case b.rounds > 1:
			a.reportUnclosed(b, Warning, ", so it runs only once")
		case a.frame.macro == nil:
			a.reportUnclosed(b, Warning, ", so it lasts to the end of the file")
		case a.active:
			a.reportUnclosed(b, Warning, ", so it lasts to the end of the macro")
		default:
			a.reportUnclosed(b, Error, ", so DASM would skip the lines after the macro")
		}
	}
}

func (a *assembler) ifTrue(s *statement) {
	if !a.active {
		a.openBlock(block{})
		return
	}
	a.defineLabel(s)
	v := a.operands(s)[0]
	if v.text != nil {
		a.fail(s.args.start(), "IF needs a number, and this is a string")
	}
	a.openBlock(block{taken: v.n != 0, undecided: !a.need(v)})
}

// ifConstant is IFCONST and IFNCONST. DASM evaluates them in skipped blocks too, and takes no string for a constant.
func (a *assembler) ifConstant(s *statement, wanted bool) {
	a.defineLabel(s)
	v := a.operands(s)[0]
	a.openBlock(block{taken: (v.known() && v.text == nil) == wanted})
}

// otherwise is ELSE.
func (a *assembler) otherwise(s *statement) {
	if len(a.blocks) == 0 {
		a.warn(s.word.start(), "this ELSE has no IF, and is ignored")
		return
	}
	if b := &a.blocks[len(a.blocks)-1]; !b.undecided {
		a.defineLabel(s)
		b.taken = !b.taken
		a.closeBlocks(len(a.blocks))
	}
}

// elseIf warns of ELSEIF, which is no directive. After a false IF, DASM skips it in silence like any other line.
func (a *assembler) elseIf(s *statement) {
	if a.active {
		a.callMacro(s)
	} else if s.op.macro == nil && !a.blocks[len(a.blocks)-1].undecided {
		a.report(a.site(), Warning, s.word.start(),
			"DASM has no %s, so this is skipped with the rest; write ELSE and then IF", s.wordText())
	}
}

func (a *assembler) endif(s *statement) {
	b := a.innermost()
	if b == nil {
		a.warn(s.word.start(), "this %s closes nothing, and is ignored", strings.ToUpper(s.op.name))
		return
	}
	if b.rounds > 0 && s.op.name != "repend" {
		a.warn(s.word.start(), "this ENDIF closes the REPEAT on line %d, so that runs only once", b.site.line)
	}
	if !b.undecided {
		a.defineLabel(s)
	}
	a.closeBlocks(len(a.blocks) - 1)
}

func (a *assembler) repeat(s *statement) {
	if !a.active {
		a.openBlock(block{})
		return
	}
	a.defineLabel(s)
	count := a.operands(s)[0]
	switch {
	case count.n <= 0 && !count.known(): // DASM does not ask for another pass here
		a.warn(s.args.start(), "the count of this REPEAT is not known here, so it is skipped")
	case count.n < 0:
		a.warn(s.args.start(), "the count of this REPEAT is %d, so it is skipped", count.n)
	case count.n > 0 && !a.need(count):
		count.n = 1
	case count.n > maxRepeat:
		a.fail(s.args.start(), "this REPEAT would run %d times, and the limit is %d", count.n, maxRepeat)
		count.n = 0
	}
	a.openBlock(block{taken: count.n > 0, rounds: max(count.n, 0), start: a.frame.next})
}

func (a *assembler) repend(s *statement) {
	b := a.innermost()
	switch {
	case b == nil || !a.active || b.rounds == 1:
		a.endif(s)
	case b.rounds > 1:
		b.rounds--
		a.frame.next = b.start
	case a.loop(a.frame.blocks) == nil:
		a.warn(s.word.start(), "this REPEND has no REPEAT, and is ignored")
	default:
		a.reportUnclosed(*b, Error, "")
		a.closeBlocks(len(a.blocks) - 1)
		a.frame.next-- // try again, with the block outside
	}
}

// loop returns the running REPEAT with the most rounds left among the blocks from an index on, or nil.
func (a *assembler) loop(from int) *block {
	var longest *block
	for i := from; i < len(a.blocks); i++ {
		if b := &a.blocks[i]; b.rounds > 0 && (longest == nil || b.rounds > longest.rounds) {
			longest = b
		}
	}
	a.work += len(a.blocks) - from
	return longest
}
