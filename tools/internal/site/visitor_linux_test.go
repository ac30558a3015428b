package site

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"image"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

// A visitor uses the site in a browser. It looks into a game only as a user can, by saving a state.
type visitor struct {
	*browser
	site   string // the address
	folder string
}

func (v visitor) waitForGame(title string) {
	v.t.Helper()
	v.waitUntil(title+" as the title", func() bool { return v.text("document.title") == title+" - sixer" })
}

// state saves a state, and opens it here.
func (v visitor) state() *console.Console {
	v.t.Helper()
	const keys = "Object.keys(localStorage).filter((key) => key.endsWith('.state'))"
	v.text(keys + ".forEach((key) => localStorage.removeItem(key))")
	v.press("F9")
	v.waitFor(keys + ".length > 0")
	text := v.text("localStorage[" + keys + "[0]]")
	unpacked, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	must(v.t, err)
	data, err := io.ReadAll(unpacked)
	must(v.t, err)
	c, err := console.OpenState(data, console.Options{})
	must(v.t, err)
	return c
}

// evaluator returns a function that gives the present value of an expression about a built-in game.
func (v visitor) evaluator(game, expression string) func() int64 {
	program, err := loader.Load(game)
	must(v.t, err)
	compiled, err := expr.Compile(expression, expr.Scope{Symbols: program.Source(), C: program.ARMSource()})
	must(v.t, err)
	return func() int64 {
		value, err := compiled.Eval(&expr.Env{Console: v.state()})
		must(v.t, err)
		return value
	}
}

func (v visitor) evaluate(game, expression string) int64 { return v.evaluator(game, expression)() }

// waitForState does something again and again until a condition holds.
func (v visitor) waitForState(game, condition string, do func()) {
	v.t.Helper()
	value := v.evaluator(game, condition)
	v.waitUntil(condition, func() bool {
		do()
		return value() != 0
	})
}

// waitForSteeringLeft does something once, and waits until that has turned the paddle or pushed the stick.
func (v visitor) waitForSteeringLeft(do func()) {
	v.t.Helper()
	before := v.state().Input().Ports[0]
	do()
	v.waitUntil("the game steered left", func() bool {
		port := v.state().Input().Ports[0]
		return port.Paddles[0] < before.Paddles[0]-10 || port.Buttons&controller.Left != 0
	})
}

func countColours(picture image.Image) map[color.RGBA]int {
	counts := map[color.RGBA]int{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
		}
	}
	return counts
}

// checkColours waits for a screenshot that is far from blank.
func (v visitor) checkColours(name string, fewest int) {
	v.t.Helper()
	v.waitUntil("a picture of "+name, func() bool { return len(countColours(v.screenshot(name))) >= fewest })
}

// checkPicture pauses the game, and compares the screen's colours with those that its state draws here. The two are a
// frame apart, so things that flash may differ.
func (v visitor) checkPicture(name string) {
	v.t.Helper()
	v.press("KeyP")
	values := pictureColours(v.t, v.state())
	shown, found := countColours(v.screenshot(name)), 0
	for _, value := range values {
		if shown[colourOf(value)] > 0 {
			found++
		}
	}
	if found*2 <= len(values) {
		v.t.Errorf("the screen has only %d of the %d colours that %s draws", found, len(values), name)
	}
}

// showsColour reports whether much of the screen has the colour of a value.
func (v visitor) showsColour(value byte) bool {
	picture := v.screenshot("plain")
	return countColours(picture)[colourOf(value)] > picture.Bounds().Dx()*picture.Bounds().Dy()/3
}

func (v visitor) waitForColour(value byte) {
	v.t.Helper()
	v.waitUntil("the colour of a plain game", func() bool { return v.showsColour(value) })
}

// runBeforePage has a script run before those of each page.
func (v visitor) runBeforePage(script string) (undo func()) {
	added := callFor[struct{ Identifier string }](v.browser, "Page.addScriptToEvaluateOnNewDocument",
		args{"source": script})
	return func() { v.call("Page.removeScriptToEvaluateOnNewDocument", args{"identifier": added.Identifier}) }
}

// checkSize adds up all that a visit downloads, as a server would compress it.
func checkSize(t *testing.T, folder string) {
	const limit = 8_000_000
	var packed bytes.Buffer
	for _, name := range strings.Fields("index.html sixer.css sixer.js wasm_exec.js icon.png sixer.wasm") {
		data, err := os.ReadFile(filepath.Join(folder, name))
		must(t, err)
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(data) // a buffer takes every write
		must(t, w.Close())
	}
	t.Logf("a visit downloads %d bytes gzipped", packed.Len())
	if packed.Len() >= limit {
		t.Errorf("the limit is %d", limit)
	}
}

// colourOf returns how a value of a colour register looks.
func colourOf(value byte) color.RGBA { return tia.NTSC.Palette()[value>>1] }

// pictureColours returns the values that a console is about to draw on much of its picture.
func pictureColours(t *testing.T, c *console.Console) (values []byte) {
	frame, err := c.RunFrame()
	must(t, err)
	for value := 2; value < 256; value += 2 {
		if bytes.Count(frame.Video, []byte{byte(value)}) > 20 {
			values = append(values, byte(value))
		}
	}
	return values
}
