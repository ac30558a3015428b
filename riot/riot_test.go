package riot

import (
	"math/rand/v2"
	"testing"
)

// plainTimer counts cycle by cycle.
type plainTimer struct {
	count           byte
	interval, phase int
	flag, wrapping  bool
}

func (p *plainTimer) cycle() {
	p.phase = (p.phase + 1) % p.interval
	p.wrapping = false
	if p.flag || p.phase == 0 {
		p.wrapping = p.count == 0
		p.flag = p.flag || p.wrapping
		p.count--
	}
}

func TestTimerAgreesWithCounting(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		chip, plain := New(), plainTimer{interval: 1024}
		gap := []int{1, 3, 20, 300}[seed%4]
		var now int64
		for range 1000 {
			for range 1 + random.IntN(gap) {
				plain.cycle()
				now++
			}
			switch choice := random.IntN(12); {
			case choice < 2:
				which, count := random.IntN(4), byte(random.IntN(256)>>random.IntN(9))
				interval := []int{1, 8, 64, 1024}[which]
				chip.Write(now, TIM1T+uint16(which), count)
				plain = plainTimer{count: count, interval: interval, phase: interval - 1, flag: plain.wrapping}
			case choice < 7:
				if got := chip.Read(now, INTIM); got != plain.count {
					t.Fatalf("seed %d, cycle %d: INTIM is %d, want %d", seed, now, got, plain.count)
				}
				plain.flag = plain.wrapping
			default:
				if got := chip.Read(now, TIMINT); (got == TimerFlag) != plain.flag {
					t.Fatalf("seed %d, cycle %d: TIMINT is %#x, and the flag is %v", seed, now, got, plain.flag)
				}
			}
		}
	}
}

func TestPorts(t *testing.T) {
	chip := New()
	chip.SetPinsA(0b1010_1010)
	chip.B.Outside = 0b1010_1010
	for _, port := range []uint16{SWCHA, SWCHB} {
		chip.Write(0, port, 0b1100_1100)
		chip.Write(0, port+1, 0b1111_0000)
	}
	if a, b := chip.Read(0, SWCHA), chip.Read(0, SWCHB); a != 0b1000_1010 || b != 0b1100_1010 {
		t.Errorf("port A reads %08b and port B %08b", a, b)
	}
}

func TestEdgeFlag(t *testing.T) {
	chip := New()
	expect := func(after string, want byte) {
		t.Helper()
		peeked := chip.Peek(1, TIMINT)
		if got := chip.Read(1, TIMINT); got != want || peeked != want {
			t.Errorf("after %s TIMINT is %#x, want %#x", after, got, want)
		}
	}
	chip.SetPinsA(0x7F)
	expect("a fall", EdgeFlag)
	expect("a read", 0)
	chip.SetPinsA(0xFF)
	expect("a rise", 0)
	chip.Write(1, INTIM+1, 0)
	expect("choosing rises", 0)
	chip.Write(1, SWACNT, 0x80)
	expect("driving the pin low", 0)
	chip.Write(1, SWCHA, 0x80)
	expect("driving it high", EdgeFlag)
}

func TestEachMirrorReachesItsRegister(t *testing.T) {
	for addr := uint16(SWCHA); addr <= 0x2FF; addr++ {
		read := [8]uint16{SWCHA, SWACNT, SWCHB, SWBCNT, INTIM, TIMINT, INTIM, TIMINT}[addr%8]
		write := read
		if addr&0x14 == 0x14 {
			write = TIM1T + addr%4
		}
		if Canonical(addr, false) != read || Canonical(addr, true) != write {
			t.Errorf("$%X reads $%X and writes $%X", addr, Canonical(addr, false), Canonical(addr, true))
		}
	}
}
