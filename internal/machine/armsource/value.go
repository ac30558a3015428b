package armsource

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/arm"
)

// Memory is what the ARM sees.
type Memory struct{ Flash, RAM []byte }

// Memory returns the program's flash together with a cartridge's RAM.
func (m *Map) Memory(ram []byte) Memory { return Memory{m.image, ram} }

// bytes returns the memory itself, or nil if there is none there.
func (m Memory) bytes(addr uint32, size int) []byte {
	memory, offset := m.Flash, uint64(addr)
	if addr >= arm.RAMBase {
		memory, offset = m.RAM, uint64(addr-arm.RAMBase)
	}
	if offset+uint64(size) > uint64(len(memory)) {
		return nil
	}
	return memory[offset:][:size]
}

// Halfword returns the two bytes at an address, and whether there is memory there.
func (m Memory) Halfword(addr uint32) (value uint16, ok bool) {
	bytes := m.bytes(addr, 2)
	return uint16(littleEndian(bytes)), bytes != nil
}

// ErrNotKept is the error for a variable that optimisation has left without a value at this point.
var ErrNotKept = errors.New("the compiler kept no value here")

type place uint8

const (
	nowhere place = iota
	inMemory
	inRegister
	inNoOnePlace // the value was worked out, or put together from pieces
)

// A Value is a variable, or a part of one, at some moment. One that is in memory is read when it is asked for.
type Value struct {
	Type *Type

	place    place
	address  uint32
	register int
	// Of a value that is not in memory: its bytes, and which of them are not known. Those past the end are not.
	bytes   []byte
	unknown []bool
	// Of a bit field.
	bits, shift int
}

// At returns the value of a type that lies at an address.
func At(t *Type, addr uint32) Value { return Value{Type: t, place: inMemory, address: addr} }

func computed(t *Type, bytes []byte) Value {
	return Value{Type: t, place: inNoOnePlace, bytes: bytes, unknown: make([]bool, len(bytes))}
}

func (v *Value) appendPiece(piece Value, memory Memory) {
	bytes, err := piece.read(memory)
	if err != nil {
		bytes = make([]byte, piece.Type.Size)
	}
	v.place = inNoOnePlace
	v.bytes = append(v.bytes, bytes...)
	v.unknown = append(v.unknown, slices.Repeat([]bool{err != nil}, len(bytes))...)
}

// Size returns the number of bytes that hold the value.
func (v Value) Size() int {
	if v.bits > 0 {
		return (v.shift + v.bits + 7) / 8
	}
	return v.Type.Size
}

// Address returns where the value is in memory, if it is there.
func (v Value) Address() (addr uint32, ok bool) { return v.address, v.place == inMemory }

// IsKept reports whether the compiler has kept any of the value.
func (v Value) IsKept() bool { return v.place != nowhere }

// IsWritable reports whether Store can change the value.
func (v Value) IsWritable() bool {
	return v.Type.IsScalar() && (v.place == inMemory && v.address >= arm.RAMBase || v.place == inRegister)
}

func (v Value) read(memory Memory) ([]byte, error) {
	size := v.Size()
	if v.place != inMemory {
		if size > len(v.bytes) || slices.Contains(v.unknown[:size], true) || v.place == nowhere {
			return nil, ErrNotKept
		}
		return v.bytes[:size], nil
	}
	bytes := memory.bytes(v.address, size)
	if bytes == nil {
		return nil, fmt.Errorf("there is no memory at $%08X", v.address)
	}
	return bytes, nil
}

func (v Value) part(t *Type, offset int) Value {
	switch {
	case v.place == inMemory:
		return At(t, v.address+uint32(offset))
	case offset >= len(v.bytes):
		return Value{Type: t}
	}
	return Value{Type: t, place: inNoOnePlace, bytes: v.bytes[offset:], unknown: v.unknown[offset:]}
}

// Member returns a member of a struct.
func (v Value) Member(member Member) Value {
	part := v.part(member.Type, member.Offset)
	part.bits, part.shift = member.Bits, member.Shift
	return part
}

