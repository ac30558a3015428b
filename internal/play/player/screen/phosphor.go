package screen

import (
	"encoding/binary"

	"github.com/sixer-emu/sixer/tia"
)

// A trail is the recent past of one pixel.
type trail struct {
	changed         uint32 // the frame in which it took its present value
	before          byte   // the value that it had until then
	lasted          uint8  // for how many frames it had that
	returns         uint8  // how many changes in a row have been quick, and back to the value before
	toggles         uint8  // how many of the last of those came a frame apart
	moved           bool   // the value before has only moved on
	speck, wasSpeck bool   // of the present value, and of the one before; see isSpeck
	busy            uint8  // how many changes in a row of any kind have come a frame apart
}

// phosphor finds flicker, and blends it away.
type phosphor struct {
	frame    uint32
	last     []byte
	trails   []trail
	evidence int // rises in frames that flicker, and falls in others
	lasts    int // frames for which blending stays on
	arrivals arrivals
	gap      float32 // for how many frames flickering things have lately been away
}

const (
	longestGap = 7              // something that stays away for longer is blinking, and meant to be seen doing so
	brief      = 2              // and so is something that neither comes nor goes for so few frames
	onFrames   = 600            // so that blending does not come and go with each crowded moment
	firstFrame = 2 * longestGap // after a reset, so that every trail is long cold

	repeatedly, steadily = 3, 12 // counts of changes
)

func (p *phosphor) reset(picture []byte) {
	p.last = append(p.last[:0], picture...)
	p.trails = append(p.trails[:0], make([]trail, len(picture))...)
	p.frame = firstFrame
}

// watch takes the next picture.
func (p *phosphor) watch(picture []byte) {
	const fewestPixels, manyPixels, enoughEvidence, word = 6, 32, 24, 8
	p.frame++
	p.arrivals.reset(len(picture))
	flickering, squaredGaps := 0, 0
	for start := 0; start < len(picture); start += word {
		if binary.LittleEndian.Uint64(picture[start:]) == binary.LittleEndian.Uint64(p.last[start:]) {
			continue
		}
		for i := start; i < start+word; i++ {
			if picture[i] == p.last[i] {
				continue
			}
			gap := p.change(i, picture[i])
			p.noteArrival(picture, i)
			if gap > 0 {
				flickering++
				squaredGaps += gap * gap
			}
		}
	}
	copy(p.last, picture)
	p.lasts = max(p.lasts-1, 0)
	if flickering < fewestPixels {
		p.evidence = max(p.evidence-1, 0)
		return
	}
	p.gap += (float32(squaredGaps)/float32(flickering) - p.gap) / 16
	weight := 3
	if flickering >= manyPixels { // beyond chance, even if it is seldom
		weight = longestGap
	}
	p.evidence = min(p.evidence+weight, enoughEvidence)
	if p.evidence == enoughEvidence {
		p.lasts = onFrames
	}
}

// change notes a pixel's new value. If that is flicker, it returns for how many frames the value was away.
func (p *phosphor) change(i int, value byte) (gap int) {
	t := &p.trails[i]
	gap = int(p.frame - t.changed)
	if value != t.before || gap > longestGap || min(gap, int(t.lasted)) > brief {
		t.returns, t.toggles = 0, 0
	} else {
		t.returns = min(t.returns+1, repeatedly)
		t.toggles = min(t.toggles+1, steadily)
	}
	t.busy = min(t.busy+1, repeatedly)
	if gap > 1 {
		t.toggles, t.busy = 0, 0
	}
	t.changed = p.frame
	t.before = p.last[i]
	t.lasted = uint8(min(gap, longestGap))
	t.moved = false
	if t.toggles == steadily || t.returns == repeatedly && !p.hasNear(i, value, 4) {
		return gap
	}
	return 0
}

// noteArrival is called for a pixel that has just changed.
func (p *phosphor) noteArrival(picture []byte, i int) {
	t := &p.trails[i]
	t.wasSpeck = t.speck
	t.speck = isSpeck(picture, i)
	if t.returns > 0 {
		return
	}
	p.arrivals.add(i, picture[i])
	if t.speck {
		p.arrivals.add(i, anySpeck)
	}
}

// hasNear reports whether the last picture has a value close to a pixel. If so, the pixel may have changed only because
// something moved or scrolled.
func (p *phosphor) hasNear(i int, value byte, reach int) bool {
	for distance := 1; distance <= reach; distance++ {
		for _, at := range [...]int{i - distance*tia.Width, i + distance*tia.Width, i - distance, i + distance} {
			if uint(at) < uint(len(p.last)) && p.last[at] == value {
				return true
			}
		}
	}
	return false
}

// hasMoved reports whether a pixel has lost its value only because something has moved on. That leaves no trail.
func (p *phosphor) hasMoved(i int, isDarkNow bool) bool {
	t := &p.trails[i]
	justChanged := t.changed == p.frame
	if justChanged && t.busy < repeatedly-1 && (isDarkNow || t.returns < repeatedly) && p.hasNear(i, t.before, 2) {
		return true
	}
	// A shot may be far from where it was, and may have flickered on its way.
	return isDarkNow && t.returns < repeatedly-1 &&
		(p.arrivals.near(i, t.before) || t.wasSpeck && p.arrivals.near(i, anySpeck))
}

// blend paints over rgba the pixels that still glow with their value before. Over a dark colour a bright one stays at
// full strength for as long as things are usually away, and then fades; other pairs are mixed evenly for a frame.
func (p *phosphor) blend(rgba []byte, palette *colourTable, strength float64) {
	const full = fullWeight
	glow := []int{full, 48}
	switch { // gap is a mean square, which gives weight to the long gaps that the eye notices
	case p.gap > 6:
		glow = []int{full, 244, 228, 204, 168, 120, 60}
	case p.gap > 1.3:
		glow = []int{full, 236, 170, 70}
	}
	// Two frames are too few to tell what moves from what flickers, and both halves of that must be seen.
	knowsMotion := p.frame > firstFrame+2
	for i := range p.trails {
		t := &p.trails[i]
		age := p.frame - t.changed
		if age >= uint32(len(glow)) {
			continue
		}
		now, before := palette[p.last[i]], palette[t.before]
		if knowsMotion && !t.moved {
			t.moved = p.hasMoved(i, isDark(now))
		}
		if t.moved {
			continue
		}
		var weight int
		switch {
		case isDark(now) && !isDark(before):
			weight = glow[age]
		case age == 0 && isDark(now) == isDark(before):
			weight = full / 2
		default:
			continue
		}
		c := mix(now, before, int(strength*float64(weight)))
		*(*[3]byte)(rgba[4*i:]) = [3]byte{c.R, c.G, c.B}
	}
}
