package debugger

import (
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// goal returns the test, to make after each of a machine's instructions, of whether it is at the boundary of a unit.
// The boundaries are the same in both directions.
func (s *Session) goal(m *replay.Machine, unit Unit) func() bool {
	calls, from := slices.Clone(s.live.Calls), s.Inspect().Line()
	// isWithin reports whether m is in the call that the live machine has at a depth.
	isWithin := func(depth int) bool {
		return depth == 0 || depth <= min(len(calls), len(m.Calls)) && m.Calls[depth-1].Cycle == calls[depth-1].Cycle
	}
	if s.onlyARMEnds(unit) {
		return func() bool { return false }
	}
	if s.isInside && unit.dependsOnStack() { // any step over or out that leaves the ARM call ends there
		unit = Instruction
	}
	switch unit {
	case Instruction:
		return func() bool { return true }
	case InstructionOver:
		return func() bool { return isWithin(len(m.Calls)) }
	case Statement:
		inLibrary := s.libraryTest()
		return func() bool { return s.startsStatement(m.Next) && !inLibrary(m.Next) }
	case StatementOver:
		inLibrary := s.libraryTest()
		inLibraryCall := s.libraryCallTest(m, inLibrary)
		return func() bool {
			return !inLibraryCall() && isWithin(len(m.Calls)) && !inLibrary(m.Next) &&
				s.startsStatement(m.Next) && !s.isPassingMacro(m, from, len(calls))
		}
	case Out:
		return func() bool { return !isWithin(len(calls)) }
	case Scanline:
		return scanlineGoal(m)
	case Frame:
		return m.StartsFrame
	case piece:
		return func() bool { return m.FrameStart == m.Now() }
	default:
		return func() bool { return false }
	}
}

// onlyARMEnds reports whether a step passes all the 6507's instructions. In an ELF cartridge those are only the work
// of the library's calls.
func (s *Session) onlyARMEnds(unit Unit) bool {
	code := s.Program().ARMSource()
	return code.NeverReturns() && (s.isInside && unit.dependsOnStack() || unit == Statement && len(code.Files()) > 0)
}

// libraryTest returns the test of whether a step by statements must pass a place because it is in a compiler's own
// code, such as the kernel of batari Basic. A step that begins in such code passes nothing, unless it begins at
// power-on, where the user has not chosen to be.
func (s *Session) libraryTest() func(where.Place) bool {
	inLibrary := func(place where.Place) bool {
		span, _ := s.Program().Source().SpanAt(place.Offset)
		return span.Library
	}
	if inLibrary(s.live.Next) && s.live.Now() > 0 {
		return func(where.Place) bool { return false }
	}
	return inLibrary
}

// libraryCallTest returns the test of whether a machine is in a call that a compiler's code has made without a JSR.
// batari Basic calls into another bank so: it pushes the return address itself, and jumps.
func (s *Session) libraryCallTest(m *replay.Machine, inLibrary func(where.Place) bool) func() bool {
	level := s.live.CPU.S
	inCall := false
	return func() bool {
		inCall = m.CPU.S < level && (inCall || inLibrary(m.Ran))
		return inCall
	}
}

func scanlineGoal(m *replay.Machine) func() bool {
	last := m.Console.Beam()
	return func() bool {
		before := last
		last = m.Console.Beam()
		return last.Frame == before.Frame && last.Line != before.Line || last.Clock < before.Clock
	}
}
