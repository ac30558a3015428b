package player

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tia"
)

func TestChoicesAreRememberedUntilTheyAreTakenBack(t *testing.T) {
	folder := t.TempDir()
	rom := writeFile(t, folder, "game.asm", source("\tinc $80", 260))
	b := newBench(t, rom, Config{Folder: folder})
	b.run(20)
	frame := b.frame()
	b.Choose(func(c *loader.Choices) {
		c.Standard = new(tia.PAL60)
		c.Controllers[1] = new(controller.Paddles)
		c.Player1 = &loader.Seat{Port: 1, Paddle: 1}
	})
	if b.frame() != frame {
		t.Errorf("a change of standard took the game from frame %d to %d", frame, b.frame())
	}
	b.tap("F5", "F4")
	b.close()

	b = newBench(t, rom, Config{Folder: folder})
	b.hold("Space", 2)
	c := b.game.console
	want := console.Input{Switches: console.LeftDifficultyA}
	want.Ports[1].Buttons = controller.Fire2
	if c.Standard() != tia.PAL60 || c.Input() != want {
		t.Errorf("the standard is %v, and the input %+v", c.Standard(), c.Input())
	}
	b.Choose(func(c *loader.Choices) { *c = loader.Choices{} })
	b.close()
	for _, b := range []*bench{b, newBench(t, rom, Config{Folder: folder})} {
		c := b.game.console
		if c.Standard() != tia.NTSC || c.Controllers()[1] != controller.Joystick || b.Input.Switches != 0 {
			t.Errorf("the choices were not taken back: %+v", b.Facts())
		}
	}
}

func TestAFlagWinsOverARememberedChoice(t *testing.T) {
	folder := t.TempDir()
	b := newBench(t, "neonbricks", Config{Folder: folder})
	b.Choose(func(c *loader.Choices) { c.Controllers[0] = new(controller.Driving) })
	b.close()
	setup := loader.Setup{Controllers: [2]*controller.Kind{new(controller.Joystick)}}
	b = newBench(t, "neonbricks", Config{Folder: folder, Setup: setup})
	if kind := b.game.console.Controllers()[0]; kind != controller.Joystick {
		t.Errorf("the left port has %v", kind)
	}
}

func TestTheChoicesOfVersion1Load(t *testing.T) {
	b := newBench(t, "neonbricks", Config{})
	sample, err := os.ReadFile("testdata/choices-1.json")
	if err != nil {
		t.Fatal(err)
	}
	path := b.choicesPath(b.game.present)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	writeFile(t, "", path, string(sample))
	c := b.recall(b.game.present)
	if c.Scheme != "4K" || *c.Standard != tia.PAL60 || *c.Controllers[1] != controller.Paddles ||
		*c.Switches != console.LeftDifficultyA || *c.Player1 != (loader.Seat{Port: 1, Paddle: 1}) {
		t.Errorf("got %+v", c)
	}
}

func TestEachPowerOnDiffersAndARecordingReplaysIt(t *testing.T) {
	const showsRAM = "\tlda INTIM\n\tbeq *\n\tlda $C0\n\tsta COLUBK" // and hangs on a timer of 0
	folder := t.TempDir()
	script := filepath.Join(folder, "game.sixtest")
	b := newBench(t, writeFile(t, folder, "game.asm", source(showsRAM, 260)), Config{Record: recordTo(script)})
	first := *b.game.console.RAM()
	b.run(2)
	b.tap("Ctrl+R")
	if b.frames == 0 || *b.game.console.RAM() == first {
		t.Error("the console woke with the same RAM again")
	}
	sixtest.RunAll(t, script)
}

func TestAZipOfSeveralGamesWaitsForAChoice(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, game := range roms.Games {
		file, err := archive.Create(game.Name + ".bin")
		if err != nil {
			t.Fatal(err)
		}
		_, _ = file.Write(game.Image)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	b := newBench(t, "neonbricks", Config{})
	opened := b.Open(writeFile(t, t.TempDir(), "all.zip", packed.String()))
	collection := b.Undecided()
	if !opened || collection == nil || len(collection.Games) != len(roms.Games) {
		t.Fatalf("got %v, with the notices %v", collection, b.Notices())
	}
	if !b.OpenGame(collection, 3) || !bytes.Equal(b.game.Program.Image, roms.Games[2].Image) || b.Collection() == nil {
		t.Errorf("%s is running, with the notices %v", b.game.Title(), b.Notices())
	}
}
