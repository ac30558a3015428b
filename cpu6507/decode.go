package cpu6507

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
	onBus                  // a read of a Calm address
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
func (v *View) canSprint(pc uint16) bool {
	if pc&romBase == 0 || v.ram == nil {
		return false
	}
	in := &v.code[pc%romSize]
	if in.form() == undecoded {
		*in = v.fuse(pc % addressSpace)
	}
	return in.form() != stepped
}

// A fusion is a form that does the work of several in a row, which spares sprint the dispatch between them.
type fusion struct {
	parts [3]form // 0 after the last
	fused form
}

// fuse decodes the instructions from pc on as the first of the fusions that fits, or else just one.
func (v *View) fuse(pc uint16) instruction {
	var parts [len(fusion{}.parts)]form
	var operands instruction
	for i := range parts {
		in := v.decode(pc)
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
func (v *View) decode(pc uint16) instruction {
	if in, ok := v.decodeTap(pc); ok {
		return in
	}
	opcode, _ := v.ROM(pc)
	op := Opcodes[opcode]
	next := pc + uint16(op.Mode.Size())
	for addr := pc; addr <= next; addr++ {
		if !v.isCode(addr) {
			return instruction(stepped)
		}
	}
	low, _ := v.ROM(pc + 1)
	high, _ := v.ROM(pc + 2)
	if op.Mode.Size() < 3 {
		high = 0
	}
	where, operand := v.locate(opcode, next, word(low, high))
	if where == unreachable {
		return instruction(stepped)
	}
	return newInstruction(max(forms[opcode][where], stepped), operand)
}

func (v *View) isCode(addr uint16) bool {
	return addr >= romBase && addr < addressSpace && v.rom[addr] != 0
}

func (v *View) traitsOf(addr uint16) Trait {
	if addr %= addressSpace; addr < lowSize {
		return v.traits[addr]
	}
	return 0
}

// locate finds the operand's place, and puts the operand in the shape that the form for that place expects.
func (v *View) locate(opcode byte, next, operand uint16) (place, uint16) {
	op, has := Opcodes[opcode], &forms[opcode]
	traits := v.traitsOf(operand)
	switch op.Mode {
	case Relative:
		target := next + uint16(int8(operand))
		early := uncarried(next, target)
		if !v.isCode(target) || !v.isCode(early) {
			return unreachable, 0
		}
		if early != target {
			return nextPage, target % romSize
		}
		return anywhere, target % romSize
	case ZeroPageX, ZeroPageY, IndirectX:
		if traits&Inert == 0 {
			return unreachable, 0
		}
		if traits&(Calm|isRAM) == Calm && has[onBus] != 0 {
			return onBus, operand
		}
	case IndirectY:
		if traits&isRAM == 0 || operand == 0xFF {
			return unreachable, 0
		}
	case ZeroPage, Absolute:
		_, inROM := v.ROM(operand)
		switch {
		case op.Mnemonic == "JMP" || op.Mnemonic == "JSR":
			if !v.isCode(operand % addressSpace) {
				return unreachable, 0
			}
		case traits&isRAM != 0 && has[inRAM] != 0:
			return inRAM, operand % 128
		case traits&Posts != 0 && has[posting] != 0:
			return posting, operand << 8
		case traits&Halts != 0 && has[halting] != 0:
			return halting, 0
		case (traits&Inert != 0 || inROM) && has[inert] != 0:
			return inert, 0
		case traits&Calm != 0 && has[onBus] != 0:
			return onBus, operand
		case !inROM && v.reads[operand%addressSpace/PageSize] == nil && v.writes[operand%addressSpace/PageSize] == nil:
			return unreachable, 0
		}
	default:
	}
	return anywhere, operand
}
