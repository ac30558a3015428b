package cart

import "testing"

func (r *rig) control(value uint16) {
	r.read(0x1000 + value)
	r.read(0x1FF8)
}

func TestARArrangements(t *testing.T) {
	r := newRig(t, "AR", noise(8448))
	for i, want := range []string{
		"1000 RAM 1000, 1800 ROM 1800", "1000 RAM 0, 1800 ROM 1800",
		"1000 RAM 1000, 1800 RAM 0", "1000 RAM 0, 1800 RAM 1000",
		"1000 RAM 1000, 1800 ROM 1800", "1000 RAM 800, 1800 ROM 1800",
		"1000 RAM 1000, 1800 RAM 800", "1000 RAM 800, 1800 RAM 1000",
	} {
		r.control(uint16(i) << 2)
		r.wantLayout(want)
	}
}

func TestARWritesOnTheFifthChangeOfAddress(t *testing.T) {
	r := newRig(t, "AR", noise(8448))
	sequence := func() {
		for _, addr := range []uint16{0x1042, 0x1200, 0x1201, 0x1201, 0x80, 0x1055} {
			r.read(addr)
		}
	}
	r.control(0x04)
	sequence()
	r.wantRead(0x1500, 0)
	r.write(0x1500, 9)
	r.wantRead(0x1500, 0)
	r.control(0x06)
	sequence()
	r.wantRead(0x1500, 0x42)
	r.wantRead(0x1501, 0)
	r.wantRead(0x1500, 0x42)
}
