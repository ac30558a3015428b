package fastpath

import "testing"

func TestViewsShareCodeOnlyIfItWouldBeDecodedAlike(t *testing.T) {
	finished := func(change func(*View)) *View {
		v := NewView()
		v.MapROM(0x1000, []byte{1, 2, 3})
		v.MapRAM(0x80, new([128]byte))
		change(v)
		v.Finish()
		return v
	}
	for name, change := range map[string]func(*View){
		"another byte": func(v *View) { v.MapROM(0x1001, []byte{9}) },
		"a hot spot":   func(v *View) { v.UnmapROM(0x1002) },
		"a trait":      func(v *View) { v.SetTraits(2, WaitsForLine) },
		"more RAM":     func(v *View) { v.MapWrites(0x1800, new([PageSize]byte)) },
		"a tap":        func(v *View) { v.MapRegisters(new(Registers), map[Tap]uint8{{Addr: 0x1008}: 1}) },
		"a stream": func(v *View) {
			v.Registers = &Registers{Streams: [MaxStreams]Stream{{Position: new([4]byte)}}}
		},
	} {
		first, second := finished(func(*View) {}), finished(func(*View) {})
		if first.Code != second.Code {
			t.Error("two views with the same ROM have their own code")
		}
		if finished(change).Code == first.Code {
			t.Errorf("a view with %s shares its code", name)
		}
	}
}
