// Package cycles measures where the 76 cycles of each scanline go; docs/cycles.md is its manual.
//
// A [Profile] watches a console run, and then gives the [Figures] of any instruction or source line. It knows the
// cycles of code that has not run too, so a new profile is already of use.
package cycles

import (
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A Profile is what has been measured of one image. Any number of goroutines may read it while it is not watching.
type Profile struct {
	// OnFirstRun, if set, is called as a watched console is about to run an instruction for the first time.
	OnFirstRun func(where.Place)

	image   []byte
	symbols *source.Map
	tallies []*tally // by decode.ID; nil for what has not run
}

// NewProfile returns a profile of an image in which nothing has run yet. The symbols may be nil.
func NewProfile(image []byte, symbols *source.Map) *Profile {
	return &Profile{image: image, symbols: symbols, tallies: make([]*tally, decode.IDCount(image))}
}

func (p *Profile) tallyAt(place where.Place) *tally {
	if id := decode.IDOf(place); int(id) < len(p.tallies) {
		return p.tallies[id]
	}
	return nil
}

// At returns the figures of the instruction at a place. They are empty for code in RAM that has not run; see [Static].
func (p *Profile) At(place where.Place) Figures {
	if t := p.tallyAt(place); t != nil {
		return t.figures()
	}
	if place.Offset < 0 || place.Offset >= len(p.image) {
		return Figures{}
	}
	return Static(place.Addr, p.image[place.Offset:])
}

// Static returns what can be told of an instruction without running it, from its address and its bytes.
func Static(addr uint16, code []byte) Figures {
	if len(code) == 0 {
		return Figures{}
	}
	effect := decode.EffectOf(code[0])
	if len(code) < effect.Mode.Size() || effect.Role == decode.Jams {
		return Figures{}
	}
	f := Figures{Cycles: Range{int(effect.Cycles), int(effect.Cycles)}}
	switch {
	case effect.Role == decode.Branches:
		f.Cycles.Most++
		if !decode.SamePage(addr+2, decode.BranchTarget(addr, code[1])) {
			f.Cycles.Most++
			f.Crossing = AlwaysCrosses
		}
	case effect.SlowsOnCrossing:
		// No index can carry out of a table that starts a page.
		if effect.Mode == cpu6507.IndirectY || code[1] != 0 {
			f.Cycles.Most++
		}
	}
	return f
}

// OfLine returns the figures of a source line, and whether it holds any code. A line that uses a macro has the
// figures of all its instructions in a row. A line that was assembled many times has those of all its copies together.
func (p *Profile) OfLine(line source.Position) (Figures, bool) {
	spans := slices.DeleteFunc(slices.Clone(p.symbols.SpansOf(line)), func(span source.Span) bool {
		return span.Content != source.Code
	})
	if len(spans) == 0 {
		return Figures{}, false
	}
	var all Figures
	for len(spans) > 0 {
		length := 1
		for length < len(spans) && spans[length].Offset == spans[length-1].Offset+spans[length-1].Size {
			length++
		}
		all = eitherOf(all, p.OfSpans(spans[:length]))
		spans = spans[length:]
	}
	return all, true
}

// OfSpans returns the figures of instructions that follow one another, such as those that one SLEEP makes.
func (p *Profile) OfSpans(spans []source.Span) Figures {
	var all Figures
	branches := false
	for i, span := range spans {
		f := p.At(where.Place{Addr: span.Address, Offset: span.Offset, Bank: -1})
		all.Cycles.Least += f.Cycles.Least
		all.Cycles.Most += f.Cycles.Most
		all.Crossing = worseCrossing(all.Crossing, f.Crossing)
		all.Wait = tighterWait(all.Wait, f.Wait)
		if i == 0 {
			all.Runs = f.Runs
		}
		if f.Runs > 0 {
			all.Runs = max(all.Runs, 1)
			all.Line = f.Line
		}
		if f.Write != nil {
			all.Write = f.Write
		}
		if i < len(spans)-1 && span.Offset < len(p.image) {
			branches = branches || decode.EffectOf(p.image[span.Offset]).Role == decode.Branches
		}
	}
	if branches {
		all.Cycles = Range{}
	}
	return all
}

// eitherOf joins the figures of two copies of a line.
func eitherOf(a, b Figures) Figures {
	both := Figures{
		Cycles:   a.Cycles.union(b.Cycles),
		Crossing: worseCrossing(a.Crossing, b.Crossing),
		Runs:     a.Runs + b.Runs,
		Line:     a.Line.union(b.Line),
		Wait:     tighterWait(a.Wait, b.Wait),
	}
	switch {
	case a.Write == nil:
		both.Write = b.Write
	case b.Write == nil:
		both.Write = a.Write
	default:
		registers := slices.Concat(a.Write.Registers, b.Write.Registers)
		slices.Sort(registers)
		both.Write = &Write{Registers: slices.Compact(registers), Earliest: a.Write.Earliest, Latest: a.Write.Latest}
		if b.Line.Least < a.Line.Least {
			both.Write.Earliest = b.Write.Earliest
		}
		if b.Line.Most > a.Line.Most {
			both.Write.Latest = b.Write.Latest
		}
	}
	return both
}

func worseCrossing(a, b Crossing) Crossing {
	if a == AlwaysCrosses || b == NeverCrosses {
		return a
	}
	return b
}

func tighterWait(a, b *Wait) *Wait {
	if a == nil || b != nil && b.Spare < a.Spare {
		return b
	}
	return a
}

// IsTimed reports whether the instruction at a place has run in step with the beam or the timer: it waits for either,
// it places an object, or it helps to draw the picture.
func (p *Profile) IsTimed(place where.Place) bool {
	t := p.tallyAt(place)
	return t != nil && t.isTimed()
}

// WithSymbols returns a profile that has the same measurements under another map of the same image, as after an edit
// that only moves lines. Neither profile may watch a console afterwards.
func (p *Profile) WithSymbols(symbols *source.Map) *Profile {
	return &Profile{image: p.image, symbols: symbols, tallies: p.tallies}
}
