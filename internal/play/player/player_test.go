package player

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/color"
	"image/gif"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/nvram/savekeytest"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
	"github.com/sixer-emu/sixer/roms"
	"github.com/sixer-emu/sixer/tia"
)

func TestSpeedWithNoSoundDevice(t *testing.T) {
	for lines, want := range map[int]float64{260: 59.92, 310: 49.86} {
		b := newBench(t, writeFile(t, t.TempDir(), "game.asm", source("", lines)), Config{})
		b.run(300)
		if rate := float64(b.frame()) / 5; math.Abs(rate-want) > 0.3 || b.Status().Lines != lines+2 {
			t.Errorf("%.2f frames a second, want %v; status %+v", rate, want, b.Status())
		}
	}
}

func TestPauseFrameAdvanceFastForwardAndMenus(t *testing.T) {
	b := newBench(t, "neonbricks", Config{})
	b.run(10)
	expect := func(what string, frames int, do func()) {
		t.Helper()
		before := b.frame()
		do()
		if b.frame()-before != frames {
			t.Errorf("%s ran %d frames, want %d", what, b.frame()-before, frames)
		}
	}
	expect("a pause", 0, func() { b.hold("P", 30) })
	expect("frame advance", 2, func() { b.hold("N", 30); b.hold("N", 30) })
	expect("play", 30, func() { b.hold("P", 30) })
	expect("fast-forward", 30*fastForward, func() { b.hold("Tab", 30) })
	expect("a menu", 0, func() { b.Refresh(b.now+usualFrame, &b.devices, false); b.CatchUp(b.now + 9*usualFrame) })
	b.tap("F5", "F4")
	b.expectNotice("black and white")
	if got := b.game.console.Input().Switches; got != console.LeftDifficultyA|console.BlackAndWhite {
		t.Errorf("the switches are %08b", got)
	}
}

func TestRewindReachesBackAMinuteToTheSameState(t *testing.T) {
	b := newBench(t, writeFile(t, t.TempDir(), "game.asm", source("\tinc $80", 260)), Config{})
	for b.frames < 20 {
		b.runFrame()
	}
	then, frame := b.state(), b.frame()
	const minute, shown = 3600, 40 // of the frames, only the earliest are worth drawing
	for range minute {
		if _, err := b.game.runner.Advance(); err != nil {
			t.Fatal(err)
		}
	}
	for b.frame() > frame+shown {
		b.game.history.RewindTo(b.game.console, b.game.history.Before(b.game.console.CPU().Cycles))
	}
	b.hold("Backspace", shown/2)
	if b.state() != then {
		t.Errorf("the rewind ended in frame %d, in another state", b.frame())
	}
	b.hold("Backspace", 20)
	if !b.Status().HistoryEnded || b.frame() != -1 {
		t.Errorf("frame %d, status %+v", b.frame(), b.Status())
	}
}

func TestStatesInSlots(t *testing.T) {
	t.Parallel()
	for _, game := range roms.Games {
		folder := t.TempDir()
		b := newBench(t, game.Name, Config{Folder: folder})
		b.hold("Space", 30)
		b.tap("F5", "P", "F10", "F9")
		saved := b.state()
		b.expectNotice("Saved in slot 2")

		b = newBench(t, game.Name, Config{Folder: folder})
		b.tap("P", "F11")
		b.expectNotice("Slot 1 is empty")
		b.tap("F10", "F11")
		if b.state() != saved || b.Input.Switches != console.LeftDifficultyA {
			t.Errorf("%s: the state that was loaded is another", game.Name)
		}
	}
}

func TestAStateOutlivesARebuildOfItsROM(t *testing.T) {
	folder := t.TempDir()
	rom := writeFile(t, folder, "game.asm", source("\tinc $80", 260))
	b := newBench(t, rom, Config{Folder: folder})
	b.run(10)
	b.tap("P", "F9")
	saved := b.state()
	b.close()

	writeFile(t, folder, "game.asm", source("\tinc $81", 260))
	b = newBench(t, rom, Config{Folder: folder})
	b.tap("P", "F10", "F9")
	b.expectNotice("Saved in slot 2")
	b.tap("Shift+F10")
	if holds := b.Slot(b.slot).Holds; !strings.HasPrefix(holds, "earlier version") {
		t.Errorf("the slot is %q", holds)
	}
	b.tap("F11")
	if b.state() != saved || !b.Status().EarlierVersion {
		t.Errorf("another state was loaded, or it is not labelled: %+v", b.Status())
	}
	b.tap("F10", "F11")
	if b.Status().EarlierVersion {
		t.Error("a state of the present version is labelled as earlier")
	}
	b.tap("Shift+F10", "F11", "Ctrl+R")
	if b.Status().EarlierVersion {
		t.Error("the earlier version outlasts a power cycle")
	}
}

