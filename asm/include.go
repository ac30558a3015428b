package asm

import (
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/english"
)

// searchWork is the work of looking for a file in one folder.
const searchWork = 50_000

// unquote returns the text of an operand that may be in quotes.
func unquote(operand string) string {
	if rest, quoted := strings.CutPrefix(operand, `"`); quoted {
		operand, _, _ = strings.Cut(rest, `"`)
	}
	return operand
}

// fileName returns the name that an operand gives: in quotes, without them, or as the string that a symbol holds.
func (a *assembler) fileName(operand string) string {
	if sym := a.named(operand); sym != nil {
		if v := a.load(sym, a.current.args.start()); v.text != nil {
			return *v.text
		}
	}
	return unquote(operand)
}

// open finds a file for the current statement, or reports why it cannot.
func (a *assembler) open(name string) *file {
	if a.lostFiles[name] {
		return nil
	}
	found, err := a.find(name, a.frame.file)
	if err == nil {
		if found.rival != "" {
			a.warnOfRival(found)
		}
		return found.file
	}
	a.charge(searchWork * (1 + len(a.includeDirs)))
	a.failAs(MissingFile, a.current.args.start(), "cannot read %q: %v", name, err)
	if a.lostFiles == nil {
		a.lostFiles = make(map[string]bool)
	}
	a.lostFiles[name] = true
	a.textLost = true
	a.needsPass = true // a later line may give the name to a symbol, or add the folder
	return nil
}

func (a *assembler) warnOfRival(found foundFile) {
	fault := a.report(a.site(), Warning, a.current.args.start(),
		"this takes %s, and not %s, which differs; sixer asm looks in the current folder first, and other commands "+
			"in the source's. A sixer.toml beside the source makes them agree", found.file.name, found.rival)
	if fault != nil {
		fault.diagnostic.Kind = AmbiguousFile
	}
}

func (a *assembler) include(s *statement) {
	a.defineLabel(s)
	name := a.fileName(s.operand())
	f := a.open(name)
	switch {
	case f == nil:
	case len(a.frames) < maxNesting:
		a.enterFile(f, name)
	default:
		a.stopNesting(s.args.start(), "includes and macros are nested more than %d deep", maxNesting)
	}
}

// stopNesting ends an assembly that is nested too deeply. If a file keeps including itself, the INCLUDE that does so
// is blamed, since the limit may fall on any other INCLUDE or macro that the file uses.
func (a *assembler) stopNesting(column int, format string, args ...any) {
	const endless = 10 // a file that includes itself on purpose stops sooner
	timesOpen := make(map[*file]int)
	for _, open := range a.frames {
		if open.macro != nil {
			continue
		}
		timesOpen[open.file]++
		if timesOpen[open.file] == endless {
			at := a.calls[open.call].site
			a.stopAt(at, at.statement.args.start(), "%s includes itself without end", open.file.name)
			return
		}
	}
	a.stop(column, format, args...)
}

// incbin copies the bytes of a file. A second operand says how many to skip at its start.
func (a *assembler) incbin(s *statement) {
	a.defineLabel(s)
	name, skipText := s.operand(), ""
	if comma := indexOutsideQuotes(name, ','); comma >= 0 {
		skipText = name[comma+1:]
		name = strings.TrimRight(name[:comma], " \t")
	}
	f := a.open(a.fileName(name))
	if f == nil {
		return
	}
	data := f.raw[a.bytesToSkip(s, skipText, f):]
	if data != "" && a.charge(len(data)/2) {
		a.scratch = append(a.scratch[:0], data...)
		a.emitData(a.scratch)
		a.row.size = 0 // DASM lists none of the bytes
	}
}

func (a *assembler) bytesToSkip(s *statement, text string, f *file) int {
	if text == "" {
		return 0
	}
	column := a.itemColumn(s, 1)
	if indexOutsideQuotes(text, ',') >= 0 {
		a.warn(a.itemColumn(s, 2), "INCBIN takes a file and a count of bytes to skip, and this is ignored")
	}
	skip := a.evaluateText(text, column)
	switch {
	case !a.need(skip):
		return 0
	case skip.n < 0:
		a.fail(column, "INCBIN cannot skip %d bytes", skip.n)
		return 0
	case skip.n > int64(len(f.raw)):
		a.warn(column, "this skips %d, and %s has only %s", skip.n, f.name, english.Count(len(f.raw), "byte"))
		return len(f.raw)
	}
	return int(skip.n)
}

func (a *assembler) incdir(s *statement) {
	dir := strings.ReplaceAll(unquote(s.operand()), `\`, "/")
	if a.charge(len(a.includeDirs)*statementWork) && !slices.Contains(a.includeDirs, dir) {
		a.includeDirs = append(a.includeDirs, dir)
	}
}
