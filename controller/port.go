// Package controller models what plugs into the console's two nine-pin ports.
//
// A port has four direction pins, which the RIOT can read or drive; a fire pin, which the TIA reads; and two analogue
// pins, each charging a capacitor that the TIA reads and empties. A controller is a small type that says what it does
// to those seven pins, given the player's Controls. All state is in the Port, which is a plain value.
package controller

import (
	"fmt"
	"strings"
)

// Kind is a type of controller.
type Kind uint8

// The kinds.
const (
	Joystick Kind = iota
	Paddles
	BoosterGrip
	Genesis
	Driving
	Keypad
	Trackball
	AmigaMouse
	AtariMouse
	SaveKey
	QuadTari         // with two joysticks
	QuadTariSaveKey  // with a joystick in its first socket and a SaveKey in its second
	QuadTariSaveKeys // with two SaveKeys
	kindCount
)

// A device is one kind of controller.
type device interface {
	// sense returns what the device does to the pins in a cycle, and changes nothing.
	sense(p *Port, cycle int64) Pins
}

// A listener is a device that follows what the console drives onto the direction pins.
type listener interface {
	// drive is told of the pins that the console pulls low, before Port.DrivenLow changes. It returns as Drive does.
	drive(p *Port, cycle int64, low byte) (*EEPROM, []StoredByte)
}

var kinds = [kindCount]struct {
	name string
	device
	buttons Buttons
}{
	Joystick:    {"joystick", joystick{}, stick | Fire},
	Paddles:     {"paddles", paddles{}, Fire | Fire2},
	BoosterGrip: {"boostergrip", boosterGrip{}, stick | Fire | Booster | Trigger},
	Genesis:     {"genesis", genesis{}, stick | Fire | Booster},
	Driving:     {"driving", driving{}, Fire},
	Keypad:      {"keypad", keypad{}, keys},
	Trackball:   {"trackball", trackball{}, Fire},
	AmigaMouse:  {"amigamouse", amigaMouse{}, Fire},
	AtariMouse:  {"atarimouse", atariMouse{}, Fire},
	SaveKey:     {"savekey", saveKey{}, 0},

	QuadTari:         {"quadtari", quadTari{[2]Kind{Joystick, Joystick}}, stick | Fire | secondStick},
	QuadTariSaveKey:  {"quadtari-savekey", quadTari{[2]Kind{Joystick, SaveKey}}, stick | Fire},
	QuadTariSaveKeys: {"quadtari-savekeys", quadTari{[2]Kind{SaveKey, SaveKey}}, 0},
}

// Heeds reports whether the kind has every control that is not at rest.
func (k Kind) Heeds(c Controls) bool {
	return c.Buttons&^kinds[k].buttons == 0 && (k == Paddles || c.Paddles == [2]int16{}) &&
		(c.X == 0 || k.Turns()) && (c.Y == 0 || k.Turns() && k != Driving)
}

// String returns the kind's name.
func (k Kind) String() string { return kinds[k].name }

// KindNames lists the names that Kind.UnmarshalText accepts.
func KindNames() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.name
	}
	return names
}

// MarshalText gives the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name, in any letter case.
func (k *Kind) UnmarshalText(name []byte) error {
	for i, kind := range kinds {
		if strings.EqualFold(kind.name, string(name)) {
			*k = Kind(i)
			return nil
		}
	}
	return fmt.Errorf("there is no controller %q; choose from %s", name, strings.Join(KindNames(), ", "))
}

// The direction pins, 1 to 4, as the bits of a nibble.
const (
	pinUp = 1 << iota
	pinDown
	pinLeft
	pinRight
	allPins = 0x0F
)

// Pins is what a controller does to its port. The zero value does nothing.
type Pins struct {
	Low     byte // the direction pins that it pulls low
	FireLow bool
	analog  [2]path // pins 5 and 9
}

// Port is one of the console's sockets, with what is plugged into it. The JSON names are the layout of saved states.
type Port struct {
	Kind       Kind       `json:"kind"`
	Controls   Controls   `json:"controls"`
	DrivenLow  byte       `json:"drivenLow"` // the direction pins that the console pulls low
	Capacitors capacitors `json:"capacitors"`
	Motion     motion     `json:"motion"`
	EEPROM     EEPROM     `json:"eeprom"` // of the first SaveKey on the port
	Adapter    adapter    `json:"quadTari,omitzero"`
}

// Sense returns the digital pins in a cycle.
func (p *Port) Sense(cycle int64) Pins { return kinds[p.Kind].sense(p, cycle) }

// Plug changes the kind of controller, from a cycle on.
func (p *Port) Plug(cycle int64, kind Kind) {
	p.settle(cycle)
	p.Kind = kind
}

// SetControls changes what the player does, from a cycle on.
func (p *Port) SetControls(cycle int64, controls Controls) {
	if controls != p.Controls {
		p.settle(cycle)
		p.Motion = motion{Position: p.Motion.at(cycle, p.Controls), Since: cycle}
		p.Controls = controls
	}
}

// Drive gives the levels to which the console sets the four direction pins, from a cycle on.
// If that ends a write to a SaveKey, it returns the SaveKey's chip and the bytes that were stored.
func (p *Port) Drive(cycle int64, levels byte) (chip *EEPROM, stored []StoredByte) {
	low := ^levels & allPins
	if device, ok := kinds[p.Kind].device.(listener); ok {
		chip, stored = device.drive(p, cycle, low)
	}
	if low != p.DrivenLow {
		p.settle(cycle)
		p.DrivenLow = low
	}
	return chip, stored
}
