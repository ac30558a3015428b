package cart

import "testing"

const second = 1_193_182 // in cycles

func (r *rig) operateFlash(operation byte) {
	r.t.Helper()
	r.write(0x1000, operation)
	if r.read(0x1FF4)&0x40 == 0 {
		r.t.Errorf("operation $%02X took no time", operation)
	}
	r.cycle += second
	if r.read(0x1FF4)&0x40 != 0 {
		r.t.Errorf("operation $%02X did not end", operation)
	}
	r.wantRead(0x1040, 0)
}

func TestCTYBanksAndScores(t *testing.T) {
	r := newRig(t, "CTY", noise(32*kilobyte))
	r.wantBanks(1)
	r.touch(0x1FFB, 7)
	r.wantRead(0x1040, 0xFF)
	r.write(0x103F, 42)
	r.operateFlash(0x23)
	r.operateFlash(0x12)
	r.wantRead(0x107F, 0)
	r.operateFlash(0x22)
	r.wantRead(0x107F, 42)
	r.operateFlash(0x04)
	r.operateFlash(0x22)
	r.wantRead(0x107F, 0)

	first, next := r.read(0x1041), r.read(0x1041)
	r.write(0x1001, 0)
	r.wantRead(0x1041, first, next)
}

func TestCTYMusic(t *testing.T) {
	const a440 = 3 + 3*12
	rom := noise(60 * kilobyte)
	copy(rom[0x1100:], []byte{0xA9, 0xF2})
	copy(rom[0x9000:], []byte{a440, 2, 2, 0, 0, 0, 0, 0, 1})
	r := newRig(t, "CTY", rom)
	r.operateFlash(0x11)
	r.write(0x1003, 0)
	r.write(0x1003, 0)
	r.wantRead(0x1042, 2)
	r.wantRead(0x1101, 0xF2) // as data
	rises, last := 0, byte(4)
	for end := r.cycle + second; r.cycle < end; r.cycle += 74 {
		r.read(0x1100)
		level := r.read(0x1101)
		if level > last {
			rises++
		}
		last = level
	}
	if rises < 439 || rises > 441 {
		t.Errorf("the note is of %d Hz, want 440", rises)
	}
	r.write(0x1003, 0)
	r.wantRead(0x1042, 0)
}
