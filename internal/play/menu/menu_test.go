package menu

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/internal/play/widget/widgettest"
	"github.com/sixer-emu/sixer/roms"
)

// A visitor works the menus of a player that has a folder of its own.
type visitor struct {
	*widgettest.User
	*Menus
	quit bool
}

func visit(t *testing.T, width, height int, game *roms.Game) *visitor {
	config := player.Config{Folder: t.TempDir(), Log: io.Discard}
	if game != nil {
		config.Program = loader.BuiltIn(game)
	}
	p, err := player.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
	})
	v := &visitor{Menus: New(p)}
	v.Quit = func() { v.quit = true }
	v.User = widgettest.New(t, width, height, v.Show)
	return v
}

func (v *visitor) pause() {
	v.Pause()
	v.Refresh()
}

func TestHintsFollowTheBindings(t *testing.T) {
	bindings := input.DefaultBindings()
	chord, _ := input.ParseChord("Shift+Comma")
	bindings.Find("fire").Chords = []input.Chord{chord}
	steers := func(kind controller.Kind) *roms.Game {
		help := []roms.Hint{{Controls: "left right", Action: "steer"}, {Controls: "fire", Action: "fire"}}
		return &roms.Game{Controllers: [2]controller.Kind{kind}, Help: help}
	}
	for kind, want := range map[controller.Kind]string{
		controller.Joystick:    "[{[← →] steer} {[Shift+,] fire}]",
		controller.BoosterGrip: "[{[A D] steer} {[Shift+,] fire}]",
		controller.Paddles:     "[{[Mouse ← →] steer} {[Shift+,] fire}]",
	} {
		if got := fmt.Sprint(gameHints(steers(kind), bindings)); got != want {
			t.Errorf("with %v: %s", kind, got)
		}
	}
	m := input.NewMapper(bindings)
	m.Kinds = [2]controller.Kind{controller.Driving, controller.Keypad}
	got := fmt.Sprint(playingHints(nil, m))
	if !strings.Contains(got, "Mouse") || !strings.Contains(got, "{[, . /] *  0  #}") {
		t.Errorf("with other controllers: %s", got)
	}
}

func TestThePauseMenuAnswersEachChoice(t *testing.T) {
	v := visit(t, 960, 720, roms.Games[0])
	v.pause()
	v.Click("Load state")
	v.Expect("Resume", "is empty")

	volume := v.player.Preferences().Volume
	v.player.Do(input.Mute)
	v.Click("Picture and sound…")
	v.Press("Right")
	v.Click("CRT look")
	if got := v.player.Preferences(); v.player.Status().Muted || got.Volume != volume || !got.CRT {
		t.Errorf("muted is %v, with %+v", v.player.Status().Muted, got)
	}
	if v.Sees("paused") {
		t.Error("the CRT look is not in sight")
	}
	v.Press("Escape")
	v.Click("Save state")
	v.pause()
	v.Click("Load state")
	if !v.Playing() {
		t.Error("a state was loaded behind the menu")
	}
}

func TestEveryMenuCanBeReadAndWorkedInASmallWindow(t *testing.T) {
	for _, size := range [][2]int{{560, 420}, {360, 640}, {700, 480}} {
		v := visit(t, size[0], size[1], nil)
		press := func(keys ...widget.Key) {
			for _, key := range keys {
				v.Press(key)
				for _, text := range v.Texts() {
					if text.Face.Size() < 12 && !strings.ContainsAny(text.Text, "◄►") || text.Area.Max.X > size[0] {
						t.Fatalf("in a window of %v, %q is too small or too wide", size, text.Text)
					}
				}
			}
		}
		press("End", "Up", "Enter")
		if !v.Playing() {
			t.Fatalf("in a window of %v, no game has started: %s", size, v.Reads())
		}
		v.pause()
		press("Down", "Down", "Down", "Down", "Enter", "End", "Escape", "Down", "Enter", "Escape", "End", "Enter")
		if !v.quit {
			t.Errorf("in a window of %v, the last option is not Quit: %s", size, v.Reads())
		}
	}
}

func TestACardOffersItsGamesSecondEdition(t *testing.T) {
	game, edition := *roms.Games[0], *roms.Games[1]
	edition.Title = game.Title + " Deluxe"
	game.Editions = []*roms.Game{&edition}
	v := visit(t, 960, 720, nil)
	v.home.cards[0].game = &game
	v.Press("Down", "Enter")
	if got := v.Title(); got != edition.Title+" - sixer" {
		t.Errorf("the window is called %q", got)
	}
}

