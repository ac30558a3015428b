package sixtest

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
	"github.com/sixer-emu/sixer/internal/files/output"
)

var lcovKind = &output.Kind{Name: "an lcov report", Recognises: output.Signature(`\A(TN:.*\r?\n)?SF:`)}

// copiesFolder is made beside a report, for the sources that are on no disk.
const copiesFolder = "lcov-sources"

// writeLCOV writes the report, which will lie in a folder.
func (c *coverage) writeLCOV(out io.Writer, folder string) error {
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		file := c.files[name]
		onDisk, err := placeOnDisk(file.source, folder)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "TN:\nSF:%s\n", filepath.ToSlash(onDisk))
		for _, line := range slices.Sorted(maps.Keys(file.counts)) {
			fmt.Fprintf(out, "DA:%d,%d\n", line, file.counts[line])
		}
		_, notRun := missed(file.counts)
		fmt.Fprintf(out, "LF:%d\nLH:%d\nend_of_record\n", len(file.counts), len(file.counts)-notRun)
	}
	return nil
}

// placeOnDisk returns a path at which lcov's tools will find a source. A built-in game's may be in a clone of sixer.
// Any other is copied, into a folder named by its contents so that nothing else is ever replaced.
func placeOnDisk(file source.File, folder string) (string, error) {
	if file.OnDisk {
		return file.Name, nil
	}
	for _, root := range []string{"roms", ".", ".."} {
		candidate := filepath.Join(root, file.Name)
		if holds(candidate, file.Text) {
			return candidate, nil
		}
	}
	hash := sha256.Sum256([]byte(file.Text))
	copied := filepath.Join(folder, copiesFolder, fmt.Sprintf("%x", hash[:4]), path.Base(file.Name))
	if _, err := os.Lstat(copied); err == nil {
		return copied, nil
	}
	if err := os.MkdirAll(filepath.Dir(copied), 0o777); err != nil {
		return "", err
	}
	return copied, atomicfile.Write(copied, []byte(file.Text))
}

func holds(path, text string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(text)) {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && string(data) == text
}
