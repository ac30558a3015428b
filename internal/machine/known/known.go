// Package known is the table of known games: published facts about cartridges, looked up by the hash of their image.
//
// The table is two text files of one form. mame.txt is made by tools/knowngames and goes by SHA-1. extra.txt is edited
// directly and goes by MD5; it has what the first lacks, and wins over it. A game is one line of
//
//	title | maker | year | facts
//
// and then a line for each of its images, which is a tab, the hash, and any facts that hold for that image alone.
// A fact is a word, or a word, "=" and a value; see [Game.set]. Lines that start with "#" are comments.
//
// Nothing is parsed at start-up. A look-up searches the text for the hash, and reads two lines.
package known

import (
	"cmp"
	"crypto/md5"
	"crypto/sha1"
	_ "embed" // for the table
	"fmt"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/tia"
)

var (
	//go:embed mame.txt
	mameList string
	//go:embed extra.txt
	extraList string
)

// A Game is what is known about one image. Whatever the table does not say is zero.
type Game struct {
	Title, Maker, Year string

	Scheme      string // the name of a scheme or a multicart, or of hardware that is not emulated
	StartBank   *int
	Standard    *tia.Standard
	Controllers [2]*controller.Kind
	// The first player has the controller in Port, and of a pair of paddles the one numbered Paddle.
	Port, Paddle int
	Switches     console.Switches // those that must be away from their usual positions
	NeedsTimer   bool             // the game hangs if the timer reads 0 at power-on
}

// Lookup returns what is known about an image, or nil.
func Lookup(image []byte) *Game {
	return LookupHashes(fmt.Sprintf("%x", sha1.Sum(image)), fmt.Sprintf("%x", md5.Sum(image)))
}

// LookupHashes is Lookup for the hashes of an image, in lower-case hexadecimal. Either may be empty.
func LookupHashes(sha1, md5 string) *Game {
	var game Game
	// A test reads every entry of both lists, so neither gives an error.
	inMAME, _ := game.read(mameList, sha1)
	inExtra, _ := game.read(extraList, md5)
	if !inMAME && !inExtra {
		return nil
	}
	return &game
}

// read adds what a list says about a hash. A title, maker or year that the game already has stays.
func (g *Game) read(list, hash string) (found bool, err error) {
	at := strings.Index(list, "\n\t"+hash)
	if hash == "" || at < 0 {
		return false, nil
	}
	ownFacts, _, _ := strings.Cut(list[at+len("\n\t")+len(hash):], "\n")
	for list[at+1] == '\t' {
		at = strings.LastIndexByte(list[:at], '\n')
	}
	heading, _, _ := strings.Cut(list[at+1:], "\n")
	fields := strings.Split(heading, "|")
	if len(fields) != 4 {
		return true, fmt.Errorf("%q is not a title, a maker, a year and facts", heading)
	}
	g.Title = cmp.Or(g.Title, strings.TrimSpace(fields[0]))
	g.Maker = cmp.Or(g.Maker, strings.TrimSpace(fields[1]))
	g.Year = cmp.Or(g.Year, strings.TrimSpace(fields[2]))
	for fact := range strings.FieldsSeq(fields[3] + " " + ownFacts) {
		if err := g.set(fact); err != nil {
			return true, fmt.Errorf("%s: %w", g.Title, err)
		}
	}
	return true, nil
}

func (g *Game) set(fact string) error {
	switch name, value, _ := strings.Cut(fact, "="); name {
	case "cart":
		g.Scheme = value
	case "bank":
		bank, err := strconv.Atoi(value)
		g.StartBank = &bank
		return err
	case "tv":
		g.Standard = new(tia.Standard)
		return g.Standard.UnmarshalText([]byte(value))
	case "left":
		g.Controllers[0] = new(controller.Kind)
		return g.Controllers[0].UnmarshalText([]byte(value))
	case "right":
		g.Controllers[1] = new(controller.Kind)
		return g.Controllers[1].UnmarshalText([]byte(value))
	case "right-port-first":
		g.Port = 1
	case "second-paddle-first":
		g.Paddle = 1
	case "left-difficulty-a":
		g.Switches |= console.LeftDifficultyA
	case "right-difficulty-a":
		g.Switches |= console.RightDifficultyA
	case "running-timer":
		g.NeedsTimer = true
	default:
		return fmt.Errorf("there is no fact %q", fact)
	}
	return nil
}
