package debugger

import (
	"bytes"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

const objects = `
 lda #$44
 sta COLUBK ; once
 lda #$1E
 sta COLUP0
 lda #1
 sta VDELP0
Top lda #2
 sta WSYNC
 sta VBLANK
 sta VSYNC
 sta WSYNC
 lda #0
 sta VSYNC
 SLEEP 30
 sta RESP0
 sta WSYNC
 sta VBLANK
 ldx #$FF
 stx GRP0
 sta GRP1
 sta GRP0
 ldy #$C0
 sty PF1
 sta WSYNC
 sta WSYNC
 sta WSYNC
 sta WSYNC
 jmp Top`

func TestAPixelNamesWhatMadeIt(t *testing.T) {
	s := assemble(t, objects)
	move(t, s, Move{Unit: Frame, Count: 10})
	move(t, s, Move{Unit: Scanline, Count: 4})
	sight, player := s.Look(), s.Console().TIA().Objects[0].Column
	for _, test := range []struct {
		x, line int
		want    []string
	}{
		{player, 3, []string{"frame 9: player 0, colour $1E", "GRP0   $FF", "stx GRP0", "RESP0", "in line 1 at cycle 38"}},
		{player, 5, []string{"frame 8: player 0"}},
		{player - 1, 3, []string{"background, colour $44", "test.asm:8: sta COLUBK"}},
		{16, 3, []string{"playfield", "PF1    $C0", "sty PF1"}},
		{50, 1, []string{"blank", "VBLANK $02", "in line 0 at cycle 3"}},
		{-60, 0, []string{"horizontal blank", "written in this cycle", "sta VBLANK"}},
	} {
		lines, err := sight.Explain(test.x, test.line)
		for _, want := range test.want {
			if text := strings.Join(lines, "\n"); err != nil || !strings.Contains(text, want) {
				t.Errorf("pixel %d of line %d lacks %q (%v):\n%s", test.x, test.line, want, err, text)
			}
		}
	}
	if _, err := sight.Explain(0, 50); err == nil {
		t.Error("a line below the frame was explained")
	}
}

// The layer view is a replay of its own, which must line up with the picture.
func TestTheLayersMatchThePicture(t *testing.T) {
	for _, game := range games {
		s := open(t, game, loader.Setup{})
		for frames := 1; frames < 7; frames++ {
			move(t, s, Move{Unit: Frame, Count: frames})
			move(t, s, Move{Count: 400 * frames})
			for _, scan := range s.Look().Frames {
				if len(scan.layers) != len(scan.Video) {
					t.Fatalf("%s, frame %d: %d pixels of layers, %d of video", game, scan.Number, len(scan.layers), len(scan.Video))
				}
				for i, pixel := range scan.layers {
					if tia.FrontLayer(pixel) == tia.Blank && scan.Video[i] != 0 {
						t.Fatalf("%s, frame %d: pixel %d is blank and has a colour", game, scan.Number, i)
					}
				}
			}
			if !bytes.Equal(s.Look().Frames[1].Video, s.Console().AppendPicture(nil)) {
				t.Errorf("%s: the sight is not the console's picture", game)
			}
		}
	}
}
