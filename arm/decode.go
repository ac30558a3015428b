package arm

import "math/bits"

// An op is a decoded instruction. Unless its kind says otherwise, d is the
// register written and the operands are r[s] and r[t]+imm; an address is their sum.
type op struct {
	kind    kind
	d, s, t uint8
	imm     uint32
	// cost is that of the instruction or, in a trace, of the trace up to and with
	// it. Only the op that leaves a trace counts anything.
	cost tally
}

type kind uint8

const (
	// These always leave execute, and so end a trace.
	opUndefined kind = iota // imm is the instruction
	opLeave                 // goes on at the address imm, at no cost
	opLibrary               // a Cortex-M's SVC

	// Unconditional jumps also end a trace, unless the translator follows them. A fixed target is in imm.
	opBranch
	opCallHalf     // the second half of BL: to LR+imm; see emitRaw
	opCallRegister // a Cortex-M's BLX: to r[t]; see emitRaw
	opJump         // to r[s]+r[t], staying in Thumb state
	opExchange     // BX
	opPopPC

	opSum // sets no flags
	opMove
	opAdd
	opSub
	opAddCarry
	opSubCarry
	opAnd
	opOr
	opXor
	opClear
	opNot
	opMultiply
	opLeftBy // the shifts "by" take imm, from 1 to 32
	opRightBy
	opSignedRightBy
	opLeft
	opRight
	opSignedRight
	opRotate

	// A Cortex-M's conversions take the sum of their operands, as loads do, and set no flags.
	opByte
	opHalf
	opSignedByte
	opSignedHalf
	opReverse
	opReverseHalves
	opReverseSignedHalf

	opLoad
	opLoadHalf
	opLoadByte
	opLoadSignedHalf
	opLoadSignedByte
	opStore // stores take their value from r[d]
	opStoreHalf
	opStoreByte

	// Block transfers have the base in s, the list in imm and its size in bytes in t.
	opLoadMany
	opStoreMany
	opPush

	// Conditional branches, in the order of their condition codes.
	opBEQ
	opBNE
	opBCS
	opBCC
	opBMI
	opBPL
	opBVS
	opBVC
	opBHI
	opBLS
	opBGE
	opBLT
	opBGT
	opBLE

	// A subtraction or comparison together with the branch after it, in the same order.
	opSubBEQ
	opSubBNE
	opSubBCS
	opSubBCC
	opSubBMI
	opSubBPL
	opSubBVS
	opSubBVC
	opSubBHI
	opSubBLS
	opSubBGE
	opSubBLT
	opSubBGT
	opSubBLE

	kindLimit = 128 // a power of two, and small enough for the compiler to make a jump table
)

// endsTrace reports whether the next instruction in memory never follows.
func (k kind) endsTrace() bool { return k <= opPopPC }

// takesSum reports whether an op that computes, loads or stores uses only the sum of its operands.
func (k kind) takesSum() bool { return k == opSum || k >= opByte }

func (k kind) isConditional() bool { return k >= opBEQ }

// Costs from the ARM7TDMI data sheet, without a jump's refill.
const (
	loadCost  = 3 * cycle
	storeCost = 2 * cycle
)

// decode translates the instruction at an address. Its cost is that in memory
// that never waits.
func decode(inst uint16, addr uint32) op {
	field := func(shift, width uint) uint32 { return uint32(inst) >> shift & (1<<width - 1) }
	signed := func(width uint) uint32 { return uint32(int32(inst) << (32 - width) >> (32 - width)) }
	rd, rs, rn := uint8(field(0, 3)), uint8(field(3, 3)), uint8(field(6, 3))
	upper := uint8(field(8, 3)) // Rd, in the forms that have 8 bits of immediate
	imm5, imm8 := field(6, 5), field(0, 8)
	alignedPC := (addr + 4) &^ 3

	group := inst >> 11
	switch group {
	case 0b00000: // LSL Rd, Rs, #n
		if imm5 == 0 {
			return op{opMove, rd, zero, rs, 0, cycle}
		}
		return op{opLeftBy, rd, rs, zero, imm5, cycle}
	case 0b00001, 0b00010: // LSR and ASR Rd, Rs, #n, where 0 means 32
		return op{opLeftBy + kind(group), rd, rs, zero, (imm5-1)&31 + 1, cycle}
	case 0b00011: // ADD and SUB Rd, Rs, with Rn or #n
		k := opAdd + kind(field(9, 1))
		if field(10, 1) == 1 {
			return op{k, rd, rs, zero, uint32(rn), cycle}
		}
		return op{k, rd, rs, rn, 0, cycle}
	case 0b00100: // MOV Rd, #n
		return op{opMove, upper, zero, zero, imm8, cycle}
	case 0b00101: // CMP Rd, #n
		return op{opSub, discard, upper, zero, imm8, cycle}
	case 0b00110: // ADD Rd, #n
		return op{opAdd, upper, upper, zero, imm8, cycle}
	case 0b00111: // SUB Rd, #n
		return op{opSub, upper, upper, zero, imm8, cycle}
	case 0b01000:
		if field(10, 1) == 0 {
			return decodeALU(field(6, 4), rd, rs)
		}
		return decodeHigh(inst)
	case 0b01001: // LDR Rd, [PC, #n]
		return op{opLoad, upper, zero, zero, alignedPC + imm8*4, loadCost}
	case 0b01010, 0b01011: // loads and stores at [Rs, Rn]
		return transfer(indexedKinds[field(9, 3)], rd, rs, rn, 0)
	case 0b01100:
		return transfer(opStore, rd, rs, zero, imm5*4)
	case 0b01101:
		return transfer(opLoad, rd, rs, zero, imm5*4)
	case 0b01110:
		return transfer(opStoreByte, rd, rs, zero, imm5)
	case 0b01111:
		return transfer(opLoadByte, rd, rs, zero, imm5)
	case 0b10000:
		return transfer(opStoreHalf, rd, rs, zero, imm5*2)
	case 0b10001:
		return transfer(opLoadHalf, rd, rs, zero, imm5*2)
	case 0b10010:
		return transfer(opStore, upper, sp, zero, imm8*4)
	case 0b10011:
		return transfer(opLoad, upper, sp, zero, imm8*4)
	case 0b10100: // ADD Rd, PC, #n
		return op{opSum, upper, zero, zero, alignedPC + imm8*4, cycle}
	case 0b10101: // ADD Rd, SP, #n
		return op{opSum, upper, sp, zero, imm8 * 4, cycle}
	case 0b10110, 0b10111:
		return decodeStack(inst)
	case 0b11000:
		return block(inst, opStoreMany, upper, imm8)
	case 0b11001:
		return block(inst, opLoadMany, upper, imm8)
	case 0b11010, 0b11011: // conditional branches; the last two codes are undefined and SWI
		if k := opBEQ + kind(field(8, 4)); k <= opBLE {
			return op{kind: k, imm: addr + 4 + signed(8)*2, cost: cycle}
		}
	case 0b11100: // B
		return op{kind: opBranch, imm: addr + 4 + signed(11)*2, cost: cycle}
	case 0b11110: // the first half of BL
		return op{opSum, lr, zero, zero, addr + 4 + signed(11)<<12, cycle}
	case 0b11111: // the second half of BL
		return op{kind: opCallHalf, imm: field(0, 11) * 2, cost: cycle}
	}
	return undefined(inst)
}

