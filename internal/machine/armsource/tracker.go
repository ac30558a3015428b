package armsource

import (
	"slices"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/asm/source"
)

// The numbers of the registers that have a use of their own.
const (
	stackPointer   = 13
	linkRegister   = 14
	programCounter = 15
)

// The limits of what a tracker follows. Calls that are nested deeper than a cartridge's RAM allows have run wild.
const (
	maxCalls  = 4096
	maxLevels = 16
)

// A Tracker follows one ARM call, instruction by instruction.
//
// It keeps the registers as they were at each call of a function. So it needs no tables to unwind the stack, and it
// knows arguments that the compiler has since overwritten.
type Tracker struct {
	Map *Map
	RAM []byte // the cartridge's own, in which the stack of an ELF cartridge is found
	// Step counts the instructions, from 1 as the first is about to run.
	Step int
	// PC is the instruction that is about to run, and LastPC the one before.
	PC, LastPC uint32
	// Entered has the lines that begin here, leaving out any that the program was already in.
	Entered []LineStart

	calls []call // the outermost, from the driver, first
}

// A call is a function that has been called and has not returned.
type call struct {
	step      int           // of its first instruction
	from      uint32        // the instruction that made it
	registers arm.Registers // as it began
	lines     [maxLevels]source.Position
	isUnwound bool // it was found on the stack, so of its registers only those that a caller keeps are known
}

// Follow takes in the instruction that is about to run. Its arguments are those of an arm.Observer, and the registers.
func (t *Tracker) Follow(pc uint32, first bool, registers *arm.Registers) {
	t.Step++
	t.LastPC = t.PC
	t.PC = pc
	switch {
	case first && t.Map.neverReturns:
		t.unwind(*registers)
	case first || len(t.calls) == 0:
		t.calls = append(t.calls[:0], call{step: t.Step, registers: *registers})
	case pc != t.LastPC+2:
		t.followJump(registers)
	}
	t.Entered = t.Entered[:0]
	lines := &t.calls[len(t.calls)-1].lines
	for _, start := range t.Map.LineStartsAt(pc) {
		if start.Level < 0 || start.Level >= maxLevels {
			t.Entered = append(t.Entered, start)
		} else if lines[start.Level] != start.Position {
			t.Entered = append(t.Entered, start)
			lines[start.Level] = start.Position
			clear(lines[start.Level+1:])
		}
	}
}

func (t *Tracker) followJump(registers *arm.Registers) {
	// BL has four bytes, and a call through a register is a BX of two, after LR has been set by hand.
	returnDistance := registers[linkRegister]&^1 - t.LastPC
	if returnDistance == 4 && t.isBL(t.LastPC) || returnDistance == 2 {
		// Compilers also use BL for a long jump within a function.
		function := t.Map.FunctionAt(t.PC)
		isJump := function != nil && function.Entry != t.PC && function.holds(t.LastPC)
		if !isJump && len(t.calls) < maxCalls {
			t.calls = append(t.calls, call{step: t.Step, from: t.LastPC, registers: *registers})
		}
		return
	}
	for len(t.calls) > 1 && t.hasReturned(&t.calls[len(t.calls)-1], registers[stackPointer]) {
		t.calls = t.calls[:len(t.calls)-1]
	}
}

// isBL assumes that of an instruction in RAM, which it cannot see.
func (t *Tracker) isBL(addr uint32) bool {
	const firstHalf = 0b11110
	halfword, inFlash := t.Map.Memory(nil).Halfword(addr)
	return !inFlash || halfword>>11 == firstHalf
}

// hasReturned reports whether a jump has ended a call. The helpers for switch statements return to another place in
// their caller than the one after the call.
func (t *Tracker) hasReturned(c *call, sp uint32) bool {
	if sp != c.registers[stackPointer] {
		return sp > c.registers[stackPointer]
	}
	if t.PC == c.registers[linkRegister]&^1 {
		return true
	}
	caller := t.Map.FunctionAt(c.from)
	return caller != nil && caller.holds(t.PC) && !caller.holds(t.LastPC)
}

// Clone returns a copy that does not follow further.
func (t *Tracker) Clone() *Tracker {
	clone := *t
	clone.Entered = slices.Clone(t.Entered)
	clone.calls = slices.Clone(t.calls)
	return &clone
}

// Depth returns the number of calls that have not returned, with that from the driver.
func (t *Tracker) Depth() int { return len(t.calls) }

