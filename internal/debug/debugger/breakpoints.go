package debugger

import (
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

// A Breakpoint is a Spec that has been tied to the program. Front ends only read it.
type Breakpoint struct {
	Spec
	ID               int
	Disabled         bool
	inspect.Location               // of an AtCode
	Cells            inspect.Range // of a watch

	title     string
	condition *expr.Expr
	beam      console.Beam
	finding   check.Kind      // "" for any
	mirrors   *[addresses]use // of a watch: the uses of each address that may reach its bytes
}

func (b *Breakpoint) String() string {
	if b.Condition == "" {
		return b.title
	}
	return strings.TrimSpace(b.title + " if " + b.Condition)
}

func (b *Breakpoint) hasCondition() bool { return b.condition != nil }

// Resolve returns a breakpoint that is not one of the session's, for Move.Until.
func (s *Session) Resolve(spec Spec) (*Breakpoint, error) {
	b := &Breakpoint{Spec: spec}
	return b, s.resolve(b)
}

// Add sets a breakpoint.
func (s *Session) Add(spec Spec) (*Breakpoint, error) {
	b, err := s.Resolve(spec)
	if err != nil {
		return nil, err
	}
	s.lastID++
	b.ID = s.lastID
	s.breakpoints = append(s.breakpoints, b)
	s.breakpointsChanged()
	return b, nil
}

// Remove deletes a breakpoint.
func (s *Session) Remove(b *Breakpoint) {
	s.breakpoints = slices.DeleteFunc(slices.Clone(s.breakpoints), func(other *Breakpoint) bool { return other == b })
	s.breakpointsChanged()
}

// Toggle deletes the breakpoints that stop where a spec does, whatever their conditions, or sets one if there is none.
// It returns the new breakpoint, or nil.
func (s *Session) Toggle(spec Spec) (*Breakpoint, error) {
	wanted, err := s.Resolve(spec)
	if err != nil {
		return nil, err
	}
	found := false
	for _, b := range s.breakpoints {
		if b.stopsWith(wanted) {
			found = true
			s.Remove(b)
		}
	}
	if found {
		return nil, nil
	}
	return s.Add(spec)
}

func (b *Breakpoint) stopsWith(other *Breakpoint) bool {
	switch {
	case b.Kind != other.Kind:
		return false
	case b.Kind == AtCode && (b.Thumb != nil || other.Thumb != nil):
		return b.Line == other.Line && (b.Line.Line > 0 || slices.Equal(b.Thumb, other.Thumb))
	case b.Kind == AtCode:
		here, there := b.Places[0], other.Places[0]
		sameBank := here.Offset == there.Offset || here.Offset < 0 || there.Offset < 0
		return here.Addr == there.Addr && sameBank || b.Line.Line > 0 && b.Line == other.Line
	case b.Kind >= OnUse:
		return b.Cells.Expression() == other.Cells.Expression()
	}
	return b.title == other.title
}

// SetEnabled turns a breakpoint on or off.
func (s *Session) SetEnabled(b *Breakpoint, enabled bool) {
	b.Disabled = !enabled
	s.breakpointsChanged()
}

func (s *Session) breakpointsChanged() {
	s.mustRearm = true
	s.marks = markSearch{}
	s.publish(Event{Kind: BreakpointsChanged})
}

// Breakpoints returns the breakpoints, oldest first.
func (s *Session) Breakpoints() []*Breakpoint { return s.breakpoints }

// HitsHere returns the breakpoints on the next instruction, which a move from here would not stop for.
func (s *Session) HitsHere() []Hit {
	armed := s.arm(s.live, Move{Unit: Run}, 0)
	defer armed.disarm()
	return armed.check()
}

// activeBreakpoints returns those that can stop a move.
func (s *Session) activeBreakpoints(move Move) (breakpoints []*Breakpoint) {
	if move.Until != nil {
		breakpoints = append(breakpoints, move.Until)
	}
	for _, b := range s.breakpoints {
		if !b.Disabled && !move.Unbroken && move.Unit != Instruction {
			breakpoints = append(breakpoints, b)
		}
	}
	return breakpoints
}

// resolveAgain ties the breakpoints to a program that has been loaded again, and returns those that it had to drop.
func (s *Session) resolveAgain(oldSource *source.Map) (lost []*Breakpoint) {
	var kept []*Breakpoint
	for _, b := range s.breakpoints {
		if b.Kind == AtCode && b.Written.Line > 0 {
			file := b.Written.File
			line := followLine(b.Written.Line, oldSource.Lines(file), s.Program().Source().Lines(file))
			b.Where = source.Position{File: file, Line: line}.String()
		}
		if s.resolve(b) == nil {
			kept = append(kept, b)
		} else {
			lost = append(lost, b)
		}
	}
	s.breakpoints = kept
	return lost
}

// followLine returns the number that a line has after its file was edited. Of the lines with the same text it takes
// the one with the most neighbours unchanged, and then the nearest. A line that was itself changed keeps its number.
func followLine(number int, before, after []string) int {
	const neighbours = 20
	old := number - 1
	if old >= len(before) {
		return number
	}
	runLength := func(at, direction int) (length int) {
		for ; length < neighbours; length++ {
			i, j := old+direction*(length+1), at+direction*(length+1)
			if min(i, j) < 0 || i >= len(before) || j >= len(after) || before[i] != after[j] {
				break
			}
		}
		return length
	}
	distance := func(at int) int { return max(at-old, old-at) }
	best, bestScore := old, 0
	for at, text := range after {
		if text != before[old] {
			continue
		}
		score := runLength(at, -1) + runLength(at, 1)
		if score > bestScore || score == bestScore && distance(at) < distance(best) {
			best, bestScore = at, score
		}
	}
	return best + 1
}
