package lsp

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/watch"
)

// A workspace keeps a snapshot in step with the editor's documents and with the disk.
type workspace struct {
	client protocol.Client
	wake   chan struct{} // holds a token while an update waits

	mu     sync.Mutex
	newest *update
	checker
}

// An update gathers changes until its snapshot is begun.
type update struct {
	open  overlay
	saved []string
	// thorough says that the disk may have changed, so no program and no choice of a main source can be kept.
	thorough       bool
	diskChanged    bool // by another program
	variant        string
	refreshesHints bool // the editor can be asked to fetch its hints again

	begun    bool
	done     chan struct{}
	snapshot *snapshot // set before done is closed
}

func newWorkspace(client protocol.Client) *workspace {
	first := &update{open: overlay{}, begun: true, done: make(chan struct{}), snapshot: new(snapshot)}
	close(first.done)
	return &workspace{client: client, wake: make(chan struct{}, 1), newest: first, checker: newChecker()}
}

// change makes a change to the update that waits, and starts such an update if there is none.
func (w *workspace) change(apply func(next *update)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if last := w.newest; last.begun {
		w.newest = &update{
			open: maps.Clone(last.open), variant: last.variant, refreshesHints: last.refreshesHints,
			done: make(chan struct{}),
		}
		w.wake <- struct{}{}
	}
	apply(w.newest)
}

func (w *workspace) configure(variant string, refreshesHints bool) {
	w.change(func(next *update) {
		next.variant = variant
		next.refreshesHints = refreshesHints
	})
}

func (w *workspace) beginUpdate() *update {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.newest.begun = true
	return w.newest
}

// keepUpToDate makes a snapshot for each update, until the context ends.
func (w *workspace) keepUpToDate(ctx context.Context) {
	current := new(snapshot)
	publisher := publisher{client: w.client}
	var watcher diskWatcher
	defer watcher.follow(nil, nil)
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.wake:
		}
		next := w.beginUpdate()
		previous := current
		current = takeSnapshot(next, previous)
		w.measure(ctx, next, current, previous)
		current.diagnostics = current.diagnose(w.checkAfter(next, current))
		next.snapshot = current
		close(next.done)
		watcher.follow(current.closedFiles(), func() {
			w.change(func(next *update) {
				next.thorough = true
				next.diskChanged = true
			})
		})
		if len(w.wake) == 0 { // or else the diagnostics are out of date already
			publisher.publish(ctx, current)
		}
	}
}

// A diskWatcher notices when another program, such as git or make, changes a file that the editor does not have open.
type diskWatcher struct {
	paths []string
	stop  func()
}

func (d *diskWatcher) follow(paths []string, changed func()) {
	if slices.Equal(paths, d.paths) {
		return
	}
	if len(d.paths) > 0 {
		d.stop()
	}
	d.paths = paths
	if len(paths) > 0 {
		d.stop = watch.FilesEvery(time.Second/2, storage.Disk{}, paths, func() (more []string, failed bool) {
			changed()
			return nil, false
		})
	}
}

// A view is a file as a request sees it.
type view struct {
	*snapshot
	doc *document
}

var errContentModified = jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesContentModified),
	"the file has changed since the request")

// current waits for the snapshot that has every edit before the request, and lets later messages be handled meanwhile.
// A request must call it, or view or source, once and before anything else.
func (w *workspace) current(ctx context.Context) (*snapshot, error) {
	w.mu.Lock()
	awaited := w.newest
	w.mu.Unlock()
	jsonrpc2.Async(ctx)
	select {
	case <-ctx.Done():
		return nil, protocol.ErrRequestCancelled
	case <-awaited.done:
		return awaited.snapshot, nil
	}
}

// view is current for a request about a file. It fails if later edits to that file have come into the snapshot too.
func (w *workspace) view(ctx context.Context, file uri.URI) (view, error) {
	path := pathOf(file)
	w.mu.Lock()
	asked := w.newest.open[path]
	w.mu.Unlock()
	s, err := w.current(ctx)
	if err != nil {
		return view{}, err
	}
	if s.open[path] != asked {
		return view{}, errContentModified
	}
	return view{s, s.open.document(path)}, nil
}

// A sourceView is a view of a file that is part of a program.
type sourceView struct {
	*analysis
	doc  *document
	file *asm.IndexedFile
}

// source returns the file as a part of its program. It reports false if it is part of none.
func (v view) source() (sourceView, bool) {
	if v.snapshot == nil {
		return sourceView{}, false
	}
	p := v.programOf(v.doc.path)
	if p == nil {
		return sourceView{}, false
	}
	file := p.analyse().fileAt(v.doc.path)
	return sourceView{p.analyse(), v.doc, file}, file != nil
}

// source is view for a request that only a source can answer. Without an error, the file may still be no source.
func (w *workspace) source(ctx context.Context, file uri.URI) (v sourceView, ok bool, err error) {
	whole, err := w.view(ctx, file)
	v, ok = whole.source()
	return v, ok, err
}

// line returns a line of the file, from 1. Past the end it is an empty one in the last scope.
func (v sourceView) line(number int) *asm.Line {
	switch lines := v.file.Lines; {
	case number <= len(lines):
		return &lines[number-1]
	case len(lines) == 0:
		return new(asm.Line)
	default:
		return lines[len(lines)-1].Next()
	}
}

// mentionAt returns the name that a cursor touches, or nil.
func (v sourceView) mentionAt(at protocol.Position) *asm.Mention {
	number, column := v.doc.locate(at)
	for _, mention := range v.line(number).Mentions {
		if mention.Touches(column) {
			return mention
		}
	}
	return nil
}
