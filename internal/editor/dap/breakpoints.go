package dap

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

// findingsFilter is the one kind of exception breakpoint.
const findingsFilter = "check"

// A breakpoint is one that the client has asked for.
type breakpoint struct {
	id     int
	spec   debugger.Spec
	reason string               // of the stops that it causes
	set    *debugger.Breakpoint // nil until it has been resolved
}

// replace gives a group its new breakpoints: each request names all those of one source, or of one sort.
func (s *server) replace(group, reason string, specs []debugger.Spec) (any, error) {
	old := s.groups[group]
	s.groups[group] = nil
	answers := make([]protocol.Breakpoint, len(specs))
	for i, spec := range specs {
		spec.Condition = strings.TrimSpace(spec.Condition)
		b := &breakpoint{spec: spec, reason: reason}
		if same := slices.IndexFunc(old, func(o *breakpoint) bool { return o.spec == spec }); same >= 0 {
			b = old[same]
			old = slices.Delete(old, same, same+1)
		} else {
			s.lastID++
			b.id = s.lastID
		}
		s.groups[group], answers[i] = append(s.groups[group], b), s.resolve(b)
	}
	for _, b := range old {
		if b.set != nil {
			s.session.Remove(b.set)
		}
	}
	return protocol.SetBreakpointsResponseBody{Breakpoints: answers}, nil
}

func (s *server) resolve(b *breakpoint) protocol.Breakpoint {
	answer := protocol.Breakpoint{Id: b.id}
	if s.session == nil {
		answer.Message = "the program has not been launched yet"
		return answer
	}
	if b.set == nil {
		var err error
		if b.set, err = s.session.Add(b.spec); err != nil {
			answer.Message = err.Error()
			return answer
		}
	}
	if answer.Verified = true; len(b.set.Places) > 0 {
		answer.InstructionReference = hex(int(b.set.Places[0].Addr))
	}
	if line := b.set.Line; line.Line > 0 {
		answer.Source, answer.Line = s.sourceOf(line.File), s.clientLine(line.Line)
	}
	return answer
}

func (s *server) resolveEarlyBreakpoints() {
	for _, group := range slices.Sorted(maps.Keys(s.groups)) {
		for _, b := range s.groups[group] {
			s.event("breakpoint", protocol.BreakpointEventBody{Reason: "changed", Breakpoint: s.resolve(b)})
		}
	}
}

func (s *server) breakpointOf(set *debugger.Breakpoint) *breakpoint {
	for _, group := range s.groups {
		if i := slices.IndexFunc(group, func(b *breakpoint) bool { return b.set == set }); i >= 0 {
			return group[i]
		}
	}
	return &breakpoint{reason: "breakpoint"} // it was removed during a search backwards
}

func (s *server) setBreakpoints(arguments protocol.SetBreakpointsArguments) (any, error) {
	file := cmp.Or(arguments.Source.Path, arguments.Source.Name)
	if known, ok := s.referenced(arguments.Source.SourceReference); ok {
		file = known.Name
	}
	if arguments.Breakpoints == nil {
		for _, line := range arguments.Lines {
			arguments.Breakpoints = append(arguments.Breakpoints, protocol.SourceBreakpoint{Line: line})
		}
	}
	var specs []debugger.Spec
	for _, b := range arguments.Breakpoints {
		specs = append(specs, debugger.Spec{Where: fmt.Sprintf("%s:%d", file, b.Line+1-s.firstLine), Condition: b.Condition})
	}
	return s.replace("source "+file, "breakpoint", specs)
}

// setFunctionBreakpoints takes whatever the prompt's break does, so that editors can stop on the beam too.
func (s *server) setFunctionBreakpoints(arguments protocol.SetFunctionBreakpointsArguments) (any, error) {
	var specs []debugger.Spec
	for _, b := range arguments.Breakpoints {
		spec := debugger.ParseBreak(b.Name, s.symbols())
		spec.Condition = cmp.Or(b.Condition, spec.Condition)
		specs = append(specs, spec)
	}
	return s.replace("function", "function breakpoint", specs)
}

func (s *server) setInstructionBreakpoints(arguments protocol.SetInstructionBreakpointsArguments) (any, error) {
	var specs []debugger.Spec
	for _, b := range arguments.Breakpoints {
		specs = append(specs, debugger.Spec{Where: fmt.Sprintf("%s + %d", b.InstructionReference, b.Offset), Condition: b.Condition})
	}
	return s.replace("instruction", "instruction breakpoint", specs)
}

func (s *server) setDataBreakpoints(arguments protocol.SetDataBreakpointsArguments) (any, error) {
	kinds := map[protocol.DataBreakpointAccessType]debugger.Kind{"read": debugger.OnRead, "write": debugger.OnStore, "readWrite": debugger.OnAccess}
	var specs []debugger.Spec
	for _, b := range arguments.Breakpoints {
		specs = append(specs, debugger.Spec{Kind: cmp.Or(kinds[b.AccessType], debugger.OnUse), Where: b.DataId, Condition: b.Condition})
	}
	return s.replace("data", "data breakpoint", specs)
}

func (s *server) setExceptionBreakpoints(arguments protocol.SetExceptionBreakpointsArguments) (any, error) {
	var specs []debugger.Spec
	for _, filter := range arguments.Filters {
		spec := debugger.Spec{Kind: debugger.OnFinding}
		if filter != findingsFilter {
			spec.Where = filter // one kind of finding, or else an error
		}
		specs = append(specs, spec)
	}
	return s.replace("exception", "exception", specs)
}

// dataBreakpointInfo does not fail: what cannot be watched gets no id, and a description that says why.
func (s *server) dataBreakpointInfo(arguments protocol.DataBreakpointInfoArguments) (any, error) {
	id, description, err := s.watchable(arguments.VariablesReference, arguments.Name)
	body := protocol.DataBreakpointInfoResponseBody{
		DataId: id, Description: description, AccessTypes: []protocol.DataBreakpointAccessType{"read", "write", "readWrite"},
	}
	if err != nil {
		body = protocol.DataBreakpointInfoResponseBody{Description: err.Error()}
	}
	return body, nil
}

func (s *server) watchable(reference int, name string) (id, description string, err error) {
	if id = name; reference != 0 {
		f, err := s.field(reference, name)
		if id = f.Memory; id == "" {
			return "", "", cmp.Or(err, fmt.Errorf("%s is not in memory", name))
		}
	}
	cells, err := s.session.Range(id)
	if description = cells.String(); !strings.HasPrefix(description, name) {
		description = name + " (" + description + ")"
	}
	return id, description, err
}
