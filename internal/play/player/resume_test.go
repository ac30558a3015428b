package player

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms"
)

// playAndLeave returns the state in which a game was left.
func playAndLeave(t *testing.T, rom, folder string) string {
	b := newBench(t, rom, Config{Folder: folder})
	b.run(90)
	defer b.close()
	return b.state()
}

func TestAGameGoesOnFromWhereItWasLeft(t *testing.T) {
	folder := t.TempDir()
	left := playAndLeave(t, "neonbricks", folder)
	newBench(t, "neonbricks", Config{Folder: folder}).close() // leaving at the offer loses nothing

	b := newBench(t, "neonbricks", Config{Folder: folder})
	if offer := b.Offer(); offer == nil || offer.Picture.Rect.Empty() {
		t.Fatalf("the offer is %v", offer)
	}
	b.TakeOffer()
	b.hold("Backspace", 3)
	if b.state() != left {
		t.Error("the game is not where it was left")
	}

	b.run(70)
	left = b.state()
	if !b.Open("tankx") || b.Offer() != nil || !b.Open("neonbricks") {
		t.Fatalf("changing games went wrong: %s", &b.logged)
	}
	b.TakeOffer()
	if b.state() != left {
		t.Error("starting another game did not keep the state")
	}
}

func TestSomeGamesStartAfresh(t *testing.T) {
	image := bytes.Clone(roms.Games[0].Image)
	for name, reopen := range map[string]func(folder, rom string) *bench{
		"a rebuilt ROM": func(folder, rom string) *bench {
			writeFile(t, "", rom, string(image[:len(image)-1])+"?")
			return newBench(t, rom, Config{Folder: folder})
		},
		"a chosen power-on": func(folder, rom string) *bench {
			return newBench(t, rom, Config{Folder: folder, Setup: loader.Setup{Seed: new(uint64(1))}})
		},
		"a source": func(folder, _ string) *bench {
			rom := writeFile(t, folder, "game.asm", source("", 260))
			playAndLeave(t, rom, folder)
			return newBench(t, rom, Config{Folder: folder})
		},
		"a damaged resume point": func(folder, rom string) *bench {
			writeFile(t, "", newBench(t, rom, Config{Folder: folder}).resumePath(), "nonsense")
			b := newBench(t, rom, Config{Folder: folder})
			b.expectNotice("cannot go on")
			return b
		},
	} {
		folder := t.TempDir()
		rom := writeFile(t, folder, "game.bin", string(image))
		playAndLeave(t, rom, folder)
		if reopen(folder, rom).Offer() != nil {
			t.Errorf("%s is offered for resuming", name)
		}
	}
}

func TestSlotsAndTheStripShowTheirOwnMoments(t *testing.T) {
	const slowlyChangingGround = "\tinc $80\n\tlda $80\n\tlsr\n\tlsr\n\tlsr\n\tlsr\n\tasl\n\tora #$40\n\tsta COLUBK"
	b := newBench(t, writeFile(t, t.TempDir(), "game.asm", source(slowlyChangingGround, 260)), Config{})
	b.tap("F9", "F10")
	b.run(60)
	b.tap("F9")
	first, second := b.Slot(1).Picture, b.Slot(2).Picture
	if first == nil || second == nil || bytes.Equal(first.Pix, second.Pix) || b.Slot(3).Picture != nil {
		t.Error("the slots do not have a picture each")
	}

	b.run(240)
	b.hold("Backspace", 60)
	frames, back := b.Strip()
	if len(frames) < 5 || frames[0].Start > -2 || frames[len(frames)-1].Start < 1 || int(back.Seconds()+0.5) != 2 {
		t.Fatalf("%v back, the strip is %v", back, frames)
	}
	if bytes.Equal(frames[1].Picture.Pix, frames[2].Picture.Pix) {
		t.Error("two seconds have one picture")
	}
	b.run(1)
	if frames, _ := b.Strip(); frames != nil {
		t.Error("the strip outlasts the rewind")
	}
}

func TestARemapLastsAndLeavesTheSettingsFileAlone(t *testing.T) {
	folder := t.TempDir()
	const text = "# mine\n[keys]\nfire = \"Z\" # left hand\nup = \"I\"\n"
	path := writeFile(t, folder, "settings.toml", text)
	b := newBench(t, "tankx", Config{Folder: folder})
	b.Remap("fire")
	b.tap("M")
	if b.Muted() || b.RemapLoser() != "mute" {
		t.Errorf("the key did its old job, or was taken from %q", b.RemapLoser())
	}
	b.Remap("up")
	b.tap("Escape")
	b.close()

	expectKeys := func(want string) {
		t.Helper()
		bindings := newBench(t, "tankx", Config{Folder: folder}).Input.Bindings
		if got := fmt.Sprint(bindings.Chords("fire"), bindings.Chords("up"), bindings.Chords("mute")); got != want {
			t.Errorf("the keys are %s, want %s", got, want)
		}
	}
	expectKeys("[M] [I] []")
	if after, _ := os.ReadFile(path); string(after) != text {
		t.Errorf("the file became %s", after)
	}
	writeFile(t, "", path, "[keys]\nfire = \"X\"\n") // the later choice wins
	expectKeys("[X] [Up W] []")
}

func TestTheTelevisionIsOnForASourceAlone(t *testing.T) {
	const twoMoreLinesInOddFrames = "\tinc $80\n\tlda $80\n\tlsr\n\tbcc Even\n\tsta WSYNC\n\tsta WSYNC\nEven"
	const stripes = "\tldx #200\nLine\tsta WSYNC\n\tstx COLUBK\n\tdex\n\tbne Line\n\tstx COLUBK\n"
	folder := t.TempDir()
	text := writeFile(t, folder, "game.asm", source(stripes+twoMoreLinesInOddFrames, 58))
	program, err := loader.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	for rom, want := range map[string]bool{text: true, writeFile(t, folder, "game.bin", string(program.Image)): false} {
		b := newBench(t, rom, Config{})
		b.run(30)
		picture, _ := b.game.Screen.Picture()
		before := bytes.Clone(picture.Pix)
		b.tap("N")
		if jitters := !bytes.Equal(before, picture.Pix); jitters != want {
			t.Errorf("%s: jitter is %v", rom, jitters)
		}
	}
}
