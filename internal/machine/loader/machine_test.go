package loader

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/known"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tia"
)

// gameOf returns a 4K program that keeps a mark at $80 and the timer's first count at $81, and makes steady frames.
func gameOf(mark byte) []byte {
	image := make([]byte, 4096)
	copy(image, []byte{
		0xA9, mark, 0x85, 0x80, //       lda #mark, sta $80
		0xAD, 0x84, 0x02, 0x85, 0x81, // lda INTIM, sta $81
		0xA9, 0x02, 0x85, 0x00, 0x86, 0x00, // frame: VSYNC on and off
		0x85, 0x02, 0xCA, 0xD0, 0xFB, // 256 lines
		0x4C, 0x09, 0xF0, //             jmp frame
	})
	copy(image[0xFFC:], []byte{0x00, 0xF0})
	return image
}

func filesOf(name string, data []byte) fstest.MapFS { return fstest.MapFS{name: {Data: data}} }

func zipOf(t *testing.T, files fstest.MapFS) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(files), archive.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func mustLoad(t *testing.T, name string, data []byte, setup Setup) *Program {
	t.Helper()
	program, err := Target{ROM: name, FS: filesOf(name, data), Setup: setup}.Load()
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func ramAfterAFrame(t *testing.T, program *Program, setup Setup) [128]byte {
	t.Helper()
	c, err := program.PowerOn(setup)
	if err != nil {
		t.Fatal(err)
	}
	frame, err := c.RunFrame()
	if err != nil {
		t.Fatal(err)
	}
	return frame.RAM
}

func TestTheOrderOfOrigins(t *testing.T) {
	image := gameOf(1)
	copy(image[0x100:], "PAL60")
	program := mustLoad(t, "game (SECAM).bin", image, Setup{})
	program.Known = &known.Game{Standard: new(tia.PAL)}
	program.Defaults.Standard = new(tia.NTSC50)
	setup := Setup{Standard: new(tia.NTSC), Remembered: Choices{Standard: new(tia.SECAM60)}}
	for _, step := range []struct {
		want   tia.Standard
		from   Origin
		remove func()
	}{
		{tia.NTSC, FromSetup, func() { setup.Standard = nil }},
		{tia.NTSC50, FromProject, func() { program.Defaults.Standard = nil }},
		{tia.SECAM60, FromMemory, func() { setup.Remembered.Standard = nil }},
		{tia.SECAM, FromFileName, func() { program.Path = "game.bin" }},
		{tia.PAL, FromTable, func() { program.Known = nil }},
		{tia.PAL60, FromDetection, func() {}},
	} {
		if got := program.Machine(setup).Standard; *got.Value != step.want || got.From != step.from {
			t.Errorf("got %v (%v), want %v (%v)", got.Value, got.From, step.want, step.from)
		}
		step.remove()
	}
}

func TestTheTablesFactsReachTheMachine(t *testing.T) {
	program := mustLoad(t, "game.bin", slices.Concat(gameOf(1), gameOf(2)), Setup{Scheme: "F8"})
	program.Known = &known.Game{
		Scheme: "F8", StartBank: new(0), Controllers: [2]*controller.Kind{1: new(controller.Paddles)},
		Port: 1, Paddle: 1, Switches: console.RightDifficultyA, NeedsTimer: true,
	}
	m := program.Machine(Setup{})
	if m.Scheme.From != FromTable || m.Controllers[1].Value != controller.Paddles ||
		m.Controllers[0].From != FromDetection || m.Player1.Value != (Seat{1, 1}) ||
		m.Switches.Value != console.RightDifficultyA {
		t.Errorf("got %+v", m)
	}
	if ram := ramAfterAFrame(t, program, Setup{}); ram[0] != 1 || ram[1] == 0 {
		t.Errorf("it started in bank %d, with the timer at %d", ram[0]-1, ram[1])
	}
	program.Known = nil
	if ram := ramAfterAFrame(t, program, Setup{Scheme: "F8"}); ram[0] != 2 || ram[1] != 0 {
		t.Errorf("unknown, it started in bank %d, with the timer at %d", ram[0]-1, ram[1])
	}
}

func TestFilesAsPeopleHaveThem(t *testing.T) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	_, err := compressor.Write(gameOf(1))
	if err := errors.Join(err, compressor.Close()); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{
		"game (PAL).bin.gz": packed.Bytes(),
		"game.zip":          zipOf(t, filesOf("in/game (PAL).A26", gameOf(1))),
		"game (PAL).zip":    zipOf(t, filesOf("game.bin", gameOf(1))),
		"game_pal.4K":       slices.Concat(gameOf(1), gameOf(2)),
		"twice-pal.bin":     bytes.Repeat(gameOf(1), 2),
		"long-pal.bin":      append(gameOf(1), 0x1A),
	} {
		program := mustLoad(t, name, data, Setup{})
		options := program.Options(Setup{})
		mark := ramAfterAFrame(t, program, Setup{})[0]
		if options.Scheme != "4K" || fmt.Sprint(options.Standard) != "PAL" || mark != 1 {
			t.Errorf("%s loads as %+v", name, options)
		}
	}
	for name, c := range map[string]struct{ data, want string }{
		"cut.gz":    {packed.String()[:30], "is cut short (30 bytes)"},
		"plain.gz":  {"text", "not a valid gzip file"},
		"movie.bin": {"MVC\x00" + strings.Repeat("x", 2<<20), "MovieCart"},
	} {
		_, err := Target{ROM: name, FS: filesOf(name, []byte(c.data))}.Load()
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestChoosingAGame(t *testing.T) {
	multicart := slices.Concat(gameOf(1), gameOf(2), gameOf(3), gameOf(4))
	collection := zipOf(t, fstest.MapFS{
		"d.bin": {Data: gameOf(4)}, "A.bin": {Data: gameOf(1)}, "C.rom": {Data: gameOf(3)}, "b.a26": {Data: gameOf(2)},
	})
	for name, data := range map[string][]byte{
		"games.4n1": multicart, "games.bin": multicart, "games.zip": collection,
		"one.zip": zipOf(t, filesOf("games.bin", multicart)),
	} {
		for number := 1; number <= 4; number++ {
			program := mustLoad(t, name, data, Setup{Game: number})
			if mark := ramAfterAFrame(t, program, Setup{})[0]; int(mark) != number || len(program.Games) != 4 {
				t.Errorf("%s: game %d is %d of %q", name, number, mark, program.Games)
			}
		}
		_, err := Target{ROM: name, FS: filesOf(name, data), Setup: Setup{Game: 5}}.Load()
		if choice, ok := errors.AsType[*ChoiceError](err); !ok || len(choice.Games) != 4 {
			t.Errorf("%s: game 5 gives %v", name, err)
		}
	}
	program := mustLoad(t, "games.bin", multicart, Setup{})
	if program.Number != 1 || program.Title() != "games, game 1" {
		t.Errorf("with no choice it is %d, %q", program.Number, program.Title())
	}
	if program := mustLoad(t, "games.bin", multicart, Setup{Scheme: "F6"}); program.Games != nil {
		t.Error("an image that is said to be F6 was split")
	}
	if _, err := (Target{ROM: "a.bin", FS: filesOf("a.bin", gameOf(1)), Setup: Setup{Game: 2}}).Load(); err == nil {
		t.Error("one game has a second")
	}
}

func TestChoosingAGameOnATape(t *testing.T) {
	var tape []byte
	for mark := range byte(2) {
		load := make([]byte, 8448)
		copy(load, gameOf(mark + 1)[:256])
		// It starts at $F000 with the first bank there, and has one page, for the start of that bank.
		copy(load[8192:], []byte{0x00, 0xF0, 0x04, 1})
		tape = append(tape, load...)
	}
	for number := 1; number <= 2; number++ {
		program := mustLoad(t, "tape.bin", tape, Setup{Game: number})
		c, err := program.PowerOn(Setup{})
		if err != nil {
			t.Fatal(err)
		}
		for range 5 {
			_, _ = c.Advance() // the mark shows whether it ran
		}
		if mark := c.RAM()[0]; int(mark) != number || len(program.Games) != 2 {
			t.Errorf("game %d is %d of %q", number, mark, program.Games)
		}
	}
}

func TestAPALConsoleGetsTheGamesPAL60Image(t *testing.T) {
	game := &roms.Game{Name: "game", Image: gameOf(1), PAL60: gameOf(2)}
	for standard, want := range map[tia.Standard]string{tia.NTSC: "1 NTSC", tia.PAL: "2 PAL60", tia.PAL60: "2 PAL60"} {
		setup := Setup{Standard: &standard}
		program := Target{Setup: setup}.loadGame(game)
		if got := fmt.Sprint(ramAfterAFrame(t, program, setup)[0], " ", program.Options(setup).Standard); got != want {
			t.Errorf("%v: got %s, want %s", standard, got, want)
		}
	}
}
