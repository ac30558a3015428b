// Package output has the one rule on what a command may write over: an existing file is replaced only by its own kind,
// or if it is empty. It matters because a flag whose value was left out takes the next argument, which is often a
// source or a ROM.
package output

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

// A File is something that a command is about to write. One with an empty path is not wanted, and is passed over.
type File struct {
	Path string
	Kind *Kind
}

// Check refuses files that would replace an input, each other, or a file of another kind. Call it before any of them
// is written or removed.
func Check(inputs []string, files ...File) error {
	var targets []string
	for _, file := range files {
		info, err := os.Stat(file.Path)
		exists := err == nil
		if file.Path == "" || exists && !info.Mode().IsRegular() {
			continue
		}
		target := absoluteTarget(file.Path)
		if slices.Contains(targets, target) {
			return fmt.Errorf("%s is named for two outputs; give each its own file", file.Path)
		}
		targets = append(targets, target)
		if !exists {
			continue
		}
		if IsAmong(file.Path, inputs) {
			return fmt.Errorf("%s is an input, and would be overwritten; choose another name for the output", file.Path)
		}
		if info.Size() > 0 && !atomicfile.IsStream(file.Path) && !file.Kind.matches(target, info.Size()) {
			return fmt.Errorf("%s is not %s, so it is left as it is; choose another name for the output, or remove it",
				file.Path, file.Kind.Name)
		}
	}
	return nil
}

// IsAmong reports whether an existing file is one of some others, by whatever path or link.
func IsAmong(path string, others []string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(others, func(other string) bool {
		otherInfo, err := os.Stat(other)
		return err == nil && os.SameFile(info, otherInfo)
	})
}

func absoluteTarget(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return atomicfile.Target(path)
}
