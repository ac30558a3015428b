package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/tia"
)

// Every feature is driven by a client in editors/vscode/test. These tests need only Go, and look inside the server.

// An editor has one file open.
type editor struct {
	protocol.UnimplementedClient
	t         *testing.T
	server    protocol.Server
	conn      jsonrpc2.Conn
	file      protocol.TextDocumentIdentifier
	version   int32
	published atomic.Int32
}

func (e *editor) PublishDiagnostics(context.Context, *protocol.PublishDiagnosticsParams) error {
	e.published.Add(1)
	return nil
}

func openEditor(t *testing.T, text string) *editor {
	t.Helper()
	e := &editor{t: t, file: protocol.TextDocumentIdentifier{URI: uri.File(filepath.Join(t.TempDir(), "unsaved.asm"))}}
	near, far := net.Pipe()
	ended := make(chan error)
	go func() { ended <- Serve(far, far, "test") }()
	_, e.conn, e.server = protocol.NewClient(context.Background(), e, jsonrpc2.NewStream(near))
	t.Cleanup(func() { e.must(errors.Join(near.Close(), <-ended)) })
	_, err := e.server.Initialize(t.Context(), new(protocol.InitializeParams))
	e.must(err)
	e.must(e.server.DidOpen(t.Context(), &protocol.DidOpenTextDocumentParams{
		TextDocument: protocol.TextDocumentItem{URI: e.file.URI, Text: text},
	}))
	return e
}

func (e *editor) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

// setLine replaces a line, from 0.
func (e *editor) setLine(line uint32, text string) {
	e.version++
	whole := protocol.Range{Start: protocol.Position{Line: line}, End: protocol.Position{Line: line + 1}}
	e.must(e.server.DidChange(e.t.Context(), &protocol.DidChangeTextDocumentParams{
		TextDocument: protocol.VersionedTextDocumentIdentifier{TextDocumentIdentifier: e.file, Version: e.version},
		ContentChanges: []protocol.TextDocumentContentChangeEvent{
			&protocol.TextDocumentContentChangePartial{Range: whole, Text: text + "\n"},
		},
	}))
}

// hover returns what is said of the start of a line.
func (e *editor) hover(line uint32) string {
	at := protocol.TextDocumentPositionParams{TextDocument: e.file, Position: protocol.Position{Line: line}}
	hover, err := e.server.Hover(e.t.Context(), &protocol.HoverParams{TextDocumentPositionParams: at})
	e.must(err)
	if hover == nil {
		return ""
	}
	return hover.Contents.(*protocol.MarkupContent).Value
}

func TestABurstOfEditsQueuesNoStaleWork(t *testing.T) {
	const edits = 200
	e := openEditor(t, "N = 0\n processor 6502\n seg.u a\n org 0\n REPEAT 300000\n lda #N\n REPEND\n")
	for n := range edits {
		e.setLine(0, fmt.Sprintf("N = %d", n+1))
	}
	if got := e.hover(0); !strings.Contains(got, fmt.Sprintf("is `%d`", edits)) {
		t.Errorf("after the last edit the hover is %q", got)
	}
	// An assembly takes hundreds of times as long as an edit does, however slow the machine.
	if got := e.published.Load(); got > edits/4 {
		t.Errorf("%d edits gave %d sets of diagnostics", edits, got)
	}
}

func TestMemoryIsFlat(t *testing.T) {
	edits := 500
	if os.Getenv("SIXER_LONG") != "" {
		edits = 10_000
	}
	e := openEditor(t, "N = 0\n processor 6502\n include vcs.h\n org $F000\n lda #<N\n org $FFFC\n .word $F000, N\n")
	heapAfter := func(edits int) int {
		for range edits {
			e.setLine(0, fmt.Sprintf("N = %d", e.version))
			e.hover(0) // so that no edit is merged with the next
		}
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	const slack = 8 << 20 // for a console that is playing; one assembly that is kept takes 200 KB
	if before, after := heapAfter(50), heapAfter(edits); after > before+slack {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
}

func TestOddMessagesDoNotEndTheServer(t *testing.T) {
	e := openEditor(t, "N = 7\n")
	e.must(e.conn.Notify(t.Context(), "$/unknown", nil))
	e.must(e.conn.Notify(t.Context(), protocol.MethodTextDocumentDidChange, "text"))
	if _, err := e.conn.Call(t.Context(), "unknown", nil, nil); err == nil {
		t.Error("an unknown request has an answer")
	}
	e.setLine(1000, "M = N")
	if got := e.hover(1); !strings.Contains(got, "`M` is `7`") || e.hover(1000) != "" {
		t.Errorf("got %q", got)
	}
}

func TestInputThatIsNotTheProtocol(t *testing.T) {
	if err := Serve(strings.NewReader(" processor 6502\n\n"), io.Discard, ""); err == nil {
		t.Error("it was accepted")
	}
}

func TestPositions(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		doc := newDocument("file:///a", 0, strings.Join([]string{"\uFEFFab", "\t😀é\xE9x", ""}, ending))
		for _, c := range []struct{ line, column, character int }{
			{1, 1, 2}, {2, 0, 0}, {2, 5, 3}, {2, 8, 5}, {3, 0, 0},
		} {
			want := protocol.Position{Line: uint32(c.line - 1), Character: uint32(c.character)}
			line, column := doc.locate(want)
			if got := doc.position(c.line, c.column); got != want || line != c.line || column != c.column {
				t.Errorf("%q %v: got %v, and back %d:%d", ending, c, got, line, column)
			}
		}
	}
}

func TestEveryWordAndRegisterHasHelp(t *testing.T) {
	for _, keyword := range asm.Keywords() {
		if keywordHelp(keyword) == "" {
			t.Errorf("%s has none", keyword)
		}
	}
	if got, want := len(instructions)+len(directives), len(asm.Keywords()); got != want {
		t.Errorf("%d words have help, and the assembler has %d", got, want)
	}
	result, err := asm.Assemble(fstest.MapFS{"a": {Data: []byte(" include vcs.h")}}, "a", asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, symbol := range result.Map().Symbols() {
		if symbol.Kind == source.Register && !isRegister(symbol.Name) {
			t.Errorf("%s has none", symbol.Name)
		}
	}
}

func TestEachColourIsItsOwnNearest(t *testing.T) {
	for _, standard := range []tia.Standard{tia.NTSC, tia.PAL, tia.SECAM} {
		palette := standard.Palette()
		for _, want := range palette {
			if got := palette[nearestColour(palette, protocolColour(want))/2]; got != want {
				t.Errorf("%s: got %v, want %v", standard, got, want)
			}
		}
	}
}

func TestPlayfieldBytesAreDrawnAsTheScreenHasThem(t *testing.T) {
	for shown, want := range map[purpose]string{pixels: "██░█░░░░", pixelsOfPF2: "░░░░█░██", pixelsOfPF0: "█░██"} {
		if got := drawByte(0xD0, shown); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhatANameSuggests(t *testing.T) {
	for name, want := range map[string]purpose{
		"PFColor_2": colour, "SKY_BLUE": colour, "p0colour": colour, "COL_SHIP": colour, "ShipGfx": pixels,
		"NUM_COLORS": unknown, "colorPtr": unknown, "scored": unknown, "column": unknown, "spriteX": unknown,
	} {
		if got := purposeOfSpelling(name); got != want {
			t.Errorf("%s: got %d, want %d", name, got, want)
		}
	}
}
