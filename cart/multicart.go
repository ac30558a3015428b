package cart

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A multicart holds several games of one size, and steps to the next each time that the power comes on. While the power
// is on it is the cartridge of that one game, so it needs no board: the image is split instead.

var multicartCounts = []int{2, 4, 8, 16, 32, 64, 128}

// Multicart returns the number of games in a type of multicart, or 0 if the name is not that of one. The names are
// 2IN1 to 128IN1, in any letter case, and the file extensions that Stella shortens them to, such as 2N1 and 16N.
func Multicart(name string) (games int) {
	name = strings.ToUpper(name)
	for _, count := range multicartCounts {
		number := strconv.Itoa(count)
		short := number + "N1"
		if name == number+"IN1" || name == short || name == short[:3] {
			return count
		}
	}
	return 0
}

// TypeNames lists the names of all schemes and multicarts.
func TypeNames() (names []string) {
	for _, scheme := range schemes {
		names = append(names, scheme.Name)
	}
	for _, count := range multicartCounts {
		names = append(names, fmt.Sprintf("%dIN1", count))
	}
	return names
}

// TypeName returns the usual spelling of the scheme or multicart that a name or a file extension asks for, or "".
func TypeName(name string) string {
	if scheme, ok := Lookup(name); ok {
		return scheme.Name
	}
	if count := Multicart(name); count > 0 {
		return fmt.Sprintf("%dIN1", count)
	}
	return ""
}

// Split cuts the image of a multicart into its games.
func Split(image []byte, count int) (games [][]byte, err error) {
	size := len(image) / count
	if size*count != len(image) || size < half || SchemesFor(size) == nil {
		return nil, fmt.Errorf("an image of %d bytes cannot hold %d games of one size", len(image), count)
	}
	return slices.Collect(slices.Chunk(image, size)), nil
}

// LikelySplits returns the numbers of games, greatest first, into which a ROM's bytes suggest that it divides.
// Only running the parts can tell whether it does.
func LikelySplits(rom []byte) (counts []int) {
	for _, size := range []int{half, WindowSize, 2 * WindowSize} {
		count := len(rom) / size
		if count*size != len(rom) || !slices.Contains(multicartCounts, count) {
			continue
		}
		var strangers int
		for game := range slices.Chunk(rom, size) {
			if !standsAlone(game) {
				strangers++
			}
			if strangers > count/4 {
				break
			}
		}
		if strangers <= count/4 && !joinsItsParts(rom, size) {
			counts = append(counts, count)
		}
	}
	return counts
}

// standsAlone reports whether a part of an image looks like a whole game.
func standsAlone(game []byte) bool {
	if !startsIn(game, Base) {
		return false
	}
	if len(game) > WindowSize {
		return f8.usedBy(game) || detectE0(game) != "" || detectUA(game) != "" || detect0FA0(game) != ""
	}
	at := int(resetVector(game)) % len(game)
	if game[at] == jmpAbsolute && at+3 <= len(game) {
		at = int(wordAt(game, at+1)) % len(game)
	}
	const (
		sei          = 0x78
		cld          = 0xD8
		ldxImmediate = 0xA2
		ldyImmediate = 0xA0
	)
	return bytes.IndexByte([]byte{sei, cld, ldaImmediate, ldxImmediate, ldyImmediate}, game[at]) >= 0
}

// joinsItsParts reports whether a ROM shows signs of a scheme that switches between its parts of some size. Separate
// games read their own tables at the addresses of hot spots, so a row of those needs more signs than usual.
func joinsItsParts(rom []byte, size int) bool {
	rows := map[string]hotSpots{"F8": f8, "F6": f6, "F4": f4, "EF": ef.hotSpots, "DF": df.hotSpots, "BF": bf.hotSpots}
	for guess := range Guesses(rom) {
		name := guess.Scheme.Name
		row, hasRow := rows[strings.TrimSuffix(name, "SC")]
		switch {
		case name == "TVBOY" || signed(rom, name+name):
			return true
		case guess.Weight < Firm:
		case !hasRow:
			return name != "E7" // whose hot spots are among those of a part that is E0
		case size > WindowSize: // the parts use F8's hot spots themselves
			return row.last() >= f8.first && touched(rom, row.first, f8.first-1) >= int(row.count)/4
		default:
			return 8*row.banksLeaving(rom) >= 7*int(row.count)
		}
	}
	return false
}

// TapeGames returns the games on a Supercharger tape where several loads share the number that a game starts with.
// Each is an image that starts with that load. It returns nil for any other ROM.
func TapeGames(rom []byte) (games [][]byte) {
	if len(rom)%loadSize != 0 {
		return nil
	}
	tape := readTape(rom)
	first := firstLoad(tape)
	for i, l := range tape {
		if l.number == first {
			games = append(games, slices.Concat(rom[i*loadSize:], rom[:i*loadSize]))
		}
	}
	if len(games) < 2 {
		return nil
	}
	games[0] = rom // which starts with the same load
	return games
}
