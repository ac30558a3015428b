package sixtest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// findFiles returns the files that paths name, and those under the folders whose names are wanted,
// sorted and each once.
func findFiles(paths []string, wanted func(name string) bool) ([]string, error) {
	var files, folders []string
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		case info.IsDir():
			folders = append(folders, path)
		default:
			files = append(files, filepath.Clean(path))
		}
	}
	err := userfile.Walk(folders, func(path string) {
		if wanted(path) {
			files = append(files, path)
		}
	})
	if err != nil {
		return nil, err
	}
	// The order decides the shards, so it must not depend on the system's separator.
	slices.SortFunc(files, func(a, b string) int { return strings.Compare(filepath.ToSlash(a), filepath.ToSlash(b)) })
	return slices.Compact(files), nil
}

// IsScript reports whether a file is named as a script is.
func IsScript(name string) bool { return strings.EqualFold(filepath.Ext(name), extension) }

// A Shard is the Index-th, from 1, of Count parts of a suite. The zero value is the whole.
type Shard struct{ Index, Count int }

// Set reads "I/N".
func (s *Shard) Set(text string) error {
	index, count, _ := strings.Cut(text, "/")
	var indexErr, countErr error
	s.Index, indexErr = strconv.Atoi(index)
	s.Count, countErr = strconv.Atoi(count)
	if indexErr != nil || countErr != nil || s.Index < 1 || s.Index > s.Count {
		return errors.New("write I/N, with I from 1 to N")
	}
	return nil
}

// findScripts fails if there is none. With no paths it searches the current folder, and then that folder's project.
func findScripts(paths []string) ([]string, error) {
	searched := paths
	if len(paths) == 0 {
		searched = []string{"."}
	}
	files, err := findFiles(searched, IsScript)
	if err != nil || len(files) > 0 {
		return files, err
	}
	if len(paths) == 0 {
		if root := filepath.Dir(project.Find(storage.Disk{}, ".")); root != "." { // also "." if there is no project
			return findScripts([]string{root})
		}
	}
	return nil, fmt.Errorf("found no %s file under %s; 'sixer test --new ROM' writes a first one",
		extension, strings.Join(searched, " or "))
}

// selectTests fails if there is no test at all. A shard with none is in order, as a suite may be smaller than its CI.
func selectTests(options Options) (tests []*test, err error) {
	files, err := findScripts(options.Paths)
	if err != nil {
		return nil, err
	}
	shard := options.Shard
	matched := 0
	for _, file := range files {
		if !IsScript(file) {
			return nil, fmt.Errorf("%s is not a %s file; for a ROM, 'sixer test --new %[1]s' writes one",
				file, extension)
		}
		for _, t := range readTests(storage.Disk{}, file) {
			if options.Run != nil && !options.Run.MatchString(t.name()) {
				continue
			}
			if shard.Count == 0 || matched%shard.Count == shard.Index-1 {
				tests = append(tests, t)
			}
			matched++
		}
	}
	if matched == 0 {
		return nil, fmt.Errorf("no test's name matches %q", options.Run)
	}
	return tests, nil
}
