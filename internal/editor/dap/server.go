// Package dap is "sixer dap": the debugger as an adapter for editors that speak the Debug Adapter Protocol.
//
// One goroutine reads requests and another, the session's, serves them. While the program runs, that one looks for
// requests between frames, so nothing needs a lock.
package dap

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

// threadID is that of the one thread, the 6507.
const threadID = 1

// A request has its arguments still in JSON, since go-dap's types cannot tell some that are absent from false or 0.
type request struct {
	protocol.Request
	Arguments json.RawMessage `json:"arguments"`
	malformed error
}

type server struct {
	out        io.Writer
	requests   <-chan request
	openWindow func(*debugger.Session) error
	seq        int
	err        error // of the first write that failed
	ended      bool

	firstLine, firstColumn int // as the client counts

	session    *debugger.Session
	options    launchArguments
	configured bool
	running    bool
	terminated bool
	settled    bool
	after      []func() // what follows the response to the present request

	groups     map[string][]*breakpoint
	lastID     int
	containers []container // by variablesReference, from 1
}

// Serve serves one debugging session, until the client disconnects or its input ends.
// It calls openWindow if the client asks for a window.
func Serve(in io.Reader, out io.Writer, openWindow func(*debugger.Session) error) error {
	requests, done, failed := make(chan request), make(chan struct{}), make(chan error, 1)
	defer close(done)
	go func() {
		defer close(requests)
		failed <- readRequests(in, requests, done)
	}()
	s := &server{out: out, requests: requests, openWindow: openWindow, firstLine: 1, firstColumn: 1, groups: map[string][]*breakpoint{}}
	for !s.ended {
		r, ok := <-requests
		s.take(r, ok)
	}
	select {
	case err := <-failed:
		return errors.Join(s.err, err)
	default:
		return s.err
	}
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
		if r.malformed = json.Unmarshal(content, &r); r.malformed == nil && r.Type != "request" {
			continue
		}
		select {
		case requests <- r:
		case <-done:
			return nil
		}
	}
}

// take serves what a receive from the requests gave.
func (s *server) take(r request, ok bool) {
	if !ok {
		s.end()
		return
	}
	if s.session != nil || handlers()[r.Command].needs != launchIfSoon {
		s.serve(r)
		return
	}
	// A client may send its breakpoints just before the launch that tells what they mean, or wait for their answer first.
	const patience = 300 * time.Millisecond
	held := []request{r}
	for timeout, waiting := time.After(patience), true; waiting && s.session == nil && !s.ended; {
		select {
		case next, ok := <-s.requests:
			if waiting = ok; ok && next.Command == "launch" {
				s.serve(next)
			} else if ok {
				held = append(held, next)
			}
		case <-timeout:
			waiting = false
		}
	}
	for _, r := range held {
		s.serve(r)
	}
}

func (s *server) end() {
	if s.ended = true; s.running {
		s.session.Interrupt()
	}
}

// Moving serves the requests that have come while the program runs.
func (s *server) Moving(bool) {
	for s.running && !s.ended {
		select {
		case r, ok := <-s.requests:
			s.take(r, ok)
		default:
			return
		}
	}
}

// Settled notes that the machine may have changed.
func (s *server) Settled() { s.settled = true }

// A need is the state in which a request makes sense.
type need uint8

const (
	nothing need = iota
	launchIfSoon
	launched
	stopped
)

// A handler returns the body of the response, or nil.
type handler struct {
	needs need
	serve func(*server, json.RawMessage) (body any, err error)
}

func handle[Arguments any](needs need, serve func(*server, Arguments) (any, error)) handler {
	return handler{needs, func(s *server, raw json.RawMessage) (any, error) {
		var arguments Arguments
		if len(raw) > 0 {
			if err := json.Unmarshal(raw, &arguments); err != nil {
				return nil, fmt.Errorf("the arguments are wrong: %w", err)
			}
		}
		return serve(s, arguments)
	}}
}

