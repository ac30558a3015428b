package desktop

import (
	"bytes"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/tia"
)

// save presses the key that saves a state, and returns a console that has loaded the file.
func (d *desk) save(rom string) *console.Console {
	d.t.Helper()
	states := filepath.Join(d.folder(), "states")
	earlier, _ := filepath.Glob(filepath.Join(states, "*.state"))
	for _, path := range earlier { // and not the folder, in which the player may still be writing
		d.must(os.Remove(path))
	}
	d.keys("F9")
	var files []string
	d.until("a saved state", func() bool {
		files, _ = filepath.Glob(filepath.Join(states, "*.state"))
		return len(files) > 0
	})
	data, err := os.ReadFile(files[0])
	d.must(err)
	program, err := loader.Load(rom)
	d.must(err)
	c, err := program.PowerOn(loader.Setup{})
	d.must(err)
	d.must(c.LoadState(data))
	return c
}

// saveWhen saves states until one passes a test.
func (d *desk) saveWhen(rom, what string, passes func(*console.Console) bool) (c *console.Console) {
	d.t.Helper()
	d.until(what, func() bool {
		c = d.save(rom)
		return passes(c)
	})
	return c
}

// nextPicture returns what the player shows when it has jumped to a console's state: the second frame from there.
func (d *desk) nextPicture(c *console.Console) []byte {
	_, err := c.RunFrame()
	d.must(err)
	frame, err := c.RunFrame()
	d.must(err)
	return frame.Video
}

// shows reports whether the window has a frame, in its true shape and exact colours, for some choice of visible lines.
func (s screenshot) shows(video []byte) bool {
	const messageBar = 26
	palette, window := tia.NTSC.Palette(), widget.Box(0, 0, float64(s.Rect.Dx()), float64(s.Rect.Dy()-messageBar))
	matches := func(top, lines int) bool {
		area := window.Fit(tia.Width * 12.0 / 7 / float64(lines))
		for line := 1; line < lines-1; line++ {
			for x := range tia.Width {
				cell := area.Cell(line*tia.Width+x, tia.Width, lines, 0)
				y := math.Ceil(cell.Y)
				isWhole := y+1 <= cell.Bottom() // and not shared with the next line
				if isWhole && s.RGBAAt(int(cell.Centre().X), int(y)) != palette[video[(top+line)*tia.Width+x]>>1] {
					return false
				}
			}
		}
		return true
	}
	for lines := 206; lines <= 240; lines++ {
		for top := range 262 - lines {
			if matches(top, lines) {
				return true
			}
		}
	}
	return false
}

// highlights returns a test of whether a pixel of the window has the colour of a selection.
func (d *desk) highlights(x, y int) func() bool {
	return func() bool { return d.screenshot().RGBAAt(x, y) == color.RGBA(widget.Accent) }
}

// point moves the mouse to a pixel of the window.
func (d *desk) point(x, y int) {
	d.xdotool("mousemove", strconv.Itoa(d.window.Min.X+x), strconv.Itoa(d.window.Min.Y+y))
}

