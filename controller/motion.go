package controller

// frameCycles is the time over which the steps of Controls.X and Y are spread, so that a kernel can count them.
const frameCycles = 262 * 76

// motion is where the wheels of a turning controller stood when their speeds last changed.
type motion struct {
	Position [2]int64 `json:"position"` // in steps times frameCycles
	Since    int64    `json:"since"`
}

func (m *motion) at(cycle int64, controls Controls) [2]int64 {
	elapsed := cycle - m.Since
	return [2]int64{m.Position[0] + int64(controls.X)*elapsed, m.Position[1] + int64(controls.Y)*elapsed}
}

// steps returns the steps taken across and down so far, modulo 4.
func (p *Port) steps(cycle int64) (x, y byte) {
	const period = 4 * frameCycles
	position := p.Motion.at(cycle, p.Controls)
	step := func(at int64) byte { return byte((at%period + period + frameCycles/2) / frameCycles % 4) }
	return step(position[0]), step(position[1])
}

// quadrature returns the pins that are high in a step: the first changes, then the second, in turn.
func quadrature(step, first, second byte) byte {
	return [...]byte{0, first, first | second, second}[step]
}

func turning(p *Port, high byte) Pins { return Pins{Low: ^high & allPins, FireLow: p.holds(Fire)} }

// A driving controller gives a two-bit Gray code: 3, 1, 0, 2 when turned clockwise.
type driving struct{}

func (driving) sense(p *Port, cycle int64) Pins {
	x, _ := p.steps(cycle)
	return turning(p, ^quadrature(x, pinDown, pinUp))
}

// A trackball, the CX22 or CX80 in its own mode, gives for each axis the direction and a pin that flips at each step.
type trackball struct{}

func (trackball) sense(p *Port, cycle int64) Pins {
	x, y := p.steps(cycle)
	high := x&1*pinDown | y&1*pinRight
	if p.Controls.X < 0 {
		high |= pinUp
	}
	if p.Controls.Y <= 0 {
		high |= pinLeft
	}
	return turning(p, high)
}

// The two mice give a Gray code for each axis, and differ in which pins carry it.
type (
	amigaMouse struct{}
	atariMouse struct{}
)

func (amigaMouse) sense(p *Port, cycle int64) Pins {
	x, y := p.steps(cycle)
	return turning(p, quadrature(x, pinRight, pinDown)|quadrature(y, pinLeft, pinUp))
}

func (atariMouse) sense(p *Port, cycle int64) Pins {
	x, y := p.steps(cycle)
	return turning(p, quadrature(x, pinUp, pinDown)|quadrature(y, pinLeft, pinRight))
}

// Moves reports whether the direction pins can change with time alone.
func (p *Port) Moves() bool {
	return p.Kind != Joystick && (p.Kind.IsQuadTari() || p.Kind.Turns() && p.Controls.X|p.Controls.Y != 0)
}

// MovesAfter is Moves for the time from a cycle on, if the console writes nothing. A QuadTari soon comes to rest.
func (p *Port) MovesAfter(cycle int64) bool {
	if p.Kind.IsQuadTari() {
		return !p.Adapter.isSettled(cycle)
	}
	return p.Moves()
}

// Turns reports whether the kind is one that Controls.X and Y move.
func (k Kind) Turns() bool {
	return k == Driving || k == Trackball || k == AmigaMouse || k == AtariMouse
}
