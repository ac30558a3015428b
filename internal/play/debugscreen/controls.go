package debugscreen

import (
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
)

// levers are the switches that stay where they are put. The screen's function keys are for stepping, so here the
// levers are flipped by a click.
const levers = console.BlackAndWhite | console.LeftDifficultyA | console.RightDifficultyA

// gameControls lets the game be played while the program runs.
type gameControls struct {
	mapper *input.Mapper
	sweep  player.Sweep
	// held is what the devices held in the last frame. Only a change of that overrides the history and the prompt.
	held    console.Input
	pending bool // the session has yet to be given what is held
	used    bool // the user has touched the controls
	resumed bool // no frame has ended since the last stop
}

// SetControls gives the screen the mapper that turns keys into the game's input. If wasPlaying is set, the game has
// just been stopped with whatever was held then, which a run lets go of. It must be called inside the session's Do.
func (s *Screen) SetControls(mapper *input.Mapper, wasPlaying bool) {
	mapper.Kinds = s.session.Inspect().Console().Controllers()
	mapper.Switches = 0
	mapper.Release()
	s.controls = gameControls{mapper: mapper, held: mapper.Next(), pending: wasPlaying, resumed: true}
}

// TakeDevices works the game's controllers while the program runs. The window calls it once in each refresh, and says
// whether text has been typed in it.
func (s *Screen) TakeDevices(devices input.Devices, typed bool) {
	s.session.Do(func() {
		mapper := s.controls.mapper
		if !s.picture.hovered {
			devices.Mouse = input.Mouse{}
		}
		holdsStart := func(pad input.Pad) bool { return pad.Buttons&input.PadStart != 0 }
		for _, action := range mapper.Update(&devices) {
			switch {
			case s.Running() && (action == input.Pause || action == input.Menu):
				s.stop()
			case s.PlayOn == nil:
			case action == input.Debug && !typed: // the user has given the debugger another key
				s.playOn()
			case action == input.Menu && slices.ContainsFunc(devices.Pads, holdsStart): // a gamepad's only way out
				s.playOn()
			}
		}
		if !s.Running() {
			mapper.Release() // what is typed is for the command line
		}
		s.session.SetPaced(!mapper.Holds(input.FastForward))
	})
}

// feedInput is called after each frame of a run.
func (s *Screen) feedInput() {
	c := &s.controls
	if c.mapper == nil || !s.run.long {
		return
	}
	in := s.session.Inspect()
	c.mapper.Kinds = in.Console().Controllers()
	if c.used {
		c.sweep.Tune(c.mapper, in.Position().Frame, in.Scratch)
	}
	held := c.mapper.Next()
	changed := held != c.held
	c.held = held
	c.used = c.used || changed
	c.pending = c.pending || changed
	// Keys are let go during a stop. That must not end a replay of what was played, so it waits for the replay's end.
	if changed && !c.resumed || c.pending && !s.session.Replaying() {
		held.Switches |= in.Console().Input().Switches & levers
		s.session.SetInput(held)
		c.pending = false
	}
	c.resumed = false
}
