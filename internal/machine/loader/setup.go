package loader

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"sync"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/detect"
	"github.com/sixer-emu/sixer/tia"
)

// Setup is what a user says about the machine. Whatever is left out is found from the program.
type Setup struct {
	Scheme      string
	Standard    *tia.Standard
	Controllers [2]*controller.Kind
	Seed        *uint64        // for a random power-on state
	SaveKey     *nvram.SaveKey // keeps the contents of a SaveKey, if one is plugged in; nil for a blank one in memory
	Flash       *nvram.Flash   // the same for a cartridge's flash memory
}

// Over returns the setup with whatever it leaves out taken from another.
func (s Setup) Over(under Setup) Setup {
	s.Scheme = cmp.Or(s.Scheme, under.Scheme)
	s.Standard = cmp.Or(s.Standard, under.Standard)
	s.Seed = cmp.Or(s.Seed, under.Seed)
	s.SaveKey = cmp.Or(s.SaveKey, under.SaveKey)
	s.Flash = cmp.Or(s.Flash, under.Flash)
	for port, kind := range under.Controllers {
		s.Controllers[port] = cmp.Or(s.Controllers[port], kind)
	}
	return s
}

// ImageKey returns a text that is the same for all setups that load the same image from a ROM.
func (s Setup) ImageKey() string { return fmt.Sprint(s.Standard) }

// Options combines a setup with what is known of the program.
func (p *Program) Options(setup Setup) console.Options {
	setup = setup.Over(p.Defaults)
	if p.Game != nil && setup.Standard != nil && *setup.Standard == tia.PAL {
		setup.Standard = new(tia.PAL60) // the built-in games have 262 lines on every console
	}
	options := console.Options{Scheme: cmp.Or(setup.Scheme, p.Scheme), Standard: setup.Standard, Seed: setup.Seed}
	for port, verdict := range p.Controllers(setup) {
		options.Controllers[port] = verdict.Kind
	}
	return options
}

// Controllers says what goes in each port, and why: what the setup asks for, or else what a built-in game declares,
// or else what the program is found to use.
func (p *Program) Controllers(setup Setup) (verdicts [2]detect.Verdict) {
	setup = setup.Over(p.Defaults)
	for port, kind := range setup.Controllers {
		switch {
		case kind != nil:
			verdicts[port] = detect.Verdict{Kind: *kind, Evidence: "asked for"}
		case p.Game != nil:
			verdicts[port] = detect.Verdict{Kind: p.Game.Controllers[port], Evidence: "the game declares it"}
		default:
			verdicts[port] = p.detected(cmp.Or(setup.Scheme, p.Scheme))[port]
		}
	}
	return verdicts
}

// detections remembers verdicts by scheme and image, since finding them takes milliseconds and a suite of tests
// powers on the same program many times.
var detections sync.Map

func (p *Program) detected(scheme string) [2]detect.Verdict {
	type key struct {
		scheme string
		image  [sha256.Size]byte
	}
	find, _ := detections.LoadOrStore(key{scheme, sha256.Sum256(p.Image)},
		sync.OnceValue(func() [2]detect.Verdict { return detect.Controllers(p.Image, scheme) }))
	return find.(func() [2]detect.Verdict)()
}

// PowerOn returns a new console with the program in it.
func (p *Program) PowerOn(setup Setup) (*console.Console, error) {
	c, err := console.New(p.Image, p.Options(setup))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Path, err)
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
