package tia

import "math/bits"

const playerLead = 5 // and one more when stretched

// scaleIn returns log2 of the scale that a NUSIZ value asks for.
func scaleIn(copies uint8) uint8 { return [8]uint8{5: 1, 7: 2}[copies%8] }

// stretched has, for each scale, each byte with its bits repeated that many times.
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
	graphics := r.graphics(i)
	if r.registers[flagsAt+i]&reflected == 0 {
		graphics = bits.Reverse8(graphics)
	}
	return uint64(stretched[r.objects[i].scale%4][graphics])
}

// reshapePlayer makes a change to a player's graphics show from clock h on.
func (r *renderer) reshapePlayer(i, h int) {
	// While a countdown runs, the scale at h is not known until the player has run.
	if o := &r.objects[i]; r.playerShape(i) != o.shape || o.wait > 0 {
		r.run(o, h)
		r.setShape(o, r.playerShape(i))
	}
}

// setPlayerGraphics is GRP0 and GRP1. Each also moves on the delayed graphics of the other player, and GRP1 the ball's.
func (r *renderer) setPlayerGraphics(i, h int, value byte) {
	other := player1 - i
	r.registers[newAt+i], r.registers[oldAt+other] = value, r.registers[newAt+other]
	if r.registers[flagsAt+i]&delayed == 0 {
		r.reshapePlayer(i, h)
	}
	if r.registers[flagsAt+other]&delayed != 0 {
		r.reshapePlayer(other, h)
	}
	if i == player1 {
		if r.registers[oldAt+ball] = r.registers[newAt+ball]; r.registers[flagsAt+ball]&delayed != 0 {
			r.reshapeDot(ball, h)
		}
	}
}

func (o *object) setScale(scale uint8) {
	o.scale, o.lead, o.size = scale, playerLead+int(min(scale, 1)), 8<<scale
}

// bit returns the number of the graphics bit that a draw has reached.
func (o *object) bit(now int) int { return max(0, now-o.first) >> o.scale }

// resume works out the rest of a draw from its age and the bit that it has reached.
// Bits change at ages that are 6 modulo the scale.
func (o *object) resume(now, bit int) {
	if o.drawFrom(o.begin); now-o.begin > playerLead {
		o.first = now - bit<<o.scale - (now-o.begin-playerLead-1)&(1<<o.scale-1)
		o.end = o.first + o.size
	}
}

// rescale puts the scale of NUSIZ in force. A draw keeps its bit number.
func (o *object) rescale(now int) {
	bit, drawing := o.bit(now), now < o.end
	var graphics byte
	for i := range 8 {
		graphics |= byte(o.shape>>(i<<o.scale)&1) << i
	}
	o.setScale(scaleIn(o.copies))
	if o.shape = uint64(stretched[o.scale][graphics]); drawing {
		o.resume(now, bit)
	}
}

func (o *object) loadPlayer(c counter) {
	o.setScale(uint8(c.get(scaleField())))
	o.wait, o.main = c.get(waitField()), c.get(mainField()) != 0
	if c.get(drawingField()) != 0 {
		o.resume(0, c.get(bitField()))
	}
}

func (o *object) storePlayer(now int) counter {
	c := scaleField().of(int(o.scale)) | waitField().of(o.wait)
	if now < o.end {
		if c |= bitField().of(o.bit(now)); o.main {
			c |= mainField().of(1)
		}
	}
	return c
}

// setSize is NUSIZ0 and NUSIZ1.
func (r *renderer) setSize(i, h int, value byte) {
	player, missile := &r.objects[i], &r.objects[missile0+i]
	playerNow, missileNow := r.settle(player, h), r.settle(missile, h)
	r.registers[sizeAt+i], player.copies, missile.copies = value, value%8, value%8
	missile.resizeMissile(missileNow, widthIn(value))
	player.takeCopies(playerNow)
	player.takeScale(playerNow, h < r.blankEnd)
	r.setShape(player, player.shape)
}

