package armsource

import (
	"bytes"
	"errors"
)

// maxFiles is the most files, and the most folders, that one table of lines may name.
const maxFiles = 10_000

var errLineHeader = errors.New("the header of a table of lines is damaged")

// checkLineHeader reads the counts of folders and files in a table of DWARF 5. Package dwarf makes room for as many as
// they claim before it reads any, so a damaged count would take gigabytes.
func checkLineHeader(lines []byte, offset int64) error {
	const wideLength, fieldsBeforeOpcodeBase = 0xFFFF_FFFF, 11
	c := cursorAt(lines, offset)
	if c.word() == wideLength {
		return errLineHeader
	}
	if version := c.fixed(2); version < 5 {
		return nil
	}
	c.take(fieldsBeforeOpcodeBase)
	c.take(uint64(c.byte() - 1)) // the lengths of the standard opcodes
	for range 2 {
		if !skipEntries(c) {
			return errLineHeader
		}
	}
	return nil
}

// skipEntries passes the list of folders or that of files, and reports whether it is sound.
func skipEntries(c *cursor) bool {
	forms := make([]uint64, c.byte())
	for i := range forms {
		c.unsigned() // what the field means
		forms[i] = c.unsigned()
	}
	count := c.unsigned()
	if count > maxFiles {
		return false
	}
	for range count {
		for _, form := range forms {
			if !skipField(c, form) {
				return false
			}
		}
	}
	return !c.failed
}

// The forms that a field of those lists can have.
const (
	formData2      = 0x05
	formData4      = 0x06
	formData8      = 0x07
	formString     = 0x08
	formBlock      = 0x09
	formData1      = 0x0B
	formStringAt   = 0x0E
	formUnsigned   = 0x0F
	formData16     = 0x1E
	formLineString = 0x1F
)

var fixedSizes = map[uint64]uint64{
	formData1: 1, formData2: 2, formData4: 4, formData8: 8, formData16: 16, formStringAt: 4, formLineString: 4,
}

func skipField(c *cursor, form uint64) bool {
	switch size, isFixed := fixedSizes[form]; {
	case isFixed:
		c.take(size)
	case form == formUnsigned:
		c.unsigned()
	case form == formBlock:
		c.take(c.unsigned())
	case form == formString:
		length := bytes.IndexByte(c.data[c.at:], 0)
		c.take(uint64(length) + 1)
		return length >= 0
	default:
		return false
	}
	return !c.failed
}
