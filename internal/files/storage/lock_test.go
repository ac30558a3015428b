package storage

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestALockHasOneHolderAndLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	var holders atomic.Int32
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 20 {
				unlock, err := Disk{}.Lock(filepath.Join(folder, "key"))
				if err != nil {
					t.Error(err)
					return
				}
				if holders.Add(1) > 1 {
					t.Error("two hold the lock")
				}
				time.Sleep(100 * time.Microsecond)
				holders.Add(-1)
				unlock()
			}
		})
	}
	group.Wait()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAnOldLockIsNotStolen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	unlock, err := Disk{}.Lock(path)
	if err := errors.Join(err, os.Chtimes(path+".lock", time.Time{}, time.Now().Add(-time.Hour))); err != nil {
		t.Fatal(err)
	}
	var released atomic.Bool
	time.AfterFunc(100*time.Millisecond, func() {
		released.Store(true)
		unlock()
	})
	unlockAgain, err := Disk{}.Lock(path)
	if err != nil || !released.Load() {
		t.Fatalf("the lock was taken while it was held, or never: %v", err)
	}
	unlockAgain()
}

func TestTheLockFileOfAKilledProgramIsNoObstacle(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	if err := os.WriteFile(path+".lock", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	unlock, err := Disk{}.Lock(path)
	if err != nil {
		t.Fatal(err)
	}
	unlock()
}
