package armsource

import (
	"cmp"
	"debug/dwarf"
	"fmt"
	"slices"
)

// A Kind is a class of C types.
type Kind uint8

// The kinds. A character or a bool is an Integer, and a union is a Struct.
const (
	Opaque Kind = iota // void, a function, or something that is not understood
	Integer
	Enum
	Pointer
	Float
	Array
	Struct
)

// maxTypeSize is above the size of a cartridge's whole memory.
const maxTypeSize = 1 << 24

// A Type is a C type, with its typedefs and qualifiers looked through.
type Type struct {
	Kind        Kind
	Name        string // as a declaration has it
	Size        int    // in bytes
	Signed      bool
	IsChar      bool  // it is plain char, and so probably text
	Element     *Type // of an Array or a Pointer
	Length      int   // of an Array
	Members     []Member
	Enumerators []Enumerator
}

// A Member is part of a struct or a union.
type Member struct {
	Name   string
	Type   *Type
	Offset int // in bytes
	// A bit field has Bits bits, from bit Shift of the byte at Offset on.
	Bits, Shift int
}

// An Enumerator is one name of an enum.
type Enumerator struct {
	Name  string
	Value int64
}

// IsScalar reports whether a value of the type is one whole number.
func (t *Type) IsScalar() bool { return t.Kind == Integer || t.Kind == Enum || t.Kind == Pointer }

// MemberNamed finds a member.
func (t *Type) MemberNamed(name string) (Member, bool) {
	i := slices.IndexFunc(t.Members, func(m Member) bool { return m.Name == name })
	if i < 0 {
		return Member{}, false
	}
	return t.Members[i], true
}

var void = &Type{Name: "void"}

// typeOf returns the type of a variable, a member or another type's element.
func (r *reader) typeOf(e *entry, depth int) *Type {
	of := r.reference(r.holder(e, dwarf.AttrType), dwarf.AttrType)
	if of == nil || depth > maxDepth {
		return void
	}
	if known := r.types[of.Offset]; known != nil {
		return known
	}
	// Only through a pointer can a type hold itself. Whatever else refers to it while it is being read finds no size.
	t := &Type{Name: r.name(of)}
	r.types[of.Offset] = t
	r.fillType(t, of, depth+1)
	return t
}

func (r *reader) fillType(t *Type, e *entry, depth int) {
	size, _ := e.number(dwarf.AttrByteSize)
	if size < 0 || size > maxTypeSize {
		return
	}
	switch e.Tag {
	case dwarf.TagBaseType:
		fillBaseType(t, e, int(size))
	case dwarf.TagEnumerationType:
		t.Name = tagged("enum", t.Name)
		t.Enumerators = enumeratorsOf(e)
		t.Signed = slices.ContainsFunc(t.Enumerators, func(e Enumerator) bool { return e.Value < 0 })
		t.setScalar(Enum, int(size))
	case dwarf.TagPointerType:
		t.setScalar(Pointer, 4)
		t.Name = "pointer"
		t.Element = void
		r.pointers = append(r.pointers, pendingPointer{t, e})
	case dwarf.TagArrayType:
		r.fillArray(t, e, depth)
	case dwarf.TagStructType:
		t.Name = tagged("struct", t.Name)
		r.fillStruct(t, e, int(size), depth)
	case dwarf.TagUnionType:
		t.Name = tagged("union", t.Name)
		r.fillStruct(t, e, int(size), depth)
	case dwarf.TagTypedef, dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType, dwarf.TagAtomicType:
		name := t.Name
		*t = *r.typeOf(e, depth)
		t.Name = cmp.Or(name, t.Name)
		if t.Kind == Pointer {
			r.pointers = append(r.pointers, pendingPointer{t, r.pointerBehind(e)})
		}
	case dwarf.TagSubroutineType:
		t.Name = "function"
	default:
	}
}

// A pendingPointer is a pointer whose element is read after all else, so that no type is met while it is half read.
type pendingPointer struct {
	pointer *Type
	entry   *entry
}

// pointerBehind looks through typedefs and qualifiers.
func (r *reader) pointerBehind(e *entry) *entry {
	for range maxDepth {
		next := r.reference(e, dwarf.AttrType)
		if e.Tag == dwarf.TagPointerType || next == nil {
			break
		}
		e = next
	}
	return e
}

