package dap

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

type none struct{}

func (s *server) initialize(client struct{ LinesStartAt1, ColumnsStartAt1 *bool }) (any, error) {
	if client.LinesStartAt1 != nil && !*client.LinesStartAt1 {
		s.firstLine = 0
	}
	if client.ColumnsStartAt1 != nil && !*client.ColumnsStartAt1 {
		s.firstColumn = 0
	}
	s.afterwards(func() { s.event("initialized", nil) })
	return protocol.Capabilities{
		SupportsConfigurationDoneRequest: true,
		SupportsTerminateRequest:         true,
		SupportsConditionalBreakpoints:   true,
		SupportsFunctionBreakpoints:      true,
		SupportsInstructionBreakpoints:   true,
		SupportsDataBreakpoints:          true,
		SupportsStepBack:                 true,
		SupportsSteppingGranularity:      true,
		SupportsEvaluateForHovers:        true,
		SupportsSetVariable:              true,
		SupportsSetExpression:            true,
		SupportsReadMemoryRequest:        true,
		SupportsWriteMemoryRequest:       true,
		SupportsDisassembleRequest:       true,
		ExceptionBreakpointFilters: []protocol.ExceptionBreakpointsFilter{{
			Filter: findingsFilter, Label: "Findings of sixer check", Description: "Stop at whatever would break on a real console",
		}},
	}, nil
}

// launchArguments are described in docs/dap.md and editors/vscode/package.json.
type launchArguments struct {
	Program     string           `json:"program"`
	Cwd         string           `json:"cwd"`
	StopOnEntry bool             `json:"stopOnEntry"`
	NoDebug     bool             `json:"noDebug"`
	Window      bool             `json:"window"`
	Cart        string           `json:"cart"`
	TV          *tia.Standard    `json:"tv"`
	Left        *controller.Kind `json:"left"`
	Right       *controller.Kind `json:"right"`
	PowerOn     *uint64          `json:"powerOn"`
}

func (s *server) launch(options launchArguments) (any, error) {
	if s.session != nil {
		return nil, errors.New("a program has been launched already")
	}
	if options.Program == "" {
		return nil, errors.New(`the launch configuration needs "program": a source file, an image or a built-in game`)
	}
	if inCwd := filepath.Join(options.Cwd, options.Program); !filepath.IsAbs(options.Program) && (filepath.Ext(inCwd) != "" || exists(inCwd)) {
		options.Program = inCwd
	}
	setup := loader.Setup{Scheme: options.Cart, Standard: options.TV, Seed: options.PowerOn}
	setup.Controllers = [2]*controller.Kind{options.Left, options.Right}
	program, err := loader.Target{ROM: options.Program, Setup: setup}.Load()
	if err != nil {
		return nil, err
	}
	session, err := debugger.New(program, setup)
	if err == nil && options.Window {
		err = s.openWindow(session)
	}
	if err != nil {
		return nil, err
	}
	session.Attach(s)
	s.session, s.options = session, options
	s.afterwards(func() {
		if problem := program.SourceProblem(); problem != nil {
			s.print(problem.Error())
		}
		s.resolveEarlyBreakpoints()
		s.start()
	})
	return nil, nil
}

func (s *server) configurationDone(none) (any, error) {
	if !s.configured {
		s.configured = true
		s.afterwards(s.start)
	}
	return nil, nil
}

// start runs the program once it has been both launched and configured, in whichever order.
func (s *server) start() {
	if s.session == nil || !s.configured {
		return
	}
	switch hits := s.session.HitsHere(); {
	case s.options.StopOnEntry && !s.options.NoDebug:
		s.event("stopped", protocol.StoppedEventBody{Reason: "entry", ThreadId: threadID, AllThreadsStopped: true})
	case hits != nil && !s.options.NoDebug:
		s.report(debugger.Stop{Reason: debugger.Broke, Hits: hits})
	default:
		s.run(debugger.Move{Unit: debugger.Run})
	}
}

func (s *server) disconnect(none) (any, error) {
	s.afterwards(s.end)
	return nil, nil
}

func (s *server) terminate(none) (any, error) {
	if s.terminated = true; s.running {
		s.session.Interrupt()
	}
	s.afterwards(func() { s.event("terminated", nil) })
	return nil, nil
}

func (s *server) threads(none) (any, error) {
	return protocol.ThreadsResponseBody{Threads: []protocol.Thread{{Id: threadID, Name: "6507"}}}, nil
}

// mover serves a request that moves by one unit or, if the client asks for instructions, by another.
func mover(usual, fine debugger.Unit, back bool) handler {
	return handle(stopped, func(s *server, arguments struct{ Granularity string }) (any, error) {
		move := debugger.Move{Unit: usual, Back: back}
		if arguments.Granularity == "instruction" {
			move.Unit = fine
		}
		if err := s.session.Refuses(move); err != nil {
			return nil, err
		}
		s.afterwards(func() { s.run(move) })
		if usual == debugger.Run && !back {
			return protocol.ContinueResponseBody{AllThreadsContinued: true}, nil
		}
		return nil, nil
	})
}

func (s *server) run(move debugger.Move) {
	s.running, move.Unbroken = true, s.options.NoDebug
	stop, err := s.session.Move(context.Background(), move)
	if s.running = false; err != nil {
		stop = debugger.Stop{Reason: debugger.Faulted, Err: err}
	}
	s.report(stop)
}

func (s *server) pause(none) (any, error) {
	if s.running {
		s.session.Interrupt()
	}
	return nil, nil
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
		body.Reason, body.Description = "entry", stop.String()
	case debugger.Faulted:
		body.Reason, body.Text = "exception", stop.Err.Error()
		s.print(stop.String())
	case debugger.Broke:
		for _, hit := range stop.Hits {
			b := s.breakpointOf(hit.Breakpoint)
			body.Reason, body.Text, body.HitBreakpointIds = b.reason, hit.Detail, append(body.HitBreakpointIds, b.id)
			if hit.Detail != "" {
				s.print(hit.Detail)
			}
		}
	case debugger.Arrived:
	}
	s.event("stopped", body)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
