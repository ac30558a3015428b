// Package savekey keeps the contents of a SaveKey in a file: its 32,768 bytes and nothing else, as Stella does.
//
// Any number of programs may share a file. Each writes only the bytes that its own games stored, onto what the file
// holds at that moment, so none undoes another's.
package savekey

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// writeDelay gathers a game's burst of writes into one, and leaves most of a second for the disk.
const writeDelay = 250 * time.Millisecond

// A File is a SaveKey's file, which need not exist until a game stores something. It is safe for concurrent use.
type File struct {
	path    string
	writing sync.Mutex // held through a Flush; mu is not, so that the disk never holds up a game

	mu       sync.Mutex
	contents []byte          // as last read, with all later changes
	unsaved  map[uint16]byte // changes that the file lacks
	timer    *time.Timer     // set while a write is due
	err      error
}

// Open reads the file at path. One of the wrong size is an error, as is a folder that does not exist.
func Open(path string) (*File, error) {
	if folder := filepath.Dir(atomicfile.Target(path)); missing(folder) {
		return nil, fmt.Errorf("cannot keep a SaveKey in %s: there is no folder %s", path, folder)
	}
	contents, err := read(path)
	if err != nil {
		return nil, err
	}
	return &File{path: path, contents: contents, unsaved: map[uint16]byte{}}, nil
}

func missing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return controller.Memory{}.Bytes(), nil
	}
	if err == nil && !info.IsDir() && info.Size() != controller.MemorySize {
		return nil, wrongSize(path, info.Size())
	}
	contents, err := userfile.Read(path, controller.MemorySize)
	if err == nil && len(contents) != controller.MemorySize {
		return nil, wrongSize(path, int64(len(contents)))
	}
	return contents, err
}

func wrongSize(path string, size int64) error {
	return fmt.Errorf("%s: a SaveKey file has %d bytes, and this has %d; it is left as it is, so move it away or name another",
		path, controller.MemorySize, size)
}

// Attach fills the console's SaveKey, if it has one, from the file, and keeps in the file whatever its game stores.
func (f *File) Attach(c *console.Console) {
	if c.SaveKey() == nil {
		return
	}
	f.writing.Lock()
	defer f.writing.Unlock()
	contents, err := read(f.path) // another program may have written since
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil { // otherwise the next write reports it
		f.contents = apply(contents, f.unsaved)
	}
	*c.SaveKey(), _ = controller.NewMemory(f.contents) // the size is right
	instrument.Of(c).OnSaveKeyWrite(f.store)
}

func apply(contents []byte, changes map[uint16]byte) []byte {
	for addr, value := range changes {
		contents[addr] = value
	}
	return contents
}

func (f *File) store(stored []controller.StoredByte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, b := range stored {
		f.contents[b.Addr], f.unsaved[b.Addr] = b.Value, b.Value
	}
	f.schedule(writeDelay)
}

func (f *File) schedule(delay time.Duration) {
	if f.timer == nil {
		f.timer = time.AfterFunc(delay, func() { _ = f.Flush() }) // Err has the result
	}
}

// Flush writes now what would be written soon. Call it before the program ends. After a failure the changes are kept,
// and tried again each second.
func (f *File) Flush() error {
	f.writing.Lock()
	defer f.writing.Unlock()
	f.mu.Lock()
	changes := f.unsaved
	f.unsaved = map[uint16]byte{}
	if f.timer != nil {
		f.timer.Stop()
		f.timer = nil
	}
	f.mu.Unlock()
	if len(changes) == 0 {
		return nil
	}

	err := merge(f.path, changes)

	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err = err; err != nil {
		maps.Copy(changes, f.unsaved)
		f.unsaved = changes
		f.schedule(time.Second)
	}
	return err
}

// Err returns why the latest write failed, or nil.
func (f *File) Err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.err
}

func merge(path string, changes map[uint16]byte) error {
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	contents, err := read(path)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, apply(contents, changes))
}
