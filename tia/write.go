package tia

// A write is a register's new value, and the cycle within the line in which it lands: cycle<<16 | register<<8 | value.
type write uint32

func newWrite(cycle int64, register, value byte) write {
	return write(cycle)<<16 | write(register)<<8 | write(value)
}

func (w write) cycle() int64   { return int64(w >> 16) }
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

// Delay returns the colour clocks from the landing of a write to the first pixel that it can change.
func Delay(register byte) int {
	switch register {
	case VBLANK:
		return blankDelay
	case GRP0, GRP1, ENAM0, ENAM1, ENABL, REFP0, REFP1:
		return graphicsDelay
	case PF0, PF1, PF2:
		return playfieldDelay
	}
	return 0
}

// effects is what some writes may do. It is one number, so that a single OR adds a write's effects to its line's:
//
//	bit  31      they clear the collisions
//	bits 24-26   the colours that they write
//	bits 16-21   the objects that they may light, and the playfield
//	bits  0-15   the parts that they may read or change
type effects uint32

const (
	litShift                 = 16
	colourShift              = 24
	clearsCollisions effects = 1 << 31
)

func touches(some parts) effects   { return effects(some) }
func lights(object int) effects    { return touches(1<<object) | 1<<(litShift+object) }
func recolours(colour int) effects { return 1 << (colourShift + colour) }

func (e effects) uses() parts        { return parts(e) & allParts }
func (e effects) lit() objectSet     { return objectSet(e>>litShift) & allLit }
func (e effects) colours() colourSet { return colourSet(e>>colourShift) & allColours }

// A rule says what matters about a write to one register.
type rule struct {
	// keep has the bits of a write that the renderer needs, or is 0 if it needs none. Dropping the other bits makes
	// more lines alike.
	keep write
	// ifZero and ifSet are the write's effects, by whether the value that is kept is 0.
	ifZero, ifSet effects
	// rendererOnly says that TIA.Write has nothing to do but to collect the write.
	rendererOnly bool
}

// effectsOf is given a write of which only the kept bits are left.
func (r *rule) effectsOf(w write) effects {
	result, ifZero := r.ifSet, r.ifZero // with both loaded, the choice needs no branch
	if w.value() == 0 {
		result = ifZero
	}
	return result
}

// rules has the rule of each register. A register that the picture ignores has the zero rule.
var rules = func() (rules [WriteMask + 1]rule) {
	set := func(register int, bits byte, always, ifSet effects) {
		rules[register] = rule{
			keep:         newWrite(0xFF, WriteMask, bits),
			ifZero:       always,
			ifSet:        always | ifSet,
			rendererOnly: register != VBLANK && register != RSYNC,
		}
	}
	lightsPlayfield := touches(playfieldPart) | effects(litPlayfield)<<litShift
	set(VBLANK, blankOn, 0, 0)
	set(RSYNC, 0, touches(allParts), 0)
	set(COLUPF, colourBits, recolours(playfieldColour), 0)
	set(COLUBK, colourBits, 0, 0)
	set(CTRLPF, 0x37, touches(1<<ball), touches(appearance0|appearance1)) // score mode takes the players' colours
	set(PF0, 0xF0, 0, lightsPlayfield)
	set(PF1, 0xFF, 0, lightsPlayfield)
	set(PF2, 0xFF, 0, lightsPlayfield)
	set(ENABL, enabled, 0, lights(ball))
	set(VDELBL, 0x01, 0, lights(ball))
	set(HMOVE, 0, touches(quotasPart), 0)
	set(HMCLR, 0, touches(quotasPart), 0)
	set(CXCLR, 0, clearsCollisions, 0)
	for i := range 2 {
		pair := touches(1<<(player0+i) | 1<<(missile0+i))
		set(NUSIZ0+i, 0x37, pair, 0)
		set(RESMP0+i, 0x02, pair, 0)
		set(COLUP0+i, colourBits, recolours(player0Colour+i), 0)
		set(REFP0+i, 0x08, touches(appearance0<<i), 0)
		set(GRP0+i, 0xFF, 0, lights(player0+i))
		set(VDELP0+i, 0x01, 0, lights(player0+i))
		set(ENAM0+i, enabled, 0, lights(missile0+i))
	}
	for i := range objectCount {
		set(RESP0+i, 0, touches(1<<i), 0)
		set(HMP0+i, 0xF0, touches(quotasPart), 0)
	}
	return rules
}()

// A summary is what the cache needs to know of a line's writes before it compares them.
type summary struct {
	hash    uint64
	effects effects
}

// with returns the summary with one more write.
func (s summary) with(w write, rule *rule) summary {
	return summary{hash: (s.hash + uint64(w)) * 0x5BD1E995, effects: s.effects | rule.effectsOf(w)}
}
