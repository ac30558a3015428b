package lsp

import (
	"context"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// programMethod is sixer's own request. Given a TextDocumentIdentifier, it returns a programInfo or null.
const programMethod = "sixer/program"

// programInfo tells an editor which program a file is part of, so that it can run that and show its free memory.
type programInfo struct {
	Source  string   `json:"source"`
	Variant string   `json:"variant"`
	Free    string   `json:"free"` // "" after errors
	Banks   []string `json:"banks"`
}

// Request handles the methods that are not the protocol's.
func (s *server) Request(ctx context.Context, method string, params any) (any, error) {
	raw, ok := params.(protocol.LSPAny)
	if method != programMethod || !ok {
		return nil, jsonrpc2.ErrMethodNotFound
	}
	var file protocol.TextDocumentIdentifier
	if err := protocol.Unmarshal(raw, &file); err != nil {
		return nil, err
	}
	v, ok, err := s.source(ctx, file.URI)
	if !ok || !v.isWhole() {
		return nil, err
	}
	return programInfo{v.target.source, v.target.variant, v.space.summary, v.space.banks}, nil
}
