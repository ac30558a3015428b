package desktop

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/roms"
)

func (d *desk) awaitFiles(what, pattern string, count int) {
	d.t.Helper()
	d.until(what, func() bool {
		files, _ := filepath.Glob(filepath.Join(d.home, pattern))
		return len(files) >= count
	})
}

// choose waits for something to take the focus under the mouse, and clicks it.
func (d *desk) choose(what string, x, y int) {
	d.t.Helper()
	d.point(x, y)
	d.await(what, widget.Accent, image.Rect(x-1, y-18, x+1, y+18))
	d.xdotool("click", "1")
}

func TestInAWindowAFolderIsAddedSearchedPlayedAndResumed(t *testing.T) {
	// In so small a window, the library's details are under its grid, and the pause menu's rows fill the width.
	const playX, playY, firstRowY, keysY, fireY = 430, 324, 70, 234, 266
	d := newDesk(t, "640x480")
	folder := filepath.Join(d.home, "roms")
	rom := filepath.Join(folder, "more", "Tank Run (2027).bin")
	d.must(os.MkdirAll(filepath.Dir(rom), 0o777))
	d.must(os.WriteFile(rom, roms.Lookup("tankx").Image, 0o666))
	d.must(os.WriteFile(filepath.Join(folder, "Bricks.bin"), roms.Lookup("neonbricks").Image, 0o666))
	preferences, err := json.Marshal(map[string][]string{"recent": {filepath.Join(folder, "gone.bin")}})
	d.must(err)
	d.must(os.MkdirAll(d.folder(), 0o777))
	d.must(os.WriteFile(filepath.Join(d.folder(), "preferences.json"), preferences, 0o666))

	d.play("")
	d.choose("Add a folder", d.window.Dx()-150, 27)
	d.until("the list of files", d.highlights(300, firstRowY))
	d.keys("Return")
	d.awaitFiles("the pictures", ".cache/sixer/pictures-*/*.png", 2)
	d.xdotool("type", "run")
	secondTile := image.Rect(190, 110, 200, 120)
	d.await("the search", widget.Ground, secondTile)
	d.keys("Return")
	d.until("the game", func() bool { return !d.highlights(playX, playY)() })
	d.saveWhen(rom, "the title", func(c *console.Console) bool { return c.Beam().Frame > 90 })

	d.keys("Escape")
	d.choose("Keys and buttons", 300, keysY)
	d.until("the keys", func() bool { return !d.highlights(300, keysY)() })
	d.choose("Fire", 500, fireY)
	d.await("the prompt", widget.Accent, image.Rect(240, fireY-8, 400, fireY+8))
	d.keys("v")
	d.until("the remap", func() bool {
		kept, _ := settings.LoadPreferences(storage.Disk{}, d.folder())
		return len(kept.Remaps["fire"].Keys) == 1
	})
	d.keys("ctrl+q")
	d.expectExit()
	d.awaitFiles("the resume point", ".config/sixer/states/*.resume", 1)
	points, _ := filepath.Glob(filepath.Join(d.folder(), "states", "*.resume"))
	state, err := os.ReadFile(points[0])
	d.must(err)
	left, err := console.OpenState(state, console.Options{})
	d.must(err)

	d.play("")
	d.until("the library", d.highlights(playX, playY))
	d.awaitNo("the second game", widget.Ground, secondTile)
	d.keys("End")
	d.await("its selection", widget.Accent, image.Rect(190, 76, 200, 90))
	d.keys("Return")
	d.until("the offer", d.highlights(100, 360))
	d.keys("Return")
	d.until("the game", func() bool { return !d.highlights(100, 360)() })
	d.keys("p")
	d.xdotool("keydown", "BackSpace") // a rewind ends where the game went on from
	d.saveWhen(rom, "the state that was left", func(c *console.Console) bool {
		return c.CPU().Cycles == left.CPU().Cycles && *c.RAM() == *left.RAM()
	})
	d.xdotool("keyup", "BackSpace", "key", "p", "keydown", "v")
	d.saveWhen(rom, "fire", func(c *console.Console) bool { return c.Input().Ports[0].Buttons == controller.Fire })
}
