package trace

import (
	"encoding/binary"
	"image/png"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/capture"
)

// files are the outputs beside the lines. All are created first, so that a bad path fails before a long run.
type files struct {
	dump, png *atomicfile.File
	wav       *capture.WAV
	pixels    []byte // the early pieces of a very long frame, since the dump gives the line count first
}

func createFiles(options Options) (f *files, err error) {
	f = new(files)
	if options.Dump != "" {
		f.dump, err = atomicfile.Create(options.Dump)
	}
	if options.PNG != "" && err == nil {
		f.png, err = atomicfile.Create(options.PNG)
	}
	if options.WAV != "" && err == nil {
		f.wav, err = capture.CreateWAV(options.WAV)
	}
	return f, err
}

func (f *files) add(piece *console.Frame) error {
	if f.dump != nil {
		if err := f.addToDump(piece); err != nil {
			return err
		}
	}
	if f.wav != nil {
		return f.wav.Add(piece.Audio)
	}
	return nil
}

func (f *files) addToDump(piece *console.Frame) error {
	if !piece.Ended {
		f.pixels = append(f.pixels, piece.Video...)
		return nil
	}
	count := binary.LittleEndian.AppendUint32(f.dump.AvailableBuffer(), uint32(piece.Lines))
	for _, part := range [...][]byte{count, f.pixels, piece.Video, piece.RAM[:]} {
		if _, err := f.dump.Write(part); err != nil {
			return err
		}
	}
	f.pixels = nil
	return nil
}

func (f *files) commit(c *console.Console) (err error) {
	if f.dump != nil {
		err = f.dump.Commit()
	}
	if f.png != nil && err == nil {
		if err = png.Encode(f.png, capture.Image(c.LastFrame().Video, c.Standard())); err == nil {
			err = f.png.Commit()
		}
	}
	if f.wav != nil && err == nil {
		err = f.wav.Commit(c.Standard())
	}
	return err
}

func (f *files) discard() {
	for _, file := range []*atomicfile.File{f.dump, f.png} {
		if file != nil {
			file.Discard()
		}
	}
	if f.wav != nil {
		f.wav.Discard()
	}
}