func handlers() map[string]handler {
	return map[string]handler{
		"initialize":        handle(nothing, (*server).initialize),
		"launch":            handle(nothing, (*server).launch),
		"configurationDone": handle(nothing, (*server).configurationDone),
		"disconnect":        handle(nothing, (*server).disconnect),
		"terminate":         handle(nothing, (*server).terminate),
		"threads":           handle(nothing, (*server).threads),

		"setBreakpoints":            handle(launchIfSoon, (*server).setBreakpoints),
		"setFunctionBreakpoints":    handle(launchIfSoon, (*server).setFunctionBreakpoints),
		"setInstructionBreakpoints": handle(launchIfSoon, (*server).setInstructionBreakpoints),
		"setDataBreakpoints":        handle(launchIfSoon, (*server).setDataBreakpoints),
		"setExceptionBreakpoints":   handle(launchIfSoon, (*server).setExceptionBreakpoints),
		"dataBreakpointInfo":        handle(launched, (*server).dataBreakpointInfo),

		"continue":        mover(debugger.Run, debugger.Run, false),
		"next":            mover(debugger.StatementOver, debugger.InstructionOver, false),
		"stepIn":          mover(debugger.Statement, debugger.Instruction, false),
		"stepOut":         mover(debugger.StatementOut, debugger.Out, false),
		"stepBack":        mover(debugger.Statement, debugger.Instruction, true),
		"reverseContinue": mover(debugger.Run, debugger.Run, true),
		"pause":           handle(launched, (*server).pause),

		"stackTrace":    handle(launched, (*server).stackTrace),
		"source":        handle(launched, (*server).source),
		"scopes":        handle(launched, (*server).scopes),
		"variables":     handle(launched, (*server).variables),
		"evaluate":      handle(launched, (*server).evaluate),
		"setVariable":   handle(stopped, (*server).setVariable),
		"setExpression": handle(stopped, (*server).setExpression),
		"readMemory":    handle(launched, (*server).readMemory),
		"writeMemory":   handle(stopped, (*server).writeMemory),
		"disassemble":   handle(launched, (*server).disassemble),
	}
}

var errRunning = errors.New("the program is running; pause it first")

func (s *server) serve(r request) {
	if r.malformed != nil { // a response could not say what it answers
		s.print("A malformed message was ignored: " + r.malformed.Error())
		return
	}
	response := struct {
		protocol.Response
		Body any `json:"body,omitempty"`
	}{Response: protocol.Response{RequestSeq: r.Seq, Command: r.Command}}
	var err error
	switch h, known := handlers()[r.Command]; {
	case !known:
		err = fmt.Errorf("sixer does not serve the request %.40q", r.Command)
	case h.needs >= launched && s.session == nil:
		err = errors.New("no program has been launched")
	case h.needs == stopped && s.terminated:
		err = errors.New("the program has been terminated")
	case h.needs == stopped && s.running:
		err = errRunning
	default:
		response.Body, err = h.serve(s, r.Arguments)
	}
	if response.Success = err == nil; err != nil {
		// The text goes in as a variable, since braces in a format have a meaning.
		response.Message, response.Body = err.Error(), protocol.ErrorResponseBody{Error: &protocol.ErrorMessage{
			Id: 1, Format: "{_cause}", Variables: map[string]string{"_cause": err.Error()}, ShowUser: r.Command == "launch",
		}}
	}
	response.ProtocolMessage = s.header("response")
	s.send(&response)
	after := s.after
	s.after = nil
	for _, do := range after {
		do()
	}
}

func (s *server) afterwards(do func()) { s.after = append(s.after, do) }

func (s *server) header(kind string) protocol.ProtocolMessage {
	s.seq++
	return protocol.ProtocolMessage{Seq: s.seq, Type: kind}
}

func (s *server) send(message protocol.Message) {
	if s.err == nil {
		if s.err = protocol.WriteProtocolMessage(s.out, message); s.err != nil {
			s.end()
		}
	}
}

func (s *server) event(name string, body any) {
	s.send(&struct {
		protocol.Event
		Body any `json:"body,omitempty"`
	}{protocol.Event{ProtocolMessage: s.header("event"), Event: name}, body})
}

func (s *server) print(text string) {
	s.event("output", protocol.OutputEventBody{Category: "console", Output: text + "\n"})
}
