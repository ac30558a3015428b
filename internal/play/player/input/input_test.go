package input

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

// desk is a mapper with the devices that a window would give it.
type desk struct {
	*Mapper
	Devices
	t *testing.T
}

func newDesk(t *testing.T, left, right controller.Kind) *desk {
	d := &desk{Mapper: NewMapper(DefaultBindings()), t: t}
	d.Kinds = [2]controller.Kind{left, right}
	return d
}

func (d *desk) key(name string) Key {
	chord, err := ParseChord(name)
	if err != nil {
		d.t.Fatal(err)
	}
	d.Modifiers = chord.Modifiers
	return chord.Key
}

func (d *desk) refresh() []Action {
	actions := d.Update(&d.Devices)
	clear(d.Pressed[:])
	d.Mouse.DX, d.Mouse.DY = 0, 0
	return actions
}

func (d *desk) press(names ...string) []Action {
	for _, name := range names {
		d.Down[d.key(name)], d.Pressed[d.key(name)] = true, true
	}
	return d.refresh()
}

func (d *desk) release(names ...string) {
	for _, name := range names {
		d.Down[d.key(name)] = false
	}
	d.refresh()
}

func (d *desk) run(frames int) (input console.Input) {
	for range frames {
		input = d.Next()
	}
	return input
}

func (d *desk) expect(want string) {
	d.t.Helper()
	if got := strings.Join(controls.Tokens(d.Next()), " "); got != want {
		d.t.Errorf("the console has %q, want %q", got, want)
	}
}

func TestEveryDefaultKeyIsReadBackAndEveryButtonHasABinding(t *testing.T) {
	bindings := DefaultBindings()
	var lines []string
	for _, binding := range bindings {
		line := binding.Name
		for _, chord := range binding.Chords {
			line += " " + chord.String()
		}
		lines = append(lines, line)
	}
	if strings.Join(lines, "\n") != defaultKeys {
		t.Errorf("the defaults are read as\n%s", strings.Join(lines, "\n"))
	}
	for _, control := range controls.All() {
		if control.Limit == 0 && bindings.Find(control.Name) == nil {
			t.Errorf("%s has no binding", control.Name)
		}
	}
}

func TestKeysWorkEachController(t *testing.T) {
	const joystick, paddles, keypad = controller.Joystick, controller.Paddles, controller.Keypad
	for _, c := range []struct {
		left, right controller.Kind
		keys, want  string
	}{
		{joystick, joystick, "Up Right Space K", "up right fire"},
		{joystick, joystick, "W A H J F", "up left p2.down p2.right p2.fire"},
		{joystick, joystick, "F1 F2", "reset select"},
		{controller.BoosterGrip, controller.SaveKey, "S D K L", "down right booster trigger"},
		{controller.Genesis, controller.Genesis, "K 6", "booster p2.booster"},
		{controller.SaveKey, joystick, "Left", "p2.left"},
		{paddles, paddles, "Space F", "fire fire2"},
		{paddles, joystick, "F Y", "fire2 p2.up p2.fire"},
		{keypad, keypad, "1 W C P Slash", "key-1 key-5 key-pound p2.key-6 p2.key-pound"},
		{keypad, joystick, "S Down", "key-8 p2.down"},
		{controller.Trackball, controller.AmigaMouse, "Left Space H", "fire dx=-4 p2.dy=4"},
	} {
		d := newDesk(t, c.left, c.right)
		if actions := d.press(strings.Fields(c.keys)...); slices.Contains(actions, Pause) {
			t.Errorf("%s pauses", c.keys)
		}
		d.expect(c.want)
	}
}

func TestATapBetweenFramesIsNotLost(t *testing.T) {
	d := newDesk(t, controller.Joystick, controller.Joystick)
	d.press("Space", "F2")
	d.release("Space", "F2")
	d.refresh()
	d.expect("fire reset")
	d.expect("fire reset")
	d.expect("")
}

func TestOfOppositeDirectionsTheLaterWins(t *testing.T) {
	d := newDesk(t, controller.Joystick, controller.SaveKey)
	d.press("Left")
	d.press("D")
	d.expect("right")
	d.run(shortestTap)
	d.release("D")
	d.expect("left")
	d.press("Up", "Down", "J") // at one moment, and the second player has the same stick
	d.expect("up left")
}

func TestModifiersChooseTheAction(t *testing.T) {
	d := newDesk(t, controller.BoosterGrip, controller.Joystick)
	for key, want := range map[string]Action{
		"F10": NextSlot, "Shift+F10": PreviousSlot, "Alt+L": Overlay, "Shift+F9": SaveState,
	} {
		if got := d.press(key); !slices.Equal(got, []Action{want}) || len(d.refresh()) > 0 {
			t.Errorf("%s does %v, want %v once", key, got, want)
		}
		d.expect("")
		d.release(key)
	}
}

