package arm

// An op is what execute runs. Unless its kind says otherwise, d is the slot written and the operands are r[s] and r[t].
// An address is their sum.
type op struct {
	kind    kind
	d, s, t slot
}

// A slot is a place in the array r, which holds all operands: registers, flags and constants. It needs no bounds check.
type slot uint16

const slotCount = 1 << 16

// The slots that follow R0 to R12.
const (
	sp = 13 + iota
	lr
	pc
	discard // takes a result that no register does
	flagsNZ // the last result: N is bit 31, and Z is whether it is 0
	flagC   // 0 or 1
	flagV   // V is bit 31
	variableCount

	minusOne      = variableCount // holds -1
	zero          = minusOne + 1  // holds 0, and the slots after it count up from there
	firstConstant = zero + 256    // from here on, the constants of translated code
)

// A kind says what an op or an instruction does. The order matters: execute and the methods below test for ranges.
type kind uint8

const (
	// From here to the stores, an op uses only the sum of its operands.
	opSum kind = iota
	opLoadByte
	opLoad
	opLoadHalf
	opStoreByte // stores take their value from r[d]
	opStore
	opStoreHalf

	// A branch has a fixed target. Its d is the index of the trace there, or 0; see link. These compare their operands.
	opIfNotEqual
	opIfEqual
	opIfLess // with sign
	opIfNotLess
	opIfBelow // without sign
	opIfNotBelow
	opBranch

	// The instructions from here to opRotate set N and Z. Their ops do not: a second op copies the result to flagsNZ.
	opLeftBy // the shifts "by" are by 1 to 31 places
	opRightBy
	opSignedRightBy
	opDifference
	opAnd
	opOr
	opMultiply
	opXor
	opClear
	opAdd // these four set C and V
	opSub
	opAddCarry
	opSubCarry
	opLeft // these four set C, unless they shift by 0
	opRight
	opSignedRight
	opRotate

	// In block transfers, d is itself the size in bytes. The base is r[s], and r[t] is the list of registers.
	opPush
	opStoreMany
	opLoadMany
	opPopPC

	opExchange // BX, to r[t]
	opJump     // to r[s]+r[t], staying in Thumb state

	// These too use only the sum of their operands. The conversions are a Cortex-M's.
	opLoadSignedHalf
	opLoadSignedByte
	opByte
	opHalf
	opSignedByte
	opSignedHalf
	opReverse
	opReverseHalves
	opReverseSignedHalf

	opCondition // gives 1 if the flags meet the condition whose truth table is r[t], and otherwise 0

	// These always leave execute.
	opUndefined // imm is the instruction
	opLeave     // goes on at the address imm, at no cost
	opLoop      // d is the number of a bulkLoop, which begins the trace
	opEnter     // follows the PUSH that begins a subroutine; see subroutines.go
	opLibrary   // a Cortex-M's SVC

	// Only instructions have these; see emitAsItIs.
	opIfFlags      // a conditional branch to imm, whose d is itself the condition
	opCallHalf     // the second half of BL: to LR+imm
	opCallRegister // a Cortex-M's BLX: to r[t]
)

func (k kind) in(first, last kind) bool { return k >= first && k <= last }

// endsTrace reports whether the next instruction in memory never follows.
func (k kind) endsTrace() bool {
	return k == opBranch || k.in(opPopPC, opJump) || k >= opUndefined && k != opIfFlags
}

func (k kind) takesSum() bool       { return k <= opStoreHalf || k.in(opLoadSignedHalf, opReverseSignedHalf) }
func (k kind) hasFixedTarget() bool { return k.in(opIfNotEqual, opBranch) }
func (k kind) setsNZ() bool         { return k.in(opLeftBy, opRotate) }
func (k kind) shifts() bool         { return k.in(opLeft, opRotate) }
func (k kind) isBlock() bool        { return k.in(opPush, opPopPC) }
func (k kind) stores() bool         { return k.in(opStoreByte, opStoreHalf) || k.in(opPush, opStoreMany) }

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
