package web

import (
	"path"
	"strings"

	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// mainFiles returns the files that may be the game: the sources that no other source includes or, failing those, the
// images. Among several, one that is named as its folder is wins.
func mainFiles(files []File) []File {
	var sources, images []File
	included := includedNames(files)
	for _, file := range files {
		switch {
		case !loader.LooksLikeROM(file.Name):
		case !project.IsSource(file.Name):
			images = append(images, file)
		case !included[strings.ToLower(path.Base(file.Name))]:
			sources = append(sources, file)
		}
	}
	candidates := sources
	if len(sources) == 0 {
		candidates = images
	}
	for _, file := range candidates {
		if stem(file.Name) == path.Base(path.Dir(file.Name)) {
			return []File{file}
		}
	}
	return candidates
}

// includedNames returns the names of the files that any INCLUDE or INCBIN names, in lower case and without folders.
func includedNames(files []File) map[string]bool {
	names := map[string]bool{}
	for _, file := range files {
		if !project.IsSource(file.Name) {
			continue
		}
		for line := range userfile.Lines(strings.ToLower(string(file.Data))) {
			code, _, _ := strings.Cut(line, ";")
			for _, directive := range []string{"include", "incbin"} {
				if _, operand, found := strings.Cut(code, directive); found {
					names[path.Base(strings.ReplaceAll(strings.Trim(operand, " \t\n\""), `\`, "/"))] = true
				}
			}
		}
	}
	return names
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
