package check

import (
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms"
)

// watchBothWays fails unless a checker that skims learns just what one does that is shown every instruction.
func watchBothWays(t *testing.T, program *loader.Program, setup loader.Setup, frames int) {
	t.Helper()
	var checkers [2]*Checker
	for i := range checkers {
		c, err := program.PowerOn(setup)
		if err != nil {
			t.Fatal(err)
		}
		r := newReplayer(c, program, Options{Setup: setup, Frames: frames, Input: Seeded(1), Ignore: []Kind{Undriven}})
		if i == 1 {
			c.Observe(console.Observer{SkipsWaits: true}) // with a second observer the console cannot run ahead
		}
		checkers[i] = r.watch(c, 262)
	}
	a, b := checkers[0], checkers[1]
	for _, k := range checkers {
		if !k.hasSource { // these are then of no use
			k.suspects.scratch = scratchState{}
			for cell, value := range k.suspects.taints.cells {
				k.suspects.taints.cells[cell] = k.followedOf(value)
			}
		}
	}
	for name, pair := range map[string][2]any{
		"findings": {a.findings.all, b.findings.all}, "knowledge": {a.knowledge, b.knowledge},
		"states": {a.State, b.State}, "suspects": {a.suspects, b.suspects},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("the %s differ", name)
		}
	}
}

// bare returns a program's image without its source.
func bare(program *loader.Program) *loader.Program {
	return &loader.Program{Path: program.Path, Image: program.Image, Defaults: program.Defaults}
}

func TestSkimmingChangesNothing(t *testing.T) {
	for _, name := range programs(t) {
		t.Run(name, func(t *testing.T) {
			program, setup := load(t, name, true)
			watchBothWays(t, program, setup, 12)
			watchBothWays(t, bare(program), setup, 12)
		})
	}
	for _, game := range roms.Games {
		t.Run(game.Name, func(t *testing.T) {
			program, err := loader.Load(game.Name)
			if err != nil {
				t.Fatal(err)
			}
			watchBothWays(t, program, loader.Setup{}, 40)
		})
	}
}

func TestSkimmingChangesNothingInRandomCode(t *testing.T) {
	lines := []string{
		"lda #0", "ldx #3", "ldy #$F0", "ldx counter", "tax", "tay", "tsx", "inx", "asl", "rol", "adc #1", "eor $90",
		"lda INPT4", "bit CXP0FB", "and #$80", "lda $7E,x", "nop 0", "nop $90", "cmp $91", "cpx $90", "cmp #7",
		"lda $90", "sta $90", "sta $91", "inc $92", "lda $FF", "sta $FE", "lda $90,x", "sta $0090,y", "lda ($90),y",
		"lda $F0F0,y", "lda $F000,x", "lda $F080", "sta $F000", "lda $F081,x", "sta $F001,x", "cmp $F080",
		"sta $F080", "lda $F000", "inc $F080",
		"sta WSYNC", "sta GRP0", "sta RESP0", "ldx #1\n sta COLUP0,x", "pha\n pla", "php\n plp",
		"ldx #ENABL\n txs\n php\n ldx #$FF\n txs", "jsr .+6\n jmp .+4\n rts", "bmi .+4\n inc $91", "bcs .+4\n inc $94",
	}
	count := 30
	if os.Getenv("SIXER_LONG") != "" {
		count = 400
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range count {
		var code strings.Builder
		for range 16 {
			code.WriteString(" " + lines[random.IntN(len(lines))] + "\n")
		}
		cleared := []string{"$F0", "$88"}[random.IntN(2)]
		program, _ := load(t, "ok-restart.asm", false,
			"        SYNC\n", " SYNC\n"+code.String(), "CLEAR_BELOW $F0", "CLEAR_BELOW "+cleared)
		setup := loader.Setup{Scheme: []string{"4K", "4KSC"}[random.IntN(2)]}
		watchBothWays(t, program, setup, 5)
		watchBothWays(t, bare(program), setup, 5)
		if t.Failed() {
			t.Fatalf("under %s, in:\n%s", setup.Scheme, &code)
		}
	}
}
