package debugger

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

// resolve ties a breakpoint's spec to the program.
func (s *Session) resolve(b *Breakpoint) (err error) {
	b.Where = strings.TrimSpace(b.Where)
	switch b.Kind {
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
	if err != nil || b.Condition == "" && b.Kind != WhenTrue {
		return err
	}
	b.condition, err = s.compileCondition(b)
	if err != nil {
		return err
	}
	return b.condition.CheckValue()
}

// compileCondition gives names the meaning that they have where the breakpoint stops.
func (s *Session) compileCondition(b *Breakpoint) (condition *expr.Expr, err error) {
	scope := s.Inspect().Scope()
	scope.ARM = nil
	if len(b.Places) > 0 {
		scope.Near = max(b.Places[0].Offset, 0)
	}
	if b.Thumb == nil {
		return expr.Compile(b.Condition, scope)
	}
	for _, addr := range b.Thumb { // the compiler may have moved a part of the line out of its block
		scope.ARM = scope.C.FrameAt(addr, max(b.ViewAt(scope.C, addr).Level, 0))
		condition, err = expr.Compile(b.Condition, scope)
		if err == nil {
			break
		}
	}
	return condition, err
}

func (s *Session) resolveCode(b *Breakpoint) error {
	location, err := s.Inspect().Locate(b.Where)
	if err != nil {
		return err
	}
	if location.Thumb != nil {
		b.setThumb(location)
		return nil
	}
	symbols, first := s.Program().Source(), location.Places[0]
	if span, ok := symbols.SpanAt(first.Offset); ok && span.Content != source.Code {
		return fmt.Errorf("%s is data, at %s; to stop when it is read, use a watch", b.Where, span.Position)
	}
	if device := console.Decode(first.Addr); device == console.TIA || device == console.RIOT {
		return fmt.Errorf("%s is $%04X, a register and not code; use a watch, or FILE:LINE for a source line",
			b.Where, first.Addr)
	}
	b.Location = location
	b.Where = location.FullText

	place := fmt.Sprintf("$%04X", first.Addr)
	if b.Line.Line > 0 {
		place = fmt.Sprintf("%s (%s)", b.Line, place)
	}
	if label, ok := symbols.LabelAt(first.Offset); ok && first.Offset >= 0 {
		place = label.FullName() + ", " + place
	}
	b.title = "at " + place
	if len(b.Places) > 1 {
		b.title += fmt.Sprintf(" and %d more of its copies", len(b.Places)-1)
	}
	return nil
}

func (b *Breakpoint) setThumb(location inspect.Location) {
	b.Location = location
	b.Where = location.FullText
	b.title = fmt.Sprintf("ARM $%08X", b.Thumb[0])
	if len(b.Thumb) > 1 {
		b.title += fmt.Sprintf(" and %d more", len(b.Thumb)-1)
	}
	if b.Line.Line > 0 {
		b.title = fmt.Sprintf("%s (%s)", b.Line, b.title)
	}
	if b.Function != "" {
		b.title = b.Function + ", " + b.title
	}
	b.title = "at " + b.title
}

func (s *Session) resolveBeam(b *Breakpoint) error {
	in := s.Inspect()
	numbers, err := in.Numbers(b.Where, in.Scope())
	if err != nil {
		return err
	}
	if len(numbers) == 1 {
		numbers = append(numbers, 0)
	}
	if len(numbers) != 2 || numbers[0] < 0 || numbers[1] < 0 || numbers[1] >= console.LineCycles {
		return fmt.Errorf("a beam position is a line, and perhaps a cycle from 0 to 75; %q is not", b.Where)
	}
	b.setBeam(console.Beam{Line: int(numbers[0]), Clock: inspect.CycleClocks * int(numbers[1])})
	return nil
}

func (b *Breakpoint) setBeam(beam console.Beam) {
	b.beam = beam
	b.title = fmt.Sprintf("at line %d, cycle %d", beam.Line, beam.Cycle())
}

func (s *Session) resolveWatch(b *Breakpoint) error {
	cells, err := s.Inspect().Range(b.Where)
	if err != nil {
		return err
	}
	if b.Kind == OnUse {
		b.Kind = usualWatch(cells)
	}
	switch {
	case b.Kind == OnRead && cells.WriteOnly:
		return fmt.Errorf("%s cannot be read; a read of its address reaches another register", b.Where)
	case (b.Kind == OnWrite || b.Kind == OnStore) && cells.ReadOnly:
		return fmt.Errorf("%s cannot be written; a write to its address reaches another register", b.Where)
	}
	b.setCells(cells)
	return nil
}

// usualWatch returns what a watch waits for if the user does not say.
func usualWatch(cells inspect.Range) Kind {
	switch {
	case cells.IsRAM():
		return OnChange
	case cells.ReadOnly:
		return OnRead
	case cells.WriteOnly || console.Decode(uint16(cells.Start)) == console.TIA:
		return OnWrite
	}
	return OnAccess // a port, or ROM, where either trips a hot spot
}

func (b *Breakpoint) setCells(cells inspect.Range) {
	nouns := map[Kind]string{
		OnRead: "read", OnWrite: "write", OnAccess: "read or write", OnChange: "change", OnStore: "write",
	}
	b.Cells = cells
	b.title = fmt.Sprintf("on a %s of %s", nouns[b.Kind], cells)
	b.mirrors = b.findMirrors()
}
