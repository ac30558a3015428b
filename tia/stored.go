package tia

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"
)

// stored is the chip in a saved state: its picture's state as the present line began, and the writes since.
// The JSON names are fixed, whatever happens to the chip's own structs.
type stored struct {
	LineStart int64 `json:"lineStart"` // the cycle

	// As the line began:
	Colours    [4]byte                   `json:"colours"`   // COLUP0, COLUP1, COLUPF, COLUBK
	Playfield  [3]byte                   `json:"playfield"` // PF0, PF1, PF2
	Control    byte                      `json:"ctrlpf"`
	Sizes      [2]byte                   `json:"nusiz"`
	Blanked    bool                      `json:"blanked"`
	Pulses     byte                      `json:"hmovePulses"` // so far, up to 16, if any object is moving
	HMOVEDue   [2]bool                   `json:"hmoveDue"`    // an HMOVE takes effect in clock 0; in clock 3
	Objects    [objectCount]storedObject `json:"objects"`     // P0, P1, M0, M1, ball
	Collisions [CXPPMM + 1]byte          `json:"collisions"`  // as CXM0P to CXPPMM read

	Writes []storedWrite `json:"writes"`

	// As they are now:
	Written     [WriteMask + 1]byte `json:"written"` // the last value written to each address
	FireLatched [2]bool             `json:"fireLatched"`
	Audio       audio               `json:"audio"`
	Video       []byte              `json:"video"`   // the lines that have not been taken
	Samples     []byte              `json:"samples"` // likewise
}

type storedObject struct {
	Position        byte `json:"position"`
	Drawing         bool `json:"drawing"`
	Age             byte `json:"age"`
	Bit             byte `json:"bit"`
	MainCopy        bool `json:"mainCopy"`
	ScaleLog2       byte `json:"scaleLog2"`
	ScaleCountdown  byte `json:"scaleCountdown"`
	Graphics        byte `json:"graphics"`
	DelayedGraphics byte `json:"delayedGraphics"`
	VerticalDelay   bool `json:"verticalDelay"`
	Reflected       bool `json:"reflected"`
	Locked          bool `json:"locked"` // of a missile
	Quota           byte `json:"quota"`
	Moving          bool `json:"moving"`
}

type storedWrite struct {
	Cycle    uint8 `json:"cycle"` // within the line
	Register byte  `json:"register"`
	Value    byte  `json:"value"`
}

var errImpossible = errors.New("the TIA cannot be in that state")

// Marshal gives the chip's state in a cycle, as the JSON that saved states hold.
func (t *TIA) Marshal(cycle int64) ([]byte, error) {
	t.finishLines(cycle)
	t.samples = t.audio.run(t.samples, cycle*clocksPerCycle)
	line := &t.line
	s := stored{
		LineStart:   t.lineStart,
		Colours:     line.colours,
		Playfield:   line.playfield,
		Control:     line.control,
		Sizes:       line.sizes,
		Blanked:     line.blank != 0,
		Pulses:      byte(line.motion.pulses()),
		HMOVEDue:    [2]bool{line.motion.hmoveIn(0), line.motion.hmoveIn(1)},
		Written:     t.written,
		FireLatched: t.fireLatched,
		Audio:       t.audio,
		// These are never nil, so that equal states give equal JSON.
		Writes:  []storedWrite{},
		Video:   append([]byte{}, t.video...),
		Samples: append([]byte{}, t.samples...),
	}
	for i := range s.Objects {
		s.Objects[i] = line.storeObject(i)
	}
	for register := range s.Collisions {
		s.Collisions[register] = t.collisions.read(byte(register))
	}
	for _, w := range t.pending {
		s.Writes = append(s.Writes, storedWrite{Cycle: uint8(w.cycle()), Register: w.register(), Value: w.value()})
	}
	return json.Marshal(s)
}

