package userfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Walk calls found for each file under some folders, but for hidden files and folders. It follows links to folders,
// and enters each folder once: by its own path if it has one among them, and never round a cycle.
func Walk(folders []string, found func(path string)) error {
	w := walker{waiting: folders, entered: map[string]bool{}, found: found}
	for i := 0; i < len(w.waiting); i++ {
		if err := w.enter(w.waiting[i]); err != nil {
			return err
		}
	}
	return nil
}

type walker struct {
	waiting []string        // the folders that were named, and then the links that have been met
	entered map[string]bool // by their real paths
	found   func(path string)
}

func (w *walker) enter(folder string) error {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	realPath, err := filepath.EvalSymlinks(absolute)
	if err != nil || w.entered[realPath] {
		return err
	}
	w.entered[realPath] = true
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("%s: %w", folder, errors.Unwrap(err))
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			if err := w.enter(path); err != nil {
				return err
			}
		case entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 && isFolder(path): // a junction is irregular
			w.waiting = append(w.waiting, path)
		default:
			w.found(path)
		}
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
