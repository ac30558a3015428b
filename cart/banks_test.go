package cart

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSmallImagesRepeat(t *testing.T) {
	for _, size := range []int{32, 64, 1024, 2048, 4096} {
		rom := noise(size)
		c, err := New(rom, Config{})
		if err != nil {
			t.Fatal(err)
		}
		for at := range uint16(WindowSize) {
			if got, want := c.Peek(Base+at), rom[int(at)%size]; got != want {
				t.Fatalf("%d bytes: $%04X is $%02X, want $%02X", size, Base+at, got, want)
			}
		}
	}
}

func TestAnImageMayEndWithItsResetVector(t *testing.T) {
	for scheme, size := range map[string]int{"2K": 2046, "4K": 4094} {
		rom := noise(size)
		r := newRig(t, scheme, rom)
		r.wantRead(0xFFFD, rom[size-1])
		r.wantRead(0xFFFE, 0)
	}
}

func TestRowsOfHotSpots(t *testing.T) {
	for _, c := range []struct {
		scheme       string
		first        uint16
		banks, start int
	}{
		{"F8", 0x1FF8, 2, 1}, {"F6", 0x1FF6, 4, 0}, {"F4", 0x1FF4, 8, 0},
		{"F8SC", 0x1FF8, 2, 1}, {"F6SC", 0x1FF6, 4, 0}, {"F4SC", 0x1FF4, 8, 0},
		{"EF", 0x1FE0, 16, 1}, {"DF", 0x1FC0, 32, 15}, {"BF", 0x1F80, 64, 1},
		{"EFSC", 0x1FE0, 16, 15}, {"DFSC", 0x1FC0, 32, 15}, {"BFSC", 0x1F80, 64, 15},
		{"FA2", 0x1FF5, 6, 0}, {"FA2", 0x1FF5, 7, 0},
	} {
		t.Run(c.scheme, func(t *testing.T) {
			rom := noise(c.banks * WindowSize)
			r := newRig(t, c.scheme, rom)
			r.wantBanks(c.start)
			for bank := range c.banks {
				spot := c.first + uint16(bank)
				r.wantRead(spot|0xE000, rom[bank*WindowSize+int(spot-Base)])
				r.touch(c.first-1, bank)
				r.touch(c.first+uint16(c.banks), bank)
				r.store(c.first, 0xFF, 0)
			}
			if strings.HasSuffix(c.scheme, "SC") {
				r.wantPorts(0x1080, 0x1000, 128)
			}
		})
	}
}

func TestStartBank(t *testing.T) {
	bank, seen := 6, map[int]bool{}
	c, _ := New(noise(16*kilobyte), Config{Scheme: "F6", StartBank: &bank})
	if c.Bank(Base) != 2 || c.StartBanks() != 4 {
		t.Errorf("woke in bank %d of %d, want 2 of 4", c.Bank(Base), c.StartBanks())
	}
	for seed := range uint64(32) {
		c, _ = New(noise(16*kilobyte), Config{Scheme: "F6", Random: rand.New(rand.NewPCG(seed, 0))})
		seen[c.Bank(Base)] = true
	}
	if len(seen) != 4 {
		t.Errorf("random starts gave only the banks %v", seen)
	}
}

func TestHotSpotsBelowTheWindow(t *testing.T) {
	for _, c := range []struct {
		scheme               string
		zero, one, unrelated []uint16
	}{
		{"UA", []uint16{0x0220, 0x02A0, 0x0F3F}, []uint16{0x0240, 0x02C0, 0x0340}, []uint16{0x0260, 0x0284, 0x1220}},
		{"UASW", []uint16{0x0240}, []uint16{0x0220}, []uint16{0x0260}},
		{"0840", []uint16{0x0800, 0x0C3F}, []uint16{0x0840, 0x0FFF}, []uint16{0x0740, 0x1800, 0x1840}},
		{"0FA0", []uint16{0x0FA0, 0x06BF}, []uint16{0x0FC0, 0x07C0}, []uint16{0x06E0, 0x02A0, 0x0F20}},
	} {
		t.Run(c.scheme, func(t *testing.T) {
			r := newRig(t, c.scheme, noise(8*kilobyte))
			for i := range c.zero {
				for bank, spot := range []uint16{c.zero[i], c.one[i]} {
					r.touch(spot, bank)
					for _, addr := range c.unrelated {
						r.touch(addr, bank)
					}
				}
				r.store(c.zero[i], 0, 0)
				r.store(c.one[i], 0, 1)
			}
		})
	}
}

