package lsp

import (
	"maps"
	"path"
	"slices"

	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/verify/sixtest"
)

// A snapshot is all that is known of one state of the open documents.
type snapshot struct {
	open        overlay
	owners      map[string]*program // by the path of an open source
	programs    []*program          // the owners, each once
	scripts     map[string]*script  // by path
	diagnostics map[uri.URI][]diagnostic

	// mains remembers the target to which each open source was found to belong, since the search is slow.
	mains map[string]target
}

// A builder makes a snapshot from an update, and keeps what it can of the snapshot before.
type builder struct {
	*update
	previous  *snapshot
	edited    []string // the paths of the open documents that differ from the previous snapshot's
	assembled map[target]*program
}

func takeSnapshot(next *update, previous *snapshot) *snapshot {
	b := builder{update: next, previous: previous, assembled: map[target]*program{}}
	paths := slices.Sorted(maps.Keys(next.open))
	for _, path := range paths {
		if previous.open[path] != next.open[path] {
			b.edited = append(b.edited, path)
		}
	}
	s := &snapshot{
		open: next.open, owners: map[string]*program{}, scripts: map[string]*script{}, mains: map[string]target{},
	}
	for _, path := range paths {
		if sixtest.IsScript(path) {
			s.scripts[path] = b.script(path)
			continue
		}
		main, known := previous.mains[path]
		if !known || b.thorough {
			main = b.findMain(path)
		}
		s.mains[path] = main
	}
	for _, path := range paths {
		if s.scripts[path] == nil {
			s.addOwner(path, b.ownerOf(path, s.mains))
		}
	}
	return s
}

func (s *snapshot) addOwner(path string, owner *program) {
	s.owners[path] = owner
	if !slices.Contains(s.programs, owner) {
		s.programs = append(s.programs, owner)
	}
}

// ownerOf returns the program of an open source. An edit may have taken it out of its main source or put it in another.
func (b *builder) ownerOf(path string, mains map[string]target) *program {
	if p := b.program(mains[path]); p.isWhole() && p.includes(path) {
		return p
	}
	for _, other := range slices.Sorted(maps.Keys(mains)) {
		if p := b.program(mains[other]); p.isWhole() && p.includes(path) {
			return p
		}
	}
	return b.program(target{source: path})
}

// program assembles a target, unless that has been done for the same text.
func (b *builder) program(t target) *program {
	if b.assembled[t] == nil {
		p := b.previous.programFor(t)
		if p == nil || b.thorough || slices.ContainsFunc(b.edited, p.dependsOn) {
			p = assemble(b.open, t)
		}
		b.assembled[t] = p
	}
	return b.assembled[t]
}

func (s *snapshot) programFor(t target) *program {
	for _, p := range s.programs {
		if p.target == t {
			return p
		}
	}
	return nil
}

// programOf returns the program that a source is part of, or nil. The source need not be open.
func (s *snapshot) programOf(path string) *program {
	if p := s.owners[path]; p != nil && p.result != nil {
		return p
	}
	for _, p := range s.programs {
		if p.includes(path) {
			return p
		}
	}
	return nil
}

// closedFiles returns, in order, the files that the snapshot depends on and that the editor does not have open.
func (s *snapshot) closedFiles() (paths []string) {
	for _, p := range s.programs {
		paths = append(paths, p.files()...)
		paths = append(paths, path.Join(path.Dir(p.target.source), project.FileName)) // which may yet be written
	}
	for _, script := range s.scripts {
		paths = append(paths, script.files...)
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return s.open.find(path) != nil })
	slices.Sort(paths)
	return slices.Compact(paths)
}
