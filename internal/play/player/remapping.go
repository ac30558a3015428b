package player

import (
	"slices"
	"time"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
)

// remapPatience ends the wait for a press, since someone who has only a gamepad has no button left to cancel with.
const remapPatience = 6 * time.Second

// remapping is the wait for the key or the button that a binding is to have.
type remapping struct {
	name      string // of the binding; "" while there is no wait
	until     time.Duration
	takenFrom string // the binding that lost its key or button to the last press
}

// bindKeys lays what has been changed in the window over the settings file.
func (p *Player) bindKeys() {
	p.Input.Bindings = p.settings.Bindings.Remapped(p.preferences.Remaps)
}

func (p *Player) setRemaps(remaps input.Remaps) {
	p.Prefer(func(to *settings.Preferences) { to.Remaps = remaps })
	p.bindKeys()
}

// Remap gives a binding the next key or gamepad button that is pressed, unless that is Escape.
func (p *Player) Remap(name string) {
	p.remapping = remapping{name: name, until: p.now + remapPatience}
}

// Remapping returns the name of the binding that waits for a press, or "". While one does, keys do nothing else.
func (p *Player) Remapping() string { return p.remapping.name }

// CancelRemap ends the wait for a press.
func (p *Player) CancelRemap() { p.remapping = remapping{} }

// RemapLoser returns the name of the binding from which the last remap took its key or button, or "".
func (p *Player) RemapLoser() string { return p.remapping.takenFrom }

func (p *Player) listenForRemap(devices *input.Devices) {
	bindings := slices.Clone(p.Input.Bindings)
	binding := bindings.Find(p.remapping.name)
	chord, isKey := input.PressedKey(devices, binding)
	var takenFrom *input.Binding
	switch button := p.Input.PressedButton(); {
	case isKey && chord.IsEscape(), p.now > p.remapping.until:
		p.CancelRemap()
		return
	case isKey:
		takenFrom = bindings.SetKey(binding, chord)
	case button != 0 && !binding.OnKeypad():
		takenFrom = bindings.SetButton(binding, button)
	default:
		return
	}
	p.remapping = remapping{}
	if takenFrom != nil {
		p.remapping.takenFrom = takenFrom.Name
	}
	p.setRemaps(bindings.RemapsFrom(p.settings.Bindings))
}

// Unbind leaves a binding with no key and no button.
func (p *Player) Unbind(name string) {
	bindings := slices.Clone(p.Input.Bindings)
	binding := bindings.Find(name)
	binding.Chords = nil
	binding.Pad = 0
	p.setRemaps(bindings.RemapsFrom(p.settings.Bindings))
}

// ForgetRemaps goes back to the keys of the settings file, and to the usual buttons.
func (p *Player) ForgetRemaps() { p.setRemaps(nil) }
