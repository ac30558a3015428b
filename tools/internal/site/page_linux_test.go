package site

import (
	"bytes"
	"image"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/roms"
)

// TestPage builds the site, and uses it in Chromium. SIXER_SCREENSHOTS=FOLDER keeps what it sees.
func TestPage(t *testing.T) {
	if _, err := exec.LookPath("chromium"); err != nil || os.Getenv("SIXER_LONG") == "" {
		t.Skip("it needs chromium, and SIXER_LONG=1")
	}
	folder := t.TempDir()
	must(t, Build("../../..", folder))
	site := serve(t, folder).URL()
	t.Run("size", func(t *testing.T) { checkSize(t, folder) })
	for _, scene := range []struct {
		name string
		play func(visitor)
	}{
		{"keyboard", playByKeyboard}, {"touch", playByTouch}, {"score", keepHighScore}, {"files", openFiles},
		{"author", playAuthorsGame}, {"debugger", useDebugger}, {"controls", useOtherControls},
		{"failures", meetFailures},
	} {
		t.Run(scene.name, func(t *testing.T) {
			v := visitor{newBrowser(t), site, folder}
			v.resize(720, 540, false)
			scene.play(v)
			if errors := v.takeErrors(); errors != nil {
				t.Errorf("the console has %q", errors)
			}
			if requests := v.foreignRequests(site); len(requests) > 0 {
				t.Errorf("the page asked for %q", requests)
			}
		})
	}
}

func playByKeyboard(v visitor) {
	v.runBeforePage(listenToSound)
	v.open(v.site)
	v.checkColours("menu", 100)
	for i, game := range []struct{ name, title, started string }{
		{"neonbricks", "Neon Bricks", "[state] == SERVE || [state] == PLAY"},
		{"spacerocks", "Space Rocks", "mode == MODE_PLAYING"},
		{"tankx", "TankX", "[state] == PLAYING"},
	} {
		if i > 0 {
			v.text("globalThis.heardSound = false")
			v.press("Escape", "End", "Enter", "ArrowRight") // "Other games", and the next one
		}
		v.press("Enter")
		v.waitForGame(game.title)
		v.waitForState(game.name, game.started, func() { v.press("Space") })
		v.waitForSteeringLeft(func() { v.key("ArrowLeft", true) })
		v.key("ArrowLeft", false)
		v.waitFor("globalThis.heardSound")
		v.checkPicture(game.name)
	}
}

// listenToSound notes when the browser's sound device is given anything but silence.
const listenToSound = `{
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (samples, options) {
		globalThis.heardSound ||= samples.some((sample) => Math.abs(sample) > 0.01);
		post.call(this, samples, options);
	};
}`

// plugInGamepad gives the page a gamepad, on which nothing is pressed until pad.buttons is changed.
const plugInGamepad = `
	globalThis.pad = {
		index: 0, id: "pad", mapping: "standard", connected: true, axes: [0, 0, 0, 0],
		buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
	};
	navigator.getGamepads = () => [pad];`

func useOtherControls(v visitor) {
	v.runBeforePage(plugInGamepad)
	v.open(v.site + "?rom=neonbricks")
	v.waitUntil("five seconds of play", func() bool { return v.state().Beam().Frame > 300 })
	moveMouse := func(x int) { v.call("Input.dispatchMouseEvent", args{"type": "mouseMoved", "x": x, "y": 200}) }
	moveMouse(400)
	v.settle()
	v.waitForSteeringLeft(func() { moveMouse(300) })
	v.waitForSteeringLeft(func() { v.text("pad.axes[0] = -1") })

	v.press("KeyP")
	paused := v.state().Beam().Frame
	v.key("Backspace", true)
	v.waitUntil("a rewind", func() bool { return v.state().Beam().Frame < paused })
	v.key("Backspace", false)

	v.key("AltLeft", true)
	v.press("Enter")
	v.waitFor("document.fullscreenElement != null")
	v.text("document.exitFullscreen()") // as Escape does
	v.settle()
	v.settle()
	v.press("Enter")
	v.waitFor("document.fullscreenElement != null")
}

