package menu

import (
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// consoleOptions are the options that belong to the game in the console.
func consoleOptions(m *Menus) []widget.Option {
	mapper := m.player.Input
	flip := func(label string, which console.Switches, usual, other string) widget.Option {
		if mapper.Switches&which != 0 {
			usual = other
		}
		return widget.Option{Label: label, Value: usual, Change: func(int) { mapper.Switches ^= which }}
	}
	options := []widget.Option{
		flip("TV type", console.BlackAndWhite, "colour", "b/w"),
		flip("Left difficulty", console.LeftDifficultyA, "B", "A"),
		flip("Right difficulty", console.RightDifficultyA, "B", "A"),
	}
	for port, kind := range mapper.Kinds {
		count := len(controller.KindNames())
		options = append(options, widget.Option{
			Label: portNames[port] + " port", Value: kindName(kind), StartsGroup: port == 0,
			Change: func(step int) {
				next := controller.Kind((int(kind) + count + step) % count)
				m.player.Choose(func(c *loader.Choices) { c.Controllers[port] = &next })
			},
		})
	}
	if places := mapper.Places(); len(places) > 1 {
		count := len(places)
		options = append(options, widget.Option{
			Label: "Player 1 has", Value: placeName(places[mapper.First%count]),
			Change: func(step int) { mapper.First = (mapper.First + count + step) % count },
		})
	}
	return options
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
		controller.QuadTari: "two joysticks", controller.QuadTariSaveKey: "joystick and SaveKey",
		controller.QuadTariSaveKeys: "two SaveKeys",
	}[kind]
	if ok {
		return name
	}
	return kind.String()
}
