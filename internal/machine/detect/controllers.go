package detect

import (
	"bytes"
	"math/bits"
	"slices"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
)

// A Verdict is the controller for one port, with a phrase that says why.
type Verdict struct {
	Kind     controller.Kind
	Evidence string
}

// Ports is what a program wants in the console's ports.
type Ports struct {
	Verdicts [2]Verdict // left, right
	// The first player has the controller in Port, and of a pair of paddles the one numbered Paddle.
	Port, Paddle int
}

// Controllers plays a program for a few seconds and watches how it uses the ports. Where its reads only suggest a
// controller, that is plugged in to see whether the program responds. A wrong guess would make a joystick game
// unplayable, so in doubt the verdict is a joystick.
func Controllers(c Cartridge) (ports Ports) {
	g := c.play([2]controller.Kind{}, 0)
	for port := range ports.Verdicts {
		ports.Verdicts[port] = Verdict{controller.Joystick, "no sign of another"}
		if g == nil {
			continue
		}
		if verdict, found := c.judge(g, port); found {
			ports.Verdicts[port] = verdict
		}
	}
	if g != nil && !g.stalled {
		ports.seatFirstPlayer(g)
	}
	return ports
}

func (c Cartridge) judge(g *game, port int) (verdict Verdict, found bool) {
	use := &g.use[port]
	if g.stalled && !use.callsEEPROM() {
		if verdict, found := c.judgeGenesis(g, port); found || g.stopped {
			return verdict, found
		}
	}
	if verdict, found := c.judgeQuadTari(g, port); found {
		return verdict, true
	}
	switch {
	case use.callsEEPROM():
		return Verdict{controller.SaveKey, "it addresses an EEPROM"}, true
	case g.scansKeypad(port):
		return Verdict{controller.Keypad, "it drives the rows and reads the columns"}, true
	case use.timesPots() && g.respondsToPaddles(port):
		return Verdict{controller.Paddles, "it times the analogue pins"}, true
	case use.countsSteps():
		for _, kind := range []controller.Kind{controller.Trackball, controller.AmigaMouse, controller.AtariMouse} {
			if g.follows(port, kind) {
				return Verdict{kind, "it counts steps all down the picture"}, true
			}
		}
	}
	if g.usesTrigger(port) {
		return Verdict{controller.BoosterGrip, "it responds to a third button"}, true
	}
	if verdict, found := c.judgeGenesis(g, port); found {
		return verdict, true
	}
	if use.directionReads > 0 && g.countsGrayCode(port) && !g.obeys(port, controller.Left, controller.Right) {
		return Verdict{controller.Driving, "it follows a Gray code on two pins"}, true
	}
	if port == 1 && use.fireReads == 0 && c.hasSaveKeyRoutines() {
		return Verdict{controller.SaveKey, "it has the usual routines for one, and no other use for the port"}, true
	}
	return Verdict{}, false
}

// scansKeypad reports whether the program pulls rows low and reads columns, in any order and however few of them.
func (g *game) scansKeypad(port int) bool {
	use := &g.use[port]
	rows := bits.OnesCount8(use.rows)
	readsColumns := use.potReads[0]+use.potReads[1] >= habit
	if rows >= 3 && readsColumns {
		return true
	}
	// The third column is the fire pin, which says nothing by itself.
	suspect := use.everLow != 0 && readsColumns && use.potFrames < habit ||
		rows >= 2 && (readsColumns || use.fireFrames >= habit)
	const allKeys = controller.KeyPound<<1 - controller.Key1
	const firstColumn = controller.Key1 | controller.Key4 | controller.Key7 | controller.KeyStar
	return suspect && g.notices(port, controller.Keypad, allKeys, firstColumn, firstColumn<<1, firstColumn<<2)
}

func (g *game) respondsToPaddles(port int) bool {
	turnedTo := func(position int16) *trial {
		return g.try(port, controller.Paddles, hold(controller.Controls{Paddles: [2]int16{position, position}}))
	}
	return !turnedTo(480).goesAs(turnedTo(200))
}

// usesTrigger reports whether the program takes the first pot for a Booster Grip's trigger. One that times the pot is
// looking for paddles, and one that reads that pot alone, and uses the whole byte, has a "#" missing.
func (g *game) usesTrigger(port int) bool {
	use := &g.use[port]
	if use.potReads[0] == 0 || use.potFrames >= habit || !g.notices(port, controller.BoosterGrip, controller.Trigger) {
		return false
	}
	return use.potTested[0] || use.potReads[1] > 0 || !g.usesUndrivenBits(port)
}

