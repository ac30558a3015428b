package asm

import (
	"encoding/binary"

	"github.com/sixer-emu/sixer/asm/source"
)

// Most lines are plain: they are empty but for a label, constant, or simple. When no listing or source map needs them
// one by one, a row of them adds to the end of the image in one go. A test holds this to running each by itself.

func (s *statement) isPlain() bool {
	return s.size != 0 || s.isSimple() || s.op == nil && !s.hasArgument
}

const (
	mostPlainLines = 64 // in one go
	lineRoom       = 8  // bytes, which is enough for any of them
	mostPlainBytes = mostPlainLines * lineRoom
)

// mayRunPlain reports whether the next statement is plain, and its bytes would just follow the last ones.
func (a *assembler) mayRunPlain() bool {
	f, seg := a.frame, a.segment
	if !a.options.NoMap || a.options.Listing != NoListing || f.next == len(f.body) || !f.body[f.next].isPlain() {
		return false
	}
	follows := !seg.uninitialised && seg.origin.known() && seg.origin.n == a.next && len(a.hunks) > 0
	mayOverrun := a.next+mostPlainBytes > addressSpace && a.next < addressSpace+bankSize // see warnOfOverrun
	fits := len(a.image)+mostPlainBytes <= a.imageLimit
	return follows && fits && !mayOverrun && a.active && a.hasProcessor && !a.stopped
}

// runPlain runs the plain statements that come next.
func (a *assembler) runPlain() {
	f, seg := a.frame, a.segment
	a.image = withRoom(a.image, mostPlainBytes)
	room := (*[mostPlainBytes]byte)(a.image[len(a.image):cap(a.image)])
	first, size := f.next, 0
	for _, s := range f.body[first:min(first+mostPlainLines, len(f.body))] {
		if !s.isPlain() {
			break
		}
		f.next++
		a.current = s
		a.line = f.above + int32(f.next)
		if !s.name.empty() {
			a.defineLabel(s)
		}
		bytes := room[size:][:lineRoom]
		if s.isSimple() {
			bytes = a.assembleSimple(s, bytes)
		} else {
			*(*[len(s.bytes)]byte)(bytes) = s.bytes
			bytes = bytes[:s.size]
		}
		size += len(bytes)
		a.addToChecksum(bytes)
		seg.advance(len(bytes))
	}
	a.addSpan(int32(size), source.Code)
	a.image = a.image[:len(a.image)+size]
	a.next += int64(size)
	a.charge((f.next - first) * (statementWork + emitWork))
}

// assembleSimple is assembleInstruction for a simple statement. It returns the bytes, for which it is given room.
func (a *assembler) assembleSimple(s *statement, room []byte) []byte {
	t := a.terms[s.code.chunk][s.code.from]
	sym := a.symbols[t.n]
	v := a.load(sym, int(t.column))
	a.need(v)
	mode, n := a.encode(s, s.mode, v)
	noteUse(sym, mode)
	room[0] = s.op.opcodes[mode].code
	binary.LittleEndian.PutUint16(room[1:], uint16(n))
	return room[:mode.Size()]
}
