package controller

import "testing"

func cyclesToCharge(p *Port, from int64) int64 {
	cycle := from
	for !p.Charged(cycle, 0) {
		cycle++
	}
	return cycle - from
}

func TestPaddleChargeTime(t *testing.T) {
	for position := int16(-PaddleRange); position <= PaddleRange; position += 125 {
		p := Port{Kind: Paddles}
		p.SetControls(0, Controls{Paddles: [2]int16{position}})
		p.Dump(50000, true)
		if p.Charged(50001, 0) {
			t.Error("a dumped pin reads high")
		}
		p.Dump(50300, false)
		clocks := 379 * 228 * (1000*int64(PaddleRange-position) + 1800) / 1_001_800
		if got := cyclesToCharge(&p, 50300); got < clocks/3 || got > clocks/3+1 {
			t.Errorf("position %d charges in %d cycles, want %d clocks", position, got, clocks)
		}
	}
}

func TestAShortDumpLeavesCharge(t *testing.T) {
	p := Port{Kind: Paddles}
	p.Dump(1_000_000, true)
	p.Dump(1_000_008, false)
	if got := cyclesToCharge(&p, 1_000_008); got < 5000 || got > 10000 { // from empty it takes 14,400
		t.Errorf("it charges again in %d cycles", got)
	}
}

func TestAJoystickNeverCharges(t *testing.T) {
	if p := (Port{}); p.Charged(1<<40, 0) || p.Charged(1<<40, 1) {
		t.Error("an open pin charged")
	}
}
