package nvram

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
)

// Saved is a copy of what a game has saved, to carry it over a reboot or a jump in time. A part is nil where the
// console had no such memory.
type Saved struct {
	SaveKey *controller.Memory
	Flash   *[cart.FlashSize]byte

	furtherKeys [3]controller.Memory // of the SaveKeys after the first
	keys        int                  // how many SaveKeys there were
}

// SavedBy copies what a console's game has saved.
func SavedBy(c *console.Console) (saved Saved) {
	if key := c.SaveKey(); key != nil {
		saved.SaveKey = new(*key)
	}
	for i, key := range instrument.Of(c).SaveKeys() {
		saved.keys++
		if i > 0 {
			saved.furtherKeys[i-1] = *key
		}
	}
	if flash := c.Cart().Flash(); flash != nil {
		saved.Flash = new(*flash)
	}
	return saved
}

// PutInto gives a console those parts for which it has a memory, and reports whether that changed anything.
func (s Saved) PutInto(c *console.Console) (changed bool) {
	if key := c.SaveKey(); key != nil && s.SaveKey != nil && *key != *s.SaveKey {
		*key = *s.SaveKey
		changed = true
	}
	for i, key := range instrument.Of(c).SaveKeys() {
		if i > 0 && i < s.keys && *key != s.furtherKeys[i-1] {
			*key = s.furtherKeys[i-1]
			changed = true
		}
	}
	if flash := c.Cart().Flash(); flash != nil && s.Flash != nil && *flash != *s.Flash {
		*flash = *s.Flash
		changed = true
	}
	return changed
}
