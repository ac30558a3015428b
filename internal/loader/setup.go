package loader

import (
	"cmp"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/savekey"
	"github.com/sixer-emu/sixer/tia"
)

// Setup is what a user says about the machine. Whatever is left out is found from the program.
type Setup struct {
	Scheme      string
	Standard    *tia.Standard
	Controllers [2]*controller.Kind
	Seed        *uint64       // for a random power-on state
	SaveKey     *savekey.File // keeps the contents of a SaveKey, if one is plugged in; nil for a blank one in memory
}

// Options combines a setup with what is known of the program.
func (p *Program) Options(setup Setup) console.Options {
	options := console.Options{Scheme: cmp.Or(setup.Scheme, p.Scheme), Standard: setup.Standard, Seed: setup.Seed}
	if p.Game != nil {
		options.Controllers = p.Game.Controllers
	}
	for port, kind := range setup.Controllers {
		if kind != nil {
			options.Controllers[port] = *kind
		}
	}
	return options
}

// PowerOn returns a new console with the program in it.
func (p *Program) PowerOn(setup Setup) (*console.Console, error) {
	c, err := console.New(p.Image, p.Options(setup))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Path, err)
	}
	if setup.SaveKey != nil {
		setup.SaveKey.Attach(c)
	}
	return c, nil
}
