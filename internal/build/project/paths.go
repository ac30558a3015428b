package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// IsSource reports whether a file's name is one that assembly source has.
func IsSource(path string) bool {
	return hasExtension(path, ".asm", ".s", ".a", ".a65", ".dasm", ".src", ".inc", ".h", ".txt")
}

// IsBasic reports whether a file's name is one that batari Basic source has.
func IsBasic(path string) bool { return hasExtension(path, ".bas", ".bb") }

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// join is filepath.Join with forward slashes, which every file system takes.
func join(parts ...string) string { return filepath.ToSlash(filepath.Join(parts...)) }

// Find returns the path of the project file in a folder or the nearest one above it, or "" if there is none.
func Find(fsys fs.FS, folder string) string {
	folder = join(folder, ".")
	for {
		path := join(folder, FileName)
		if info, err := fs.Stat(fsys, path); err == nil && info.Mode().IsRegular() {
			return path
		}
		above := join(folder, "..")
		if _, err := fs.Stat(fsys, above); err != nil || sameFile(fsys, above, folder) {
			return ""
		}
		folder = above
	}
}

// imageOf returns the usual path of a source's image. Each variant has its own, so that one does not replace another.
func imageOf(fsys fs.FS, source, variant string) string {
	switch {
	case IsBasic(source):
		return imageOfBasic(fsys, source)
	case variant != "":
		return withoutExtension(source) + "-" + variant + ".bin"
	}
	return withoutExtension(source) + ".bin"
}

// imageOfBasic returns the newer of the image that batari Basic writes beside a source and the one that Atari Dev
// Studio moves to the folder bin.
func imageOfBasic(fsys fs.FS, source string) string {
	beside := source + ".bin"
	moved := join(filepath.Dir(source), "bin", filepath.Base(beside))
	movedInfo, err := fs.Stat(fsys, moved)
	if err != nil {
		return beside
	}
	if besideInfo, err := fs.Stat(fsys, beside); err == nil && besideInfo.ModTime().After(movedInfo.ModTime()) {
		return beside
	}
	return moved
}

// Beside returns the paths at which a file that describes an image may lie, such as game.sym and game.bin.sym for
// game.bin and the extension ".sym".
func Beside(image, extension string) []string {
	stem := withoutExtension(image)
	return slices.Compact([]string{stem + extension, image + extension, stem + strings.ToUpper(extension)})
}

func sameFile(fsys fs.FS, a, b string) bool {
	infoA, errA := fs.Stat(fsys, a)
	infoB, errB := fs.Stat(fsys, b)
	return errA == nil && errB == nil && (join(a) == join(b) || os.SameFile(infoA, infoB))
}
