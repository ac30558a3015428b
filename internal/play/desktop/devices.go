package desktop

import (
	"image"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// devices reads the keyboard, the mouse and the gamepads, once in each refresh.
type devices struct {
	// Devices is what a game's controllers are worked from.
	input.Devices
	// forWidgets lacks the keys, which depend on what is shown; see widgetInput.
	forWidgets widget.Input
	navigator  input.Navigator
	started    time.Time
	movedAt    time.Duration // when the mouse last moved

	keys    []ebiten.Key // by input.Key
	x, y    float64      // the mouse in the last refresh
	settled int          // refreshes since the cursor was caught or let go, which may have moved it
	padIDs  []ebiten.GamepadID
}

// ebitenKeys returns Ebiten's code for each input.Key.
func ebitenKeys() ([]ebiten.Key, error) {
	keys := make([]ebiten.Key, len(input.KeyNames()))
	for i, name := range input.KeyNames() {
		if err := keys[i].UnmarshalText([]byte(name)); err != nil {
			return nil, err
		}
	}
	return keys, nil
}

func newDevices() (*devices, error) {
	keys, err := ebitenKeys()
	return &devices{keys: keys, started: time.Now()}, err
}

// read looks at every device. The mouse is measured against the game's picture, in the window's pixels.
func (d *devices) read(picture image.Rectangle) {
	for i, key := range d.keys {
		// Ebiten counts a key that went down and up again since the last refresh as both.
		d.Down[i] = ebiten.IsKeyPressed(key)
		d.Pressed[i] = inpututil.IsKeyJustPressed(key)
	}
	d.Modifiers = 0
	for key, modifier := range map[ebiten.Key]input.Modifiers{
		ebiten.KeyControl: input.Ctrl, ebiten.KeyMeta: input.Ctrl,
		ebiten.KeyAlt: input.Alt, ebiten.KeyShift: input.Shift,
	} {
		if ebiten.IsKeyPressed(key) {
			d.Modifiers |= modifier
		}
	}
	d.forWidgets = widget.Input{
		DeviceScale: ebiten.Monitor().DeviceScaleFactor(), Now: d.now(),
		Shift: d.Modifiers&input.Shift != 0,
		Typed: string(ebiten.AppendInputChars(nil)),
	}
	d.readMouse(picture)
	d.readPads()
}

// now returns the time since the window was made.
func (d *devices) now() time.Duration { return time.Since(d.started) }

// widgetInput returns the input for the widgets. The game's keys in the bindings, if any, work a menu too.
func (d *devices) widgetInput(bindings input.Bindings) widget.Input {
	in := d.forWidgets
	for _, chord := range d.navigator.Update(&d.Devices, bindings, in.Now) {
		in.Keys = append(in.Keys, widget.Key(chord.String()))
	}
	return in
}

func (d *devices) readMouse(picture image.Rectangle) {
	x, y := ebiten.CursorPositionF()
	d.settled++
	if d.settled <= 2 {
		d.x, d.y = x, y
	}
	if x != d.x || y != d.y {
		d.movedAt = d.forWidgets.Now
	}
	width := float64(max(picture.Dx(), 1))
	d.Mouse = input.Mouse{
		X: (x - float64(picture.Min.X)) / width, DX: (x - d.x) / width, DY: (y - d.y) / width,
		Captured: ebiten.CursorMode() == ebiten.CursorModeCaptured,
		Down:     ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
	}
	d.x, d.y = x, y

	in := &d.forWidgets
	in.Pointer = image.Pt(int(x), int(y))
	in.Down = d.Mouse.Down
	in.Pressed = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.RightClicked = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	in.Wheel.X, in.Wheel.Y = ebiten.Wheel()
	if runtime.GOOS == "js" { // a browser counts in pixels
		in.Wheel = widget.Point{X: in.Wheel.X / widget.Notch, Y: in.Wheel.Y / widget.Notch}
	}
}

// setCursor shows, hides or captures the mouse's cursor.
func (d *devices) setCursor(mode ebiten.CursorModeType) {
	was := ebiten.CursorMode()
	if mode == was {
		return
	}
	ebiten.SetCursorMode(mode)
	if mode == ebiten.CursorModeCaptured || was == ebiten.CursorModeCaptured {
		d.settled = 0
	}
}

// standardButtons is in the order of the bits of input.PadButtons.
var standardButtons = [...]ebiten.StandardGamepadButton{
	ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom,
	ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight,
	ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight,
	ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightTop,
	ebiten.StandardGamepadButtonCenterLeft, ebiten.StandardGamepadButtonCenterRight,
	ebiten.StandardGamepadButtonFrontTopLeft, ebiten.StandardGamepadButtonFrontTopRight,
	ebiten.StandardGamepadButtonFrontBottomLeft, ebiten.StandardGamepadButtonFrontBottomRight,
	ebiten.StandardGamepadButtonLeftStick, ebiten.StandardGamepadButtonRightStick,
}

// plainButtons is a guess at the numbered buttons of a gamepad that has no known layout.
var plainButtons = [...]input.PadButtons{
	input.PadSouth, input.PadEast, input.PadWest, input.PadNorth, input.PadLeftShoulder, input.PadRightShoulder,
	input.PadLeftTrigger, input.PadRightTrigger, input.PadBack, input.PadStart, input.PadLeftStick, input.PadRightStick,
}

// readPads lists the gamepads afresh, so one may be plugged in at any time.
func (d *devices) readPads() {
	d.padIDs = ebiten.AppendGamepadIDs(d.padIDs[:0])
	d.Pads = d.Pads[:0]
	slices.Sort(d.padIDs)
	for _, id := range d.padIDs {
		var pad input.Pad
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			pad.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
			pad.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
			for bit, button := range standardButtons {
				if ebiten.IsStandardGamepadButtonPressed(id, button) {
					pad.Buttons |= 1 << bit
				}
			}
		} else {
			pad.X, pad.Y = ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
			for number, button := range plainButtons {
				if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(number)) {
					pad.Buttons |= button
				}
			}
		}
		d.Pads = append(d.Pads, pad)
	}
}
