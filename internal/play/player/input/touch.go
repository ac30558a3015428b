package input

import "slices"

// Touch is the state of the controls on a touch screen.
type Touch struct {
	// Down and Pressed are like those of the keys, but have the names of bindings.
	Down, Pressed []string
	// DX and DY are how far a finger has dragged since the last refresh, in the mouse's unit.
	DX, DY float64
}

// eachTouched calls a function with each binding that a finger holds, or has just tapped.
func (m *Mapper) eachTouched(touch Touch, work func(binding *Binding, pressed bool)) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(touch.Down, touch.Pressed)))) {
		work(m.Bindings.Find(name), slices.Contains(touch.Pressed, name))
	}
}

// dragged returns a mouse that has also made a finger's drag. Like a captured mouse's, only its motion counts.
func (t Touch) dragged(mouse Mouse) Mouse {
	if t.DX != 0 || t.DY != 0 {
		mouse.DX += t.DX
		mouse.DY += t.DY
		mouse.Captured = true
	}
	return mouse
}
