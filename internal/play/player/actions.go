package player

import (
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// Do does what the key of an action does. Any but input.FullScreen and input.Mute needs a game.
func (p *Player) Do(action input.Action) {
	before := p.Input.Switches
	p.Input.Flip(action)
	if (before^p.Input.Switches)&difficultySwitches != 0 {
		p.rememberDifficulty()
	}
	switch action {
	case input.Select:
		p.Say("Select")
	case input.Reset:
		p.Say("Reset")
	case input.Colour:
		p.Say("TV type: colour")
	case input.BlackAndWhite:
		p.Say("TV type: black and white")
	case input.LeftDifficultyA:
		p.Say("Left difficulty: A")
	case input.LeftDifficultyB:
		p.Say("Left difficulty: B")
	case input.RightDifficultyA:
		p.Say("Right difficulty: A")
	case input.RightDifficultyB:
		p.Say("Right difficulty: B")
	case input.Pause:
		p.paused = !p.paused
	case input.NextFrame:
		p.paused = true
		_, length := p.runFrame()
		p.addToGIF(length)
	case input.SaveState:
		p.saveState()
	case input.LoadState:
		p.LoadState()
	case input.NextSlot:
		p.ChangeSlot(1)
		p.announceSlot()
	case input.PreviousSlot:
		p.ChangeSlot(-1)
		p.announceSlot()
	case input.Screenshot:
		p.screenshot()
	case input.GIF:
		p.toggleGIF()
	case input.FullScreen:
		full := !p.preferences.FullScreen
		p.Prefer(func(preferences *settings.Preferences) { preferences.FullScreen = full })
	case input.Mute:
		p.muted = !p.muted
		if p.muted {
			p.Say("Sound off")
		} else {
			p.Say("Sound on")
		}
	case input.Overlay:
		p.overlay = !p.overlay
	case input.ObjectColours:
		p.game.showLayers(!p.game.Screen.Layers)
		p.game.preview()
	case input.PowerCycle:
		if err := p.powerOn(p.game.present, p.game.setup); err != nil {
			p.Report(err)
		} else {
			p.paused = false
			p.Say("Switched off and on")
		}
	default: // the rest are held, or are the window's to do
	}
}

// Muted reports whether the sound has been turned off.
func (p *Player) Muted() bool { return p.muted }

// Resume ends a pause.
func (p *Player) Resume() { p.paused = false }
