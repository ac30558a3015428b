package library

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A Source says which image of which file a ROM is. It changes when the file does.
type Source struct {
	Path     string `json:"path"`
	Number   int    `json:"number,omitzero"` // from 1 in a zip of several images, and otherwise 0
	Size     int64  `json:"size"`
	Modified int64  `json:"modified"` // in nanoseconds since 1970
}

// id returns a short name for a source, fit for a file.
func (s Source) id() string {
	hash := sha256.Sum256(fmt.Appendf(nil, "%s\n%d %d %d", s.Path, s.Number, s.Size, s.Modified))
	return fmt.Sprintf("%x", hash[:8])
}

// A ROM is one image in the library. It never changes. The JSON names are the layout of the index.
type ROM struct {
	Source
	Name
	FileName string `json:"file"`             // of the image, which may be within an archive
	ImageID  string `json:"image,omitzero"`   // see loader.ImageID; "" until the file has been read
	Problem  string `json:"problem,omitzero"` // why the file could not be read
}

// key names a ROM in the user's record: by its image where that is known, so that the file may be moved.
func (r *ROM) key() string { return cmp.Or(r.ImageID, r.Path) }

// Target returns what to load to play the ROM.
func (r *ROM) Target(files fs.FS) loader.Target {
	return loader.Target{ROM: r.Path, FS: files, Setup: loader.Setup{Game: r.Number}}
}

// A Game is the ROMs that have one title. It never changes.
type Game struct {
	Title    string
	Year     string // the earliest that a variant has, or ""
	Variants []*ROM // at least one, the plainest first

	key      string // the title, folded
	sortKey  string
	keywords string // all that a search looks in
}

// Variant returns the game's variant that is from the same place as a ROM of an earlier scan, or nil.
func (g *Game) Variant(rom *ROM) *ROM {
	for _, variant := range g.Variants {
		if variant.Path == rom.Path && variant.Number == rom.Number {
			return variant
		}
	}
	return nil
}

// group gathers ROMs into games, in the order of their titles.
func group(roms []*ROM) (games []*Game) {
	byTitle := map[string]*Game{}
	for _, rom := range roms {
		title := withoutArticle(rom.Title)
		key := cmp.Or(fold(title), title)
		game := byTitle[key]
		if game == nil {
			game = &Game{key: key, sortKey: sortKey(title)}
			byTitle[key] = game
			games = append(games, game)
		}
		game.Variants = append(game.Variants, rom)
	}
	for _, game := range games {
		game.describe()
	}
	slices.SortStableFunc(games, func(a, b *Game) int { return strings.Compare(a.sortKey, b.sortKey) })
	return games
}

func (g *Game) describe() {
	slices.SortStableFunc(g.Variants, func(a, b *ROM) int {
		return cmp.Or(cmp.Compare(a.oddness(), b.oddness()), cmp.Compare(len(a.Variant), len(b.Variant)))
	})
	g.Title = g.Variants[0].Title
	var keywords strings.Builder
	for _, rom := range g.Variants {
		if rom.Year != "" && (g.Year == "" || rom.Year < g.Year) {
			g.Year = rom.Year
		}
		file := strings.TrimSuffix(rom.FileName, filepath.Ext(rom.FileName))
		for _, text := range [...]string{rom.Title, rom.Variant, rom.Maker, rom.Year, file} {
			keywords.WriteString(fold(text) + " ")
		}
	}
	g.keywords = keywords.String()
}

// oddness is least for the variant that most people would want: the one that was released, for NTSC.
func (r *ROM) oddness() (oddness int) {
	if r.Problem != "" {
		oddness += 100
	}
	variant := strings.ToLower(r.Variant)
	for _, word := range [...]string{"pal", "secam", "proto", "hack", "demo", "beta", "alt", "bad"} {
		if strings.Contains(variant, word) {
			oddness++
		}
	}
	return oddness
}

// An Order is a way to sort games. Its values are stored in the user's record.
type Order string

// The orders. Games that lack a year, or have not been played, come last.
const (
	ByTitle      Order = "title"
	ByYear       Order = "year"
	ByLastPlayed Order = "last played"
)

// A Query says which games are wanted.
type Query struct {
	// Search has words that must each be in a title, a maker, a year or a file's name. Letter case, accents and
	// punctuation do not count.
	Search         string
	FavouritesOnly bool
}

// Find returns the games that a query asks for, in the user's order.
func (l *Library) Find(query Query) (games []*Game) {
	words := strings.Fields(query.Search)
	for i, word := range words {
		words[i] = fold(word)
	}
	for _, game := range l.games {
		lacks := func(word string) bool { return !strings.Contains(game.keywords, word) }
		if !slices.ContainsFunc(words, lacks) && (!query.FavouritesOnly || l.IsFavourite(game)) {
			games = append(games, game)
		}
	}
	switch l.record.Order {
	case ByYear:
		const unknown = "9999"
		slices.SortStableFunc(games, func(a, b *Game) int {
			return strings.Compare(cmp.Or(a.Year, unknown), cmp.Or(b.Year, unknown))
		})
	case ByLastPlayed:
		played := map[*Game]time.Time{}
		for _, game := range games {
			if _, when := l.LastPlayed(game); !when.IsZero() {
				played[game] = when
			}
		}
		slices.SortStableFunc(games, func(a, b *Game) int { return played[b].Compare(played[a]) })
	default: // they are by title already, but the title that is being typed belongs first
		typed := fold(withoutArticle(query.Search))
		begins := func(game *Game) bool { return strings.HasPrefix(game.key, typed) }
		others := slices.DeleteFunc(slices.Clone(games), begins)
		games = append(slices.DeleteFunc(games, func(game *Game) bool { return !begins(game) }), others...)
	}
	return games
}