func TestTheBrowserListsSearchesAndOpens(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"b.BIN", "A.zip", "notes.txt", ".hidden.bin", "c.asm", "z/x.bin"} {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, roms.Games[0].Image, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	v := visit(t, 960, 720, nil)
	v.Click("Open a file…")
	v.Expect(".. z A.zip b.BIN c.asm ")
	for search, want := range map[string]string{"bin B": "page b.BIN ", "z": "page z A.zip ", "notes": "No name here"} {
		v.Type(search)
		v.Expect(want)
		v.Press("Escape")
	}
	v.Click("z")
	v.Press("Enter", "Enter", "End", "Enter") // up, which selects the folder that was left, and in again
	if got := v.Title(); got != "x - sixer" {
		t.Errorf("the window is called %q, and reads %s", got, v.Reads())
	}
}

func TestOnlyTheHomeFolderIsShortened(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	inside := filepath.Join(home, "a.png")
	for text, want := range map[string]string{
		home: "~", "Saved " + inside: "Saved " + filepath.Join("~", "a.png"),
		home + "2": home + "2", "old" + inside: "old" + inside,
	} {
		if got := shortPaths(text); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestAProblemStaysUntilItIsRead(t *testing.T) {
	v := visit(t, 960, 720, nil)
	v.ShowProblem(errors.New("bad.bin: the file is empty"))
	v.Input.Now += time.Hour
	v.Refresh()
	v.Expect("bad.bin: the file is empty")
	v.Press("Enter")
	v.Expect("RECENT FILES")
}

func writeFile(t *testing.T, path string, data []byte) string {
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEachFactOfTheConsoleIsChosenRememberedAndGivenBack(t *testing.T) {
	v := visit(t, 960, 720, nil)
	reopen := func() {
		v.Open("neonbricks")
		v.pause()
		v.Click("Console and controllers…")
	}
	detected := []string{
		"Left port ◄ detected: paddles", "Player 1 has ◄ detected: paddle 1", "Right difficulty ◄ detected: B",
		"TV standard ◄ detected: NTSC", "Cartridge ◄ detected: 4K",
	}
	reopen()
	v.Expect(detected...)
	for _, label := range []string{"Left port", "Player 1 has", "Player 1 has", "Right difficulty", "TV standard",
		"TV standard", "Cartridge"} {
		v.Click(label)
	}
	reopen()
	v.Expect("Left port ◄ joystick", "Player 1 has ◄ right port", "Right difficulty ◄ A", "TV standard ◄ PAL ",
		"Cartridge ◄ "+v.player.Game().Program.Schemes()[0])
	if mapper := v.player.Input; mapper.First != 1 || mapper.Kinds[0] != controller.Joystick {
		t.Errorf("player 1 has place %d of %v", mapper.First, mapper.Kinds)
	}
	v.Press("Home", "Down", "Left")
	v.Expect(detected[0])
	v.Click("Go back to all as detected")
	v.Expect(detected...)
	reopen()
	v.Expect(detected...)
	if got := v.player.Choices(); got != (loader.Choices{}) {
		t.Errorf("%+v is still chosen", got)
	}
}

func TestTheMenuChoosesAGameOfAZip(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i, name := range []string{"alpha.bin", "beta.bin"} {
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write(roms.Games[i].Image)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	v := visit(t, 960, 720, nil)
	path := writeFile(t, filepath.Join(t.TempDir(), "both.zip"), packed.Bytes())
	v.Open(path)
	v.Press("Escape")
	v.Expect("RECENT FILES")
	v.Open(path)
	v.Type("bet")
	v.Expect("2 in both.zip")
	v.Press("Enter")
	if !v.Playing() || !bytes.Equal(v.player.Game().Program.Image, roms.Games[1].Image) {
		t.Fatalf("the second game has not started: %s", v.Reads())
	}
	v.pause()
	v.Click("Another game in this file…")
	v.Press("Up", "Enter")
	if !v.Playing() || !bytes.Equal(v.player.Game().Program.Image, roms.Games[0].Image) {
		t.Fatalf("the first game has not started: %s", v.Reads())
	}
}

func TestAStateOfAnEarlierVersionIsLabelled(t *testing.T) {
	v := visit(t, 960, 720, nil)
	image := bytes.Clone(roms.Games[0].Image)
	rom := writeFile(t, filepath.Join(t.TempDir(), "game.bin"), image)
	v.Open(rom)
	v.player.Do(input.SaveState)
	image[len(image)-1]++ // the BRK vector
	v.Open(writeFile(t, rom, image))
	v.pause()
	v.Expect("1, earlier version")
	v.Click("Load state")
	v.Expect("Earlier version")
}
