package player

import (
	"errors"

	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A Recorder keeps the recording of a game, and returns the path of the file that it wrote.
type Recorder func(*loader.Program, loader.Setup, *drive.Recording) (path string, err error)

// record is called before each frame. Once a second the recording takes the checksums of the frame before, so that a
// replay can say when it began to differ.
func (p *Player) record() {
	const checkFrames = 60
	if p.recording == nil {
		return
	}
	p.unchecked++
	if p.game.Screen.Layers { // the pixels are not the game's
		p.unchecked = 0
	}
	if p.unchecked < checkFrames {
		p.recording.Note(p.game.console)
		return
	}
	p.recording.Check(p.game.console)
	p.unchecked = 0
}

// finishRecording hands the recording over. It is called before anything that a recording cannot replay.
func (p *Player) finishRecording() {
	recording, g := p.recording, p.game
	p.recording = nil
	if recording == nil || p.frames == 0 {
		return
	}
	// A recording ends with a picture, which a rewind or the layer view would leave it without.
	instrument.Of(g.console).ShowLayers(false)
	for range 2 {
		recording.Note(g.console)
		_, _ = g.runner.Advance() // the recording ends where a fault stopped the console
	}
	recording.Finish(g.console)
	instrument.Of(g.console).ShowLayers(g.Screen.Layers)
	setup := g.setup.Over(g.chance)
	setup.Standard = p.Facts().Standard.Value // a replay knows nothing of what the window remembers
	path, err := p.config.Record(g.Program, setup, recording)
	if err != nil {
		p.Report(err)
		p.lost = errors.New("the recording was not written")
		return
	}
	p.Mention("Recorded "+path, nil)
}
