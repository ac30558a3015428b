package loader

import (
	"cmp"
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/tia"
)

// Setup is what a user says about the machine. Whatever is left out is found from the program.
type Setup struct {
	Scheme      string
	Standard    *tia.Standard
	Controllers [2]*controller.Kind
	Seed        *uint64         // for a random power-on state
	PowerOn     console.PowerOn // how much of that state is random
	Game        int             // which game of a multicart, a zip or a tape, from 1; 0 if none is asked for
	NoTable     bool            // leave out the table of known games
	Remembered  Choices         // what the user chose for this ROM in the window
	SaveKey     *nvram.SaveKey  // keeps the contents of a SaveKey, if one is plugged in; nil for a blank one in memory
	Flash       *nvram.Flash    // the same for a cartridge's flash memory
}

// Over returns the setup with whatever it leaves out taken from another.
func (s Setup) Over(under Setup) Setup {
	s.Scheme = cmp.Or(s.Scheme, under.Scheme)
	s.Standard = cmp.Or(s.Standard, under.Standard)
	if s.Seed == nil { // a seed comes with its own kind of power-on, even if that is the zero value
		s.Seed = under.Seed
		s.PowerOn = cmp.Or(s.PowerOn, under.PowerOn)
	}
	s.Game = cmp.Or(s.Game, under.Game)
	s.NoTable = s.NoTable || under.NoTable
	s.Remembered = cmp.Or(s.Remembered, under.Remembered)
	s.SaveKey = cmp.Or(s.SaveKey, under.SaveKey)
	s.Flash = cmp.Or(s.Flash, under.Flash)
	for port, kind := range under.Controllers {
		s.Controllers[port] = cmp.Or(s.Controllers[port], kind)
	}
	return s
}

func (s Setup) choices() Choices {
	return Choices{Scheme: s.Scheme, Standard: s.Standard, Controllers: s.Controllers}
}

// ImageKey returns a text that is the same for all setups that load the same image from a ROM.
func (s Setup) ImageKey() string {
	return fmt.Sprint(s.Scheme, s.Standard, s.Game, s.NoTable, s.Remembered.Scheme, s.Remembered.Standard)
}

// Choices are the facts about a machine that a user can choose for a ROM. Whatever is zero is left to what comes later
// in the order of [Origin]. The JSON names are the layout of the player's preferences.
type Choices struct {
	Scheme      string              `json:"cart,omitzero"`
	Standard    *tia.Standard       `json:"tv,omitzero"`
	Controllers [2]*controller.Kind `json:"controllers,omitzero"`
	Switches    *console.Switches   `json:"switches,omitzero"` // those that are away from their usual positions
	Player1     *Seat               `json:"player1,omitzero"`
}

// A Seat is a controller that one player holds.
type Seat struct {
	Port   int `json:"port"`   // 0 is the left
	Paddle int `json:"paddle"` // which of a pair of paddles, or of a QuadTari's joysticks
}

// Options returns what a console for the program is built with.
func (p *Program) Options(setup Setup) console.Options {
	m := p.hardware(setup)
	setup = setup.Over(p.Defaults)
	options := console.Options{
		Scheme:      m.Scheme.Value,
		Standard:    m.Standard.Value,
		Controllers: [2]controller.Kind{m.Controllers[0].Value, m.Controllers[1].Value},
		Seed:        setup.Seed,
		PowerOn:     setup.PowerOn,
		StartBank:   m.StartBank.Value,
	}
	if setup.PowerOn != console.RandomAll {
		return options
	}
	if setup.Seed != nil && m.StartBank.From == FromDetection {
		options.StartBank = nil // a test from a random state is meant to find a program that needs one bank
	}
	if setup.Seed == nil && p.Known != nil && p.Known.NeedsTimer {
		options.PowerOn = console.RandomTimer
	}
	return options
}

// PowerOn returns a new console with the program in it.
func (p *Program) PowerOn(setup Setup) (*console.Console, error) {
	c, err := console.New(p.Image, p.Options(setup))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Path, err)
	}
	if processor := c.Cart().ARM(); processor != nil {
		processor.NameAddresses(func(addr uint32) string { return p.ARMSource().Describe(addr) })
	}
	if setup.SaveKey != nil {
		if err := setup.SaveKey.CheckIsNoneOf(p.Files); err != nil {
			return nil, err
		}
		setup.SaveKey.Attach(c)
	}
	if setup.Flash != nil {
		if err := setup.Flash.CheckIsNoneOf(p.Files); err != nil {
			return nil, err
		}
		setup.Flash.Attach(c)
	}
	return c, nil
}
