// Package atomicfile writes a user's file so that it is either whole or untouched, whatever happens on the way.
package atomicfile

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// A File collects what will replace the file at a path. Call Commit or Discard; Discard after Commit does nothing.
type File struct {
	*bufio.Writer
	file   *os.File
	path   string // as the user gave it
	target string // path with links followed, or "" when writing in place
	unlock func() // lets other programs clear the temporary file away
}

// unfinished has the files whose temporary files exist, for Abandon.
var unfinished struct {
	sync.Mutex
	files []*File
}

// Create starts a replacement for the file at path. A device, a pipe or a standard stream, which cannot be replaced,
// is written in place.
func Create(path string) (*File, error) {
	f := &File{path: path}
	if err := f.open(); err != nil {
		return nil, f.explain(err)
	}
	f.Writer = bufio.NewWriterSize(namedWriter{f}, 1<<16)
	return f, nil
}

func (f *File) open() error {
	f.file = stream(f.path)
	if f.file != nil {
		return nil
	}
	old, err := os.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		f.file, err = os.OpenFile(f.path, os.O_WRONLY, 0)
		return err
	case old.Mode()&0o222 == 0: // a rename would take no notice
		return errors.New("the file is read-only")
	}
	f.target = Target(f.path)
	unfinished.Lock()
	defer unfinished.Unlock()
	f.file, f.unlock, err = createTemporary(filepath.Dir(f.target))
	if err != nil {
		return err
	}
	unfinished.files = append(unfinished.files, f)
	if old != nil {
		_ = f.file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return nil
}

// A namedWriter writes to the temporary file, and names the user's file in its errors.
type namedWriter struct{ owner *File }

func (w namedWriter) Write(data []byte) (int, error) {
	n, err := w.owner.file.Write(data)
	return n, w.owner.explain(err)
}

// explain names the user's file instead of the temporary one.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "cannot write", Path: f.path, Err: err}
}

// Patch overwrites bytes already written, such as a header that holds a length. In a pipe it does nothing.
func (f *File) Patch(offset int64, data []byte) error {
	if err := f.Flush(); err != nil || f.target == "" {
		return err
	}
	_, err := f.file.WriteAt(data, offset)
	return f.explain(err)
}

// Commit puts the new contents in place.
func (f *File) Commit() error {
	defer f.Discard()
	if err := f.Flush(); err != nil || f.target == "" {
		return err
	}
	if err := f.file.Sync(); err != nil {
		return f.explain(err)
	}
	if err := f.file.Close(); err != nil {
		return f.explain(err)
	}
	return f.explain(os.Rename(f.file.Name(), f.target))
}

// Discard leaves the old file as it was.
func (f *File) Discard() {
	unfinished.Lock()
	defer unfinished.Unlock()
	unfinished.files = slices.DeleteFunc(unfinished.files, func(other *File) bool { return other == f })
	f.remove()
}

// remove reports whether there was still a temporary file.
func (f *File) remove() bool {
	if f.file != os.Stdout && f.file != os.Stderr {
		_ = f.file.Close() // nothing of it is wanted
	}
	if f.target == "" {
		return false
	}
	defer f.unlock()
	return os.Remove(f.file.Name()) == nil
}

// Abandon discards every unfinished file and returns their paths. It is for a program that is about to end: whatever
// goes on to start or finish a file waits for ever.
func Abandon() (paths []string) {
	unfinished.Lock()
	for _, f := range unfinished.files {
		if f.remove() {
			paths = append(paths, f.path)
		}
	}
	return paths
}

// WriteFunc replaces the file at path with what write produces, unless that fails.
func WriteFunc(path string, write func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := write(f); err != nil {
		return err
	}
	return f.Commit()
}

// Write replaces the file at path with data.
func Write(path string, data []byte) error {
	return WriteFunc(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
