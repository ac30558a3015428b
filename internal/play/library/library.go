// Package library is the user's collection of games: the ROMs in some folders, with their titles and pictures.
//
// All slow work is done on other goroutines, so no method of a [Library] waits for the disk or for a game. A scan lists
// the folders, which is enough to show every file by its name, and then reads the files that it has not seen before.
// Pictures are made only for the games that are asked for. What the user has chosen is kept in library.json; all else
// is in a cache, and is made again if that is lost.
package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sixer-emu/sixer/internal/files/storage"
)

// Config says where a library keeps its files.
type Config struct {
	Storage storage.Storage
	Folder  string // holds library.json
	Cache   string // holds the index and the pictures; "" to keep none
}

// UsersCache returns the user's usual folder for Config.Cache, or "" if there is none.
func UsersCache() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "sixer")
}

// A Library is not safe for concurrent use.
type Library struct {
	config   Config
	record   record
	games    []*Game
	version  int // rises whenever what Find returns may have changed
	pictures *pictureMaker

	scanning  bool
	scans     chan scanResult // holds the latest that has not been taken
	stopScan  context.CancelFunc
	lastScan  chan struct{} // closed when the scan has ended
	lastWrite chan struct{} // the same for a write of the record

	mu       sync.Mutex
	problems []error
}

// Open reads what the user has chosen. The folders are not looked at before Scan.
func Open(config Config) *Library {
	l := &Library{config: config, pictures: newPictureMaker(config), stopScan: func() {}}
	var err error
	l.record, err = recordFile(config).Read()
	l.report(err)
	return l
}

// Close stops all work, finishes what is being written, and returns the problems that Update has not.
func (l *Library) Close() error {
	l.stopScan()
	l.pictures.close()
	waitFor(l.lastScan)
	waitFor(l.lastWrite)
	return errors.Join(l.takeProblems()...)
}

func waitFor(done chan struct{}) {
	if done != nil {
		<-done
	}
}

// afterJob starts a job that runs when another has ended, and returns a channel that is closed when it has too.
func afterJob(previous chan struct{}, job func()) (done chan struct{}) {
	done = make(chan struct{})
	go func() {
		defer close(done)
		waitFor(previous)
		job()
	}()
	return done
}

func (l *Library) report(problem error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if problem != nil {
		l.problems = append(l.problems, problem)
	}
}

func (l *Library) takeProblems() []error {
	l.mu.Lock()
	defer l.mu.Unlock()
	problems := l.problems
	l.problems = nil
	return problems
}

// Scan starts to look through the folders again. Update takes in what it finds.
func (l *Library) Scan() {
	l.stopScan()
	ctx, stop := context.WithCancel(context.Background())
	s := &scan{config: l.config, ctx: ctx, results: make(chan scanResult, 1), report: l.report}
	s.showsProgress = len(l.games) == 0
	folders := slices.Clone(l.record.Folders)
	l.stopScan = stop
	l.scans = s.results
	l.scanning = true
	l.lastScan = afterJob(l.lastScan, func() { s.run(folders) })
}

// Update takes in what has been found since the last call, and returns any new problems.
func (l *Library) Update() (problems []error) {
	select {
	case result := <-l.scans:
		l.games = result.games
		l.scanning = !result.final
		l.version++
	default:
	}
	return l.takeProblems()
}

// Scanning reports whether more games, or better titles, may still come.
func (l *Library) Scanning() bool { return l.scanning }

// Version returns a number that changes whenever the answers of Find may have.
func (l *Library) Version() int { return l.version }

// Count returns how many games there are.
func (l *Library) Count() int { return len(l.games) }

// Folders returns the absolute paths of the folders. The caller must not change them.
func (l *Library) Folders() []string { return l.record.Folders }

// AddFolder puts a folder in the library, and starts a scan.
func (l *Library) AddFolder(path string) error {
	folder, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if _, err := l.config.Storage.ReadDir(folder); err != nil {
		return folderError(folder, err)
	}
	if !slices.ContainsFunc(l.record.Folders, func(outer string) bool { return isWithin(folder, outer) }) {
		l.change(func(r *record) {
			isInner := func(old string) bool { return isWithin(old, folder) }
			r.Folders = append(slices.DeleteFunc(slices.Clone(r.Folders), isInner), folder)
		})
	}
	l.Scan()
	return nil
}

// RemoveFolder takes a folder out of the library. Its files stay where they are.
func (l *Library) RemoveFolder(folder string) {
	l.change(func(r *record) {
		r.Folders = slices.DeleteFunc(slices.Clone(r.Folders), func(old string) bool { return old == folder })
	})
	l.Scan()
}

// isWithin reports whether a path is a folder, or lies somewhere below it.
func isWithin(path, folder string) bool {
	const separator = string(filepath.Separator)
	return path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, separator)+separator)
}

func folderError(folder string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("the folder %s cannot be read: %w", folder, err)
}

// IsFavourite reports whether the user has marked any variant of a game.
func (l *Library) IsFavourite(game *Game) bool {
	return slices.ContainsFunc(game.Variants, func(rom *ROM) bool {
		return l.record.Favourites[rom.ImageID] || l.record.Favourites[rom.Path]
	})
}

// SetFavourite marks a game, or takes the mark away.
func (l *Library) SetFavourite(game *Game, favourite bool) {
	l.change(func(r *record) {
		for _, rom := range game.Variants {
			delete(r.Favourites, rom.ImageID)
			delete(r.Favourites, rom.Path)
			if favourite {
				r.Favourites[rom.key()] = true
			}
		}
	})
}

// NotePlayed records that an image has been started now.
func (l *Library) NotePlayed(imageID string) {
	now := time.Now().UTC().Truncate(time.Millisecond)
	if imageID != "" && len(l.record.Folders) > 0 {
		l.change(func(r *record) { r.Played[imageID] = now })
	}
}

// LastPlayed returns the variant of a game that was played last, and when. If none has been, it returns the first
// variant and the zero time.
func (l *Library) LastPlayed(game *Game) (latest *ROM, when time.Time) {
	latest = game.Variants[0]
	for _, rom := range game.Variants {
		if played := l.record.Played[rom.ImageID]; played.After(when) {
			latest = rom
			when = played
		}
	}
	return latest, when
}

// Order returns the order that the user chose last.
func (l *Library) Order() Order { return l.record.Order }

// SetOrder chooses the order in which Find returns games.
func (l *Library) SetOrder(order Order) { l.change(func(r *record) { r.Order = order }) }

// change changes the record at once, and its file soon after.
func (l *Library) change(change func(*record)) {
	change(&l.record)
	l.version++
	l.lastWrite = afterJob(l.lastWrite, func() { l.report(recordFile(l.config).Change(change)) })
}
