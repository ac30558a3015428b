package check

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// A Checker watches a console that someone else runs.
type Checker struct {
	console *console.Console
	cpu     *cpu6507.State
	cart    *cart.Cart
	symbols *source.Map
	code    []bool // for each offset in the image, whether the source has an instruction there
	effects *[256]effect
	view    *fastpath.View // in which State.at was found
	detach  func()

	usualLines int
	waits      map[int32]bool // the reads of the timer that are known to be in a loop
	suspects   *suspects      // in a survey
	proven     map[findingKey]*Finding
	ignored    []Kind
	onFinding  func(Finding)
	findings   []*Finding
	byPlace    map[findingKey]*Finding

	State
}

// A State is what a checker remembers of a run. Save and restore it with the console's snapshots.
type State struct {
	frame, frames int // in progress, and ended
	at            spot
	effect        *effect // of the instruction at that spot
	lastCode      spot    // the last instruction that the source knows as code
	crashed       bool
	unset         unsetState
	stack         stackState
	timing        timingState
}

// Size returns about how many bytes of memory the state takes.
func (s *State) Size() int {
	return int(reflect.TypeFor[State]().Size()) + len(s.unset.cells) +
		(len(s.timing.events)+len(s.timing.usual))*int(reflect.TypeFor[event]().Size())
}

func (s *State) copyFrom(from *State) {
	cells, events, usual := s.unset.cells[:0], s.timing.events[:0], s.timing.usual[:0]
	*s = *from
	s.unset.cells = append(cells, from.unset.cells...)
	s.timing.events, s.timing.usual = append(events, from.timing.events...), append(usual, from.timing.usual...)
	s.timing.early = slices.Clip(from.timing.early)
}

// Save copies the checker's state into s.
func (k *Checker) Save(s *State) { s.copyFrom(&k.State) }

// Restore returns to a saved state. With nil it starts afresh from where the console is, as after a loaded state.
func (k *Checker) Restore(s *State) {
	if k.view = nil; s != nil {
		k.copyFrom(s)
		return
	}
	k.State = State{frame: k.console.Beam().Frame, at: k.spotAt(k.cpu.PC), effect: new(effect)}
	k.lastCode = k.at
	k.unset.reset(k.console)
	k.timing.reset(k.console, k.at)
}

// Attach starts to check a console, and calls onFinding each time that anything is found: before the instruction at
// fault runs or, for a frame's length and for crashes, from [Checker.Took].
//
// It first plays 20 seconds of the program on another console, to learn the length of its frames and which of its
// reads of unset or undriven bits matter. It reports those at the places that this play reached, and the unset ones
// only if it was attached at power-on. It takes over the cartridge's OnARMCall unless [Checker.ARMCall] is called
// from another.
func Attach(c *console.Console, program *loader.Program, setup loader.Setup, onFinding func(Finding)) (*Checker, error) {
	const surveyFrames = 1200
	setup.SaveKey, setup.Flash = nil, nil
	surveyed, err := survey(program, Options{Setup: setup, Frames: surveyFrames, Input: Seeded(1)})
	if err != nil {
		return nil, err
	}
	k := watch(c, program.Source(), surveyed.usualLines)
	k.onFinding, k.waits, k.proven = onFinding, surveyed.waits, surveyed.byPlace
	// No instruction that runs here shows a bad start bank or a TIA register that is never set, so the first stands in.
	detach, remove := k.detach, c.Observe(console.Observer{Instruction: func(uint16) {
		for i := 0; k.cpu.Cycles == 0 && i < len(surveyed.findings); i++ {
			if f := surveyed.findings[i]; !f.ignored && (f.Kind == StartBank || f.Kind == Unset && f.Place == k.at.place()) {
				onFinding(*f)
			}
		}
	}})
	k.detach = func() { detach(); remove() }
	return k, nil
}

func watch(c *console.Console, symbols *source.Map, usualLines int) *Checker {
	k := &Checker{
		console: c, cpu: c.CPU(), cart: c.Cart(), symbols: symbols, effects: effects(), usualLines: usualLines,
		waits: make(map[int32]bool), byPlace: make(map[findingKey]*Finding),
	}
	for _, span := range symbols.Spans() {
		if span.Content == source.Code {
			k.code = append(k.code, make([]bool, max(span.Offset+1-len(k.code), 0))...)
			k.code[span.Offset] = true
		}
	}
	k.Restore(nil)
	k.detach = c.Observe(console.Observer{Instruction: k.instruction, SkipsWaits: true})
	k.cart.OnARMCall(k.ARMCall)
	return k
}

// Detach stops the checking.
func (k *Checker) Detach() {
	k.detach()
	k.cart.OnARMCall(nil)
}

