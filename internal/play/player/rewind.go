package player

import "github.com/sixer-emu/sixer/console"

const (
	// rewindStride is the frames between two snapshots, and so how much faster than life a rewind runs.
	rewindStride = 2
	// rewindDepth snapshots reach back a minute and a half at 60 frames a second.
	rewindDepth = 90 * 60 / rewindStride
)

// history is a ring of snapshots, which stops growing once it is full.
type history struct {
	ring        []*console.Snapshot
	next, count int
	wait        int // frames until the next snapshot
}

// note is called before each frame.
func (h *history) note(c *console.Console) {
	if h.wait--; h.wait > 0 || c.Err() != nil {
		return
	}
	if h.next == len(h.ring) {
		h.ring = append(h.ring, new(console.Snapshot))
	}
	c.Save(h.ring[h.next])
	h.next, h.count, h.wait = (h.next+1)%rewindDepth, min(h.count+1, rewindDepth), rewindStride
}

// pop returns the latest snapshot and forgets it, or returns nil if there is none.
func (h *history) pop() *console.Snapshot {
	if h.count == 0 {
		return nil
	}
	h.next, h.count, h.wait = (h.next+rewindDepth-1)%rewindDepth, h.count-1, 0
	return h.ring[h.next]
}

func (p *Player) rewind() {
	g := p.game
	earlier := g.history.pop()
	if p.historyEnded = earlier == nil; p.historyEnded {
		return
	}
	if key := g.console.SaveKey(); p.recorder != nil && key != nil {
		// A script cannot replay a game that went back while its SaveKey did not.
		if g.scratch.Restore(earlier); g.scratch.SaveKey() == nil || *g.scratch.SaveKey() != *key {
			p.finishRecording()
		}
	}
	p.jumpTo(earlier)
}

// jumpTo takes the console to another time.
func (p *Player) jumpTo(snapshot *console.Snapshot) {
	p.keepingSaveKey(func(c *console.Console) { c.Restore(snapshot) })
	p.sound.Splice()
	p.game.preview()
}

// keepingSaveKey makes a change that may replace the controllers. What the SaveKey has stored stays stored.
func (p *Player) keepingSaveKey(change func(*console.Console)) {
	c := p.game.console
	if key := c.SaveKey(); key != nil {
		p.game.stored = new(*key)
	}
	change(c)
	if key := c.SaveKey(); key != nil && p.game.stored != nil {
		*key = *p.game.stored
	} else if key != nil && p.openSaveKey() != nil { // the game has had none until now
		p.saveKey.Attach(c)
	}
	p.Input.Kinds = c.Controllers()
}
