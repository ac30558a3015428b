// Package userfile reads the files that users name, within a limit of size and with errors that name the cause.
package userfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"strings"

	"github.com/sixer-emu/sixer/internal/files/storage"
)

// Read is ReadFrom the disk.
func Read(path string, limit int64) ([]byte, error) { return ReadFrom(storage.Disk{}, path, limit) }

// ReadFrom returns the contents of a file. One of more than limit bytes is refused before it is read.
func ReadFrom(fsys fs.FS, path string, limit int64) ([]byte, error) {
	file, size, err := Open(fsys, path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadSized(path, file, size, limit)
}

// Open opens a file for ReadSized.
func Open(fsys fs.FS, path string) (file fs.File, size int64, err error) {
	file, err = fsys.Open(path)
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		err = fmt.Errorf("%s is a folder, not a file", path)
	}
	if err != nil {
		_ = file.Close() // it was only read
		return nil, 0, err
	}
	return file, info.Size(), nil
}

// ReadSized is Read for a file that is already open and claims to have a size. Errors call it by name.
func ReadSized(name string, file io.Reader, size, limit int64) ([]byte, error) {
	if size > limit {
		return nil, fmt.Errorf("%s has %d bytes, and the limit is %s", name, size, describe(limit))
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1)) // a pipe or a device does not know its size
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case int64(len(data)) > limit:
		return nil, fmt.Errorf("%s is longer than the limit of %s", name, describe(limit))
	}
	return data, nil
}

// ReadText is ReadTextFrom the disk.
func ReadText(path string, limit int64) (string, error) {
	return ReadTextFrom(storage.Disk{}, path, limit)
}

// ReadTextFrom is ReadFrom for text. It drops a byte order mark, and refuses UTF-16.
func ReadTextFrom(fsys fs.FS, path string, limit int64) (string, error) {
	data, err := ReadFrom(fsys, path, limit)
	text := string(data)
	if strings.HasPrefix(text, "\xFF\xFE") || strings.HasPrefix(text, "\xFE\xFF") {
		return "", fmt.Errorf("%s is UTF-16 text; save it as UTF-8", path)
	}
	return strings.TrimPrefix(text, "\uFEFF"), err
}

func describe(size int64) string {
	if size%(1<<20) == 0 {
		return fmt.Sprintf("%d MB", size>>20)
	}
	return fmt.Sprintf("%d bytes", size)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Lines is strings.Lines for text whose lines may end in CRLF or CR too.
func Lines(text string) iter.Seq[string] { return strings.Lines(WithLineFeeds(text)) }

// WithLineFeeds returns text with every line end, be it CRLF or CR, as a line feed.
func WithLineFeeds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return lineEnds.Replace(text)
}