func TestAModifierThatIsFireModifiesNothing(t *testing.T) {
	d := newDesk(t, controller.Joystick, controller.Joystick)
	d.Bindings.Find("fire").Chords = []Chord{{Key: d.key("ControlLeft")}}
	if actions := d.press("Ctrl+ControlLeft", "Ctrl+Q", "Ctrl+R"); len(actions) > 0 {
		t.Errorf("firing did %v", actions)
	}
	d.expect("fire")
	d.release("ControlLeft")
	if actions := d.press("Ctrl+ControlRight", "Ctrl+Q"); !slices.Equal(actions, []Action{Quit}) {
		t.Errorf("the other Ctrl did %v", actions)
	}
}

func TestWhatLeavesAMenuDoesNotReachTheGame(t *testing.T) {
	d := newDesk(t, controller.Paddles, controller.Joystick)
	d.Pads, d.Mouse.Down = []Pad{{Buttons: PadSouth}}, true
	d.press("Space")
	d.Release()
	d.refresh()
	d.expect("")
}

func TestGamepadsComeAndGo(t *testing.T) {
	d := newDesk(t, controller.BoosterGrip, controller.Joystick)
	d.refresh()
	d.Pads = []Pad{{X: -1, Buttons: PadEast | PadLeftShoulder}, {Y: 0.2, Buttons: PadUp | PadSouth | PadBack}}
	d.refresh()
	if !d.Holds(Rewind) {
		t.Error("the left shoulder does not rewind")
	}
	d.expect("left booster p2.up p2.fire select")
	d.Pads = nil
	d.refresh()
	d.run(shortestTap)
	d.expect("")
}

func TestAPaddleFollowsTheMouseAndTheKeysWithinItsSweep(t *testing.T) {
	d := newDesk(t, controller.Paddles, controller.Paddles)
	d.Sweep = [2]int16{200, 400}
	d.Mouse = Mouse{X: 0.25, DX: -0.1, Down: true}
	d.refresh()
	d.expect("fire paddle=250 paddle2=300 p2.paddle=300 p2.paddle2=300")
	d.Mouse = Mouse{X: 9, DX: 0.5, Captured: true}
	d.refresh()
	paddle := func(frames int) int16 { return d.run(frames).Ports[0].Paddles[0] }
	if got := paddle(2); got != 350 {
		t.Errorf("after a captured move: %d", got)
	}
	d.press("Left")
	if nudged, end := paddle(1), paddle(60); nudged != 349 || end != 200 {
		t.Errorf("a key turns it to %d and then %d", nudged, end)
	}
	d.release("Left")
	d.run(shortestTap)
	d.First, d.Mouse = 3, Mouse{X: 2, DX: 1}
	d.refresh()
	d.expect("paddle=200 paddle2=300 p2.paddle=300 p2.paddle2=400")
}

func TestTheMouseTurnsWheelsAndKeepsFractions(t *testing.T) {
	for kind, want := range map[controller.Kind][2]int{controller.Trackball: {40, -20}, controller.Driving: {4, 0}} {
		d := newDesk(t, controller.Joystick, kind)
		var total [2]int
		for range 64 {
			d.Mouse = Mouse{DX: 1.0 / 512, DY: -1.0 / 1024}
			d.refresh()
			port := d.Next().Ports[1]
			total[0], total[1] = total[0]+int(port.X), total[1]+int(port.Y)
		}
		if total != want {
			t.Errorf("%v made %v steps, want %v", kind, total, want)
		}
	}
}

func TestMenusTakeKeysAndGamepads(t *testing.T) {
	var n Navigator
	var d Devices
	var got []string
	bindings := DefaultBindings()
	wait := func(from, to time.Duration) {
		for now := from; now < to; now += 10 {
			for _, chord := range n.Update(&d, bindings, now*time.Millisecond) {
				got = append(got, chord.String())
			}
			clear(d.Pressed[:])
		}
	}
	press := func(names ...string) {
		for _, name := range names {
			d.Pressed[slices.Index(KeyNames(), name)] = true
		}
	}
	d.Pads = []Pad{{}, {Y: 1}}
	wait(0, 500)
	d.Pads[1] = Pad{Buttons: PadSouth}
	wait(500, 2000)
	press("Space", "Escape", "A")
	wait(2000, 3000)
	bindings = nil // as while typing
	d.Modifiers = Ctrl
	press("ControlLeft", "Backspace", "A")
	wait(3000, 4000)
	if want := "Down Down Down Enter Left Enter Escape Ctrl+Backspace Ctrl+A"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFourPlayersHaveKeysForTwoQuadTaris(t *testing.T) {
	m := NewMapper(DefaultBindings())
	m.Kinds = [2]controller.Kind{controller.QuadTari, controller.QuadTari}
	var d Devices
	for _, name := range []string{"Up", "H", "Numpad4", "Insert"} {
		d.Pressed[slices.Index(KeyNames(), name)] = true
	}
	m.Update(&d)
	ports := m.Next().Ports
	left, right := controller.Up|controller.SecondLeft, controller.Down|controller.SecondFire
	if ports[0].Buttons != left || ports[1].Buttons != right {
		t.Errorf("the ports hold %v", ports)
	}
}
