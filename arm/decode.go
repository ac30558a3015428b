package arm

import "math/bits"

// An instruction is a decoded one. Unless its kind says otherwise, d is the register written, and the operands are
// r[s] and either r[t] or imm: if imm is not 0, t is zero. An address is the sum of the operands.
// With no more than four fields, the compiler keeps one in registers, which makes stepping twice as fast.
type instruction struct {
	op
	imm  uint32
	cost tally
}

// Costs from the ARM7TDMI data sheet, without a jump's refill.
const (
	loadCost  = 3 * cycle
	storeCost = 2 * cycle
)

// decode translates the instruction at an address. Its cost is that in memory
// that never waits.
func decode(inst uint16, addr uint32) instruction {
	field := func(shift, width uint) uint32 { return uint32(inst) >> shift & (1<<width - 1) }
	signed := func(width uint) uint32 { return uint32(int32(inst) << (32 - width) >> (32 - width)) }
	rd, rs, rn := slot(field(0, 3)), slot(field(3, 3)), slot(field(6, 3))
	upper := slot(field(8, 3)) // Rd, in the forms that have 8 bits of immediate
	imm5, imm8 := field(6, 5), field(0, 8)
	alignedPC := (addr + 4) &^ 3

	group := inst >> 11
	switch group {
	case 0b00000: // LSL Rd, Rs, #n
		if imm5 == 0 {
			return instruction{op{opOr, rd, zero, rs}, 0, cycle}
		}
		return instruction{op{opLeft, rd, rs, zero}, imm5, cycle}
	case 0b00001, 0b00010: // LSR and ASR Rd, Rs, #n, where 0 means 32
		return instruction{op{opLeft + kind(group), rd, rs, zero}, (imm5-1)&31 + 1, cycle}
	case 0b00011: // ADD and SUB Rd, Rs, with Rn or #n
		k := opAdd + kind(field(9, 1))
		if field(10, 1) == 1 {
			return instruction{op{k, rd, rs, zero}, uint32(rn), cycle}
		}
		return instruction{op{k, rd, rs, rn}, 0, cycle}
	case 0b00100: // MOV Rd, #n
		return instruction{op{opOr, upper, zero, zero}, imm8, cycle}
	case 0b00101: // CMP Rd, #n
		return instruction{op{opSub, discard, upper, zero}, imm8, cycle}
	case 0b00110: // ADD Rd, #n
		return instruction{op{opAdd, upper, upper, zero}, imm8, cycle}
	case 0b00111: // SUB Rd, #n
		return instruction{op{opSub, upper, upper, zero}, imm8, cycle}
	case 0b01000:
		if field(10, 1) == 0 {
			return decodeALU(field(6, 4), rd, rs)
		}
		return decodeHigh(inst)
	case 0b01001: // LDR Rd, [PC, #n]
		return instruction{op{opLoad, upper, zero, zero}, alignedPC + imm8*4, loadCost}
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
		return instruction{op{opSum, upper, zero, zero}, alignedPC + imm8*4, cycle}
	case 0b10101: // ADD Rd, SP, #n
		return instruction{op{opSum, upper, sp, zero}, imm8 * 4, cycle}
	case 0b10110, 0b10111:
		return decodeStack(inst)
	case 0b11000:
		return block(inst, opStoreMany, upper, imm8)
	case 0b11001:
		return block(inst, opLoadMany, upper, imm8)
	case 0b11010, 0b11011: // conditional branches; the last two codes are undefined and SWI
		if code := condition(field(8, 4)); code < conditionCount {
			return instruction{op: op{kind: opIfFlags, d: slot(code)}, imm: addr + 4 + signed(8)*2, cost: cycle}
		}
	case 0b11100: // B
		return instruction{op: op{kind: opBranch}, imm: addr + 4 + signed(11)*2, cost: cycle}
	case 0b11110: // the first half of BL
		return instruction{op{opSum, lr, zero, zero}, addr + 4 + signed(11)<<12, cycle}
	case 0b11111: // the second half of BL
		return instruction{op: op{kind: opCallHalf}, imm: field(0, 11) * 2, cost: cycle}
	}
	return undefined(inst)
}

func undefined(inst uint16) instruction {
	return instruction{op: op{kind: opUndefined}, imm: uint32(inst)}
}

// aluKinds has the sixteen operations on two low registers, in the order of their codes.
var aluKinds = [16]kind{
	opAnd, opXor, opLeft, opRight, opSignedRight, opAddCarry, opSubCarry, opRotate,
	opAnd, opSub, opSub, opAdd, opOr, opMultiply, opClear, opDifference,
}

// indexedKinds has the loads and stores at [Rs, Rn], in the order of their codes.
var indexedKinds = [8]kind{
	opStore, opStoreHalf, opStoreByte, opLoadSignedByte, opLoad, opLoadHalf, opLoadByte, opLoadSignedHalf,
}

func decodeALU(operation uint32, rd, rs slot) instruction {
	const tst, neg, cmp, cmn, mvn = 8, 9, 10, 11, 15
	o := instruction{op{aluKinds[operation], rd, rd, rs}, 0, cycle}
	switch operation {
	case tst, cmp, cmn:
		o.d = discard
	case neg:
		o.s = zero
	case mvn:
		o.s = minusOne
	}
	if o.kind == opMultiply || o.kind.shifts() {
		o.cost += cycle
	}
	return o
}

// decodeHigh decodes the four instructions that reach R8 to R15.
func decodeHigh(inst uint16) instruction {
	const add, cmp, mov = 0, 1, 2
	rd, rs := slot(inst&7|inst>>4&8), slot(inst>>3&15)
	o := instruction{op{opSum, rd, rd, rs}, 0, cycle}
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
		o.s = zero
	}
	if o.d == pc {
		o.kind = opJump
	}
	return o
}

// decodeStack decodes the instructions that move SP.
func decodeStack(inst uint16) instruction {
	list, extra := uint32(inst&0xFF), uint32(inst>>8&1)
	switch {
	case inst&0xFF80 == 0xB000: // ADD SP, #n
		return instruction{op{opSum, sp, sp, zero}, list * 4, cycle}
	case inst&0xFF80 == 0xB080: // SUB SP, #n
		return instruction{op{opSum, sp, sp, zero}, -(list & 0x7F * 4), cycle}
	case inst&0xFE00 == 0xB400: // PUSH, perhaps with LR
		return block(inst, opPush, sp, list|extra<<lr)
	case inst&0xFF00 == 0xBC00: // POP
		return block(inst, opLoadMany, sp, list)
	case inst&0xFF00 == 0xBD00: // POP with PC
		return block(inst, opPopPC, sp, list|1<<pc)
	}
	return undefined(inst)
}

// transfer returns a load or a store of one register.
func transfer(k kind, d, s, t slot, offset uint32) instruction {
	if k.stores() {
		return instruction{op{k, d, s, t}, offset, storeCost}
	}
	return instruction{op{k, d, s, t}, offset, loadCost}
}

// block returns a load or a store of a list of registers.
func block(inst uint16, k kind, base slot, list uint32) instruction {
	n := bits.OnesCount32(list)
	if n == 0 { // unpredictable by the architecture, and no compiler emits it
		return undefined(inst)
	}
	o := transfer(k, slot(4*n), base, zero, list)
	o.cost += tally(n-1) * cycle
	return o
}
