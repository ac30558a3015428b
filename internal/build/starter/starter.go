// Package starter is "sixer new": it writes a small game that works, for an author to start from.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/text/lazy"
)

// files has the project. In the names and the text of its files, placeholder stands for the game's name.
//
//go:embed all:files
var files embed.FS

const (
	placeholder = "GAMENAME"
	// suffix is dropped from a name. It hides a file from tools that search sixer's own tree, such as "sixer test".
	suffix = ".in"
)

// Write writes the project to a folder, which it makes if need be, and returns the paths of its files.
// If any of them exists already, it writes nothing.
func Write(folder string) ([]string, error) {
	name, err := nameOf(folder)
	if err != nil {
		return nil, err
	}
	var paths, texts []string
	err = fs.WalkDir(files, "files", func(template string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		relative := strings.TrimSuffix(strings.TrimPrefix(template, "files/"), suffix)
		path := filepath.Join(folder, strings.ReplaceAll(relative, placeholder, name))
		if err := checkFree(path); err != nil {
			return err
		}
		text, err := files.ReadFile(template)
		paths = append(paths, path)
		texts = append(texts, strings.ReplaceAll(string(text), placeholder, name))
		return err
	})
	if err != nil {
		return nil, err
	}
	for i, path := range paths {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return nil, err
		}
		if err := atomicfile.Write(path, []byte(texts[i])); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

func checkFree(path string) error {
	_, err := os.Lstat(path)
	switch {
	case err == nil:
		return fmt.Errorf("%s exists already, so nothing was written; choose a new folder", path)
	case errors.Is(err, fs.ErrNotExist):
		return nil
	}
	return err
}

var notInName = lazy.Regexp(`[^\pL\pN_]+`)

// nameOf returns the folder's name in a form that needs no quotes in a file or a shell.
func nameOf(folder string) (string, error) {
	if folder == "" {
		return "", errors.New("the folder's name is empty")
	}
	absolute, err := filepath.Abs(folder)
	name := strings.Trim(notInName().ReplaceAllString(filepath.Base(absolute), "-"), "-")
	if name == "" {
		name = "game"
	}
	return name, err
}