func undefined(inst uint16) op { return op{kind: opUndefined, imm: uint32(inst)} }

// aluKinds has the sixteen operations on two low registers, in the order of their codes.
var aluKinds = [16]kind{
	opAnd, opXor, opLeft, opRight, opSignedRight, opAddCarry, opSubCarry, opRotate,
	opAnd, opSub, opSub, opAdd, opOr, opMultiply, opClear, opNot,
}

// indexedKinds has the loads and stores at [Rs, Rn], in the order of their codes.
var indexedKinds = [8]kind{
	opStore, opStoreHalf, opStoreByte, opLoadSignedByte, opLoad, opLoadHalf, opLoadByte, opLoadSignedHalf,
}

func decodeALU(operation uint32, rd, rs uint8) op {
	const tst, neg, cmp, cmn = 8, 9, 10, 11
	o := op{aluKinds[operation], rd, rd, rs, 0, cycle}
	switch operation {
	case tst, cmp, cmn:
		o.d = discard
	case neg:
		o.s = zero
	}
	if o.kind == opMultiply || o.kind >= opLeft {
		o.cost += cycle
	}
	return o
}

// decodeHigh decodes the four instructions that reach R8 to R15.
func decodeHigh(inst uint16) op {
	const add, cmp, mov = 0, 1, 2
	rd, rs := uint8(inst&7|inst>>4&8), uint8(inst>>3&15)
	o := op{opSum, rd, rd, rs, 0, cycle}
	switch inst >> 8 & 3 {
	case add:
	case cmp:
		o.kind = opSub
		o.d = discard
	case mov:
		o.s = zero
	default: // BX
		if rd != 0 { // BLX came with ARMv5
			return undefined(inst)
		}
		o.kind = opExchange
	}
	if o.d == pc {
		o.kind = opJump
	}
	return o
}

// decodeStack decodes the instructions that move SP.
func decodeStack(inst uint16) op {
	list, extra := uint32(inst&0xFF), uint32(inst>>8&1)
	switch {
	case inst&0xFF80 == 0xB000: // ADD SP, #n
		return op{opSum, sp, sp, zero, list * 4, cycle}
	case inst&0xFF80 == 0xB080: // SUB SP, #n
		return op{opSum, sp, sp, zero, -(list & 0x7F * 4), cycle}
	case inst&0xFE00 == 0xB400: // PUSH, perhaps with LR
		return block(inst, opPush, sp, list|extra<<lr)
	case inst&0xFF00 == 0xBC00: // POP
		return block(inst, opLoadMany, sp, list)
	case inst&0xFF00 == 0xBD00: // POP with PC
		return block(inst, opPopPC, sp, list|1<<pc)
	}
	return undefined(inst)
}

func (k kind) stores() bool {
	return k >= opStore && k <= opStoreByte || k == opStoreMany || k == opPush
}

// size returns how many bytes a load or a store of one register moves, and 0 for any other op.
func (k kind) size() uint32 {
	switch k {
	case opLoad, opStore:
		return 4
	case opLoadHalf, opLoadSignedHalf, opStoreHalf:
		return 2
	case opLoadByte, opLoadSignedByte, opStoreByte:
		return 1
	default:
		return 0
	}
}

// transfer returns the op of a load or a store of one register.
func transfer(k kind, d, s, t uint8, offset uint32) op {
	if k.stores() {
		return op{k, d, s, t, offset, storeCost}
	}
	return op{k, d, s, t, offset, loadCost}
}

// block returns the op of a load or a store of a list of registers.
func block(inst uint16, k kind, base uint8, list uint32) op {
	n := bits.OnesCount32(list)
	if n == 0 { // unpredictable by the architecture, and no compiler emits it
		return undefined(inst)
	}
	o := transfer(k, discard, base, uint8(4*n), list)
	o.cost += tally(n-1) * cycle
	return o
}
