// Package storage is the one way to the files of the player, the loader and the SaveKey. On a desktop that is the disk.
package storage

import (
	"io/fs"
	"os"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

// Storage is a file system that can also be changed. Unlike those of a plain fs.FS, its names are paths as users
// write them: they may be absolute, and may hold "..".
type Storage interface {
	fs.StatFS
	fs.ReadDirFS

	// Write replaces a file whole, or not at all. The file's folder must exist.
	Write(path string, data []byte) error
	// MakeFolder makes a folder, and any that are missing above it.
	MakeFolder(path string) error
	// Remove deletes a file.
	Remove(path string) error
	// Lock waits until no other program holds the lock of a file, and takes it. The file need not exist.
	Lock(path string) (unlock func(), err error)
}

// Disk is the computer's own file system.
type Disk struct{}

// Open opens a file for reading.
func (Disk) Open(path string) (fs.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat describes a file, following links.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadDir lists a folder, sorted by name.
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// Write replaces a file whole, or not at all.
func (Disk) Write(path string, data []byte) error { return atomicfile.Write(path, data) }

// MakeFolder makes a folder, and any that are missing above it.
func (Disk) MakeFolder(path string) error { return os.MkdirAll(path, 0o777) }

// Remove deletes a file.
func (Disk) Remove(path string) error { return os.Remove(path) }
