package armsource

import (
	"debug/dwarf"
	"encoding/binary"
)

// A location says where a variable is: by one expression, or by a list of them for different addresses. Package dwarf
// reads neither. Sections 2.6 and 7.7 of the DWARF 5 standard describe both.
type location struct {
	expression []byte
	isList     bool
	isIndex    bool  // list is an index into the unit's table of lists
	list       int64 // an offset in the section of lists
	unit       *unit
}

type locationLists struct {
	old, current []byte // .debug_loc, and .debug_loclists, which replaces it in version 5
	addresses    []byte // .debug_addr
}

func locationOf(e *entry, attribute dwarf.Attr) location {
	l := location{unit: e.unit}
	switch value := e.Val(attribute).(type) {
	case []byte:
		l.expression = value
	case int64:
		l.isList = true
		l.list = value
	case uint64:
		l.isList = true
		l.isIndex = true
		l.list = int64(uint32(value))
	}
	return l
}

func (l location) isOnStack() bool { return len(l.expression) > 0 && l.expression[0] == opFrameBase }

// fixedAddress returns the address of a static variable.
func (l location) fixedAddress(lists *locationLists) (addr uint32, ok bool) {
	c := cursor{data: l.expression}
	switch c.byte() {
	case opAddr:
		addr = c.word()
	case opAddrIndex:
		addr = lists.address(l.unit, c.unsigned())
	default:
		return 0, false
	}
	return addr, c.atEnd() && !c.failed
}

// expressionAt returns the expression that holds at an address, or nil.
func (lists *locationLists) expressionAt(l location, pc uint32) []byte {
	switch {
	case !l.isList:
		return l.expression
	case l.unit.version < 5:
		return searchOldList(cursorAt(lists.old, l.list), l.unit.base, pc)
	case l.isIndex:
		entry := cursorAt(lists.current, l.unit.listTable+4*l.list)
		return lists.searchList(cursorAt(lists.current, l.unit.listTable+int64(entry.word())), l.unit, pc)
	}
	return lists.searchList(cursorAt(lists.current, l.list), l.unit, pc)
}

func (lists *locationLists) address(u *unit, index uint64) uint32 {
	return cursorAt(lists.addresses, u.addressTable+4*int64(uint32(index))).word()
}

func searchOldList(c *cursor, base, pc uint32) []byte {
	const newBase = 0xFFFF_FFFF
	for {
		start, end := c.word(), c.word()
		if start == 0 && end == 0 || c.failed {
			return nil
		}
		if start == newBase {
			base = end
			continue
		}
		expression := c.take(c.fixed(2))
		if base+start <= pc && pc < base+end {
			return expression
		}
	}
}

// The kinds of entry in a list of version 5.
const (
	listEnd = iota
	listBaseIndex
	listIndexes
	listIndexAndLength
	listOffsets
	listDefault
	listBase
	listAddresses
	listAddressAndLength
)

func (lists *locationLists) searchList(c *cursor, u *unit, pc uint32) (otherwise []byte) {
	base := u.base
	for !c.failed {
		var start, end uint32
		switch c.byte() {
		case listBaseIndex:
			base = lists.address(u, c.unsigned())
			continue
		case listBase:
			base = c.word()
			continue
		case listDefault:
			otherwise = c.take(c.unsigned())
			continue
		case listIndexes:
			start, end = lists.address(u, c.unsigned()), lists.address(u, c.unsigned())
		case listIndexAndLength:
			start = lists.address(u, c.unsigned())
			end = start + uint32(c.unsigned())
		case listOffsets:
			start, end = base+uint32(c.unsigned()), base+uint32(c.unsigned())
		case listAddresses:
			start, end = c.word(), c.word()
		case listAddressAndLength:
			start = c.word()
			end = start + uint32(c.unsigned())
		case listEnd:
			return otherwise
		default:
			return nil
		}
		expression := c.take(c.unsigned())
		if start <= pc && pc < end {
			return expression
		}
	}
	return nil
}

// A cursor reads little-endian data. Past the end it gives zeros, and notes the failure.
type cursor struct {
	data   []byte
	at     int
	failed bool
}

func cursorAt(data []byte, offset int64) *cursor {
	if offset < 0 || offset > int64(len(data)) {
		return &cursor{failed: true}
	}
	return &cursor{data: data, at: int(offset)}
}

func (c *cursor) atEnd() bool { return c.at >= len(c.data) }

func (c *cursor) take(size uint64) []byte {
	if size > uint64(len(c.data)-c.at) {
		c.failed = true
		c.at = len(c.data)
		return nil
	}
	c.at += int(size)
	return c.data[c.at-int(size) : c.at]
}

func (c *cursor) fixed(size uint64) uint64 { return littleEndian(c.take(size)) }
func (c *cursor) byte() byte               { return byte(c.fixed(1)) }
func (c *cursor) word() uint32             { return uint32(c.fixed(4)) }

// unsigned reads an LEB128 number.
func (c *cursor) unsigned() uint64 {
	value, size := binary.Uvarint(c.data[c.at:])
	if size <= 0 {
		c.failed = true
		c.at = len(c.data)
		return 0
	}
	c.at += size
	return value
}

// signed reads an LEB128 number whose top bit is its sign.
func (c *cursor) signed() int64 {
	start := c.at
	value := c.unsigned()
	return signExtend(value, min(7*(c.at-start), 64))
}

// littleEndian returns the number in the first eight of some bytes.
func littleEndian(bytes []byte) uint64 {
	var padded [8]byte
	copy(padded[:], bytes)
	return binary.LittleEndian.Uint64(padded[:])
}

func signExtend(value uint64, bits int) int64 { return int64(value<<(64-bits)) >> (64 - bits) }
