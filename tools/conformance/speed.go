package main

import (
	"fmt"
	"math"
	"slices"
)

// rounds is how often each emulator runs each game. Ratios are taken within a round, which cancels a machine's slow
// spells.
const rounds = 5

// A group is the games that one figure is of.
type group struct {
	title   string
	has     func(testCase) bool
	withALE bool
}

var groups = []group{
	{"2K to 32K", func(c testCase) bool {
		// ALE does not load the first of these, and stops running the second.
		return c["tier"] == "core" && c["name"] != "vong1k" && c["name"] != "test-f4sc"
	}, true},
	{"three ARM games", func(c testCase) bool {
		return slices.Contains([]string{"spacerocks-encore", "stayfrosty2", "draconian"}, c["name"])
	}, false},
}

// speed prints frames per CPU second, beside the peers that are installed.
func (r *run) speed() error {
	games, err := r.table("games")
	if err != nil {
		return err
	}
	for _, g := range groups {
		chosen := slices.DeleteFunc(slices.Clone(games), func(c testCase) bool { return !g.has(c) })
		if err := r.timeGroup(g.title, chosen, r.emulators(g.withALE)); err != nil {
			return err
		}
	}
	return nil
}

// timeGroup takes sixer to be the first of the emulators.
func (r *run) timeGroup(title string, games []testCase, emulators []emulator) error {
	fmt.Printf("\n%-20s", "frames a second")
	for _, e := range emulators {
		fmt.Printf("%9s", e.name)
	}
	rates := make([][]float64, len(emulators)) // of each game
	ratios := make([][]float64, len(emulators))
	for _, game := range games {
		timings, err := r.timeGame(game, emulators)
		if err != nil {
			return fmt.Errorf("%s: %w", game["name"], err)
		}
		fmt.Printf("\n%-20s", game["name"])
		for i, timing := range timings {
			fmt.Printf("%9.0f", median(timing.rates))
			rates[i] = append(rates[i], median(timing.rates))
			ratios[i] = append(ratios[i], median(timing.ratios))
		}
	}
	fmt.Printf("\n%-20s", "geometric mean")
	for _, each := range rates {
		fmt.Printf("%9.0f", geometricMean(each))
	}
	fmt.Println()
	for i := 1; i < len(emulators); i++ {
		fmt.Printf("%s: %.2f times %s (worst game %.2f)\n",
			title, geometricMean(ratios[i]), emulators[i].name, slices.Min(ratios[i]))
	}
	return nil
}

// A timing has one emulator's rate in each round, and sixer's divided by it.
type timing struct{ rates, ratios []float64 }

func (r *run) timeGame(game testCase, emulators []emulator) ([]timing, error) {
	rom, err := r.rom(game)
	if err != nil {
		return nil, err
	}
	timings := make([]timing, len(emulators))
	for round := range rounds {
		for i, e := range emulators {
			rate, err := e.rate(rom[0])
			if err != nil {
				return nil, err
			}
			timings[i].rates = append(timings[i].rates, rate)
			timings[i].ratios = append(timings[i].ratios, timings[0].rates[round]/rate)
		}
	}
	return timings, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func geometricMean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += math.Log(value)
	}
	return math.Exp(sum / float64(len(values)))
}
