package player

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// long says that the tests are to take their time.
var long = os.Getenv("SIXER_LONG") != ""

// bench is a player with a display of 60 Hz and a keyboard, in simulated time.
type bench struct {
	*Player
	t       testing.TB
	devices input.Devices
	logged  bytes.Buffer
}

func newBench(t testing.TB, rom string, config Config) *bench {
	t.Helper()
	b := &bench{t: t}
	var err error
	config.Program, err = loader.Load(rom)
	if err != nil {
		t.Fatal(err)
	}
	config.Log = &b.logged
	if config.Folder == "" {
		config.Folder = t.TempDir()
	}
	b.Player, err = New(config)
	if err != nil {
		t.Fatal(err)
	}
	b.settings.Captures = "captures"
	t.Cleanup(b.close)
	return b
}

func (b *bench) close() {
	if err := b.Close(); err != nil {
		b.t.Error(err)
	}
}

func (b *bench) run(refreshes int) {
	for range refreshes {
		b.Refresh(b.now+time.Second/60, &b.devices, true)
		clear(b.devices.Pressed[:])
	}
}

func (b *bench) hold(key string, refreshes int) {
	chord, err := input.ParseChord(key)
	if err != nil {
		b.t.Fatal(err)
	}
	b.devices.Down[chord.Key], b.devices.Pressed[chord.Key], b.devices.Modifiers = true, true, chord.Modifiers
	b.run(refreshes)
	b.devices.Down[chord.Key], b.devices.Modifiers = false, 0
}

func (b *bench) tap(keys ...string) {
	for _, key := range keys {
		b.hold(key, 1)
	}
}

func (b *bench) frame() int { return b.game.console.Beam().Frame }

func (b *bench) state() string {
	data, err := b.game.console.SaveState()
	if err != nil {
		b.t.Fatal(err)
	}
	return string(data)
}

func (b *bench) expectNotice(part string) {
	b.t.Helper()
	b.finishJobs()
	for _, notice := range b.Notices() {
		if strings.Contains(notice.Text, part) {
			return
		}
	}
	b.t.Errorf("no notice has %q: %+v", part, b.Notices())
}

// eventually waits, in real time, for what another goroutine does.
func (b *bench) eventually(what string, happened func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !happened(); time.Sleep(10 * time.Millisecond) {
		b.run(1)
		if time.Now().After(deadline) {
			b.t.Fatalf("%s did not happen; the log has %s", what, &b.logged)
		}
	}
}

func writeFile(t testing.TB, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// source returns a program that runs some lines after each VSYNC, and then waits for so many more.
func source(body string, lines int) string {
	return fmt.Sprintf(`	processor 6502
	include "vcs.h"
	org $F000
Frame	lda #2
	sta VSYNC
	sta WSYNC
	sta WSYNC
	lda #0
	sta VSYNC
%s
	ldx #%d
Wait	sta WSYNC
	sta WSYNC
	dex
	bne Wait
	jmp Frame
	org $FFFC
	.word Frame, Frame
`, body, lines/2)
}
