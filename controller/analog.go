package controller

// A path is what an analogue pin is connected to: nothing, ground, or the supply through so many ohms.
type path int32

const (
	open     path = 0
	grounded path = -1
	// supplied has only the resistor that the console puts before each 68 nF capacitor.
	supplied path = 1800
)

// The charge is kept as the exponent of the charging curve, which grows by clocks over ohms whatever the resistance.
// The pin reads high after 379 lines through a megohm. That figure rests on Stella's model.
const (
	chargeScale    = 1 << 32
	clocksPerCycle = 3
	threshold      = 379 * 228 * chargeScale / (1_000_000 + int64(supplied))
	fullCharge     = threshold * 10 / 3 // the threshold is about 30% of the supply
	// Charging any longer than this adds nothing, and could overflow.
	longestCharge = 1 << 20
)

type capacitors struct {
	Charge [2]int64 `json:"charge"` // in cycle Since
	Since  int64    `json:"since"`
	Dumped bool     `json:"dumped"`
}

func (c *capacitors) at(cycle int64, pin int, through path) int64 {
	charge := c.Charge[pin]
	cycles := min(cycle-c.Since, longestCharge)
	switch {
	case c.Dumped: // the time constant is 4 cycles
		for ; cycles > 0 && charge > 0; cycles-- {
			charge = charge * 7 / 9
		}
	case through == grounded:
		return 0
	case through != open:
		charge += (cycles*clocksPerCycle*chargeScale + int64(through) - 1) / int64(through)
	}
	return min(charge, fullCharge)
}

// settle brings the capacitors up to a cycle, before something changes how they charge.
func (p *Port) settle(cycle int64) {
	for pin, through := range p.Sense(cycle).analog {
		p.Capacitors.Charge[pin] = p.Capacitors.at(cycle, pin, through)
	}
	p.Capacitors.Since = cycle
}

// Dump turns on or off, from a cycle on, the transistors with which the TIA empties the capacitors.
func (p *Port) Dump(cycle int64, on bool) {
	if on != p.Capacitors.Dumped {
		p.settle(cycle)
		p.Capacitors.Dumped = on
		if p.Kind.IsQuadTari() {
			p.Adapter.SwitchedAt = cycle
		}
	}
}

// Charged reports whether the first or the second analogue pin reads high in a cycle.
func (p *Port) Charged(cycle int64, pin int) bool {
	return !p.Capacitors.Dumped && p.Capacitors.at(cycle, pin, p.Sense(cycle).analog[pin]) >= threshold
}
