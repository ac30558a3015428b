package cart

import (
	"math/rand/v2"
	"testing"
)

// dpcRig has graphics in which a fetcher finds the low byte of its count.
func dpcRig(t *testing.T) *rig {
	rom := noise(10 * kilobyte)
	for count := range 2 * kilobyte {
		rom[len(rom)-1-count] = byte(count)
	}
	return newRig(t, "DPC", rom)
}

func (r *rig) setFetcher(n uint16, top, bottom, low, high byte) {
	r.write(0x1058+n, high)
	r.write(0x1040+n, top)
	r.write(0x1048+n, bottom)
	r.write(0x1050+n, low)
}

func TestDPCFetchers(t *testing.T) {
	r := dpcRig(t)
	r.touch(0x1FF8, 0)
	r.setFetcher(1, 0x86, 0x84, 0x87, 0)
	r.wantRead(0x1011, 0, 0x86, 0x85, 0, 0)
	r.setFetcher(2, 0x87, 0, 0x87, 0)
	for i, want := range []byte{0x87, 0x86, 0x58, 0x21, 0x41, 0x04, 0xFF} {
		r.wantRead(0x100A+8*uint16(i), want)
	}
	r.write(0x180A, 0) // the chip sees neither A11 nor the direction
	r.read(0x1002)
	r.wantRead(0x100A, 0x7F)
	r.setFetcher(3, 0, 0, 0, 0)
	r.read(0x100B)
	if got := r.Registers()[1+3*3]; got != (Register{"DF3", 0x7FF}) {
		t.Errorf("after 0 comes %v", got)
	}
}

func TestDPCRandomNumbers(t *testing.T) {
	r := dpcRig(t)
	r.read(0x1000)
	r.write(0x1070, 0xFF)
	r.wantRead(0x1003, 0x01, 0x03, 0x07, 0x0F, 0x1E, 0x3D, 0x7A)
}

func TestDPCDrawsLines(t *testing.T) {
	r := dpcRig(t)
	r.setFetcher(4, 0x80, 0, 0x80, 0x10)
	r.write(0x1060, 0xF7)
	r.wantRead(0x1004, 0xF0, 0, 0xF0)
	r.wantRead(0x1006, 0xF0, 0xF0)
}

func TestDPCMusic(t *testing.T) {
	r := dpcRig(t)
	r.setFetcher(5, 3, 1, 0xC0, 0x10) // clocked by reads
	r.wantRead(0x103D, 0xFF, 0xFF, 0, 0, 0xFF)
	r.setFetcher(7, 199, 99, 0, 0x30) // 100 Hz
	rises, last := 0, byte(0)
	for range 15_700 { // a second, line by line
		r.cycle += 75
		level := r.read(0x1006)
		if level != 4 && level != 4+6 {
			t.Fatalf("the level is %d", level)
		}
		if level > last {
			rises++
		}
		last = level
	}
	if rises < 100 || rises > 101 {
		t.Errorf("the voice rose %d times in a second, want 100", rises)
	}
}

func TestDPCVoicesSkipAsTheyStep(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		n := random.Uint64()
		skipped := dpcFetcher{Low: byte(n), Top: byte(n>>8) >> (n >> 32 % 8), Bottom: byte(n >> 16), Flag: n>>24&1 == 0}
		stepped, steps := skipped, random.Uint64N(2000)
		skipped.play(steps)
		for range steps {
			stepped.play(1)
		}
		if skipped != stepped {
			t.Fatalf("%d steps give %+v at once and %+v singly", steps, skipped, stepped)
		}
	}
}
