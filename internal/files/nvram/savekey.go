package nvram

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/files/storage"
)

// SaveKey is the file of a SaveKey. If a console has more than one, the others have files beside it.
type SaveKey struct{ *File }

// furtherSuffixes make the names of the other SaveKeys' files. Two QuadTaris have four sockets.
var furtherSuffixes = []string{".2", ".3", ".4"}

// OpenSaveKey reads a SaveKey's file. One of the wrong size is an error.
func OpenSaveKey(store storage.Storage, path string) (*SaveKey, error) {
	eeprom := chip{name: "SaveKey", size: controller.MemorySize, blank: controller.Memory{}.At(0)}
	file, err := open(eeprom, store, path)
	if err != nil {
		return nil, err
	}
	for _, suffix := range furtherSuffixes {
		further, err := open(eeprom, store, path+suffix)
		if err != nil {
			return nil, err
		}
		file.further = append(file.further, further)
	}
	return &SaveKey{file}, nil
}

// Attach fills the console's SaveKeys from the files, and keeps in the files whatever its game stores.
func (k *SaveKey) Attach(c *console.Console) {
	if c.SaveKey() == nil {
		return
	}
	files := append([]*File{k.File}, k.further...)
	for i, memory := range instrument.Of(c).SaveKeys() {
		*memory, _ = controller.NewMemory(files[i].current()) // the size is right
	}
	instrument.Of(c).OnSaveKeyWrite(func(index int, written []controller.StoredByte) {
		stored := changes{}
		for _, b := range written {
			stored[b.Addr] = b.Value
		}
		files[index].store(stored)
	})
}