func TestReleasedStatesOfTheBuiltInGamesOpen(t *testing.T) {
	for _, game := range roms.Games {
		state, err := os.ReadFile("../../../testdata/states/format-1-" + game.Name + ".state")
		if err != nil {
			t.Fatal(err)
		}
		released := game.EarlierImages()[0]
		b := newBench(t, game.Name, Config{})
		if err := os.MkdirAll(b.statesFolder(), 0o777); err != nil {
			t.Fatal(err)
		}
		writeFile(t, b.statesFolder(), fmt.Sprintf("%.8x-1.state", sha256.Sum256(released)), string(state))
		if !b.LoadState() || !bytes.Equal(b.game.Program.Image, released) || b.frame() < 1 {
			t.Errorf("%s: in frame %d, with the notices %v", game.Name, b.frame(), b.Notices())
		}
		if revised := !bytes.Equal(released, game.Image); b.Status().EarlierVersion != revised {
			t.Errorf("%s: revised is %v, and the status %+v", game.Name, revised, b.Status())
		}
	}
}

func TestABadStateIsRefusedAndTheGameGoesOn(t *testing.T) {
	b := newBench(t, "neonbricks", Config{})
	b.hold("F9", 5)
	b.finishJobs()
	good := b.state()
	for want, data := range map[string]string{
		"damaged": good[:len(good)/2], "not a saved state": "",
	} {
		writeFile(t, "", b.statePath(1), data)
		before := b.frame()
		b.hold("F11", 10)
		b.expectNotice(want)
		if b.frame() != before+10 {
			t.Errorf("%s: from frame %d to %d", want, before, b.frame())
		}
	}
}

func TestGoingBackNeverUndoesTheSaveKey(t *testing.T) {
	folder := t.TempDir()
	b := newBench(t, "tankx", Config{Folder: folder})
	b.run(40)
	b.tap("F9")
	for i, goBack := range []func(){func() { b.hold("Backspace", 10) }, func() { b.tap("F11") }} {
		savekeytest.Store(b.game.console, 0x100+uint16(i), 42)
		b.run(5)
		goBack()
		if b.frame() > 42 || b.game.console.SaveKey().At(0x100+uint16(i)) != 42 {
			t.Errorf("way %d: in frame %d the SaveKey has lost the byte", i, b.frame())
		}
		b.run(30)
	}
	b.close()
	key := newBench(t, "tankx", Config{Folder: folder}).game.console.SaveKey()
	if key.At(0x100) != 42 || key.At(0x101) != 42 {
		t.Error("the file has lost a byte")
	}
}

func TestAControllerCanBeChangedInPlay(t *testing.T) {
	folder := t.TempDir()
	b := newBench(t, "neonbricks", Config{Folder: folder})
	b.run(5)
	b.Choose(func(c *loader.Choices) {
		c.Controllers = [2]*controller.Kind{new(controller.Joystick), new(controller.SaveKey)}
	})
	savekeytest.Store(b.game.console, 7, 42)
	b.tap("Ctrl+R")
	b.hold("Left", 3)
	if c := b.game.console; c.Input().Ports[0].Buttons != controller.Left || c.SaveKey().At(7) != 42 || b.frame() > 4 {
		t.Errorf("in frame %d the input is %+v", b.frame(), c.Input())
	}
}

