package console

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// A saved state has these parts, with all numbers as little-endian uint32:
//
//	stateMagic
//	the format
//	the SHA-256 of the cartridge's image
//	from format 2 on: the image's size, and the image
//	a JSON object, which is a storedConsole
//	the CRC-32 of all that comes before
const (
	stateMagic  = "sixer state\n"
	stateFormat = 2
	numberSize  = 4
	headerSize  = len(stateMagic) + numberSize + sha256.Size

	// MaxStateSize is far above the size of any state that SaveState gives.
	MaxStateSize = 16 << 20
)

// A stateFile is a saved state, taken apart.
type stateFile struct {
	format    uint32
	imageHash [sha256.Size]byte
	image     []byte // nil in format 1
	body      []byte
}

// encodeState puts a saved state together, in the present format.
func encodeState(image, body []byte) []byte {
	hash := sha256.Sum256(image)
	data := make([]byte, 0, headerSize+numberSize+len(image)+len(body)+crc32.Size)
	data = append(data, stateMagic...)
	data = binary.LittleEndian.AppendUint32(data, stateFormat)
	data = append(data, hash[:]...)
	data = binary.LittleEndian.AppendUint32(data, uint32(len(image)))
	data = append(data, image...)
	data = append(data, body...)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// decodeState takes a saved state of any format apart. The parts share the memory of data.
func decodeState(data []byte) (*stateFile, error) {
	if !bytes.HasPrefix(data, []byte(stateMagic)) {
		return nil, errors.New("this is not a saved state")
	}
	if len(data) < headerSize+numberSize+crc32.Size || len(data) > MaxStateSize {
		return nil, fmt.Errorf("the state is damaged: it has %d bytes", len(data))
	}
	end := len(data) - crc32.Size
	if crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, errors.New("the state is damaged: its checksum is wrong")
	}
	file := &stateFile{
		format:    binary.LittleEndian.Uint32(data[len(stateMagic):]),
		imageHash: [sha256.Size]byte(data[len(stateMagic)+numberSize:]),
		body:      data[headerSize:end],
	}
	switch file.format {
	case 1:
		return file, nil
	case stateFormat:
		return file, file.cutImage()
	}
	return nil, fmt.Errorf("the state has format %d, and this sixer reads formats 1 to %d; use a newer one",
		file.format, stateFormat)
}

// cutImage moves the image from the start of the body to its own field.
func (f *stateFile) cutImage() error {
	size, rest := binary.LittleEndian.Uint32(f.body), f.body[numberSize:]
	if uint64(size) > uint64(len(rest)) || !f.isOf(rest[:size]) {
		return errors.New("the state is damaged: its ROM does not match its hash")
	}
	f.image, f.body = rest[:size:size], rest[size:]
	return nil
}

func (f *stateFile) isOf(image []byte) bool { return sha256.Sum256(image) == f.imageHash }
