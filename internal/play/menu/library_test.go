package menu

import (
	"bytes"
	"image"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/play/library"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/roms"
)

// visitLibrary drops a folder of four games on the window.
func visitLibrary(t *testing.T, width, height int) *visitor {
	v := visit(t, width, height, nil)
	games := library.Open(library.Config{Storage: storage.Disk{}, Folder: t.TempDir()})
	t.Cleanup(func() {
		if err := games.Close(); err != nil {
			t.Error(err)
		}
	})
	v.UseLibrary(games)
	folder := t.TempDir()
	for i, name := range []string{"Walls (1981) (Acme).bin", "Walls (PAL).bin", "Bats (1990).bin", "Zoo.bin"} {
		image := bytes.Clone(roms.Games[0].Image)
		image[len(image)-1] += byte(i) // the BRK vector
		writeFile(t, filepath.Join(folder, name), image)
	}
	writeFile(t, filepath.Join(folder, "Notes.bin"), []byte("some\ntext\n"))
	v.Open(folder)
	v.await(t, "4 games ")
	return v
}

// await waits, in real time, for what another goroutine does.
func (v *visitor) await(t *testing.T, text string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !v.Sees(text) && time.Now().Before(deadline); v.Refresh() {
		time.Sleep(5 * time.Millisecond)
	}
	v.Expect(text)
}

// use gives the player and the menus one refresh of some devices, as the window does.
func (v *visitor) use(navigator *input.Navigator, devices input.Devices) {
	for _, chord := range navigator.Update(&devices, nil, v.Input.Now) {
		v.Input.Keys = append(v.Input.Keys, widget.Key(chord.String()))
	}
	v.player.Refresh(v.Input.Now, &devices, v.Playing())
	v.Refresh()
}

func (v *visitor) tapPad(buttons ...input.PadButtons) {
	var navigator input.Navigator
	for _, button := range buttons {
		v.use(&navigator, input.Devices{Pads: []input.Pad{{Buttons: button}}})
		v.use(&navigator, input.Devices{Pads: []input.Pad{{}}})
	}
}

func (v *visitor) expectPlaying(t *testing.T, file string) {
	t.Helper()
	if !v.Playing() || filepath.Base(v.player.Game().Program.Path) != file {
		t.Fatalf("%s is not being played: %s", file, v.Reads())
	}
}

func TestTheLibraryByKeyboard(t *testing.T) {
	v := visitLibrary(t, 960, 720)
	v.Press("Right")
	v.await(t, "Notes.bin is text")
	v.Type("wal")
	v.await(t, "Cartridge 4K")
	v.Expect("1 of 4 games", "1981 · Acme", "Controllers", "TV standard NTSC", "1 of 2")
	v.Press("Ctrl+D", "Tab", "Tab", "Tab", "Enter")
	v.await(t, "TV standard PAL")
	v.Press("Shift+Tab", "Shift+Tab", "Enter")
	v.expectPlaying(t, "Walls (PAL).bin")

	v.pause()
	v.Click("Other games")
	v.Press("Escape")
	v.await(t, "4 games ")
	v.Click("By title")
	v.Click("By year")
	v.Expect("Played today", "2 of 2: PAL")
}

func TestTheLibraryByMouse(t *testing.T) {
	for _, size := range [][2]int{{1280, 720}, {480, 360}} {
		v := visitLibrary(t, size[0], size[1])
		v.Click("Walls")
		v.Click(heart)
		v.Click(heart + " Favourites")
		v.Expect("1 of 4 games")
		for _, text := range v.Texts() {
			if text.Face.Size() < 12 || text.Area.Max.X > size[0] {
				t.Errorf("in a window of %v, %q is too small or too wide", size, text.Text)
			}
		}
		v.Click("Play")
		v.expectPlaying(t, "Walls (1981) (Acme).bin")

		v.pause()
		v.Press("End", "Up", "Enter")
		v.Click("Folders")
		v.Click("Take out")
		v.Click("Back")
		v.await(t, "Drop a folder")
	}
}

func TestTheLibraryByGamepad(t *testing.T) {
	v := visitLibrary(t, 960, 720)
	v.tapPad(input.PadUp, input.PadLeft, input.PadLeft, input.PadSouth) // to the search, for its letters
	v.tapPad(input.PadDown, input.PadDown)
	v.tapPad(slices.Repeat([]input.PadButtons{input.PadRight}, 5)...)
	v.tapPad(input.PadSouth, input.PadEast, input.PadNorth)
	v.Expect("1 of 4 games")
	if game, _ := v.library.selected(); !v.library.IsFavourite(game) {
		t.Error("Y has not marked the game")
	}
	v.tapPad(input.PadSouth)
	v.expectPlaying(t, "Zoo.bin")
}

func TestAButtonIsRemappedByPressingIt(t *testing.T) {
	v := visit(t, 960, 720, nil)
	v.Click("Settings")
	v.tapPad(input.PadSouth, input.PadRight, input.PadDown, input.PadDown, input.PadDown, input.PadDown, input.PadSouth)
	v.Expect("Fire Press a key or a button")
	v.tapPad(input.PadEast) // which at any other time goes back
	v.Expect("GAMEPAD 2", "Fire F B ", "taken from player 2's “Booster")
	v.Click("Undo all")
	v.Expect("Fire F A ")
}

func TestALeftGameIsOfferedWithAChoice(t *testing.T) {
	v := visit(t, 960, 720, roms.Games[0])
	for choice, goesOn := range map[string]bool{"Go on from here": true, "Start again": false} {
		for range 70 {
			v.player.Do(input.NextFrame)
		}
		v.Open(roms.Games[0].Name)
		v.Press("Escape", "Escape") // to the other games, and back
		v.Expect("left today at")
		v.Click(choice)
		if frame := v.player.Machine().Console.Beam().Frame; !v.Playing() || frame > 60 != goesOn {
			t.Errorf("after %q the game is at frame %d", choice, frame)
		}
	}
}

func TestMessagesNeverCoverThePicture(t *testing.T) {
	for _, size := range [][2]int{{960, 750}, {1920, 1080}, {480, 360}, {400, 800}} {
		v := visit(t, size[0], size[1], roms.Games[0])
		v.player.Do(input.NextFrame)
		v.Open("a file whose name is so long that the message about it takes several lines, and that is not there.bin")
		v.Refresh()
		v.Expect("Paused", "no such")
		for _, text := range v.Texts() {
			if text.Area.Overlaps(v.UI.Pixels(v.Picture())) || !text.Area.In(image.Rect(0, 0, size[0], size[1])) {
				t.Errorf("in a window of %v, %q is at %v", size, text.Text, text.Area)
			}
		}
	}
}

func TestWholeNumberScaling(t *testing.T) {
	v := visit(t, 1300, 1000, roms.Games[0])
	v.player.Do(input.NextFrame)
	v.player.Prefer(func(to *settings.Preferences) { to.WholeScale = true })
	v.Refresh()
	picture, _ := v.player.Game().Screen.Picture()
	if got := v.UI.Pixels(v.Picture()).Size(); got != image.Pt(7*picture.Rect.Dx(), 4*picture.Rect.Dy()) {
		t.Errorf("a picture of %v is shown as %v", picture.Rect.Size(), got)
	}
}
