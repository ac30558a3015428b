package player

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// pollInterval is how often the files of a program are looked at.
const pollInterval = 100 * time.Millisecond

// A watcher loads a program again whenever one of its files has changed.
type watcher struct {
	stop chan struct{}
}

// watch follows a program's files in place of the last one's, or none if the program is nil.
func (p *Player) watch(program *loader.Program) {
	if p.watcher != nil {
		close(p.watcher.stop)
		p.watcher = nil
	}
	if program == nil || len(program.Files) == 0 {
		return
	}
	w := &watcher{stop: make(chan struct{})}
	p.watcher = w
	go w.run(program.Target, stampAll(program.Files), func(program *loader.Program, err error) {
		p.mail.post(func() {
			if p.watcher == w {
				p.reload(program, err)
			}
		})
	})
}

func (p *Player) reload(program *loader.Program, err error) {
	// A file that was only touched must not cost a player the game.
	if err == nil && bytes.Equal(program.Image, p.game.Program.Image) {
		p.buildError = nil
		p.Say("%s makes the same ROM, so the game goes on", filepath.Base(program.Path))
		return
	}
	if err == nil {
		err = p.powerOn(program, p.game.setup)
	}
	if err != nil && (p.buildError == nil || p.buildError.Error() != err.Error()) {
		p.log(err.Error())
	}
	if p.buildError = err; err == nil {
		p.paused = false
		p.Say("Reloaded %s", p.game.Title())
	}
}

// A stamp changes when its file does.
type stamp struct {
	path           string
	size, modified int64
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{path: path}
	}
	return stamp{path, info.Size(), info.ModTime().UnixNano()}
}

func stampAll(paths []string) (stamps []stamp) {
	for _, path := range paths {
		stamps = append(stamps, stampOf(path))
	}
	return stamps
}

// run waits for a change to settle before it loads, as an editor may save in several steps. After a failure it also
// tries now and then unprompted, as the mend may be a file that did not exist.
func (w *watcher) run(target loader.Target, loaded []stamp, deliver func(*loader.Program, error)) {
	const retryPolls = 10
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	previous, failed := loaded, false
	for polls := 1; ; polls++ {
		select {
		case <-w.stop:
			return
		case <-ticker.C:
		}
		current := make([]stamp, len(loaded))
		for i, old := range loaded {
			current[i] = stampOf(old.path)
		}
		settled := slices.Equal(current, previous)
		if previous = current; !settled || slices.Equal(current, loaded) && (!failed || polls%retryPolls != 0) {
			continue
		}
		if _, err := os.Stat(target.ROM); err != nil { // the game outlives its file
			continue
		}
		program, err := target.Load()
		var files []string
		if broken, ok := errors.AsType[*loader.SourceError](err); ok {
			files = broken.Files
		} else if err == nil {
			files = program.Files
		}
		// The stamps from before the load stay, so that a save during it is not missed.
		for _, file := range files {
			if !slices.ContainsFunc(current, func(s stamp) bool { return s.path == file }) {
				current = append(current, stampOf(file))
			}
		}
		loaded, previous, failed = current, current, err != nil
		deliver(program, err)
	}
}
