package tia

import "slices"

// model is the chip written the plain way, a clock at a time. It is the oracle for the renderer and the cache.
type model struct {
	objects            [objectCount]modelObject
	h, skipped, pulses int // skipped is the clocks that RSYNC has jumped over
	inBlank, hmoved    bool
	clocks             int64
	waiting            []waitingWrite
	registers          [WriteMask + 1]byte // as they are in effect
	cellLit, mirror    bool
	collisions         [CXPPMM + 1]byte
	line               row
	video, samples     []byte
	channels           [2]modelChannel
	audioClock, window int
}

type modelObject struct {
	position, age, quota         int
	drawing, moving, main        bool
	copies, bit, scale, wait     int
	width, latched, noted        int
	reflected, delayed, isLocked bool
	new, old                     byte
}

type waitingWrite struct {
	due             int64
	register, value byte
}

func newModel() *model {
	m := &model{inBlank: true}
	for i := range m.objects {
		m.objects[i] = modelObject{scale: 1, width: 1, latched: 1}
	}
	return m
}

func (m *model) cycles() int64 { return m.clocks / 3 }

func (m *model) cycle() {
	for range 3 {
		m.clock()
	}
}

func (m *model) write(register, value byte) {
	var delay int64
	switch {
	case register == HMOVE:
		delay = 6
	case register >= PF0 && register <= PF2, register >= HMP0 && register <= HMBL, register == HMCLR:
		delay = 2
	case register == VBLANK, register == REFP0, register == REFP1, register >= GRP0 && register <= ENABL:
		delay = 1
	default:
		m.apply(register, value)
		return
	}
	m.waiting = append(m.waiting, waitingWrite{m.clocks + delay, register, value})
}

func (m *model) clock() {
	m.waiting = slices.DeleteFunc(m.waiting, func(w waitingWrite) bool {
		if w.due == m.clocks {
			m.apply(w.register, w.value)
		}
		return w.due == m.clocks
	})
	if m.h == 0 {
		m.hmoved = false
	}
	if m.h%4 == 0 && slices.ContainsFunc(m.objects[:], func(o modelObject) bool { return o.moving }) {
		m.pulse()
	}
	x := m.h - 68 - m.skipped
	if !m.inBlank || m.hmoved && x >= 0 {
		m.samplePlayfield(x)
	}
	p0, p1, m0, m1, bl, pf := m.lit(player0), m.lit(player1), m.lit(missile0), m.lit(missile1), m.lit(ball), m.cellLit
	shown := m.registers[VBLANK]&2 == 0
	if !m.inBlank {
		m.stepAll()
		if shown {
			m.line[x] = m.colour(x, p0 || m0, p1 || m1, bl)
		}
	}
	for i, meet := range [16]bool{
		m0 && p1, m0 && p0, m1 && p0, m1 && p1, p0 && pf, p0 && bl, p1 && pf, p1 && bl,
		m0 && pf, m0 && bl, m1 && pf, m1 && bl, bl && pf, false, p0 && p1, m0 && m1,
	} {
		if meet && shown {
			m.collisions[i/2] |= 0x80 >> (i % 2)
		}
	}
	if m.h == 67 && !m.hmoved || m.h == 75 {
		m.inBlank = false
	}
	m.clocks++
	if m.h++; m.h == 228 {
		m.video = append(m.video, m.line[:]...)
		m.h, m.skipped, m.inBlank, m.cellLit, m.line = 0, 0, true, false, row{}
	}
	m.clockAudio()
}

func (m *model) pulse() {
	count := m.pulses
	if count > 15 {
		count = 0
	}
	m.objects[ball].noted = m.objects[ball].position
	for i := range m.objects {
		if o := &m.objects[i]; o.quota == count {
			o.moving = false
		} else if o.moving && m.inBlank {
			m.step(i, false)
		}
	}
	m.pulses++
}

func (m *model) samplePlayfield(x int) {
	if x == 79 {
		m.mirror = m.registers[CTRLPF]&1 != 0
	}
	cell := x / 4 % 20
	if x >= 80 && m.mirror {
		cell = 19 - cell
	}
	switch {
	case x%4 != 0:
	case cell < 4:
		m.cellLit = m.registers[PF0]>>(4+cell)&1 != 0
	case cell < 12:
		m.cellLit = m.registers[PF1]>>(11-cell)&1 != 0
	default:
		m.cellLit = m.registers[PF2]>>(cell-12)&1 != 0
	}
}

