// Package jsonfile keeps a value in a JSON file that has a version, and that several windows may change.
package jsonfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// A File holds a T, which must be a struct with a field whose JSON name is "version".
type File[T any] struct {
	Storage storage.Storage
	Path    string
	Version int // the latest that can be read
	MaxSize int64
	// Default gives whatever the file leaves out.
	Default func() T
	// Mend brings each value that Read returns within its limits.
	Mend func(*T)
}

// Read returns what the file holds. If there is no file, and with an error, it returns the default.
func (f File[T]) Read() (T, error) {
	value := f.Default()
	err := f.readInto(&value)
	if err != nil {
		value = f.Default()
	}
	f.Mend(&value)
	return value, err
}

func (f File[T]) readInto(value *T) error {
	text, err := userfile.ReadTextFrom(f.Storage, f.Path, f.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var header struct{ Version int }
	if json.Unmarshal([]byte(text), &header) == nil && header.Version > f.Version {
		return fmt.Errorf("%s is from a later sixer, and is left as it is", f.Path)
	}
	if err := json.Unmarshal([]byte(text), value); err != nil {
		return fmt.Errorf("%s is damaged (%w); mend or remove it", f.Path, err)
	}
	return nil
}

// Change makes a change to what the file holds now, so that it keeps what other windows have changed. A file that
// cannot be read is left alone.
func (f File[T]) Change(change func(*T)) error {
	unlock, err := f.Storage.Lock(f.Path)
	if err != nil {
		return err
	}
	defer unlock()
	value, err := f.Read()
	if err != nil {
		return err
	}
	change(&value)
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return f.Storage.Write(f.Path, append(data, '\n'))
}
