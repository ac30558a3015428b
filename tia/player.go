package tia

import "math/bits"

// playerLead is the age at which a player shows its first pixel. It is one more when the player is stretched.
const playerLead = 5

// scaleIn returns log2 of the scale that a NUSIZ value asks for.
func scaleIn(copies uint8) uint8 { return [8]uint8{5: 1, 7: 2}[copies%8] }

// stretched has, for log2 of each scale, each byte with its bits repeated that many times.
var stretched = func() (table [4][256]uint32) {
	for scale := range 3 {
		for value := range 256 {
			for x := range 8 << scale {
				table[scale][value] |= uint32(value>>(x>>scale)&1) << x
			}
		}
	}
	return table
}()

func (r *renderer) playerShape(i int) uint64 {
	graphics := r.regs.shownGraphics(i)
	if r.regs.flags[i]&reflected == 0 {
		graphics = bits.Reverse8(graphics)
	}
	return uint64(stretched[r.objects[i].scale%4][graphics])
}

// reshapePlayer makes a change to a player's graphics show from clock h on.
func (r *renderer) reshapePlayer(i, h int) {
	// While a countdown runs, the scale at h is not known until the player has run.
	if o := &r.objects[i]; r.playerShape(i) != o.shape || o.countdown > 0 {
		r.run(o, h)
		r.setShape(o, r.playerShape(i))
	}
}

// setPlayerGraphics is GRP0 and GRP1. Each also renews the delayed graphics of the other player, and GRP1 the ball's.
func (r *renderer) setPlayerGraphics(i, h int, value byte) {
	regs, other := &r.regs, player1-i
	regs.graphics[i] = value
	regs.delayedGraphics[other] = regs.graphics[other]
	if regs.flags[i]&delayed == 0 {
		r.reshapePlayer(i, h)
	}
	if regs.flags[other]&delayed != 0 {
		r.reshapePlayer(other, h)
	}
	if i == player1 {
		regs.delayedGraphics[ball] = regs.graphics[ball]
		if regs.flags[ball]&delayed != 0 {
			r.reshapeDot(ball, h)
		}
	}
}

func (o *object) setScale(log2 uint8) {
	o.scale = log2
	o.lead, o.size = playerDraw(log2)
}

// playerDraw returns the steps of a player's draw before its first pixel, and its pixels.
func playerDraw(log2 uint8) (lead, size int) { return playerLead + int(min(log2, 1)), 8 << log2 }

// bit returns the number of the graphics bit that a draw has reached.
func (o *object) bit(now int) int { return max(0, now-o.first) >> o.scale }

// stepsIntoBit returns how long a draw has shown its present bit. Bits change at ages that are 6 modulo the scale.
func (o *object) stepsIntoBit(now int) int {
	return (now - o.begin - playerLead - 1) & (1<<o.scale - 1)
}

// resumeDraw works out the rest of a draw from its age and the bit that it has reached.
func (o *object) resumeDraw(now, bit int) {
	o.drawFrom(o.begin)
	if now-o.begin > playerLead {
		o.first = now - bit<<o.scale - o.stepsIntoBit(now)
		o.end = o.first + o.size
	}
}

// rescale puts the scale of NUSIZ in force. A draw keeps its bit number.
func (o *object) rescale(now int) {
	bit := o.bit(now)
	var graphics byte
	for i := range 8 {
		graphics |= byte(o.shape>>(i<<o.scale)&1) << i
	}
	o.setScale(scaleIn(o.copies))
	o.shape = uint64(stretched[o.scale][graphics])
	if o.isDrawing(now) {
		o.resumeDraw(now, bit)
	}
}

func (o *object) loadPlayer(c counter, scale playerScale) {
	o.setScale(scale.log2)
	o.countdown = int(scale.countdown)
	o.mainCopy = c.flags&mainCopy != 0
	if c.flags&drawing != 0 {
		o.resumeDraw(0, int(c.bit))
	}
}

// setSize is NUSIZ0 and NUSIZ1.
func (r *renderer) setSize(i, h int, value byte) {
	player, missile := &r.objects[i], &r.objects[missile0+i]
	playerNow := r.catchUp(player, h)
	missileNow := r.catchUp(missile, h)
	r.regs.sizes[i] = value
	player.copies = value % 8
	missile.copies = value % 8
	missile.resizeMissile(missileNow, widthIn(value))
	player.takeCopies(playerNow)
	player.takeScale(playerNow, h < r.blankEnd)
	r.setShape(player, player.shape)
}

// takeCopies acts on new start values, which can still begin or cancel the draw of a start just passed [S].
func (o *object) takeCopies(now int) {
	position := o.position(now)
	o.findNextStart(now, position)
	if !o.isDrawing(now) && o.isStart(position-1) {
		o.drawFrom(now)
		o.mainCopy = position-1 == mainStart
	}
	if age := now - o.begin; o.isDrawing(now) && age < 2 && !o.isStart(position-age-1) {
		o.end = now
	}
}

// takeScale acts on a new scale: at once early in a draw or outside one, and otherwise after a countdown [S].
func (o *object) takeScale(now int, inBlank bool) {
	const single = 0
	age, wanted := now-o.begin, scaleIn(o.copies)
	slack := int(bit(inBlank))
	switch {
	case wanted == o.scale:
	case !o.isDrawing(now), age <= 2+slack:
		o.rescale(now)
	case o.scale == single && age <= 4:
		o.countdown = 2
	case wanted == single && age <= 4+slack:
		o.begin++
		o.rescale(now)
	case o.scale == single, wanted == single:
		o.countdown = 2 - slack
	case age <= playerLead, inBlank && o.stepsIntoBit(now) == 0:
		o.rescale(now)
	default:
		o.countdown = 1<<o.scale + 1 - o.stepsIntoBit(now)
	}
}

// step takes one step of any object, with a player's scale countdown.
func (o *object) step(now int) {
	switch {
	case now == o.nextStart:
		o.start()
	case o.countdown > 0 && o.isDrawing(now) && now+1-o.begin >= o.lead:
		o.countdown--
		if o.countdown == 0 {
			o.rescale(now + 1)
		}
	}
}

// drawWithSideEffects takes a player through the visible clocks from h up to until. It stops wherever its countdown
// runs or it may place its locked missile.
func (r *renderer) drawWithSideEffects(o *object, now, h, until int) {
	for h < until {
		steps := min(until-h, o.nextStart+1-now)
		lockFrom := o.first + lockBit<<o.scale
		lockLast := lockFrom + 1<<o.scale - 1
		switch {
		case o.countdown > 0 && o.isDrawing(now):
			steps = 1
		case o.locking && o.mainCopy && now < lockLast:
			steps = min(steps, max(1, lockFrom-now))
		}
		if !r.blanked() {
			o.paint(now, now+steps, h)
		}
		h += steps
		now += steps
		o.step(now - 1)
		if o.locking && o.mainCopy && o.isDrawing(now) && o.bit(now) == lockBit {
			r.placeMissile(o, now, h)
		}
	}
}
