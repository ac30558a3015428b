package savekey

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

// A write takes milliseconds, so a lock this old was left by a program that was killed.
const staleLock = 2 * time.Second

// lock keeps other programs from writing the file at path. The lock is a file beside it, as that works everywhere and
// outlasts the renaming of an atomic write.
func lock(path string) (unlock func(), err error) {
	name := atomicfile.Target(path) + ".lock"
	for {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_ = file.Close()                           // it is empty
			return func() { _ = os.Remove(name) }, nil // if it stays, it goes stale
		}
		if errors.Is(err, fs.ErrExist) {
			if info, statErr := os.Lstat(name); statErr != nil || time.Since(info.ModTime()).Abs() < staleLock {
				time.Sleep(5 * time.Millisecond)
				continue
			}
			if err = os.Remove(name); err == nil || errors.Is(err, fs.ErrNotExist) {
				continue
			}
		}
		return nil, &fs.PathError{Op: "cannot write", Path: path, Err: errors.Unwrap(err)}
	}
}
