package debugger

import (
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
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
	screen, player := s.Inspect().Screen(), s.Inspect().Console().TIA().Objects[0].Column
	for _, test := range []struct {
		x, line int
		want    []string
	}{
		{player, 3, []string{"frame 9: player 0, colour $1E", "GRP0   $FF", "stx GRP0", "RESP0",
			"in line 1 at cycle 38"}},
		{player, 5, []string{"frame 8: player 0"}},
		{player - 1, 3, []string{"background, colour $44", "test.asm:8: sta COLUBK"}},
		{16, 3, []string{"playfield", "PF1    $C0", "sty PF1"}},
		{50, 1, []string{"blank", "VBLANK $02", "in line 0 at cycle 3"}},
		{-60, 0, []string{"horizontal blank", "written in this cycle", "sta VBLANK"}},
	} {
		pixel, err := screen.Pixel(test.x, test.line)
		lines := describe.Pixel(pixel, s.Program().Source())
		for _, want := range test.want {
			if text := strings.Join(lines, "\n"); err != nil || !strings.Contains(text, want) {
				t.Errorf("pixel %d of line %d lacks %q (%v):\n%s", test.x, test.line, want, err, text)
			}
		}
	}
	if _, err := screen.Pixel(0, 50); err == nil {
		t.Error("a line below the frame was explained")
	}
}

// Which objects made a pixel is learnt by a replay of its own, which must line up with the picture.
func TestTheLayersMatchThePicture(t *testing.T) {
	for _, game := range games {
		s := open(t, game, loader.Setup{})
		for frames := 1; frames < 5; frames++ {
			move(t, s, Move{Unit: Frame, Count: frames})
			move(t, s, Move{Unit: Scanline, Count: 50 * frames})
			must(t, s.Assign("v = v")) // which puts a snapshot in the middle of the picture
			move(t, s, Move{Count: 400})
			screen := s.Inspect().Screen()
			for at := 0; at < screen.Lines()*console.Width; at += 331 {
				pixel, err := screen.Pixel(at%console.Width, at/console.Width)
				if err != nil && frames == 1 {
					continue // the time before the first VSYNC may be short
				}
				must(t, err)
				if front := pixel.Layers[0]; !explainsColour(front, pixel.Colour) {
					t.Fatalf("%s: %+v", game, pixel)
				}
			}
		}
	}
}

func explainsColour(layer inspect.Layer, colour byte) bool {
	isColour := func(w inspect.Write) bool {
		return tia.COLUP0 <= w.Register && w.Register <= tia.COLUBK && w.Value&^1 == colour
	}
	return layer.Layer == tia.Blank && colour == 0 || slices.ContainsFunc(layer.Writes, isColour)
}
