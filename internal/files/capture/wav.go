package capture

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/tia"
)

// A DCBlocker does what the capacitor at the console's sound output does: it lets the mean level drain away.
type DCBlocker struct{ mean float32 }

// Filter takes the next of the TIA's samples and returns a level between -1 and 1.
func (b *DCBlocker) Filter(sample byte) float32 {
	const drain = 1.0 / 512 // a corner at 10 Hz
	// A mean that decayed into the denormal numbers would be very slow to work with.
	const bias = 1e-9
	level := tia.Loudness(sample) + bias
	b.mean += (level - b.mean) * drain
	return level - b.mean
}

// A WAV is a sound file being written: 16 bits, one channel, at the console's own rate of two samples a line.
type WAV struct {
	file    *atomicfile.File
	blocker DCBlocker
	size    int64
	buffer  []byte
}

const (
	wavHeaderSize = 44
	maxWAVData    = math.MaxUint32 - wavHeaderSize
)

// CreateWAV starts a replacement for the file at path.
func CreateWAV(path string) (*WAV, error) {
	file, err := atomicfile.Create(path)
	if err != nil {
		return nil, err
	}
	_, err = file.Write(wavHeader(maxWAVData, tia.NTSC)) // what a reader of a pipe gets
	return &WAV{file: file}, err
}

func wavHeader(dataSize uint32, standard tia.Standard) []byte {
	const formatSize, pcm, channels, sampleSize = 16, 1, 1, 2
	rate := uint32((standard.CyclesPerSecond() + tia.CyclesPerSample/2) / tia.CyclesPerSample)
	le := binary.LittleEndian
	header := le.AppendUint32([]byte("RIFF"), dataSize+wavHeaderSize-8)
	header = le.AppendUint32(append(header, "WAVEfmt "...), formatSize)
	header = le.AppendUint16(le.AppendUint16(header, pcm), channels)
	header = le.AppendUint32(le.AppendUint32(header, rate), rate*sampleSize)
	header = le.AppendUint16(le.AppendUint16(header, sampleSize), 8*sampleSize)
	return le.AppendUint32(append(header, "data"...), dataSize)
}

// Add appends samples from the TIA.
func (w *WAV) Add(samples []byte) error {
	w.buffer = w.buffer[:0]
	for _, sample := range samples {
		level := int16(w.blocker.Filter(sample) * math.MaxInt16)
		w.buffer = binary.LittleEndian.AppendUint16(w.buffer, uint16(level))
	}
	w.size += int64(len(w.buffer))
	if w.size > maxWAVData {
		return errors.New("a WAV file holds at most 4 GB, which is 19 hours; ask for fewer frames")
	}
	_, err := w.file.Write(w.buffer)
	return err
}

// Commit finishes the file and puts it in place.
func (w *WAV) Commit(standard tia.Standard) error {
	if err := w.file.Patch(0, wavHeader(uint32(w.size), standard)); err != nil {
		return err
	}
	return w.file.Commit()
}

// Discard leaves the old file as it was, unless Commit came first.
func (w *WAV) Discard() { w.file.Discard() }