// Took must be given what each Step or Advance of the console returns.
func (k *Checker) Took(piece *console.Frame, err error) {
	k.finishInstruction()
	if piece != nil && piece.Ended {
		if !k.crashed {
			k.endFrame(piece)
		}
		k.frame = piece.Number + 1
	}
	if err == nil || k.crashed {
		return
	}
	if _, silent := errors.AsType[*console.NoVSyncError](err); silent {
		k.crash(NoVSync, k.at, fmt.Sprintf("The program went %d seconds without VSYNC, and is still here.", console.PatienceSeconds))
	} else if k.cart.Fault() != nil {
		k.crash(ARMFault, k.at, fmt.Sprintf("The cartridge stopped: %v.", err))
	}
}

// crash ends the checking, since all that follows would be noise. If the program had strayed into bytes that are not
// code, it blames the last instruction that was.
func (k *Checker) crash(kind Kind, at spot, cause string) {
	span, _ := k.symbols.SpanAt(int(at.offset))
	switch {
	case k.isCode(at) || !k.isCode(k.lastCode) || at.offset < 0:
	case kind == Jam && span.Content == source.Data && span.Size > 0:
		cause += fmt.Sprintf(" The program came to this data from %s.", k.name(k.lastCode))
	default:
		cause = fmt.Sprintf("From here the program strayed into bytes that are not code, as far as $%04X. %s", at.addr, cause)
		at = k.lastCode
	}
	k.report(kind, at, k.now(), func() string { return cause })
	k.crashed = true
}

func (k *Checker) isCode(s spot) bool { return uint(s.offset) < uint(len(k.code)) && k.code[s.offset] }

func (k *Checker) spotAt(addr uint16) spot { return spotOf(where.At(k.console, addr)) }

// register returns X, Y, or else A.
func (k *Checker) register(which regSet) byte {
	switch which {
	case regX:
		return k.cpu.X
	case regY:
		return k.cpu.Y
	}
	return k.cpu.A
}

// An operand is where an instruction reaches in memory.
type operand struct {
	addr   uint16
	device console.Device
	cell   int // its index among the bytes of the console's RAM and then the cartridge's, or noCell
}

const (
	noCell   = -1
	ramCells = 128
)

func (k *Checker) instruction(pc uint16) {
	if k.crashed {
		return
	}
	if k.timing.pending != nothingPending {
		k.finishInstruction()
	}
	// A view never changes, so within one of its pages of ROM the place follows from the last one.
	at, view := spot{k.at.offset + int32(pc) - int32(k.at.addr), k.at.bank, pc}, k.cart.View()
	if _, mapped := view.ROM(pc); !mapped || view != k.view || pc^k.at.addr >= fastpath.PageSize || k.at.offset < 0 {
		at, k.view = k.spotAt(pc), view
	}
	if at.offset < 0 && !k.mayRun(pc) {
		return
	}
	fetch := func(addr uint16) byte {
		if value, ok := view.ROM(addr); ok {
			return value
		}
		return k.console.Peek(addr)
	}
	e := &k.effects[fetch(pc)]
	if at.same(k.timing.entry) {
		k.entered(at)
	}
	k.at, k.effect = at, e
	if k.isCode(at) {
		k.lastCode = at
	}
	if used := (e.uses | e.indexes) & k.unset.regs; used != 0 {
		k.usedUnsetRegisters(used)
	}
	k.unset.regs &^= e.sets
	to := operand{cell: noCell}
	switch {
	case e.touches:
		to = k.locate(e, uint16(fetch(pc+1))|uint16(fetch(pc+2))<<8)
		k.access(e, to)
	case e.stack > 0:
		to = k.useStack(e)
	case e.role == jams:
		k.crash(Jam, at, fmt.Sprintf("Opcode $%02X is a JAM, which stops the processor until the power is turned off.", fetch(pc)))
	}
	k.stack.follow(e)
	if k.suspects != nil {
		k.flow(e, to)
	}
}

// mayRun reports whether an address outside ROM holds memory that code can run from.
func (k *Checker) mayRun(pc uint16) bool {
	what := "the RIOT's registers"
	switch console.Decode(pc) {
	case console.RAM:
		return true
	case console.TIA:
		what = "the TIA's registers"
	case console.Cartridge:
		memory, _ := k.cart.Locate(pc)
		if memory != cart.Nothing && memory != cart.WritePort {
			return true
		}
		if what = "the write port of the cartridge's RAM"; memory == cart.Nothing {
			what = "a part of the cartridge that holds nothing"
		}
	case console.RIOT:
	}
	hint := ""
	switch {
	case k.cpu.Cycles == 0:
		k.at, hint = k.spotAt(resetVector), " That is where the reset vector points."
	case k.effect.role == pulls:
		hint = " The stack did not hold a return address."
	}
	k.crash(WildCode, k.at, fmt.Sprintf("The program went on to run $%04X, which is outside ROM and RAM, in %s.%s", pc, what, hint))
	return false
}