// SharesCall reports whether two trackers have the same call at a depth, from depth 1. Unless the code never returns,
// both must be following the same call from the driver.
func (t *Tracker) SharesCall(other *Tracker, depth int) bool {
	a, b := &t.calls[depth-1], &other.calls[depth-1]
	if t.Map.neverReturns {
		return depth == 1 || a.from == b.from && a.registers[stackPointer] == b.registers[stackPointer]
	}
	return a.step == b.step
}

// FunctionsAt returns the function that is running at a depth, and then those that are inlined there.
func (t *Tracker) FunctionsAt(depth int) []*Block { return t.Map.functionsAt(t.AddressAt(depth)) }

// AddressAt returns the next instruction at the innermost depth, and at any other the call that it has made.
func (t *Tracker) AddressAt(depth int) uint32 {
	if depth < len(t.calls) {
		return t.calls[depth].from
	}
	return t.PC
}

// A Frame is one level of the call stack. An inlined function has one of its own.
type Frame struct {
	Function *Block // nil if there is no symbol for it
	PC       uint32 // the next instruction, or in an outer frame the call
	Line     source.Position
	Level    int // of inlining; see LineStart
	// Registers are the machine's own in the innermost call, where IsLive is set. In the others they are a copy.
	Registers *arm.Registers
	IsLive    bool

	atEntry   arm.Registers
	wasCalled bool // atEntry is of this very function, and not of one that jumped to it
	isUnwound bool // the call that it has made has overwritten R0 to R3 and R12
}

// FrameAt returns a frame at an address with no values, in which names can be looked up before the program gets there.
func (m *Map) FrameAt(pc uint32, level int) *Frame {
	frame := &Frame{PC: pc, Line: m.LineAt(pc), Level: level, Registers: new(arm.Registers)}
	if functions := m.functionsAt(pc); level < len(functions) {
		frame.Function = functions[level]
	}
	return frame
}

// View returns the line that a stop at an address shows if nothing asks for another: that of its instruction.
func (m *Map) View(pc uint32) LineStart {
	functions := m.functionsAt(pc)
	view := LineStart{m.LineAt(pc), max(len(functions)-1, 0)}
	if level := levelOf(m.owners.at(view.Position), functions); level >= 0 {
		view.Level = level
	}
	return view
}

// ViewOf returns the view at an address that shows a function, which may be inlined there.
func (m *Map) ViewOf(pc uint32, function string) LineStart {
	view := m.View(pc)
	functions := m.functionsAt(pc)
	level := slices.IndexFunc(functions, func(b *Block) bool { return b.Name == function })
	if level < 0 {
		return view
	}
	if level+1 < len(functions) && level < view.Level {
		view = LineStart{functions[level+1].CalledAt, level}
	}
	for _, start := range m.LineStartsAt(pc) {
		if start.Level == level {
			view = start
		}
	}
	return view
}

// Frame returns the innermost frame, given the line that is shown there.
func (t *Tracker) Frame(view LineStart, registers *arm.Registers) *Frame {
	if view.Level < 0 {
		view.Level = t.Map.View(t.PC).Level
	}
	return t.frame(len(t.calls), view, registers)
}

func (t *Tracker) frame(depth int, view LineStart, registers *arm.Registers) *Frame {
	pc := t.AddressAt(depth)
	frame := t.Map.FrameAt(pc, view.Level)
	frame.Line = view.Position
	frame.Registers = registers
	frame.IsLive = depth == len(t.calls)
	frame.atEntry = t.calls[depth-1].registers
	frame.isUnwound = !frame.IsLive && t.calls[depth].isUnwound
	function := t.Map.FunctionAt(pc)
	frame.wasCalled = function != nil && function.Entry == frame.atEntry[programCounter]
	return frame
}

// Frames returns the call stack, the innermost frame first, given the line that is shown there.
func (t *Tracker) Frames(view LineStart, registers *arm.Registers) (frames []*Frame) {
	view.Level = t.Frame(view, registers).Level
	outermost := 1
	if t.Map.neverReturns && len(t.calls) > 1 { // the start-up code is not the game's
		outermost = 2
	}
	for depth := len(t.calls); depth >= outermost; depth-- {
		functions := t.FunctionsAt(depth)
		if depth < len(t.calls) {
			view = t.Map.View(t.AddressAt(depth))
			registers = new(t.calls[depth].registers)
		}
		for ; view.Level >= 0; view.Level-- {
			frames = append(frames, t.frame(depth, view, registers))
			if view.Level < len(functions) {
				view.Position = functions[view.Level].CalledAt
			}
		}
	}
	return frames
}
