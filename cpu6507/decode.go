package cpu6507

import "github.com/sixer-emu/sixer/internal/core/fastpath"

const (
	romBase = 0x1000 // only code above A12 is decoded ahead
	romSize = fastpath.WindowSize
)

// A form is one case of sprint: an opcode, specialised by where its operand turned out to lie.
type form uint16

const (
	undecoded form = iota
	stepped        // left to Step
)

// A place is what decoding found out about an instruction's operand.
type place uint8

const (
	anywhere  place = iota // sprint looks when it gets there
	inRAM                  // the console's RAM; the operand is the index
	inert                  // a read that has no effect
	posting                // a write that is queued; the operand is the address's low byte times 256
	halting                // a write that halts
	nextPage               // a branch into another page
	streaming              // a read of a Stream; the operand is its number
	asking                 // a read of any other of the Registers; the operand is its number
	onBus                  // a read of a fastpath.KeepsMapping address
	placeCount
	unreachable = placeCount
)

// An instruction is one or more of the processor's, decoded once for each View when they first run.
// Its low 16 bits are the form, and each further 16 an operand.
type instruction uint64

const (
	formCount   = 512 // a power of two, so that sprint's jump table needs no range check
	operandBits = 16
)

func newInstruction(f form, operand uint16) instruction {
	return instruction(f) | instruction(operand)<<operandBits
}

func (in instruction) form() form { return form(in) }

// canSprint reports whether sprint has a case for the instruction at pc.
func canSprint(v *fastpath.View, pc uint16) bool {
	if pc&romBase == 0 || v.RAM == nil {
		return false
	}
	in := &v.Decoded[pc%romSize]
	if instruction(*in).form() == undecoded {
		*in = uint64(fuse(v, pc%fastpath.AddressSpace))
	}
	return instruction(*in).form() != stepped
}

// A fusion is a form that does the work of several in a row, which spares sprint the dispatch between them.
type fusion struct {
	parts [3]form // 0 after the last
	fused form
}

// fuse decodes the instructions from pc on as the first of the fusions that fits, or else just one.
func fuse(v *fastpath.View, pc uint16) instruction {
	var parts [len(fusion{}.parts)]form
	var operands instruction
	for i := range parts {
		in := decode(v, pc)
		if parts[i] = in.form(); parts[i] == stepped {
			break
		}
		opcode, _ := v.ROM(pc)
		pc, operands = pc+uint16(Opcodes[opcode].Mode.Size()), operands|in>>operandBits<<(operandBits*(i+1))
	}
	for _, f := range fusions {
		if f.parts == parts || f.parts == [...]form{parts[0], parts[1], 0} {
			return operands | instruction(f.fused)
		}
	}
	return operands | instruction(parts[0])
}

// decode gives sprint only instructions whose bytes, and the opcodes that can follow them, are mapped ROM. So their
// fetches and dummy fetches have no effect, and nothing can see the data bus before Step has refreshed it.
func decode(v *fastpath.View, pc uint16) instruction {
	if in, ok := decodeTap(v, pc); ok {
		return in
	}
	opcode, _ := v.ROM(pc)
	op := Opcodes[opcode]
	next := pc + uint16(op.Mode.Size())
	for addr := pc; addr <= next; addr++ {
		if !isCode(v, addr) {
			return instruction(stepped)
		}
	}
	low, _ := v.ROM(pc + 1)
	high, _ := v.ROM(pc + 2)
	if op.Mode.Size() < 3 {
		high = 0
	}
	where, operand := locate(v, opcode, next, word(low, high))
	if where == unreachable {
		return instruction(stepped)
	}
	return newInstruction(max(forms[opcode][where], stepped), operand)
}

func isCode(v *fastpath.View, addr uint16) bool {
	return addr >= romBase && addr < fastpath.AddressSpace && v.ROMCells[addr] != 0
}

// locate finds the operand's place, and puts the operand in the shape that the form for that place expects.
func locate(v *fastpath.View, opcode byte, next, operand uint16) (place, uint16) {
	op, has := Opcodes[opcode], &forms[opcode]
	traits := v.TraitsOf(operand)
	switch op.Mode {
	case Relative:
		target := next + uint16(int8(operand))
		early := uncarried(next, target)
		if !isCode(v, target) || !isCode(v, early) {
			return unreachable, 0
		}
		if early != target {
			return nextPage, target % romSize
		}
		return anywhere, target % romSize
	case ZeroPageX, ZeroPageY, IndirectX:
		if traits&fastpath.PureRead == 0 {
			return unreachable, 0
		}
		if traits&(fastpath.KeepsMapping|fastpath.ConsoleRAM) == fastpath.KeepsMapping && has[onBus] != 0 {
			return onBus, operand
		}
	case IndirectY:
		if traits&fastpath.ConsoleRAM == 0 || operand == 0xFF {
			return unreachable, 0
		}
	case ZeroPage, Absolute:
		_, inROM := v.ROM(operand)
		switch {
		case op.Mnemonic == "JMP" || op.Mnemonic == "JSR":
			if !isCode(v, operand%fastpath.AddressSpace) {
				return unreachable, 0
			}
		case traits&fastpath.ConsoleRAM != 0 && has[inRAM] != 0:
			return inRAM, operand % 128
		case traits&fastpath.QueuedWrite != 0 && has[posting] != 0:
			return posting, operand << 8
		case traits&fastpath.WaitsForLine != 0 && has[halting] != 0:
			return halting, 0
		case (traits&fastpath.PureRead != 0 || inROM) && has[inert] != 0:
			return inert, 0
		case traits&fastpath.KeepsMapping != 0 && has[onBus] != 0:
			return onBus, operand
		case !inROM && v.ReadPages[operand%fastpath.AddressSpace/fastpath.PageSize] == nil && v.WritePages[operand%fastpath.AddressSpace/fastpath.PageSize] == nil:
			return unreachable, 0
		}
	default:
	}
	return anywhere, operand
}

// decodeTap returns the instruction at pc if it reads a register and sprint has a form for that.
func decodeTap(v *fastpath.View, pc uint16) (in instruction, ok bool) {
	opcode, _ := v.ROM(pc)
	mode, has := Opcodes[opcode].Mode, &forms[opcode]
	if v.Taps == nil || has[asking] == 0 || !isCode(v, pc) {
		return in, false
	}
	if Opcodes[opcode].Mnemonic == "JMP" {
		register, ok := v.Taps[fastpath.Tap{Addr: pc + 1, Use: fastpath.AsTarget}]
		return newInstruction(has[asking], uint16(register)), ok
	}
	if !isCode(v, pc+uint16(mode.Size())) {
		return in, false
	}
	tap := fastpath.Tap{Addr: pc + 1, Use: fastpath.AsOperand}
	switch mode {
	case Absolute:
		low, lowOK := v.ROM(pc + 1)
		high, highOK := v.ROM(pc + 2)
		if !lowOK || !highOK {
			return in, false
		}
		tap = fastpath.Tap{Addr: word(low, high) % fastpath.AddressSpace, Use: fastpath.AsAddress}
	case ZeroPage:
		register, ok := v.Taps[fastpath.Tap{Addr: pc + 1, Use: fastpath.AsStuffing}]
		return newInstruction(has[asking], uint16(register)), ok && v.Traits[register%fastpath.Stuffing]&fastpath.QueuedWrite != 0
	default:
	}
	register, ok := v.Taps[tap]
	if register < fastpath.MaxStreams && v.Registers.Streams[register].Position != nil {
		return newInstruction(has[streaming], uint16(register)), ok
	}
	return newInstruction(has[asking], uint16(register)), ok
}
