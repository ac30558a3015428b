package capture

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/tia"
)

// AUDC 4 with AUDF 14 divides the sample rate by 30, which gives 1046.7 Hz: a high C.
func TestPitchOfATone(t *testing.T) {
	var chip tia.TIA
	chip.Reset()
	chip.Write(1, tia.AUDC0, 4)
	chip.Write(2, tia.AUDF0, 14)
	chip.Write(3, tia.AUDV0, 15)
	_, samples := chip.TakeOutput(tia.NTSC.CyclesPerSecond())
	path := filepath.Join(t.TempDir(), "tone.wav")
	wav, err := CreateWAV(path)
	if err == nil {
		err = wav.Add(samples)
	}
	if err != nil || wav.Commit(tia.NTSC) != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	le := binary.LittleEndian
	rate, data := int(le.Uint32(file[24:])), file[wavHeaderSize:]
	rises := 0
	for i := 2; i < len(data); i += 2 {
		if int16(le.Uint16(data[i-2:])) <= 0 && int16(le.Uint16(data[i:])) > 0 {
			rises++
		}
	}
	hertz := rises * rate / (len(data) / 2)
	if rate != 31400 || int(le.Uint32(file[40:])) != len(data) || hertz < 1046 || hertz > 1048 {
		t.Errorf("%d Hz, at %d samples a second", hertz, rate)
	}
}

func TestImageKeepsEveryValue(t *testing.T) {
	video := make([]byte, 2*tia.Width)
	video[tia.Width+3] = 0xE4 // grey in PAL, like $04
	picture := Image(video, tia.PAL)
	size := picture.Rect.Size()
	if size.X != 320 || size.Y != 2 || picture.ColorIndexAt(6, 1) != 0x72 || picture.ColorIndexAt(7, 1) != 0x72 {
		t.Errorf("the image is %v, with %#x at the pixel", size, picture.ColorIndexAt(6, 1))
	}
}
