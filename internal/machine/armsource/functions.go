package armsource

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
)

// A Block is a function, a copy of one that was inlined, or a pair of braces in one.
type Block struct {
	Name     string // "" for braces
	Declared source.Position
	Entry    uint32          // the address of its first instruction
	CalledAt source.Position // of an inlined copy: the line that calls it

	ranges    []addressRange
	variables []*Variable
	children  []*Block
	frameBase location
}

type addressRange struct{ start, end uint32 }

func (b *Block) holds(addr uint32) bool {
	return slices.ContainsFunc(b.ranges, func(r addressRange) bool { return r.start <= addr && addr < r.end })
}

// readScope reads what an entry declares. The block is nil at the top of a file.
func (r *reader) readScope(parent *entry, block *Block) {
	for _, e := range parent.children {
		switch e.Tag {
		case dwarf.TagEnumerationType:
			r.readEnumerators(e)
		case dwarf.TagVariable, dwarf.TagFormalParameter:
			r.readVariable(e, block)
		case dwarf.TagSubprogram, dwarf.TagInlinedSubroutine, dwarf.TagLexDwarfBlock:
			r.readBlock(e, block)
		default:
		}
	}
}

func (r *reader) readBlock(e *entry, outer *Block) {
	block := &Block{ranges: r.codeRanges(e)}
	if e.Tag != dwarf.TagLexDwarfBlock {
		block.Name = r.name(e)
		block.Declared = r.position(e, dwarf.AttrDeclFile, dwarf.AttrDeclLine)
		block.CalledAt = r.position(e, dwarf.AttrCallFile, dwarf.AttrCallLine)
		block.frameBase = locationOf(e, dwarf.AttrFrameBase)
	}
	if isDeclaration, _ := e.Val(dwarf.AttrDeclaration).(bool); isDeclaration {
		return
	}
	if block.Name != "" {
		r.byName[block.Name] = append(r.byName[block.Name], block)
	}
	r.readScope(e, block)
	if len(block.ranges) == 0 && e.Tag == dwarf.TagLexDwarfBlock && outer != nil {
		// Optimisation can leave braces with no code of their own, while their variables still have values.
		// Those go first, so that they hide no other.
		outer.variables = append(block.variables, outer.variables...)
		outer.children = append(outer.children, block.children...)
	}
	if len(block.ranges) == 0 { // the model for inlined copies, or code that the linker dropped
		return
	}
	block.Entry = block.ranges[0].start
	if entry, ok := e.Val(dwarf.AttrEntrypc).(uint64); ok && r.isCodeAt(entry) {
		block.Entry = uint32(entry)
	}
	if outer != nil && e.Tag != dwarf.TagSubprogram {
		outer.children = append(outer.children, block)
	} else if block.Name != "" {
		r.functions = append(r.functions, block)
	}
}

func (r *reader) codeRanges(e *entry) (ranges []addressRange) {
	const mostRanges = 1000
	all, _ := r.data.Ranges(e.Entry) // a block whose ranges are damaged is left without code
	for _, pair := range all[:min(len(all), mostRanges)] {
		if pair[0] < pair[1] && r.isCodeAt(pair[0]) {
			ranges = append(ranges, addressRange{uint32(pair[0]), uint32(pair[1])})
		}
	}
	return ranges
}

// addSymbols adds the functions and variables that have no DWARF, such as those of the compiler's library.
func (m *Map) addSymbols(file *elf.File, symbols []elf.Symbol) {
	byEntry := func(a, b *Block) int { return cmp.Compare(a.Entry, b.Entry) }
	slices.SortStableFunc(m.functions, byEntry)
	var added []*Block
	for _, symbol := range symbols {
		if symbol.Section == elf.SHN_ABS && elf.ST_TYPE(symbol.Info) == elf.STT_FUNC { // of an ELF cartridge's library
			addr := uint32(symbol.Value) &^ 1
			ranges := []addressRange{{addr, addr + uint32(symbol.Size)}}
			added = append(added, &Block{Name: symbol.Name, Entry: addr, ranges: ranges})
		}
		if int(symbol.Section) >= len(file.Sections) || symbol.Name == "" || strings.HasPrefix(symbol.Name, "$") {
			continue
		}
		section, addr := file.Sections[symbol.Section], uint32(symbol.Value)
		kind := elf.ST_TYPE(symbol.Info)
		isLabel := kind == elf.STT_NOTYPE && elf.ST_BIND(symbol.Info) == elf.STB_GLOBAL
		switch {
		case kind == elf.STT_OBJECT && len(m.globals[symbol.Name]) == 0:
			m.globals[symbol.Name] = []*Variable{untypedVariable(symbol)}
		case (kind == elf.STT_FUNC || isLabel) && isCode(section) && m.FunctionAt(addr&^1) == nil:
			addr &^= 1 // which marks Thumb code
			end := addr + uint32(symbol.Size)
			if symbol.Size == 0 { // FunctionAt lets the next function end it
				end = uint32(section.Addr + section.Size)
			}
			added = append(added, &Block{Name: symbol.Name, Entry: addr, ranges: []addressRange{{addr, end}}})
		}
	}
	for _, function := range added {
		if function.holds(function.Entry) {
			m.functions = append(m.functions, function)
			m.byName[function.Name] = append(m.byName[function.Name], function)
		}
	}
	slices.SortStableFunc(m.functions, byEntry)
}

// FunctionAt returns the function that was called to reach an address, or nil.
func (m *Map) FunctionAt(addr uint32) *Block {
	if m == nil {
		return nil
	}
	after := sort.Search(len(m.functions), func(i int) bool { return m.functions[i].Entry > addr })
	if after == 0 || !m.functions[after-1].holds(addr) {
		return nil
	}
	return m.functions[after-1]
}

// blocksAt returns the blocks that hold an address, the outermost first.
func (m *Map) blocksAt(addr uint32) (blocks []*Block) {
	for block := m.FunctionAt(addr); block != nil; {
		blocks = append(blocks, block)
		inner := slices.IndexFunc(block.children, func(child *Block) bool { return child.holds(addr) })
		if inner < 0 {
			break
		}
		block = block.children[inner]
	}
	return blocks
}

// functionsAt returns the function at an address, and then those that are inlined there.
func (m *Map) functionsAt(addr uint32) []*Block {
	return slices.DeleteFunc(m.blocksAt(addr), func(b *Block) bool { return b.Name == "" })
}

// FunctionEntries returns the addresses for a breakpoint on a function: one for the function, and one for each inlined
// copy. It reports whether there is a function of that name.
func (m *Map) FunctionEntries(name string) (addrs []uint32, found bool) {
	if m == nil {
		return nil, false
	}
	for _, function := range m.byName[name] {
		if len(function.ranges) > 0 {
			addrs = append(addrs, m.afterPrologue(function))
		}
	}
	return addrs, len(m.byName[name]) > 0
}

// afterPrologue returns the first address at which a function's arguments can be seen. Without optimisation they live
// on the stack, and its first line puts them there.
func (m *Map) afterPrologue(function *Block) uint32 {
	onStack := func(v *Variable) bool { return v.IsArgument && v.location.isOnStack() }
	if !slices.ContainsFunc(function.variables, onStack) {
		return function.Entry
	}
	after := sort.Search(len(m.rows), func(i int) bool { return m.rows[i].addr > function.Entry })
	if after < len(m.rows) && m.rows[after].isStatement && function.holds(m.rows[after].addr) {
		return m.rows[after].addr
	}
	return function.Entry
}

// FunctionNames returns the names of the functions, in order.
func (m *Map) FunctionNames() []string {
	if m == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(m.byName))
}
