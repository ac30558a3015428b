package tia

// While bit 6 of VBLANK is set, a latch on each fire pin remembers any press, whether or not the program reads it.
// Clearing that bit empties the latches. Evidence: a switch-level run of the chip's netlist (Sim2600).

const (
	latchesOn  = 0x40 // in VBLANK
	notPressed = 0x80 // in INPT4 and INPT5
)

// LatchesFire reports whether VBLANK has turned the latches of the fire buttons on.
func (t *TIA) LatchesFire() bool { return t.written[VBLANK]&latchesOn != 0 }

// NoteFire tells the chip that the left (0) or right (1) fire button has been down. Call it before the button is
// released; until then ReadFire sees the button itself.
func (t *TIA) NoteFire(port int) {
	if t.LatchesFire() {
		t.fireLatched[port] = true
	}
}

// ReadFire reads INPT4 or INPT5, given the present state of its button. It changes nothing.
func (t *TIA) ReadFire(port int, pressed bool) byte {
	if pressed || t.fireLatched[port] && t.LatchesFire() {
		return 0
	}
	return notPressed
}
