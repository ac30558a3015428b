package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A Finding is one fault at one place.
type Finding struct {
	Kind  Kind
	Place where.Place
	Line  source.Position // zero if the place has no source
	Where string          // "file:line", or else the bank and the address
	Cause string          // a sentence or two, about the first time
	Frame int             // of the first time; -1 is before the first VSYNC
	Cycle int64           // the console's count of cycles then, at the instruction at fault where that is known
	Count int
	Test  string // the test whose play it was first found in, or ""

	origin   where.Place // the instruction at fault, which Place stands for if that is in a library or in RAM
	quote    []string    // the source line, and the uses of the macros that hold it
	replayer *replayer   // of the play; nil for a finding of an attached checker
	ignored  bool
	// folded is set if another finding has the same cause, and so stands for this one.
	folded bool
}

// String gives the finding as a paragraph, with no line feed at its end.
func (f Finding) String() string {
	first := fmt.Sprintf("first in frame %d", f.Frame)
	if f.Frame < 0 {
		first = "first before frame 0"
	}
	if f.Test != "" {
		first += " of " + f.Test
	}
	heading := fmt.Sprintf("%s: %s: %s, %s", f.Where, f.Kind, first, english.Count(f.Count, "time"))
	return strings.Join(slices.Concat([]string{heading}, f.quote, []string{f.Cause}), "\n    ")
}

// StopMessage returns the sentence with which a debugger opens at the finding.
func (f Finding) StopMessage() string {
	return fmt.Sprintf("Stopped at the %s finding at %s.", f.Kind, f.Where)
}

// SameAs reports whether two findings are of one kind and name one source line, as the copies that REPEAT makes do.
func (f Finding) SameAs(other Finding) bool {
	return f.Kind == other.Kind && f.Where == other.Where && slices.Equal(f.quote, other.quote)
}

// A moment is when something happened.
type moment struct {
	frame int
	cycle int64
	// ownCode is the last instruction before then that was not in a library, if the program has one.
	ownCode where.Place
}

// atPowerOn is the moment of a finding that is there from the start.
var atPowerOn = moment{frame: -1}

// now returns the moment at which the present instruction begins.
func (k *Checker) now() moment { return moment{k.frames.number, k.in.Start, k.lastOwnCode} }

type findingKey struct {
	kind Kind
	id   decode.ID
}

func keyOf(kind Kind, at where.Place) findingKey { return findingKey{kind, decode.IDOf(at)} }

// A findingList collects the findings of one checker.
type findingList struct {
	symbols *source.Map
	ignore  []Kind
	all     []*Finding
	byPlace map[findingKey]*Finding
}

// ignoreMark, in a line's comment, excuses that line.
const ignoreMark = "sixer:ignore"

// add makes a finding that has not been counted yet, or returns one that names the same source line.
func (l *findingList) add(kind Kind, origin, shown where.Place) *Finding {
	const mostFindings = 1000 // a program that has lost its way can be at fault everywhere
	finding := l.describe(kind, shown)
	finding.origin = origin
	if i := slices.IndexFunc(l.all, func(other *Finding) bool { return other.SameAs(*finding) }); i >= 0 {
		finding = l.all[i]
	} else if len(l.all) < mostFindings {
		l.all = append(l.all, finding)
	}
	l.byPlace[keyOf(kind, origin)] = finding
	return finding
}

func (l *findingList) describe(kind Kind, place where.Place) *Finding {
	finding := &Finding{Kind: kind, Place: place, Line: place.Line(l.symbols), Where: place.Describe(l.symbols)}
	var lines string // those in which the mark can stand
	if finding.Line.Line > 0 {
		lines = l.symbols.Text(finding.Line)
		finding.quote = []string{"| " + strings.Join(strings.Fields(lines), " ")}
		span, _ := l.symbols.SpanAt(place.Offset)
		for call := span.Call; call != nil; call = call.Outer {
			finding.quote = append(finding.quote, fmt.Sprintf("in macro %s, used at %s", call.Macro, call.Position))
			lines += l.symbols.Text(call.Position)
		}
	}
	finding.ignored = strings.Contains(strings.ToLower(lines), ignoreMark) || slices.Contains(l.ignore, kind)
	return finding
}

// reported returns the findings that the user should see, in the order in which they first happened.
func (l *findingList) reported() (findings []Finding) {
	for _, finding := range l.all {
		if finding.Count > 0 && !finding.ignored && !finding.folded {
			findings = append(findings, *finding)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Cycle, b.Cycle) })
	return findings
}

// report counts one occurrence of a fault. It has the cause put into words only if someone will read it.
func (k *Checker) report(kind Kind, at where.Place, when moment, cause func() string) *Finding {
	finding := k.findings.byPlace[keyOf(kind, at)]
	if finding == nil {
		finding = k.findings.add(kind, at, k.placeToShow(at, when))
		if kind == ARMFault {
			k.moveToC(finding)
		}
	}
	explain := func() string {
		if k.is(at, inLibrary) && !samePlace(finding.Place, at) {
			return fmt.Sprintf("This line leads to the library's code at %s. %s", k.name(at), cause())
		}
		return cause()
	}
	finding.Count++
	if finding.Count == 1 {
		finding.Cause = explain()
		finding.Frame, finding.Cycle = when.frame, when.cycle
	}
	if k.onFinding != nil && !finding.ignored {
		latest := *finding
		latest.Cause = explain()
		latest.Frame, latest.Cycle = when.frame, when.cycle
		k.onFinding(latest)
	}
	return finding
}

// placeToShow returns the place that the author can do something about: for code in a library, the author's own line
// that led there, and for code in RAM, what it was copied from.
func (k *Checker) placeToShow(at where.Place, when moment) where.Place {
	if k.is(at, inLibrary) && when.ownCode != (where.Place{}) {
		return when.ownCode
	}
	return k.copies.Trace(k.console, at)
}

// name gives a place as messages do.
func (k *Checker) name(place where.Place) string {
	return k.copies.Trace(k.console, place).Describe(k.symbols)
}

// variable names a byte of the console's RAM, given by its index.
func (k *Checker) variable(cell int) string {
	addr := ramAddress(cell)
	if name := where.Variable(k.symbols, addr); name != "" {
		return fmt.Sprintf("%s ($%02X)", name, addr)
	}
	return fmt.Sprintf("$%02X", addr)
}

// samePlace reports whether two places hold the same code, in whichever mirror that ran.
func samePlace(a, b where.Place) bool { return decode.IDOf(a) == decode.IDOf(b) }
