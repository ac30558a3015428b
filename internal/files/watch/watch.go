// Package watch tells when files have changed. It polls, which works on every file system, and follows a file that an
// editor replaces by renaming another.
package watch

import (
	"io/fs"
	"maps"
	"sync"
	"time"
)

const (
	pollInterval = 100 * time.Millisecond
	retryPolls   = 10
)

// A stamp changes when its file does. A missing file has the zero value.
type stamp struct{ size, modified int64 }

type stamps map[string]stamp

func stampOf(files fs.FS, path string) stamp {
	info, err := fs.Stat(files, path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// add stamps those of the paths that have no stamp yet.
func (s stamps) add(files fs.FS, paths []string) {
	for _, path := range paths {
		if _, known := s[path]; !known {
			s[path] = stampOf(files, path)
		}
	}
}

// A Reload reads the files again. It returns any further paths to watch, and whether it failed. After a failure it is
// also called once a second unprompted, because the mend may be a file that did not exist.
type Reload func() (paths []string, failed bool)

// Files calls reload, on a goroutine of its own, whenever one of the files has changed and the change has settled: an
// editor may save in several steps. A call that is under way may outlast stop.
func Files(files fs.FS, paths []string, reload Reload) (stop func()) {
	return FilesEvery(pollInterval, files, paths, reload)
}

// FilesEvery is Files with another time between polls. A longer one suits many files that are watched all day.
func FilesEvery(interval time.Duration, files fs.FS, paths []string, reload Reload) (stop func()) {
	loaded := stamps{}
	loaded.add(files, paths)
	stopped := make(chan struct{})
	go poll(interval, files, loaded, reload, stopped)
	return sync.OnceFunc(func() { close(stopped) })
}

func poll(interval time.Duration, files fs.FS, loaded stamps, reload Reload, stopped <-chan struct{}) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	previous, failed := loaded, false
	for polls := 1; ; polls++ {
		select {
		case <-stopped:
			return
		case <-ticker.C:
		}
		current := stamps{}
		for path := range loaded {
			current[path] = stampOf(files, path)
		}
		settled := maps.Equal(current, previous)
		previous = current
		due := !maps.Equal(current, loaded) || failed && polls%retryPolls == 0
		if !settled || !due {
			continue
		}
		var paths []string
		paths, failed = reload()
		current.add(files, paths) // the stamps from before the reload stay, so that a save during it is not missed
		loaded = current
	}
}
