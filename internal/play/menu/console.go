package menu

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/tia"
)

// consoleOptions are the options that belong to the game in the console. The player remembers them for its ROM.
func consoleOptions(m *Menus) []widget.Option {
	p := m.player
	facts := p.Facts()
	options := []widget.Option{controllerOption(p, facts, 0), controllerOption(p, facts, 1)}
	if len(p.Input.Places()) > 1 {
		options = append(options, seatOption(p, facts))
	}
	colour := switchOption(p, "TV type", console.BlackAndWhite, "colour", "b/w")
	colour.StartsGroup = true
	standard := standardOption(p, facts)
	standard.StartsGroup = true
	return append(options,
		colour,
		switchOption(p, "Left difficulty", console.LeftDifficultyA, "B", "A"),
		switchOption(p, "Right difficulty", console.RightDifficultyA, "B", "A"),
		standard,
		schemeOption(p, facts),
		widget.Option{Label: "Go back to all as detected", StartsGroup: true, Change: func(int) {
			p.Choose(func(c *loader.Choices) { *c = loader.Choices{} })
		}},
	)
}

const detectedPrefix = "detected: "

// A choice is a fact about the machine that the user may set, or leave as it is detected.
type choice[T comparable] struct {
	values []T
	now    T
	from   loader.Origin
	name   string // of the value now
	// set is given nil for "detected".
	set func(*loader.Choices, *T)
}

// option steps through "detected" and then each of the values.
func (c choice[T]) option(p *player.Player, label string) widget.Option {
	const detected = -1
	at, value := slices.Index(c.values, c.now), c.name
	if c.from > loader.FromMemory {
		at, value = detected, detectedPrefix+c.name
	}
	return widget.Option{Label: label, Value: value, Change: func(step int) {
		count := len(c.values) + 1
		var next *T
		if i := (at+1+step+count)%count - 1; i != detected {
			next = &c.values[i]
		}
		p.Choose(func(choices *loader.Choices) { c.set(choices, next) })
	}}
}

// firstValues returns the values of a type from 0 up to a count.
func firstValues[T ~uint8](count int) (values []T) {
	for i := range count {
		values = append(values, T(i))
	}
	return values
}

func controllerOption(p *player.Player, facts loader.Machine, port int) widget.Option {
	kind := p.Input.Kinds[port] // which a loaded state may have changed
	return choice[controller.Kind]{
		values: firstValues[controller.Kind](len(controller.KindNames())),
		now:    kind, from: facts.Controllers[port].From, name: kindName(kind),
		set: func(c *loader.Choices, kind *controller.Kind) { c.Controllers[port] = kind },
	}.option(p, portNames[port]+" port")
}

func seatOption(p *player.Player, facts loader.Machine) widget.Option {
	var seats []loader.Seat
	places := p.Input.Places()
	for _, place := range places {
		seats = append(seats, loader.Seat{Port: place.Port, Paddle: place.Index})
	}
	first := p.Input.First % len(places)
	return choice[loader.Seat]{
		values: seats, now: seats[first], from: facts.Player1.From, name: placeName(places[first]),
		set: func(c *loader.Choices, seat *loader.Seat) { c.Player1 = seat },
	}.option(p, "Player 1 has")
}

func standardOption(p *player.Player, facts loader.Machine) widget.Option {
	now := p.Machine().Console.Standard()
	// A built-in game runs as PAL60 when PAL is chosen. The next step must still start from PAL.
	chosen := cmp.Or(p.Choices().Standard, &now)
	return choice[tia.Standard]{
		values: firstValues[tia.Standard](len(tia.StandardNames())),
		now:    *chosen, from: facts.Standard.From, name: chosen.String(),
		set: func(c *loader.Choices, standard *tia.Standard) { c.Standard = standard },
	}.option(p, "TV standard")
}

func schemeOption(p *player.Player, facts loader.Machine) widget.Option {
	scheme, _ := p.Machine().Console.Cart().Scheme()
	return choice[string]{
		values: p.Game().Program.Schemes(), now: scheme.Name, from: facts.Scheme.From, name: scheme.Name,
		set: func(c *loader.Choices, name *string) { c.Scheme = *cmp.Or(name, new("")) },
	}.option(p, "Cartridge")
}

// switchOption flips a switch. One of its two positions is the detected one.
func switchOption(p *player.Player, label string, which console.Switches, usual, other string) widget.Option {
	now, detected := p.Input.Switches, p.Detected().Switches.Value
	value := usual
	if now&which != 0 {
		value = other
	}
	if now&which == detected&which {
		value = detectedPrefix + value
	}
	return widget.Option{Label: label, Value: value, Change: func(int) {
		flipped := now ^ which
		// The colour switch may be away from its place only because its key has paused the game.
		kept := p.Facts().Switches.Value&^which | flipped&which
		p.Choose(func(c *loader.Choices) {
			c.Switches = &kept
			if kept == detected {
				c.Switches = nil
			}
		})
		p.Input.Switches = flipped
	}}
}

var portNames = [2]string{"Left", "Right"}

func placeName(place input.Place) string {
	port := [2]string{"left port", "right port"}[place.Port]
	switch {
	case place.Kind == controller.Paddles:
		return fmt.Sprintf("paddle %d", 2*place.Port+place.Index+1)
	case place.Index > 0:
		return port + ", second"
	}
	return port
}

func kindName(kind controller.Kind) string {
	name, ok := map[controller.Kind]string{
		controller.SaveKey: "SaveKey", controller.BoosterGrip: "Booster Grip", controller.Genesis: "Genesis pad",
		controller.AmigaMouse: "Amiga mouse", controller.AtariMouse: "Atari mouse",
		controller.QuadTari: "QuadTari", controller.QuadTariSaveKey: "QuadTari, SaveKey",
		controller.QuadTariSaveKeys: "QuadTari, 2 SaveKeys",
	}[kind]
	if ok {
		return name
	}
	return kind.String()
}
