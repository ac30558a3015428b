package lsp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/asm"
)

// PrepareRename says which text a rename would change, or why there can be none.
func (s *server) PrepareRename(
	ctx context.Context, params *protocol.PrepareRenameParams,
) (protocol.PrepareRenameResult, error) {
	v, mention, err := s.mentionToRename(ctx, params.TextDocumentPositionParams)
	if err != nil {
		return nil, err
	}
	return new(v.doc.rangeOf(mention.Line, mention.Extent)), nil
}

func (s *server) mentionToRename(
	ctx context.Context, at protocol.TextDocumentPositionParams,
) (sourceView, *asm.Mention, error) {
	v, ok, err := s.source(ctx, at.TextDocument.URI)
	if !ok {
		return v, nil, cmp.Or(err, errors.New("names can be changed only in the source of a program"))
	}
	mention := v.mentionAt(at.Position)
	if mention == nil {
		return v, nil, errors.New("there is no symbol or macro here")
	}
	name := mention.Name
	for _, other := range name.Mentions {
		switch {
		case other.File.BuiltIn:
			return v, nil, fmt.Errorf("%s belongs to the built-in %s", name.Name, other.File.Name)
		case other.Composed:
			return v, nil, fmt.Errorf("%s is put together from parts at %s", name.Name, placeOf(other))
		}
	}
	if len(name.Definitions()) == 0 {
		return v, nil, fmt.Errorf("%s is not defined in the source", name.Name)
	}
	return v, mention, nil
}

// Rename changes every mention of a name. Macros work on text, so no index can know all that a name bears on; the
// renamed source is therefore assembled, and must give the same image.
func (s *server) Rename(ctx context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	v, mention, err := s.mentionToRename(ctx, params.TextDocumentPositionParams)
	if err != nil {
		return nil, err
	}
	if err := v.checkNewName(mention, params.NewName); err != nil {
		return nil, err
	}
	byFile := map[*asm.IndexedFile][]*asm.Mention{}
	for _, m := range mention.Name.Mentions {
		byFile[m.File] = append(byFile[m.File], m)
	}
	changes := map[uri.URI][]protocol.TextEdit{}
	renamed := maps.Clone(v.open)
	for file, mentions := range byFile {
		doc := v.documents[file]
		slices.SortFunc(mentions, func(a, b *asm.Mention) int { return cmp.Or(a.Line-b.Line, a.From-b.From) })
		for _, m := range mentions {
			changes[doc.uri] = append(changes[doc.uri],
				protocol.TextEdit{Range: doc.rangeOf(m.Line, m.Extent), NewText: params.NewName})
		}
		renamed[doc.path] = doc.withEdits(changes[doc.uri])
	}
	if err := v.checkSameBuild(assemble(renamed, v.target)); err != nil {
		return nil, fmt.Errorf("%s is not renamed, because %w", mention.Name.Name, err)
	}
	return &protocol.WorkspaceEdit{Changes: changes}, nil
}

func (v sourceView) checkNewName(mention *asm.Mention, text string) error {
	old := mention.Name
	switch {
	case !asm.IsName(text) || old.IsMacro && strings.ContainsAny(text, ".$"):
		return fmt.Errorf("%q cannot be a name", text)
	case strings.HasPrefix(text, ".") != strings.HasPrefix(old.Name, "."),
		strings.HasSuffix(text, "$") != strings.HasSuffix(old.Name, "$"):
		return fmt.Errorf("%s would have another scope than %s; keep the dot or the $ as it is", text, old.Name)
	case old.IsMacro && keywordHelp(strings.ToLower(text)) != "":
		return fmt.Errorf("%s is a word of the language", text)
	}
	for _, other := range v.index.Names {
		isSame := other.Name == text || old.IsMacro && strings.EqualFold(other.Name, text)
		if other == old || !isSame || other.IsMacro != old.IsMacro || !other.SharesScopeWith(old) {
			continue
		}
		if definitions := other.Definitions(); len(definitions) > 0 {
			return fmt.Errorf("%s is already defined, at %s", text, placeOf(definitions[0]))
		}
	}
	return nil
}

func (p *program) checkSameBuild(renamed *program) error {
	switch {
	case renamed.problem != nil:
		return renamed.problem
	case renamed.errorCount() > p.errorCount():
		for _, d := range renamed.result.Diagnostics {
			isOld := slices.ContainsFunc(p.result.Diagnostics, func(old asm.Diagnostic) bool {
				return old.File == d.File && old.Line == d.Line
			})
			if d.Severity == asm.Error && !isOld {
				return fmt.Errorf("that would break %s: %s", shortPlace(d.File, d.Line), d.Message)
			}
		}
		return errors.New("the source would have more errors")
	case p.errorCount() == 0 && !bytes.Equal(renamed.result.Image, p.result.Image):
		return errors.New("that would change the image")
	}
	return nil
}

// withEdits returns the document after some edits, which are in order and do not overlap.
func (d *document) withEdits(edits []protocol.TextEdit) *document {
	var text strings.Builder
	kept := 0
	for _, edit := range edits {
		text.WriteString(d.text[kept:max(kept, d.offset(edit.Range.Start))])
		text.WriteString(edit.NewText)
		kept = d.offset(edit.Range.End)
	}
	text.WriteString(d.text[kept:])
	return newDocument(d.uri, d.version, text.String())
}
