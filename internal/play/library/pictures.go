package library

import (
	"context"
	"image"
	"runtime"
	"slices"
	"sync"
)

const (
	// keptPictures is how many pictures stay in memory, at about 135 KB each. A very wide window shows 50.
	keptPictures = 160
	mostWanted   = 120
	mostWorkers  = 4
)

// A Picture is how a ROM looks, or why it has no look.
type Picture struct {
	Image   *image.RGBA // with a pixel for each of the console's; nil if there is none
	Problem string      // why the ROM cannot be loaded
}

// Picture returns a ROM's picture, if that has been made. Ask for it with WantPictures.
func (l *Library) Picture(rom *ROM) (picture Picture, ready bool) {
	if rom.Problem != "" {
		return Picture{Problem: rom.Problem}, true
	}
	m := l.pictures
	m.mu.Lock()
	defer m.mu.Unlock()
	picture, ready = m.made[rom.Source]
	return picture, ready
}

// WantPictures says which pictures to make, the most urgent first, in place of those that were wanted before.
func (l *Library) WantPictures(roms []*ROM) { l.pictures.want(roms[:min(len(roms), mostWanted)]) }

// A pictureMaker fetches pictures from the cache, or makes them, on a few goroutines that end when nothing is wanted.
type pictureMaker struct {
	config  Config
	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu      sync.Mutex
	wanted  []*ROM
	making  map[Source]context.CancelFunc
	made    map[Source]Picture
	oldest  []Source // the keys of made, in the order of their making
	working int
}

func newPictureMaker(config Config) *pictureMaker {
	ctx, stop := context.WithCancel(context.Background())
	return &pictureMaker{
		config: config, ctx: ctx, stop: stop,
		making: map[Source]context.CancelFunc{}, made: map[Source]Picture{},
	}
}

func (m *pictureMaker) close() {
	m.stop()
	m.workers.Wait()
}

func (m *pictureMaker) isWanted(source Source) bool {
	return slices.ContainsFunc(m.wanted, func(rom *ROM) bool { return rom.Source == source })
}

func (m *pictureMaker) want(roms []*ROM) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if slices.Equal(roms, m.wanted) {
		return
	}
	m.wanted = slices.Clone(roms)
	for source, cancel := range m.making {
		if !m.isWanted(source) { // it has been scrolled past
			cancel()
		}
	}
	for m.working < min(runtime.GOMAXPROCS(0), mostWorkers, len(roms)) {
		m.working++
		m.workers.Go(m.work)
	}
}

func (m *pictureMaker) work() {
	for {
		rom, ctx := m.take()
		if rom == nil {
			return
		}
		picture := Picture{Image: readPicture(m.config, rom.Source)}
		if picture.Image == nil {
			picture = photograph(ctx, rom.Target(m.config.Storage))
			if picture.Image != nil && ctx.Err() == nil {
				writePicture(m.config, rom.Source, picture.Image)
			}
		}
		m.finish(ctx, rom.Source, picture)
	}
}

// take returns the most urgent ROM that nobody has begun on. If there is none, the worker must end.
func (m *pictureMaker) take() (*ROM, context.Context) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, rom := range m.wanted {
		_, isMade := m.made[rom.Source]
		if !isMade && m.making[rom.Source] == nil && rom.Problem == "" && m.ctx.Err() == nil {
			ctx, cancel := context.WithCancel(m.ctx)
			m.making[rom.Source] = cancel
			return rom, ctx
		}
	}
	m.working--
	return nil, nil
}

func (m *pictureMaker) finish(ctx context.Context, source Source, picture Picture) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if ctx.Err() == nil {
		m.made[source] = picture
		m.oldest = append(m.oldest, source)
	}
	m.making[source]()
	delete(m.making, source)
	if len(m.oldest) > keptPictures {
		i := slices.IndexFunc(m.oldest, func(old Source) bool { return !m.isWanted(old) })
		delete(m.made, m.oldest[i])
		m.oldest = slices.Delete(m.oldest, i, i+1)
	}
}
