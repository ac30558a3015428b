package reference

import "github.com/sixer-emu/sixer/tia"

// The five movable objects, in the order of their registers.
const (
	player0 = iota
	player1
	missile0
	missile1
	ball
	objectCount
)

const (
	// mainStart is the position at which the main copy of an object starts.
	mainStart = 156
	// dotLead is the age at which a missile or the ball lights. Before that age, any object's draw is only pending.
	dotLead = 4
	// mergeLength counts the clock of a merged pulse and the two after it. In the last, the object is a step ahead.
	mergeLength = 3
)

// An object is a player, a missile or the ball. It has no register for its place on the screen, only a position
// counter that goes round once in 160 steps. A step that finds the counter at a start value begins a draw.
type object struct {
	index    int
	position int // 0-159

	drawing  bool
	age      int  // the steps since the draw began
	mainCopy bool // the draw is of the main copy
	bit      int  // the graphics bit that a player's draw has reached

	copies    int // NUSIZ D2-D0
	width     int // of a missile or the ball
	scale     int // of a player: the one in force, which can lag behind NUSIZ
	countdown int // the steps until it catches up

	graphics, delayedGraphics byte
	verticalDelay, reflected  bool
	locked                    bool // a missile under RESMP

	quota       int // the extra steps that an HMOVE gives it
	moving      bool
	mergeClocks int  // what is left of mergeLength
	sparedPixel bool // the ball is lit in the next clock; see reset
}

func (o *object) isPlayer() bool { return o.index < missile0 }

func wrap(position int) int { return (position + tia.Width) % tia.Width }

func (o *object) isStart(position int) bool {
	switch wrap(position) {
	case mainStart:
		return true
	case 12:
		return o.copies == 1 || o.copies == 3
	case 28:
		return o.copies == 2 || o.copies == 3 || o.copies == 6
	case 60:
		return o.copies == 4 || o.copies == 6
	}
	return false
}

func (o *object) wantedScale() int { return [8]int{1, 1, 1, 1, 1, 2, 1, 4}[o.copies] }

// lead returns the age at which a draw shows its first pixel.
func (o *object) lead() int {
	switch {
	case !o.isPlayer():
		return dotLead
	case o.scale == 1:
		return 5
	}
	return 6
}

func (o *object) isLit() bool {
	if !o.drawing || o.age < o.lead() {
		return false
	}
	graphics := o.graphics
	if o.verticalDelay {
		graphics = o.delayedGraphics
	}
	switch {
	case !o.isPlayer():
		return graphics&0x02 != 0 && !o.locked
	case o.reflected:
		return graphics>>o.bit&1 != 0
	}
	return graphics<<o.bit&0x80 != 0
}

// visibleClock takes the object's regular step, and returns whether it is lit in this clock. That is decided before
// the step, unless a merged pulse has brought the step forward.
func (o *object) visibleClock() (lit bool) {
	lit = o.isLit()
	o.step()
	if o.mergeClocks == 1 {
		lit = o.isLit()
	}
	o.mergeClocks = max(o.mergeClocks-1, 0)
	lit = lit || o.sparedPixel
	o.sparedPixel = false
	return lit
}

func (o *object) startDraw(age int) {
	o.drawing = true
	o.age = age
	o.bit = 0
}

// step is one tick of the object's own clock: a regular one in a visible clock, or an extra one from HMOVE.
func (o *object) step() {
	if o.isStart(o.position) && !o.locked {
		o.startDraw(0)
		o.mainCopy = o.position == mainStart
	} else {
		o.ageDraw()
	}
	o.position = wrap(o.position + 1)
}

func (o *object) ageDraw() {
	if !o.drawing {
		return
	}
	o.age++
	if !o.isPlayer() {
		o.drawing = o.age-dotLead < o.width
		return
	}
	if o.age > o.lead() && (o.age-6)%o.scale == 0 {
		o.bit++
	}
	if o.countdown > 0 && o.age >= o.lead() {
		o.countdown--
		if o.countdown == 0 {
			o.scale = o.wantedScale()
		}
	}
	o.drawing = o.bit < 8
}

