// Package keyed is a storage.Storage for a browser, which has no files but keeps text by keys.
package keyed

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
	"time"
)

// A Store keeps text by keys, as a browser's localStorage does.
type Store interface {
	Get(key string) (text string, found bool)
	Set(key, text string) error
	Delete(key string)
	Keys() []string
}

// keyPrefix comes before a file's path in its key, because other programs may share the store. The text of a key is the
// file as gzip, with its time in the header's comment, in base64.
const keyPrefix = "sixer:/"

// Files keeps files in a Store. A file that the store refuses is kept in memory instead, so no write fails. Paths have
// slashes and start from the root. A folder exists for as long as it holds a file.
type Files struct {
	store   Store
	refused func(cause error)

	mu       sync.Mutex
	inMemory fstest.MapFS           // these hide any files of the same names in the store
	decoded  map[string]decodedFile // files are looked at far more often than they change
}

type decodedFile struct {
	text string
	file *fstest.MapFile
}

// New returns the files in a store. It calls refused whenever the store does not take one.
func New(store Store, refused func(cause error)) *Files {
	return &Files{store: store, refused: refused, inMemory: fstest.MapFS{}, decoded: map[string]decodedFile{}}
}

// fromRoot turns a path into a name that an fs.FS takes.
func fromRoot(name string) string { return path.Clean("." + path.Clean("/"+name)) }

// view returns a file system that has the file of a name or, if that is a folder, the names of all that is in it.
func (f *Files) view(name string) (fstest.MapFS, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if file := f.inMemory[name]; file != nil {
		return fstest.MapFS{name: file}, nil
	}
	if text, found := f.store.Get(keyPrefix + name); found {
		if f.decoded[name].file == nil || f.decoded[name].text != text {
			file, err := decode(text)
			if err != nil {
				return nil, &fs.PathError{Op: "read", Path: "/" + name, Err: errDamaged}
			}
			f.decoded[name] = decodedFile{text, file}
		}
		return fstest.MapFS{name: f.decoded[name].file}, nil
	}
	names := fstest.MapFS{}
	for _, other := range f.names() {
		if name == "." || strings.HasPrefix(other, name+"/") {
			names[other] = new(fstest.MapFile)
		}
	}
	return names, nil
}

var errDamaged = errors.New("the browser's copy is damaged")

func (f *Files) names() []string {
	names := slices.Collect(maps.Keys(f.inMemory))
	for _, key := range f.store.Keys() {
		if name, isOurs := strings.CutPrefix(key, keyPrefix); isOurs {
			names = append(names, name)
		}
	}
	return names
}

// Open opens a file for reading.
func (f *Files) Open(path string) (fs.File, error) {
	files, err := f.view(fromRoot(path))
	if err != nil {
		return nil, err
	}
	return files.Open(fromRoot(path))
}

// Stat describes a file.
func (f *Files) Stat(path string) (fs.FileInfo, error) { return fs.Stat(struct{ fs.FS }{f}, path) }

// ReadDir lists the names in a folder, in order. Use Stat for the size and the time of each.
func (f *Files) ReadDir(path string) ([]fs.DirEntry, error) {
	return fs.ReadDir(struct{ fs.FS }{f}, path)
}

// Write replaces a file whole.
func (f *Files) Write(path string, data []byte) error {
	text := encode(data, time.Now())
	f.mu.Lock()
	err := f.store.Set(keyPrefix+fromRoot(path), text)
	if err == nil {
		delete(f.inMemory, fromRoot(path))
	}
	f.mu.Unlock()
	if err != nil {
		f.Hold(path, data)
		f.refused(err)
	}
	return nil
}

// Hold is Write for a file that is to last only as long as the program runs.
func (f *Files) Hold(path string, data []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.inMemory[fromRoot(path)] = &fstest.MapFile{Data: bytes.Clone(data), ModTime: time.Now()}
}

// MakeFolder has nothing to do.
func (f *Files) MakeFolder(string) error { return nil }

// Remove deletes a file, or all the files in a folder.
func (f *Files) Remove(path string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	removed := fromRoot(path)
	for _, name := range f.names() {
		if name == removed || strings.HasPrefix(name, removed+"/") {
			f.store.Delete(keyPrefix + name)
			delete(f.inMemory, name)
			delete(f.decoded, name)
		}
	}
	return nil
}

// Lock has nothing to wait for: a browser runs a page's reading and writing through without a break.
func (f *Files) Lock(string) (unlock func(), err error) { return func() {}, nil }

func encode(data []byte, modified time.Time) string {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid, and a buffer takes every write
	w.Comment = modified.UTC().Format(time.RFC3339Nano)
	_, _ = w.Write(data)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func decode(text string) (*fstest.MapFile, error) {
	const largest = 64 << 20
	r, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, err
	}
	modified, timeErr := time.Parse(time.RFC3339Nano, r.Comment)
	data, err := io.ReadAll(io.LimitReader(r, largest))
	return &fstest.MapFile{Data: data, ModTime: modified.Local()}, errors.Join(timeErr, err)
}
