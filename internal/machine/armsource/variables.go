package armsource

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"maps"
	"path"
	"slices"
)

// A Variable is a global, a local or an argument.
type Variable struct {
	Name       string
	Type       *Type
	IsArgument bool
	// Owner tells apart static variables of one name: it is the function, or else the file's name without its folder.
	Owner string

	location location
	constant []byte // its value, if the compiler knew that and gave it no place
}

func (r *reader) readVariable(e *entry, block *Block) {
	v := &Variable{
		Name:       r.name(e),
		Type:       r.typeOf(e, 0),
		IsArgument: e.Tag == dwarf.TagFormalParameter,
		location:   locationOf(e, dwarf.AttrLocation),
	}
	switch constant := r.holder(e, dwarf.AttrConstValue).Val(dwarf.AttrConstValue).(type) {
	case int64:
		v.constant = binary.LittleEndian.AppendUint64(nil, uint64(constant))
	case []byte:
		v.constant = constant
	}
	if isDeclaration, _ := e.Val(dwarf.AttrDeclaration).(bool); isDeclaration || v.Name == "" {
		return
	}
	addr, isStatic := v.location.fixedAddress(&r.lists)
	if isStatic && addr == 0 { // the linker dropped it
		v.location = location{}
	}
	v.Owner = path.Base(r.position(e, dwarf.AttrDeclFile, dwarf.AttrDeclLine).File)
	if block != nil {
		block.variables = append(block.variables, v)
		v.Owner = cmp.Or(block.Name, v.Owner)
	}
	if block == nil || isStatic {
		r.addGlobal(v)
	}
}

// addGlobal keeps one entry for each variable, though a header or link-time optimisation may describe it many times.
func (r *reader) addGlobal(v *Variable) {
	addr, hasAddress := v.location.fixedAddress(&r.lists)
	for i, other := range r.globals[v.Name] {
		otherAddr, otherHasAddress := other.location.fixedAddress(&r.lists)
		if hasAddress && otherHasAddress && addr == otherAddr || !hasAddress && other.Owner == v.Owner {
			return
		}
		if !otherHasAddress && other.Owner == v.Owner {
			r.globals[v.Name][i] = v
			return
		}
	}
	const mostOfOneName = 1000
	if len(r.globals[v.Name]) < mostOfOneName {
		r.globals[v.Name] = append(r.globals[v.Name], v)
	}
}

// untypedVariable makes a number of a symbol that has the size of one, and otherwise an array of bytes.
func untypedVariable(symbol elf.Symbol) *Variable {
	size := int(min(symbol.Size, maxTypeSize))
	t := &Type{Name: fmt.Sprintf("uint%d_t", 8*size)}
	t.setScalar(Integer, size)
	if t.Kind == Opaque || size > 4 {
		element := &Type{Kind: Integer, Name: "uint8_t", Size: 1}
		t = &Type{Kind: Array, Name: fmt.Sprintf("uint8_t[%d]", size), Size: size, Element: element, Length: size}
	}
	expression := binary.LittleEndian.AppendUint32([]byte{opAddr}, uint32(symbol.Value))
	return &Variable{Name: symbol.Name, Type: t, location: location{expression: expression}}
}

// Global returns the global and static variables of a name. There are several if files or functions have their own.
func (m *Map) Global(name string) []*Variable {
	if m == nil {
		return nil
	}
	return m.globals[name]
}

// Globals returns all the global and static variables, in order of name. Do not change the result.
func (m *Map) Globals() []*Variable {
	if m == nil {
		return nil
	}
	return m.allGlobals
}

// Names returns the names of the global variables and of the enumerators, for completion and for advice.
func (m *Map) Names() []string {
	if m == nil {
		return nil
	}
	return slices.AppendSeq(slices.Collect(maps.Keys(m.globals)), maps.Keys(m.enumerators))
}

// Locals returns the arguments and variables that are in scope in a frame: the outermost first, and without those that
// an inner one hides.
func (m *Map) Locals(frame *Frame) (locals []*Variable) {
	if frame == nil {
		return nil
	}
	level := -1
	for _, block := range m.blocksAt(frame.PC) {
		if block.Name != "" {
			level++
		}
		if level != frame.Level {
			continue
		}
		for _, v := range block.variables {
			locals = slices.DeleteFunc(locals, func(outer *Variable) bool { return outer.Name == v.Name })
			locals = append(locals, v)
		}
	}
	return locals
}

// Local finds one of Locals, or returns nil.
func (m *Map) Local(frame *Frame, name string) *Variable {
	locals := m.Locals(frame)
	if i := slices.IndexFunc(locals, func(v *Variable) bool { return v.Name == name }); i >= 0 {
		return locals[i]
	}
	return nil
}
