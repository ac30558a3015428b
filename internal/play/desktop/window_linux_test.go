package desktop

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/tia"
)

// save presses the key that saves a state, and returns a console that has loaded the file.
func (d *desk) save(rom string) *console.Console {
	d.t.Helper()
	states := filepath.Join(d.folder(), "states")
	d.must(os.RemoveAll(states))
	d.keys("F9")
	var files []string
	d.until("a saved state", func() bool { files, _ = filepath.Glob(filepath.Join(states, "*.state")); return len(files) > 0 })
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
	d.until(what, func() bool { c = d.save(rom); return passes(c) })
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
// It leaves out the top and the bottom, where messages go.
func (s screenshot) shows(video []byte) bool {
	palette, window := tia.NTSC.Palette(), rect{0, 0, float64(s.Rect.Dx()), float64(s.Rect.Dy())}
	matches := func(top, lines int) bool {
		area := window.fit(tia.Width * 12.0 / 7 / float64(lines))
		for line := lines / 8; line < lines*3/4; line++ {
			for x := range tia.Width {
				at := image.Pt(int(area.x+(float64(x)+0.5)*area.w/tia.Width), int(area.y+(float64(line)+0.5)*area.h/float64(lines)))
				if s.RGBAAt(at.X, at.Y) != palette[video[(top+line)*tia.Width+x]>>1] {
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

// onPage returns the pixel at a point of a menu's page.
func (d *desk) onPage(x, y float64) image.Point {
	scale := float64(d.window.Dx()) / pageWidth
	return image.Pt(int(math.Floor(x*scale)), int(math.Floor(y*scale)))
}

func (d *desk) highlights(x, y float64) func() bool {
	return func() bool {
		at := d.onPage(x, y)
		return d.screenshot().RGBAAt(at.X, at.Y) == color.RGBA(accent)
	}
}

func (d *desk) point(x, y float64) {
	at := d.onPage(x, y).Add(d.window.Min)
	d.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

func TestInAWindowFromTheMenuThroughEachGame(t *testing.T) {
	d := newDesk(t)
	d.must(os.MkdirAll(d.folder(), 0o777))
	d.must(os.WriteFile(filepath.Join(d.folder(), "preferences.json"), []byte(`{"phosphor": "off"}`), 0o666))
	d.play("")
	menu := d.screenshot()
	d.until("a moving preview", func() bool { return !bytes.Equal(d.screenshot().Pix[:len(menu.Pix)/2], menu.Pix[:len(menu.Pix)/2]) })
	const resumeY, otherGamesY, quitY = 106, 526, 552

	for i, game := range []struct {
		name, key string
		played    func(controller.Controls) bool
	}{
		{"neonbricks", "Right", func(c controller.Controls) bool { return c.Paddles[0] > 450 }},
		{"spacerocks", "Left", func(c controller.Controls) bool { return c.Buttons == controller.Left }},
		{"tankx", "a+k", func(c controller.Controls) bool { return c.Buttons == controller.Left|controller.Booster }},
	} {
		if i > 0 {
			d.keys("Right")
		}
		chosen := d.highlights(columnAt(i)+columnWidth/2, 91)
		d.until("the choice of "+game.name, chosen)
		d.keys("Return")
		d.until("the game", func() bool { return !chosen() })
		d.saveWhen(game.name, "the title", func(c *console.Console) bool { return c.Beam().Frame > 30 })
		d.keys("space")
		d.xdotool("keydown", game.key)
		d.saveWhen(game.name, "the key's effect", func(c *console.Console) bool { return game.played(c.Input().Ports[0]) })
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
		d.saveWhen(game.name, "an earlier frame", func(c *console.Console) bool { return c.Beam().Frame < savedFrame-10 })
		d.xdotool("keyup", "BackSpace")
		earlier := d.nextPicture(d.save(game.name))
		d.until("the earlier picture", func() bool { return d.screenshot().shows(earlier) })

		d.keys("Escape")
		d.until("the pause menu", d.highlights(300, resumeY))
		item := float64(otherGamesY)
		if game.name == "tankx" {
			item = quitY
		}
		d.point(300, item)
		d.until("the item under the mouse", d.highlights(300, item))
		if d.xdotool("click", "1"); game.name != "tankx" {
			d.until("the menu", chosen)
			d.point(0, 0)
		}
	}
	d.expectExit()
	if kept, err := settings.LoadPreferences(d.folder()); kept.Window != (settings.Size{Width: d.window.Dx(), Height: d.window.Dy()}) {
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
	symbol, _ := program.Source().Lookup("highScore")
	highScore := func(c *console.Console) [3]byte { return [3]byte(c.RAM()[symbol.Value-0x80:]) }
	started := func(c *console.Console) bool { return c.Beam().Frame > 30 }
	for name, end := range map[string]func(*desk){
		"closed": func(d *desk) {
			d.saveWhen("tankx", "the record", func(c *console.Console) bool { return c.SaveKey().At(0x3000)&c.SaveKey().At(0x3040) != 0xFF })
			d.keys("ctrl+q")
			d.expectExit()
		},
		"killed": func(d *desk) {
			time.Sleep(2 * time.Second)
			d.must(d.process.Process.Kill())
			_ = d.process.Wait() // it says "killed"
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t)
			d.play("tankx")
			d.saveWhen("tankx", "the title", started)
			d.keys("space")
			want := highScore(d.saveWhen("tankx", "game over", func(c *console.Console) bool { return highScore(c) != [3]byte{} }))
			end(d)
			d.play("tankx")
			if got := highScore(d.saveWhen("tankx", "the title", started)); got != want {
				t.Errorf("the high score is % X, want % X", got, want)
			}
		})
	}
}
