package dap

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/build/project"
	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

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
			Filter:      findingsFilter,
			Label:       "Findings of sixer check",
			Description: "Stop at whatever would break on a real console",
		}},
	}, nil
}

// launchArguments are described in docs/dap.md and editors/vscode/package.json.
type launchArguments struct {
	Program     string `json:"program"`
	Cwd         string `json:"cwd"`
	StopOnEntry bool   `json:"stopOnEntry"`
	NoDebug     bool   `json:"noDebug"`
	Window      bool   `json:"window"`

	Variant string           `json:"variant"`
	Include []string         `json:"include"`
	Define  map[string]value `json:"define"`
	EQM     map[string]value `json:"eqm"`

	Cart    string           `json:"cart"`
	TV      *tia.Standard    `json:"tv"`
	Left    *controller.Kind `json:"left"`
	Right   *controller.Kind `json:"right"`
	PowerOn *uint64          `json:"powerOn"`
}

// A value is that of a symbol: a number, or a string that holds an expression.
type value string

// UnmarshalJSON implements json.Unmarshaler.
func (v *value) UnmarshalJSON(data []byte) error {
	var number int64
	if json.Unmarshal(data, &number) == nil {
		*v = value(fmt.Sprint(number))
		return nil
	}
	if json.Unmarshal(data, (*string)(v)) != nil {
		return fmt.Errorf("a symbol's value is a whole number or a string, and %.40s is neither", data)
	}
	return nil
}

// inCwd returns a path that the launch gives as one from the adapter's own folder.
func (a *launchArguments) inCwd(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(a.Cwd, path)
}

func (a *launchArguments) target() loader.Target {
	target := loader.Target{
		ROM:   a.Program,
		From:  a.Cwd,
		Build: project.Options{Variant: a.Variant},
		Setup: loader.Setup{
			Scheme: a.Cart, Standard: a.TV, Seed: a.PowerOn, Controllers: [2]*controller.Kind{a.Left, a.Right},
		},
	}
	// A name without an extension may be that of a built-in game.
	if _, err := os.Stat(a.inCwd(a.Program)); a.Program != "" && (err == nil || filepath.Ext(a.Program) != "") {
		target.ROM = a.inCwd(a.Program)
	}
	for _, folder := range a.Include {
		target.Build.Include = append(target.Build.Include, a.inCwd(folder))
	}
	for _, name := range slices.Sorted(maps.Keys(a.Define)) {
		target.Build.Define(name + "=" + string(a.Define[name]))
	}
	for _, name := range slices.Sorted(maps.Keys(a.EQM)) {
		target.Build.DefineEQM(name + "=" + string(a.EQM[name]))
	}
	return target
}

func (s *server) launch(options launchArguments) (any, error) {
	if s.session != nil {
		return nil, errors.New("a program has been launched already")
	}
	target := options.target()
	program, err := target.Load()
	if errors.Is(err, project.ErrNoProject) {
		return nil, fmt.Errorf(`the launch configuration needs "program", which is a source file, an image or a `+
			`built-in game, or else a "cwd" that has a %s`, project.FileName)
	}
	if err != nil {
		return nil, err
	}
	session, err := debugger.New(program, target.Setup)
	if err == nil && options.Window {
		err = s.openWindow(session)
	}
	if err != nil {
		return nil, err
	}
	s.session = session
	s.options = options
	s.afterwards(func() { session.Do(s.launched) })
	return nil, nil
}

func (s *server) launched() {
	s.session.Subscribe(s.follow)
	if problem := s.session.Program().SourceProblem(); problem != nil {
		s.print(problem.Error())
	}
	s.announceBreakpoints()
	s.start()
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
	s.terminated = true
	if s.session != nil {
		s.session.Interrupt()
	}
	s.afterwards(func() { s.event("terminated", nil) })
	return nil, nil
}
