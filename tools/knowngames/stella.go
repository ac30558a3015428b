package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/known"
)

// compareWithStella lists the entries of Stella's properties whose facts our list does not all have, and counts both
// those and the others.
func compareWithStella(out io.Writer, list []byte) error {
	var covered, left int
	for _, entry := range readProperties(string(list)) {
		game := known.LookupHashes("", entry["Cart.MD5"])
		if game == nil {
			game = new(known.Game)
		}
		ours := propertiesOf(game)
		var overrides bool
		var lacking []string
		for _, key := range slices.Sorted(maps.Keys(entry)) {
			value, counts := ours[key]
			overrides = overrides || counts
			if counts && value != ourWord(entry[key]) {
				lacking = append(lacking, key+" "+entry[key])
			}
		}
		switch {
		case lacking != nil:
			left++
			fmt.Fprintf(out, "%s: %s\n", entry["Cart.Name"], strings.Join(lacking, ", "))
		case overrides:
			covered++
		}
	}
	_, err := fmt.Fprintf(out, "%d entries are covered, and %d are left\n", covered, left)
	return err
}

// readProperties reads entries of lines that each have a quoted key and value, and that end with an empty key.
func readProperties(list string) (entries []map[string]string) {
	entry := map[string]string{}
	for line := range strings.Lines(list) {
		key, value, found := strings.Cut(strings.TrimSpace(line), `" "`)
		if found {
			entry[strings.TrimPrefix(key, `"`)] = strings.TrimSuffix(value, `"`)
		} else if len(entry) > 0 {
			entries = append(entries, entry)
			entry = map[string]string{}
		}
	}
	return entries
}

// ourWord translates one of Stella's values. Its other kinds of paddles differ only in how the mouse turns them.
func ourWord(value string) string {
	words := map[string]string{
		"KEYBOARD": "KEYPAD", "TRAKBALL": "TRACKBALL", "ATARIVOX": "SAVEKEY",
		"PADDLES_IAXIS": "PADDLES", "PADDLES_IAXDR": "PADDLES",
	}
	if word, ok := words[value]; ok {
		return word
	}
	return value
}

// propertiesOf gives a game's facts under Stella's keys.
func propertiesOf(game *known.Game) map[string]string {
	when := func(holds bool, value string) string {
		if holds {
			return value
		}
		return ""
	}
	kind := func(kind *controller.Kind) string {
		if kind == nil {
			return ""
		}
		return strings.ToUpper(kind.String())
	}
	properties := map[string]string{
		"Cart.Type":              game.Scheme,
		"Cart.StartBank":         "",
		"Display.Format":         "",
		"Console.LeftDiff":       when(game.Switches&console.LeftDifficultyA != 0, "A"),
		"Console.RightDiff":      when(game.Switches&console.RightDifficultyA != 0, "A"),
		"Console.SwapPorts":      when(game.Port == 1, "YES"),
		"Controller.SwapPaddles": when(game.Paddle == 1, "YES"),
		"Controller.Left":        kind(game.Controllers[0]),
		"Controller.Right":       kind(game.Controllers[1]),
		"Controller.Left1":       "", // what is in a QuadTari
	}
	if game.StartBank != nil {
		properties["Cart.StartBank"] = strconv.Itoa(*game.StartBank)
	}
	if game.Standard != nil {
		properties["Display.Format"] = game.Standard.String()
	}
	return properties
}
