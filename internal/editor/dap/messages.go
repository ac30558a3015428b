package dap

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/internal/text/plain"
)

// A request has its arguments still in JSON, since go-dap's types cannot tell some that are absent from false or 0.
type request struct {
	protocol.Request
	Arguments json.RawMessage `json:"arguments"`
	malformed error
}

// maxMessage is above go-dap's limit on a message's content. Its header has none.
const maxMessage = 5 << 20

func readRequests(stream io.Reader, requests chan<- request, done <-chan struct{}) error {
	limited := &io.LimitedReader{R: stream}
	for in := bufio.NewReader(limited); ; {
		limited.N = maxMessage
		if _, err := in.Peek(1); errors.Is(err, io.EOF) {
			return nil
		}
		content, err := protocol.ReadBaseMessage(in)
		if err != nil {
			if limited.N == 0 {
				err = fmt.Errorf("a message has more than %d MB", maxMessage>>20)
			}
			return fmt.Errorf("the input is not the Debug Adapter Protocol: %w", err)
		}
		// Its length was right, so the next message can still be found.
		var r request
		r.malformed = json.Unmarshal(content, &r)
		if r.malformed == nil && r.Type != "request" {
			continue
		}
		select {
		case requests <- r:
		case <-done:
			return nil
		}
	}
}

// respond answers a request with a body, which may be nil, or else with an error.
func (s *server) respond(r request, body any, err error) {
	response := struct {
		protocol.Response
		Body any `json:"body,omitempty"`
	}{protocol.Response{RequestSeq: r.Seq, Command: r.Command, Success: err == nil}, body}
	if err != nil {
		response.Message = plain.Text(err.Error())
		response.Body = protocol.ErrorResponseBody{Error: &protocol.ErrorMessage{
			Id: 1,
			// The text goes in as a variable, since braces in a format have a meaning.
			Format:    "{_cause}",
			Variables: map[string]string{"_cause": response.Message},
			ShowUser:  r.Command == "launch",
		}}
	}
	response.ProtocolMessage = s.header("response")
	s.send(&response)
}

func (s *server) header(kind string) protocol.ProtocolMessage {
	s.seq++
	return protocol.ProtocolMessage{Seq: s.seq, Type: kind}
}

func (s *server) send(message protocol.Message) {
	if s.err != nil {
		return
	}
	s.err = protocol.WriteProtocolMessage(s.out, message)
	if s.err != nil {
		s.end()
	}
}

func (s *server) event(name string, body any) {
	s.send(&struct {
		protocol.Event
		Body any `json:"body,omitempty"`
	}{protocol.Event{ProtocolMessage: s.header("event"), Event: name}, body})
}

func (s *server) print(text string) {
	s.event("output", protocol.OutputEventBody{Category: "console", Output: plain.Text(text) + "\n"})
}
