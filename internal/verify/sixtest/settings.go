package sixtest

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/text/suggest"
	"github.com/sixer-emu/sixer/tia"
)

// settings are what a test says about its machine.
type settings struct {
	rom     statement // without its options; the zero value stands for the project's ROM
	build   project.Options
	setup   loader.Setup
	saveKey string // the file with its contents at the start
}

// readSettings takes in the commands that describe the machine, and refuses unknown ones.
func (c *compiler) readSettings(t *test) error {
	var firstRun statement
	for s := range t.start().statements {
		var err error
		command, known := commands()[s.command]
		switch {
		case !known:
			err = fmt.Errorf("there is no command %.40q%s", s.command, hintForCommand(s.command))
		case command.runs:
			firstRun = cmp.Or(firstRun, s)
		case command.setting == nil:
		case firstRun.command != "":
			err = fmt.Errorf("%s describes the machine, so it must come before the %s at %s",
				s.command, firstRun.command, firstRun.at)
		default:
			err = command.setting(&c.settings, s)
		}
		if err := c.stopAt(s, err); err != nil {
			return err
		}
	}
	return nil
}

// override lets the command line's flags win over the script.
func (p *settings) override(options Options) {
	flags := options.Setup
	p.build = options.Build.Over(p.build)
	p.setup = flags.Over(p.setup)
	if flags.SaveKey != nil {
		p.saveKey = ""
	}
	if left := p.setup.Controllers[0]; p.saveKey != "" && (left == nil || !left.HasSaveKey()) {
		p.setup.Controllers[1] = cmp.Or(p.setup.Controllers[1], new(controller.SaveKey))
	}
}

func setCart(p *settings, s statement) error {
	p.setup.Scheme = cart.TypeName(s.rest)
	if p.setup.Scheme == "" {
		return fmt.Errorf("there is no cartridge type %.40q%s", s.rest, suggest.Hint(s.rest, cart.TypeNames()))
	}
	return nil
}

func setTV(p *settings, s statement) error {
	p.setup.Standard = new(tia.Standard)
	return p.setup.Standard.UnmarshalText([]byte(s.rest))
}

func setController(port int) func(*settings, statement) error {
	return func(p *settings, s statement) error {
		p.setup.Controllers[port] = new(controller.Kind)
		return p.setup.Controllers[port].UnmarshalText([]byte(s.rest))
	}
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("a seed is a decimal number from 0 up, and %.40q is none", text)
	}
	return seed, nil
}

func setPowerOn(p *settings, s statement) error { return p.setup.SetPowerOn(s.rest) }

func setGame(p *settings, s statement) error {
	number, err := strconv.Atoi(s.rest)
	if err != nil || number < 1 {
		return errUsage
	}
	p.setup.Game = number
	return nil
}

func setSaveKey(p *settings, s statement) (err error) {
	p.saveKey, err = s.path()
	return err
}