func (m *model) colour(x int, first, second, ball bool) byte {
	register, control := COLUBK, m.registers[CTRLPF]
	switch {
	case control&4 != 0 && (m.cellLit || ball):
		register = COLUPF
	case first:
		register = COLUP0
	case control&6 == 2 && m.cellLit:
		register = COLUP0 + x/80
	case second:
		register = COLUP1
	case m.cellLit || ball:
		register = COLUPF
	}
	return m.registers[register] & 0xFE
}

func (o *modelObject) isStart(position int) bool {
	position = (position + 160) % 160
	return position == 156 || position == 12 && (o.copies == 1 || o.copies == 3) ||
		position == 28 && (o.copies == 2 || o.copies == 3 || o.copies == 6) || position == 60 && (o.copies == 4 || o.copies == 6)
}

func (o *modelObject) wantedScale() int { return [8]int{1, 1, 1, 1, 1, 2, 1, 4}[o.copies] }

func (o *modelObject) lead() int { return 4 + min(o.scale, 2) }

func (m *model) lit(i int) bool {
	o := &m.objects[i]
	graphics := o.new
	if o.delayed {
		graphics = o.old
	}
	switch {
	case !o.drawing:
		return false
	case i < missile0 && o.reflected:
		return o.age >= o.lead() && graphics>>o.bit&1 != 0
	case i < missile0:
		return o.age >= o.lead() && graphics<<o.bit&0x80 != 0
	}
	early := i != ball && o.age == 3 && o.moving && !m.inBlank && m.h%4 == 2 && o.width < 4
	return graphics&2 != 0 && !o.isLocked && (o.age >= 4 || early)
}

func (m *model) stepAll() {
	for i := range m.objects {
		m.step(i, true)
	}
	for i := range 2 {
		if player, missile := &m.objects[i], &m.objects[missile0+i]; missile.isLocked && player.drawing && player.main && player.bit == 4 {
			missile.position = (player.position + 160 - [...]int{1: 5, 2: 8, 4: 12}[player.scale]) % 160
		}
	}
}

func (m *model) step(i int, regular bool) {
	o := &m.objects[i]
	switch {
	case o.isStart(o.position) && !o.isLocked:
		o.drawing, o.age, o.bit, o.main = true, 0, 0, o.position == 156
		if i == ball {
			o.startBall(regular)
		}
	case !o.drawing:
	case i < missile0:
		o.agePlayer()
	default:
		if i != ball && o.age == 3 {
			o.latchMissile(regular, m.h%4)
		}
		width := o.width
		if o.moving && (regular || i != ball) {
			width = o.latched
		}
		o.age++
		o.drawing = o.age-4 < width
	}
	o.position = (o.position + 1) % 160
}

func (o *modelObject) agePlayer() {
	if o.age++; o.age > o.lead() && (o.age-6)%o.scale == 0 {
		o.bit++
	}
	if o.wait > 0 && o.age >= o.lead() {
		if o.wait--; o.wait == 0 {
			o.scale = o.wantedScale()
		}
	}
	o.drawing = o.bit < 8
}

func (o *modelObject) startBall(regular bool) {
	o.latched = [4]int{o.width, max(2, o.width), 0, o.width}[o.noted%4]
	if o.noted%4 == 1 && o.moving && regular && o.width < 4 {
		o.age = 1
	}
}

func (o *modelObject) latchMissile(regular bool, phase int) {
	switch o.latched = o.width; {
	case !o.moving || !regular:
	case phase == 1:
		o.latched = 0
	case phase == 2 && o.width < 4:
		o.latched = 2
		o.age++
	}
}

func (m *model) apply(register, value byte) {
	m.registers[register] = value
	o := &m.objects
	switch register {
	case RSYNC:
		m.skipped, m.h = 225-m.h, 225
	case NUSIZ0, NUSIZ1:
		missile := &o[missile0+register-NUSIZ0]
		missile.copies, missile.width = int(value&7), 1<<(value>>4&3)
		missile.drawing = missile.drawing && missile.age-4 < missile.width
		o[register-NUSIZ0].resizePlayer(int(value&7), m.inBlank)
	case CTRLPF:
		o[ball].width = 1 << (value >> 4 & 3)
	case REFP0, REFP1:
		o[register-REFP0].reflected = value&8 != 0
	case RESP0, RESP1, RESM0, RESM1, RESBL:
		m.reset(int(register - RESP0))
	case GRP0:
		o[player0].new, o[player1].old = value, o[player1].new
	case GRP1:
		o[player1].new, o[player0].old, o[ball].old = value, o[player0].new, o[ball].new
	case ENAM0, ENAM1, ENABL:
		o[missile0+register-ENAM0].new = value
	case HMP0, HMP1, HMM0, HMM1, HMBL:
		o[register-HMP0].quota = int(value>>4 ^ 8)
	case VDELP0, VDELP1:
		o[register-VDELP0].delayed = value&1 != 0
	case VDELBL:
		o[ball].delayed = value&1 != 0
	case RESMP0, RESMP1:
		o[missile0+register-RESMP0].isLocked = value&2 != 0
	case HMOVE:
		m.hmoved, m.pulses = true, 0
		for i := range o {
			o[i].moving = true
		}
	case HMCLR:
		for i := range o {
			o[i].quota = 8
		}
	case CXCLR:
		clear(m.collisions[:])
	}
}

