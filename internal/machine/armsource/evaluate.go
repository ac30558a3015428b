package armsource

import (
	"encoding/binary"

	"github.com/sixer-emu/sixer/arm"
)

// The operations of DWARF's expressions that compilers use for C's integers.
const (
	opAddr          = 0x03
	opDeref         = 0x06
	opConst1u       = 0x08 // and then 1s, 2u, 2s, 4u, 4s
	opConst4s       = 0x0D
	opConstU        = 0x10
	opConstS        = 0x11
	opDup           = 0x12
	opDrop          = 0x13
	opOver          = 0x14
	opPick          = 0x15
	opSwap          = 0x16
	opRotate        = 0x17
	opAbs           = 0x19
	opAnd           = 0x1A
	opDiv           = 0x1B
	opMinus         = 0x1C
	opMod           = 0x1D
	opMul           = 0x1E
	opNeg           = 0x1F
	opNot           = 0x20
	opOr            = 0x21
	opPlus          = 0x22
	opPlusConst     = 0x23
	opShl           = 0x24
	opShr           = 0x25
	opShra          = 0x26
	opXor           = 0x27
	opBranch        = 0x28
	opEq            = 0x29
	opGe            = 0x2A
	opGt            = 0x2B
	opLe            = 0x2C
	opLt            = 0x2D
	opNe            = 0x2E
	opSkip          = 0x2F
	opLiteral0      = 0x30
	opRegister0     = 0x50
	opBaseRegister0 = 0x70
	opFrameBase     = 0x91
	opPiece         = 0x93
	opDerefSize     = 0x94
	opCallFrame     = 0x9C
	opImplicitValue = 0x9E
	opStackValue    = 0x9F
	opAddrIndex     = 0xA1
	opEntryValue    = 0xA3
	opGNUEntryValue = 0xF3
)

const registerCount = byte(len(arm.Registers{}))

// ValueOf returns a variable as it is in a frame, which may be nil for a global.
func (m *Map) ValueOf(v *Variable, frame *Frame, memory Memory) Value {
	if addr, ok := v.location.fixedAddress(&m.lists); ok {
		return At(v.Type, addr)
	}
	if v.constant != nil {
		return computed(v.Type, v.constant)
	}
	e := evaluator{m: m, frame: frame, memory: memory, unit: v.location.unit}
	var pc uint32
	if frame != nil {
		pc = frame.PC
	}
	return e.locate(v.Type, m.lists.expressionAt(v.location, pc))
}

// An evaluator runs one expression, on a stack of 32-bit numbers.
type evaluator struct {
	m      *Map
	frame  *Frame
	memory Memory
	unit   *unit

	stack []uint32
	// lost is set when the present piece needs something that is not known, such as a register of the past.
	lost bool
	// What the operations so far have made of the present piece, if not an address on the stack.
	register *int
	bytes    []byte
}

// locate runs an expression. A value may be in several pieces, each with a place of its own.
func (e *evaluator) locate(t *Type, expression []byte) Value {
	const mostOperations = 10_000 // it can loop
	whole := Value{Type: t, place: nowhere}
	c := &cursor{data: expression}
	for range mostOperations {
		if c.atEnd() {
			break
		}
		op := c.byte()
		if op == opPiece {
			size := int(min(c.unsigned(), uint64(t.Size-len(whole.bytes))))
			whole.appendPiece(e.result(&Type{Size: size}), e.memory)
			*e = evaluator{m: e.m, frame: e.frame, memory: e.memory, unit: e.unit}
		} else if !e.operate(op, c) {
			return whole // an operation that is not known has operands of unknown length
		}
	}
	if whole.place != nowhere || c.failed || !c.atEnd() {
		return whole
	}
	return e.result(t)
}

func (e *evaluator) result(t *Type) Value {
	switch {
	case e.lost:
	case e.register != nil:
		value := computed(t, binary.LittleEndian.AppendUint32(nil, e.frame.Registers[*e.register]))
		value.place = inRegister
		value.register = *e.register
		return value
	case e.bytes != nil:
		return computed(t, e.bytes)
	case len(e.stack) > 0:
		return At(t, e.pop())
	}
	return Value{Type: t, place: nowhere}
}

func (e *evaluator) push(values ...uint32) { e.stack = append(e.stack, values...) }

// peek returns a number that is some way below the top.
func (e *evaluator) peek(depth int) uint32 {
	if depth >= len(e.stack) {
		e.lost = true
		return 0
	}
	return e.stack[len(e.stack)-1-depth]
}

func (e *evaluator) pop() uint32 {
	top := e.peek(0)
	e.stack = e.stack[:max(len(e.stack)-1, 0)]
	return top
}

// operate reports whether it knows the operation.
func (e *evaluator) operate(op byte, c *cursor) bool {
	switch {
	case opLiteral0 <= op && op < opRegister0:
		e.push(uint32(op - opLiteral0))
	case opConst1u <= op && op <= opConst4s:
		size := 1 << ((op - opConst1u) / 2)
		value := c.fixed(uint64(size))
		if op%2 == 1 {
			value = uint64(signExtend(value, 8*size))
		}
		e.push(uint32(value))
	default:
		return e.operateOnFrame(op, c) || e.operateOnStack(op, c) || e.calculate(op)
	}
	return true
}

