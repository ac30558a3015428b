package source

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// FromDASM makes a Map of an image from the text of its symbol file and listing, either of which may be "".
//
// open returns the source file that the listing calls by a name. If there is none, or it has changed since, the text
// comes from the listing. A listing that is not of this image gives an error, and a Map of the symbols alone.
func FromDASM(image []byte, symbolFile, listing string, open func(name string) (File, bool)) (*Map, error) {
	symbols := parseSymbolFile(symbolFile)
	lines := parseListing(listing)
	origin, err := findOrigin(lines, image)
	if err != nil || len(lines) == 0 {
		return New(nil, nil, guessKinds(symbols, len(image))), err
	}
	r := rebuilder{image: image, origin: origin, symbols: symbols, byName: make(map[string][]int), defined: make(map[int]bool)}
	for i, symbol := range symbols {
		r.byName[symbol.Name] = append(r.byName[symbol.Name], i)
	}
	r.follow(lines)
	return r.finish(open), nil
}

// parseSymbolFile reads lines of "name value flags". Local names come in order of their scopes.
func parseSymbolFile(text string) []Symbol {
	type scoped struct {
		Symbol
		scope int
	}
	var all []scoped
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) < 2 || slices.Contains(fields[2:], "????") || slices.Contains(fields[2:], "eqm") {
			continue
		}
		value, err := strconv.ParseUint(fields[1], 16, 64)
		if err != nil {
			continue
		}
		name, scope := fields[0], 0
		if bare := strings.TrimLeft(name, "0123456789"); bare != name && IsLocal(bare) {
			scope, _ = strconv.Atoi(name[:len(name)-len(bare)]) // all digits
			name = strings.TrimPrefix(bare, "$")
		}
		all = append(all, scoped{Symbol{Name: name, Value: int(int64(value))}, scope})
	}
	slices.SortStableFunc(all, func(a, b scoped) int { return cmp.Compare(a.scope, b.scope) })
	symbols := make([]Symbol, len(all))
	for i, s := range all {
		symbols[i] = s.Symbol
	}
	return symbols
}

// guessKinds tells labels and variables from constants by their values, for want of a listing. By custom the banks
// of a cartridge run at $F000, $D000, $B000 and so on, counting back from the last. If they all run at one address,
// nothing tells a label's bank, and it is left a mere number.
func guessKinds(symbols []Symbol, imageSize int) []Symbol {
	const bank = 0x1000
	inROM := func(s Symbol) bool { return s.Value&bank != 0 && s.Value > 0 && s.Value <= 0xFFFF }
	// Hot spots and the ports of cartridge RAM are written as $1xxx wherever the code runs.
	placed := imageSize <= bank || slices.ContainsFunc(symbols, func(s Symbol) bool { return inROM(s) && s.Value > 2*bank && s.Value < 0xF000 })
	for i := range symbols {
		s := &symbols[i]
		offset := imageSize - (0xF-s.Value/bank)/2*bank - bank + s.Value%bank
		if imageSize <= bank {
			offset = s.Value % max(imageSize, 1)
		}
		switch {
		case s.Value >= 0x80 && s.Value <= 0xFF && s.Name != strings.ToUpper(s.Name):
			s.Kind, s.Size = Variable, 1
		case placed && inROM(*s) && offset >= 0:
			s.Kind, s.Offset = Label, offset
		}
	}
	return symbols
}

// A listedLine is one line of a listing: a statement, or the start of a file, or the return to one.
type listedLine struct {
	file   string // of a start or a return
	starts bool

	number                 int
	address                int // without RORG
	uninitialised, skipped bool
	bytes                  []byte
	more                   bool // there are more bytes than those shown
	label, word, rest      string
	op                     string // the word in lower case, without dots or an extension
}

// parseListing returns the lines of the last pass.
func parseListing(text string) []listedLine {
	var lines []listedLine
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		if name, ok := strings.CutPrefix(line, "------- FILE "); ok {
			name, level, starts := strings.Cut(name, " LEVEL ")
			if strings.HasPrefix(level, "1 ") {
				lines = lines[:0]
			}
			lines = append(lines, listedLine{file: name, starts: starts})
		} else if l, ok := parseListedLine(line); ok && len(lines) > 0 {
			lines = append(lines, l)
		}
	}
	return lines
}

