package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestAFailedWriteLeavesTheOldFileAlone(t *testing.T) {
	path, failure := filepath.Join(t.TempDir(), "file"), errors.New("failure")
	if err := Write(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := WriteFunc(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, failure)
	})
	data, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, failure) || string(data) != "old" || len(files) != 1 {
		t.Errorf("error %v, %d bytes, %d files", err, len(data), len(files))
	}
}

func TestLinksAndModesSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege here")
	}
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link),
		Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(target)
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o600 || string(data) != "new" {
		t.Errorf("the target holds %q; %v, %v", data, info, err)
	}
}

func TestLeftoversAreClearedAndFilesInUseAreNot(t *testing.T) {
	folder := t.TempDir()
	inUse, err := Create(filepath.Join(folder, "slow"))
	if err != nil {
		t.Fatal(err)
	}
	leftover := filepath.Join(folder, temporaryPrefix+strings.Repeat("A", 26))
	users := filepath.Join(folder, temporaryPrefix+"notes")
	err = errors.Join(os.WriteFile(leftover, []byte("x"), 0o666), os.WriteFile(users, []byte("x"), 0o666),
		os.Chtimes(leftover, time.Time{}, time.Now().Add(-time.Hour)))
	clear(cleared) // as in another program
	if err := errors.Join(err, Write(filepath.Join(folder, "quick"), nil), inUse.Commit()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(leftover); err == nil {
		t.Error("the leftover is still there")
	}
	if _, err := os.Stat(users); err != nil {
		t.Error(err)
	}
}

func TestALargeStringIsWritten(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "file"), strings.Repeat("x", 1<<20)
	err := WriteFunc(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
	if data, _ := os.ReadFile(path); err != nil || string(data) != text {
		t.Errorf("%d bytes, %v", len(data), err)
	}
}