func (c *carried) storeObject(i int) storedObject {
	counter := c.counters[i]
	o := storedObject{
		Position:        counter.position,
		Drawing:         counter.flags&drawing != 0,
		Age:             counter.age,
		Bit:             counter.bit,
		MainCopy:        counter.flags&mainCopy != 0,
		Graphics:        c.graphics[i],
		DelayedGraphics: c.delayedGraphics[i],
		VerticalDelay:   c.flags[i]&delayed != 0,
		Reflected:       c.flags[i]&reflected != 0,
		Locked:          c.flags[i]&locked != 0 && i >= missile0,
		Quota:           c.quotas[i],
		Moving:          c.flags[i]&moving != 0,
	}
	if i < missile0 {
		o.ScaleLog2 = c.scales[i].log2
		o.ScaleCountdown = c.scales[i].countdown
	}
	return o
}

// Unmarshal loads what Marshal gave for that cycle. After an error nothing has changed.
func (t *TIA) Unmarshal(data []byte, cycle int64) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	if !s.possibleAt(cycle) {
		return errImpossible
	}
	loaded := Snapshot{video: s.Video, samples: s.Samples, chip: chip{
		lineStart:   s.LineStart,
		lineEnd:     s.LineStart + lineCycles,
		line:        lineState{carried: s.carried(), needs: allParts, lit: allLit},
		checksum:    crc32.ChecksumIEEE(s.Video),
		written:     s.Written,
		fireLatched: s.FireLatched,
		audio:       s.Audio,
	}}
	for register, value := range s.Collisions {
		loaded.chip.collisions |= latchesOf(register, value)
	}
	for _, stored := range s.Writes {
		rule := &rules[stored.Register]
		w := newWrite(int64(stored.Cycle), stored.Register, stored.Value) & rule.keep
		loaded.pending = append(loaded.pending, w)
		loaded.chip.summary = loaded.chip.summary.with(w, rule)
		if stored.Register == RSYNC {
			loaded.chip.lineEnd = min(loaded.chip.lineEnd, s.LineStart+w.cycle()+1)
		}
	}
	if cycle >= loaded.chip.lineEnd {
		return errImpossible
	}
	t.Restore(&loaded)
	return nil
}

func (s *stored) carried() (c carried) {
	c.colours = s.Colours
	c.playfield = s.Playfield
	c.control = s.Control
	c.sizes = s.Sizes
	c.blank = bit(s.Blanked) * blankOn
	c.motion = carriedMotion(s.Pulses)
	for cycle, due := range s.HMOVEDue {
		if due {
			c.motion |= hmoveDue << cycle
		}
	}
	for i, o := range s.Objects {
		flags := counterFlags(bit(o.Drawing))*drawing | counterFlags(bit(o.MainCopy))*mainCopy
		c.counters[i] = counter{position: o.Position, age: o.Age, bit: o.Bit, flags: flags}
		c.graphics[i] = o.Graphics
		c.delayedGraphics[i] = o.DelayedGraphics
		c.quotas[i] = o.Quota
		c.setFlag(i, delayed, o.VerticalDelay)
		c.setFlag(i, reflected, o.Reflected)
		c.setFlag(i, moving, o.Moving)
	}
	for i := range c.scales {
		player, missile := s.Objects[i], s.Objects[missile0+i]
		c.scales[i] = playerScale{log2: player.ScaleLog2, countdown: player.ScaleCountdown}
		c.setFlag(i, locked, missile.Locked)
		c.setFlag(missile0+i, locked, missile.Locked)
	}
	return c
}

// possibleAt reports whether all values are in the ranges that the renderer counts on, and the times are in order.
func (s *stored) possibleAt(cycle int64) bool {
	last := s.LineStart
	for _, w := range s.Writes {
		landed := s.LineStart + int64(w.Cycle)
		if landed < last || w.Register > WriteMask || rules[w.Register].keep == 0 {
			return false
		}
		last = landed
	}
	outOfRange := func(o storedObject) bool {
		const oldest, longestCountdown = 63, 7
		return o.Position >= Width || o.Age > oldest || o.Bit > 7 || o.ScaleLog2 > 2 ||
			o.ScaleCountdown > longestCountdown || o.Quota >= pulseCounts
	}
	return s.LineStart >= 0 && s.LineStart <= last && last <= cycle && !slices.ContainsFunc(s.Objects[:], outOfRange) &&
		s.Pulses <= pulseCounts && s.Playfield[0]%16 == 0 && len(s.Video)%Width == 0 &&
		s.Audio.possible(cycle*clocksPerCycle)
}
