package armsource

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"io"

	"github.com/sixer-emu/sixer/asm/source"
)

// The limits of the DWARF, far above those of real programs.
const (
	maxEntries = 2_000_000
	maxDepth   = 100 // of entries within entries, and of types made from types
)

// An entry is one of DWARF's, in its tree.
type entry struct {
	*dwarf.Entry
	unit     *unit
	children []*entry
}

// A unit is what one compilation made.
type unit struct {
	version int
	base    uint32   // of the addresses in its location lists
	files   []string // their names in the Map, by number
	// Where its tables begin in .debug_addr and .debug_loclists, if its compiler uses such tables.
	addressTable, listTable int64
}

// A reader turns DWARF into a Map.
type reader struct {
	*Map
	elf         *elf.File
	data        *dwarf.Data
	find        Finder
	fileNames   map[string]string // the Map's, by the compiler's
	entries     map[dwarf.Offset]*entry
	types       map[dwarf.Offset]*Type
	lineEntries int // the rows and the files that have been read
	pointers    []pendingPointer
}

func (m *Map) readDWARF(file *elf.File, find Finder) error {
	data, err := file.DWARF()
	if err != nil {
		return err
	}
	m.lists = locationLists{
		old:       sectionData(file, ".debug_loc"),
		current:   sectionData(file, ".debug_loclists"),
		addresses: sectionData(file, ".debug_addr"),
	}
	r := &reader{
		Map: m, elf: file, data: data, find: find,
		fileNames: map[string]string{}, entries: map[dwarf.Offset]*entry{}, types: map[dwarf.Offset]*Type{},
	}
	units, err := r.readEntries()
	if err != nil {
		return err
	}
	info, lines := sectionData(file, ".debug_info"), sectionData(file, ".debug_line")
	for _, root := range units {
		root.unit.version = unitVersion(info, root.Offset)
		if err := r.readLines(root, lines); err != nil {
			return err
		}
	}
	for _, root := range units {
		r.readScope(root, nil)
	}
	r.finishPointers()
	return nil
}

// sectionData returns nil for a section that is absent or unreadable.
func sectionData(file *elf.File, name string) []byte {
	section := file.Section(name)
	if section == nil {
		return nil
	}
	data, _ := io.ReadAll(io.LimitReader(section.Open(), maxSectionsSize))
	return data
}

// unitVersion tells DWARF 5 from the versions before, which package dwarf does not. The header before a unit's first
// entry has 12 bytes in version 5 and 11 in the others, and the version is its fifth.
func unitVersion(info []byte, first dwarf.Offset) int {
	const headerSize, versionAt = 12, 4
	if at := int(first) - headerSize + versionAt; at >= 0 && at+1 < len(info) && info[at] == 5 && info[at+1] == 0 {
		return 5
	}
	return 4
}

// readEntries builds the trees of entries, and returns their roots.
func (r *reader) readEntries() (roots []*entry, err error) {
	var open []*entry
	entries := r.data.Reader()
	for range maxEntries {
		raw, err := entries.Next()
		if raw == nil || err != nil {
			return roots, err
		}
		if raw.Tag == 0 {
			open = open[:max(len(open)-1, 0)]
			continue
		}
		e := &entry{Entry: raw}
		if len(open) == 0 || raw.Tag == dwarf.TagCompileUnit {
			e.unit = newUnit(raw)
			roots = append(roots, e)
			open = nil
		} else {
			parent := open[len(open)-1]
			e.unit = parent.unit
			parent.children = append(parent.children, e)
		}
		r.entries[raw.Offset] = e
		if raw.Children {
			open = append(open, e)
		}
		if len(open) > maxDepth {
			return nil, fmt.Errorf("its entries are nested more than %d deep", maxDepth)
		}
	}
	return nil, fmt.Errorf("it has more than %d entries", maxEntries)
}

func newUnit(root *dwarf.Entry) *unit {
	base, _ := root.Val(dwarf.AttrLowpc).(uint64)
	u := &unit{base: uint32(base)}
	u.addressTable, _ = root.Val(dwarf.AttrAddrBase).(int64)
	u.listTable, _ = root.Val(dwarf.AttrLoclistsBase).(int64)
	return u
}

// reference returns the entry that one of an entry's own attributes refers to, or nil.
func (r *reader) reference(e *entry, attribute dwarf.Attr) *entry {
	if offset, ok := e.Val(attribute).(dwarf.Offset); ok {
		return r.entries[offset]
	}
	return nil
}

// origin returns the entry that another is a copy or the definition of, or nil.
func (r *reader) origin(e *entry) *entry {
	if origin := r.reference(e, dwarf.AttrAbstractOrigin); origin != nil {
		return origin
	}
	return r.reference(e, dwarf.AttrSpecification)
}

// holder returns the entry that has an attribute for e: e itself, or else one of its origins. If none has, it is e.
func (r *reader) holder(e *entry, attribute dwarf.Attr) *entry {
	const mostOrigins = 8
	holder := e
	for range mostOrigins {
		if holder == nil {
			break
		}
		if holder.Val(attribute) != nil {
			return holder
		}
		holder = r.origin(holder)
	}
	return e
}

func (r *reader) name(e *entry) string {
	name, _ := r.holder(e, dwarf.AttrName).Val(dwarf.AttrName).(string)
	return name
}

// number returns an attribute that is a constant.
func (e *entry) number(attribute dwarf.Attr) (value int64, ok bool) {
	value, ok = e.Val(attribute).(int64)
	return value, ok
}

// position reads a pair of attributes such as the file and the line of a declaration.
func (r *reader) position(e *entry, fileAttribute, lineAttribute dwarf.Attr) (position source.Position) {
	holder := r.holder(e, fileAttribute)
	if file, ok := holder.number(fileAttribute); ok && 0 <= file && file < int64(len(holder.unit.files)) {
		position.File = holder.unit.files[file]
	}
	line, _ := r.holder(e, lineAttribute).number(lineAttribute)
	position.Line = int(line)
	return position
}

// isCodeAt reports whether the program has code at an address. The linker leaves the entries of code that it dropped,
// at address 0.
func (r *reader) isCodeAt(addr uint64) bool {
	for _, section := range r.elf.Sections {
		if isCode(section) && section.Addr <= addr && addr-section.Addr < section.Size {
			return true
		}
	}
	return false
}
