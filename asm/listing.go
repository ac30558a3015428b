package asm

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/text/english"
)

// ListingMode says which passes a listing shows.
type ListingMode uint8

// The listing modes.
const (
	NoListing ListingMode = iota
	LastPass
	AllPasses
)

// A position is an address as the listing shows it: without RORG.
type position struct {
	address                int64
	unknown, uninitialised bool
}

func (s *segment) position() position {
	return position{s.origin.n, !s.origin.known(), s.uninitialised}
}

// A row is the left part of a line of the listing. A statement that cannot have a label shows the last one's address.
type row struct {
	at    position
	size  int
	bytes [4]byte
	sized bool // the statement is a BYTE, WORD or LONG that ran
}

func (r *row) showValue(n int64) {
	if uint64(n) > 0xFFFF {
		r.size = 4
		binary.BigEndian.PutUint32(r.bytes[:], uint32(n))
	} else {
		r.size = 2
		binary.BigEndian.PutUint16(r.bytes[:], uint16(n))
	}
}

// listed is a line of the listing, not yet laid out: most passes are thrown away.
type listed struct {
	row
	statement *statement // nil for a note
	text      string     // the note, or the statement's comment with its semicolon
	number    int32
	skipped   bool
}

func (a *assembler) list(s *statement) {
	a.defineLabel(s)
	a.row.size = 0
	if mode := strings.ToLower(s.operand()); strings.HasPrefix(mode, "local") {
		a.frame.unlisted = strings.HasPrefix(mode, "localoff")
	} else {
		a.listOff = strings.HasPrefix(mode, "off")
	}
}

func (a *assembler) listNote(text string) {
	if a.options.Listing != NoListing {
		a.listing = append(a.listing, listed{text: text})
	}
}

func (a *assembler) listAs(s *statement, number int, comment string) {
	if a.listOff || a.frame.unlisted {
		return
	}
	a.work += recordWork/2 + len(s.text)
	a.listing = append(withRoom(a.listing, 1), listed{a.row, s, comment, int32(number), !a.active})
	a.row.size = 0
	a.row.sized = false
}

func (a *assembler) listMacro(head *statement, body []*statement) {
	if a.options.Listing == NoListing {
		return
	}
	lowered := *head // DASM shows the name in lower case
	lowered.text = head.text[:head.args.from] + strings.ToLower(head.operand())
	lowered.args.to = uint16(min(len(lowered.text), maxLine))
	a.listAs(&lowered, a.frame.next, "")
	for i := range body {
		a.listAs(body[i], a.frame.next+1+i, a.frame.file.comment(int(a.line)+1+i))
	}
}

// Listing returns the listing that Options.Listing asked for, in DASM's layout.
func (r *Result) Listing() []byte {
	out := make([]byte, 0, 64*len(r.a.listing))
	var line []byte
	for i := range r.a.listing {
		if l := &r.a.listing[i]; l.statement == nil {
			out = append(out, l.text...)
		} else {
			line = l.layOut(line[:0])
			out = appendTabbed(out, line)
		}
		out = append(out, '\n')
	}
	return out
}

func padTo(line []byte, width int) []byte {
	const spaces = "                                "
	return append(line, spaces[:max(width-len(line), 0)]...)
}

func appendHex(line []byte, n uint64, digits int) []byte {
	for i := digits - 1; i > 0 && n>>(4*i) == 0; i-- {
		line = append(line, '0')
	}
	return strconv.AppendUint(line, n, 16)
}

// textOrSpaces returns the text if it is on, and otherwise as many spaces.
func textOrSpaces(on bool, text string) string {
	if on {
		return text
	}
	return "     "[:len(text)]
}

func (l *listed) layOut(line []byte) []byte {
	var digits [12]byte
	number := strconv.AppendInt(digits[:0], int64(l.number), 10)
	line = append(padTo(line, 7-len(number)), number...)
	line = append(append(line, ' '), textOrSpaces(l.at.uninitialised, "U")...)
	line = appendHex(line, uint64(l.at.address), 4)
	line = append(line, textOrSpaces(l.at.unknown, " ????")...)
	line = padTo(line, len(line)+13)

	end := len(line) + 3*len(l.bytes) - 1
	for _, b := range l.bytes[:min(l.size, len(l.bytes))] {
		line = append(appendHex(line, uint64(b), 2), ' ')
	}
	line = padTo(line, end)[:end]
	if l.size > len(l.bytes) {
		line = append(line, '*')
	} else {
		line = append(line, textOrSpaces(l.skipped, "-")...)
	}

	s := l.statement
	line = padTo(append(line, s.labelText()...), len(line)+10)
	line = append(append(line, ' '), s.wordText()...)
	if l.sized {
		line = append(line, '.', s.op.name[0]) // as in .byte.b
	}
	line = append(append(line, '\t'), squeezeBlanks(s.operand())...)
	if l.text != "" {
		line = append(append(line, '\t'), l.text...)
	}
	return line
}

// appendTabbed writes each run of two or more spaces that ends at a tab stop as a tab, and drops those before a tab.
func appendTabbed(out, line []byte) []byte {
	start, width := len(out), 8
	for line = bytes.TrimRight(line, " \t"); len(line) > 0; {
		cell := line[:min(width, len(line))]
		tab := bytes.IndexByte(cell, '\t')
		if tab >= 0 {
			cell = cell[:tab+1]
		}
		line = line[len(cell):]
		if tab >= 0 || len(cell) == width && bytes.HasSuffix(cell, []byte("  ")) {
			out = append(append(out, bytes.TrimRight(cell, " \t")...), '\t')
		} else {
			out = append(out, cell...)
		}
		width = 8
		if tab >= 0 { // DASM counts a tab as the first column of the next stop
			width--
		}
	}
	return out[:start+len(bytes.TrimRight(out[start:], " \t"))]
}

// SegmentTable returns each segment's first and last addresses, with and without RORG, for people to read.
func (r *Result) SegmentTable() string {
	show := func(v value) string {
		if !v.known() {
			return "-"
		}
		return english.Hex(v.n)
	}
	const layout = "%-28s %-8s %-8s %-8s %s\n"
	out := fmt.Sprintf(layout, "segment", "ORG", "end", "RORG", "end")
	for _, s := range r.a.segments {
		if s.first.known() {
			out += fmt.Sprintf(layout, cmp.Or(s.name, "(unnamed)")+textOrSpaces(s.uninitialised, " (U)"),
				show(s.first), show(s.origin), show(s.firstRun), show(s.relocation))
		}
	}
	return out
}
