package input

import (
	"slices"
	"testing"

	"github.com/sixer-emu/sixer/controller"
)

func TestEachPlayersGamepadHasItsOwnButtons(t *testing.T) {
	bindings := DefaultBindings()
	bindings.SetButton(bindings.Find("p2.fire"), PadRightShoulder)
	bindings.SetButton(bindings.Find("p2.up"), PadSouth)
	bindings = DefaultBindings().Remapped(bindings.RemapsFrom(DefaultBindings()))
	for _, c := range []struct {
		pads    []Pad
		want    [2]controller.Buttons
		actions []Action
	}{
		{[]Pad{{Buttons: PadSouth}, {Buttons: PadSouth}}, [2]controller.Buttons{controller.Fire, controller.Up}, nil},
		{[]Pad{{}, {Buttons: PadRightShoulder}}, [2]controller.Buttons{0, controller.Fire}, nil},
		{[]Pad{{Buttons: PadRightShoulder}, {Buttons: PadUp}}, [2]controller.Buttons{}, []Action{FastForward}},
		{[]Pad{{}, {Y: -1}}, [2]controller.Buttons{0, controller.Up}, nil},
	} {
		m := NewMapper(bindings)
		actions := m.Update(&Devices{Pads: c.pads})
		ports := m.Next().Ports
		if got := [2]controller.Buttons{ports[0].Buttons, ports[1].Buttons}; got != c.want ||
			!slices.Equal(actions, c.actions) {
			t.Errorf("%v gives %v and %v", c.pads, got, actions)
		}
	}
}
