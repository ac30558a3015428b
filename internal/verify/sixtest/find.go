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

// defaultFolder is the current folder, or its project's if it has no script, as a folder of sources has none.
func defaultFolder() string {
	projectFile := project.Find(storage.Disk{}, ".")
	if projectFile == "" || filepath.Dir(projectFile) == "." {
		return "."
	}
	if scripts, err := findFiles([]string{"."}, IsScript); err != nil || len(scripts) > 0 {
		return "."
	}
	return filepath.Dir(projectFile)
}

// selectTests fails if there is no test at all. A shard with none is in order, as a suite may be smaller than its CI.
func selectTests(options Options) (tests []*test, err error) {
	paths := options.Paths
	if len(paths) == 0 {
		paths = []string{defaultFolder()}
	}
	files, err := findFiles(paths, IsScript)
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("found no %s file under %s; 'sixer test --new ROM' writes a first one",
			extension, strings.Join(paths, " or "))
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
