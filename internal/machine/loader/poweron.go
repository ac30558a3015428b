package loader

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
)

// ramPrefix marks a seed that makes only the RAM and the timer random, as they are in the window.
const ramPrefix = "ram:"

// SetPowerOn reads SEED or ram:SEED.
func (s *Setup) SetPowerOn(text string) error {
	number, onlyRAM := strings.CutPrefix(strings.ToLower(text), ramPrefix)
	seed, err := strconv.ParseUint(number, 10, 64)
	if err != nil {
		return fmt.Errorf("a seed is a whole number, 0 or more, which may follow %q: %w", ramPrefix, errors.Unwrap(err))
	}
	s.Seed = &seed
	s.PowerOn = console.RandomAll
	if onlyRAM {
		s.PowerOn = console.RandomRAMAndTimer
	}
	return nil
}

// PowerOnText returns what SetPowerOn reads, or "" if there is no seed.
func (s Setup) PowerOnText() string {
	switch {
	case s.Seed == nil:
		return ""
	case s.PowerOn == console.RandomRAMAndTimer:
		return ramPrefix + strconv.FormatUint(*s.Seed, 10)
	}
	return strconv.FormatUint(*s.Seed, 10)
}

// Edition returns a built-in game with the image that suits a setup's TV standard. It returns any other program itself.
func (p *Program) Edition(setup Setup) *Program {
	if p.Game == nil {
		return p
	}
	target := p.Target
	target.Setup = setup
	program := target.loadGame(p.Game)
	program.Target = target
	return program
}
