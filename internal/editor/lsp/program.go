package lsp

import (
	"fmt"
	"path"
	"slices"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/build/banks"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/cycles"
)

// A target is something to assemble.
type target struct {
	source    string // the main one
	variant   string
	ofProject bool // the project file names it
}

// A program is one assembly of a target.
type program struct {
	target  target
	open    overlay
	plan    project.Plan
	result  *asm.Result // nil if there is a problem
	problem error       // with the project file, or with reading the main source
	analyse func() *analysis

	// timing is set before the program's snapshot is done. After errors it is that of the last sound program.
	timing *timing
}

func assemble(open overlay, t target) *program {
	p := &program{target: t, open: open}
	p.analyse = sync.OnceValue(p.newAnalysis)
	options := project.Options{Variant: t.variant}
	p.plan, p.problem = project.Target{ROM: t.source, FS: open, Options: options}.PlanSource()
	if p.problem != nil {
		return p
	}
	result, err := asm.Assemble(open, t.source, p.plan.Build)
	p.result = result
	if result == nil {
		p.problem = err
	}
	return p
}

// load returns the program as the commands would run it.
func (p *program) load() (*loader.Program, error) {
	return loader.Target{ROM: p.target.source, FS: p.open, Build: project.Options{Variant: p.target.variant}}.Load()
}

// isWhole reports whether the target is a program, and not a part of one or a file in another language.
func (p *program) isWhole() bool {
	return p.result != nil && (p.target.ofProject || p.result.HasProcessor())
}

// canRun reports whether there is an image.
func (p *program) canRun() bool { return p.isWhole() && len(p.result.Image) > 0 }

func (p *program) errorCount() (count int) {
	for _, d := range p.result.Diagnostics {
		if d.Severity == asm.Error {
			count++
		}
	}
	return count
}

// files returns those that the assembly read, and the project file.
func (p *program) files() []string {
	files := []string{p.target.source}
	if p.result != nil {
		files = slices.Clone(p.result.Files)
	}
	if projectFile := p.projectFile(); projectFile != "" {
		files = append(files, projectFile)
	}
	return files
}

// projectFile returns the path of the project file, even a faulty one, or "".
func (p *program) projectFile() string {
	if p.problem == nil {
		return p.plan.File
	}
	return project.Find(p.open, path.Dir(p.target.source))
}

// dependsOn reports whether an edit to a file can change the program or its index.
func (p *program) dependsOn(path string) bool { return p.result == nil || p.includes(path) }

// includes reports whether a file is part of the program, if only in a branch that the assembler skips.
func (p *program) includes(path string) bool {
	if p.result == nil {
		return false
	}
	isPath := func(file string) bool { return sameFile(file, path) }
	return slices.ContainsFunc(p.result.Files, isPath) || p.isWhole() && p.analyse().fileAt(path) != nil
}

// An analysis is what requests need of a program. The diagnostics do without it, so it is made on first use.
type analysis struct {
	*program
	index     *asm.Index
	documents map[*asm.IndexedFile]*document // of all but the built-in headers
	space     space
	layout    func() banks.Layout
	purposes  func() *purposes
	static    func() *cycles.Profile // in which nothing has run
}

// space says how much memory is free.
type space struct {
	summary string
	banks   []string
}

func (p *program) newAnalysis() *analysis {
	a := &analysis{program: p, index: p.result.Index(), documents: map[*asm.IndexedFile]*document{}}
	for _, file := range a.index.Files {
		if file.BuiltIn {
			continue
		}
		a.documents[file] = p.open.find(file.Name)
		if a.documents[file] == nil {
			a.documents[file] = newDocument(uri.File(absolute(file.Name)), 0, file.Text)
		}
	}
	a.layout = sync.OnceValue(func() banks.Layout { return banks.Of(a.index.Image) })
	a.purposes = sync.OnceValue(func() *purposes { return findPurposes(a.index) })
	a.static = sync.OnceValue(func() *cycles.Profile { return cycles.NewProfile(a.index.Image, a.index.Map) })
	if p.canRun() {
		size := len(p.result.Image)
		a.space.summary = fmt.Sprintf("ROM %d of %d free, RAM %d of 128 free",
			p.result.Free(0, size), size, p.result.FreeRAM())
		a.space.banks = a.layout().Free(p.result)
	}
	return a
}

func (a *analysis) fileAt(path string) *asm.IndexedFile {
	for _, file := range a.index.Files {
		if !file.BuiltIn && sameFile(file.Name, path) {
			return file
		}
	}
	return nil
}

// documentOf returns the text of any file. A built-in header has a path only once writeHeader has been called.
func (a *analysis) documentOf(file *asm.IndexedFile) *document {
	if file.BuiltIn {
		return newDocument(uri.File(headerPath(file.Name)), 0, file.Text)
	}
	return a.documents[file]
}

func (a *analysis) locationOf(mention *asm.Mention) protocol.Location {
	doc := a.documentOf(mention.File)
	return protocol.Location{URI: doc.uri, Range: doc.rangeOf(mention.Line, mention.Extent)}
}
