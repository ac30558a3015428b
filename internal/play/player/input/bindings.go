package input

import (
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
)

// An Action is something that a key does besides working a controller. Its value is its name in the settings.
type Action string

// The actions. Reset and Select, which are held like buttons, are among the controls too.
const (
	Select           Action = "select"
	Reset            Action = "reset"
	Colour           Action = "colour"
	BlackAndWhite    Action = "bw"
	LeftDifficultyA  Action = "difficulty-a"
	LeftDifficultyB  Action = "difficulty-b"
	RightDifficultyA Action = "p2.difficulty-a"
	RightDifficultyB Action = "p2.difficulty-b"
	Menu             Action = "menu"
	Debug            Action = "debug"
	Pause            Action = "pause"
	NextFrame        Action = "next-frame"
	FastForward      Action = "fast-forward"
	Rewind           Action = "rewind"
	SaveState        Action = "save-state"
	LoadState        Action = "load-state"
	NextSlot         Action = "next-slot"
	PreviousSlot     Action = "previous-slot"
	Screenshot       Action = "screenshot"
	GIF              Action = "gif"
	FullScreen       Action = "full-screen"
	Mute             Action = "mute"
	Overlay          Action = "overlay"
	ObjectColours    Action = "object-colours"
	PowerCycle       Action = "power-cycle"
	Quit             Action = "quit"
)

// defaultKeys has a line for each thing that a key can do. The function keys, the second player's and the keypads' are
// where Stella has them.
const defaultKeys = `up Up W
down Down S
left Left A
right Right D
fire Space
booster K
trigger L
fire2
p2.up Y
p2.down H
p2.left G
p2.right J
p2.fire F
p2.booster 6
p2.trigger 7
p2.fire2
p3.up Numpad8
p3.down Numpad5
p3.left Numpad4
p3.right Numpad6
p3.fire Numpad0
p4.up Home
p4.down End
p4.left Delete
p4.right PageDown
p4.fire Insert
select F1
reset F2
colour F3
bw F4
difficulty-a F5
difficulty-b F6
p2.difficulty-a F7
p2.difficulty-b F8
save-state F9
next-slot F10
previous-slot Shift+F10
load-state F11
screenshot F12
gif Shift+F12
menu Escape
debug Backquote
pause P Pause
next-frame N
fast-forward Tab
rewind Backspace
mute M
full-screen Alt+Enter
overlay Alt+L
object-colours Alt+Comma
power-cycle Ctrl+R
quit Ctrl+Q
key-1 1
key-2 2
key-3 3
key-4 Q
key-5 W
key-6 E
key-7 A
key-8 S
key-9 D
key-star Z
key-0 X
key-pound C
p2.key-1 8
p2.key-2 9
p2.key-3 0
p2.key-4 I
p2.key-5 O
p2.key-6 P
p2.key-7 K
p2.key-8 L
p2.key-9 Semicolon
p2.key-star Comma
p2.key-0 Period
p2.key-pound Slash`

// A Binding gives the keys and the gamepad's buttons of a control or an action.
type Binding struct {
	Name   string
	Chords []Chord
	// Pad has the buttons on the player's own gamepad or, for an action, on any.
	Pad    PadButtons
	player int                // from 0; for a keypad's key, the port
	button controller.Buttons // 0 for an action
}

// OnKeypad reports whether the binding is one of a keypad's. Those count only while a keypad is plugged in, and then
// they win, so they may share their keys with the others.
func (b *Binding) OnKeypad() bool { return b.button >= controller.Key1 }

// IsAction reports whether the binding is an action's, and so belongs to no one player.
func (b *Binding) IsAction() bool { return b.button == 0 }

// Player returns whose control the binding is, from 0. For a keypad's key that is the port.
func (b *Binding) Player() int { return b.player }

// Control returns the binding's name without the prefix of its player.
func (b *Binding) Control() string { return strings.TrimPrefix(b.Name, PlayerPrefix(b.player)) }

// Bindings has a binding for everything that a key can do.
type Bindings []Binding

// DefaultBindings returns the keys as they are at first.
func DefaultBindings() (bindings Bindings) {
	for line := range strings.Lines(defaultKeys) {
		words := strings.Fields(line)
		binding := Binding{Name: words[0]}
		binding.findButton()
		binding.Pad = defaultButtons[binding.Control()]
		for _, word := range words[1:] {
			chord, _ := ParseChord(word) // a test reads them all back
			binding.Chords = append(binding.Chords, chord)
		}
		bindings = append(bindings, binding)
	}
	return bindings
}

// PlayerPrefix returns how the names of a player's controls begin. Players are counted from 0.
func PlayerPrefix(player int) string { return [MaxPlayers]string{"", "p2.", "p3.", "p4."}[player] }

// findButton works out from the binding's name whose button it is, if it is one.
func (b *Binding) findButton() {
	for player := range MaxPlayers {
		for _, control := range controls.All() {
			isPlayer1s := control.Port == 0 && control.Button < controller.SecondUp
			if isPlayer1s && b.Name == PlayerPrefix(player)+control.Name {
				b.player = player
				b.button = control.Button
			}
		}
	}
}

// Chords returns the keys of the binding of a name, or nil if there is no such binding.
func (b Bindings) Chords(name string) []Chord {
	if binding := b.Find(name); binding != nil {
		return binding.Chords
	}
	return nil
}

// Find returns the binding of a name, in any letter case, or nil.
func (b Bindings) Find(name string) *Binding {
	i := slices.IndexFunc(b, func(binding Binding) bool { return strings.EqualFold(binding.Name, name) })
	if i < 0 {
		return nil
	}
	return &b[i]
}
