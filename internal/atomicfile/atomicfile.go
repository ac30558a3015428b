// Package atomicfile writes a user's file so that it is either whole or untouched, whatever happens on the way.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A File collects what will replace the file at a path. Call Commit or Discard; Discard after Commit does nothing.
type File struct {
	*bufio.Writer
	file         *os.File
	path, target string // as the user gave it; with links followed, or "" when writing in place
}

// Create starts a replacement for the file at path. A device or a pipe, which cannot be replaced, is written in place.
func Create(path string) (*File, error) {
	f := &File{path: path}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		f.file, err = os.OpenFile(path, os.O_WRONLY, 0)
	} else {
		if f.target, err = filepath.EvalSymlinks(path); err != nil {
			f.target = path
		}
		temporary := filepath.Join(filepath.Dir(f.target), ".sixer-"+rand.Text())
		f.file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil && old != nil {
			_ = f.file.Chmod(old.Mode().Perm()) // some file systems have no modes
		}
	}
	if err != nil {
		return nil, f.explain(err)
	}
	f.Writer = bufio.NewWriterSize(namedWriter{f}, 1<<16)
	return f, nil
}

type namedWriter struct{ *File }

func (w namedWriter) Write(data []byte) (int, error) {
	n, err := w.file.Write(data)
	return n, w.explain(err)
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
	err := f.file.Sync()
	if err == nil {
		err = f.file.Close()
	}
	if err == nil {
		err = os.Rename(f.file.Name(), f.target)
	}
	return f.explain(err)
}

// Discard leaves the old file as it was.
func (f *File) Discard() {
	_ = f.file.Close() // nothing of it is wanted
	if f.target != "" {
		_ = os.Remove(f.file.Name())
	}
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