func TestTroubleWithTheUsersFilesIsShownAndHarmsNone(t *testing.T) {
	folder := t.TempDir()
	key := writeFile(t, folder, saveKeyName, "short")
	writeFile(t, folder, "settings.toml", "[keys]\nfire = 'Spcae'")
	b := newBench(t, "tankx", Config{Folder: folder})
	b.expectNotice("settings.toml:2: there is no key")
	b.expectNotice("this has 5")
	savekeytest.Store(b.game.console, 0, 1)
	if b.Open(writeFile(t, folder, "empty.bin", "")) || b.game.Title() != "TankX" || len(b.Preferences().Recent) > 0 {
		t.Error("an empty file took the game's place")
	}
	b.expectNotice("empty")
	if !b.Open("neonbricks") || len(b.Notices()) > 0 {
		t.Errorf("the next game has the notices %v", b.Notices())
	}
	b.close()
	if after, _ := os.ReadFile(key); string(after) != "short" {
		t.Error("the SaveKey file was overwritten")
	}
}

func TestSavedSettingsAreUsedAtOnceUnlessTheyHaveAMistake(t *testing.T) {
	b := newBench(t, "neonbricks", Config{})
	time.Sleep(300 * time.Millisecond)
	b.run(1)
	if len(b.Notices()) > 0 {
		t.Errorf("the template was taken for a change: %v", b.Notices())
	}
	for _, edit := range []struct {
		text, notice string
		mistaken     bool
	}{
		{"[keys]\npause = 'Z'", "Reloaded settings.toml", false},
		{"[keys]\n\npause = 'ZZ'", "settings.toml:3: there is no key", true},
		{"\uFEFF[keys]\r\npause = ['z']\r\n", "Reloaded settings.toml", false},
	} {
		writeFile(t, "", b.SettingsPath(), edit.text)
		b.Resume()
		b.eventually(edit.notice, func() bool { return strings.Contains(fmt.Sprint(b.Notices()), edit.notice) })
		b.tap("Z")
		if !b.Status().Paused || (b.SettingsMistake() != nil) != edit.mistaken || len(b.Notices()) != 1 {
			t.Errorf("%q: paused is %v, with the notices %v", edit.text, b.Status().Paused, b.Notices())
		}
	}
}

func TestAStoppedProgramIsSaidAndCanBeRewound(t *testing.T) {
	t.Parallel()
	b := newBench(t, writeFile(t, t.TempDir(), "jam.asm", source("\tiny\n\tbpl *+3\n\t.byte 2", 260)), Config{})
	b.run(200)
	_, detail := b.Trouble()
	if !strings.Contains(detail, "jammed on opcode $02 at $F00F") || strings.Count(b.logged.String(), "jammed") != 1 {
		t.Errorf("the window says %q, and the log %q", detail, &b.logged)
	}
	b.hold("Backspace", 10)
	if heading, _ := b.Trouble(); heading != "" {
		t.Errorf("after a rewind: %s", heading)
	}

	b = newBench(t, writeFile(t, t.TempDir(), "lost.asm", source("\tsta WSYNC\n\tjmp *-2", 260)), Config{})
	b.run(29 * 60)
	early, _ := b.Trouble()
	b.run(2 * 60)
	if _, detail := b.Trouble(); early != "" || !strings.Contains(detail, "no VSYNC in 30 seconds") {
		t.Errorf("the window says %q, and then %q", early, detail)
	}
}

func TestASourceReloadsAndAnErrorLeavesTheLastBuildRunning(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	writeFile(t, folder, "value.h", "\tlda #1")
	b := newBench(t, writeFile(t, folder, "game.asm", source("\tinclude value.h\n\tsta $80", 260)), Config{})
	shows := func(value byte, trouble string) func() bool {
		return func() bool {
			_, detail := b.Trouble()
			return b.game.console.RAM()[0] == value && strings.Contains(detail, trouble) &&
				(detail == "") == (trouble == "")
		}
	}
	writeFile(t, folder, "value.h", "\tlda #22")
	b.eventually("a reload", shows(22, ""))
	writeFile(t, folder, "value.h", "\n\tinclude new.h")
	b.eventually("the error", shows(22, "value.h:2"))
	writeFile(t, folder, "new.h", "\tlda #3")
	b.eventually("the mend", shows(3, ""))
	writeFile(t, folder, "new.h", "\tlda #44")
	b.eventually("a reload for the new file", shows(44, ""))
	running := b.game
	writeFile(t, folder, "new.h", "\tlda #44 ; a comment")
	b.eventually("a look at the comment", func() bool {
		return strings.Contains(fmt.Sprint(b.Notices()), "the same ROM")
	})
	if b.game != running {
		t.Error("the game was started again for nothing")
	}
}

