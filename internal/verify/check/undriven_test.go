package check

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// The replay with other undriven bits is left out if none escaped. It must then have been the same as the control.
func TestBitsThatDoNotEscapeChangeNothing(t *testing.T) {
	lines := []string{
		"lda INPT4", "ldx CXM0P", "ldy INPT5", "bit CXP0FB", "ora INPT4", "eor CXM1P", "and INPT4",
		"lax INPT4", "cmp INPT4", "asl INPT4", "lda ($0C),y", "and #$80",
		"and #$C1", "ora #$3F", "tax", "tya", "txa", "lda #5", "ldx #1", "ldy #2", "bit counter",
		"asl", "lsr", "rol", "cmp #3", "eor #$FF", "dec $2D", "adc #1", "lda $F000,x",
		"sta WSYNC", "sta CXCLR", "sta COLUPF", "stx $90", "php\n pla",
		"bmi .+4\n inc $91", "beq .+4\n inc $92", "bvs .+4\n inc $93", "bcs .+4\n inc $94",
	}
	programs := 80
	if os.Getenv("SIXER_LONG") != "" {
		programs = 3000
	}
	random, contained := rand.New(rand.NewPCG(1, 1)), 0
	for range programs {
		var code strings.Builder
		for range 5 {
			code.WriteString(" " + lines[random.IntN(len(lines))] + "\n")
		}
		program, _ := load(t, "ok-restart.asm", false, "        SYNC\n", " SYNC\n"+code.String())
		c, err := program.PowerOn(loader.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		r := newReplayer(c, program, Options{Frames: 2, Input: Seeded(1), Ignore: []Kind{Undriven}})
		if k := r.watch(c, 262); k.suspects.undriven.escaped || len(k.suspects.all) == 0 {
			continue
		}
		contained++
		if floated := r.floatEverything(); !r.control.looksTheSame(floated) || r.control.ram != floated.ram {
			t.Errorf("undriven bits escape unseen from:\n%s", &code)
		}
	}
	if contained < programs/10 {
		t.Errorf("only %d programs kept the bits in", contained)
	}
}
