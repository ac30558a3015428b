package storage

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

const (
	// lockPatience is far longer than a write takes. It ends the wait for a program that has been suspended.
	lockPatience = 10 * time.Second
	lockRetry    = 5 * time.Millisecond
)

// Lock takes the system's lock, which ends when its holder does and never before. The lock is on a file beside the
// one named, because an atomic write replaces that one.
func (Disk) Lock(path string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	for {
		lock := flock.New(atomicfile.Target(path)+".lock", flock.SetPermissions(0o666))
		if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
			return nil, explainLock(path, err)
		}
		if stillInPlace(lock) {
			return func() { release(lock) }, nil
		}
		_ = lock.Unlock() // the last holder removed this file, so its lock keeps nobody out
	}
}

func stillInPlace(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// release removes the lock's file while the lock is held. Windows removes no open file, so there it comes after.
func release(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock() // closing the file ends the lock in any case
	if err != nil {
		_ = os.Remove(lock.Path()) // a file that stays does no harm
	}
}

func explainLock(path string, err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another program has kept it locked for ten seconds")
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
