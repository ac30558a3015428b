package desktop

import (
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/roms"
)

func TestEveryKeyIsADifferentOneOfEbitens(t *testing.T) {
	keys, err := ebitenKeys()
	if slices.Sort(keys); err != nil || len(slices.Compact(keys)) != len(input.KeyNames()) {
		t.Errorf("%v; the keys are %v", err, keys)
	}
}

func TestTheShadersCompileAndTheFontsLoad(t *testing.T) {
	if _, err := newCanvas(); err != nil {
		t.Error(err)
	}
}

func TestHintsFollowTheBindings(t *testing.T) {
	bindings, game := input.DefaultBindings(), roms.Lookup("spacerocks")
	if got := fmt.Sprint(gameHints(game, bindings)); !strings.Contains(got, "{[← →] turn}") {
		t.Errorf("with the usual keys: %s", got)
	}
	chord, _ := input.ParseChord("Shift+Comma")
	bindings.Find("fire").Chords = []input.Chord{chord}
	if got := fmt.Sprint(gameHints(game, bindings)); !strings.Contains(got, "{[Shift+,] fire}") || strings.Contains(got, "Space") {
		t.Errorf("with another fire key: %s", got)
	}
	if got := fmt.Sprint(gameHints(roms.Lookup("tankx"), bindings)); got != "[{[W A S D] drive} {[Shift+,] start and fire} {[K L] faster and slower}]" {
		t.Errorf("with a Booster Grip: %s", got)
	}
	if got := fmt.Sprint(gameHints(roms.Lookup("neonbricks"), bindings)); !strings.Contains(got, "{[Mouse ← →] move}") {
		t.Errorf("with paddles: %s", got)
	}
	m := input.NewMapper(bindings)
	m.Kinds = [2]controller.Kind{controller.Driving, controller.Keypad}
	if got := fmt.Sprint(playingHints(nil, m)); !strings.Contains(got, "Mouse") || !strings.Contains(got, "{[, . /] *  0  #}") {
		t.Errorf("with other controllers: %s", got)
	}
}

func TestTheSelectionMovesToTheNearestItem(t *testing.T) {
	s := selection{areas: []image.Rectangle{
		image.Rect(0, 0, 9, 20), image.Rect(10, 0, 19, 20), image.Rect(20, 0, 29, 20),
		image.Rect(0, 22, 9, 25),
		image.Rect(25, 30, 29, 32),
	}}
	var way []int
	for _, move := range []input.Move{input.Left, input.Right, input.Right, input.Right, input.Down, input.Down, input.Up, input.Up} {
		s.move(move)
		way = append(way, s.index)
	}
	if want := []int{0, 1, 2, 2, 3, 4, 3, 0}; !slices.Equal(way, want) {
		t.Errorf("went by %v, want %v", way, want)
	}
}

func TestThePauseMenuAnswersEachChoice(t *testing.T) {
	p, err := player.New(player.Config{Program: player.BuiltIn(roms.Games[0]), Folder: t.TempDir(), Log: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	menu := new(pauseMenu)
	a := &app{player: p, devices: new(devices), page: menu}
	choose := func(label string, move input.Move) {
		menu.index = slices.IndexFunc(pauseOptions(a), func(o option) bool { return o.label == label })
		menu.update(a, []input.Move{move})
	}
	if choose("Load state", input.Accept); a.page != menu {
		t.Error("an empty slot closed the menu")
	}
	volume := p.Preferences().Volume
	p.Do(input.Mute)
	choose("Volume", input.Right)
	if choose("Volume", input.PageDown); p.Status().Muted || p.Preferences().Volume != volume {
		t.Errorf("muted is %v, at volume %d", p.Status().Muted, p.Preferences().Volume)
	}
	if choose("CRT look", input.Right); !p.Preferences().CRT || !menu.unveiled {
		t.Error("the CRT look is not in sight")
	}
	p.Do(input.SaveState)
	if choose("Load state", input.Accept); a.page != nil {
		t.Error("a state was loaded behind the menu")
	}
	if err := p.Close(); err != nil {
		t.Error(err)
	}
}

func TestTheBrowserListsFoldersAndThenROMs(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"b.BIN", "A.zip", "notes.txt", ".hidden.bin", "c.asm", "z/x"} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var b browser
	err := b.enter(folder, "b.BIN")
	if got := fmt.Sprint(b.entries, b.chosen, err); got != "[{.. true} {z true} {A.zip false} {b.BIN false} {c.asm false}] 3 <nil>" {
		t.Error(got)
	}
	for search, want := range map[string]string{"bin B": "[{b.BIN false}]", "z": "[{z true} {A.zip false}]", "notes": "[]"} {
		if b.find([]rune(search)); fmt.Sprint(b.entries) != want || b.chosen != 0 {
			t.Errorf("%q finds %v", search, b.entries)
		}
	}
}

func TestOnlyTheHomeFolderIsShortened(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	inside := filepath.Join(home, "a.png")
	for text, want := range map[string]string{
		home: "~", "Saved " + inside: "Saved " + filepath.Join("~", "a.png"), home + "2": home + "2", "old" + inside: "old" + inside,
	} {
		if got := shortPaths(text); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
}
