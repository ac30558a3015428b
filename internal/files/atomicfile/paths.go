package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Target returns the file that a write to path replaces or makes. Unlike filepath.EvalSymlinks, it follows a link to a
// file that does not exist yet.
func Target(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil && folder != "" {
			folder = resolved + string(filepath.Separator)
			path = filepath.Join(resolved, name)
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = link
		if !filepath.IsAbs(link) {
			path = folder + link // Join would drop a ".." that follows another link
		}
	}
	return path
}

// stream returns the standard stream that a path leads to, or nil. A terminal or the null device is not counted, since
// it can be opened twice with no harm.
func stream(path string) *os.File {
	if path == "-" {
		return os.Stdout
	}
	info, err := os.Stat(path)
	if err != nil || info.Mode()&fs.ModeCharDevice != 0 {
		return nil
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if streamInfo, err := stream.Stat(); err == nil && os.SameFile(info, streamInfo) {
			return stream
		}
	}
	return nil
}

// IsStdout reports whether writing to a path writes to standard output, as "-" and /dev/stdout do.
func IsStdout(path string) bool { return stream(path) == os.Stdout }

// IsStream reports whether writing to a path adds to standard output or standard error, and so replaces nothing.
func IsStream(path string) bool { return stream(path) != nil }
