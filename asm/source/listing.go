package source

import (
	"bytes"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// A listedLine is one line of a listing: a statement, or the start of a file, or the return to one.
type listedLine struct {
	file   string // of a start or a return
	starts bool

	number                 int
	address                int // without RORG
	uninitialised, skipped bool
	unplaced               bool // the address is not known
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

// parseListedLine returns false for a line that lists no statement, such as a message.
func parseListedLine(text string) (listedLine, bool) {
	text = expandTabs(text)
	if len(text) < addressColumn+4 {
		return listedLine{}, false
	}
	digits, _, _ := strings.Cut(text[addressColumn:], " ")
	number, numberErr := strconv.Atoi(strings.TrimSpace(text[:numberEnd]))
	address, addressErr := strconv.ParseUint(digits, 16, 31)
	if numberErr != nil || addressErr != nil || len(digits) < 4 || number < 0 {
		return listedLine{}, false
	}
	l := listedLine{number: number, address: int(address), uninitialised: text[addressColumn-1] == 'U'}
	l.unplaced = strings.HasPrefix(text[addressColumn+len(digits):], " ????")

	// A longer address moves the rest of the line to the right.
	text = text[len(digits)-4:] + strings.Repeat(" ", markColumn)
	data, err := hex.DecodeString(strings.ReplaceAll(text[bytesColumn:markColumn], " ", ""))
	if err != nil {
		return listedLine{}, false
	}
	l.bytes = data
	l.more = text[markColumn] == '*'
	l.skipped = text[markColumn] == '-'
	l.label, l.rest, _ = strings.Cut(text[markColumn+1:], " ")
	l.rest = strings.TrimSpace(l.rest)
	if !strings.HasPrefix(l.rest, ";") {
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

// findOrigin returns the address of the image's first byte. It returns false if the listed bytes are not the image's.
func findOrigin(lines []listedLine, image []byte) (int, bool) {
	first := slices.IndexFunc(lines, func(l listedLine) bool { return l.emits() })
	if first < 0 {
		return 0, true
	}
	if bytesMatch(lines, image, lines[first].address) {
		return lines[first].address, true
	}
	// An ALIGN or unlisted lines may come between the ORG and the first listed bytes.
	for _, l := range slices.Backward(lines[:first]) {
		if l.op == "org" && !l.uninitialised {
			return l.address, bytesMatch(lines, image, l.address)
		}
	}
	return 0, false
}

// bytesMatch reports whether an image that starts at an address has every listed byte.
func bytesMatch(lines []listedLine, image []byte, origin int) bool {
	for i := range lines {
		l := &lines[i]
		offset := l.address - origin
		if l.emits() && (offset < 0 || offset > len(image) || !bytes.HasPrefix(image[offset:], l.bytes)) {
			return false
		}
	}
	return true
}

// equateValue returns the value that the line of an equate shows in place of bytes.
func (l *listedLine) equateValue() int {
	value := 0
	for _, b := range l.bytes {
		value = value<<8 | int(b)
	}
	return value
}

// isInstruction tells code from data: the line's word is the mnemonic of its first byte.
func (l *listedLine) isInstruction() bool {
	return len(l.bytes) > 0 && strings.EqualFold(cpu6507.Opcodes[l.bytes[0]].Mnemonic, l.op)
}
