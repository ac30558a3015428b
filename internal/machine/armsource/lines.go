package armsource

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"sort"

	"github.com/sixer-emu/sixer/asm/source"
)

// A row says which line the code from an address on belongs to. One with no line ends a stretch of code.
type row struct {
	addr        uint32
	position    source.Position
	isStatement bool // the compiler recommends a stop here
}

// A LineStart says that a statement begins at an address. With optimisation, several may begin at one, such as a call
// and the first line of the function that was inlined for it.
type LineStart struct {
	source.Position
	// Level is 0 for a line of the function that was called, 1 for one of a function inlined in that, and so on.
	// It is -1 for a line of a function that has no code at the address.
	Level int
}

const filterSize = 1 << 16

func filterIndex(addr uint32) uint32 { return addr / 2 % filterSize }

var errTooManyLines = errors.New("its tables of lines are too long")

func (r *reader) readLines(root *entry, section []byte) error {
	offset, hasLines := root.number(dwarf.AttrStmtList)
	if !hasLines {
		return nil
	}
	if err := checkLineHeader(section, offset); err != nil {
		return err
	}
	lines, err := r.data.LineReader(root.Entry)
	if lines == nil || err != nil {
		return err
	}
	var line dwarf.LineEntry
	isFirst, isDropped := true, false
	for {
		err := lines.Next(&line)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		if isFirst {
			isDropped = !r.isCodeAt(line.Address)
		}
		isFirst = line.EndSequence
		switch {
		case isDropped:
		case line.EndSequence || line.File == nil || line.Line <= 0:
			r.rows = append(r.rows, row{addr: uint32(line.Address)})
		default:
			position := source.Position{File: r.fileName(line.File.Name), Line: line.Line}
			r.rows = append(r.rows, row{uint32(line.Address), position, line.IsStmt})
		}
		r.lineEntries++
		if r.lineEntries > maxEntries {
			return errTooManyLines
		}
	}
	r.lineEntries += len(lines.Files())
	if r.lineEntries > maxEntries {
		return errTooManyLines
	}
	for _, file := range lines.Files() {
		name := ""
		if file != nil {
			name = r.fileName(file.Name)
		}
		root.unit.files = append(root.unit.files, name)
	}
	return nil
}

// fileName finds a file that the compiler names, and returns its name in the Map.
func (r *reader) fileName(compilers string) string {
	if name, known := r.fileNames[compilers]; known {
		return name
	}
	name := path.Clean(compilers)
	if len(r.fileNames) >= maxFiles {
		return name
	}
	if file, found := r.find(name); found {
		name = file.Name
		if !slices.ContainsFunc(r.files, func(other source.File) bool { return other.Name == name }) {
			r.files = append(r.files, file)
		}
	}
	r.fileNames[compilers] = name
	return name
}

// A mark says what begins at an address of a code section: 32-bit code ('a'), Thumb code ('t') or data ('d').
type mark struct {
	addr uint32
	kind byte
}

// marksOf reads the symbols $a, $t and $d, which ARM's tools leave for disassemblers.
func marksOf(symbols []elf.Symbol) (marks []mark) {
	for _, symbol := range symbols {
		if len(symbol.Name) >= 2 && symbol.Name[0] == '$' {
			marks = append(marks, mark{uint32(symbol.Value), symbol.Name[1]})
		}
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(a.addr, b.addr) })
	return marks
}

// IsThumb reports whether an address holds Thumb code, as far as is known. What does not is data, such as the constants
// after a function, or the two 32-bit instructions with which a game enters Thumb state, which never run here.
func (m *Map) IsThumb(addr uint32) bool {
	if m == nil {
		return true
	}
	after := sort.Search(len(m.marks), func(i int) bool { return m.marks[i].addr > addr })
	return after == 0 || m.marks[after-1].kind == 't'
}

// findLineStarts indexes the rows, once the functions are known.
func (m *Map) findLineStarts() {
	// Where one stretch of code ends at the address at which another begins, the end goes first.
	slices.SortStableFunc(m.rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.addr, b.addr), cmp.Compare(min(a.position.Line, 1), min(b.position.Line, 1)))
	})
	m.owners = m.functionsByFile()
	for _, row := range m.rows {
		if !row.isStatement || !m.IsThumb(row.addr) {
			continue
		}
		start := LineStart{row.position, levelOf(m.owners.at(row.position), m.functionsAt(row.addr))}
		m.lineStarts[row.addr] = append(m.lineStarts[row.addr], start)
		m.mayStart[filterIndex(row.addr)] = true
		if addrs := m.byLine[row.position]; len(addrs) == 0 || addrs[len(addrs)-1] != row.addr {
			m.byLine[row.position] = append(addrs, row.addr)
		}
	}
}

// owners has the functions of each file in the order of their lines. DWARF does not say which function a row belongs
// to, but C functions do not nest, so it is the last one declared before the row's line.
type owners map[string][]*Block

func (m *Map) functionsByFile() owners {
	byFile := owners{}
	for _, name := range slices.Sorted(maps.Keys(m.byName)) {
		for _, function := range m.byName[name] {
			byFile[function.Declared.File] = append(byFile[function.Declared.File], function)
		}
	}
	for _, functions := range byFile {
		slices.SortStableFunc(functions, func(a, b *Block) int { return cmp.Compare(a.Declared.Line, b.Declared.Line) })
	}
	return byFile
}

func (o owners) at(position source.Position) *Block {
	functions := o[position.File]
	after := sort.Search(len(functions), func(i int) bool { return functions[i].Declared.Line > position.Line })
	if after == 0 {
		return nil
	}
	return functions[after-1]
}

func levelOf(owner *Block, functions []*Block) int {
	if owner == nil { // assembly language, or a file that is included within a function
		return max(len(functions)-1, 0)
	}
	for level, function := range slices.Backward(functions) {
		if function.Declared == owner.Declared {
			return level
		}
	}
	return -1
}

// LineAt returns the line that an instruction was made from, or the zero Position.
func (m *Map) LineAt(addr uint32) source.Position {
	if m == nil {
		return source.Position{}
	}
	after := sort.Search(len(m.rows), func(i int) bool { return m.rows[i].addr > addr })
	if after == 0 {
		return source.Position{}
	}
	return m.rows[after-1].position
}

// LineStartsAt returns the statements that begin at an address, in the order in which the source has them run.
func (m *Map) LineStartsAt(addr uint32) []LineStart {
	if m == nil || !m.mayStart[filterIndex(addr)] {
		return nil
	}
	return m.lineStarts[addr]
}

// Statements returns the addresses at which each line's statements begin. Do not change the result.
func (m *Map) Statements() map[source.Position][]uint32 {
	if m == nil {
		return nil
	}
	return m.byLine
}

// Entries returns the addresses for a breakpoint on a line. If the line has no code it takes the next one in the file
// that has, and returns that line too.
func (m *Map) Entries(line source.Position) (addrs []uint32, at source.Position) {
	for position, starts := range m.Statements() {
		if position.File == line.File && position.Line >= line.Line && (addrs == nil || position.Line < at.Line) {
			addrs, at = starts, position
		}
	}
	return addrs, at
}
