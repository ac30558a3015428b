package detect

import (
	"bytes"
	"slices"

	"github.com/sixer-emu/sixer/controller"
)

// signedForQuadTari reports whether an image asks for a QuadTari in a port, with the texts that Stella looks for.
// Games that show the word in their own font have its letters at some other offset.
func signedForQuadTari(image []byte, port int) bool {
	if bytes.Contains(image, []byte([...]string{"QUADL", "QUADR"}[port])) {
		return true
	}
	for _, letterA := range []byte{'A', 0x0B, 0x0C} {
		word := []byte("QUADTARI")
		for i := range word {
			word[i] += letterA - 'A'
		}
		if bytes.Contains(image, word) {
			return true
		}
	}
	return false
}

// judgeQuadTari finds a QuadTari by the image's signature, or by two joysticks that do like things for two players.
func (c Cartridge) judgeQuadTari(g *game, port int) (verdict Verdict, found bool) {
	use := &g.use[port]
	signed := signedForQuadTari(c.Image, port)
	// A program knows a QuadTari by its second pot, and perhaps its first. It may be testing those for another
	// controller, and then a QuadTari does not make it read twice.
	looksForOne := use.potTested[1] && use.potFrames < habit && use.rows&0x03 == 0
	if signed || looksForOne {
		frames := startUpFrames
		if use.callsEEPROM() {
			frames += g.firstCall
		}
		withKeys := c.playWith(port, controller.QuadTariSaveKeys, frames)
		switch addressed := withKeys.use[port].addressed; {
		case addressed[0] && addressed[1]:
			return Verdict{controller.QuadTariSaveKeys, "it addresses an EEPROM in each socket of a QuadTari"}, true
		case addressed[1] && (signed || !use.callsEEPROM()):
			return Verdict{controller.QuadTariSaveKey, "it addresses an EEPROM in a QuadTari's second socket"}, true
		}
		looksForOne = looksForOne && (withKeys.readsTwice(port) || g.readsTwice(port))
	}
	switch {
	case use.callsEEPROM():
		return Verdict{}, false
	case signed:
		return Verdict{controller.QuadTari, "the image is signed for it"}, true
	case looksForOne:
		g = c.playWith(port, controller.QuadTari, g.frames)
	case !g.readsTwice(port):
		return Verdict{}, false
	}
	return Verdict{controller.QuadTari, "it reads two joysticks in turn, by bit 7 of VBLANK"}, g.hasTwoJoysticks(port)
}

// readsTwice reports whether the program mostly reads a port twice in a frame, as two joysticks need.
func (g *game) readsTwice(port int) bool {
	return max(g.use[port].directionReads, g.use[port].fireReads) >= 3*g.frames/2
}

// hasTwoJoysticks reports whether each control of a QuadTari's two joysticks changes as many bytes as its twin, and
// other ones. A game for one joystick may read it on both sides of a write to VBLANK too, but for different ends.
func (g *game) hasTwoJoysticks(port int) bool {
	const oneWay = controller.Up | controller.Right | controller.Fire
	atRest := g.try(port, controller.QuadTari, holdButtons(0))
	changes := func(buttons controller.Buttons) []int {
		return g.try(port, controller.QuadTari, holdButtons(buttons)).changes(atRest)
	}
	if len(changes(oneWay.OnSecondJoystick())) == 0 {
		return false
	}
	for _, button := range []controller.Buttons{controller.Up, controller.Right, controller.Fire} {
		first, second := changes(button), changes(button.OnSecondJoystick())
		if len(first) != len(second) || len(first) > 0 && slices.Equal(first, second) {
			return false
		}
	}
	return true
}

// playWith is play with a controller in one port, and a joystick in the other.
func (c Cartridge) playWith(port int, kind controller.Kind, frames int) *game {
	var kinds [2]controller.Kind
	kinds[port] = kind
	return c.play(kinds, frames)
}
