package check

import (
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// A Checker watches a console that someone else runs.
type Checker struct {
	console    *console.Console
	cpu        *cpu6507.State
	cart       *cart.Cart
	hasCartRAM bool
	symbols    *source.Map
	program    *loader.Program
	in         *decode.Decoder // has the instruction that is about to run
	detach     func()

	isPlain [ramCells]bool // the cells for which holdsPlainValue is known to be true

	*knowledge
	State

	suspects    *suspects               // nil unless this is a survey
	proven      map[findingKey]*Finding // what an earlier survey found, if this is not one
	rerunner    *rerunner
	copies      *where.Copies
	dueCrossers []dueCrosser // to be tried at the end of this frame
	findings    findingList
	onFinding   func(Finding)
}

// newChecker starts to watch a console. The spare is another of the same kind, on which to run frames again.
func newChecker(c, spare *console.Console, program *loader.Program, known *knowledge) *Checker {
	symbols := program.Source()
	k := &Checker{
		console:    c,
		cpu:        c.CPU(),
		cart:       c.Cart(),
		hasCartRAM: len(c.Cart().RAM()) > 0,
		symbols:    symbols,
		program:    program,
		in:         decode.New(c),
		knowledge:  known,
		rerunner:   &rerunner{spare: spare, decoder: decode.New(spare)},
		copies:     where.NewCopies(program.Image, symbols),
		findings:   findingList{symbols: symbols, byPlace: make(map[findingKey]*Finding)},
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
			k.tryCrossings()
			k.endFrame(piece)
			k.rerunner.startFrame(k.console)
		}
		k.frames.number = piece.Number + 1
		if k.hasSource {
			clear(k.isPlain[:])
		}
	}
	if err != nil && !k.crashed {
		k.reportStop(err)
	}
}

// instruction is called before each instruction.
func (k *Checker) instruction(uint16) {
	if k.crashed {
		return
	}
	if k.pending != nothingPending {
		k.finishInstruction()
	}
	if k.suspects != nil { // only a survey may lag behind the console
		k.runAhead()
	}
	k.in.Next()
	k.check()
}

// check looks at the decoder's instruction.
func (k *Checker) check() {
	in, last := k.in, k.last
	k.last = lastInstruction{in.Place, in.Opcode}
	if k.about(in.ID).marks&isOrdinary == 0 && !k.arrive(last) {
		return
	}
	if k.hasCartRAM {
		k.checkDummyReads()
	}
	if len(k.stack.reads) > 0 {
		k.followStackReads()
	}
	if unset := (in.Uses | in.Indexes) & k.unset.registers; unset != 0 {
		k.useUnsetRegisters(unset)
	}
	k.unset.registers &^= in.Sets

	target := noOperand
	switch {
	case in.HasOperand:
		target = k.accessOperand()
	case in.Role == decode.Branches:
		if in.Crosses {
			k.noteCrossing()
		}
		k.stretch.noteBranch(&in.Code, in.Taken)
	case in.StackBytes > 0:
		target = k.useStack()
	case in.Role == decode.Jams:
		k.reportJam()
	}
	k.stack.follow(&in.Effect)
	if k.suspects != nil && (target.mayHoldSuspect(&in.Effect) || k.suspects.areInRegisters()) {
		k.followSuspects(target)
	}
	if k.suspects != nil && target.device == console.RAM {
		k.isPlain[target.cell] = k.holdsPlainValue(target.cell)
	}
}

// A lastInstruction is the one that ran before the present one.
type lastInstruction struct {
	place  where.Place
	opcode byte
}

// arrive is for an instruction that is new, or that is not ordinary code. It reports whether the program can go on.
func (k *Checker) arrive(last lastInstruction) (canRun bool) {
	in := k.in
	marks := k.about(in.ID).marks
	if marks&hasRun == 0 {
		k.frames.lastWithNewCode = k.frames.number
	}
	if k.is(last.place, sourceHasCode) {
		k.leftCodeAt = last.place
	}
	isOwnCode := k.hasLibrary && marks&(sourceHasCode|inLibrary) == sourceHasCode
	if isOwnCode {
		k.lastOwnCode = in.Place
	}
	inRAM := in.Place.Offset < 0
	isEntry := in.ID == k.frames.entryID
	isStray := k.hasSource && marks&sourceHasCode == 0
	marks |= hasRun
	if !isOwnCode && !inRAM && !isEntry && !isStray {
		marks |= isOrdinary
	}
	k.about(in.ID).marks = marks

	if inRAM && !k.mayRun(last) {
		return false
	}
	if isEntry {
		k.enteredProgram(last)
	}
	return true
}

// pending is what the last instruction did, if its outcome is known only once it has run.
type pending uint8

const (
	nothingPending pending = iota
	polledTimer
	wroteVSync
	wroteVBlank
)

// finishInstruction takes in the outcome of the last instruction.
func (k *Checker) finishInstruction() {
	switch k.pending {
	case polledTimer:
		k.finishPoll()
	case wroteVSync:
		k.writeVSync(k.cpu.Data)
	case wroteVBlank:
		k.writeVBlank(k.cpu.Data)
	case nothingPending:
	}
	k.pending = nothingPending
}

// writeTIA is called before the write. An observer of the writes themselves would slow every bus cycle.
func (k *Checker) writeTIA(addr uint16) {
	register := byte(addr & tia.WriteMask)
	k.unset.tia &^= 1 << register
	switch register {
	case tia.WSYNC:
		k.addEvent(lineEnded)
	case tia.VSYNC:
		k.pending = wroteVSync
	case tia.VBLANK:
		k.pending = wroteVBlank
	}
	if k.in.TIARegister == decode.NoRegister { // a JSR pushes to the TIA
		return
	}
	k.stretch.noteWrite(k.in.End, k.in.LineStart)
	if register == tia.WSYNC {
		k.endStretch()
	} else {
		k.stretch.Write(register, k.in.End, k.in.LineStart)
		k.noteLanding()
	}
}