func (o *modelObject) resizePlayer(copies int, inBlank bool) {
	if o.copies = copies; !o.drawing && o.isStart(o.position-1) {
		o.drawing, o.age, o.bit, o.main = true, 0, 0, o.position == 157
	}
	if o.drawing && o.age < 2 && !o.isStart(o.position-o.age-1) {
		o.drawing = false
	}
	wanted, blank := o.wantedScale(), int(bit(inBlank))
	switch intoBit := (o.age - 6) % o.scale; {
	case wanted == o.scale:
	case !o.drawing, o.age <= 2+blank:
		o.scale = wanted
	case o.scale == 1 && inBlank && o.age > 4:
		o.wait = 1
	case o.scale == 1:
		o.wait = 2
	case wanted == 1 && o.age <= 4+blank:
		o.scale, o.age = wanted, o.age-1
	case wanted == 1:
		o.wait = 2 - blank
	case o.age <= 5 || inBlank && intoBit == 0:
		o.scale = wanted
	default:
		o.wait = o.scale + 1 - intoBit
	}
}

func (m *model) reset(i int) {
	o, k := &m.objects[i], 0
	if m.inBlank {
		k = 2 - int(bit(m.h == 75))
	}
	switch o.position = 157 + k; {
	case i == ball, o.drawing && o.age <= 3:
		o.drawing, o.age = true, k
	case !o.drawing || i < missile0:
	case m.inBlank && (o.width == 1 && o.age == 4 || o.width == 2 && o.age <= 5):
		o.drawing = false
	case o.width == 2 && o.age == 4:
		o.age = 5
	case o.width == 8 && o.age >= 8:
		o.age = 8 + k
	case o.width >= 4:
		o.age = 4 + k
	}
}

type modelChannel struct {
	divider, noise, pulse, sum       int
	shifts, holds, noiseIn, noiseOut bool
}

func (m *model) clockAudio() {
	m.window++
	var sample byte
	for i := range m.channels {
		c, control := &m.channels[i], int(m.registers[AUDC0+i]&15)
		c.sum += c.pulse & 1 * int(m.registers[AUDV0+i]&15)
		switch m.audioClock {
		case 9, 81:
			c.prepare(control, int(m.registers[AUDF0+i]&31))
		case 37, 149:
			c.shift(control)
			sample, c.sum = sample|byte(c.sum/m.window)<<(4*i), 0
		}
	}
	if m.audioClock == 37 || m.audioClock == 149 {
		m.samples, m.window = append(m.samples, sample), 0
	}
	m.audioClock = (m.audioClock + 1) % 228
}

func (c *modelChannel) prepare(control, frequency int) {
	if low := c.noise & 1; c.shifts {
		c.noiseOut = low == 1
		c.holds = control&3 == 2 && c.noise != 2 && c.noise != 3 || control&3 == 3 && low == 0
		if c.noiseIn = c.noise>>2&1 != low || c.noise == 0; control&3 == 0 {
			c.noiseIn = c.pulse&1 != low || c.noise == 0 && c.pulse == 10 || control == 0
		}
	}
	c.shifts = c.divider == frequency
	if c.divider++; c.shifts || c.divider == 32 {
		c.divider = 0
	}
}

func (c *modelChannel) shift(control int) {
	if !c.shifts {
		return
	}
	c.noise = c.noise>>1 | int(bit(c.noiseIn))<<4
	if q := c.pulse; !c.holds {
		in := [4]bool{q>>1&1 != q&1 && q != 10 && control != 0, q&8 == 0, !c.noiseOut, q&2 == 0 && q&12 != 0}[control>>2]
		c.pulse = ^(q>>1)&7 | int(bit(in))<<3
	}
}
