package player

import (
	"cmp"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/drive"
)

// rewindFrames is how far a rewind reaches: a minute and a half.
const rewindFrames = 90 * 60

// startHistory makes the console's present state the earliest in the game's history.
func (g *Game) startHistory() {
	g.history = drive.NewHistory(g.console)
	g.history.MostFrames = rewindFrames
	g.runner.History = g.history
}

// keepHistoryForRewind is called before a state is loaded. It forgets the histories that a rewind could not reach.
func (g *Game) keepHistoryForRewind() {
	g.beforeLoads = append(g.beforeLoads, g.history)
	frames := 0
	for i, history := range slices.Backward(g.beforeLoads) {
		frames += 1 + history.States[len(history.States)-1].Frame - history.States[0].Frame
		if frames >= rewindFrames {
			g.beforeLoads = slices.Delete(g.beforeLoads, 0, i)
			return
		}
	}
}

// rewind goes back to the state before, which is usually two frames.
func (p *Player) rewind() {
	g := p.game
	earlier := g.history.Before(g.console.CPU().Cycles)
	if last := len(g.beforeLoads) - 1; earlier == nil && last >= 0 {
		g.history = g.beforeLoads[last]
		g.runner.History = g.history
		p.strip = strip{} // the two histories count their time apart
		g.beforeLoads = slices.Delete(g.beforeLoads, last, last+1)
		earlier = g.history.States[len(g.history.States)-1]
	}
	p.historyEnded = earlier == nil
	if p.historyEnded {
		p.strip.moveTo(g, g.console.CPU().Cycles)
		return
	}
	p.strip.moveTo(g, earlier.Cycle)
	if p.recording != nil {
		// A script cannot replay a game that went back while what it had saved did not.
		g.spare.Restore(&earlier.Snapshot)
		if nvram.SavedBy(g.console).PutInto(g.spare.Console) {
			p.finishRecording()
		}
	}
	if p.keepingSaved(func(c *console.Console) { g.history.RewindTo(c, earlier) }) {
		g.history.NoteEdit(g.console)
	}
	p.afterJump()
}

func (p *Player) afterJump() {
	p.sound.Splice()
	p.game.preview()
}

// keepingSaved makes a change that may replace the controllers and the cartridge's memory. What the game has saved
// stays saved. It reports whether that took a further change to the console.
func (p *Player) keepingSaved(change func(*console.Console)) (edited bool) {
	g := p.game
	saved := nvram.SavedBy(g.console)
	saved.SaveKey = cmp.Or(saved.SaveKey, g.unplugged.SaveKey)
	g.unplugged = saved
	change(g.console)
	p.Input.Kinds = g.console.Controllers()
	edited = saved.PutInto(g.console)
	isFirstSaveKey := saved.SaveKey == nil && g.console.SaveKey() != nil
	if isFirstSaveKey && p.openSaveKey() != nil {
		p.saveKey.Attach(g.console)
		return true
	}
	return edited
}
