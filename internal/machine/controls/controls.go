// Package controls has the one table of names for what a player can do, which input files, test scripts, the debugger
// and the key settings all use. It also makes seeded random input.
package controls

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// RightPrefix turns the name of a control of the left port into that of the right port's.
const RightPrefix = "p2."

// A Control is a button, a switch, or something that takes a number.
type Control struct {
	Name   string
	Port   int
	Button controller.Buttons // if it is a button
	Switch console.Switches   // if it is a switch
	Limit  int                // if it takes a number: the greatest, either side of 0
	axis   func(*controller.Controls) *int16
}

const fastest = 127

var portControls = []Control{
	{Name: "up", Button: controller.Up},
	{Name: "down", Button: controller.Down},
	{Name: "left", Button: controller.Left},
	{Name: "right", Button: controller.Right},
	{Name: "fire", Button: controller.Fire},
	{Name: "fire2", Button: controller.Fire2},
	{Name: "booster", Button: controller.Booster},
	{Name: "trigger", Button: controller.Trigger},
	{Name: "paddle", Limit: controller.PaddleRange, axis: paddle(0)},
	{Name: "paddle2", Limit: controller.PaddleRange, axis: paddle(1)},
	{Name: "dx", Limit: fastest, axis: func(c *controller.Controls) *int16 { return &c.X }},
	{Name: "dy", Limit: fastest, axis: func(c *controller.Controls) *int16 { return &c.Y }},
}

func paddle(index int) func(*controller.Controls) *int16 {
	return func(c *controller.Controls) *int16 { return &c.Paddles[index] }
}

var keypadKeys = []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "star", "0", "pound"}

var switches = []Control{
	{Name: "reset", Switch: console.Reset},
	{Name: "select", Switch: console.Select},
	{Name: "bw", Switch: console.BlackAndWhite},
	{Name: "difficulty-a", Switch: console.LeftDifficultyA},
	{Name: RightPrefix + "difficulty-a", Switch: console.RightDifficultyA},
}

// All returns every control: the left port's, the right port's, those of a QuadTari's second joysticks, and the
// switches.
var All = sync.OnceValue(func() (all []Control) {
	for port, prefix := range []string{"", RightPrefix} {
		for _, control := range portControls {
			control.Name, control.Port = prefix+control.Name, port
			all = append(all, control)
		}
		for i, key := range keypadKeys {
			all = append(all, Control{Name: prefix + "key-" + key, Port: port, Button: controller.Key1 << i})
		}
	}
	for port, prefix := range []string{"p3.", "p4."} { // the second joysticks of two QuadTaris
		for _, control := range portControls {
			if button := control.Button.OnSecondJoystick(); button != 0 {
				all = append(all, Control{Name: prefix + control.Name, Port: port, Button: button})
			}
		}
	}
	return append(all, switches...)
})

// byName also has the left port's controls under "p1.", which is what someone who has seen "p2." will try.
var byName = sync.OnceValue(func() map[string]Control {
	controls := map[string]Control{}
	for _, control := range All() {
		controls[control.Name] = control
		if left, paired := strings.CutPrefix(control.Name, RightPrefix); paired {
			controls["p1."+left] = controls[left]
		}
	}
	return controls
})

// Lookup finds a control by its name, in any letter case.
func Lookup(name string) (Control, error) {
	if control, found := byName()[strings.ToLower(name)]; found {
		return control, nil
	}
	var names []string
	for _, control := range All() {
		names = append(names, control.Name)
	}
	return Control{}, fmt.Errorf("there is no control %.40q%s", name, suggest.Hint(name, names))
}

// Get returns the control's number, or for a button or a switch 1 if it is held and 0 if not.
func (c Control) Get(input console.Input) int {
	switch {
	case c.axis != nil:
		return int(*c.axis(&input.Ports[c.Port]))
	case input.Ports[c.Port].Buttons&c.Button != 0 || input.Switches&c.Switch != 0:
		return 1
	}
	return 0
}

// Set gives the control a value of the kind that Get returns. 0 puts it at rest.
func (c Control) Set(input *console.Input, value int) {
	switch port := &input.Ports[c.Port]; {
	case c.axis != nil:
		*c.axis(port) = int16(min(max(value, -c.Limit), c.Limit))
	case value != 0:
		port.Buttons |= c.Button
		input.Switches |= c.Switch
	default:
		port.Buttons &^= c.Button
		input.Switches &^= c.Switch
	}
}

// Hold adds to input the controls that tokens name, each as NAME or, if it takes a number, NAME=N.
func Hold(input *console.Input, tokens ...string) error {
	for _, token := range tokens {
		name, number, hasNumber := strings.Cut(token, "=")
		control, err := Lookup(name)
		if err != nil {
			return err
		}
		value := 1
		if control.axis != nil {
			value, err = strconv.Atoi(number)
			if err != nil || value < -control.Limit || value > control.Limit {
				return fmt.Errorf("%.40q: write %s=N, with N from -%d to %[3]d", token, control.Name, control.Limit)
			}
		} else if hasNumber {
			return fmt.Errorf("%.40q: %s takes no number", token, control.Name)
		}
		control.Set(input, value)
	}
	return nil
}

// Tokens returns the tokens that Hold turns into input.
func Tokens(input console.Input) (tokens []string) {
	for _, control := range All() {
		switch value := control.Get(input); {
		case value == 0:
		case control.axis != nil:
			tokens = append(tokens, control.Name+"="+strconv.Itoa(value))
		default:
			tokens = append(tokens, control.Name)
		}
	}
	return tokens
}
