package loader

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/machine/detect"
	"github.com/sixer-emu/sixer/internal/machine/known"
	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// A ChoiceError says that a file holds several games, and that Setup.Game is none of them.
type ChoiceError struct {
	Path  string
	Asked int      // Setup.Game
	Games []string // their titles
}

func (e *ChoiceError) Error() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s holds %d ROMs", e.Path, len(e.Games))
	if e.Asked != 0 {
		fmt.Fprintf(&text, ", and none has the number %d", e.Asked)
	}
	text.WriteString("; choose one with --game N:")
	for i, title := range e.Games {
		fmt.Fprintf(&text, "\n%4d  %s", i+1, title)
	}
	return text.String()
}

// identify looks a freshly read image up in the table, and narrows it to one game if it holds several.
func (p *Program) identify(setup Setup) error {
	setup = setup.Over(p.Defaults)
	p.Known = lookUp(p.Image, setup)
	if p.Known != nil && p.Known.Scheme == "CM" && setup.Scheme == "" {
		return fmt.Errorf("%s is the CompuMate, whose keyboard and board sixer does not emulate", p.Path)
	}
	games, err := p.split(setup)
	if err != nil {
		return fmt.Errorf("%s: %w", p.Path, err)
	}
	inZipOfSeveral := p.Games != nil
	switch {
	case games == nil && !inZipOfSeveral && setup.Game > 1:
		return fmt.Errorf("%s holds one game, so there is no game %d", p.Path, setup.Game)
	case games == nil:
		p.cutToScheme(setup)
		return nil
	case inZipOfSeveral: // the number has been spent on the zip
		p.takeGame(games[0], setup)
		return nil
	}
	for i, game := range games {
		title := fmt.Sprintf("%s, game %d", p.Title(), i+1)
		if known := lookUp(game, setup); known != nil && known.Title != p.Title() {
			title = known.Title
		}
		p.Games = append(p.Games, title)
	}
	p.Number = cmp.Or(setup.Game, 1)
	if p.Number < 1 || p.Number > len(games) {
		return &ChoiceError{Path: p.Path, Asked: setup.Game, Games: p.Games}
	}
	p.takeGame(games[p.Number-1], setup)
	return nil
}

// lookUp finds an image in the table, or else the ROM that it is a careless dump of.
func lookUp(image []byte, setup Setup) *known.Game {
	if setup.NoTable {
		return nil
	}
	if game := known.Lookup(image); game != nil {
		return game
	}
	if rom, _, err := cart.Trim(image); err == nil && len(rom) != len(image) {
		return known.Lookup(rom)
	}
	return nil
}

// split returns the games in a multicart or on a Supercharger tape, or nil for an image of one game.
func (p *Program) split(setup Setup) (games [][]byte, err error) {
	for _, layer := range p.layers(setup) {
		if count := cart.Multicart(layer.Scheme); count > 0 {
			return cart.Split(p.Image, count)
		}
		// A scheme that is too small for the whole image may be meant for the chosen game.
		if scheme, ok := cart.Lookup(layer.Scheme); ok && scheme.Fits(len(p.Image)) && scheme.Name != "AR" {
			return nil, nil
		}
	}
	if rom, _, err := cart.Trim(p.Image); err == nil && cart.TapeGames(rom) != nil {
		return cart.TapeGames(rom), nil
	}
	if p.Known != nil || project.IsSource(p.Path) {
		return nil, nil
	}
	if count := detect.Multicart(p.Image, gamesInName(p.fileName())); count > 0 {
		return cart.Split(p.Image, count)
	}
	return nil, nil
}

var gamesInNamePattern = lazy.Regexp(`(?i)(\d+)[ _-]?in[ _-]?1`)

// gamesInName returns the 4 of "4-in-1", or 0. The name may as well be that of one game taken from such a cartridge.
func gamesInName(name string) int {
	match := gamesInNamePattern().FindStringSubmatch(name)
	if match == nil {
		return 0
	}
	count, _ := strconv.Atoi(match[1]) // a number that is too large is no multicart's either
	return cart.Multicart(strconv.Itoa(count) + "IN1")
}

// takeGame narrows the program to one game of its image. A game that the table lacks keeps its collection's facts.
func (p *Program) takeGame(game []byte, setup Setup) {
	if len(game) != len(p.Image) {
		p.source = nil // which is of the whole image
	}
	p.Image = game
	p.Known = cmp.Or(lookUp(game, setup), p.Known)
}

// cutToScheme drops the end of an image whose extension names a smaller scheme.
func (p *Program) cutToScheme(setup Setup) {
	chosen := p.namedScheme(setup)
	if scheme, ok := cart.Lookup(chosen.Value); ok && chosen.From == FromFileName {
		p.Image = scheme.Cut(p.Image)
	}
}
