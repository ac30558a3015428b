package sixtest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

func TestCreate(t *testing.T) {
	enter(t)
	program, err := loader.Load("game.asm")
	if err != nil {
		t.Fatal(err)
	}
	write(t, "roms/my #1.bin", string(program.Image))
	write(t, "roms/my #1.4k", string(program.Image))
	write(t, "roms/jams.bin", strings.Repeat("\x02", 4092)+"\x00\xF0\x00\xF0")
	create := func() string {
		var out strings.Builder
		if status, err := Create(t.Context(), &out, Options{Paths: []string{"roms"}}); status != Broken || err != nil {
			t.Fatalf("status %d, %v:\n%s", status, err, &out)
		}
		return out.String()
	}
	report := create()
	if strings.Count(report, "wrote") != 2 || !strings.Contains(report, "jammed") || exists("roms/jams.sixtest") {
		t.Error(report)
	}
	want(t, Options{}, Passed, "2 passed")
	if script := read(t, "roms/my #1.bin.sixtest"); !strings.Contains(script, "always lines == 262") {
		t.Error(script)
	}
	write(t, "roms/my #1.bin.sixtest", "mine")
	if report := create(); strings.Count(report, "kept") != 2 || read(t, "roms/my #1.bin.sixtest") != "mine" {
		t.Error(report)
	}
	write(t, "roms/jams.sixtest", "rom ../game.asm")
	write(t, "roms/odd.bin", strings.Repeat("\xEA", 3000))
	report = create()
	if !strings.Contains(report, "which tests game.asm and not") || strings.Contains(report, "odd.sixtest") {
		t.Error(report)
	}
}

func TestCreateTakesNamesWithQuotationMarks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file has such a name here")
	}
	enter(t)
	names := []string{`"a".asm`, `it's "b" #2.asm`, `12" c.asm`, "d -DX.asm"}
	for _, name := range names {
		write(t, name, read(t, "game.asm"))
	}
	var out strings.Builder
	if status, err := Create(t.Context(), &out, Options{Paths: names}); status != Passed || err != nil {
		t.Fatalf("status %d, %v:\n%s", status, err, &out)
	}
	want(t, Options{}, Passed, "4 passed")
}

// A replay must end in the very state of the game that was played, with any controls, and with rewinds on the way.
func TestRecordingReplaysExactly(t *testing.T) {
	enter(t)
	program, err := loader.Load("game.asm")
	if err != nil {
		t.Fatal(err)
	}
	for kind := range controller.SaveKey {
		setup := loader.Setup{Controllers: [2]*controller.Kind{&kind, new(controller.SaveKey - kind)},
			Seed: new(uint64(kind))}
		played, err := program.PowerOn(setup)
		if err != nil {
			t.Fatal(err)
		}
		if key := played.SaveKey(); key != nil {
			*key, _ = controller.NewMemory(bytes.Repeat(append(bytes.Repeat([]byte{0xFF}, 4095), 7), 8))
		}
		recording := drive.NewRecording(played)
		playWildly(t, played, recording, rand.New(rand.NewPCG(uint64(kind), 0)))
		path := fmt.Sprintf("%d.sixtest", kind)
		recording.Finish(played)
		script, err := Script(path, program, setup, recording)
		if err != nil {
			t.Fatal(err)
		}
		write(t, path, script)
		m := &machine{ctx: t.Context(), suite: new(suite)}
		if err := m.run(readTests(storage.Disk{}, path)[0]); err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		original, _ := played.SaveState()
		if replayed, _ := m.console.SaveState(); !bytes.Equal(original, replayed) {
			t.Errorf("%s: the replay ends in another state", kind)
		}
	}
}

func playWildly(t *testing.T, c *console.Console, recording *drive.Recording, random *rand.Rand) {
	var snapshot console.Snapshot
	var input console.Input
	for turn := range 40 {
		switch turn {
		case 10:
			c.Save(&snapshot)
		case 20:
			c.Restore(&snapshot)
		}
		for range random.IntN(20) {
			control := controls.All()[random.IntN(len(controls.All()))]
			control.Set(&input, random.IntN(2)*(random.IntN(99)-49))
		}
		c.SetInput(input)
		recording.Note(c)
		if _, err := c.Advance(); err != nil {
			t.Fatal(err)
		}
	}
}
