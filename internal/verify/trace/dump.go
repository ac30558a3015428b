package trace

import (
	"bufio"
	"encoding/binary"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/output"
)

// A dump has a record for each frame: the line count as a little-endian uint32, the pixels, and the RAM.

var dumpKind = &output.Kind{Name: "a dump of frames", Extensions: []string{"dump"}, Recognises: isDump}

func writeDumpRecord(w *bufio.Writer, frame *console.Frame) error {
	lineCount := binary.LittleEndian.AppendUint32(w.AvailableBuffer(), uint32(frame.Lines))
	for _, part := range [...][]byte{lineCount, frame.Video, frame.RAM[:]} {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// isDump follows the line counts from record to record. In any other file they do not add up to its size.
func isDump(file output.Existing) bool {
	var lineCount [4]byte
	var at, allLines int64
	for at < file.Size() {
		if _, err := file.ReadAt(lineCount[:], at); err != nil {
			return false
		}
		lines := int64(binary.LittleEndian.Uint32(lineCount[:]))
		at += int64(len(lineCount)) + lines*console.Width + int64(len(console.Frame{}.RAM))
		allLines += lines
	}
	return at == file.Size() && allLines > 0
}