func playByTouch(v visitor) {
	v.resize(390, 750, true)
	v.open(v.site)
	v.checkColours("phone-menu", 100)
	v.tap(image.Pt(200, 90))
	v.waitForGame("Neon Bricks")
	v.waitForState("neonbricks", "[state] == SERVE || [state] == PLAY", func() { v.tap(image.Pt(290, 610)) })
	v.waitForSteeringLeft(func() {
		v.touch("Start", image.Pt(120, 610))
		v.touch("Move", image.Pt(60, 610))
		v.touch("End")
	})
	v.touch("Start", image.Pt(100, 610)) // the key that saves a state has hidden the controls
	v.checkColours("phone-upright", 20)
	v.touch("End")

	v.resize(800, 360, true)
	v.open(v.site + "?rom=tankx")
	stickRight, fire := image.Pt(135, 220), image.Pt(720, 250)
	v.waitForState("tankx", "[state] == PLAYING", func() { v.tap(fire) })
	v.touch("Start", stickRight, fire)
	v.checkColours("phone-sideways", 20)
	v.waitUntil("both thumbs", func() bool {
		return v.state().Input().Ports[0].Buttons == controller.Right|controller.Fire
	})
}

// keepHighScore also moves the score to another browser, in the SaveKey's file and in a state.
func keepHighScore(v visitor) {
	const best = "[table] << 16 | [table + 1] << 8 | [table + 2]"
	v.resize(480, 360, false)
	v.open(v.site + "?rom=tankx")
	v.waitForState("tankx", "[state] == PLAYING", func() { v.press("Space") })
	v.key("Tab", true) // a tank that is not driven soon hits something, or runs dry
	v.waitForState("tankx", best, func() {})
	v.waitFor("'sixer:/player/savekey_eeprom.dat' in localStorage")
	v.waitForState("tankx", "![tableChanged] && [state] != PLAYING && [stateAge] > 16", func() {})
	v.key("Tab", false)
	score := v.evaluate("tankx", best)

	v.open(v.site + "?rom=tankx")
	v.screenshot("offer")
	v.press("ArrowRight", "Enter") // start again, and not from where the game was left
	v.waitForState("tankx", "[state] == TITLE && "+best, func() {})
	if got := v.evaluate("tankx", best); got != score {
		v.t.Errorf("after a reload the best score is %X, and not %X", got, score)
	}

	v.press("Escape", "End", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Enter", "ArrowDown", "Enter")
	v.screenshot("downloads")
	state, saveKey := v.downloaded("tankx.state"), v.downloaded("savekey_eeprom.dat")
	v.runBeforePage("localStorage.clear()")
	v.open(v.site)
	v.drop(saveKey)
	v.waitFor("'sixer:/player/savekey_eeprom.dat' in localStorage")
	v.drop(state)
	v.waitForGame("TankX")
	v.key("ControlLeft", true)
	v.press("KeyR")
	v.key("ControlLeft", false)
	v.waitForState("tankx", best, func() {})
	if got := v.evaluate("tankx", best); got != score {
		v.t.Errorf("from the downloaded SaveKey the best score is %X, and not %X", got, score)
	}
}

// plainSource fills the screen with the colour that colour.h gives.
const plainSource = `
	processor 6502
	include "vcs.h"
	include "colour.h"
	org $F000
Frame	lda #%1110
Sync	sta WSYNC
	sta VSYNC
	lsr
	bne Sync
	lda #COLOUR
	sta COLUBK
	ldx #0
Line	sta WSYNC
	dex
	bne Line
	sta WSYNC
	sta WSYNC
	jmp Frame
	org $FFFC
	.word Frame, Frame
`

// writePlainGame writes the source, its include and its image in a new folder, and returns their paths.
func writePlainGame(t *testing.T, colour string) (source, include, image string) {
	folder := t.TempDir()
	source, include = filepath.Join(folder, "plain.asm"), filepath.Join(folder, "colour.h")
	must(t, os.WriteFile(source, []byte(plainSource), 0o666))
	must(t, os.WriteFile(include, []byte("COLOUR = "+colour), 0o666))
	program, err := loader.Load(source)
	must(t, err)
	image = filepath.Join(folder, markupName+".bin")
	must(t, os.WriteFile(image, program.Image, 0o666))
	return source, include, image
}

// markupName would show in the console if it were ever taken for HTML.
const markupName = `<img src=x onerror=alert(1)> 100% #1 & ü`

func openFiles(v visitor) {
	_, _, green := writePlainGame(v.t, "$C6")
	v.open(v.site)
	v.press("End", "Enter")
	v.choose(green)
	v.waitForGame(markupName)
	v.waitForColour(0xC6)
	v.press("F12")
	shot, err := os.ReadFile(v.downloaded("*.png"))
	must(v.t, err)
	if !bytes.HasPrefix(shot, []byte("\x89PNG")) {
		v.t.Error("the screenshot is no PNG")
	}

	source, include, _ := writePlainGame(v.t, "$46")
	v.drop(include, source)
	v.waitForColour(0x46)
	source, _, _ = writePlainGame(v.t, "$86")
	v.drop(filepath.Dir(source))
	v.waitForColour(0x86)

	v.open(v.site)
	v.screenshot("recent")
	for range roms.All() { // on to the latest file
		v.press("Tab")
	}
	v.press("Enter")
	v.waitForColour(0x86)
}

func playAuthorsGame(v visitor) {
	_, _, rom := writePlainGame(v.t, "$66")
	must(v.t, os.Rename(rom, filepath.Join(v.folder, filepath.Base(rom))))
	v.open(v.site + "?rom=" + url.QueryEscape(filepath.Base(rom)))
	v.waitForColour(0x66)

	// Hiding the page pauses the game, which is then kept.
	v.waitUntil("two seconds of play", func() bool { return v.state().Beam().Frame > 120 })
	other := callFor[struct{ TargetID string }](v.browser, "Target.createTarget", args{"url": "about:blank"})
	v.waitFor("document.hidden && Object.keys(localStorage).some((key) => key.endsWith('.resume'))")
	v.call("Target.closeTarget", args{"targetId": other.TargetID})
	v.call("Page.bringToFront", nil)
	v.waitUntil("the pause menu", func() bool { return !v.showsColour(0x66) })

	_, _, rom = writePlainGame(v.t, "$26")
	must(v.t, os.Rename(rom, filepath.Join(v.folder, "game.bin")))
	page, err := os.ReadFile(filepath.Join(v.folder, "index.html"))
	must(v.t, err)
	page = bytes.Replace(page, []byte(`data-rom=""`), []byte(`data-rom="game.bin"`), 1)
	must(v.t, os.WriteFile(filepath.Join(v.folder, "game.html"), page, 0o666))
	frame := `<link rel="icon" href="icon.png"><iframe src="game.html" width="640" height="480"></iframe>`
	must(v.t, os.WriteFile(filepath.Join(v.folder, "frame.html"), []byte(frame), 0o666))
	v.call("Page.navigate", args{"url": v.site + "frame.html"})
	v.waitFor("frames[0].document.querySelector('#status[hidden]') != null")
	v.waitForColour(0x26)
}

// useDebugger shows that the page stays alive through a run that never ends.
func useDebugger(v visitor) {
	v.resize(1280, 800, false)
	v.open(v.site + "?rom=spacerocks")
	v.waitUntil("the title", func() bool { return v.state().Beam().Frame > 30 })
	v.press("Backquote")
	v.checkColours("debugger", 100)
	for _, letter := range "frame 100000000" {
		v.call("Input.dispatchKeyEvent", args{"type": "keyDown", "key": string(letter)})
	}
	v.settle()
	v.press("Enter")
	v.screenshot("debugger-running")
	v.press("Backquote")
	v.waitUntil("the game again", func() bool { return v.state().Beam().Frame > 31 })
}

func meetFailures(v visitor) {
	const withoutWebGL = "HTMLCanvasElement.prototype.getContext = () => null"
	otherSite := serve(v.t, v.folder).URL()
	for _, failure := range []struct{ before, rom, want string }{
		{"", markupName, markupName + " cannot be fetched The site answers with status 404"},
		{"", otherSite + "icon.png", "only from its own site"},
		{"delete globalThis.WebAssembly", "", "This browser has no WebAssembly"},
		{withoutWebGL, "", "This browser has no WebGL 2"},
	} {
		undo := v.runBeforePage(failure.before)
		v.open(v.site + "?rom=" + url.QueryEscape(failure.rom))
		got := v.text("document.getElementById('status').innerText.replace(/\\s+/g, ' ')")
		if !strings.Contains(got, failure.want) {
			v.t.Errorf("the page says %q, without %q", got, failure.want)
		}
		v.screenshot("failure-" + failure.want[len(failure.want)-3:])
		undo()
	}
	if errors := v.takeErrors(); len(errors) != 1 {
		v.t.Errorf("the console should have only the missing file, and has %q", errors)
	}

	v.runBeforePage("Object.defineProperty(globalThis, 'localStorage', {get() { throw new DOMException() }})")
	_, _, rom := writePlainGame(v.t, "$C6")
	v.open(v.site)
	v.settle()
	v.screenshot("no-storage")
	v.drop(rom)
	v.waitForColour(0xC6)
	if errors := v.takeErrors(); len(errors) != 1 || !strings.Contains(errors[0], "refuses storage") {
		v.t.Errorf("the player should say once that there is no storage, and said %q", errors)
	}
}
