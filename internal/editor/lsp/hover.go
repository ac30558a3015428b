package lsp

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// Hover explains the name, the instruction, the directive or the number under the cursor.
func (s *server) Hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	whole, err := s.view(ctx, params.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	number, column := whole.doc.locate(params.Position)
	var paragraphs []string
	var extent asm.Extent
	if script := whole.scripts[whole.doc.path]; script != nil {
		paragraphs, extent = script.explain(whole.doc.line(number), column)
	} else if v, ok := whole.source(); ok {
		paragraphs, extent = v.explain(number, column)
	}
	paragraphs = slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" })
	if len(paragraphs) == 0 {
		return nil, nil
	}
	return &protocol.Hover{
		Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: strings.Join(paragraphs, "\n\n")},
		Range:    new(whole.doc.rangeOf(number, extent)),
	}, nil
}

func (v sourceView) explain(number, column int) (paragraphs []string, about asm.Extent) {
	line, here := v.line(number), source.Position{File: v.file.Name, Line: number}
	for _, mention := range line.Mentions {
		if mention.Touches(column) {
			return v.explainName(mention.Name), mention.Extent
		}
	}
	for _, n := range line.Numbers {
		if n.Touches(column) {
			return []string{inAllBases(n.Value), v.pictureOf(here, line)}, n.Extent
		}
	}
	if !line.Word.Touches(column) {
		return nil, asm.Extent{}
	}
	instruction, isInstruction := instructions[line.Keyword]
	if !isInstruction {
		return []string{keywordHelp(line.Keyword), v.pictureOf(here, line)}, line.Word
	}
	paragraphs = []string{fmt.Sprintf("**%s**: %s", strings.ToUpper(line.Keyword), instruction.summary)}
	if figures, hasCode := v.profile().OfLine(here); hasCode {
		paragraphs = append(paragraphs, "Here: "+figures.String()+".")
	}
	return append(paragraphs, instruction.flagsSentence(), modeTable(line.Keyword)), line.Word
}

func (a *analysis) explainName(name *asm.Name) []string {
	var paragraphs []string
	if name.Known {
		paragraphs = append(paragraphs, a.describe(name))
	}
	if help, found := registerHelp(name.Name); found && !name.IsMacro {
		return append(paragraphs, help.markdown())
	}
	if definitions := name.Definitions(); len(definitions) > 0 {
		paragraphs = append(paragraphs, codeBlock(a.quote(definitions[0])), code(placeOf(definitions[0])))
	} else if name.Known {
		paragraphs = append(paragraphs, "The project file defines it.")
	}
	return paragraphs
}

func (a *analysis) describe(name *asm.Name) string {
	text := describeSymbol(name.Symbol)
	if name.Kind == source.Label {
		if bank, ok := a.layout().At(name.Offset); ok {
			text += fmt.Sprintf(", in bank %d", bank)
		}
	}
	if name.Changes {
		text += ", at the end of the source"
	}
	return text
}

func describeSymbol(symbol source.Symbol) string {
	name := code(symbol.Name)
	switch symbol.Kind {
	case source.Label, source.Register:
		return fmt.Sprintf("%s is at %s", name, code(english.Hex(symbol.Value)))
	case source.Variable:
		return fmt.Sprintf("%s is %s of RAM at %s",
			name, english.Count(symbol.Size, "byte"), code(english.Hex(symbol.Value)))
	default:
		return fmt.Sprintf("%s is %s", name, inAllBases(symbol.Value))
	}
}

// quote returns the line of a definition, after the comment that stands right above it.
func (a *analysis) quote(definition *asm.Mention) string {
	const mostLines = 20
	doc := a.documentOf(definition.File)
	lines := []string{strings.TrimSpace(doc.line(definition.Line))}
	for number := definition.Line - 1; len(lines) < mostLines; number-- {
		above := strings.TrimSpace(doc.line(number))
		if !strings.HasPrefix(above, ";") {
			break
		}
		lines = slices.Insert(lines, 0, above)
	}
	return strings.Join(lines, "\n")
}

func placeOf(mention *asm.Mention) string { return shortPlace(mention.File.Name, mention.Line) }

func shortPlace(file string, line int) string { return fmt.Sprintf("%s:%d", path.Base(file), line) }

func inAllBases(n int) string {
	switch {
	case n < 0:
		return code(fmt.Sprint(n))
	case n <= 0xFF:
		return fmt.Sprintf("`%d` = `%s` = `%%%08b`", n, english.Hex(n), n)
	}
	return fmt.Sprintf("`%d` = `%s`", n, english.Hex(n))
}

// code returns Markdown that shows a user's words as they are.
func code(text string) string {
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	fence := strings.Repeat("`", strings.Count(text, "`")+1)
	return fence + " " + text + " " + fence
}

// codeBlock is code for whole lines.
func codeBlock(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += fence
	}
	return fence + "dasm\n" + text + "\n" + fence
}
