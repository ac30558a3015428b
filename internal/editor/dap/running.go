package dap

import (
	"context"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

func (s *server) threads(none) (any, error) {
	return protocol.ThreadsResponseBody{Threads: []protocol.Thread{{Id: threadID, Name: "6507"}}}, nil
}

type direction bool

const (
	forwards  direction = false
	backwards direction = true
)

// moveHandler serves a request that moves by one unit or, if the client asks for instructions, by another.
func moveHandler(usual, fine debugger.Unit, way direction) handler {
	return handle(stopped, func(s *server, arguments struct{ Granularity string }) (any, error) {
		move := debugger.Move{Unit: usual, Back: way == backwards}
		if arguments.Granularity == "instruction" {
			move.Unit = fine
		}
		if err := s.session.Refuses(move); err != nil {
			return nil, err
		}
		s.afterwards(func() { s.run(move) })
		if usual == debugger.Run && way == forwards {
			return protocol.ContinueResponseBody{AllThreadsContinued: true}, nil
		}
		return nil, nil
	})
}

func (s *server) run(move debugger.Move) {
	move.Unbroken = s.options.NoDebug
	s.moving = true
	stop, err := s.session.Move(context.Background(), move)
	s.moving = false
	if err != nil {
		stop = debugger.Stop{Reason: debugger.Faulted, Err: err}
	}
	s.report(stop)
}

func (s *server) pause(none) (any, error) {
	s.session.Interrupt()
	return nil, nil
}

// follow serves requests during the server's own moves, and tells the client of what the window does.
func (s *server) follow(event debugger.Event) {
	switch kind := event.Kind; {
	case s.changing || s.ended:
	case kind == debugger.BreakpointsChanged:
		s.announceOthersBreakpoints()
	case s.moving && (kind == debugger.FrameEnded || kind == debugger.Searching):
		s.serveWaiting()
	case s.moving:
		s.disturbed = true
	case kind == debugger.Started:
		s.event("continued", protocol.ContinuedEventBody{ThreadId: threadID, AllThreadsContinued: true})
	case kind == debugger.Stopped && !s.session.LastStop().Stayed:
		s.report(s.session.LastStop())
	case kind == debugger.Restarted:
		s.announceOthersBreakpoints()
		s.announceBreakpoints()
		s.report(debugger.Stop{Reason: debugger.AtStart})
	case kind == debugger.Stopped || kind == debugger.Edited:
		s.report(debugger.Stop{}) // so that the client reads everything again
	}
}

func (s *server) report(stop debugger.Stop) {
	if s.ended || s.terminated {
		return
	}
	s.containers = nil
	body := protocol.StoppedEventBody{Reason: "step", ThreadId: threadID, AllThreadsStopped: true}
	switch stop.Reason {
	case debugger.Interrupted, debugger.GaveUp:
		body.Reason = "pause"
	case debugger.AtStart:
		body.Reason = "entry"
		body.Description = stop.String()
	case debugger.Faulted:
		body.Reason = "exception"
		body.Text = stop.Err.Error()
		s.print(stop.String())
	case debugger.Broke:
		for _, hit := range stop.Hits {
			b := s.breakpointOf(hit.Breakpoint)
			body.Reason = b.reason
			body.Text = hit.Detail
			if b.id != 0 {
				body.HitBreakpointIds = append(body.HitBreakpointIds, b.id)
			}
			if hit.Detail != "" {
				s.print(hit.Detail)
			}
		}
	case debugger.Arrived:
	}
	s.event("stopped", body)
}
