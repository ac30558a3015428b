package lsp

import (
	"context"
	"os"
	"path/filepath"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/files/atomicfile"
)

// Definition leads from a name to its definitions, and from an INCLUDE to its file.
func (s *server) Definition(ctx context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	whole, err := s.view(ctx, params.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	if script := whole.scripts[whole.doc.path]; script != nil {
		return script.definition(whole, params.Position), nil
	}
	locations := protocol.LocationSlice{}
	v, ok := whole.source()
	if !ok {
		return locations, nil
	}
	number, _ := v.doc.locate(params.Position)
	if mention := v.mentionAt(params.Position); mention != nil {
		for _, definition := range mention.Name.Definitions() {
			if err := writeHeader(definition.File); err != nil {
				return nil, err
			}
			locations = append(locations, v.locationOf(definition))
		}
	} else if included := v.line(number).Includes; included != nil {
		return append(locations, protocol.Location{URI: v.documentOf(included).uri}), writeHeader(included)
	}
	return locations, nil
}

// headerPath returns where a built-in header is written for an editor to show.
func headerPath(name string) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	return filepath.Join(cache, "sixer", "include", name)
}

// writeHeader puts a file at its headerPath if it is a built-in one.
func writeHeader(file *asm.IndexedFile) error {
	if !file.BuiltIn {
		return nil
	}
	path := headerPath(file.Name)
	if old, err := os.ReadFile(path); err == nil && string(old) == file.Text {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, []byte(file.Text))
}

// References lists the mentions of a name in the author's own files.
func (s *server) References(ctx context.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	locations := []protocol.Location{}
	v, ok, err := s.source(ctx, params.TextDocument.URI)
	if !ok {
		return locations, err
	}
	for _, mention := range v.mentionsOfNameAt(params.Position) {
		if !mention.File.BuiltIn && (!mention.Defines || params.Context.IncludeDeclaration) {
			locations = append(locations, v.locationOf(mention))
		}
	}
	return locations, nil
}

// DocumentHighlight marks the mentions of a name in one file.
func (s *server) DocumentHighlight(
	ctx context.Context, params *protocol.DocumentHighlightParams,
) ([]protocol.DocumentHighlight, error) {
	highlights := []protocol.DocumentHighlight{}
	v, ok, err := s.source(ctx, params.TextDocument.URI)
	if !ok {
		return highlights, err
	}
	for _, mention := range v.mentionsOfNameAt(params.Position) {
		if mention.File == v.file {
			highlights = append(highlights, protocol.DocumentHighlight{Range: v.locationOf(mention).Range})
		}
	}
	return highlights, nil
}

func (v sourceView) mentionsOfNameAt(at protocol.Position) []*asm.Mention {
	if mention := v.mentionAt(at); mention != nil {
		return mention.Name.Mentions
	}
	return nil
}
