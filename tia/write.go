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

// A concern is what writes may do that decides what a line depends on.
type concern uint16

const (
	litShift         = 8
	clearing concern = 1 << 15
)

// touching is the concern of a write that may read or change some parts, and lighting of one that may light objects.
func touching(some parts) concern    { return concern(some) }
func lighting(set objectSet) concern { return concern(set) | concern(set)<<litShift }

func (c concern) uses() parts    { return parts(c) }
func (c concern) lit() objectSet { return objectSet(c>>litShift) & allObjects }
func (c concern) clears() bool   { return c&clearing != 0 }

// A rule says what matters about a write to one register. It is one word, since every write looks one up.
type rule uint64

const plainRule = 1 << 31

// keep returns the bits of the write that the renderer needs. Dropping the others makes more lines alike.
func (r rule) keep() write { return write(r) &^ plainRule }

// plain reports whether the write is the renderer's business, and no one else's.
func (r rule) plain() bool { return r&plainRule != 0 }

func (r rule) concern(value byte) concern {
	if value == 0 {
		r >>= 16
	}
	return concern(r >> 32)
}

var rules = func() (rules [WriteMask + 1]rule) {
	set := func(first, count int, bits byte, always, unlessZero concern) {
		for i := range count {
			rules[first+i] = plainRule | rule(newWrite(0xFF, WriteMask, bits)) | rule(always|unlessZero)<<(32+i) | rule(always)<<(48+i)
		}
	}
	firstPair := touching(1<<player0 | 1<<missile0)
	set(VBLANK, 1, blankOn, 0, 0)
	set(RSYNC, 1, 0, touching(allParts), 0)
	set(NUSIZ0, 2, 0x37, firstPair, 0)
	set(COLUP0, 2, 0xFE, touching(firstLook), 0)
	set(COLUPF, 2, 0xFE, 0, 0)
	set(CTRLPF, 1, 0x37, touching(1<<ball), touching(firstLook|secondLook))
	set(REFP0, 2, 0x08, touching(firstLook), 0)
	set(PF0, 1, 0xF0, 0, 0)
	set(PF1, 2, 0xFF, 0, 0)
	set(RESP0, 5, 0, touching(1<<player0), 0)
	set(GRP0, 2, 0xFF, 0, lighting(1<<player0))
	set(ENAM0, 3, enabled, 0, lighting(1<<missile0))
	for i := range objectCount {
		set(HMP0+i, 1, 0xF0, touching(quotas), 0)
	}
	set(VDELP0, 2, 0x01, 0, lighting(1<<player0))
	set(VDELBL, 1, 0x01, 0, lighting(1<<ball))
	set(RESMP0, 2, 0x02, firstPair, 0)
	set(HMOVE, 1, 0, touching(quotas), 0)
	set(HMCLR, 1, 0, touching(quotas), 0)
	set(CXCLR, 1, 0, clearing, 0)
	rules[VBLANK] &^= plainRule
	rules[RSYNC] &^= plainRule
	return rules
}()

// A summary is what the cache needs to know of a line's writes before it compares them.
type summary struct {
	hash     uint64
	concerns concern
}

const golden = 0x9E3779B97F4A7C15

func (s summary) with(w write, rule rule) summary {
	return summary{(s.hash + uint64(w)) * 0x5BD1E995, s.concerns | rule.concern(w.value())}
}

func mix(hash, word uint64) uint64 { return (hash + word + hash>>32) * golden }
