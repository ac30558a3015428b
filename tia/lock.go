package tia

// RESMP locks a missile to its player. The missile is dark, and is placed each time the player draws its main copy.

// lockBit is the bit of the main copy at which a player sets its missile's position.
const lockBit = 4

// lockedPosition returns the position that a player gives its missile.
func (o *object) lockedPosition(now int) int { return o.position(now - [4]int{5, 8, 12}[o.scale%4]) }

// setLock is RESMP0 and RESMP1.
func (r *renderer) setLock(i, h int, on bool) {
	player, missile := &r.objects[i], &r.objects[missile0+i]
	if on == missile.locked {
		return
	}
	r.catchUp(player, h)
	now := r.catchUp(missile, h)
	r.regs.setFlag(player.index, locked, on)
	r.regs.setFlag(missile.index, locked, on)
	player.locking = on
	missile.locked = on
	missile.findNextStart(now, missile.position(now))
	r.setShape(player, player.shape)
	r.setShape(missile, r.dotShape(missile.index))
}

// placeMissile sets the position of a player's missile before clock h, which is the time now for the player.
func (r *renderer) placeMissile(player *object, now, h int) {
	missile := &r.objects[missile0+player.index]
	r.run(missile, h)
	missile.origin = r.time(missile, h) - player.lockedPosition(now)
}

// missilesOutOfPlace returns the locked missiles that their players have yet to place, at the end of a line.
func (r *renderer) missilesOutOfPlace() (set objectSet) {
	for i := range 2 {
		player, missile := &r.objects[i], &r.objects[missile0+i]
		if r.uses&player.self == 0 || !player.locking {
			continue
		}
		if player.lockedPosition(r.time(player, r.length)) != missile.position(r.time(missile, r.length)) {
			set |= missile.self
		}
	}
	return set
}