// takesMergedPulse is asked when HMOVE's pulse falls in a visible clock. The pulse and the regular clock share one
// wire, so they merge into one long pulse, during which the object can take two steps; it then misses the next. So it
// gains nothing, but for one clock it is a step ahead. Cosmic Ark's stars come from this.
//
// Whether the second step gets through depends on the counter's two-phase clock, which is the position modulo 4, and
// near the start of a player's draw on the latches that the start is passing through.
// Evidence: missingno-vcs-tests collision/merge-delivery* and tia-timing/hmove-stuck-* (PAL console).
func (o *object) takesMergedPulse() bool {
	phase := o.position % 4
	switch {
	case o.index == ball:
		return true
	case !o.isPlayer():
		return phase != 0
	case o.drawing && o.age >= 2 && o.age <= 4:
		return o.scale > 1 || o.age != 3
	case o.drawing && o.scale == 2 && (o.age == 5 || o.age == 7 || o.age == 9):
		return o.age == 7
	case o.scale == 1:
		return phase == 0
	}
	return phase == 2
}

// followIfLocked is RESMP: a locked missile is placed as its player's main copy passes bit 4.
func (o *object) followIfLocked(player *object) {
	if o.locked && player.drawing && player.mainCopy && player.bit == 4 {
		distance := [...]int{1: 5, 2: 8, 4: 12}[player.scale]
		o.position = wrap(player.position - distance)
	}
}

// reset is RESP0 to RESBL. It puts the counter just past the main copy's start value, or further by the steps that
// the stopped clock of the blank could not delay it.
func (o *object) reset(ahead int, inBlank bool) {
	pending := o.drawing && o.age < dotLead
	if o.index == ball && !inBlank {
		// The pixel of this clock is already on its way out.
		// Evidence: missingno-vcs-tests collision/resbl-kill (PAL console).
		before := *o
		o.sparedPixel = before.visibleClock()
	}
	o.position = mainStart + 1 + ahead
	switch {
	case o.index == ball, pending: // a pending draw moves to the new position
		o.startDraw(ahead)
	case o.drawing && !o.isPlayer():
		o.resetLitMissile(ahead, inBlank)
	}
}

// resetLitMissile is what a reset does to a missile's draw whose pixels have begun [S].
func (o *object) resetLitMissile(ahead int, inBlank bool) {
	shown := o.age - dotLead
	switch {
	case o.width <= 2 && inBlank && shown < o.width:
		o.drawing = false
	case o.width == 2 && shown == 0:
		o.age = dotLead + 1
	case o.width == 8 && shown >= 4:
		o.age = dotLead + 4 + ahead
	case o.width >= 4:
		o.age = dotLead + ahead
	}
}

// resizeMissile is NUSIZ for a missile. It ends a draw that has reached the new width [S].
func (o *object) resizeMissile(copies, width int) {
	o.copies = copies
	o.width = width
	o.drawing = o.drawing && o.age-dotLead < width
}

// resizePlayer is NUSIZ for a player [S].
func (o *object) resizePlayer(copies int, inBlank bool) {
	// The new start values can still begin, or cancel, the draw of a start that has just been passed.
	o.copies = copies
	if !o.drawing && o.isStart(o.position-1) {
		o.startDraw(0)
		o.mainCopy = o.position-1 == mainStart
	}
	if o.drawing && o.age < 2 && !o.isStart(o.position-o.age-1) {
		o.drawing = false
	}

	// A new scale holds at once early in a draw or outside one, and otherwise after a countdown.
	wanted, slack := o.wantedScale(), bit(inBlank)
	intoBit := (o.age - 6) % o.scale
	switch {
	case wanted == o.scale:
	case !o.drawing, o.age <= 2+slack:
		o.scale = wanted
	case o.scale == 1 && inBlank && o.age > 4:
		o.countdown = 1
	case o.scale == 1:
		o.countdown = 2
	case wanted == 1 && o.age <= 4+slack:
		o.scale = wanted
		o.age--
	case wanted == 1:
		o.countdown = 2 - slack
	case o.age <= 5 || inBlank && intoBit == 0:
		o.scale = wanted
	default:
		o.countdown = o.scale + 1 - intoBit
	}
}