// takeCopies acts on new start values, which can still begin or cancel the draw of a start just passed [S].
func (o *object) takeCopies(now int) {
	o.aim(now)
	position := o.position(now)
	if now >= o.end && o.isStart(position-1) {
		o.drawFrom(now)
		o.main = position-1 == mainStart
	}
	if age := now - o.begin; now < o.end && age < 2 && !o.isStart(position-age-1) {
		o.end = now
	}
}

// takeScale acts on a new scale: at once early in a draw or outside one, and otherwise after a countdown [S].
func (o *object) takeScale(now int, inBlank bool) {
	age, slack := now-o.begin, 0
	if inBlank {
		slack = 1
	}
	switch wanted := scaleIn(o.copies); {
	case wanted == o.scale:
	case now >= o.end, age <= 2+slack:
		o.rescale(now)
	case o.scale == 0 && age <= 4:
		o.wait = 2
	case wanted == 0 && age <= 4+slack:
		o.begin++
		o.rescale(now)
	case o.scale == 0, wanted == 0:
		o.wait = 2 - slack
	default:
		if intoBit := (age - playerLead - 1) & (1<<o.scale - 1); age <= playerLead || inBlank && intoBit == 0 {
			o.rescale(now)
		} else {
			o.wait = 1<<o.scale + 1 - intoBit
		}
	}
}

// stepPlayer takes one step, with the scale countdown.
func (o *object) stepPlayer(now int) {
	if now == o.next {
		o.start()
	} else if o.wait > 0 && now < o.end && now+1-o.begin >= o.lead {
		if o.wait--; o.wait == 0 {
			o.rescale(now + 1)
		}
	}
}

// lockBit is the bit of the main copy at which a player sets the position of a missile under RESMP.
const lockBit = 4

// lockDistance is how far the position of that missile is then behind the player's.
func (o *object) lockDistance() int { return [4]int{5, 8, 12}[o.scale%4] }

// withPartners adds to a set the objects that RESMP ties to those in it.
func (r *registers) withPartners(set objectSet) objectSet {
	tied := objectSet(r[flagsAt+player0]&locked/locked | r[flagsAt+player1]&locked/locked<<1)
	tied &= set | set>>missile0
	return set | tied | tied<<missile0
}

// straying returns the missiles that their players have yet to pull into place, at the end of a line.
func (r *renderer) straying() (set objectSet) {
	for i := range 2 {
		player, missile := &r.objects[i], &r.objects[missile0+i]
		if r.uses&player.self != 0 && player.locking &&
			player.position(r.time(player, r.length)-player.lockDistance()) != missile.position(r.time(missile, r.length)) {
			set |= missile.self
		}
	}
	return set
}

// drawUneven takes a player through visible clocks, stopping wherever its countdown or the missile's lock acts.
func (r *renderer) drawUneven(o *object, now, h, until int) {
	for h < until {
		steps := min(until-h, o.next+1-now)
		if o.wait > 0 && now < o.end {
			steps = 1
		} else if lock := o.first + lockBit<<o.scale; o.locking && o.main && now < lock+1<<o.scale-1 {
			steps = min(steps, max(1, lock-now))
		}
		if !r.blanked() {
			o.paint(now, now+steps, h)
		}
		h, now = h+steps, now+steps
		o.stepPlayer(now - 1)
		if o.locking && o.main && now < o.end && o.bit(now) == lockBit {
			missile := &r.objects[missile0+o.index]
			r.run(missile, h)
			missile.origin = r.time(missile, h) - o.position(now) + o.lockDistance()
		}
	}
}

// setLock is RESMP0 and RESMP1.
func (r *renderer) setLock(i, h int, on bool) {
	player, missile := &r.objects[i], &r.objects[missile0+i]
	if on == missile.locked {
		return
	}
	r.settle(player, h)
	now := r.settle(missile, h)
	r.setFlag(i, locked, on)
	r.setFlag(missile.index, locked, on)
	missile.locked, player.locking = on, on
	missile.aim(now)
	r.setShape(player, player.shape)
	r.setShape(missile, r.dotShape(missile.index))
}
