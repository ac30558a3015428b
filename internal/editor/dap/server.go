// Package dap is "sixer dap": the debugger as an adapter for editors that speak the Debug Adapter Protocol.
//
// One goroutine reads requests and another serves them. While a move that the editor asked for is under way, the
// second looks for requests between frames. The debugger's window may share the session, so once there is one, the
// server's own state too is used only inside the session's Do.
package dap

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

// threadID is that of the one thread. An ARM call is part of it, since the 6507 waits for the call.
const threadID = 1

type server struct {
	out        io.Writer
	requests   <-chan request
	openWindow func(*debugger.Session) error
	seq        int
	err        error // of the first write that failed
	ended      bool

	firstLine, firstColumn int               // as the client counts
	clientPaths            map[string]string // the client's own path to each source file, by the file's name

	session    *debugger.Session
	options    launchArguments
	configured bool
	terminated bool
	moving     bool     // a request is moving the session
	changing   bool     // a request is editing the session or its breakpoints
	disturbed  bool     // a command has moved or edited the session
	after      []func() // what follows the response to the present request

	groups     map[string][]*breakpoint
	lastID     int
	containers []container // by variablesReference, from 1
}

// Serve serves one debugging session, until the client disconnects or its input ends.
// It calls openWindow if the client asks for a window.
func Serve(in io.Reader, out io.Writer, openWindow func(*debugger.Session) error) error {
	requests := make(chan request)
	done := make(chan struct{})
	failed := make(chan error, 1)
	defer close(done)
	go func() {
		defer close(requests)
		failed <- readRequests(in, requests, done)
	}()
	s := &server{
		out: out, requests: requests, openWindow: openWindow, firstLine: 1, firstColumn: 1,
		clientPaths: map[string]string{}, groups: map[string][]*breakpoint{},
	}
	writeErr := s.serveAll()
	select {
	case readErr := <-failed:
		return errors.Join(writeErr, readErr)
	default:
		return writeErr
	}
}

func (s *server) serveAll() (err error) {
	ended := false
	for r := range s.requests {
		for _, r := range s.withLaunchFirst(r) {
			s.inTurn(func() { s.serve(r) })
		}
		s.inTurn(func() { ended = s.ended })
		if ended {
			break
		}
	}
	s.inTurn(func() {
		s.end()
		err = s.err
	})
	return err
}

// inTurn calls a function that has the session to itself, if there is one yet.
func (s *server) inTurn(use func()) {
	if s.session == nil {
		use()
	} else {
		s.session.Do(use)
	}
}

// withLaunchFirst returns the requests to serve next. A client may send its breakpoints just before the launch that
// tells what they mean, or wait for their answer first. So they are held back for a moment, in case a launch follows.
func (s *server) withLaunchFirst(first request) []request {
	const patience = 300 * time.Millisecond
	held := []request{first}
	if s.session != nil || handlers()[first.Command].needs != launchIfSoon {
		return held
	}
	timeout := time.After(patience)
	for {
		select {
		case next, ok := <-s.requests:
			if !ok {
				return held
			}
			if next.Command == "launch" {
				return append([]request{next}, held...)
			}
			held = append(held, next)
		case <-timeout:
			return held
		}
	}
}

// serveWaiting serves the requests that have come during a move.
func (s *server) serveWaiting() {
	for !s.ended {
		select {
		case r, ok := <-s.requests:
			if ok {
				s.serve(r)
			} else {
				s.end()
			}
		default:
			return
		}
	}
}

func (s *server) end() {
	s.ended = true
	if s.session != nil {
		s.session.Interrupt()
	}
}

var errRunning = errors.New("the program is running; pause it first")

func (s *server) serve(r request) {
	if r.malformed != nil { // a response could not say what it answers
		s.print("A malformed message was ignored: " + r.malformed.Error())
		return
	}
	body, err := s.answer(r)
	s.respond(r, body, err)
	after := s.after
	s.after = nil
	for _, do := range after {
		do()
	}
}

func (s *server) answer(r request) (body any, err error) {
	h, known := handlers()[r.Command]
	switch {
	case !known:
		return nil, fmt.Errorf("sixer does not serve the request %.40q", r.Command)
	case h.needs >= launched && s.session == nil:
		return nil, errors.New("no program has been launched")
	case h.needs == stopped && s.terminated:
		return nil, errors.New("the program has been terminated")
	case h.needs == stopped && s.session.Running():
		return nil, errRunning
	}
	return h.serve(s, r.Arguments)
}

func (s *server) afterwards(do func()) { s.after = append(s.after, do) }

// change makes a change to the session that the client has asked for, and so need not be told of.
func (s *server) change(do func() error) error {
	s.changing = true
	defer func() { s.changing = false }()
	return do()
}
