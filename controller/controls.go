package controller

// Buttons is a set of the things that a player can hold on one controller.
type Buttons uint32

// The buttons. A controller ignores those that it lacks.
const (
	Up Buttons = 1 << iota
	Down
	Left
	Right
	Fire    // also the first paddle's button, and a mouse's
	Fire2   // the second paddle's button
	Booster // a Booster Grip's top button, and a Genesis pad's C
	Trigger // a Booster Grip's trigger
	Key1    // the keypad, row by row
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9
	KeyStar
	Key0
	KeyPound
	SecondUp // the joystick in a QuadTari's second socket
	SecondDown
	SecondLeft
	SecondRight
	SecondFire

	stick       = Up | Down | Left | Right
	keys        = KeyPound<<1 - Key1
	secondStick = SecondFire<<1 - SecondUp
)

// OnSecondJoystick returns the buttons of a QuadTari's second joystick that match the directions and Fire in b.
func (b Buttons) OnSecondJoystick() Buttons { return b & (stick | Fire) * SecondUp }

// Opposites returns the directions that a joystick leaves when it is pushed in those of b.
func (b Buttons) Opposites() Buttons {
	const backward = Up | Left | SecondUp | SecondLeft
	return b&backward<<1 | b>>1&backward
}

// PaddleRange is how far a paddle turns each way from its centre.
const PaddleRange = 500

// Controls is what a player does with whatever is in one port. The zero value is at rest.
type Controls struct {
	Buttons Buttons `json:"buttons"`
	// Paddles go from -PaddleRange, fully to the left at a megohm, to PaddleRange. A step is a kilohm.
	Paddles [2]int16 `json:"paddles"`
	// X and Y are speeds, in steps a frame to the right and down, of a trackball or a mouse.
	// X also turns a driving controller, which has 16 steps to a turn.
	X int16 `json:"x"`
	Y int16 `json:"y"`
}
