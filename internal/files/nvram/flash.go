package nvram

import (
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/storage"
)

// Flash is the file of the flash memory of an FA2 or CTY cartridge.
type Flash struct{ *File }

// OpenFlash reads a flash memory's file. One of the wrong size is an error.
func OpenFlash(store storage.Storage, path string) (*Flash, error) {
	file, err := open(chip{name: "flash", size: cart.FlashSize}, store, path)
	if err != nil {
		return nil, err
	}
	return &Flash{file}, nil
}

// Attach fills the cartridge's flash, if it has any, from the file, and keeps in the file whatever its game stores.
func (f *Flash) Attach(c *console.Console) {
	if c.Cart().Flash() == nil {
		return
	}
	copy(c.Cart().Flash()[:], f.current())
	c.Cart().OnFlashWrite(func(offset int, data []byte) {
		stored := changes{}
		for i, value := range data {
			stored[uint16(offset+i)] = value
		}
		f.store(stored)
	})
}
