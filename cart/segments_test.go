package cart

import "testing"

func TestE0(t *testing.T) {
	r := newRig(t, "E0", noise(8*kilobyte))
	r.touch(0x1FF8, 4, 5, 6, 7)
	r.touch(0x1FE2, 2, 5, 6, 7)
	r.store(0x1FE8, 0, 2, 0, 6, 7)
	r.touch(0x1FF7, 2, 0, 7, 7)
}

func Test03E0(t *testing.T) {
	r := newRig(t, "03E0", noise(8*kilobyte))
	r.touch(0x03F0, 4, 5, 6, 7)
	r.touch(0x0284, 4, 5, 6, 7)
	r.touch(0x03E2, 2, 5, 6, 7)
	r.store(0x03D0, 0, 2, 0, 6, 7)
	r.touch(0x03B1, 2, 0, 1, 7)
	r.touch(0x0383, 3, 3, 3, 7)
}

func TestE7(t *testing.T) {
	r := newRig(t, "E7", noise(16*kilobyte))
	r.touch(0x1FE6, 6, 7)
	r.touch(0x1FE7, 7)
	r.store(0x1FEB, 0, 7)
	r.wantLayout("1000 RAM write port 0, 1400 RAM read port 0, " +
		"1800 RAM write port 700, 1900 RAM read port 700, 1A00 ROM 3A00")
	r.wantPorts(0x1400, 0x1000, kilobyte)
	r.wantPorts(0x1900, 0x1800, 256)
	newRig(t, "E7", noise(8*kilobyte)).touch(0x1FE5, 1, 3)
	r = newRig(t, "E7", noise(12*kilobyte))
	for spot, bank := range []int{0, 1, 0, 1, 2, 3, 4} {
		r.touch(0x1FE0+uint16(spot), bank, 5)
	}
}

func Test3F(t *testing.T) {
	rom := noise(8 * kilobyte)
	r := newRig(t, "3F", rom)
	r.store(0x3F, 6, 0, 3)
	r.wantRead(0x1000, rom[2*half])
	r.write(0x7F, 1)
	r.touch(0x1800, 2, 3)
	r.write(0x05, 1) // A12 stays low in the next cycle
	r.read(0x80)
	r.touch(0x1800, 2, 3)
	r.run(0x0102, 0x01, false)
	r.touch(0x1800, 1, 3)
}

func Test3E(t *testing.T) {
	r := newRig(t, "3E", noise(480*kilobyte))
	r.store(0x3F, 200, 200, 239)
	r.store(0x3D, 1, 200, 239)
	r.touch(0x3E, 200, 239)
	r.write(0x3E, 33)
	r.wantLayout("1000 RAM read port 400, 1400 RAM write port 400, 1800 ROM 77800")
	r.wantPorts(0x1000, 0x1400, kilobyte)
}

func Test3EX(t *testing.T) {
	r := newRig(t, "3EX", noise(8*kilobyte))
	r.write(0x3E, 255)
	r.wantLayout("1000 RAM read port 3FC00, 1400 RAM write port 3FC00, 1800 ROM 1800")
}

func Test3EPlus(t *testing.T) {
	r := newRig(t, "3E+", noise(8*kilobyte))
	r.store(0x3F, 1<<6|5, 0, 5, 0, 0)
	r.store(0x3F, 3<<6|9, 0, 5, 0, 1)
	r.write(0x3E, 2<<6|63)
	r.wantLayout("1000 ROM 0, 1400 ROM 1400, 1800 RAM read port 7E00, 1A00 RAM write port 7E00, 1C00 ROM 400")
	r.wantPorts(0x1800, 0x1A00, 512)
}

func TestWD(t *testing.T) {
	rom := noise(8 * kilobyte)
	r := newRig(t, "WD", rom)
	r.store(0x3B, 0, 0, 0, 1, 3)
	r.read(0x3B)
	r.wantRead(0x1400, rom[0], rom[0], rom[0], rom[4*kilobyte])
	r.wantBanks(7, 4, 2, 3)
	r.wantPorts(0x1000, 0x1040, 64)
	newRig(t, "WD", noise(8195)).wantBanks(0, 0, 1, 2)
}

func Test4A50(t *testing.T) {
	r := newRig(t, "4A50", noise(128*kilobyte))
	r.absolute(0x0E05) // the wrong high byte
	r.wantLayout("1000 ROM 0, 1800 ROM 10000, 1E00 ROM 10000, 1F00 ROM 1FF00")
	r.absolute(0x6E05)
	r.absolute(0x6F43)
	r.absolute(0x6CF1)
	r.wantLayout("1000 ROM 2800, 1800 RAM 1800, 1E00 ROM 1F100, 1F00 ROM 1FF00")
	r.write(0x1800, 42)
	r.wantRead(0x1800, 42)
	r.absolute(0x6500)
	r.absolute(0x6800)
	r.absolute(0x7F28)
	r.wantLayout("1000 ROM 3800, 1800 RAM 1000, 1E00 ROM 1FA00, 1F00 ROM 1FF00")
	r.write(0xF8, 0x42)
	r.run(0x7B, 0x91, false)
	r.write(0xFF, 0x18)
	r.run(0x0284, 0x6E, false) // a byte from the timer is no high byte
	r.read(0x1F78)
	r.wantLayout("1000 RAM 1000, 1800 ROM 18800, 1E00 RAM 1800, 1F00 ROM 1FF00")
	r.wantRead(0x1E00, 42)
}