// locate works out an operand's address, and takes note of the reads that go into that.
func (k *Checker) locate(e *effect, word uint16) operand {
	zeroPage, index := byte(word), k.cpu.X
	if e.indexes == regY {
		index = k.cpu.Y
	}
	base := word
	switch e.mode {
	case cpu6507.ZeroPage:
		return k.operandAt(uint16(zeroPage))
	case cpu6507.ZeroPageX, cpu6507.ZeroPageY:
		return k.operandAt(uint16(zeroPage + index))
	case cpu6507.Absolute:
		return k.operandAt(word)
	case cpu6507.Indirect:
		k.load(e, k.operandAt(word&0xFF00|(word+1)&0xFF))
		return k.operandAt(word)
	case cpu6507.IndirectX:
		return k.operandAt(k.pointer(e, zeroPage+index))
	case cpu6507.IndirectY:
		base = k.pointer(e, zeroPage)
	default:
	}
	addr := base + uint16(index)
	if early := base&0xFF00 | addr&0xFF; early != addr && k.inWritePort(early) {
		k.report(WritePort, k.at, k.now(), func() string {
			return fmt.Sprintf("The index carries $%04X into the next page, so the processor first reads $%04X, in the write port "+
				"of the cartridge's RAM. That stores a stray byte there.", base, early)
		})
	}
	return k.operandAt(addr)
}

func (k *Checker) pointer(e *effect, at byte) uint16 {
	for _, half := range [...]byte{at, at + 1} {
		from := k.operandAt(uint16(half))
		if k.load(e, from); k.suspects != nil {
			k.suspects.takeIn(from)
		}
	}
	return uint16(k.console.Peek(uint16(at))) | uint16(k.console.Peek(uint16(at+1)))<<8
}

func (k *Checker) inWritePort(addr uint16) bool {
	if addr&cart.Base == 0 {
		return false
	}
	memory, _ := k.cart.Locate(addr)
	return memory == cart.WritePort
}

func (k *Checker) operandAt(addr uint16) operand {
	to := operand{addr, console.Decode(addr), noCell}
	switch to.device {
	case console.RAM:
		to.cell = int(addr % ramCells)
	case console.Cartridge:
		if memory, offset := k.cart.Locate(addr); memory == cart.ReadPort || memory == cart.WritePort {
			to.cell = ramCells + offset
		}
	default:
	}
	return to
}

func (k *Checker) access(e *effect, to operand) {
	inWritePort := to.cell >= ramCells && k.inWritePort(to.addr)
	switch {
	case inWritePort && (e.loads || !e.stores):
		k.report(WritePort, k.at, k.now(), func() string {
			return fmt.Sprintf("This reads $%04X, in the write port of the cartridge's RAM. That stores a stray byte there "+
				"and gives no useful value; read from the read port.", to.addr)
		})
	case e.loads:
		k.load(e, to)
	}
	switch {
	case !e.stores:
	case to.device == console.RAM:
		k.storeVariable(e, to.cell)
		k.unset.set(to.cell)
	case to.device == console.TIA:
		k.writeTIA(e, to.addr)
	case inWritePort:
		k.unset.set(to.cell)
	case to.device == console.RIOT && console.Canonical(to.addr, true) >= riot.TIM1T:
		k.startTimer(to.addr)
	}
}

func (k *Checker) load(e *effect, from operand) {
	switch {
	case from.cell != noCell:
		if k.unset.holds(from.cell) {
			k.readUnset(from)
		}
		if from.device == console.RAM {
			k.loadVariable(e, from.cell)
		}
	case from.device == console.TIA:
		k.readTIA(from.addr)
	case from.device == console.RIOT && riot.IsTimer(from.addr):
		k.pollTimer(from.addr)
	}
}

// writeTIA comes before the write. An observer of the writes themselves would slow every bus cycle.
func (k *Checker) writeTIA(e *effect, addr uint16) {
	register := addr & tia.WriteMask
	k.unset.tia &^= 1 << register
	switch register {
	case tia.WSYNC:
		k.mark(lineEnded, 0).cycle += e.writeCycle()
	case tia.VSYNC:
		k.timing.pending = wroteVSync
	case tia.VBLANK:
		k.timing.pending = wroteVBlank
	}
}

// finishInstruction takes in what was not known until the last instruction had run.
func (k *Checker) finishInstruction() {
	t := &k.timing
	switch t.pending {
	case polled: // the console may have skipped turns of the loop
		e := &t.events[len(t.events)-1]
		e.extra = max(int32(k.cpu.Cycles-t.origin)-e.cycle, e.extra)
	case wroteVSync:
		k.writeVSync(k.cpu.Data)
	case wroteVBlank:
		k.writeVBlank(k.cpu.Data)
	case nothingPending:
	}
	t.pending = nothingPending
}
