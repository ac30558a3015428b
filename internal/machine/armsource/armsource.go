// Package armsource ties the ARM code in a cartridge's image to the C that it was compiled from. It reads an ELF file
// and its DWARF, and gives source lines, functions, types and variables.
//
// [Read] makes a [Map], which is static. A [Tracker] follows the code as it runs, and gives the call stack.
package armsource

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
)

// The limits of an ELF file, and of its sections once they are uncompressed. Those of real games are under 1 MB.
const (
	MaxFileSize     = 64 << 20
	maxSectionsSize = 64 << 20
)

// A Map holds what is known of a cartridge's ARM code. A nil *Map is an empty one: every method works and finds
// nothing. A Map never changes, and any number of goroutines may use it.
type Map struct {
	image []byte
	files []source.File

	neverReturns bool

	rows       []row                  // in order of address
	marks      []mark                 // likewise
	lineStarts map[uint32][]LineStart // by address
	byLine     map[source.Position][]uint32
	mayStart   [filterSize]bool // a quick test for lineStarts

	functions   []*Block // those that are not inlined, in order of address
	byName      map[string][]*Block
	globals     map[string][]*Variable
	enumerators map[string]Enumerator
	lists       locationLists
	owners      owners
	allGlobals  []*Variable // in order of name
}

// A Finder returns the source file that the compiler knew by a name, which may be a path of another machine.
type Finder func(name string) (source.File, bool)

var (
	// ErrOtherImage is wrapped by the error for an ELF file whose code is not the image's.
	ErrOtherImage = errors.New("its code is not the image's")
	// ErrOtherKind is the error for an ELF file that is for another processor, or has not been linked.
	ErrOtherKind = errors.New("it is no linked program for a 32-bit little-endian ARM")
)

// Read reads the ELF file that an image's ARM code was linked as. A file without DWARF gives only the names of
// functions and of global variables.
func Read(data, image []byte, find Finder) (m *Map, err error) {
	defer func() {
		// The standard library's readers say that they may panic on a malformed file.
		if cause := recover(); cause != nil {
			m, err = nil, fmt.Errorf("it is damaged: %v", cause)
		}
	}()
	return read(data, image, find)
}

func read(data, image []byte, find Finder) (*Map, error) {
	file, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is no ELF file: %w", err)
	}
	isARM := file.Machine == elf.EM_ARM && file.Class == elf.ELFCLASS32 && file.Data == elf.ELFDATA2LSB
	if !isARM || file.Type != elf.ET_EXEC {
		return nil, ErrOtherKind
	}
	if err := checkSections(file, image); err != nil {
		return nil, err
	}
	m := &Map{
		image:       image,
		lineStarts:  map[uint32][]LineStart{},
		byLine:      map[source.Position][]uint32{},
		byName:      map[string][]*Block{},
		globals:     map[string][]*Variable{},
		enumerators: map[string]Enumerator{},
	}
	if file.Section(".debug_info") != nil {
		if err := m.readDWARF(file, find); err != nil {
			return nil, fmt.Errorf("its debug information cannot be read: %w", err)
		}
	}
	symbols, _ := file.Symbols() // a stripped file has none
	m.addSymbols(file, symbols)
	m.marks = marksOf(symbols)
	m.findLineStarts()
	for _, name := range slices.Sorted(maps.Keys(m.globals)) {
		m.allGlobals = append(m.allGlobals, m.globals[name]...)
	}
	m.dropUnusedFiles()
	return m, nil
}

// dropUnusedFiles leaves out those that only give types, such as the compiler's own headers.
func (m *Map) dropUnusedFiles() {
	used := map[string]bool{}
	for _, row := range m.rows {
		used[row.position.File] = true
	}
	m.files = slices.DeleteFunc(m.files, func(file source.File) bool { return !used[file.Name] })
}

// checkSections requires that all the file's code is in the image, at the addresses from which it is loaded.
func checkSections(file *elf.File, image []byte) error {
	var total uint64
	hasCode := false
	for _, section := range file.Sections {
		if section.Type == elf.SHT_NOBITS {
			continue
		}
		total += min(section.Size, maxSectionsSize+1)
		if total > maxSectionsSize {
			return fmt.Errorf("its sections have more than %d MB", maxSectionsSize>>20)
		}
		if strings.HasPrefix(section.Name, ".zdebug") { // whose size is not known until it has been read
			return errors.New("it is compressed in an old way; link it without --compress-debug-sections=zlib-gnu")
		}
		if !isCode(section) {
			continue
		}
		hasCode = true
		code, err := section.Data()
		if err != nil {
			return fmt.Errorf("its section %.40s cannot be read: %w", section.Name, err)
		}
		start := loadAddress(file, section)
		for i, value := range code {
			if at := start + uint64(i); at >= uint64(len(image)) || image[at] != value {
				return fmt.Errorf("%w: they differ at $%08X, so build both again", ErrOtherImage, at)
			}
		}
	}
	if !hasCode {
		return fmt.Errorf("%w: it has none", ErrOtherImage)
	}
	return nil
}

func isCode(section *elf.Section) bool {
	const flags = elf.SHF_ALLOC | elf.SHF_EXECINSTR
	return section.Flags&flags == flags && section.Size > 0
}

// loadAddress differs from a section's own address if start-up code copies the section to RAM.
func loadAddress(file *elf.File, section *elf.Section) uint64 {
	for _, segment := range file.Progs {
		inSegment := segment.Off <= section.Offset && section.Offset < segment.Off+segment.Filesz
		if segment.Type == elf.PT_LOAD && inSegment {
			return segment.Paddr + section.Offset - segment.Off
		}
	}
	return section.Addr
}

// Files returns the source files that have code and were found. Do not change the result.
func (m *Map) Files() []source.File {
	if m == nil {
		return nil
	}
	return m.files
}

// Describe names an address for a message: "ship.c:40", or else "moveShip+12", or else "".
func (m *Map) Describe(addr uint32) string {
	if line := m.LineAt(addr); line.Line > 0 {
		return line.String()
	}
	if function := m.FunctionAt(addr); function != nil {
		return fmt.Sprintf("%s+%d", function.Name, int32(addr-function.Entry))
	}
	return ""
}
