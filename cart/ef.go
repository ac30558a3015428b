package cart

import "fmt"

// A wideBoard is a homebrew extension of Atari's design to more banks.
type wideBoard struct {
	hotSpots
	name string
}

var (
	ef = wideBoard{hotSpots{first: 0x1FE0, count: 16, start: 1}, "EF"}
	df = wideBoard{hotSpots{first: 0x1FC0, count: 32, start: 15}, "DF"}
	bf = wideBoard{hotSpots{first: 0x1F80, count: 64, start: 1}, "BF"}
)

var efIdioms = idioms{"0C E0 FF", "AD E0 FF", "0C E0 1F", "AD E0 1F"} // a switch to the first bank

// buildSuperchip makes the form with RAM. All three of those start in the same bank.
func (w wideBoard) buildSuperchip(c *Cart) board {
	w.start = 15
	return withSuperchip(w.build)(c)
}

func (w wideBoard) detect(rom []byte) string {
	if signed(rom, w.name+w.name) {
		return fmt.Sprintf("it is signed %q at its end", w.name+w.name)
	}
	// Other programs read data at these addresses too, but only in a few banks, or only at one or two addresses.
	const beyondChance = 3
	indexes := func(r reference) bool { return r.indexed && r.within(w.first-1, w.first) }
	if w.banksLeaving(rom) >= int(w.count)/2 &&
		(touched(rom, w.first, w.last()) >= beyondChance || count(rom, indexes) >= beyondChance) {
		return fmt.Sprintf("its code touches the hot spots at $%04X-$%04X", w.first, w.last())
	}
	return ""
}

func (w wideBoard) detectSuperchip(rom []byte) string {
	if signed(rom, w.name+"SC") {
		return fmt.Sprintf("it is signed %q at its end", w.name+"SC")
	}
	if banks := w.detect(rom); banks != "" && !signed(rom, w.name+w.name) {
		if ram := detectSuperchip(rom); ram != "" {
			return banks + ", and " + ram
		}
	}
	return ""
}
