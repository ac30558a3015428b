package check

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

// A read whose undriven bits did not escape is never tried. With other bits it must then have made no difference.
func TestBitsThatDoNotEscapeChangeNothing(t *testing.T) {
	lines := []string{
		"lda INPT4", "ldx CXM0P", "ldy INPT5", "bit CXP0FB", "ora INPT4", "eor CXM1P", "and INPT4",
		"lax INPT4", "cmp INPT4", "asl INPT4", "lda ($0C),y", "and #$80",
		"and #$C1", "ora #$3F", "tax", "tya", "txa", "lda #5", "ldx #1", "ldy #2", "bit counter",
		"asl", "lsr", "rol", "cmp #3", "eor #$FF", "dec $2D", "adc #1", "lda $F000,x",
		"sta WSYNC", "sta CXCLR", "sta COLUPF", "stx $90", "php\n pla",
		"sta $90", "lda $90", "eor $90", "bit $90", "asl $90", "inc $90", "pha\n pla", "php\n plp", "lda ($90),y",
		"bmi .+4\n inc $91", "beq .+4\n inc $92", "bvs .+4\n inc $93", "bcs .+4\n inc $94",
	}
	programs := 80
	if os.Getenv("SIXER_LONG") != "" {
		programs = 3000
	}
	random, contained := rand.New(rand.NewPCG(1, 1)), 0
	for range programs {
		var code strings.Builder
		for range 6 {
			code.WriteString(" " + lines[random.IntN(len(lines))] + "\n")
		}
		program, _ := load(t, "ok-restart.asm", false, "        SYNC\n", " SYNC\n"+code.String())
		c, err := program.PowerOn(loader.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		r := newReplayer(c, program, Options{Frames: 3, Input: Seeded(1)})
		k := r.watch(c, 262)
		if k.suspects.undriven.escaped != 0 || len(k.suspects.all) == 0 {
			continue
		}
		contained++
		floated := r.record(r.floating(func(decode.ID) bool { return true }), 3)
		for i, frame := range floated.frames {
			if frame.appearance != r.watched.made.frames[i].appearance {
				t.Errorf("undriven bits change frame %d unseen in:\n%s", i, &code)
			}
		}
		for cell, value := range floated.ram {
			if (value^r.watched.made.ram[cell])&^k.suspects.undriven.cells[cell].bits != 0 {
				t.Errorf("undriven bits reach $%02X unseen in:\n%s", ramAddress(cell), &code)
			}
		}
	}
	if contained < programs/10 {
		t.Errorf("only %d programs kept the bits in", contained)
	}
}
