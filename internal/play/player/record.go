package player

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
)

// startRecording refuses a path that cannot be written now, and not after the game has been played.
func (p *Player) startRecording() error {
	path := p.config.Record
	if !strings.EqualFold(filepath.Ext(path), ".sixtest") {
		return fmt.Errorf("cannot record to %s: the name of a test script ends in .sixtest", path)
	}
	trial, err := atomicfile.Create(path)
	if err != nil {
		return err
	}
	trial.Discard()
	p.recorder = sixtest.NewRecorder(p.game.console, p.game.Program, p.game.setup)
	return nil
}

// record is called before each frame. Once a second the script checks the frame before, so that a failure says when
// the game began to differ.
func (p *Player) record() {
	const checkFrames = 60
	if p.recorder == nil {
		return
	}
	if p.unchecked++; p.game.Screen.Layers { // the pixels are not the game's
		p.unchecked = 0
	}
	if p.unchecked < checkFrames {
		p.recorder.Note()
	} else {
		p.recorder.Check()
		p.unchecked = 0
	}
}

// finishRecording writes the script. It is called before anything that a script cannot replay.
func (p *Player) finishRecording() {
	recorder, g := p.recorder, p.game
	if p.recorder = nil; recorder == nil || p.frames == 0 {
		return
	}
	// The script ends by checking the picture, which a rewind or the layer view would leave it without.
	instrument.Of(g.console).ShowLayers(false)
	recorder.Note()
	for range 2 {
		_, _ = g.console.Advance() // the script ends where a fault stopped the console
	}
	instrument.Of(g.console).ShowLayers(g.Screen.Layers)
	if err := recorder.Write(p.config.Record); err != nil {
		p.Report(err)
		p.lost = errors.New("the recording was not written")
	} else {
		p.Mention("Recorded "+p.config.Record, nil)
	}
}