func TestARecordedGamePassesAsATest(t *testing.T) {
	t.Parallel()
	scripts, recorded := t.TempDir(), 1
	usualEnding := map[string]string{"neonbricks": "load", "spacerocks": "rewind", "tankx": "quit"}
	for _, game := range roms.Games {
		for ending, finish := range map[string]func(*bench){
			"quit":   func(b *bench) { b.tap("Alt+Comma"); b.run(3) },
			"rewind": func(b *bench) { b.hold("Backspace", 5) },
			"load":   func(b *bench) { b.tap("F11"); b.hold("Left", 20) },
		} {
			if !long && ending != usualEnding[game.Name] {
				continue
			}
			recorded++
			b := newBench(t, game.Name,
				Config{Record: recordTo(filepath.Join(scripts, game.Name+"-"+ending+".sixtest"))})
			b.run(20)
			b.tap("Space", "F9")
			b.hold("Left", 30)
			b.hold("Backspace", 7)
			b.hold("Tab", 9)
			b.hold("Right", 30)
			finish(b)
			b.close()
		}
	}
	b := newBench(t, "tankx", Config{Record: recordTo(filepath.Join(scripts, "stored.sixtest"))})
	b.hold("Space", 30)
	for b.game.console.SaveKey().At(0x3080)&b.game.console.SaveKey().At(0x30C0) == 0xFF && b.frames < 9999 {
		b.runFrame()
	}
	b.hold("Backspace", 60)
	b.expectNotice("Recorded")
	if written, _ := os.ReadDir(scripts); len(written) != recorded {
		t.Fatalf("the scripts are %v", written)
	}
	script, _ := os.ReadFile(filepath.Join(scripts, "tankx-quit.sixtest"))
	if strings.Count(string(script), "expect video") != 3 {
		t.Errorf("two seconds of play gave\n%s", script)
	}
	sixtest.RunAll(t, scripts)
}

func recordTo(path string) Recorder {
	return func(program *loader.Program, setup loader.Setup, recording *drive.Recording) (string, error) {
		script, err := sixtest.Script(path, program, setup, recording)
		if err != nil {
			return "", err
		}
		return path, os.WriteFile(path, []byte(script), 0o666)
	}
}

func TestFlashIsKeptForEachROMAndNeverUndone(t *testing.T) {
	const counter = "../../../testdata/flash.asm" // adds 1 to a byte of flash at power-on, and shows it in $80
	folder, script := t.TempDir(), filepath.Join(t.TempDir(), "flash.sixtest")
	for want := byte(1); want <= 5; want += 2 {
		b := newBench(t, counter, Config{Folder: folder, Record: recordTo(script)})
		b.run(30)
		b.hold("Backspace", 60)
		if stored := b.game.console.Cart().Flash()[0]; stored != want || b.frame() >= 0 {
			t.Fatalf("in frame %d after a rewind the flash has %d, want %d", b.frame(), stored, want)
		}
		b.tap("Ctrl+R")
		b.run(30)
		if count := b.game.console.RAM()[0]; count != want+1 {
			t.Fatalf("after a power cycle the count is %d, want %d", count, want+1)
		}
		b.close()
		sixtest.RunAll(t, script)
	}
}