// Index returns an element of an array, or what a pointer and an index point to.
func (v Value) Index(index int64, memory Memory) (Value, error) {
	element := v.Type.Element
	if v.Type.Kind == Array && v.Type.Length > 0 {
		if index < 0 || index >= int64(v.Type.Length) {
			return Value{}, fmt.Errorf("the index is %d, and must be from 0 to %d", index, v.Type.Length-1)
		}
		return v.part(element, int(index)*element.Size), nil
	}
	base, err := int64(v.address), error(nil) // of an array whose length is not declared
	if v.Type.Kind == Pointer || v.place != inMemory {
		base, err = v.Number(memory)
	}
	if err == nil && base == 0 {
		err = errors.New("the pointer is null")
	}
	return At(element, uint32(base+index*int64(element.Size))), err
}

func (v Value) width() int {
	if v.bits > 0 {
		return v.bits
	}
	return 8 * v.Type.Size
}

// Number returns the value of a scalar.
func (v Value) Number(memory Memory) (int64, error) {
	if !v.Type.IsScalar() {
		return 0, fmt.Errorf("it has the type %s, and is no whole number", v.Type.Name)
	}
	bytes, err := v.read(memory)
	raw := littleEndian(bytes) >> v.shift
	if v.Type.Signed {
		return signExtend(raw, v.width()), err
	}
	return int64(raw & (1<<v.width() - 1)), err
}

// Store changes a scalar that is in RAM or in one of some registers, which may be nil.
func (v Value) Store(number int64, memory Memory, registers *arm.Registers) error {
	if _, err := v.Number(memory); err != nil {
		return err
	}
	least, most := int64(0), int64(1)<<min(v.width(), 63)-1
	if v.Type.Signed {
		most = int64(1)<<(v.width()-1) - 1
		least = -most - 1
	}
	switch {
	case number < least || number > most:
		return fmt.Errorf("it holds %d to %d, and not %d", least, most, number)
	case v.place == inRegister && registers != nil:
		registers[v.register] = uint32(number)
		return nil
	case v.place != inMemory:
		return errors.New("the compiler has given it no place here that can be changed")
	case v.address < arm.RAMBase:
		return errors.New("it is in flash, which cannot be changed")
	}
	bytes := memory.bytes(v.address, v.Size())
	mask := uint64(1<<v.width()-1) << v.shift
	raw := littleEndian(bytes)&^mask | uint64(number)<<v.shift&mask
	copy(bytes, binary.LittleEndian.AppendUint64(nil, raw))
	return nil
}

// A Part is a member of a struct, an element of an array, or what a pointer points to.
type Part struct {
	Name string // "lives", "[3]" or "*"
	Value
}

// Path returns the expression for a part, given that for the whole.
func (p Part) Path(whole string) string {
	switch p.Name[0] {
	case '*':
		return "(*" + whole + ")"
	case '[':
		return whole + p.Name
	}
	return whole + "." + p.Name
}

// Parts returns what a value is made of, or points to, up to some number.
func (v Value) Parts(memory Memory, most int) (parts []Part) {
	switch t := v.Type; t.Kind {
	case Struct:
		for _, member := range t.Members[:min(len(t.Members), most)] {
			parts = append(parts, Part{member.Name, v.Member(member)})
		}
	case Array:
		for i := range min(t.Length, most) {
			parts = append(parts, Part{fmt.Sprintf("[%d]", i), v.part(t.Element, i*t.Element.Size)})
		}
	case Pointer:
		if target, err := v.Index(0, memory); err == nil && t.Element.Size > 0 {
			parts = append(parts, Part{"*", target})
		}
	default:
	}
	return parts
}

// ScalarAt returns the innermost part of a value in memory that holds an address, with the expression for it.
func (v Value) ScalarAt(addr uint32, name string) (part Value, path string) {
	offset := int(addr - v.address)
	switch t := v.Type; t.Kind {
	case Array:
		i := offset / t.Element.Size
		return v.part(t.Element, i*t.Element.Size).ScalarAt(addr, fmt.Sprintf("%s[%d]", name, i))
	case Struct:
		for _, member := range t.Members {
			if part := v.Member(member); addr-part.address < uint32(part.Size()) {
				return part.ScalarAt(addr, name+"."+member.Name)
			}
		}
	default:
	}
	return v, name
}
