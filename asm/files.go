package asm

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"
)

//go:embed include/*.h
var headers embed.FS

// Headers returns the built-in vcs.h, macro.h and dpcplus.h.
func Headers() fs.FS {
	sub, _ := fs.Sub(headers, "include") // fails only for an invalid name
	return sub
}

// Disk is the operating system's files. Unlike os.DirFS it takes every path that a source may hold: relative to
// the current directory, absolute, or leading out through "..".
type Disk struct{}

// Open implements fs.FS.
func (Disk) Open(name string) (fs.File, error) { return os.Open(name) }

// Stat implements fs.StatFS.
func (Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// A file is one that was read, as source or by INCBIN.
type file struct {
	name    string
	id      int32 // its index in fileSet.files
	builtIn bool
	raw     string

	parsed        bool
	text          string        // raw without a byte order mark, and with lines that end in LF or CRLF
	statements    []*statement  // one for each line
	comments      []string      // likewise, but only for a listing
	blockComments blockComments // as the file ends
	starts        []int32       // where each line begins in text; made for the first message
}

// line returns a line of the file, counting from 1.
func (f *file) line(number int) string {
	if f.starts == nil {
		f.starts = []int32{0}
		for line := range strings.Lines(f.text) {
			f.starts = append(f.starts, f.starts[len(f.starts)-1]+int32(len(line)))
		}
	}
	if number < 1 || number >= len(f.starts) {
		return ""
	}
	return trimEnding(f.text[f.starts[number-1]:f.starts[number]])
}

// comment returns the comment of a line, with its semicolon.
func (f *file) comment(number int) string {
	if number > len(f.comments) {
		return ""
	}
	return f.comments[number-1]
}

type fileSet struct {
	fsys        fs.FS
	dir         string
	otherDir    string
	includeDirs []string
	main        *file
	files       []*file
	requested   map[fileRequest]foundFile
	sourceSize  int
}

type fileRequest struct {
	name string
	from *file
}

// A foundFile answers a fileRequest.
type foundFile struct {
	file  *file
	rival string // the path of a different file that a build from the other folder takes, or ""
}

func newFileSet(fsys fs.FS, options Options) fileSet {
	return fileSet{
		fsys:        fsys,
		dir:         path.Clean(options.Dir),
		otherDir:    options.OtherDir,
		includeDirs: slices.Clone(options.IncludeDirs),
		requested:   make(map[fileRequest]foundFile),
	}
}

// read returns the file at a clean path.
func (set *fileSet) read(name string) (*file, error) {
	if i := slices.IndexFunc(set.files, func(f *file) bool { return f.name == name && !f.builtIn }); i >= 0 {
		return set.files[i], nil
	}
	raw, err := readLimited(set.fsys, name)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err // the caller names the file
	}
	if err != nil {
		return nil, err
	}
	return set.add(&file{name: name, raw: raw}), nil
}

func (set *fileSet) add(f *file) *file {
	f.id = int32(len(set.files))
	set.files = append(set.files, f)
	return f
}

func readLimited(fsys fs.FS, name string) (string, error) {
	info, err := fs.Stat(fsys, name) // before opening, which a pipe would block
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return "", errors.New("it is not an ordinary file")
	case info.Size() > maxSource:
		return "", fmt.Errorf("it has %d bytes, and the limit is %d MB", info.Size(), maxSource>>20)
	}
	f, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close() //nolint:errcheck // only read
	text := bytes.NewBuffer(allocate[byte](int(info.Size()) + bytes.MinRead)[:0])
	_, err = text.ReadFrom(io.LimitReader(f, maxSource))
	return unsafe.String(unsafe.SliceData(text.Bytes()), text.Len()), err // nothing else has those bytes
}

// find returns the file that an INCLUDE or INCBIN in another file names.
func (set *fileSet) find(name string, from *file) (foundFile, error) {
	request := fileRequest{name, from}
	if found, ok := set.requested[request]; ok {
		return found, nil
	}
	name = strings.ReplaceAll(name, `\`, "/")
	folders := set.searchPath(from, set.dir, set.otherDir)
	location := set.locate(name, folders)
	var found foundFile
	if location == "" {
		found.file = set.header(strings.ToLower(name))
		if found.file == nil {
			return found, notFoundIn(folders)
		}
	} else {
		f, err := set.read(location)
		if err != nil {
			return found, err
		}
		found = foundFile{file: f, rival: set.rivalOf(f, name, from)}
	}
	set.requested[request] = found
	return found, nil
}

// locate returns the path of the first file of a name in some folders, or "".
func (set *fileSet) locate(name string, folders []string) string {
	// A source written on Windows or macOS may have the letter case of a name wrong.
	for _, spell := range []func(string) string{path.Clean, set.matchCase} {
		for _, folder := range folders {
			candidate := spell(within(folder, name))
			if info, err := fs.Stat(set.fsys, candidate); err == nil && !info.IsDir() {
				return candidate
			}
		}
	}
	return ""
}

// rivalOf returns the path of the file that a build from the other folder takes in place of f, if its contents differ.
func (set *fileSet) rivalOf(f *file, name string, from *file) string {
	if set.otherDir == "" || path.Clean(set.otherDir) == set.dir {
		return ""
	}
	rival := set.locate(name, set.searchPath(from, set.otherDir, set.dir))
	if rival == f.name {
		return ""
	}
	if raw, err := readLimited(set.fsys, rival); err == nil && raw == f.raw {
		return ""
	}
	return rival
}

func notFoundIn(folders []string) error {
	if i := slices.Index(folders, "."); i >= 0 {
		folders[i] = "the current folder"
	}
	return fmt.Errorf("there is no such file in %s", strings.Join(folders, " or "))
}

// searchPath lists DASM's places from each of two folders, then those that let a source be built from any folder.
func (set *fileSet) searchPath(from *file, first, second string) []string {
	var folders []string
	add := func(folder string) {
		if !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	for _, base := range []string{first, second, path.Dir(set.main.name)} {
		if base == "" {
			continue
		}
		add(path.Clean(base))
		for _, dir := range set.includeDirs {
			add(within(base, dir))
		}
	}
	if !from.builtIn {
		add(path.Dir(from.name))
	}
	return folders
}

func within(folder, name string) string {
	if path.IsAbs(name) || filepath.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(folder, name)
}

// matchCase respells a path as the file system has it.
func (set *fileSet) matchCase(name string) string {
	if _, err := fs.Stat(set.fsys, name); err == nil || path.Dir(name) == name {
		return name
	}
	folder := set.matchCase(path.Dir(name))
	if info, err := fs.Stat(set.fsys, folder); err != nil || !info.IsDir() {
		return name
	}
	entries, _ := fs.ReadDir(set.fsys, folder) // a folder that cannot be read has no match
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			return path.Join(folder, entry.Name())
		}
	}
	return name
}

func (set *fileSet) header(name string) *file {
	if i := slices.IndexFunc(set.files, func(f *file) bool { return f.name == name && f.builtIn }); i >= 0 {
		return set.files[i]
	}
	text, err := fs.ReadFile(Headers(), name)
	if err != nil {
		return nil
	}
	return set.add(&file{name: name, raw: string(text), builtIn: true})
}