func (r *reader) finishPointers() {
	for i := 0; i < len(r.pointers); i++ { // reading an element may add more
		pending := r.pointers[i]
		pending.pointer.Element = r.typeOf(pending.entry, 0)
		if pending.pointer.Name == "pointer" {
			pending.pointer.Name = fmt.Sprintf("%.80s *", pending.pointer.Element.Name)
		}
	}
}

func tagged(keyword, name string) string { return keyword + " " + cmp.Or(name, "{…}") }

func (t *Type) setScalar(kind Kind, size int) {
	if size == 1 || size == 2 || size == 4 || size == 8 {
		t.Kind = kind
		t.Size = size
	}
}

func fillBaseType(t *Type, e *entry, size int) {
	const float, signed, signedChar = 4, 5, 6 // DWARF's encodings
	encoding, _ := e.number(dwarf.AttrEncoding)
	t.Signed = encoding == signed || encoding == signedChar
	t.IsChar = t.Name == "char"
	if encoding == float {
		t.setScalar(Float, size)
	} else {
		t.setScalar(Integer, size)
	}
}

// fillArray makes an array of several dimensions an array of arrays.
func (r *reader) fillArray(t *Type, e *entry, depth int) {
	element := r.typeOf(e, depth)
	name, dimensions := element.Name, ""
	for _, dimension := range slices.Backward(e.children[:min(len(e.children), maxDepth)]) {
		length, _ := dimension.number(dwarf.AttrCount)
		if last, ok := dimension.number(dwarf.AttrUpperBound); ok {
			length = last + 1
		}
		if element.Size == 0 || length < 0 || length > int64(maxTypeSize/element.Size) {
			return
		}
		dimensions = fmt.Sprintf("[%d]%s", length, dimensions)
		element = &Type{
			Kind: Array, Name: fmt.Sprintf("%.80s%s", name, dimensions),
			Size: int(length) * element.Size, Element: element, Length: int(length),
		}
	}
	if element.Kind == Array {
		*t = *element
	}
}

func (r *reader) fillStruct(t *Type, e *entry, size, depth int) {
	const mostMembers = 10_000
	var members []Member
	for _, child := range e.children {
		if child.Tag != dwarf.TagMember || len(members) > mostMembers {
			continue
		}
		member, ok := r.readMember(child, size, depth)
		switch {
		case !ok:
		case member.Name != "":
			members = append(members, member)
		default: // the members of a struct or union that has no name are this one's own
			for _, inner := range member.Type.Members {
				inner.Offset += member.Offset
				members = append(members, inner)
			}
		}
	}
	t.Kind = Struct
	t.Size = size
	t.Members = members
}

// readMember reports whether the member lies within a struct of a size.
func (r *reader) readMember(e *entry, structSize, depth int) (Member, bool) {
	member := Member{Name: r.name(e), Type: r.typeOf(e, depth)}
	offset, _ := e.number(dwarf.AttrDataMemberLoc)
	bits, _ := e.number(dwarf.AttrBitSize)
	firstBit, _ := e.number(dwarf.AttrDataBitOffset)
	if fromTop, ok := e.number(dwarf.AttrBitOffset); ok { // as DWARF before version 4 counts
		firstBit = 8*int64(member.Type.Size) - fromTop - bits
	}
	size := int64(member.Type.Size)
	offset += firstBit >> 3
	if bits != 0 {
		member.Bits, member.Shift = int(bits), int(firstBit&7)
		size = (firstBit&7 + bits + 7) / 8
	}
	member.Offset = int(offset)
	badBits := bits != 0 && (bits < 0 || bits > 56 || !member.Type.IsScalar())
	isHalfRead := member.Type.Size == 0 && member.Type.Kind != Array
	return member, !badBits && !isHalfRead && offset >= 0 && offset <= int64(structSize)-size
}

func enumeratorsOf(e *entry) (enumerators []Enumerator) {
	for _, child := range e.children {
		name, _ := child.Val(dwarf.AttrName).(string)
		if value, ok := child.number(dwarf.AttrConstValue); ok && name != "" {
			enumerators = append(enumerators, Enumerator{name, value})
		}
	}
	return enumerators
}

func (r *reader) readEnumerators(e *entry) {
	for _, enumerator := range enumeratorsOf(e) {
		r.enumerators[enumerator.Name] = enumerator
	}
}

// Enumerator returns the value of a name of any enum.
func (m *Map) Enumerator(name string) (value int64, found bool) {
	if m == nil {
		return 0, false
	}
	enumerator, found := m.enumerators[name]
	return enumerator.Value, found
}