func TestSB(t *testing.T) {
	r := newRig(t, "SB", noise(128*kilobyte))
	r.touch(0x07FF, 31)
	r.touch(0x0805, 5)
	r.store(0x0F3E, 0, 30)
	newRig(t, "SB", noise(256*kilobyte)).touch(0x083E, 62)
}

func TestMDM(t *testing.T) {
	r := newRig(t, "MDM", noise(32*kilobyte))
	r.touch(0x0C01, 0)
	r.touch(0x0B0F, 7)
	r.store(0x0882, 0, 2)
	r.touch(0x0801, 2)
}

func TestX07(t *testing.T) {
	r := newRig(t, "X07", noise(64*kilobyte))
	r.touch(0x0C5D, 5)
	r.touch(0x080C, 5)
	r.store(0x49, 0, 5)
	r.touch(0x08ED, 14)
	r.store(0x49, 0, 15)
	r.touch(0x89, 15)
	r.touch(0x09, 14)
	r.touch(0x081D, 1)
	r.touch(0x49, 1)
}

func TestF0(t *testing.T) {
	r := newRig(t, "F0", noise(64*kilobyte))
	r.touch(0x1FF1, 15)
	r.touch(0x1FF0, 0)
	r.store(0x1FF0, 0, 1)
}

func TestJANE(t *testing.T) {
	r := newRig(t, "JANE", noise(16*kilobyte))
	r.touch(0x1FF7, 1)
	for bank, spot := range []uint16{0x1FF0, 0x1FF1, 0x1FF8, 0x1FF9} {
		r.touch(spot, bank)
	}
}

func TestWF8(t *testing.T) {
	r := newRig(t, "WF8", noise(8*kilobyte))
	r.store(0x1FF8, 0x04, 1)
	r.store(0x1FF9, 0x00, 1)
	r.touch(0x1FF8, 1)
	r.store(0x1FF8, 0xFB, 0)
}

func TestFC(t *testing.T) {
	r := newRig(t, "FC", noise(32*kilobyte))
	r.store(0x1FF8, 0xF2, 0)
	r.store(0x1FF9, 1, 0)
	r.store(0x1FFC, 0, 0)
	r.touch(0x1FFC, 6)
	r.store(0x1FF8, 5, 6)
	r.store(0x1FF9, 5, 6)
	r.touch(0x1FFC, 5)
}

func TestFE(t *testing.T) {
	rom := noise(8 * kilobyte)
	rom[0x102] = 0xD0
	r := newRig(t, "FE", rom)
	r.store(0x01FD, 0, 0) // a JSR deeper in the stack
	r.touch(0xF102, 0)
	r.store(0x01FE, 0x02, 0)
	r.wantRead(0xF102, 0xD0)
	r.wantBanks(1)
	r.touch(0x01FE, 1) // the RTS
	r.run(0x01FF, 0xF1, false)
	r.wantBanks(0)
}

func TestFA(t *testing.T) {
	rom := noise(12 * kilobyte)
	rom[0xFF9] = 1
	rom[0xFFA] = 0
	rom[0x1FF9] = 0
	r := newRig(t, "FA", rom)
	r.store(0x1FF8, 0xFE, 2)
	r.store(0x1FF8, 0x01, 0)
	r.touch(0x1FFA, 0)
	r.touch(0x1FF9, 1)
	r.wantPorts(0x1100, 0x1000, 256)
}

func TestFA2(t *testing.T) {
	rom := noise(32 * kilobyte)
	rom[0x400+0x6FF4] = 0x01
	r := newRig(t, "FA2", rom)
	r.read(0x1FFB)
	r.wantLayout("1000 RAM write port 0, 1100 RAM read port 0, 1200 ROM 6600")
	transfer := func(operation byte, cycles int64) {
		r.write(0x10FF, operation)
		r.wantRead(0x1FF4, 0x41, 0x41)
		r.cycle += cycles
		r.wantRead(0x1FF4, 0x01)
		r.wantRead(0x11FF, 0)
	}
	r.write(0x1000, 42)
	transfer(2, 121_000)
	r.write(0x1000, 0)
	transfer(1, 600)
	r.wantRead(0x1100, 42)
}

func Test4KSC(t *testing.T) { newRig(t, "4KSC", noise(4*kilobyte)).wantPorts(0x1080, 0x1000, 128) }

func TestCV(t *testing.T) {
	r := newRig(t, "CV", noise(2*kilobyte))
	r.wantLayout("1000 RAM read port 0, 1400 RAM write port 0, 1800 ROM 0")
	r.wantPorts(0x1000, 0x1400, kilobyte)
	listing := noise(4 * kilobyte)
	r = newRig(t, "CV", listing)
	r.wantRead(0x13FF, listing[0x3FF])
	r.wantRead(0x1800, listing[0x800])
}
