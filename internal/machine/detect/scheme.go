package detect

import (
	"slices"

	"github.com/sixer-emu/sixer/cart"
)

// A Board is the scheme that an image runs on, and the bank that it must start in.
type Board struct {
	Scheme    string // "" if nothing speaks for any scheme
	Evidence  string
	StartBank *int // nil for the scheme's usual one
}

// Scheme finds an image's board. It starts from the guesses that the image's bytes give, and runs them where there is
// doubt. If none of them runs, it tries their other start banks and every other scheme of that size.
func Scheme(image []byte) Board {
	rom, _, err := cart.Trim(image)
	if err != nil {
		return Board{}
	}
	best, outcome, tried := bestGuess(image, rom)
	if outcome != fails {
		return best
	}
	if best.Scheme != "" {
		best.StartBank, outcome = bestStartBank(image, best.Scheme)
	}
	if outcome == runsAndSwitches {
		return best
	}
	// A scheme that nothing speaks for must prove itself by switching. Otherwise a faulty program would pass as sound
	// on any board that happened to hide its fault.
	for _, scheme := range cart.SchemesFor(len(rom)) {
		if !slices.Contains(tried, scheme) && !needsDriver(scheme) &&
			(Cartridge{Image: image, Scheme: scheme.Name}).tryOut(briefly) == runsAndSwitches {
			return Board{Scheme: scheme.Name, Evidence: "it makes steady frames only so"}
		}
	}
	return best
}

// bestGuess runs the guesses that the bytes give, until one is beyond doubt. It also returns the schemes that it ran.
func bestGuess(image, rom []byte) (best Board, result outcome, tried []*cart.Scheme) {
	var first cart.Guess
	for guess := range cart.Guesses(rom) {
		board := Board{Scheme: guess.Scheme.Name, Evidence: guess.Evidence}
		cartridge := Cartridge{Image: image, Scheme: board.Scheme}
		switch {
		case first.Scheme == nil && slices.Contains([]string{"2K", "4K", "ELF"}, board.Scheme):
			return board, runs, nil // no other board for such an image gives a sign that running could find
		case first.Scheme == nil:
			first = guess
			best = board
			result = cartridge.tryOut(patiently)
		case result != fails && first.Weight == cart.Firm && guess.Weight != cart.Firm:
			return best, result, tried // firm evidence that runs is not given up for less
		default:
			// A hint is worth as little as no evidence until the program switches banks on its scheme.
			rival := cartridge.tryOut(briefly)
			if rival > result && (guess.Weight != cart.Hinted || rival == runsAndSwitches) {
				board.Evidence += "; it runs better so than as " + first.Scheme.Name
				best = board
				result = rival
			}
		}
		tried = append(tried, guess.Scheme)
		if result == runsAndSwitches {
			break
		}
	}
	return best, result, tried
}

// needsDriver reports whether a scheme's images always carry a driver that gives them away.
func needsDriver(scheme *cart.Scheme) bool {
	return slices.Contains([]string{"CDF", "DPC+", "BUS"}, scheme.Name)
}

// StartBank returns the bank that an image must start in under a scheme, or nil if the usual one will do or none will.
func StartBank(image []byte, scheme string) *int {
	cartridge := Cartridge{Image: image, Scheme: scheme}
	if cartridge.startBanks() < 2 || cartridge.tryOut(patiently) != fails {
		return nil
	}
	bank, _ := bestStartBank(image, scheme)
	return bank
}

func bestStartBank(image []byte, scheme string) (best *int, result outcome) {
	cartridge := Cartridge{Image: image, Scheme: scheme}
	banks := cartridge.startBanks()
	if banks < 2 {
		return nil, fails
	}
	const mostToTry = 16 // the first ones and the last
	for bank := range banks {
		if bank >= mostToTry && bank < banks-1 {
			continue
		}
		cartridge.StartBank = &bank
		if tried := cartridge.tryOut(briefly); tried > result {
			best = &bank
			result = tried
		}
		if result == runsAndSwitches {
			break
		}
	}
	return best, result
}

// Multicart returns the number of games in an image that holds several, or 0. The claim is the number that the file's
// name suggests, or 0. Either it or the image's bytes must speak for a split, and then each part must run by itself.
func Multicart(image []byte, claim int) int {
	rom, _, err := cart.Trim(image)
	if err != nil || len(rom) != len(image) {
		return 0
	}
	counts := cart.LikelySplits(rom)
	if claim > 0 {
		counts = slices.Insert(counts, 0, claim)
	}
	for _, count := range counts {
		games, err := cart.Split(rom, count)
		if err == nil && allRun(games) {
			return count
		}
	}
	return 0
}

// allRun tries a sample of the games. Of four it lets one fail, since dumps of such collections are often flawed.
func allRun(games [][]byte) bool {
	const sample = 4
	failures := 0
	for i := range min(len(games), sample) {
		game := Cartridge{Image: games[i*max(len(games)/sample, 1)]}
		if game.tryOut(briefly) == fails {
			failures++
		}
	}
	return failures <= min(len(games)/sample, 1)
}
