package armsource

import (
	"bytes"
	"debug/elf"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/asm/source"
)

const codeStart = 0xC00

func fixture(t testing.TB) (data, image []byte) {
	data, err := os.ReadFile("testdata/code.elf")
	code, codeErr := os.ReadFile("testdata/code.bin")
	if err := errors.Join(err, codeErr); err != nil {
		t.Fatal(err)
	}
	return data, slices.Concat(make([]byte, codeStart), code, make([]byte, 16))
}

func findNothing(string) (source.File, bool) { return source.File{}, false }

func TestAFileIsUsedOnlyIfItsCodeIsTheImages(t *testing.T) {
	data, image := fixture(t)
	if m, err := Read(data, image, findNothing); err != nil || m.Describe(codeStart+8) != "start.s:8" {
		t.Fatalf("its own image gives %q, %v", m.Describe(codeStart+8), err)
	}
	for name, test := range map[string]struct {
		data, image []byte
		want        string
	}{
		"one byte differs": {data, slices.Concat(image[:codeStart+40], []byte{^image[codeStart+40]}), "at $00000C28"},
		"a short image":    {data, image[:codeStart+4], "differ"},
		"no ELF file":      {image, image, "no ELF file"},
		"cut short":        {data[:len(data)/2], image, "no ELF file"},
		"not linked":       {slices.Concat(data[:16], []byte{byte(elf.ET_REL)}, data[17:]), image, "no linked program"},
	} {
		if _, err := Read(test.data, test.image, findNothing); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

func TestAFileWithoutDWARFGivesNames(t *testing.T) {
	data, image := fixture(t)
	m, err := Read(bytes.ReplaceAll(data, []byte(".debug_info"), []byte(".other_info")), image, findNothing)
	if err != nil {
		t.Fatal(err)
	}
	entries, _ := m.FunctionEntries("move")
	if len(entries) != 1 || m.Describe(entries[0]+4) != "move+4" || m.Global("total")[0].Type.Size != 4 {
		t.Errorf("move is at %X, and the globals are %q", entries, m.Names())
	}
}

func TestLocationExpressions(t *testing.T) {
	integer := &Type{Kind: Integer, Size: 4, Signed: true}
	members := []Member{{Name: "a", Type: integer}, {Name: "b", Type: integer, Offset: 4}}
	pair := &Type{Kind: Struct, Size: 8, Members: members}
	frame := &Frame{Registers: &arm.Registers{1: 7, 2: arm.RAMBase}, atEntry: arm.Registers{0: 99}, wasCalled: true}
	memory := Memory{RAM: []byte{0, 0, 0, 0, 0xFE, 0xFF, 0xFF, 0xFF}}
	const minusOne = 0x7F // in LEB128
	for want, test := range map[string]struct {
		typ        *Type
		expression []byte
	}{
		"7":  {integer, []byte{opRegister0 + 1}},
		"-2": {integer, []byte{opBaseRegister0 + 2, 4}},
		"18": {integer, []byte{opBaseRegister0 + 1, minusOne, opLiteral0 + 3, opMul, opStackValue}},
		"99": {integer, []byte{opEntryValue, 1, opRegister0, opStackValue}},
		"3":  {integer, []byte{opLiteral0 + 8, opLiteral0 + 5, opMinus, opStackValue}},
		"-3": {integer, []byte{opLiteral0 + 8, opLiteral0 + 5, opSwap, opMinus, opStackValue}},
		"5":  {integer, []byte{opLiteral0 + 5, opLiteral0 + 1, opBranch, 1, 0, opNeg, opStackValue}},

		"{a = <optimised out>, b = 7}": {pair, []byte{opPiece, 4, opRegister0 + 1, opPiece, 4}},
		"<optimised out>":              {integer, []byte{opSkip, 0xFD, 0xFF}}, // an endless loop
	} {
		m := new(Map)
		v := &Variable{Type: test.typ, location: location{expression: test.expression}}
		if got := m.Format(m.ValueOf(v, frame, memory), memory, 80); got != want {
			t.Errorf("% X gives %s, want %s", test.expression, got, want)
		}
	}
}

func TestAGlobalThatNeedsARegisterHasNoValue(t *testing.T) {
	for _, expression := range [][]byte{{opRegister0}, {opBaseRegister0, 0}, {opFrameBase, 0}} {
		v := &Variable{Type: &Type{Kind: Integer, Size: 4}, location: location{expression: expression}}
		if new(Map).ValueOf(v, nil, Memory{}).IsKept() {
			t.Errorf("% X gives a value", expression)
		}
	}
}

// useAll asks a map all that a debugger would, at every address of the code.
func useAll(m *Map, image []byte) {
	memory := m.Memory(make([]byte, 0x2000))
	show := func(v *Variable, frame *Frame) {
		value := m.ValueOf(v, frame, memory)
		m.Format(value, memory, 100)
		_ = value.Store(1, memory, new(arm.Registers))
		for _, part := range value.Parts(memory, 4) {
			_ = part.Store(1, memory, nil)
		}
		if addr, ok := value.Address(); ok && value.Size() > 0 {
			value.ScalarAt(addr+uint32(value.Size()-1), v.Name)
		}
	}
	for _, v := range m.Globals() {
		show(v, nil)
	}
	for _, name := range m.FunctionNames() {
		entries, _ := m.FunctionEntries(name)
		for _, addr := range entries {
			m.ViewOf(addr, name)
		}
	}
	tracker := Tracker{Map: m}
	for pc := uint32(codeStart); pc < uint32(len(image)); pc += 2 {
		registers := &arm.Registers{0: arm.RAMBase + 0xC08, stackPointer: arm.RAMBase + 0x1F00}
		tracker.Follow(pc, false, registers)
		m.Describe(pc)
		m.Entries(m.LineAt(pc))
		for _, frame := range tracker.Frames(m.View(pc), registers) {
			for _, v := range m.Locals(frame) {
				show(v, frame)
			}
		}
	}
}

func FuzzELF(f *testing.F) {
	data, image := fixture(f)
	f.Add(data)
	f.Fuzz(func(_ *testing.T, data []byte) {
		if m, err := Read(data, image, findNothing); err == nil {
			useAll(m, image)
		}
	})
}

// FuzzDWARF overwrites only the debug sections, so that every input gets past the ELF header.
func FuzzDWARF(f *testing.F) {
	data, image := fixture(f)
	file, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		f.Fatal(err)
	}
	isOther := func(s *elf.Section) bool { return !strings.HasPrefix(s.Name, ".debug") }
	sections := slices.DeleteFunc(file.Sections, isOther)
	for i, section := range sections {
		f.Add(uint8(i), data[section.Offset:][:section.FileSize])
	}
	f.Fuzz(func(_ *testing.T, index uint8, contents []byte) {
		section := sections[int(index)%len(sections)]
		changed := slices.Clone(data)
		copy(changed[section.Offset:][:section.FileSize], contents)
		if m, err := Read(changed, image, findNothing); err == nil {
			useAll(m, image)
		}
	})
}
