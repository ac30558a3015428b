package debugscreen

import (
	"fmt"
	"math"
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// A view is what the panes show of one revision of the session, so that a refresh with no change inspects nothing.
type view struct {
	revision int
	in       *inspect.Inspector
	running  bool

	chips
	// before has the chips at the stop before this one, to mark what has changed.
	before, atLastStop chips

	line            inspect.Line
	next            string // the next instruction, disassembled
	position        inspect.Position
	stack           []inspect.StackFrame
	routine         string
	riot            inspect.RIOT
	cartridge       inspect.Cartridge
	variables       []inspect.Variable
	screen          *inspect.Screen
	history         debugger.History
	watches         []watchRow
	locals, globals []cRow
	function        string // whose locals those are
	timing          *cycles.Profile
	heat            *inspect.Heat // nil unless it is shown
}

// chips is the state of the processor and the TIA at a cycle.
type chips struct {
	time      replay.Time
	arm       *inspect.ARM // nil unless the stop is inside an ARM call
	registers inspect.Registers
	tia       inspect.TIA
}

func (s *Screen) refreshView() {
	v := &s.view
	hasRightHeat := s.showHeat == (v.heat != nil)
	// A step that is under way is not shown, but its end is.
	inStep := s.session.Running() && !s.run.long && v.in != nil
	if inStep || v.revision == s.session.Revision() && hasRightHeat {
		return
	}
	in := s.session.Inspect()
	isFirst := v.in == nil
	v.revision = s.session.Revision()
	v.in = in
	v.history = s.session.History()
	v.chips = chips{s.session.Now(), in.ARM(), in.Registers(), in.TIA()}
	v.position = in.Position()
	v.stack = withMacros(in.Stack())
	next := in.Code().At(in.Place().Addr)
	v.next = fmt.Sprintf("$%04X  %s  %s", next.Place.Addr, next.Hex(), next.Text)
	if v.arm != nil {
		thumb := in.ThumbCode().At(v.arm.PC)
		v.next = fmt.Sprintf("$%08X  %s  %s", thumb.Addr, thumb.Hex(), thumb.Text)
	}
	s.readC()
	v.routine = in.Stack()[0].Routine
	v.riot = in.RIOT()
	v.cartridge = in.Cartridge()
	v.variables = in.Variables()
	v.screen = in.Screen()
	v.watches = s.readWatches()
	v.heat = nil
	if s.showHeat {
		v.heat = in.Heat()
	}
	s.picture.stale = true

	running := s.session.Running()
	v.running = running
	if !running || isFirst {
		v.timing = in.Timing()
	}
	moved := isFirst || v.time != v.atLastStop.time || v.line != in.Line() ||
		v.registers.PC != v.atLastStop.registers.PC
	v.line = in.Line()
	switch {
	case running || isFirst:
		v.before = v.chips
	case v.time != v.atLastStop.time:
		v.before = v.atLastStop
	}
	if !running {
		v.atLastStop = v.chips
	}
	if moved && (!running || isFirst) {
		s.showPresentLine()
		s.revealChangedVariable()
		s.revealChangedCartRAM()
	}
}

// withMacros gives each use of a macro a level of the call stack, since it is stepped like a call.
func withMacros(stack []inspect.StackFrame) (levels []inspect.StackFrame) {
	for _, frame := range stack {
		for use := frame.Line.Call; use != nil; use = use.Outer {
			levels = append(levels, inspect.StackFrame{Routine: use.Macro, Place: frame.Place, Line: frame.Line})
			frame.Line = inspect.Line{Position: use.Position, Call: use.Outer}
		}
		levels = append(levels, frame)
	}
	return levels
}

// revealChangedCartRAM scrolls to the row of the cartridge's RAM that a step has changed, if it is the only one. Until
// the pane has been scrolled, it passes over the zeros with which the RAM of an ARM board begins.
func (s *Screen) revealChangedCartRAM() {
	bytes := s.view.in.Memory(s.view.in.CartRAM())
	firstUsed := slices.IndexFunc(bytes, func(b inspect.Byte) bool { return b.Value != 0 })
	if scroll := &s.memory.cartridge.Scroll; scroll.Offset == 0 && firstUsed >= 8*bytesInRow {
		scroll.Offset = float64(firstUsed/bytesInRow) * rowHeight
	}
	var changed []int
	for i, row := range slices.Collect(slices.Chunk(bytes, bytesInRow)) {
		if anyChanged(row) {
			changed = append(changed, i)
		}
	}
	if len(changed) == 1 {
		s.memory.cartridge.Select(changed[0])
	}
}

func anyChanged(bytes []inspect.Byte) bool {
	return slices.ContainsFunc(bytes, func(b inspect.Byte) bool { return b.Changed })
}

// revealChangedVariable scrolls to the variable that a step has changed, if it is the only one.
func (s *Screen) revealChangedVariable() {
	var changed []int
	for i, v := range s.view.variables {
		if anyChanged(v.Bytes) {
			changed = append(changed, i)
		}
	}
	if len(changed) == 1 {
		s.memory.names.Select(changed[0])
	}
}

// A watchRow is an expression with its value.
type watchRow struct {
	expression, value string
	changed           bool
}

func (s *Screen) readWatches() (watches []watchRow) {
	for _, expression := range s.session.Displays() {
		w := watchRow{expression: expression, value: s.valueText(expression)}
		for _, old := range s.view.watches {
			if old.expression == expression {
				w.changed = old.value != w.value || old.changed && s.view.time == s.view.atLastStop.time
			}
		}
		watches = append(watches, w)
	}
	return watches
}

// valueText gives the value of an expression, or for a variable's name its contents, or else what is wrong with it.
func (s *Screen) valueText(expression string) string {
	value, err := s.view.in.Value(expression)
	switch {
	case err != nil:
		return err.Error()
	case value.Variable != nil:
		return describe.Variable(*value.Variable).Value
	}
	return describe.Value(expression, value).Value
}

// useOf returns how the last frame used a byte, or nothing if the heat is not shown.
func (v *view) useOf(cell inspect.Range) inspect.MemoryUse {
	switch {
	case v.heat == nil:
		return inspect.MemoryUse{}
	case cell.InCart:
		return v.heat.CartRAM[cell.Start]
	}
	return v.heat.RAM[cell.Start%len(v.heat.RAM)]
}

// warmth returns the opacity that shows a count. The scale is logarithmic, so that one use can be seen beside many.
func warmth(count, most int) float64 {
	const faintest, strongest = 0.14, 0.6
	return faintest + (strongest-faintest)*min(math.Log(float64(count))/math.Log(float64(most)), 1)
}
