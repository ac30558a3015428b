package cpu6507

import "github.com/sixer-emu/sixer/internal/core/fastpath"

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

// formLimit is above the number of forms, and a power of two.
const formLimit = 512

// A place is what decoding found out about an instruction's operand. It also decides the decoded operand's shape.
type place uint8

const (
	anywhere    place = iota // runDecoded looks when it gets there
	inRAM                    // the console's RAM; the operand is the index
	ignored                  // a read that has no effect and whose value is unused
	queued                   // a write that can wait; the operand is the address's low byte times 256
	atWSYNC                  // a write that waits for the end of the line
	inOtherPage              // the target of a branch that crosses a page
	inStream                 // a cartridge's stream; the operand is its number
	inCartridge              // any other register of the cartridge's; the operand is its number
	onBus                    // a read that needs the bus but keeps the mapping
	placeCount
	// unknown is for an operand that only Step can deal with.
	unknown = placeCount
)

// An instruction is one, two or three of the processor's, decoded. Its low 16 bits are the form, and each further 16
// bits are an operand.
type instruction uint64

const operandBits = 16

func newInstruction(f form, operand uint16) instruction {
	return instruction(f) | instruction(operand)<<operandBits
}

func (in instruction) form() form { return form(in) }

// A fusion is a form that does the work of several in a row, which spares runDecoded the dispatch between them.
type fusion struct {
	parts [fusionLength]form // 0 after the last
	fused form
}

const fusionLength = 3

// hasForm reports whether runDecoded has a case for the instruction at pc. It decodes that if need be.
func hasForm(view *fastpath.View, pc uint16) bool {
	if pc&windowStart == 0 || view.RAM == nil {
		return false
	}
	decoded := &view.Decoded[pc%windowSize]
	if instruction(*decoded).form() == undecoded {
		*decoded = uint64(decodeRun(view, pc%addressSpace))
	}
	return instruction(*decoded).form() != stepOnly
}

// decodeRun decodes the instructions from pc on as the first of the fusions that fits, or else just one.
func decodeRun(view *fastpath.View, pc uint16) instruction {
	var parts [fusionLength]form
	var operands instruction
	for i := range parts {
		in := decode(view, pc)
		parts[i] = in.form()
		if parts[i] == stepOnly {
			break
		}
		operands |= in >> operandBits << (operandBits * (i + 1))
		opcode, _ := view.ROM(pc)
		pc += uint16(Opcodes[opcode].Mode.Size())
	}
	pair := [fusionLength]form{parts[0], parts[1]}
	for _, f := range fusions {
		if f.parts == parts || f.parts == pair {
			return operands | instruction(f.fused)
		}
	}
	return operands | instruction(parts[0])
}

// decode gives a form only to instructions whose bytes, and the opcodes that can follow them, are mapped ROM. So their
// fetches and dummy fetches have no effect, and nothing can see the data bus before Step has refreshed it.
func decode(view *fastpath.View, pc uint16) instruction {
	if in, ok := decodeTap(view, pc); ok {
		return in
	}
	opcode, _ := view.ROM(pc)
	size := Opcodes[opcode].Mode.Size()
	next := pc + uint16(size)
	for addr := pc; addr <= next; addr++ {
		if !isCode(view, addr) {
			return instruction(stepOnly)
		}
	}
	low, _ := view.ROM(pc + 1)
	high, _ := view.ROM(pc + 2)
	if size < 3 {
		high = 0
	}
	where, operand := locate(view, opcode, next, word(low, high))
	if where == unknown || forms[opcode][where] == 0 {
		return instruction(stepOnly)
	}
	return newInstruction(forms[opcode][where], operand)
}

// isCode reports whether an address of 13 bits is plain ROM in the cartridge's window.
func isCode(view *fastpath.View, addr uint16) bool {
	return addr >= windowStart && addr < addressSpace && view.ROMCells[addr] != 0
}

// locate finds the operand's place, and puts the operand in the shape that the form for that place expects.
func locate(view *fastpath.View, opcode byte, next, operand uint16) (place, uint16) {
	traits := view.TraitsOf(operand)
	switch Opcodes[opcode].Mode {
	case Relative:
		return locateBranch(view, next, next+uint16(int8(operand)))
	case ZeroPage, Absolute:
		return locateDirect(view, opcode, operand)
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

func locateBranch(view *fastpath.View, next, target uint16) (place, uint16) {
	dummy := uncarried(next, target)
	switch {
	case !isCode(view, target) || !isCode(view, dummy):
		return unknown, 0
	case dummy != target:
		return inOtherPage, target % windowSize
	}
	return anywhere, target % windowSize
}

// locateDirect is locate for an operand that is the address itself.
func locateDirect(view *fastpath.View, opcode byte, addr uint16) (place, uint16) {
	has := func(p place) bool { return forms[opcode][p] != 0 }
	traits := view.TraitsOf(addr)
	_, inROM := view.ROM(addr)
	page := addr % addressSpace / pageSize
	switch mnemonic := Opcodes[opcode].Mnemonic; {
	case mnemonic == "JMP" || mnemonic == "JSR":
		if isCode(view, addr%addressSpace) {
			return anywhere, addr
		}
	case traits&fastpath.ConsoleRAM != 0 && has(inRAM):
		return inRAM, addr % 128
	case traits&fastpath.QueuedWrite != 0 && has(queued):
		return queued, addr << 8
	case traits&fastpath.WaitsForLine != 0 && has(atWSYNC):
		return atWSYNC, 0
	case (traits&fastpath.PureRead != 0 || inROM) && has(ignored):
		return ignored, 0
	case traits&fastpath.KeepsMapping != 0 && has(onBus):
		return onBus, addr
	case inROM || view.ReadPages[page] != nil || view.WritePages[page] != nil:
		return anywhere, addr
	}
	return unknown, 0
}

// decodeTap returns the instruction at pc if it reads a cartridge's register and has a form for that.
func decodeTap(view *fastpath.View, pc uint16) (in instruction, ok bool) {
	opcode, _ := view.ROM(pc)
	if view.Taps == nil || forms[opcode][inCartridge] == 0 || !isCode(view, pc) {
		return 0, false
	}
	tap, ok := tapOf(view, Opcodes[opcode], pc)
	if !ok {
		return 0, false
	}
	register, ok := view.Taps[tap]
	where := inCartridge
	switch tap.Use {
	case fastpath.AsTarget:
	case fastpath.AsStuffing:
		ok = ok && view.Traits[register%fastpath.Stuffing]&fastpath.QueuedWrite != 0
	default:
		if register < fastpath.MaxStreams && view.Registers.Streams[register].Position != nil {
			where = inStream
		}
	}
	return newInstruction(forms[opcode][where], uint16(register)), ok
}

// tapOf returns the tap through which the instruction at pc would reach a register.
func tapOf(view *fastpath.View, op Opcode, pc uint16) (tap fastpath.Tap, ok bool) {
	switch {
	case op.Mnemonic == "JMP":
		return fastpath.Tap{Addr: pc + 1, Use: fastpath.AsTarget}, true
	case !isCode(view, pc+uint16(op.Mode.Size())):
		return tap, false
	case op.Mode == Immediate:
		return fastpath.Tap{Addr: pc + 1, Use: fastpath.AsOperand}, true
	case op.Mode == ZeroPage:
		return fastpath.Tap{Addr: pc + 1, Use: fastpath.AsStuffing}, true
	}
	low, lowOK := view.ROM(pc + 1)
	high, highOK := view.ROM(pc + 2)
	return fastpath.Tap{Addr: word(low, high) % addressSpace, Use: fastpath.AsAddress}, lowOK && highOK
}
