package debugger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

// A Kind is what a breakpoint waits for.
type Kind uint8

// The kinds, with what Spec.Where holds for each.
const (
	AtCode    Kind = iota // a label, FILE:LINE or an address
	WhenTrue              // nothing; the condition becomes true
	AtBeam                // a line, and perhaps a cycle
	OnFinding             // nothing, or the name of one of the checker's rules
	OnUse                 // a range, here and below; it becomes whichever of those suits the address
	OnRead
	OnWrite
	OnAccess
	OnChange
	OnStore // a write, or a change that an ARM call makes
)

// looksBack reports whether the kind stops after an instruction for what it did.
func (k Kind) looksBack() bool { return k >= OnFinding }

// A Spec is a breakpoint as the user gives it.
type Spec struct {
	Kind      Kind
	Where     string
	Condition string // an expression that must hold too, or ""
}

// CutCondition parts "TEXT if CONDITION". An "if" with nothing after it gives a blank condition, which is an error.
func CutCondition(line string) (text, condition string) {
	words := strings.Fields(line)
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "if") })
	if i < 0 {
		return line, ""
	}
	return strings.Join(words[:i], " "), cmp.Or(strings.Join(words[i+1:], " "), " ")
}

// ParseBreak reads a location, "beam LINE [CYCLE]" or "check [KIND]", any of them or none followed by "if CONDITION".
func ParseBreak(text string, symbols *source.Map) (spec Spec) {
	spec.Where, spec.Condition = CutCondition(text)
	word, rest, _ := strings.Cut(strings.Join(strings.Fields(spec.Where), " "), " ")
	_, isSymbol := symbols.Lookup(spec.Where) // a program may have a label called Check
	switch {
	case isSymbol:
	case word == "" && spec.Condition != "":
		spec.Kind = WhenTrue
	case strings.EqualFold(word, "beam"):
		spec.Kind, spec.Where = AtBeam, rest
	case strings.EqualFold(word, "check"):
		spec.Kind, spec.Where = OnFinding, rest
	}
	return spec
}

// A Breakpoint is a Spec that has been tied to the program.
type Breakpoint struct {
	Spec
	ID       int
	Disabled bool
	Location // of an AtCode

	title     string
	condition *expr.Expr
	beam      console.Beam
	finding   check.Kind // "" for any
	cells     Range
	reach     *[addresses]use // see mirrors
}

func (b *Breakpoint) String() string {
	if b.Condition == "" {
		return b.title
	}
	return strings.TrimSpace(b.title + " if " + b.Condition)
}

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
	b.ID, s.breakpoints, s.changed = s.lastID, append(s.breakpoints, b), true
	return b, nil
}

// Remove deletes a breakpoint.
func (s *Session) Remove(b *Breakpoint) {
	s.breakpoints = slices.DeleteFunc(slices.Clone(s.breakpoints), func(other *Breakpoint) bool { return other == b })
	s.changed = true
}

// Breakpoints returns the breakpoints, oldest first.
func (s *Session) Breakpoints() []*Breakpoint { return s.breakpoints }

// HitsHere returns the breakpoints on the next instruction, which a move from here would not stop for.
func (s *Session) HitsHere() []Hit {
	wires := s.arm(s.live, Move{Unit: Run}, 0)
	defer wires.disarm()
	return wires.check()
}

func (s *Session) resolve(b *Breakpoint) (err error) {
	switch b.Where = strings.TrimSpace(b.Where); b.Kind {
	case AtCode:
		err = s.resolveCode(b)
	case WhenTrue:
	case AtBeam:
		err = s.resolveBeam(b)
	case OnFinding:
		err = s.resolveFinding(b)
	default:
		err = s.resolveWatch(b)
	}
	if err != nil || b.Condition == "" {
		return err
	}
	scope := s.scope(false)
	if len(b.Places) > 0 {
		scope.Near = max(b.Places[0].Offset, 0)
	}
	b.condition, err = expr.Compile(b.Condition, scope)
	return err
}

func (s *Session) resolveCode(b *Breakpoint) (err error) {
	if b.Location, err = s.Locate(b.Where); err != nil {
		return err
	}
	first := b.Places[0]
	if span, ok := s.Source().SpanAt(first.Offset); ok && span.Content != source.Code {
		return fmt.Errorf("%s is data, at %s; to stop when it is read, use a watch", b.Where, span.Position)
	}
	if device := console.Decode(first.Addr); device == console.TIA || device == console.RIOT {
		return fmt.Errorf("%s is $%04X, a register and not code; use a watch, or FILE:LINE for a source line", b.Where, first.Addr)
	}
	b.Where, b.title = b.text, fmt.Sprintf("at $%04X", first.Addr)
	if b.Line.Line > 0 {
		b.title = fmt.Sprintf("at %s ($%04X)", b.Line, first.Addr)
	}
	if label, ok := s.Source().LabelAt(first.Offset); ok && first.Offset >= 0 {
		b.title = "at " + label.FullName() + "," + strings.TrimPrefix(b.title, "at")
	}
	if len(b.Places) > 1 {
		b.title += fmt.Sprintf(" and %d more of its copies", len(b.Places)-1)
	}
	return nil
}

func (s *Session) resolveBeam(b *Breakpoint) error {
	numbers, err := s.Numbers(b.Where, false)
	if err != nil {
		return err
	}
	if len(numbers) == 1 {
		numbers = append(numbers, 0)
	}
	if len(numbers) != 2 || numbers[0] < 0 || numbers[1] < 0 || numbers[1] >= console.LineCycles {
		return fmt.Errorf("a beam position is a line, and perhaps a cycle from 0 to 75; %q is not", b.Where)
	}
	b.beam = console.Beam{Line: int(numbers[0]), Clock: 3 * int(numbers[1])}
	b.title = fmt.Sprintf("at line %d, cycle %d", numbers[0], numbers[1])
	return nil
}

func (s *Session) resolveWatch(b *Breakpoint) (err error) {
	b.reach = nil
	if b.cells, err = s.Range(b.Where); err != nil {
		return err
	}
	switch {
	case b.Kind == OnUse && b.cells.isRAM():
		b.Kind = OnChange
	case b.Kind == OnUse && b.cells.readOnly:
		b.Kind = OnRead
	case b.Kind == OnUse && (b.cells.writeOnly || console.Decode(uint16(b.cells.Start)) == console.TIA):
		b.Kind = OnWrite
	case b.Kind == OnUse: // a port, or ROM, where either trips a hot spot
		b.Kind = OnAccess
	}
	if b.cells.isRegister() {
		if b.Kind == OnRead && b.cells.writeOnly {
			return fmt.Errorf("%s cannot be read; a read of its address reaches another register", b.Where)
		}
		if (b.Kind == OnWrite || b.Kind == OnStore) && b.cells.readOnly {
			return fmt.Errorf("%s cannot be written; a write to its address reaches another register", b.Where)
		}
	}
	verb := [...]string{OnRead: "read", OnWrite: "write", OnAccess: "read or write", OnChange: "change", OnStore: "write"}[b.Kind]
	b.title = fmt.Sprintf("on a %s of %s", verb, b.cells)
	return nil
}
