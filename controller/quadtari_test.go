package controller

import "testing"

func TestAQuadTariChangesSocketALineAfterTheDump(t *testing.T) {
	p := Port{Kind: QuadTari, Controls: Controls{Buttons: Up | SecondLeft | SecondFire}}
	expect := func(cycle int64, low byte, fire bool) {
		t.Helper()
		if got := p.Sense(cycle); got.Low != low || got.FireLow != fire {
			t.Errorf("cycle %d: the pins are %+v", cycle, got)
		}
	}
	expect(0, pinUp, false)
	if p.Charged(900, 0) || !p.Charged(900, 1) {
		t.Error("the analogue pins do not read low and high")
	}
	p.Dump(1000, true)
	expect(1075, pinUp, false)
	expect(1076, pinLeft, true)
	p.Dump(2000, false)
	expect(2075, pinLeft, true)
	expect(2076, pinUp, false)
}

func TestEachSocketOfAQuadTariHasItsOwnSaveKey(t *testing.T) {
	for kind, want := range map[Kind][2]byte{QuadTariSaveKey: {'b', erased}, QuadTariSaveKeys: {'a', 'b'}} {
		m := &master{Port: Port{Kind: kind}}
		for socket, value := range []byte("ab") {
			m.Dump(m.cycle, socket == 1)
			m.cycle += quadTariSettling
			if answers := m.send(deviceAddress, 0, 7, value); answers != (kind.Sockets()[socket] == SaveKey) {
				t.Errorf("%s, socket %d: a chip answers is %t", kind, socket, answers)
			}
			m.stop()
		}
		if got := [2]byte{m.EEPROM.Memory.At(7), m.Adapter.EEPROM.Memory.At(7)}; got != want {
			t.Errorf("%s holds %q, want %q", kind, got, want)
		}
	}
}