func TestCaptures(t *testing.T) {
	b := newBench(t, writeFile(t, t.TempDir(), "hues.asm", source("\tinc $80\n\tlda $80\n\tasl\n\tsta COLUBK", 260)),
		Config{})
	b.run(9)
	picture, _ := b.game.Screen.Picture()
	first := picture.RGBAAt(80, 100)
	b.tap("F12", "F12")
	b.hold("Shift+F12", 60)
	b.tap("Shift+F12")
	b.expectNotice("hues-001.gif")
	open := func(name string) *os.File {
		file, err := os.Open(filepath.Join(b.config.Folder, "captures", name))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = file.Close() })
		return file
	}
	open("hues-002.png")
	shot, err := png.Decode(open("hues-001.png"))
	if err != nil || shot.Bounds().Dx() != 1120 || color.RGBAModel.Convert(shot.At(500, 400)) != first {
		t.Errorf("the screenshot is not what was shown: %v", err)
	}
	animation, err := gif.DecodeAll(open("hues-001.gif"))
	if err != nil {
		t.Fatal(err)
	}
	if size := animation.Config; 2*size.Width != shot.Bounds().Dx() || 2*size.Height != shot.Bounds().Dy() {
		t.Errorf("the GIF is %d by %d, and the screenshot %v", size.Width, size.Height, shot.Bounds())
	}
	length := 0
	for _, delay := range animation.Delay {
		length += delay
	}
	if len(animation.Image) != 30 || length != 100 || animation.Image[0].At(9, 9) == animation.Image[1].At(9, 9) {
		t.Errorf("the GIF has %d pictures in %d hundredths of a second", len(animation.Image), length)
	}
}

func TestObjectColours(t *testing.T) {
	b := newBench(t, writeFile(t, t.TempDir(), "game.asm", source("\tlda #$FF\n\tsta PF1", 260)), Config{})
	b.run(5)
	b.tap("P", "Alt+Comma")
	if picture, _ := b.game.Screen.Picture(); picture.RGBAAt(20, 100) != screen.LayerColour(tia.Playfield) {
		t.Errorf("a black playfield is %v", picture.RGBAAt(20, 100))
	}
}

func TestTheMouseSpansWhatAGameReadsOfAPaddle(t *testing.T) {
	// The program counts the lines from 30 to 130 on which the paddle has not charged.
	const counting = "\tlda #$80\n\tsta VBLANK\n\tsta WSYNC\n\tasl\n\tsta VBLANK\n\ttay\n" +
		"\tldx #30\nSkip\tsta WSYNC\n\tdex\n\tbne Skip\n" +
		"\tldx #100\nPoll\tsta WSYNC\n\tbit INPT0\n\tbmi *+3\n\tiny\n\tdex\n\tbne Poll\n\tsty $80"
	setup := loader.Setup{Controllers: [2]*controller.Kind{new(controller.Paddles)}}
	b := newBench(t, writeFile(t, t.TempDir(), "game.asm", source(counting, 130)), Config{Setup: setup})
	b.run(10)
	for x, want := range map[float64]float64{0: 100, 0.25: 75, 0.5: 50, 0.75: 25, 1: 0} {
		b.devices.Mouse = input.Mouse{X: x, DX: 1}
		b.run(3)
		if math.Abs(float64(b.game.console.RAM()[0])-want) > 2 {
			t.Errorf("at %v of the width the game counts %d, want %v", x, b.game.console.RAM()[0], want)
		}
	}
}

func TestSpaceRocksAloneIsBlended(t *testing.T) {
	t.Parallel()
	for _, game := range roms.Games {
		demo, err := NewDemo(game)
		if err != nil {
			t.Fatal(err)
		}
		for range 300 {
			demo.next()
		}
		if got := demo.Screen.Blending(); got != (game.Name == "spacerocks") {
			t.Errorf("%s: blending is %v", game.Name, got)
		}
	}
}

func TestMemoryIsFlatOverAnHour(t *testing.T) {
	if !long {
		t.Skip("set SIXER_LONG to run an hour of frames")
	}
	b := newBench(t, "spacerocks", Config{})
	heapAfter := func(minutes int) float64 {
		for range minutes * 60 {
			b.hold("Space", 30)
			b.hold("Left", 30)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	full, late := heapAfter(2), heapAfter(58)
	t.Logf("%.2f MB after two minutes, and %.2f MB after an hour", full, late)
	runtime.KeepAlive(b)
	if late > full+0.25 {
		t.Fail()
	}
}

// BenchmarkFrame times all that is done for a frame outside the window: input, emulation, history, picture and sound.
func BenchmarkFrame(b *testing.B) {
	for _, game := range roms.Games {
		b.Run(game.Name, func(b *testing.B) {
			p := newBench(b, game.Name, Config{})
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				p.devices.Pads = append(p.devices.Pads[:0],
					input.Pad{Buttons: input.PadButtons(i/16) & (input.PadLeft | input.PadSouth)})
				p.run(1)
			}
		})
	}
}
