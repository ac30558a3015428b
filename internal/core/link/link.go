// Package link places a relocatable ARM object in memory, as the firmware of an ELF cartridge does.
//
// It works on a copy of the file, in which it gives each section and symbol its address and applies each relocation.
// So the copy becomes a linked program, from which a debugger can read symbols and debug information as from any other.
package link

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// A Region is the addresses from Start up to End.
type Region struct{ Start, End uint32 }

// A Target is the machine that an object is linked for.
type Target struct {
	Flash, RAM Region            // for code and constants, and for variables
	Library    map[string]uint32 // the addresses of what an object may use and not define; a function's is odd
	Main       string            // the function that the object must define
}

// A Program is a linked object.
type Program struct {
	Flash, RAM []byte // what the regions start with
	// Calls has the functions to call at power-on: the constructors, and last the main function.
	Calls []uint32
	File  []byte // the linked ELF file
}

// IsELF reports whether some bytes start as an ELF file does.
func IsELF(data []byte) bool { return bytes.HasPrefix(data, []byte(elf.ELFMAG)) }

// Link links an object, and does not change it. An error says what is wrong with it.
func Link(data []byte, target Target) (*Program, error) {
	o, err := parse(bytes.Clone(data))
	if err != nil {
		return nil, err
	}
	flash := &space{name: "code and constants", Region: target.Flash}
	ram := &space{name: "variables", Region: target.RAM}
	if err := o.placeSections(flash, ram); err != nil {
		return nil, err
	}
	if err := o.placeSymbols(target.Library, ram); err != nil {
		return nil, err
	}
	if err := o.relocate(); err != nil {
		return nil, err
	}
	main := slices.IndexFunc(o.symbols, func(s symbol) bool { return s.name == target.Main && !s.isMissing })
	if main < 0 {
		return nil, fmt.Errorf("it has no function %s; in C++, declare that extern \"C\"", target.Main)
	}
	o.writeTables()
	return &Program{
		Flash: flash.contents(),
		RAM:   ram.contents(),
		Calls: append(o.constructors(), o.symbols[main].Value),
		File:  o.file,
	}, nil
}

// A space is a region that is being filled.
type space struct {
	Region
	name     string
	used     uint32
	sections []*section
}

// reserve returns the address of some more bytes.
func (s *space) reserve(size, alignment uint32) (uint32, error) {
	if bits.OnesCount32(alignment) > 1 {
		return 0, damaged("it asks for an alignment of %d", alignment)
	}
	mask := uint64(max(alignment, 1) - 1)
	addr := (uint64(s.Start+s.used) + mask) &^ mask
	if addr+uint64(size) > uint64(s.End) {
		return 0, fmt.Errorf("its %s take more than the %d bytes that there is room for", s.name, s.End-s.Start)
	}
	s.used = uint32(addr) + size - s.Start
	return uint32(addr), nil
}

func (s *space) contents() []byte {
	memory := make([]byte, s.used)
	for _, section := range s.sections {
		copy(memory[section.Addr-s.Start:], section.data)
	}
	return memory
}

func (o *object) placeSections(flash, ram *space) (err error) {
	for i := range o.sections {
		s := &o.sections[i]
		s.Addr = 0 // debug information refers to its own sections by offset
		if !s.isLoaded() {
			continue
		}
		into := flash
		if s.has(elf.SHF_WRITE) && !s.has(elf.SHF_EXECINSTR) {
			into = ram
		}
		s.Addr, err = into.reserve(s.Size, s.Addralign)
		if err != nil {
			return err
		}
		into.sections = append(into.sections, s)
	}
	return nil
}

func (o *object) placeSymbols(library map[string]uint32, ram *space) (err error) {
	for i := range o.symbols {
		switch s := &o.symbols[i]; elf.SectionIndex(s.Shndx) {
		case elf.SHN_UNDEF:
			s.takeFrom(library)
		case elf.SHN_ABS:
		case elf.SHN_COMMON: // a variable that is left to the linker, with its alignment as its value
			s.Shndx = uint16(elf.SHN_ABS)
			s.Value, err = ram.reserve(s.Size, s.Value)
			if err != nil {
				return err
			}
		default:
			if int(s.Shndx) >= len(o.sections) {
				return damaged("the symbol %.80q is in a section that does not exist", s.name)
			}
			s.Value += o.sections[s.Shndx].Addr
		}
	}
	return nil
}

// takeFrom defines a symbol that the object leaves undefined.
func (s *symbol) takeFrom(library map[string]uint32) {
	addr, found := library[s.name]
	s.Value = addr
	s.isMissing = !found
	if addr&1 != 0 {
		s.Shndx = uint16(elf.SHN_ABS)
		s.Info = elf.ST_INFO(elf.STB_GLOBAL, elf.STT_FUNC)
		s.Size = 4
	}
}

// constructors returns the functions that run before the main one, in their order.
func (o *object) constructors() (functions []uint32) {
	// GCC puts those with a priority in sections such as .init_array.00101, which run before the plain one.
	rank := func(s section) string { return s.name + "~" }
	sections := slices.Clone(o.sections)
	slices.SortStableFunc(sections, func(a, b section) int { return cmp.Compare(rank(a), rank(b)) })
	for _, kind := range []elf.SectionType{elf.SHT_PREINIT_ARRAY, elf.SHT_INIT_ARRAY} {
		for _, s := range sections {
			for at := 0; s.is(kind) && s.isLoaded() && at+4 <= len(s.data); at += 4 {
				functions = append(functions, binary.LittleEndian.Uint32(s.data[at:]))
			}
		}
	}
	return functions
}

func damaged(format string, args ...any) error {
	return errors.New("it is damaged: " + fmt.Sprintf(format, args...))
}
