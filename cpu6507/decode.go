package cpu6507

import (
	"sync/atomic"

	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// The fast interpreter, runDecoded, does not look at opcodes. The first time that an instruction in ROM is reached in
// a view, this file works out what its operand is and whether any of its bus cycles could have an effect. It keeps the
// answer in the view, as the number of the case of runDecoded that does just what is needed.

const (
	windowStart  = 0x1000 // only the code in the cartridge's window is decoded
	windowSize   = fastpath.WindowSize
	addressSpace = fastpath.AddressSpace
	traitSpace   = fastpath.TraitSpace
	pageSize     = fastpath.PageSize
	lineCycles   = fastpath.LineCycles
)

// A form is one case of runDecoded: an opcode, specialised by the place of its operand.
type form uint16

// formLimit is above the number of forms.
const formLimit = 1 << (64 - formShift)

// A place is what decoding found out about an instruction's operand. It also decides the decoded operand's shape.
type place uint8

const (
	anywhere    place = iota // runDecoded looks when it gets there
	inRAM                    // the console's RAM; the operand is the index
	ignored                  // a read that has no effect and whose value is unused
	queued                   // a write that can wait; the operand is the address's low byte times 256
	queuedSound              // likewise, in the other queue
	atWSYNC                  // a write that waits for the end of the line
	inOtherPage              // the target of a branch that crosses a page
	inStream                 // a cartridge's stream; the operand is its number
	inCartridge              // any other register of the cartridge's; the operand is its number
	onBus                    // a read that needs the bus but keeps the mapping
	placeCount
	// unknown is for an operand that only Step can deal with.
	unknown = placeCount
)

// An instruction is one, two or three of the processor's, decoded. Its top nine bits are the form, and from the bottom
// each 16 bits are an operand.
type instruction uint64

const (
	operandBits = 16
	formShift   = 64 - 9
)

func newInstruction(f form, operand uint16) instruction {
	return instruction(f)<<formShift | instruction(operand)
}

func (in instruction) form() form      { return form(in >> formShift) }
func (in instruction) operand() uint16 { return uint16(in) }

// A fusion is a form that does the work of several in a row, which spares runDecoded the dispatch between them.
type fusion struct {
	parts [fusionLength]form // 0 after the last
	fused form
}

const fusionLength = 3

// hasForm reports whether runDecoded has a case for the instruction at pc. It is short enough to be inlined, which
// spares code in RAM a call for each instruction.
func hasForm(view *fastpath.View, pc uint16) bool {
	return pc&windowStart != 0 && view.RAM != nil && hasFormInWindow(view, pc)
}

// hasFormInWindow decodes the instruction if need be.
//
//go:noinline
func hasFormInWindow(view *fastpath.View, pc uint16) bool {
	decoded := &view.Decoded[pc%windowSize]
	in := instruction(atomic.LoadUint64(decoded))
	if in.form() == undecoded {
		in = decodeRun(view.Code, pc%addressSpace)
		atomic.StoreUint64(decoded, uint64(in))
	}
	return in.form() != stepOnly
}

// decodeRun decodes the instructions from pc on as the first of the fusions that fits, or else just one.
func decodeRun(code *fastpath.Code, pc uint16) instruction {
	var parts [fusionLength]form
	var operands instruction
	for i := range parts {
		in := decode(code, pc)
		parts[i] = in.form()
		if parts[i] == stepOnly {
			break
		}
		operands |= instruction(in.operand()) << (operandBits * i)
		opcode, _ := code.ROM(pc)
		pc += uint16(Opcodes[opcode].Mode.Size())
	}
	pair := [fusionLength]form{parts[0], parts[1]}
	for _, f := range fusions {
		if f.parts == parts || f.parts == pair {
			return operands | newInstruction(f.fused, 0)
		}
	}
	return operands | newInstruction(parts[0], 0)
}

// decode gives a form only to instructions whose bytes, and the opcodes that can follow them, are mapped ROM. So their
// fetches and dummy fetches have no effect, and nothing can see the data bus before Step has refreshed it.
func decode(code *fastpath.Code, pc uint16) instruction {
	if in, ok := decodeTap(code, pc); ok {
		return in
	}
	opcode, _ := code.ROM(pc)
	size := Opcodes[opcode].Mode.Size()
	next := pc + uint16(size)
	for addr := pc; addr <= next; addr++ {
		if !isCode(code, addr) {
			return newInstruction(stepOnly, 0)
		}
	}
	low, _ := code.ROM(pc + 1)
	high, _ := code.ROM(pc + 2)
	if size < 3 {
		high = 0
	}
	where, operand := locate(code, opcode, next, word(low, high))
	if where == unknown || forms[opcode][where] == 0 {
		return newInstruction(stepOnly, 0)
	}
	return newInstruction(forms[opcode][where], operand)
}

// isCode reports whether an address of 13 bits is plain ROM in the cartridge's window.
func isCode(code *fastpath.Code, addr uint16) bool {
	return addr >= windowStart && addr < addressSpace && code.ROMCells[addr] != 0
}

// locate finds the operand's place, and puts the operand in the shape that the form for that place expects.
func locate(code *fastpath.Code, opcode byte, next, operand uint16) (place, uint16) {
	traits := code.TraitsOf(operand)
	switch Opcodes[opcode].Mode {
	case Relative:
		return locateBranch(code, next, next+uint16(int8(operand)))
	case ZeroPage, Absolute:
		return locateDirect(code, opcode, operand)
	case ZeroPageX, ZeroPageY, IndirectX:
		if traits&fastpath.PureRead == 0 { // the dummy read, before the index is added
			return unknown, 0
		}
		if traits&(fastpath.KeepsMapping|fastpath.ConsoleRAM) == fastpath.KeepsMapping && forms[opcode][onBus] != 0 {
			return onBus, operand
		}
	case IndirectY:
		if traits&fastpath.ConsoleRAM == 0 || operand == 0xFF { // both bytes of the pointer must be in RAM
			return unknown, 0
		}
	default:
	}
	return anywhere, operand
}

func locateBranch(code *fastpath.Code, next, target uint16) (place, uint16) {
	dummy := uncarried(next, target)
	switch {
	case !isCode(code, target) || !code.CanSkipRead(dummy, next):
		return unknown, 0
	case dummy != target:
		return inOtherPage, target % windowSize
	}
	return anywhere, target % windowSize
}

// locateDirect is locate for an operand that is the address itself.
func locateDirect(code *fastpath.Code, opcode byte, addr uint16) (place, uint16) {
	has := func(p place) bool { return forms[opcode][p] != 0 }
	traits := code.TraitsOf(addr)
	_, inROM := code.ROM(addr)
	page := addr % addressSpace / pageSize
	switch mnemonic := Opcodes[opcode].Mnemonic; {
	case mnemonic == "JMP" || mnemonic == "JSR":
		if isCode(code, addr%addressSpace) {
			return anywhere, addr
		}
	case traits&fastpath.ConsoleRAM != 0 && has(inRAM):
		return inRAM, addr % 128
	case traits&fastpath.QueuedWrite != 0 && has(queued):
		return queued, addr << 8
	case traits&fastpath.QueuedSound != 0 && has(queuedSound):
		return queuedSound, addr << 8
	case traits&fastpath.WaitsForLine != 0 && has(atWSYNC):
		return atWSYNC, 0
	case (traits&fastpath.PureRead != 0 || inROM) && has(ignored):
		return ignored, 0
	case traits&fastpath.KeepsMapping != 0 && has(onBus):
		return onBus, addr
	case inROM || code.IsMemory[page]:
		return anywhere, addr
	}
	return unknown, 0
}

// decodeTap returns the instruction at pc if it reads a cartridge's register and has a form for that.
func decodeTap(code *fastpath.Code, pc uint16) (in instruction, ok bool) {
	opcode, _ := code.ROM(pc)
	if code.Taps == nil || forms[opcode][inCartridge] == 0 || !isCode(code, pc) {
		return 0, false
	}
	tap, ok := tapOf(code, Opcodes[opcode], pc)
	if !ok {
		return 0, false
	}
	register, ok := code.Taps[tap]
	where := inCartridge
	switch tap.Use {
	case fastpath.AsTarget:
	case fastpath.AsStuffing:
		ok = ok && code.Traits[register%fastpath.Stuffing]&fastpath.QueuedWrite != 0
	default:
		if register < fastpath.MaxStreams && code.IsStream[register] {
			where = inStream
		}
	}
	return newInstruction(forms[opcode][where], uint16(register)), ok
}

// tapOf returns the tap through which the instruction at pc would reach a register.
func tapOf(code *fastpath.Code, op Opcode, pc uint16) (tap fastpath.Tap, ok bool) {
	switch {
	case op.Mnemonic == "JMP":
		return fastpath.Tap{Addr: pc + 1, Use: fastpath.AsTarget}, true
	case !isCode(code, pc+uint16(op.Mode.Size())):
		return tap, false
	case op.Mode == Immediate:
		return fastpath.Tap{Addr: pc + 1, Use: fastpath.AsOperand}, true
	case op.Mode == ZeroPage:
		return fastpath.Tap{Addr: pc + 1, Use: fastpath.AsStuffing}, true
	}
	low, lowOK := code.ROM(pc + 1)
	high, highOK := code.ROM(pc + 2)
	return fastpath.Tap{Addr: word(low, high) % addressSpace, Use: fastpath.AsAddress}, lowOK && highOK
}
