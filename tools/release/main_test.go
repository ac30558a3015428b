package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/sixer-emu/sixer/tools/internal/platform"
)

func TestAnArchiveHasTheWholeManual(t *testing.T) {
	project, stage := os.DirFS("../.."), t.TempDir()
	if err := platform.CopyMatches(stage, project, extras...); err != nil {
		t.Fatal(err)
	}
	err := fs.WalkDir(project, "docs", func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			_, err = os.Stat(filepath.Join(stage, path))
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}
