package link

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
)

// The sizes of the file's records.
const (
	sectionSize    = 40
	symbolSize     = 16
	relocationSize = 8
)

const (
	// unwindingTable is the type of a section that serves only C++ exceptions, which no cartridge has.
	unwindingTable = elf.SHT_LOPROC + 1
	// longestName is where a name is cut, so that a file cannot make its few bytes into many long names.
	longestName = 1024
)

// An object is a file that is being linked. The reader of debug/elf does not serve here: it hides where its records
// lie in the file, and may panic on a damaged one.
type object struct {
	file        []byte
	header      elf.Header32
	sections    []section
	symbols     []symbol
	symbolTable []byte // within file
}

type section struct {
	elf.Section32
	name string
	data []byte // within the file; empty if the section starts as zeros
}

type symbol struct {
	elf.Sym32
	name      string
	isMissing bool // neither the object nor the library defines it
}

func (s *section) is(kind elf.SectionType) bool  { return elf.SectionType(s.Type) == kind }
func (s *section) has(flag elf.SectionFlag) bool { return elf.SectionFlag(s.Flags)&flag != 0 }
func (s *section) isLoaded() bool                { return s.has(elf.SHF_ALLOC) && !s.is(unwindingTable) }

func parse(file []byte) (*object, error) {
	o := &object{file: file}
	if _, err := binary.Decode(file, binary.LittleEndian, &o.header); err != nil || !IsELF(file) {
		return nil, damaged("it has no whole ELF header")
	}
	if err := checkKind(&o.header); err != nil {
		return nil, err
	}
	if err := o.parseSections(); err != nil {
		return nil, err
	}
	return o, o.parseSymbols()
}

func checkKind(h *elf.Header32) error {
	switch {
	case elf.Data(h.Ident[elf.EI_DATA]) != elf.ELFDATA2LSB:
		return errors.New("it is not for a little-endian processor")
	case elf.Machine(h.Machine) != elf.EM_ARM || elf.Class(h.Ident[elf.EI_CLASS]) != elf.ELFCLASS32:
		return fmt.Errorf("it is for the processor %v, and not for a 32-bit ARM", elf.Machine(h.Machine))
	case elf.Type(h.Type) != elf.ET_REL:
		return errors.New("it is a linked program, and a cartridge is a relocatable object, as gcc -r makes; " +
			"if it holds the ARM code of a DPC+ or CDF game, name that game's image instead")
	}
	return nil
}

// part returns some of the file's bytes, and whether it has them.
func (o *object) part(offset, size uint32) ([]byte, bool) {
	if uint64(offset)+uint64(size) > uint64(len(o.file)) {
		return nil, false
	}
	return o.file[offset:][:size], true
}

func (o *object) parseSections() error {
	h := &o.header
	table, ok := o.part(h.Shoff, uint32(h.Shnum)*sectionSize)
	if !ok || h.Shentsize != sectionSize || h.Shstrndx >= h.Shnum {
		return damaged("its table of sections is cut short or missing")
	}
	o.sections = make([]section, h.Shnum)
	total := 0
	for i := range o.sections {
		s := &o.sections[i]
		_, _ = binary.Decode(table[i*sectionSize:], binary.LittleEndian, &s.Section32) // the table is long enough
		if s.is(elf.SHT_NOBITS) || s.is(elf.SHT_NULL) {
			continue
		}
		s.data, ok = o.part(s.Off, s.Size)
		total += len(s.data)
		if !ok || total > len(o.file) {
			return damaged("its section %d does not fit in the file", i)
		}
	}
	for i := range o.sections {
		o.sections[i].name = nameAt(o.sections[h.Shstrndx].data, o.sections[i].Name)
	}
	return nil
}

func (o *object) parseSymbols() error {
	for _, s := range o.sections {
		if !s.is(elf.SHT_SYMTAB) {
			continue
		}
		if s.Link >= uint32(len(o.sections)) {
			return damaged("its symbols have no names")
		}
		o.symbolTable = s.data
		o.symbols = make([]symbol, len(s.data)/symbolSize)
		for i := range o.symbols {
			symbol := &o.symbols[i]
			_, _ = binary.Decode(s.data[i*symbolSize:], binary.LittleEndian, &symbol.Sym32) // it is long enough
			symbol.name = nameAt(o.sections[s.Link].data, symbol.Name)
		}
		return nil
	}
	return errors.New("it has no symbols; strip only its debug information, with strip -g")
}

func nameAt(names []byte, offset uint32) string {
	rest := names[min(offset, uint32(len(names))):]
	name, _, _ := bytes.Cut(rest[:min(len(rest), longestName)], []byte{0})
	return string(name)
}

// writeTables puts the addresses of sections and symbols into the file, and marks that as linked.
func (o *object) writeTables() {
	// Each record goes back to where it was read from, so there is room.
	o.header.Type = uint16(elf.ET_EXEC)
	_, _ = binary.Encode(o.file, binary.LittleEndian, &o.header)
	for i := range o.sections {
		_, _ = binary.Encode(o.file[o.header.Shoff:][i*sectionSize:], binary.LittleEndian, &o.sections[i].Section32)
	}
	for i := range o.symbols {
		_, _ = binary.Encode(o.symbolTable[i*symbolSize:], binary.LittleEndian, &o.symbols[i].Sym32)
	}
}