// usesUndrivenBits reports whether the program goes otherwise when the bits that no pin drives are turned over.
func (g *game) usesUndrivenBits(port int) bool {
	usual := g.try(port, controller.Joystick, holdButtons(0))
	tools := instrument.Of(g.machine)
	tools.FloatTIA(func(last byte) byte { return ^last })
	defer tools.FloatTIA(nil)
	return !g.try(port, controller.Joystick, holdButtons(0)).goesAs(usual)
}

// saveKeyIdioms start an I2C message on the right port. They are from the two versions of the routines that most games
// use, the first with and without a NOP, and with X in place of A.
var saveKeyIdioms = []string{
	"\xA9\x08\x8D\x80\x02\xA9\x0C\x8D\x81", "\xA9\x08\x8D\x80\x02\xEA\xA9\x0C\x8D\x81",
	"\xA2\x08\x8E\x80\x02\xA2\x0C\x8E\x81", "\xA9\x18\x8D\x80\x02\x4A\x8D\x81",
}

// hasSaveKeyRoutines finds the games that turn to their SaveKey only later, as when a game is over.
func (c Cartridge) hasSaveKeyRoutines() bool {
	return slices.ContainsFunc(saveKeyIdioms, func(idiom string) bool { return bytes.Contains(c.Image, []byte(idiom)) })
}

// judgeGenesis starts afresh with a pad, since programs look for one as they power on. A pad at rest holds both pots
// high, where a joystick leaves them low.
func (c Cartridge) judgeGenesis(withJoystick *game, port int) (verdict Verdict, found bool) {
	use := &withJoystick.use[port]
	if use.potReads[1] == 0 {
		return Verdict{}, false
	}
	withPad := withJoystick // a program that only keeps copying the pin can be given the pad now
	if use.potTested[1] || use.potReads[1] < habit {
		withPad = c.playWithPads(withJoystick, port)
	}
	switch {
	case withPad.stalled:
		return Verdict{}, false
	case withPad.use[port].potFrames >= habit:
		return Verdict{}, false // it takes the pad for paddles
	case withJoystick.stalled:
		return Verdict{controller.Genesis, "it does not start without one"}, use.potTested[1]
	}
	padAtRest := withPad.try(port, controller.Genesis, holdButtons(0))
	joystickAtRest := withJoystick.try(port, controller.Joystick, holdButtons(0))
	switch {
	case !use.potTested[1] && padAtRest.picture != joystickAtRest.picture:
		return Verdict{}, false // it reads the pin by mistake, and a pad would upset it
	case !withPad.try(port, controller.Genesis, holdButtons(controller.Booster)).goesAs(padAtRest):
		return Verdict{controller.Genesis, "it responds to a second button"}, true
	}
	tellsThemApart := use.potTested[1] && !padAtRest.endsAs(joystickAtRest)
	return Verdict{controller.Genesis, "it plays otherwise with one plugged in"}, tellsThemApart
}

// playWithPads plays as long as a game with joysticks did, with a Genesis pad in a port. One play serves both ports if
// the program reads the second pot of each, and has no other use for them.
func (c Cartridge) playWithPads(g *game, port int) *game {
	mayWantPad := func(use *portUse) bool { return use.potReads[1] > 0 && use.potFrames < habit && use.everLow == 0 }
	if !mayWantPad(&g.use[0]) || !mayWantPad(&g.use[1]) {
		return c.playWith(port, controller.Genesis, g.frames)
	}
	if g.withPads == nil {
		g.withPads = c.play([2]controller.Kind{controller.Genesis, controller.Genesis}, g.frames)
	}
	return g.withPads
}

// seatFirstPlayer gives the first player the right port if the program uses only that, and the second paddle if it
// times only that.
func (p *Ports) seatFirstPlayer(g *game) {
	if p.Verdicts[0].Kind == controller.Joystick && g.use[0].fireReads == 0 && g.prefersRight(p.Verdicts[1].Kind) {
		p.Port = 1
	}
	reads := g.use[p.Port].potReads
	if p.Verdicts[p.Port].Kind == controller.Paddles && reads[0] < reads[1]/habit {
		p.Paddle = 1
	}
}

// prefersRight reports whether a program that never reads the left fire pin plays with the right port alone.
// One read of SWCHA gives the directions of both ports, so only their effects can tell.
func (g *game) prefersRight(right controller.Kind) bool {
	ways := []controller.Buttons{
		controller.Up | controller.Left | controller.Fire, controller.Down | controller.Right,
	}
	switch {
	case right == controller.SaveKey || right == controller.QuadTariSaveKeys:
		return false
	case g.use[1].directionReads == 0 && g.use[1].fireReads == 0 && !g.use[1].readsPots():
		return false
	case g.obeys(0, ways...):
		return false
	case right != controller.Joystick || g.use[1].fireFrames >= habit || g.obeys(1, ways...):
		return true
	}
	return g.notices(1, controller.Joystick, ways...) && !g.notices(0, controller.Joystick, ways...)
}
