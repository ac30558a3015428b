package lsp

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
)

// A purpose is what the TIA makes of a byte.
type purpose uint8

const (
	unknown     purpose = iota
	colour              // for a colour register
	pixels              // shown from bit 7 down
	pixelsOfPF2         // shown from bit 0 up
	pixelsOfPF0         // shown from bit 4 up
)

var registerPurposes = map[string]purpose{
	"COLUP0": colour, "COLUP1": colour, "COLUPF": colour, "COLUBK": colour,
	"GRP0": pixels, "GRP1": pixels, "PF0": pixelsOfPF0, "PF1": pixels, "PF2": pixelsOfPF2,
}

// purposes say which constants, variables, tables and lines hold colours or pixels. The language has no types, so
// they are guessed: from the registers to which the code copies each, and failing that from its name.
type purposes struct {
	names    map[*asm.Name]purpose
	pointers map[*asm.Name]purpose // of what they point to
	lines    map[*asm.Line]purpose
}

// A store is an instruction that writes to a name what an earlier one loaded.
type store struct {
	load *asm.Line
	to   *asm.Name
}

func findPurposes(index *asm.Index) *purposes {
	p := &purposes{names: map[*asm.Name]purpose{}, pointers: map[*asm.Name]purpose{}, lines: map[*asm.Line]purpose{}}
	for _, name := range index.Names {
		if found := cmp.Or(registerPurposes[name.Name], purposeOfSpelling(name.Name)); found != unknown {
			p.names[name] = found
		}
	}
	var stores []store
	for _, file := range index.Files {
		stores = append(stores, storesIn(file)...)
	}
	// Each round follows a value one step back: from a register to a variable, to a table, to a constant in that.
	for range 3 {
		for _, s := range stores {
			p.followStore(s)
		}
		for _, file := range index.Files {
			p.followDefinitions(file)
		}
	}
	return p
}

var (
	colourWords = strings.Fields("color colour colors colours colu colubk colupf colup clr " +
		"black white grey gray red green blue yellow orange purple brown cyan pink violet gold magenta")
	pixelWords = strings.Fields("gfx sprite sprites graphic graphics bitmap font glyph glyphs")
	// otherWords mark a name that is about colours or pixels, and holds none.
	otherWords = strings.Fields("count num mask offset offsets size index idx len length height width ptr ptrs " +
		"pointer pointers lo hi lsb msb id bank frames speed delay timer mode flag bit switch step x y")
	temporaryWords = strings.Fields("temp tmp scratch")
)

// hasWord reports whether one of the words of a name is among some. Those of PFColor_2 are "pf" and "color".
func hasWord(name string, words []string) bool {
	isUpper := func(i int) bool { return i < len(name) && unicode.IsUpper(rune(name[i])) }
	isLower := func(i int) bool { return i < len(name) && unicode.IsLower(rune(name[i])) }
	for start := 0; start < len(name); {
		end := start + 1
		for isUpper(end-1) && isUpper(end) && !isLower(end+1) {
			end++
		}
		for (isUpper(start) || isLower(start)) && isLower(end) {
			end++
		}
		if slices.Contains(words, strings.ToLower(name[start:end])) {
			return true
		}
		start = end
	}
	return false
}

func purposeOfSpelling(name string) purpose {
	found := unknown
	switch {
	case hasWord(name, colourWords) || strings.HasPrefix(name, "COL_"):
		found = colour
	case hasWord(name, pixelWords):
		found = pixels
	}
	if found == unknown || hasWord(name, otherWords) {
		return unknown
	}
	return found
}

// operandName returns the first name in a line's operand, or nil.
func operandName(line *asm.Line) *asm.Name {
	for _, mention := range line.Mentions {
		if mention.From >= line.Operand.From && !mention.Defines && !mention.Name.IsMacro {
			return mention.Name
		}
	}
	return nil
}

// definedName returns the name in a line's label, or nil.
func definedName(line *asm.Line) *asm.Name {
	if len(line.Mentions) > 0 && line.Mentions[0].Extent == line.Label {
		return line.Mentions[0].Name
	}
	return nil
}

// storesIn pairs each store with the load before it, in straight code.
func storesIn(file *asm.IndexedFile) (stores []store) {
	loads := map[byte]*asm.Line{} // by the register's letter
	for i := range file.Lines {
		line := &file.Lines[i]
		switch keyword := line.Keyword; keyword {
		case "lda", "ldx", "ldy":
			loads[keyword[2]] = line
		case "lax":
			loads['a'] = line
			loads['x'] = line
		case "tax", "tay", "txa", "tya":
			loads[keyword[2]] = loads[keyword[1]]
		case "sta", "stx", "sty":
			if to := operandName(line); to != nil && loads[keyword[2]] != nil && !line.Indirect {
				stores = append(stores, store{loads[keyword[2]], to})
			}
		case "pla", "asl", "lsr", "rol", "ror", "adc", "sbc":
			delete(loads, 'a')
		case "inx", "dex", "iny", "dey":
			delete(loads, keyword[2])
		case "jsr", "jmp", "rts":
			clear(loads)
		}
	}
	return stores
}

func (p *purposes) followStore(s store) {
	from := operandName(s.load)
	if pointed := p.pointers[s.to]; pointed != unknown {
		if from != nil && s.load.Immediate && from.Kind == source.Label {
			p.names[from] = cmp.Or(p.names[from], pointed)
		}
		return
	}
	wanted := p.names[s.to]
	switch {
	case wanted == unknown:
	case s.load.Immediate:
		p.markOperand(s.load, wanted)
	case from == nil || hasWord(from.Name, temporaryWords) && !s.load.Indirect:
	case s.load.Indirect:
		p.pointers[from] = wanted
	case from.Kind == source.Label || from.Kind == source.Variable:
		p.names[from] = wanted
	}
}

// markOperand gives a purpose to a line, and for a colour to the constant that its operand starts with too.
func (p *purposes) markOperand(line *asm.Line, wanted purpose) {
	p.lines[line] = wanted
	name := operandName(line)
	if name != nil && wanted == colour && name.Kind == source.Constant && !hasWord(name.Name, otherWords) {
		p.names[name] = colour
	}
}

// followDefinitions passes the purpose of a table to its lines, and that of a constant to its definition.
func (p *purposes) followDefinitions(file *asm.IndexedFile) {
	table := unknown
	hasRows := false // if not, a further label is another name for the same table
	for i := range file.Lines {
		line := &file.Lines[i]
		name := definedName(line)
		if line.Keyword == "=" || line.Keyword == "equ" {
			if p.names[name] == colour && name.Kind == source.Constant {
				p.markOperand(line, colour)
			}
			continue
		}
		if name != nil && (hasRows || p.names[name] != unknown) {
			table = p.names[name]
			hasRows = false
		}
		if _, isCode := instructions[line.Keyword]; isCode {
			table = unknown
		} else if isData(line) {
			hasRows = true
			if table != unknown {
				p.markOperand(line, table)
			}
		}
	}
}

func isData(line *asm.Line) bool {
	return line.Keyword == "byte" || line.Keyword == "dc" || line.Keyword == "hex"
}