func TestInAWindowFromTheMenuThroughEachGame(t *testing.T) {
	d := newDesk(t, "640x480")
	d.must(os.MkdirAll(d.folder(), 0o777))
	d.must(os.WriteFile(filepath.Join(d.folder(), "preferences.json"), []byte(`{"phosphor": "off"}`), 0o666))
	d.play("")
	topHalf := func() []byte {
		pixels := d.screenshot().Pix
		return pixels[:len(pixels)/2]
	}
	menu := topHalf()
	d.until("a moving preview", func() bool { return !bytes.Equal(topHalf(), menu) })
	// In so small a window, the cards are one above another, and the pause menu's rows fill the width.
	const firstCardY, cardStep, resumeY, otherGamesY, quitY = 54, 108, 70, 335, 365

	for i, game := range []struct {
		name, key string
		played    func(controller.Controls) bool
	}{
		{"neonbricks", "Right", func(c controller.Controls) bool { return c.Paddles[0] > 450 }},
		{"spacerocks", "Left", func(c controller.Controls) bool { return c.Buttons == controller.Left }},
		{"tankx", "a+k", func(c controller.Controls) bool { return c.Buttons == controller.Left|controller.Booster }},
	} {
		if i > 0 {
			d.keys("Down")
		}
		chosen := d.highlights(300, firstCardY+i*cardStep)
		d.until("the choice of "+game.name, chosen)
		d.keys("Return")
		d.until("the game", func() bool { return !chosen() })
		d.saveWhen(game.name, "the title", func(c *console.Console) bool { return c.Beam().Frame > 30 })
		d.keys("space")
		d.xdotool("keydown", game.key)
		played := func(c *console.Console) bool { return game.played(c.Input().Ports[0]) }
		d.saveWhen(game.name, "the key's effect", played)
		d.xdotool("keyup", game.key)

		d.keys("space", "p")
		saved := d.save(game.name)
		savedFrame, savedPicture := saved.Beam().Frame, d.nextPicture(saved)
		d.keys("F11")
		d.until("the saved picture", func() bool { return d.screenshot().shows(savedPicture) })
		d.xdotool("key", "p", "keydown", "Left")
		d.until("another picture", func() bool { return !d.screenshot().shows(savedPicture) })
		d.xdotool("keyup", "Left", "key", "p", "F11")
		d.until("the saved picture again", func() bool { return d.screenshot().shows(savedPicture) })

		d.xdotool("keydown", "BackSpace")
		rewound := func(c *console.Console) bool { return c.Beam().Frame < savedFrame-10 }
		d.saveWhen(game.name, "an earlier frame", rewound)
		d.xdotool("keyup", "BackSpace")
		earlier := d.nextPicture(d.save(game.name))
		d.until("the earlier picture", func() bool { return d.screenshot().shows(earlier) })

		d.keys("Escape")
		d.until("the pause menu", d.highlights(300, resumeY))
		item := otherGamesY
		if game.name == "tankx" {
			item = quitY
		}
		d.point(300, item)
		d.until("the item under the mouse", d.highlights(300, item))
		d.xdotool("click", "1")
		if game.name != "tankx" {
			d.until("the menu", chosen)
			d.point(0, 0)
		}
	}
	d.expectExit()
	kept, err := settings.LoadPreferences(storage.Disk{}, d.folder())
	if kept.Window != (settings.Size{Width: d.window.Dx(), Height: d.window.Dy()}) {
		t.Errorf("a window of %v is remembered as %v (%v)", d.window.Size(), kept.Window, err)
	}
}

func TestTankXKeepsItsHighScore(t *testing.T) {
	if os.Getenv("SIXER_LONG") == "" {
		t.Skip("set SIXER_LONG to play whole games in a window")
	}
	program, err := loader.Load("tankx")
	if err != nil {
		t.Fatal(err)
	}
	symbol, _ := program.Source().Lookup("table")
	table := uint16(symbol.Value)
	highScore := func(c *console.Console) [3]byte {
		return [3]byte{c.Peek(table), c.Peek(table + 1), c.Peek(table + 2)}
	}
	started := func(c *console.Console) bool { return c.Beam().Frame > 60 }
	stored := func(c *console.Console) bool { return c.SaveKey().At(0x3080)&c.SaveKey().At(0x30C0) != 0xFF }
	for name, end := range map[string]func(*desk){
		"closed": func(d *desk) {
			d.saveWhen("tankx", "the record", stored)
			d.keys("ctrl+q")
			d.expectExit()
		},
		"killed": func(d *desk) {
			d.saveWhen("tankx", "the record", stored)
			time.Sleep(2 * time.Second)
			d.must(d.process.Process.Kill())
			_ = d.process.Wait() // it says "killed"
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, "640x480")
			d.play("tankx")
			d.saveWhen("tankx", "the title", started)
			d.keys("space")
			scored := func(c *console.Console) bool { return highScore(c) != [3]byte{} }
			want := highScore(d.saveWhen("tankx", "game over", scored))
			end(d)
			d.must(os.RemoveAll(filepath.Join(d.folder(), "states"))) // so that the game starts afresh
			d.play("tankx")
			if got := highScore(d.saveWhen("tankx", "the title", started)); got != want {
				t.Errorf("the high score is % X, want % X", got, want)
			}
		})
	}
}
