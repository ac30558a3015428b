package cart_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"os"
	"testing"
)

// An object is a small ELF cartridge that is being written. Its code is one function, elf_main.
type object struct {
	code        []uint16
	relocations []elf.Rel32
	imports     []string
	bssSize     uint32
}

// The object's sections, and its symbols before the imports.
const (
	textSection, bssSection, symbolSection, nameSection = 1, 2, 4, 5
	mainSymbol, bssSymbol, firstImport                  = 1, 2, 3
)

func (o *object) thumb(code ...uint16) *object {
	o.code = append(o.code, code...)
	return o
}

func (o *object) relocate(kind elf.R_ARM, symbol int) *object {
	relocation := elf.Rel32{Off: uint32(2 * len(o.code)), Info: elf.R_INFO32(uint32(symbol), uint32(kind))}
	o.relocations = append(o.relocations, relocation)
	return o
}

func (o *object) imported(name string) int {
	o.imports = append(o.imports, name)
	return firstImport + len(o.imports) - 1
}

// set loads a register with a value, to which it adds the address of a symbol other than 0.
func (o *object) set(register uint16, value uint32, symbol int) *object {
	if len(o.code)%2 != 0 {
		o.thumb(0xBF00) // nop
	}
	o.thumb(0x4800|register<<8, 0xE001) // ldr from the next word, and branch over that
	return o.relocate(elf.R_ARM_ABS32, symbol).thumb(uint16(value), uint16(value>>16))
}

// call calls the library. Registers for which there is no argument stay as they are.
func (o *object) call(name string, arguments ...uint32) *object {
	for register, argument := range arguments {
		o.set(uint16(register), argument, 0)
	}
	return o.relocate(elf.R_ARM_THM_PC22, o.imported(name)).thumb(0xF7FF, 0xFFFE)
}

// keep stores R0's low byte in the console's RAM.
func (o *object) keep(addr uint32) *object {
	const movR1R0 = 0x0001
	return o.thumb(movR1R0).call("vcsWrite5", addr)
}

func (o *object) image() []byte {
	names := []byte("\x00elf_main\x00")
	symbols := []elf.Sym32{
		{},
		{Name: 1, Value: 1, Info: elf.ST_INFO(elf.STB_GLOBAL, elf.STT_FUNC), Shndx: textSection},
		{Info: elf.ST_INFO(elf.STB_LOCAL, elf.STT_SECTION), Shndx: bssSection},
	}
	for _, name := range o.imports {
		symbols = append(symbols, elf.Sym32{Name: uint32(len(names)), Info: elf.ST_INFO(elf.STB_GLOBAL, 0)})
		names = append(append(names, name...), 0)
	}
	header := elf.Header32{Type: uint16(elf.ET_REL), Machine: uint16(elf.EM_ARM), Shentsize: 40, Shstrndx: nameSection}
	copy(header.Ident[:], elf.ELFMAG+"\x01\x01\x01")
	var body bytes.Buffer
	sections := []elf.Section32{{}}
	add := func(kind elf.SectionType, section elf.Section32, contents any) {
		section.Type = uint32(kind)
		section.Off = uint32(binary.Size(header) + body.Len())
		section.Size += uint32(binary.Size(contents))
		section.Addralign = 4
		sections = append(sections, section)
		_ = binary.Write(&body, binary.LittleEndian, contents)
	}
	add(elf.SHT_PROGBITS, elf.Section32{Flags: uint32(elf.SHF_ALLOC | elf.SHF_EXECINSTR)}, o.code)
	add(elf.SHT_NOBITS, elf.Section32{Flags: uint32(elf.SHF_ALLOC | elf.SHF_WRITE), Size: o.bssSize}, []byte{})
	add(elf.SHT_REL, elf.Section32{Link: symbolSection, Info: textSection}, o.relocations)
	add(elf.SHT_SYMTAB, elf.Section32{Link: nameSection}, symbols)
	add(elf.SHT_STRTAB, elf.Section32{}, names)
	header.Shoff = uint32(binary.Size(header) + body.Len())
	header.Shnum = uint16(len(sections))
	_ = binary.Write(&body, binary.LittleEndian, sections)
	image, _ := binary.Append(nil, binary.LittleEndian, header)
	return append(image, body.Bytes()...)
}

// exampleELF returns the manual's example, which GCC has built.
func exampleELF(t testing.TB) []byte {
	t.Helper()
	image, err := os.ReadFile("../docs/examples/elf/bar.bin")
	if err != nil {
		t.Fatal(err)
	}
	return image
}