// The columns of a listing, when the address has four digits.
const (
	numberEnd     = 7
	addressColumn = 9
	bytesColumn   = 31
	markColumn    = 42
)

func parseListedLine(text string) (l listedLine, ok bool) {
	text = expandTabs(text)
	if len(text) < addressColumn+4 {
		return l, false
	}
	digits, _, _ := strings.Cut(text[addressColumn:], " ")
	number, numberErr := strconv.Atoi(strings.TrimSpace(text[:numberEnd]))
	address, addressErr := strconv.ParseUint(digits, 16, 31)
	if numberErr != nil || addressErr != nil || len(digits) < 4 || number < 0 {
		return l, false
	}
	l = listedLine{number: number, address: int(address), uninitialised: text[addressColumn-1] == 'U'}
	text = text[len(digits)-4:] + strings.Repeat(" ", markColumn)
	var err error
	if l.bytes, err = hex.DecodeString(strings.ReplaceAll(text[bytesColumn:markColumn], " ", "")); err != nil {
		return l, false
	}
	l.more, l.skipped = text[markColumn] == '*', text[markColumn] == '-'
	l.label, text, _ = strings.Cut(text[markColumn+1:], " ")
	if l.rest = strings.TrimSpace(text); !strings.HasPrefix(l.rest, ";") {
		l.word, l.rest, _ = strings.Cut(l.rest, " ")
		l.rest = strings.TrimSpace(l.rest)
	}
	l.op, _, _ = strings.Cut(strings.TrimPrefix(strings.ToLower(l.word), "."), ".")
	return l, true
}

func expandTabs(text string) string {
	var out strings.Builder
	for i, part := range strings.Split(text, "\t") {
		if i > 0 {
			out.WriteString("        "[out.Len()%8:])
		}
		out.WriteString(part)
	}
	return out.String()
}

func (l *listedLine) operand() string {
	operand, _, _ := strings.Cut(l.rest, ";")
	return strings.TrimSpace(operand)
}

func (l *listedLine) isEquate() bool {
	return l.op == "=" || l.op == "equ" || l.op == "set" || l.op == "eqm" || l.op == "setstr" || l.op == "setsym"
}

// emits reports whether the line put bytes in the image, starting at its address.
func (l *listedLine) emits() bool {
	return !l.uninitialised && !l.skipped && (l.op == "incbin" || len(l.bytes) > 0 && !l.isEquate() && l.op != "align")
}

// leastSize counts the items of a list of data.
func (l *listedLine) leastSize() int {
	operand := l.operand()
	if l.op == "hex" {
		return len(strings.ReplaceAll(operand, " ", "")) / 2
	}
	if l.op == "ds" {
		count, _, _ := strings.Cut(operand, ",")
		n, _ := strconv.ParseUint(count, 10, 16) // 0 unless it is a plain number
		return max(int(n), 1)
	}
	items := strings.Count(operand, ",") + 1
	if strings.HasSuffix(strings.ToLower(l.word), ".w") {
		return 2 * items
	}
	return items
}

var errOtherImage = errors.New("its bytes are not those of the image; assemble again")

// findOrigin returns the address of the image's first byte, and checks each listed byte against the image.
func findOrigin(lines []listedLine, image []byte) (int, error) {
	first := slices.IndexFunc(lines, func(l listedLine) bool { return l.emits() })
	if first < 0 {
		return 0, nil
	}
	// The image starts with the first listed bytes, unless an ALIGN or unlisted lines come between them and an ORG.
	for i := first; i >= 0; i-- {
		origin := lines[i].address
		if i < first && (lines[i].op != "org" || lines[i].uninitialised) {
			continue
		}
		if !slices.ContainsFunc(lines, func(l listedLine) bool {
			offset := l.address - origin
			return l.emits() && (offset < 0 || offset > len(image) || !bytes.HasPrefix(image[offset:], l.bytes))
		}) {
			return origin, nil
		}
		if i < first {
			break
		}
	}
	return 0, errOtherImage
}

// isInstruction tells code from data: the line's word is the mnemonic of its first byte.
func (l *listedLine) isInstruction() bool {
	return len(l.bytes) > 0 && strings.EqualFold(cpu6507.Opcodes[l.bytes[0]].Mnemonic, l.op)
}
