package armsource

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Format writes a value as C would initialise it, such as {lives = 3, mode = PLAYING}. It leaves out what comes after
// about so many characters.
func (m *Map) Format(v Value, memory Memory, width int) string {
	f := formatter{m: m, memory: memory, width: width}
	f.write(v)
	return f.String()
}

type formatter struct {
	strings.Builder
	m      *Map
	memory Memory
	width  int
}

func (f *formatter) write(v Value) {
	if v.Type.Kind != Struct && v.Type.Kind != Array || !v.IsKept() {
		f.WriteString(f.scalar(v))
		return
	}
	if text, ok := f.text(v); ok {
		f.WriteString(text)
		return
	}
	f.WriteByte('{')
	for i, part := range v.Parts(f.memory, f.width) {
		if i > 0 {
			f.WriteString(", ")
		}
		if f.Len() >= f.width {
			f.WriteString("…")
			break
		}
		if v.Type.Kind == Struct {
			f.WriteString(part.Name + " = ")
		}
		f.write(part.Value)
	}
	f.WriteByte('}')
}

func (f *formatter) scalar(v Value) string {
	raw, err := v.read(f.memory)
	number, _ := v.Number(f.memory)
	switch t := v.Type; {
	case errors.Is(err, ErrNotKept):
		return "<optimised out>"
	case err != nil:
		return "<" + err.Error() + ">"
	case t.Kind == Float && t.Size == 4:
		return fmt.Sprint(math.Float32frombits(uint32(littleEndian(raw))))
	case t.Kind == Float:
		return fmt.Sprint(math.Float64frombits(littleEndian(raw)))
	case t.Kind == Pointer:
		return f.pointer(v, uint32(number))
	case t.Kind == Opaque:
		return "<" + t.Name + ">"
	}
	for _, enumerator := range v.Type.Enumerators {
		if enumerator.Value == number {
			return enumerator.Name
		}
	}
	return strconv.FormatInt(number, 10)
}

// pointer gives the address, with the function, the text or the variable that is there.
func (f *formatter) pointer(v Value, addr uint32) string {
	if addr == 0 {
		return "NULL"
	}
	text := fmt.Sprintf("$%08X", addr)
	if function := f.m.FunctionAt(addr &^ 1); function != nil && function.Entry == addr&^1 {
		return text + " " + function.Name
	}
	if quoted, ok := f.text(v); ok {
		return text + " " + quoted
	}
	if name := f.m.nameOf(addr, v.Type.Element); name != "" {
		return text + " &" + name
	}
	return text
}

// text quotes an array of char or what a pointer to char points to, if that is printable and ends.
func (f *formatter) text(v Value) (quoted string, ok bool) {
	if v.Type.Element == nil || !v.Type.Element.IsChar {
		return "", false
	}
	var text []byte
	for i := range int64(f.width) {
		char, err := v.Index(i, f.memory)
		if err != nil {
			break
		}
		code, err := char.Number(f.memory)
		if code == 0 && err == nil {
			isUnprintable := func(r rune) bool { return r < ' ' || r > '~' }
			return strconv.Quote(string(text)), len(text) > 0 && !bytes.ContainsFunc(text, isUnprintable)
		}
		text = append(text, byte(code))
	}
	return "", false
}

// nameOf returns the expression for the part of a global that begins at an address and is no larger than a type.
func (m *Map) nameOf(addr uint32, t *Type) string {
	global, value := m.GlobalAt(addr)
	if global == nil {
		return ""
	}
	name := global.Name
	for value.Type.Kind == Array && value.Type.Size > t.Size {
		element := value.Type.Element
		i := int(addr-value.address) / element.Size
		value = value.part(element, i*element.Size)
		name += fmt.Sprintf("[%d]", i)
	}
	if value.address != addr {
		_, name = value.ScalarAt(addr, name)
	}
	return name
}

// GlobalAt returns the global or static variable that holds an address, or nil.
func (m *Map) GlobalAt(addr uint32) (*Variable, Value) {
	for _, v := range m.Globals() {
		if start, ok := v.location.fixedAddress(&m.lists); ok && addr-start < uint32(v.Type.Size) {
			return v, At(v.Type, start)
		}
	}
	return nil, Value{}
}
