package tia

import (
	"bytes"
	"testing"
)

// busyChip returns a chip in which every field that is carried from line to line has a value.
func busyChip() *TIA {
	chip := new(TIA)
	chip.Reset()
	chip.line.carried = carried{
		registers: registers{
			colours:         [4]byte{2, 4, 6, 8},
			playfield:       [3]byte{0x10, 0x21, 0x32},
			control:         0x35,
			graphics:        [objectCount]byte{0x11, 0x12, enabled, 0, enabled},
			delayedGraphics: [objectCount]byte{0x13, 0x14, 0, 0, enabled},
			quotas:          [objectCount]byte{1, 2, 3, 4, 15},
			flags:           [objectCount]objectFlags{reflected | locked, delayed | moving, locked, moving, delayed},
			sizes:           [2]byte{0x15, 0x27},
			blank:           blankOn,
			motion:          7 | hmoveDue<<1,
		},
		counters: [objectCount]counter{
			{position: 5, age: 8, bit: 3, flags: drawing | mainCopy},
			{position: 30, age: 1, flags: drawing},
			{position: 70},
			{position: 80},
			{position: 159, age: 2, flags: drawing},
		},
		scales: [2]playerScale{{log2: 0, countdown: 2}, {log2: 1, countdown: 1}},
	}
	chip.collisions = 0x8421
	chip.Write(2, VBLANK, latchesOn)
	chip.NoteFire(1)
	return chip
}

func TestASavedStateKeepsEveryField(t *testing.T) {
	chip := busyChip()
	data, err := chip.Marshal(3)
	if err != nil {
		t.Fatal(err)
	}
	var loaded TIA
	loaded.Reset()
	if err := loaded.Unmarshal(data, 3); err != nil {
		t.Fatal(err)
	}
	loaded.line.lit = chip.line.lit // a hint for the cache, which is not saved
	if loaded.chip != chip.chip {
		t.Errorf("got\n%+v\nwant\n%+v", loaded.chip, chip.chip)
	}
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	chip := busyChip()
	data, err := chip.Marshal(3)
	if err != nil {
		t.Fatal(err)
	}
	for from, to := range map[string]string{
		`"position":159`:  `"position":160`,
		`"scaleLog2":1`:   `"scaleLog2":3`,
		`"quota":15`:      `"quota":16`,
		`"hmovePulses":7`: `"hmovePulses":17`,
		`"cycle":2`:       `"cycle":4`,
		`"register":1`:    `"register":64`,
		`"lineStart":0`:   `"lineStart":-76`,
	} {
		if err := chip.Unmarshal(bytes.Replace(data, []byte(from), []byte(to), 1), 3); err == nil {
			t.Errorf("a state with %s was loaded", to)
		}
	}
}
