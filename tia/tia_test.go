package tia

import (
	"hash/crc32"
	"math/rand/v2"
	"testing"
)

func TestInspectGivesTheColumnThatIsDrawn(t *testing.T) {
	for cycle := range int64(lineCycles) {
		for i, enable := range []byte{GRP0, GRP1, ENAM0, ENAM1, ENABL} {
			var chip TIA
			chip.Reset()
			chip.ShowLayers(true)
			chip.Write(0, enable, 0x82)
			chip.Write(lineCycles+cycle, RESP0+byte(i), 0)
			object := chip.Inspect(3*lineCycles + cycle).Objects[i]
			video, _ := chip.TakeOutput(4 * lineCycles)
			pixel := video[3*Width+object.Column]
			if FrontLayer(pixel) != object.Layer || !object.Layer.LitIn(pixel) {
				t.Fatalf("%v, reset in cycle %d, is not drawn at column %d", object.Layer, cycle, object.Column)
			}
		}
	}
}

func TestPalettes(t *testing.T) {
	for _, test := range []struct {
		standard  Standard
		value     byte
		strongest int // of red, green and blue
	}{
		{NTSC, 0x44, 0}, {NTSC, 0xC4, 1}, {NTSC, 0x84, 2},
		{PAL, 0x64, 0}, {PAL, 0x54, 1}, {PAL, 0xD4, 2},
		{SECAM, 0xF4, 0}, {SECAM, 0x08, 1},
	} {
		colour := test.standard.Palette()[test.value/2]
		channels := []uint8{colour.R, colour.G, colour.B}
		if strongest := channels[test.strongest]; int(strongest)*2 <= int(colour.R)+int(colour.G)+int(colour.B) {
			t.Errorf("%v $%02X is %v", test.standard, test.value, colour)
		}
	}
}

func TestJoinedChecksumsAreThoseOfTheWholePicture(t *testing.T) {
	picture := make([]byte, 9*Width)
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture)
	for lines := range 10 {
		first, second := picture[:len(picture)-lines*Width], picture[len(picture)-lines*Width:]
		got := JoinChecksums(crc32.ChecksumIEEE(first), crc32.ChecksumIEEE(second), lines)
		if want := crc32.ChecksumIEEE(picture); got != want {
			t.Errorf("with %d lines in the second part: got %08X, want %08X", lines, got, want)
		}
	}
}
