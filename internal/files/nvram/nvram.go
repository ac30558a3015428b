// Package nvram keeps what games save in files: the contents of a SaveKey, and a cartridge's flash memory. A file
// holds the memory's bytes and nothing else, as Stella's do.
//
// Any number of programs may share a file. Each writes only the bytes that its own games stored, onto what the file
// holds at that moment, so none undoes another's.
package nvram

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"sync"
	"time"

	"github.com/sixer-emu/sixer/internal/files/output"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

const (
	// writeDelay gathers a game's burst of writes into one, and leaves most of a second for the disk.
	writeDelay = 250 * time.Millisecond
	retryDelay = time.Second
)

// A chip describes one kind of memory.
type chip struct {
	name  string // for messages
	size  int
	blank byte
}

// changes are the bytes that a game has stored, by their addresses.
type changes map[uint16]byte

func (c changes) applyTo(contents []byte) []byte {
	for addr, value := range c {
		contents[addr] = value
	}
	return contents
}

// A File keeps one memory, and need not exist until a game stores something. It is safe for concurrent use.
type File struct {
	chip    chip
	storage storage.Storage
	path    string
	further []*File    // the files of further chips of its kind, which Flush and Err cover too
	writing sync.Mutex // held through a Flush; mu is not, so that the disk never holds up a game

	mu       sync.Mutex
	contents []byte      // as last read, with all later changes
	unsaved  changes     // what the file lacks
	timer    *time.Timer // set while a write is due
	err      error
}

func open(chip chip, store storage.Storage, path string) (*File, error) {
	f := &File{chip: chip, storage: store, path: path, unsaved: changes{}}
	var err error
	f.contents, err = f.read()
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Path returns where the file is.
func (f *File) Path() string { return f.path }

// CheckIsNoneOf refuses a file that is one of those that the running ROM was made from.
func (f *File) CheckIsNoneOf(romFiles []string) error {
	if output.IsAmong(f.path, romFiles) {
		return fmt.Errorf("%s is the ROM that is running, so it cannot be a %s file; name another", f.path, f.chip.name)
	}
	return nil
}

// read takes a missing or empty file for a blank memory.
func (f *File) read() ([]byte, error) {
	info, err := f.storage.Stat(f.path)
	isFile := err == nil && !info.IsDir()
	if errors.Is(err, fs.ErrNotExist) || isFile && info.Mode().IsRegular() && info.Size() == 0 {
		return bytes.Repeat([]byte{f.chip.blank}, f.chip.size), nil
	}
	if isFile && info.Size() != int64(f.chip.size) {
		return nil, f.wrongSize(info.Size())
	}
	contents, err := userfile.ReadFrom(f.storage, f.path, int64(f.chip.size))
	if err == nil && len(contents) != f.chip.size {
		return nil, f.wrongSize(int64(len(contents)))
	}
	return contents, err
}

func (f *File) wrongSize(size int64) error {
	return fmt.Errorf("%s: a %s file has %d bytes, and this has %d; it is left alone, so move it away or name another",
		f.path, f.chip.name, f.chip.size, size)
}

// current returns a copy of the memory, with what other programs have written since it was last read.
func (f *File) current() []byte {
	f.writing.Lock()
	defer f.writing.Unlock()
	contents, err := f.read()
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil { // otherwise the next write reports it
		f.contents = f.unsaved.applyTo(contents)
	}
	return bytes.Clone(f.contents)
}

// store takes the bytes of one write by the game, which reach the file together.
func (f *File) store(stored changes) {
	f.mu.Lock()
	defer f.mu.Unlock()
	stored.applyTo(f.contents)
	maps.Copy(f.unsaved, stored)
	f.schedule(writeDelay)
}

func (f *File) schedule(delay time.Duration) {
	if f.timer == nil {
		f.timer = time.AfterFunc(delay, func() { _ = f.flush() }) // Err has the result
	}
}

// Flush writes now what would be written soon. Call it before the program ends. After a failure the changes are kept,
// and tried again each second.
func (f *File) Flush() error {
	err := f.flush()
	for _, further := range f.further {
		err = errors.Join(err, further.flush())
	}
	return err
}

func (f *File) flush() error {
	f.writing.Lock()
	defer f.writing.Unlock()
	due := f.takeUnsaved()
	if len(due) == 0 {
		return nil
	}
	err := f.merge(due)

	f.mu.Lock()
	defer f.mu.Unlock()
	f.err = err
	if err != nil {
		maps.Copy(due, f.unsaved)
		f.unsaved = due
		f.schedule(retryDelay)
	}
	return err
}

func (f *File) takeUnsaved() changes {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.timer != nil {
		f.timer.Stop()
		f.timer = nil
	}
	unsaved := f.unsaved
	f.unsaved = changes{}
	return unsaved
}

func (f *File) merge(due changes) error {
	unlock, err := f.storage.Lock(f.path)
	if err != nil {
		return err
	}
	defer unlock()
	contents, err := f.read()
	if err != nil {
		return err
	}
	return f.storage.Write(f.path, due.applyTo(contents))
}

// Err returns why the latest write failed, or nil.
func (f *File) Err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.err
	for _, further := range f.further {
		err = cmp.Or(err, further.Err())
	}
	return err
}
