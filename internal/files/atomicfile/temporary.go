package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// A program that is killed outright leaves its temporary file behind. A writer therefore holds the system's lock on
// that file, and one that nobody has locked is a leftover. On Windows a lock would keep out the writer too, but there
// a file cannot be removed while it is open.

const temporaryPrefix = ".sixer-"

var temporaryName = lazy.Regexp(`^\.sixer-[A-Z2-7]{26}$`)

// cleared has the folders that this program has searched for leftovers. Once is enough, and a search for each of
// thousands of files would be slow. The mutex of unfinished guards it.
var cleared = map[string]bool{}

// createTemporary makes a locked file in a folder, after clearing the folder of leftovers.
func createTemporary(folder string) (file *os.File, unlock func(), err error) {
	if !cleared[folder] {
		cleared[folder] = true
		clearLeftovers(folder)
	}
	for {
		path := filepath.Join(folder, temporaryPrefix+rand.Text())
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return nil, nil, err
		}
		lock := lockOf(path)
		if runtime.GOOS != "windows" {
			_ = lock.Lock() // where there are no locks, nobody takes the file for a leftover either
		}
		unlock := func() { _ = lock.Unlock() }
		if _, err := os.Stat(path); !os.IsNotExist(err) {
			return file, unlock, nil
		}
		unlock() // another program cleared the file away before it was locked
		_ = file.Close()
	}
}

func lockOf(path string) *flock.Flock { return flock.New(path, flock.SetFlag(os.O_RDWR)) }

func clearLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // the write itself reports a bad folder
	for _, entry := range entries {
		name := entry.Name()
		if name[0] == '.' && entry.Type().IsRegular() && temporaryName().MatchString(name) {
			removeIfLeftOver(filepath.Join(folder, name))
		}
	}
}

func removeIfLeftOver(path string) {
	if runtime.GOOS == "windows" {
		// A writer closes its file a moment before renaming it.
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(path)
		}
		return
	}
	lock := lockOf(path)
	defer lock.Close()
	if free, _ := lock.TryLock(); free {
		_ = os.Remove(path) // it may be another user's
	}
}
