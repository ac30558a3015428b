package player

import (
	"fmt"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// Refresh is called in each refresh of the display. While the game is in front it takes the input and runs; behind a
// menu it waits. Refresh returns the actions that are the window's to do.
func (p *Player) Refresh(now time.Duration, devices *input.Devices, inFront bool) (rest []input.Action) {
	p.now = now
	p.mail.deliver()
	p.notices = slices.DeleteFunc(p.notices, func(n Notice) bool { return n.Until < now })
	p.reportFailedSaves()
	inFront = inFront && p.game != nil
	actions := p.Input.Update(devices)
	if p.Remapping() != "" {
		p.listenForRemap(devices)
		actions = nil
	}
	if p.game != nil {
		p.game.Screen.SetLook(p.preferences.Look(p.game.IsInDevelopment()))
	}
	if !p.Input.Holds(input.Rewind) {
		p.strip = strip{}
	}
	for _, action := range actions {
		if action == input.Quit || inFront && (action == input.Menu || action == input.Debug) {
			rest = append(rest, action)
		} else if inFront || action == input.FullScreen {
			p.Do(action)
		}
	}
	if !inFront {
		p.Input.Release()
	}
	if inFront && (!p.paused || p.Input.Holds(input.Rewind)) {
		p.clock.Refresh(now, p.step)
	} else {
		p.clock.Stop()
		p.sound.Stop()
		p.rate = rateMeter{}
	}
	if inFront && p.debugging.stopped && !slices.Contains(rest, input.Debug) {
		rest = append(rest, input.Debug)
	}
	return rest
}

// CatchUp runs the frames that are due between refreshes, and returns how long to wait before calling it again.
func (p *Player) CatchUp(now time.Duration) time.Duration {
	p.now = now
	return p.clock.CatchUp(now, p.step)
}

// fastForward is how many frames are run in the time of one.
const fastForward = 5

func (p *Player) step() time.Duration {
	if p.Input.Holds(input.Rewind) && !p.debugging.stopped {
		p.sound.Stop()
		p.Input.Next() // a tap made now must not wait for the game
		p.rewind()
		p.addToGIF(usualFrame)
		return usualFrame
	}
	if p.Input.Holds(input.FastForward) {
		for range fastForward - 1 {
			p.runFrame()
		}
		p.sound.Splice()
	}
	samples, length := p.runFrame()
	if p.muted {
		p.sound.SetVolume(0)
	} else {
		p.sound.SetVolume(float64(p.preferences.Volume) / settings.MaxVolume)
	}
	if len(samples) > 0 {
		p.sound.Play(samples, p.game.console.Standard())
	} else {
		p.sound.Stop()
	}
	p.addToGIF(length)
	p.steps++
	p.sweep.Tune(p.Input, p.steps, p.game.copyOfConsole) // it takes some frames' work, so the sound goes first
	return length
}

func (p *Player) runFrame() (samples []byte, length time.Duration) {
	if p.debugging.stopped {
		return nil, usualFrame
	}
	g := p.game
	p.frames++
	g.history.SetInput(g.console, p.Input.Next())
	p.record()
	hadFault := g.fault != nil
	samples, length = g.step(p.advance)
	if g.fault != nil && !hadFault {
		p.log(fmt.Sprintf("%s: %v", g.Program.Path, g.fault))
	}
	if len(samples) > 0 {
		p.rate.count(p.now)
	} else {
		p.rate = rateMeter{}
	}
	return samples, length
}
