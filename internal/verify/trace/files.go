package trace

import (
	"image/png"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/capture"
	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/tia"
)

// Outputs returns the files that a run will write.
func (o Options) Outputs() []output.File {
	return []output.File{
		{Path: o.Dump, Kind: dumpKind},
		{Path: o.PNG, Kind: output.PNG},
		{Path: o.WAV, Kind: output.WAV},
	}
}

// files are the outputs beside the lines. All are created first, so that a bad path fails before a long run.
type files struct {
	dump, png *atomicfile.File
	wav       *capture.WAV
	// picture is the last frame, or the last piece of one that never ended.
	picture []byte
	// lastWhole is the last frame as a television shows it, and nextStart is what has come of the next: a second VSYNC
	// within a few lines starts no new picture.
	lastWhole, nextStart []byte
	// startUpSound is what came before the first VSYNC. It goes in the file only if no VSYNC ever comes.
	startUpSound []byte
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

func (f *files) addPiece(piece *console.Frame) error {
	f.picture = piece.Video
	switch {
	case f.wav == nil:
	case piece.Number >= 0:
		return f.wav.Add(piece.Audio)
	case piece.Ended:
		f.startUpSound = nil
	default:
		f.startUpSound = append(f.startUpSound, piece.Audio...)
	}
	return nil
}

func (f *files) addFrame(frame *console.Frame) error {
	if f.png != nil {
		f.addPicture(frame.Video)
	}
	if f.dump == nil {
		return nil
	}
	return writeDumpRecord(f.dump.Writer, frame)
}

func (f *files) addPicture(video []byte) {
	f.nextStart = append(f.nextStart, video...)
	if len(f.nextStart) > drive.SecondVSyncLines*console.Width {
		f.lastWhole, f.nextStart = f.nextStart, f.lastWhole[:0]
	}
	f.picture = f.lastWhole
	if len(f.lastWhole) == 0 {
		f.picture = f.nextStart
	}
}

func (f *files) commit(standard tia.Standard) error {
	if f.dump != nil {
		if err := f.dump.Commit(); err != nil {
			return err
		}
	}
	if f.png != nil {
		if err := png.Encode(f.png, capture.Image(f.picture, standard)); err != nil {
			return err
		}
		if err := f.png.Commit(); err != nil {
			return err
		}
	}
	if f.wav == nil {
		return nil
	}
	if err := f.wav.Add(f.startUpSound); err != nil {
		return err
	}
	return f.wav.Commit(standard)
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
