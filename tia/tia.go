// Package tia records each object's pixels as a mask and composes a line when it ends.
package tia

const (
	Width      = 160
	hblank     = 68
	lineClocks = 228
	never      = 1 << 60
)

// TIA is the chip, with the picture and the sound that it has made since the last TakeOutput.
type TIA struct {
	state
	video, spareVideo, spareAudio []byte
	layers                        bool
}

type state struct {
	written   [64]byte
	lineStart int64    // cycle
	due       int64    // the earlier of the line's end and a pending HMOVE
	hmove     [2]int64 // cycles at which pending HMOVEs take effect
	length    int      // clocks in this line
	blankEnd  int      // first visible clock
	base      int      // regular steps taken before clock h = base + max(h, blankEnd)
	motion
	obj   [5]object
	awake byte // objects that are lit or uneven
	picture
	audio         audio
	vsync, vblank bool
	latchFire     bool
	fireLatch     [2]bool
}

func (t *TIA) Reset() {
	t.state = state{due: 76, hmove: [2]int64{never, never}, length: lineClocks, blankEnd: hblank, base: -hblank}
	t.lastPulse, t.fireLatch, t.audio.next, t.stale = -1, [2]bool{true, true}, 10, true
	for i := range t.obj {
		o := &t.obj[i]
		*o = object{bit: 1 << i, kind: kind(i / 2), stop: -1, lead: 4, size: 1, latch: 1, latched: 1}
		if o.kind == player {
			o.lead, o.size = 5, 8
		}
		o.aim(0)
	}
}

// clock finishes the lines and HMOVEs that are due and returns the clock within the line.
func (t *TIA) clock(now int64) int {
	if now >= t.due {
		t.catchUp(now)
	}
	return 3 * int(now-t.lineStart)
}

func (t *TIA) catchUp(now int64) {
	for {
		end := t.lineStart + int64(uint(t.length)/3)
		if t.due = min(end, t.hmove[0]); now < t.due {
			return
		}
		if t.due == end {
			t.endLine()
			t.lineStart = end
		} else {
			t.startMotion(3 * int(t.due-t.lineStart))
			t.hmove[0], t.hmove[1] = t.hmove[1], never
		}
	}
}

func (t *TIA) endLine() {
	t.finishPicture()
	t.base += max(t.length, t.blankEnd) - hblank
	t.length, t.blankEnd = lineClocks, hblank
	for i := range t.obj {
		t.obj[i].at = 0
	}
	if t.lastPulse >= 0 {
		t.carryMotion()
	}
}

// StartsFrame takes a VSYNC write.
func (t *TIA) StartsFrame(v byte) bool {
	t.written[VSYNC] = v
	was := t.vsync
	t.vsync = v&2 != 0
	return t.vsync && !was
}

// TakeOutput hands over the lines and samples finished by a cycle. They are valid until the next call.
func (t *TIA) TakeOutput(now int64) (video, audio []byte) {
	t.clock(now)
	t.audio.run(3 * now)
	video, audio = t.video, t.audio.out
	t.video, t.audio.out, t.spareVideo, t.spareAudio = t.spareVideo[:0], t.spareAudio[:0], video, audio
	return
}

// Collisions reads one of the eight collision registers.
func (t *TIA) Collisions(now int64, r byte) byte {
	t.runAll(t.clock(now))
	t.collide()
	return byte(t.latches>>(2*r)) << 6
}

// ReadFire reads INPT4 or INPT5, given the state of its pin.
func (t *TIA) ReadFire(port int, down bool) byte {
	value := t.PeekFire(port, down)
	if t.latchFire {
		t.fireLatch[port] = value == 0
	}
	return value
}

// PeekFire returns what ReadFire would.
func (t *TIA) PeekFire(port int, down bool) byte {
	if down || t.fireLatch[port] && (t.latchFire) {
		return 0
	}
	return 0x80
}

// Replay takes writes in order, each as cycle<<16 | address<<8 | value.
func (t *TIA) Replay(writes []uint64) {
	for _, w := range writes {
		t.Write(int64(w>>16), byte(w>>8)%64, byte(w))
	}
}

func (t *TIA) Write(now int64, r, v byte) {
	h := t.clock(now)
	t.written[r%64] = v
	p0, p1, bl := &t.obj[0], &t.obj[1], &t.obj[4]
	switch r {
	case VBLANK:
		if t.latchFire = v&0x40 != 0; !t.latchFire {
			t.fireLatch = [2]bool{}
		}
		if on := v&2 != 0; on != t.vblank {
			t.flush(h + 1)
			t.vblank = on
		}
	case RSYNC:
		t.rsync(h)
	case NUSIZ0, NUSIZ1:
		t.setNUSIZ(int(r&1), h, v&0x37)
	case COLUP0, COLUP1, COLUPF, COLUBK:
		t.setColour((r-COLUP0)&3, h, v&0xfe)
	case CTRLPF:
		t.setCTRLPF(h, v)
	case REFP0, REFP1:
		p := &t.obj[(r-REFP0)&1]
		p.reflect = v >> 3 & 1
		t.reshapePlayer(p, h+1)
	case PF0, PF1, PF2:
		if i := (r - PF0) % 4; v != t.pf[i] {
			t.setPlayfield(i, h+2, v)
		}
	case RESP0, RESP1, RESM0, RESM1, RESBL:
		t.resetObject(int(r-RESP0), h)
	case AUDC0, AUDC1, AUDF0, AUDF1, AUDV0, AUDV1:
		t.audio.write(3*now, r, v)
	case GRP0:
		p0.new, p1.old = v, p1.new
		if !p0.delayed {
			t.reshapePlayer(p0, h+1)
		}
		if p1.delayed {
			t.reshapePlayer(p1, h+1)
		}
	case GRP1:
		p1.new, p0.old, bl.old = v, p0.new, bl.new
		if p0.delayed {
			t.reshapePlayer(p0, h+1)
		}
		if !p1.delayed {
			t.reshapePlayer(p1, h+1)
		}
		if bl.delayed {
			t.reshapeDot(bl, h+1)
		}
	case ENAM0, ENAM1, ENABL:
		o := &t.obj[r-ENAM0+2]
		o.new = v
		t.reshapeDot(o, h+1)
	case HMP0, HMP1, HMM0, HMM1, HMBL:
		t.setQuota(&t.obj[r-HMP0], h+2, int(v>>4^8))
	case VDELP0, VDELP1:
		p := &t.obj[(r-VDELP0)&1]
		p.delayed = v&1 != 0
		t.reshapePlayer(p, h)
	case VDELBL:
		bl.delayed = v&1 != 0
		t.reshapeDot(bl, h)
	case RESMP0, RESMP1:
		t.setLock(int(r&1), h, v&2 != 0)
	case HMOVE:
		if t.hmove[0] == never {
			t.hmove[0], t.due = now+2, min(t.due, now+2)
		} else {
			t.hmove[1] = now + 2
		}
	case HMCLR:
		for i := range t.obj {
			t.setQuota(&t.obj[i], h+2, 8)
		}
	case CXCLR:
		t.latches, t.cleared = 0, h
	}
}

func (t *TIA) rsync(h int) {
	t.runAll(h)
	t.length = h + 3
	t.due = min(t.due, t.lineStart+int64(t.length/3))
	if h < t.blankEnd && t.length > t.blankEnd {
		if t.blankEnd == hblank {
			t.cells = 0
		}
		t.base -= t.length - t.blankEnd
		t.blankEnd = t.length
	}
	t.deferPulses(h)
}
