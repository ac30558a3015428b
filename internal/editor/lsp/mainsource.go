package lsp

import (
	"os"
	"path"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/build/project"
)

// The limits of the search for the source that includes a file.
const (
	foldersAbove   = 3
	mostCandidates = 200
)

// findMain returns the target that a source is part of. That is its project's, or else the source itself if it is a
// sound program, or else the largest program near it that includes it.
func (b *builder) findMain(file string) target {
	if p := b.bestOfProject(file); p != nil {
		return p.target
	}
	best := b.program(target{source: file})
	if best.isWhole() && best.errorCount() == 0 {
		return best.target
	}
	// A program that is known already spares the search.
	for _, known := range b.previous.programs {
		if p := b.program(known.target); p != best && p.isWhole() && p.includes(file) {
			return p.target
		}
	}
	for _, candidate := range sourcesNear(file) {
		if !strings.Contains(strings.ToLower(b.open.document(candidate).text), "include") {
			continue
		}
		p := b.program(target{source: candidate})
		if p.isWhole() && (!best.isWhole() || len(p.files()) > len(best.files())) && p.includes(file) {
			best = p
		}
	}
	return best.target
}

// bestOfProject returns the build of the project that has the file and the fewest errors, or nil. Some projects build
// only as one of their variants. The variant that the editor asks for wins.
func (b *builder) bestOfProject(file string) (best *program) {
	projectFile := project.Find(b.open, path.Dir(file))
	if projectFile == "" {
		return nil
	}
	settings, err := project.Read(b.open, projectFile)
	if err != nil {
		return nil // the source's own plan reports it
	}
	variants := append([]string{""}, settings.Variants()...)
	if b.variant != "" && slices.Contains(variants, b.variant) {
		variants = []string{b.variant}
	}
	for _, variant := range variants {
		plan, err := project.Target{From: path.Dir(file), FS: b.open, Options: project.Options{Variant: variant}}.Plan()
		if err != nil || !project.IsSource(plan.ROM) {
			continue
		}
		p := b.program(target{source: absolute(plan.ROM), variant: variant, ofProject: true})
		if p.includes(file) && (best == nil || p.errorCount() < best.errorCount()) {
			best = p
		}
		if best != nil && best.errorCount() == 0 {
			break
		}
	}
	return best
}

// sourcesNear lists the sources in a file's folder and the few above it, up to the top of its project or repository.
func sourcesNear(file string) (sources []string) {
	folder := path.Dir(file)
	for range 1 + foldersAbove {
		entries, _ := os.ReadDir(folder) // a folder that cannot be read has none
		isTop := false
		for _, entry := range entries {
			name := entry.Name()
			isTop = isTop || name == ".git" || name == project.FileName
			isSeldomMain := slices.Contains([]string{".h", ".inc", ".txt"}, strings.ToLower(path.Ext(name)))
			if project.IsSource(name) && !isSeldomMain && len(sources) < mostCandidates {
				sources = append(sources, path.Join(folder, name))
			}
		}
		if isTop || path.Dir(folder) == folder {
			break
		}
		folder = path.Dir(folder)
	}
	return sources
}
