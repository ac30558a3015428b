// Package lsp serves the Language Server Protocol for DASM sources and .sixtest scripts; docs/lsp.md is its manual.
//
// The server has no parser: all that it knows of a source comes from the assembler's diagnostics and its [asm.Index].
// Edits are applied to documents as they arrive (document.go). One goroutine turns the newest documents into a
// snapshot, by assembling each program that they belong to (workspace.go, snapshot.go), so a burst of edits costs one
// assembly more at most. A request waits for the snapshot that has all earlier edits. A snapshot never changes.
// Programs are played in the background, for their timing (timing.go) and for "sixer check" (findings.go).
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// A server answers one editor.
type server struct {
	protocol.UnimplementedServer
	*workspace
	version  string
	shutDown atomic.Bool
	exit     func()
}

// Serve talks to one editor, until that says to exit or goes away. The version is sixer's.
func Serve(in io.Reader, out io.Writer, version string) error {
	ctx, exit := context.WithCancel(context.Background())
	defer exit()
	conn := jsonrpc2.NewConn(jsonrpc2.NewStream(pipes{in, out}), jsonrpc2.WithCodec(codec{}))
	s := &server{workspace: newWorkspace(protocol.ClientDispatcher(conn)), version: version, exit: exit}
	go s.keepUpToDate(ctx)
	go s.runChecks(ctx)
	// Unlike the library's usual handlers, these take the messages in order, as edits need. See workspace.current.
	// Its CancelHandler panics on a request that is answered in order, and no request here is long enough to need it.
	conn.Go(ctx, surviving(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)))
	select {
	case <-conn.Done():
		if err := conn.Err(); err != nil && !errors.Is(err, io.EOF) && ctx.Err() == nil {
			return fmt.Errorf("the editor's messages cannot be read: %w", err)
		}
	case <-ctx.Done():
	}
	if ctx.Err() != nil && !s.shutDown.Load() {
		return ErrNoShutdown
	}
	return nil
}

// ErrNoShutdown says that the editor asked for an exit without a shutdown. The protocol wants status 1 for that.
var ErrNoShutdown = errors.New("the editor said exit before shutdown")

// pipes are the two directions of a connection. They are the caller's to close.
type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

// A codec reads and writes the protocol's union types, which package json cannot.
type codec struct{}

func (codec) Marshal(value any) ([]byte, error)      { return protocol.Marshal(value) }
func (codec) Unmarshal(data []byte, value any) error { return protocol.Unmarshal(data, value) }

// surviving keeps a notification that is unknown or malformed from ending the connection.
func surviving(handler jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		if request.IsCall() {
			return handler(ctx, request)
		}
		_, _ = handler(ctx, request) // a notification has no reply to carry an error
		return nil, nil
	}
}

// settings are what an editor may give as its initializationOptions.
type settings struct {
	Variant string `json:"variant"`
}

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	var given settings
	if options := params.InitializationOptions; options.Kind() == '{' { // Lua writes an empty table as a list
		if err := protocol.Unmarshal(options, &given); err != nil {
			return nil, fmt.Errorf("the initializationOptions cannot be read: %w", err)
		}
	}
	abilities := params.Capabilities.Workspace
	refreshes := abilities != nil && abilities.InlayHint != nil && isSet(abilities.InlayHint.RefreshSupport)
	s.configure(given.Variant, refreshes)

	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "sixer", Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes,
			},
			CompletionProvider:        &protocol.CompletionOptions{TriggerCharacters: []string{"."}},
			RenameProvider:            &protocol.RenameOptions{PrepareProvider: new(true)},
			HoverProvider:             yes,
			DefinitionProvider:        yes,
			ReferencesProvider:        yes,
			DocumentHighlightProvider: yes,
			DocumentSymbolProvider:    yes,
			WorkspaceSymbolProvider:   yes,
			CodeActionProvider:        yes,
			ColorProvider:             yes,
			InlayHintProvider:         yes,
		},
	}, nil
}

func isSet(flag *bool) bool { return flag != nil && *flag }

func (s *server) Shutdown(context.Context) error {
	s.shutDown.Store(true)
	return nil
}

func (s *server) Exit(context.Context) error {
	s.exit()
	return nil
}

func (s *server) DidOpen(_ context.Context, params *protocol.DidOpenTextDocumentParams) error {
	if item := params.TextDocument; item.URI.IsFile() {
		s.change(func(next *update) {
			next.open[pathOf(item.URI)] = newDocument(item.URI, item.Version, item.Text)
			next.thorough = true
		})
	}
	return nil
}

func (s *server) DidChange(_ context.Context, params *protocol.DidChangeTextDocumentParams) error {
	s.change(func(next *update) {
		if doc := next.open[pathOf(params.TextDocument.URI)]; doc != nil {
			next.open[doc.path] = doc.edited(params.TextDocument.Version, params.ContentChanges)
		}
	})
	return nil
}

func (s *server) DidSave(_ context.Context, params *protocol.DidSaveTextDocumentParams) error {
	s.change(func(next *update) {
		next.saved = append(next.saved, pathOf(params.TextDocument.URI))
		next.thorough = true
	})
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	s.change(func(next *update) {
		delete(next.open, pathOf(params.TextDocument.URI))
		next.thorough = true
	})
	return nil
}
