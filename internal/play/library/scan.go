package library

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/sixer-emu/sixer/internal/machine/loader"
)

const (
	// maxROMs and maxDepth are far beyond any collection. They end a scan of a whole disk.
	maxROMs, maxDepth = 50_000, 32
	// progressInterval is how often a long scan shows what it has so far.
	progressInterval = 700 * time.Millisecond
)

// A scan looks through the folders once.
type scan struct {
	config  Config
	ctx     context.Context
	results chan scanResult
	report  func(error)
	// showsProgress gives results before all the folders have been listed. They would shrink a list that is in sight.
	showsProgress bool

	index    index
	files    []scannedFile
	entered  map[int64][]fs.FileInfo // the folders, by their last change, to keep each search short
	links    []string                // to folders; they wait, so that a folder is found by its own path first
	complete bool                    // each of the user's folders could be read
	nextShow time.Time
}

type scanResult struct {
	games []*Game
	final bool
}

type scannedFile struct {
	source Source
	roms   []*ROM
	unread bool // its ROMs are guesses from their names
}

func (f scannedFile) isUnread() bool { return f.unread }

func (s *scan) run(folders []string) {
	s.index = readIndex(s.config)
	s.entered = map[int64][]fs.FileInfo{}
	s.complete = true
	s.nextShow = time.Now().Add(progressInterval)
	for _, folder := range folders {
		if err := s.list(folder, 0); err != nil {
			s.complete = false
			s.report(err)
		}
	}
	for i := 0; i < len(s.links); i++ {
		_ = s.list(s.links[i], 0) // as for any other folder below the user's
	}
	if s.ctx.Err() != nil {
		return
	}
	changed := len(s.files) != len(s.index)
	if slices.ContainsFunc(s.files, scannedFile.isUnread) {
		changed = true
		s.show(false)
		s.readNewFiles()
	}
	s.files = slices.DeleteFunc(s.files, scannedFile.isUnread) // if the scan was stopped, the next starts with these
	roms := s.roms()
	if changed {
		writeIndex(s.config, roms)
	}
	if s.ctx.Err() != nil {
		return
	}
	if len(roms) == maxROMs {
		s.report(fmt.Errorf("the library shows only the first %d ROMs; add smaller folders", maxROMs))
	}
	s.show(true)
	if changed && s.complete { // the pictures of a drive that is only unplugged are worth keeping
		removeOtherPictures(s.config, roms)
	}
}

func (s *scan) roms() (roms []*ROM) {
	for _, file := range s.files {
		roms = append(roms, file.roms...)
	}
	return roms[:min(len(roms), maxROMs)]
}

// show hands the games over, in place of any that have not been taken.
func (s *scan) show(final bool) {
	started := time.Now()
	result := scanResult{group(s.roms()), final}
	select {
	case <-s.results:
	default:
	}
	s.results <- result
	s.nextShow = time.Now().Add(max(progressInterval, 10*time.Since(started))) // on a slow machine, less often
}

func (s *scan) showIfDue() {
	if time.Now().After(s.nextShow) {
		s.show(false)
	}
}

// list adds the files in and below a folder. It returns an error only for the folder itself.
func (s *scan) list(folder string, depth int) error {
	entries, err := s.config.Storage.ReadDir(folder)
	if err != nil {
		return folderError(folder, err)
	}
	if !s.enter(folder) {
		return nil
	}
	for _, entry := range entries {
		if s.ctx.Err() != nil || len(s.files) == maxROMs {
			break
		}
		name := entry.Name()
		path := filepath.Join(folder, name)
		isLink := entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 // a junction is irregular
		switch {
		case strings.HasPrefix(name, "."), name == "__MACOSX":
		case entry.IsDir():
			if depth < maxDepth {
				_ = s.list(path, depth+1) // most disks have some folder that is not the user's to read
			}
		case isLink || loader.HoldsImages(name):
			s.add(path)
		}
	}
	if s.showsProgress {
		s.showIfDue()
	}
	return nil
}

func (s *scan) add(path string) {
	info, err := s.config.Storage.Stat(path)
	switch {
	case err != nil:
	case info.IsDir():
		s.links = append(s.links, path)
	case info.Mode().IsRegular() && loader.HoldsImages(path): // reading a pipe might never end
		source := Source{Path: path, Size: info.Size(), Modified: info.ModTime().UnixNano()}
		file := scannedFile{source: source, roms: s.index[source]}
		if file.roms == nil {
			file.roms = s.guess(source)
			file.unread = true
		}
		s.files = append(s.files, file)
	}
}

func byName(source Source, fileName string) *ROM {
	return &ROM{Source: source, Name: tidy(fileName), FileName: fileName}
}

// guess returns the ROMs that a file seems to hold. Of a large zip, which may be a whole collection, it reads the
// directory.
func (s *scan) guess(source Source) (roms []*ROM) {
	const large = 256 << 10
	whole := byName(source, filepath.Base(source.Path))
	var names []string
	if source.Size > large {
		names = whole.Target(s.config.Storage).NamesInZip()
	}
	if len(names) < 2 {
		return []*ROM{whole}
	}
	for i, name := range names {
		source.Number = i + 1
		roms = append(roms, byName(source, name))
	}
	return roms
}

// enter reports whether a folder is met for the first time. Links can lead to it again, and round in a circle.
func (s *scan) enter(folder string) bool {
	info, err := s.config.Storage.Stat(folder)
	if err != nil {
		return false
	}
	modified := info.ModTime().UnixNano()
	if slices.ContainsFunc(s.entered[modified], func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return false
	}
	s.entered[modified] = append(s.entered[modified], info)
	return true
}

func (s *scan) readNewFiles() {
	for i := range s.files {
		if file := &s.files[i]; file.unread && s.ctx.Err() == nil {
			file.roms = s.read(byName(file.source, filepath.Base(file.source.Path)))
			file.unread = s.ctx.Err() != nil // a zip may have been left half read
			s.showIfDue()
		}
	}
}

// read returns the ROMs that a file turns out to hold.
func (s *scan) read(guess *ROM) (roms []*ROM) {
	for content := range guess.Target(s.config.Storage).Contents() {
		rom := *guess
		rom.Number = content.Number
		if content.Number > 0 {
			rom.FileName = content.FileName
		}
		if content.Number > 0 || content.Known != nil {
			rom.Name = nameOf(rom.FileName, content.Known)
		}
		if content.Err != nil {
			rom.Problem = content.Err.Error()
		} else {
			rom.ImageID = loader.ImageID(content.Image)
		}
		roms = append(roms, &rom)
		if s.ctx.Err() != nil || len(roms) == maxROMs {
			break
		}
		runtime.Gosched() // the window comes first
	}
	return roms
}
