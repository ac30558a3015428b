package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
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
	if files, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, failure) || string(data) != "old" || len(files) != 1 {
		t.Errorf("error %v, %d bytes, %d files", err, len(data), len(files))
	}
}

func TestLinksAndModesSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege here")
	}
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(target)
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o600 || string(data) != "new" {
		t.Errorf("the target holds %q; %v, %v", data, info, err)
	}
}
