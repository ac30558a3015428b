package controller

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// MemorySize is the number of bytes that a SaveKey holds.
const MemorySize = 32768

const (
	erased    = 0xFF
	blockSize = 1024
)

// Memory is the contents of a SaveKey; the zero value is blank. A copy shares its bytes with the original until either
// is written, so snapshots stay small. Two that are == hold the same bytes, and a write always ends that.
type Memory struct {
	blocks *[MemorySize / blockSize]*[blockSize]byte
}

// NewMemory returns a Memory that holds a copy of contents.
func NewMemory(contents []byte) (Memory, error) {
	if len(contents) != MemorySize {
		return Memory{}, fmt.Errorf("a SaveKey holds %d bytes, and this has %d", MemorySize, len(contents))
	}
	contents = bytes.Clone(contents)
	m := Memory{new([MemorySize / blockSize]*[blockSize]byte)}
	for i := range m.blocks {
		m.blocks[i] = (*[blockSize]byte)(contents[i*blockSize:])
	}
	return m, nil
}

// At returns one byte.
func (m Memory) At(addr uint16) byte {
	if m.blocks == nil {
		return erased
	}
	return m.blocks[addr%MemorySize/blockSize][addr%blockSize]
}

// Bytes returns a copy of all the bytes.
func (m Memory) Bytes() []byte {
	contents := make([]byte, MemorySize)
	for addr := range contents {
		contents[addr] = m.At(uint16(addr))
	}
	return contents
}

// storePage writes those bytes of a page whose bits are set in which.
func (m *Memory) storePage(addr uint16, page *[writePage]byte, which uint64) {
	if m.blocks == nil {
		*m, _ = NewMemory(m.Bytes()) // the size is right
	}
	blocks := *m.blocks
	block := *blocks[addr/blockSize]
	for i, value := range page {
		if which>>i&1 != 0 {
			block[int(addr%blockSize)+i] = value
		}
	}
	blocks[addr/blockSize] = &block
	m.blocks = &blocks
}

// MarshalJSON gives the bytes in base 64, or null for a blank memory.
func (m Memory) MarshalJSON() ([]byte, error) {
	if m.blocks == nil {
		return json.Marshal(nil)
	}
	return json.Marshal(m.Bytes())
}

// UnmarshalJSON reads what MarshalJSON gave.
func (m *Memory) UnmarshalJSON(data []byte) error {
	var contents []byte
	err := json.Unmarshal(data, &contents)
	*m = Memory{}
	if err == nil && contents != nil {
		*m, err = NewMemory(contents)
	}
	return err
}
