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
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/text/progress"
	"github.com/sixer-emu/sixer/tia"
)

// Options says how long to run, under what input, and which files to write besides the lines.
type Options struct {
	Frames         int
	Input          drive.Source // nil for none
	Dump, PNG, WAV string       // paths, or ""
	Progress       *progress.Bar
}

// A Stop says that the program stopped the run. The lines and files of what came before have been written.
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
	defer options.Progress.Erase()
	runner := drive.NewRunner(c, options.Input)
	runner.PiecesOnly = options.Dump == "" && options.PNG == ""
	if runner.PiecesOnly {
		instrument.Of(c).OmitPixels()
	}
	lines := bufio.NewWriterSize(out, 1<<16)
	var stop error
	var sums checksums
	for done := 0; done < options.Frames; {
		piece, cause := runner.Advance()
		if err := files.addPiece(piece); err != nil {
			return err
		}
		if cause != nil {
			stop = &Stop{piece.Number, cause}
			break
		}
		if piece.Number < 0 {
			continue
		}
		sums.add(piece)
		if !piece.Ended {
			continue
		}
		if _, err := lines.Write(sums.appendLine(lines.AvailableBuffer(), piece)); err != nil {
			return err
		}
		if err := files.addFrame(runner.LastFrame()); err != nil {
			return err
		}
		sums = checksums{}
		done++
		options.Progress.Show(done, options.Frames, "frames")
	}
	if err := lines.Flush(); err != nil {
		return err
	}
	if err := files.commit(c.Standard()); err != nil {
		return err
	}
	return stop
}

type checksums struct{ video, audio uint32 }

func (s *checksums) add(piece *console.Frame) {
	s.video = tia.JoinChecksums(s.video, piece.VideoChecksum, len(piece.Video)/console.Width)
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
