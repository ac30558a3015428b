// Package trace runs a console headlessly and reports each frame as a line of checksums.
package trace

import (
	"bufio"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

// Options says how long to run, under what input, and which files to write besides the lines.
type Options struct {
	Frames         int
	Input          controls.Timeline
	Dump, PNG, WAV string // paths, or ""
}

// A Stop says that the program stopped the run. The lines and files of the frames before it have been written.
type Stop struct {
	Frame int
	Cause error
}

func (s *Stop) Error() string {
	if s.Frame < 0 {
		return fmt.Sprintf("before the first frame: %v", s.Cause)
	}
	return fmt.Sprintf("frame %d: %v", s.Frame, s.Cause)
}

// Run writes "frame lines cycles video audio ram" for each frame of a console that has just been powered on.
func Run(c *console.Console, out io.Writer, options Options) error {
	files, err := createFiles(options)
	defer files.discard()
	if err != nil {
		return err
	}
	lines := bufio.NewWriterSize(out, 1<<16)
	var stop error
	var sums checksums
	for done := 0; done < options.Frames; {
		frame, err := c.Advance()
		if err != nil {
			stop = &Stop{frame.Number, err}
			break
		}
		if frame.Ended {
			c.SetInput(options.Input.At(frame.Number + 1))
		}
		if frame.Number < 0 {
			continue
		}
		if err := files.add(frame); err != nil {
			return err
		}
		if sums.add(frame); frame.Ended {
			if _, err := lines.Write(sums.appendLine(lines.AvailableBuffer(), frame)); err != nil {
				return err
			}
			sums, done = checksums{}, done+1
		}
	}
	if err := lines.Flush(); err != nil {
		return err
	}
	if err := files.commit(c); err != nil {
		return err
	}
	return stop
}

type checksums struct{ video, audio uint32 }

func (s *checksums) add(piece *console.Frame) {
	s.video = crc32.Update(s.video, crc32.IEEETable, piece.Video)
	s.audio = crc32.Update(s.audio, crc32.IEEETable, piece.Audio)
}

// appendLine does without fmt, which would take a twentieth of the run.
func (s *checksums) appendLine(line []byte, frame *console.Frame) []byte {
	for _, number := range [...]int64{int64(frame.Number), int64(frame.Lines), frame.Cycles} {
		line = append(strconv.AppendInt(line, number, 10), ' ')
	}
	for _, sum := range [...]uint32{s.video, s.audio, crc32.ChecksumIEEE(frame.RAM[:])} {
		var digits [4]byte
		binary.BigEndian.PutUint32(digits[:], sum)
		line = append(hex.AppendEncode(line, digits[:]), ' ')
	}
	line[len(line)-1] = '\n'
	return line
}
