package symbolfiles

import (
	"io/fs"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/userfile"
)

// The search for sources stays small, as the image may lie in a home folder.
const (
	maxSearched    = 10_000 // files and folders
	maxSearchDepth = 4
	maxNamesakes   = 20 // files of one name that are read
)

// Finder returns a finder of the source files that a listing or a debug file names.
//
// Those give a name as the source spelled it. They do not say where the assembler ran, nor which folders it was told to
// search. So after the likely places the finder offers every file of that name nearby, and its caller picks the one
// with the right contents.
func (image Image) Finder() source.Finder {
	imageFolder := path.Dir(filepath.ToSlash(image.Path))
	folders := []string{imageFolder, path.Join(imageFolder, ".."), "."}
	for _, folder := range image.Folders {
		folders = append(folders, filepath.ToSlash(folder))
	}
	nearby := sync.OnceValue(func() map[string][]string {
		return indexFiles(image.FS, append(slices.Clip(folders), path.Join(imageFolder, "../..")))
	})
	return func(name string) iter.Seq[source.File] {
		name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
		likely := []string{name}
		if !filepath.IsAbs(name) {
			likely = nil
			for _, folder := range folders {
				likely = append(likely, path.Join(folder, name))
			}
		}
		return func(yield func(source.File) bool) {
			if image.offer(likely, yield) {
				namesakes := slices.Clone(nearby()[strings.ToLower(path.Base(name))])
				wasOffered := func(namesake string) bool { return slices.Contains(likely, namesake) }
				image.offer(slices.DeleteFunc(namesakes, wasOffered), yield)
			}
		}
	}
}

// offer yields those of the paths that are readable files, and reports whether more are wanted.
func (image Image) offer(paths []string, yield func(source.File) bool) bool {
	_, onDisk := image.FS.(storage.Disk)
	for _, name := range paths {
		if info, err := fs.Stat(image.FS, name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		text, err := userfile.ReadTextFrom(image.FS, name, maxFileSize)
		if err == nil && !yield(source.File{Name: name, Text: text, OnDisk: onDisk}) {
			return false
		}
	}
	return true
}

// indexFiles returns the paths of the files in and below some folders by their names in lower case, the nearest first.
func indexFiles(fsys fs.FS, folders []string) map[string][]string {
	index := make(map[string][]string)
	visited := make(map[string]bool)
	searched := 0
	for _, root := range folders {
		level := []string{path.Clean(root)}
		for depth := 0; depth <= maxSearchDepth; depth++ {
			var below []string
			for _, folder := range level {
				if visited[folder] || searched > maxSearched {
					continue
				}
				visited[folder] = true
				entries, _ := fs.ReadDir(fsys, folder) // a folder that cannot be read has no sources
				searched += len(entries)
				for _, entry := range entries {
					key := strings.ToLower(entry.Name())
					switch {
					case strings.HasPrefix(key, "."):
					case entry.IsDir():
						below = append(below, path.Join(folder, entry.Name()))
					case len(index[key]) < maxNamesakes:
						index[key] = append(index[key], path.Join(folder, entry.Name()))
					}
				}
			}
			level = below
		}
	}
	return index
}
