package gametest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/check"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tia"
)

// Common runs the checks that every built-in game must pass. Call it from a test in the game's folder. The game is
// played with its own controllers, and also with those of each further setup.
func Common(t *testing.T, name string, further ...loader.Setup) {
	game := load(t, name, loader.Setup{}).Game
	setups := append([]loader.Setup{{}}, further...)
	builds := []build{{name + ".bin", game.Image, nil}}
	if game.PAL60 != nil {
		setups = append(setups, loader.Setup{Standard: new(tia.PAL60)})
		builds = append(builds, build{name + "-pal60.bin", game.PAL60,
			[]asm.Define{{Name: roms.PAL60Symbol, Expression: "1"}}})
	}
	for _, b := range builds {
		t.Run(b.file+" is built from the source", func(t *testing.T) {
			built, err := asm.Assemble(game.Files, game.Source(), asm.Options{Dir: game.Folder(), Defines: b.defines})
			if err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(built.Image, b.image) {
				t.Errorf("%s is out of date: run make roms", b.file)
			}
		})
		t.Run("DASM builds the same "+b.file, func(t *testing.T) { buildWithDASM(t, game, b) })
	}
	t.Run("every frame has 262 lines", func(t *testing.T) {
		for _, setup := range setups {
			playAtRandom(t, game, setup)
		}
	})
	t.Run("sixer check finds nothing", func(t *testing.T) {
		for _, setup := range setups {
			check.Clean(t, load(t, name, setup), setup, 1, ShortOrLong(200, 20_000))
		}
	})
	if name == game.Folder() { // the folder's scripts include those of the further editions
		t.Run("the scripts pass", func(t *testing.T) { sixtest.RunAll(t, ".") })
	}
}

// A build is one image of a game.
type build struct {
	file    string
	image   []byte
	defines []asm.Define
}

func buildWithDASM(t *testing.T, game *roms.Game, b build) {
	dasm, err := exec.LookPath("dasm")
	if err != nil {
		t.Skip("dasm is not installed")
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, asm.Headers()); err != nil {
		t.Fatal(err)
	}
	output := filepath.Join(dir, "dasm.bin")
	args := []string{game.Name + ".asm", "-f3", "-I" + dir, "-o" + output}
	for _, define := range b.defines {
		args = append(args, "-D"+define.Name+"="+define.Expression)
	}
	if said, err := exec.Command(dasm, args...).CombinedOutput(); err != nil {
		t.Fatalf("dasm: %v\n%s", err, said)
	}
	image, err := os.ReadFile(output)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(image, b.image) {
		t.Errorf("DASM's image differs from %s", b.file)
	}
}

// playAtRandom plays as many frames from a zeroed console as from several random ones.
func playAtRandom(t *testing.T, game *roms.Game, setup loader.Setup) {
	const powerOns = 4
	frames := ShortOrLong(500, 100_000)
	play := func(seed uint64, frames int) {
		m := Boot(t, game.Name, setup)
		for frame := range frames {
			m.SetInput(randomInput(seed, frame))
			m.Run(1)
		}
	}
	play(0, frames)
	for seed := uint64(1); seed <= powerOns; seed++ {
		setup.Seed = &seed
		play(seed, frames/powerOns)
	}
}

// randomInput adds to the seeded player the switches that it leaves alone: a pause now and then, and both difficulties.
func randomInput(seed uint64, frame int) console.Input {
	input := controls.Random(seed, frame)
	if frame%397 > 380 {
		input.Switches |= console.BlackAndWhite
	}
	if (frame/700+int(seed))%2 == 1 {
		input.Switches |= console.LeftDifficultyA
	}
	if (frame/1100+int(seed))%2 == 1 {
		input.Switches |= console.RightDifficultyA
	}
	return input
}
