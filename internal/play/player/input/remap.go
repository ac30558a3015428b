package input

import "slices"

// Remaps is what the user has changed in the window, by the names of the bindings. It is stored in the preferences, and
// laid over the bindings of the settings file.
type Remaps map[string]Remap

// A Remap is a change to one binding. Where a list is nil, nothing has been changed.
type Remap struct {
	Keys []string `json:"keys,omitzero"`
	// InPlaceOf has the keys that the settings file gave then. If it now gives others, those are the later choice.
	InPlaceOf []string `json:"inPlaceOf,omitzero"`
	Pad       []string `json:"pad,omitzero"`
}

// keyNames never returns nil.
func (b *Binding) keyNames() []string {
	names := []string{}
	for _, chord := range b.Chords {
		names = append(names, chord.String())
	}
	return names
}

// Remapped returns a copy of the bindings, with the remaps that still hold.
func (b Bindings) Remapped(remaps Remaps) Bindings {
	remapped := slices.Clone(b)
	var changed []*Binding
	for i := range remapped {
		binding := &remapped[i]
		remap := remaps[binding.Name]
		if remap.Pad != nil && !binding.OnKeypad() {
			binding.Pad = padButtonsNamed(remap.Pad)
		}
		if remap.Keys != nil && slices.Equal(remap.InPlaceOf, binding.keyNames()) {
			binding.Chords = nil
			changed = append(changed, binding)
		}
	}
	for _, binding := range changed {
		for _, name := range remaps[binding.Name].Keys {
			chord, err := ParseChord(name)
			if err == nil && remapped.holderOf(chord, binding) == nil { // the file may since have given it away
				binding.Chords = append(binding.Chords, chord)
			}
		}
	}
	return remapped
}

// holderOf returns the binding that has a key, of those that cannot share it with a binding.
func (b Bindings) holderOf(chord Chord, rival *Binding) *Binding {
	for i := range b {
		if b[i].OnKeypad() == rival.OnKeypad() && slices.Contains(b[i].Chords, chord) {
			return &b[i]
		}
	}
	return nil
}

// RemapsFrom returns the remaps that turn other bindings into these.
func (b Bindings) RemapsFrom(original Bindings) Remaps {
	remaps := Remaps{}
	for i, binding := range b {
		var remap Remap
		if !slices.Equal(binding.Chords, original[i].Chords) {
			remap.Keys, remap.InPlaceOf = binding.keyNames(), original[i].keyNames()
		}
		if binding.Pad != original[i].Pad {
			remap.Pad = append([]string{}, binding.Pad.Names()...)
		}
		if remap.Keys != nil || remap.Pad != nil {
			remaps[binding.Name] = remap
		}
	}
	return remaps
}

// SetKey gives a binding one key in place of those it had, and returns the binding that it was taken from, or nil.
func (b Bindings) SetKey(binding *Binding, chord Chord) (takenFrom *Binding) {
	binding.Chords = nil
	takenFrom = b.holderOf(chord, binding)
	if takenFrom != nil {
		takenFrom.Chords = slices.DeleteFunc(slices.Clone(takenFrom.Chords), func(c Chord) bool { return c == chord })
	}
	binding.Chords = []Chord{chord}
	return takenFrom
}

// SetButton is SetKey for a gamepad's button. An action takes it from every player. A control takes it only from its
// player's other controls, and hides any action that has it.
func (b Bindings) SetButton(binding *Binding, button PadButtons) (takenFrom *Binding) {
	binding.Pad = 0
	for i := range slices.Backward(b) {
		other := &b[i]
		isRival := binding.IsAction() || !other.IsAction() && other.player == binding.player
		if isRival && other.Pad&button != 0 {
			other.Pad &^= button
			takenFrom = other
		}
	}
	binding.Pad = button
	return takenFrom
}

// PressedKey returns a key that has just been pressed, as a binding would have it. An action's key goes with the
// modifiers that are down. A control's has none, and may itself be one.
func PressedKey(d *Devices, binding *Binding) (chord Chord, found bool) {
	for i := range KeyNames() {
		switch key := Key(i); {
		case !d.Pressed[key]:
		case !binding.IsAction():
			return Chord{Key: key}, true
		case key.modifier() == 0:
			return Chord{key, d.Modifiers}, true
		}
	}
	return Chord{}, false
}

// IsEscape reports whether a chord is the Escape key alone.
func (c Chord) IsEscape() bool { return c == Chord{Key: keyEscape} }

// PressedButton returns a button that went down on any gamepad in the last Update, or 0.
func (m *Mapper) PressedButton() PadButtons { return m.padPresses & -m.padPresses }
