package nvram

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/files/storage"
)

// SaveKey is the file of a SaveKey.
type SaveKey struct{ *File }

// OpenSaveKey reads a SaveKey's file. One of the wrong size is an error.
func OpenSaveKey(store storage.Storage, path string) (*SaveKey, error) {
	file, err := open(chip{name: "SaveKey", size: controller.MemorySize, blank: controller.Memory{}.At(0)}, store, path)
	if err != nil {
		return nil, err
	}
	return &SaveKey{file}, nil
}

// Attach fills the console's SaveKey, if it has one, from the file, and keeps in the file whatever its game stores.
func (k *SaveKey) Attach(c *console.Console) {
	if c.SaveKey() == nil {
		return
	}
	*c.SaveKey(), _ = controller.NewMemory(k.current()) // the size is right
	instrument.Of(c).OnSaveKeyWrite(func(written []controller.StoredByte) {
		stored := changes{}
		for _, b := range written {
			stored[b.Addr] = b.Value
		}
		k.store(stored)
	})
}
