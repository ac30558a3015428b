// Package padlayouts keeps Ebiten from parsing its list of gamepads as the program starts. That would be half of the
// start-up time of every command, and only the window has a use for the list.
//
// Ebiten has no way to ask for this, so the package reaches Ebiten's variable by its name and empties it. Go
// initialises the package first because it imports nothing, whereas Ebiten waits for fmt. If Ebiten renames the
// variable, and on systems whose lists have other names, nothing is taken and Ebiten parses its list as usual.
package padlayouts

import _ "unsafe" // for go:linkname

//go:linkname ebitensList github.com/hajimehoshi/ebiten/v2/internal/gamepaddb.controllerBytes_linbsd
var ebitensList []byte

var taken []byte

func init() { taken, ebitensList = ebitensList, nil }

// Taken returns the list that Ebiten has not parsed, which may be empty. The window must give it back.
func Taken() string { return string(taken) }