// operateOnFrame does the operations that look at the running program.
func (e *evaluator) operateOnFrame(op byte, c *cursor) bool {
	frame := e.frame
	if frame == nil {
		frame = &Frame{Registers: new(arm.Registers)}
	}
	switch {
	case opRegister0 <= op && op < opRegister0+registerCount:
		e.register = new(int(op - opRegister0))
		e.lost = e.lost || frame.hasLost(op-opRegister0)
	case opBaseRegister0 <= op && op < opBaseRegister0+registerCount:
		e.push(frame.Registers[op-opBaseRegister0] + uint32(c.signed()))
		e.lost = e.lost || frame.hasLost(op-opBaseRegister0)
	case op == opCallFrame:
		e.push(frame.atEntry[stackPointer])
	case op == opFrameBase:
		e.push(e.frameBase(frame) + uint32(c.signed()))
	case op == opEntryValue || op == opGNUEntryValue:
		inner := c.take(c.unsigned())
		if len(inner) == 1 && inner[0]-opRegister0 < registerCount && frame.wasCalled {
			e.push(frame.atEntry[inner[0]-opRegister0])
		} else {
			e.lost = true
		}
	default:
		return false
	}
	if e.frame == nil {
		e.lost = true
	}
	return true
}

// frameBase knows the two forms that compilers give it: the stack pointer at the call, or a register.
func (e *evaluator) frameBase(frame *Frame) uint32 {
	var base []byte
	if function := e.m.FunctionAt(frame.PC); function != nil {
		base = e.m.lists.expressionAt(function.frameBase, frame.PC)
	}
	switch {
	case len(base) == 1 && base[0] == opCallFrame:
		return frame.atEntry[stackPointer]
	case len(base) == 1 && base[0]-opRegister0 < registerCount:
		return frame.Registers[base[0]-opRegister0]
	}
	e.lost = true
	return 0
}

func (e *evaluator) operateOnStack(op byte, c *cursor) bool {
	switch op {
	case opAddr:
		e.push(c.word())
	case opAddrIndex:
		e.push(e.m.lists.address(e.unit, c.unsigned()))
	case opConstU:
		e.push(uint32(c.unsigned()))
	case opConstS:
		e.push(uint32(c.signed()))
	case opPlusConst:
		e.push(e.pop() + uint32(c.unsigned()))
	case opDeref:
		e.load(4)
	case opDerefSize:
		e.load(int(min(c.byte(), 4)))
	case opDup:
		e.push(e.peek(0))
	case opOver:
		e.push(e.peek(1))
	case opPick:
		e.push(e.peek(int(c.byte())))
	case opDrop:
		e.pop()
	case opSwap:
		e.push(e.pop(), e.pop())
	case opRotate:
		top, second, third := e.pop(), e.pop(), e.pop()
		e.push(top, third, second)
	case opSkip, opBranch:
		distance := signExtend(c.fixed(2), 16)
		if op == opSkip || e.pop() != 0 {
			*c = *cursorAt(c.data, int64(c.at)+distance)
		}
	case opImplicitValue:
		e.bytes = c.take(c.unsigned())
	case opStackValue:
		e.bytes = binary.LittleEndian.AppendUint32(nil, e.pop())
	default:
		return false
	}
	return true
}

func (e *evaluator) load(size int) {
	bytes := e.memory.bytes(e.pop(), size)
	if bytes == nil {
		e.lost = true
	}
	e.push(uint32(littleEndian(bytes)))
}

var unaryOperations = map[byte]func(a int32) int32{
	opAbs: func(a int32) int32 { return max(a, -a) },
	opNeg: func(a int32) int32 { return -a },
	opNot: func(a int32) int32 { return ^a },
}

var binaryOperations = map[byte]func(a, b int32) int32{
	opAnd:   func(a, b int32) int32 { return a & b },
	opOr:    func(a, b int32) int32 { return a | b },
	opXor:   func(a, b int32) int32 { return a ^ b },
	opPlus:  func(a, b int32) int32 { return a + b },
	opMinus: func(a, b int32) int32 { return a - b },
	opMul:   func(a, b int32) int32 { return a * b },
	opDiv:   func(a, b int32) int32 { return a / b },
	opMod:   func(a, b int32) int32 { return int32(uint32(a) % uint32(b)) },
	opShl:   func(a, b int32) int32 { return a << uint32(b) },
	opShr:   func(a, b int32) int32 { return int32(uint32(a) >> uint32(b)) },
	opShra:  func(a, b int32) int32 { return a >> uint32(b) },
	opEq:    func(a, b int32) int32 { return truth(a == b) },
	opNe:    func(a, b int32) int32 { return truth(a != b) },
	opGe:    func(a, b int32) int32 { return truth(a >= b) },
	opGt:    func(a, b int32) int32 { return truth(a > b) },
	opLe:    func(a, b int32) int32 { return truth(a <= b) },
	opLt:    func(a, b int32) int32 { return truth(a < b) },
}

func truth(holds bool) int32 {
	if holds {
		return 1
	}
	return 0
}

func (e *evaluator) calculate(op byte) bool {
	if apply := unaryOperations[op]; apply != nil {
		e.push(uint32(apply(int32(e.pop()))))
		return true
	}
	apply := binaryOperations[op]
	if apply == nil {
		return false
	}
	b, a := int32(e.pop()), int32(e.pop())
	if b == 0 && (op == opDiv || op == opMod) {
		e.lost = true
	} else {
		e.push(uint32(apply(a, b)))
	}
	return true
}
