package known

import (
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/tia"
)

func TestEveryEntryCanBeRead(t *testing.T) {
	for digits, list := range map[int]string{40: mameList, 32: extraList} {
		seen := map[string]bool{}
		for line := range strings.Lines(list) {
			if !strings.HasPrefix(line, "\t") {
				continue
			}
			hash := strings.Fields(line)[0]
			var game Game
			found, err := game.read(list, hash)
			if !found || err != nil || len(hash) != digits || seen[hash] || game.Title == "" {
				t.Errorf("%s gives %+v and %v, or is there twice", hash, game, err)
			}
			if game.Scheme != "" && game.Scheme != "CM" && cart.TypeName(game.Scheme) != game.Scheme {
				t.Errorf("%s has the scheme %q", game.Title, game.Scheme)
			}
			seen[hash] = true
		}
		if len(seen) < 250 {
			t.Errorf("a list has only %d images", len(seen))
		}
	}
}

func TestBothListsGiveTheirFacts(t *testing.T) {
	const adventurePlus = "cf0efc58ffc8ae2ac49d96177cc8b3e299e95160"
	const videoOlympics = "60e0ea3cbe0913d39803477945e9e5ec"
	game := LookupHashes(adventurePlus, "")
	if game.Title != "Adventure +" || game.Year != "2003" || *game.Standard != tia.NTSC || game.Paddle != 0 {
		t.Errorf("by SHA-1: %+v", game)
	}
	game = LookupHashes("", videoOlympics)
	if game.Title != "Video Olympics" || *game.Controllers[0] != controller.Paddles || game.Paddle != 1 {
		t.Errorf("by MD5: %+v", game)
	}
	game = LookupHashes(adventurePlus, videoOlympics)
	if game.Title != "Adventure +" || *game.Standard != tia.NTSC || game.Paddle != 1 {
		t.Errorf("by both: %+v", game)
	}
	if game := Lookup([]byte("no game")); game != nil {
		t.Errorf("an unknown image gives %+v", game)
	}
}

func BenchmarkLookup(b *testing.B) {
	image := make([]byte, 4096)
	for b.Loop() {
		Lookup(image)
	}
}
