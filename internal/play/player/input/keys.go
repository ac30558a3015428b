package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/internal/text/suggest"
)

// A Key is a place on the keyboard, named for what a US keyboard has there. It is an index of KeyNames.
type Key uint8

// KeyNames returns the name of every key.
var KeyNames = sync.OnceValue(func() []string {
	names := strings.Fields(`Up Down Left Right PageUp PageDown Backspace Enter NumpadEnter Escape Space
		Tab Insert Delete Home End Pause PrintScreen ScrollLock CapsLock
		Backquote Minus Equal BracketLeft BracketRight Backslash IntlBackslash Semicolon Quote Comma Period Slash
		ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
		NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal`)
	names = append(names, strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "")...)
	for n := range 10 {
		names = append(names, "Numpad"+strconv.Itoa(n))
	}
	for n := range 24 {
		names = append(names, "F"+strconv.Itoa(n+1))
	}
	return names
})

// The keys that menus use, whatever the bindings. Those before keySpace type nothing.
const (
	keyUp Key = iota
	keyDown
	keyLeft
	keyRight
	keyPageUp
	keyPageDown
	keyBackspace
	keyEnter
	keyNumpadEnter
	keyEscape
	keySpace
	keyTab
	keyInsert
)

// otherNames are what people also call some keys.
func otherNames() map[string]string {
	return map[string]string{
		"arrowup": "Up", "arrowdown": "Down", "arrowleft": "Left", "arrowright": "Right",
		"esc": "Escape", "return": "Enter",
		"shift": "ShiftLeft", "ctrl": "ControlLeft", "control": "ControlLeft", "alt": "AltLeft",
		"`": "Backquote", "-": "Minus", "=": "Equal", "[": "BracketLeft", "]": "BracketRight", `\`: "Backslash",
		";": "Semicolon", "'": "Quote", ",": "Comma", ".": "Period", "/": "Slash",
	}
}

// Modifiers is a set of the keys that change what another does.
type Modifiers uint8

// The modifiers. A Mac's Command key counts as Ctrl.
const (
	Ctrl Modifiers = 1 << iota
	Alt
	Shift
)

var modifierNames = [...]string{"Ctrl", "Alt", "Shift"}

// modifier returns the modifier that a key is, or 0.
func (k Key) modifier() Modifiers {
	switch KeyNames()[k] {
	case "ControlLeft", "ControlRight", "MetaLeft", "MetaRight":
		return Ctrl
	case "AltLeft", "AltRight":
		return Alt
	case "ShiftLeft", "ShiftRight":
		return Shift
	}
	return 0
}

// A Chord is a key, with the modifiers that must be down when it is pressed.
type Chord struct {
	Key       Key
	Modifiers Modifiers
}

// ParseChord reads a chord such as "Shift+F10", in any letter case.
func ParseChord(text string) (chord Chord, err error) {
	find := func(names []string, word string) int {
		word = strings.TrimSpace(word)
		return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
	}
	words := strings.Split(text, "+")
	name := strings.TrimSpace(words[len(words)-1])
	for _, word := range words[:len(words)-1] {
		modifier := find(modifierNames[:], word)
		if modifier < 0 {
			return Chord{}, fmt.Errorf("in %.40q, only Ctrl, Alt and Shift can come before a +", text)
		}
		chord.Modifiers |= 1 << modifier
	}
	if usual, ok := otherNames()[strings.ToLower(name)]; ok {
		name = usual
	}
	key := find(KeyNames(), name)
	if key < 0 {
		return Chord{}, fmt.Errorf("there is no key %.40q%s", name, suggest.Hint(name, KeyNames()))
	}
	chord.Key = Key(key)
	return chord, nil
}

// String writes a chord as ParseChord reads it.
func (c Chord) String() (text string) {
	for i, name := range modifierNames {
		if c.Modifiers>>i&1 != 0 {
			text += name + "+"
		}
	}
	return text + KeyNames()[c.Key]
}
