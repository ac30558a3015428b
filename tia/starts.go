package tia

const (
	// mainStart is the position at which an object's main copy starts.
	mainStart = 156
	// resetPosition is just past that, so after a reset the main copy waits until the counter comes round.
	resetPosition = mainStart + 1
)

// startValues has the positions at which the main copy and the close, medium and far copies start.
var startValues = [4]int{mainStart, 12, 28, 60}

// copySets says which of startValues each NUSIZ value has, as bits.
var copySets = [8]uint8{0b0001, 0b0011, 0b0101, 0b0111, 0b1001, 0b0001, 0b1101, 0b0001}

// nearestStarts describes the start values on either side of one position.
type nearestStarts struct {
	ahead     uint8 // the steps to the next start value, or 0 if the position is one
	aheadCopy uint8 // its index in startValues
	behind    uint8 // the age of the draw that the last start value began
}

// nearestStartsOf has them for each NUSIZ value and position.
var nearestStartsOf = func() (table [8][Width]nearestStarts) {
	for copies, set := range copySets {
		for position := range Width {
			n := nearestStarts{ahead: Width, behind: Width}
			for i, start := range startValues {
				if set>>i&1 == 0 {
					continue
				}
				if ahead := uint8(wrap(start - position)); ahead < n.ahead {
					n.ahead = ahead
					n.aheadCopy = uint8(i)
				}
				n.behind = min(n.behind, uint8(wrap(position-start-1)))
			}
			table[copies][position] = n
		}
	}
	return table
}()

// wrap is n modulo 160, for any n that a line can give.
func wrap(n int) int { return int(uint32(n+16*Width) % Width) }

func (o *object) nearestStarts(position int) nearestStarts {
	return nearestStartsOf[o.copies%8][position]
}

func (o *object) isStart(position int) bool { return o.nearestStarts(wrap(position)).ahead == 0 }

// findNextStart must follow each change to the position or the copies. It is given the position at the time now.
func (o *object) findNextStart(now, position int) {
	n := o.nearestStarts(position)
	o.nextStart = now + int(n.ahead)
	o.nextCopy = n.aheadCopy
	if o.locked {
		o.nextStart = never
	}
}

// start takes the step at o.nextStart, which begins a draw.
func (o *object) start() {
	o.drawFrom(o.nextStart + 1)
	o.mainCopy = o.nextCopy == 0
	n := o.nearestStarts(startValues[o.nextCopy%4] + 1)
	o.nextStart = o.begin + int(n.ahead)
	o.nextCopy = n.aheadCopy
}

// skipTo takes every step before the time now, without recording pixels.
func (o *object) skipTo(now int) {
	for o.nextStart < now {
		o.start()
	}
}
