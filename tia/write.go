package tia

// A write is a register's new value, and the cycle within the line in which it lands.
type write uint32

func newWrite(cycle int64, register, value byte) write {
	return write(cycle)<<16 | write(register)<<8 | write(value)
}

func (w write) clock() int     { return int(w>>16) * clocksPerCycle }
func (w write) register() byte { return byte(w>>8) & WriteMask }
func (w write) value() byte    { return byte(w) }

// stopHere is not a register. As a line's last write it makes the renderer stop there, for a look at the line so far.
const stopHere = WriteMask

// The clocks from a write's landing to its effect; the other registers act at once. The figures are [S], though
// pictures from consoles bear out those of the playfield and of HMOVE. Writes land on every third clock, so only an
// HMOVE can still be waiting when the next write lands or the line ends.
const (
	blankDelay     = 1
	graphicsDelay  = 1 // GRPx, ENAMx, ENABL and REFPx
	playfieldDelay = 2
	quotaDelay     = 2 // HMxx and HMCLR
	hmoveDelay     = 6
)

// A rule says what matters about a write to one register.
type rule struct {
	bits       byte      // the others are dropped, so that more lines are alike
	touches    objectSet // whose counters the write may change
	lights     objectSet // which it may light, unless the bits are 0
	beyondLine bool      // it is not only the renderer's business
}

var rules = func() (rules [WriteMask + 1]rule) {
	for register := range rules {
		rules[register].beyondLine = true
	}
	set := func(first, count int, bits byte, touches, lights objectSet) {
		for i := range count {
			rules[first+i] = rule{bits: bits, touches: touches << i, lights: lights << i}
		}
	}
	set(NUSIZ0, 2, 0x37, 1<<player0|1<<missile0, 0)
	set(COLUP0, 4, 0xFE, 0, 0)
	set(CTRLPF, 1, 0x37, 1<<ball, 0)
	set(REFP0, 2, 0x08, 0, 0)
	set(PF0, 1, 0xF0, 0, 0)
	set(PF1, 2, 0xFF, 0, 0)
	set(RESP0, 5, 0, 1<<player0, 0)
	set(GRP0, 2, 0xFF, 0, 1<<player0)
	set(ENAM0, 3, enabled, 0, 1<<missile0)
	set(HMP0, 5, 0xF0, 0, 0)
	set(VDELP0, 2, 0x01, 0, 1<<player0)
	set(VDELBL, 1, 0x01, 0, 1<<ball)
	set(RESMP0, 2, 0x02, 1<<player0|1<<missile0, 0)
	set(HMOVE, 1, 0, allObjects, 0)
	set(HMCLR, 2, 0, 0, 0)
	rules[VBLANK].bits, rules[RSYNC].touches = blankOn, allObjects
	return rules
}()

// A summary is what the cache needs to know of a line's writes before it compares them.
type summary struct {
	hash uint64
	uses objectSet
}

func (s summary) with(w write, rule *rule) summary {
	uses := rule.touches
	if w.value() != 0 {
		uses |= rule.lights
	}
	return summary{mix(s.hash, uint64(w)), s.uses | uses}
}

func mix(hash, word uint64) uint64 { return (hash + word + hash>>32) * 0x9E3779B97F4A7C15 }
