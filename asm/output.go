package asm

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/text/english"
)

const (
	addressSpace     = 0x10000
	bankSize         = 4096
	ramStart, ramEnd = 0x80, 0x100
)

// output is what one pass has put out.
type output struct {
	image    []byte
	spans    []span
	hunks    []hunk
	next     int64 // the address that follows the image
	runStart int64 // the address at which bytes last followed a gap
	checksum int64
	reserved [ramEnd - ramStart]bool // the bytes of the console's RAM that a SEG.U has taken
	lastAt   site                    // the last statement to put out bytes past the address space
}

// A span is the compact form of a source.Span.
type span struct {
	offset, size     int32
	file, line, call int32
	address          uint16
	content          source.Content
}

// A hunk is a run of the image with consecutive addresses. Only the Hunks format has more than one.
type hunk struct {
	address int64
	offset  int
}

func (a *assembler) fillLimit() int { return cmp.Or(a.options.MaxSize, maxFill) }

func (a *assembler) emitData(data []byte) { a.emit(data, source.Data) }

// emit puts bytes at the current address and moves past them.
func (a *assembler) emit(data []byte, content source.Content) {
	seg := a.segment
	if a.options.Listing != NoListing {
		a.row.size = len(data)
		copy(a.row.bytes[:], data)
	}
	switch {
	case seg.uninitialised:
		for _, sym := range a.unsized {
			sym.extent = int32(len(data))
		}
		a.unsized = a.unsized[:0]
		a.reserve(seg.pc(), len(data))
		if over := seg.origin.n + int64(len(data)) - ramEnd; over > 0 && seg.inRAM && !seg.relocated {
			seg.inRAM = false
			a.warn(a.current.word.start(), "this ends %s past the console's RAM, which is $80 to $FF",
				english.Count(over, "byte"))
		}
	case !a.need(seg.origin):
		a.reportNoOrigin(seg.origin)
	default:
		a.appendImage(data, content)
	}
	seg.advance(len(data))
}

func (a *assembler) reserve(start value, size int) {
	for address := max(start.n, ramStart); start.known() && address < min(start.n+int64(size), ramEnd); address++ {
		a.reserved[address-ramStart] = true
	}
}

func (a *assembler) appendImage(data []byte, content source.Content) {
	seg := a.segment
	if seg.origin.n != a.next || len(a.hunks) == 0 {
		a.skipTo(seg.origin.n)
	}
	if len(a.image)+len(data) > a.imageLimit {
		a.stop(a.current.word.start(), "the image grows past its limit of %d bytes here", a.imageLimit)
		return
	}
	a.addSpan(int32(len(data)), content)
	a.work += emitWork
	a.image = append(withRoom(a.image, len(data)), data...)
	a.next += int64(len(data))
	if a.next > addressSpace {
		a.lastAt = a.site()
	}
	a.addToChecksum(data)
}

func (a *assembler) addToChecksum(data []byte) {
	if !a.needsPass { // DASM sums only what it writes, and it stops writing once a pass is in vain
		for _, b := range data {
			a.checksum += int64(b)
		}
	}
}

// addSpan records the bytes that are about to join the image. Without a map only Free needs to know of them, and one
// span will do for a run.
func (a *assembler) addSpan(size int32, content source.Content) {
	offset := int32(len(a.image))
	if n := len(a.spans); a.options.NoMap && n > 0 {
		last := &a.spans[n-1]
		if last.offset+last.size == offset && (last.content == source.Padding) == (content == source.Padding) {
			last.size += size
			return
		}
	}
	if size > 0 {
		a.spans = append(withRoom(a.spans, 1), span{
			offset: offset, size: size, file: a.frame.file.id, line: a.line, call: a.frame.call,
			address: uint16(a.segment.pc().n), content: content,
		})
	}
}

// skipTo makes the image ready for bytes at another address.
func (a *assembler) skipTo(address int64) {
	at, gap := cmp.Or(a.segment.orgAt, a.site()), address-a.next
	switch {
	case len(a.hunks) == 0 || a.options.Format == Hunks:
		a.hunks = append(a.hunks, hunk{address, len(a.image)})
	case gap < 0 && address > a.runStart:
		a.failAt(at, "the bank overflows by %s: what comes before reaches %s, and this starts at %s",
			english.Count(int(-gap), "byte"), english.Hex(a.next-1), english.Hex(address))
	case gap < 0:
		a.failAt(at, "this goes back to %s, and the image has already reached %s; "+
			"for RAM use SEG.U, and for a new bank RORG", english.Hex(address), english.Hex(a.next-1))
	case gap > int64(a.fillLimit()):
		a.failAt(at, "this leaves a gap of %d bytes after %s, and the limit is %d",
			gap, english.Hex(a.next-1), a.fillLimit())
	case a.charge(int(gap) / 2):
		a.image = append(withRoom(a.image, int(gap)), bytes.Repeat([]byte{a.orgFill}, int(gap))...)
	}
	a.next = address
	a.runStart = address
}

func (a *assembler) reportNoOrigin(address value) {
	if address.missing == a.dot && !a.toldOfOrigin {
		a.toldOfOrigin = true
		a.fail(a.current.word.start(), "there is no address for this yet; put an ORG before it")
	}
}

// warnOfOverrun catches a cartridge that has outgrown its last bank with no ORG for the vectors to notice it.
func (a *assembler) warnOfOverrun() {
	over := a.next - addressSpace
	if over > 0 && over < bankSize && a.runStart < addressSpace && len(a.image)%1024 != 0 {
		a.report(a.lastAt, Warning, a.lastAt.statement.word.start(),
			"the bank overflows by %s, past $FFFF", english.Count(int(over), "byte"))
	}
}

// Free counts the bytes in a part of the image that hold nothing: those that ORG, ALIGN or a DS up to an address skip.
func (r *Result) Free(offset, size int) int {
	spans, end := r.a.spans, min(offset+size, len(r.Image))
	first, _ := slices.BinarySearchFunc(spans, offset, func(s span, offset int) int {
		return cmp.Compare(int(s.offset+s.size)-1, offset)
	})
	free := max(end-offset, 0)
	for _, s := range spans[first:] {
		if int(s.offset) >= end {
			break
		}
		if s.content != source.Padding {
			free -= min(int(s.offset+s.size), end) - max(int(s.offset), offset)
		}
	}
	return free
}

// FreeRAM counts the bytes of the console's RAM that no SEG.U reserves, and that no instruction addresses by an
// equate. The stack is among them.
func (r *Result) FreeRAM() int {
	taken := r.a.reserved
	for _, sym := range r.a.symbols {
		if sym.isEquatedVariable(sym.value) {
			taken[sym.n-ramStart] = true
		}
	}
	return len(slices.DeleteFunc(taken[:], func(isTaken bool) bool { return isTaken }))
}

// Output returns the contents of the output file, in the format that the options chose.
func (r *Result) Output() []byte {
	format := r.a.options.Format
	if format == Raw || r.Image == nil {
		return r.Image
	}
	var out []byte
	for i, h := range r.a.hunks {
		data := r.Image[h.offset:]
		if i+1 < len(r.a.hunks) {
			data = r.Image[h.offset:r.a.hunks[i+1].offset]
		}
		out = binary.LittleEndian.AppendUint16(out, uint16(h.address))
		if format == Hunks {
			out = binary.LittleEndian.AppendUint16(out, uint16(len(data)))
		}
		out = append(out, data...)
	}
	return out
}
