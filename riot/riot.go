// Package riot is the 6532: 128 bytes of RAM, two 8-bit ports, and a timer.
//
// Port A has the direction pins of the two controllers, and port B the console's switches. The chip's interrupt line is
// not connected, so its two flags can only be read. Nothing ticks: each access gives its cycle, and the timer's count
// is worked out from that.
package riot

// The registers, by their usual addresses. Only A0-A2 are decoded, and A4 for writes.
const (
	SWCHA  = 0x280
	SWACNT = 0x281
	SWCHB  = 0x282
	SWBCNT = 0x283
	INTIM  = 0x284
	TIMINT = 0x285
	TIM1T  = 0x294
	TIM8T  = 0x295
	TIM64T = 0x296
	T1024T = 0x297
)

// RAMSize is the number of bytes of RAM.
const RAMSize = 128

// The bits of TIMINT.
const (
	TimerFlag = 0x80
	EdgeFlag  = 0x40
)

const (
	timerSide   = 0x04 // A2: the timer and the flags, rather than the ports
	startsTimer = 0x10 // A4, in a write
	pa7         = 0x80
)

// intervalShifts has log2 of the interval that each of TIM1T to T1024T sets.
var intervalShifts = [4]uint8{0, 3, 6, 10}

// IsTimer reports whether an address of the chip's reaches the timer and the flags rather than the ports.
func IsTimer(addr uint16) bool { return addr&timerSide != 0 }

// A Port is eight pins, each an input or an output.
type Port struct {
	Output    byte `json:"output"`
	Direction byte `json:"direction"` // 1 is an output
	Outside   byte `json:"outside"`   // the levels that whatever is connected would give the pins
}

// Driven returns the levels that the chip gives the pins; an input floats high.
func (p *Port) Driven() byte { return p.Output | ^p.Direction }

// RIOT is the chip. It is a plain value, and the JSON names are the layout of saved states.
type RIOT struct {
	RAM   [RAMSize]byte `json:"ram"`
	A     Port          `json:"a"`
	B     Port          `json:"b"`
	Timer Timer         `json:"timer"`
	Edge  Edge          `json:"edge"`
}

// Edge watches pin PA7.
type Edge struct {
	High   bool `json:"high"`
	Rising bool `json:"rising"` // the direction that sets the flag
	Flag   bool `json:"flag"`
}

// New returns the chip at power-on, with nothing pulling on its pins.
func New() RIOT {
	return RIOT{
		A:     Port{Outside: 0xFF},
		B:     Port{Outside: 0xFF},
		Timer: Timer{Shift: 10, Wrap: 1 << 10},
		Edge:  Edge{High: true},
	}
}

// SetPinsA gives the levels that the controllers put on port A.
func (r *RIOT) SetPinsA(levels byte) {
	r.A.Outside = levels
	r.watchEdge()
}

// pinsA is a wired AND: unlike port B's, these outputs are too weak to hold a pin high against a controller.
func (r *RIOT) pinsA() byte { return r.A.Driven() & r.A.Outside }

// watchEdge sets the flag at once, whether the controller or a write moved the pin.
// Evidence: missingno-vcs-tests riot/pa7-edge and riot/pa7-polarity (PAL console).
func (r *RIOT) watchEdge() {
	high := r.pinsA()&pa7 != 0
	if high != r.Edge.High && high == r.Edge.Rising {
		r.Edge.Flag = true
	}
	r.Edge.High = high
}

// Peek returns what a read of a register would, and changes nothing.
func (r *RIOT) Peek(cycle int64, addr uint16) byte {
	switch Canonical(addr, false) {
	case INTIM:
		return r.Timer.Count(cycle)
	case TIMINT:
		return r.flags(cycle)
	case SWCHA:
		return r.pinsA()
	case SWACNT:
		return r.A.Direction
	case SWCHB:
		return r.B.Output&r.B.Direction | r.B.Outside&^r.B.Direction
	default:
		return r.B.Direction
	}
}

func (r *RIOT) flags(cycle int64) (flags byte) {
	if r.Timer.Expired(cycle) {
		flags |= TimerFlag
	}
	if r.Edge.Flag {
		flags |= EdgeFlag
	}
	return flags
}

// Read reads a register. INTIM lowers the timer's flag, and TIMINT the edge's.
func (r *RIOT) Read(cycle int64, addr uint16) byte {
	value := r.Peek(cycle, addr)
	switch Canonical(addr, false) {
	case INTIM:
		r.Timer.lowerFlag(cycle)
	case TIMINT:
		r.Edge.Flag = false
	}
	return value
}

// Write writes a register.
func (r *RIOT) Write(cycle int64, addr uint16, value byte) {
	switch {
	case !IsTimer(addr):
		r.writePort(Canonical(addr, true), value)
	case addr&startsTimer != 0:
		r.Timer.start(cycle, value, intervalShifts[addr&3])
	default:
		r.Edge.Rising = addr&1 != 0
	}
}

func (r *RIOT) writePort(register uint16, value byte) {
	switch register {
	case SWCHA:
		r.A.Output = value
	case SWACNT:
		r.A.Direction = value
	case SWCHB:
		r.B.Output = value
	case SWBCNT:
		r.B.Direction = value
	}
	r.watchEdge()
}

// Canonical returns the usual address of the register that a read or a write of addr reaches.
func Canonical(addr uint16, write bool) uint16 {
	switch {
	case !IsTimer(addr):
		return SWCHA | addr&3
	case write && addr&startsTimer != 0:
		return TIM1T | addr&3
	}
	return INTIM | addr&1
}
