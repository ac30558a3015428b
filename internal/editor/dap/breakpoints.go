package dap

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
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
		s.groups[group] = append(s.groups[group], b)
		answers[i] = s.resolve(b)
	}
	for _, b := range old {
		if b.set != nil {
			s.remove(b.set)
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
		err := s.change(func() (err error) {
			b.set, err = s.session.Add(b.spec)
			return err
		})
		if err != nil {
			answer.Message = err.Error()
			return answer
		}
	}
	answer.Verified = true
	if len(b.set.Places) > 0 {
		answer.InstructionReference = hex(int(b.set.Places[0].Addr))
	}
	if len(b.set.Thumb) > 0 {
		answer.InstructionReference = armReference(b.set.Thumb[0])
	}
	if line := b.set.Line; s.symbols().Lines(line.File) != nil {
		answer.Source = s.sourceOf(line.File)
		answer.Line = s.clientLine(line.Line)
	}
	return answer
}

func (s *server) remove(set *debugger.Breakpoint) {
	s.changing = true
	s.session.Remove(set)
	s.changing = false
}

// announceOthersBreakpoints tells the client of the breakpoints that the window has deleted, and of those that it has
// set on source lines.
func (s *server) announceOthersBreakpoints() {
	all := s.session.Breakpoints()
	for group, breakpoints := range s.groups {
		s.groups[group] = slices.DeleteFunc(breakpoints, func(b *breakpoint) bool {
			removed := b.set != nil && !slices.Contains(all, b.set)
			if removed {
				s.announce("removed", protocol.Breakpoint{Id: b.id})
			}
			return removed
		})
	}
	for _, set := range all {
		if s.breakpointOf(set).id != 0 || set.Line.Line == 0 {
			continue
		}
		s.lastID++
		b := &breakpoint{id: s.lastID, spec: set.Spec, reason: "breakpoint", set: set}
		group := sourceGroup(set.Line.File)
		s.groups[group] = append(s.groups[group], b)
		s.announce("new", s.resolve(b))
	}
}

func (s *server) announce(reason string, b protocol.Breakpoint) {
	s.event("breakpoint", protocol.BreakpointEventBody{Reason: reason, Breakpoint: b})
}

// announceBreakpoints tells the client where its breakpoints are in a program that has just been loaded.
func (s *server) announceBreakpoints() {
	for _, group := range slices.Sorted(maps.Keys(s.groups)) {
		for _, b := range s.groups[group] {
			s.announce("changed", s.resolve(b))
		}
	}
}

func (s *server) breakpointOf(set *debugger.Breakpoint) *breakpoint {
	for _, group := range s.groups {
		if i := slices.IndexFunc(group, func(b *breakpoint) bool { return b.set == set }); i >= 0 {
			return group[i]
		}
	}
	return &breakpoint{reason: "breakpoint"} // the window's, or one that was removed during a move
}

func (s *server) setBreakpoints(arguments protocol.SetBreakpointsArguments) (any, error) {
	file := cmp.Or(arguments.Source.Path, arguments.Source.Name)
	if known, ok := s.referenced(arguments.Source.SourceReference); ok {
		file = known.Name
	}
	if known, ok := s.symbols().FindFile(arguments.Source.Path); ok && filepath.IsAbs(arguments.Source.Path) {
		s.clientPaths[known.Name] = arguments.Source.Path
	}
	if arguments.Breakpoints == nil {
		for _, line := range arguments.Lines {
			arguments.Breakpoints = append(arguments.Breakpoints, protocol.SourceBreakpoint{Line: line})
		}
	}
	var specs []debugger.Spec
	for _, b := range arguments.Breakpoints {
		where := fmt.Sprintf("%s:%d", file, b.Line+1-s.firstLine)
		specs = append(specs, debugger.Spec{Where: where, Condition: b.Condition})
	}
	group := sourceGroup(file)
	if known, ok := s.symbols().FindFile(file); ok && s.groups[group] == nil {
		group = sourceGroup(known.Name) // where the window's breakpoints are too
	}
	return s.replace(group, "breakpoint", specs)
}

func sourceGroup(file string) string { return "source " + file }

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
		where := fmt.Sprintf("%s + %d", b.InstructionReference, b.Offset)
		reference, _ := strconv.ParseInt(b.InstructionReference, 0, 32) // anything else is left to the debugger
		if addr, isARMs := armAddress(int(reference) + b.Offset); isARMs {
			where = fmt.Sprintf("arm $%X", addr)
		}
		specs = append(specs, debugger.Spec{Where: where, Condition: b.Condition})
	}
	return s.replace("instruction", "instruction breakpoint", specs)
}

func (s *server) setDataBreakpoints(arguments protocol.SetDataBreakpointsArguments) (any, error) {
	kinds := map[protocol.DataBreakpointAccessType]debugger.Kind{
		"read": debugger.OnRead, "write": debugger.OnStore, "readWrite": debugger.OnAccess,
	}
	var specs []debugger.Spec
	for _, b := range arguments.Breakpoints {
		kind := cmp.Or(kinds[b.AccessType], debugger.OnUse)
		specs = append(specs, debugger.Spec{Kind: kind, Where: b.DataId, Condition: b.Condition})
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
		DataId:      id,
		Description: description,
		AccessTypes: []protocol.DataBreakpointAccessType{"read", "write", "readWrite"},
	}
	if err != nil {
		body = protocol.DataBreakpointInfoResponseBody{Description: err.Error()}
	}
	return body, nil
}

func (s *server) watchable(reference int, name string) (id, description string, err error) {
	id = name
	if reference != 0 {
		f, err := s.field(reference, name)
		if f.Memory == "" {
			return "", "", cmp.Or(err, fmt.Errorf("%s is not in memory", name))
		}
		id = f.Memory
	}
	cells, err := s.session.Inspect().Range(id)
	description = cells.String()
	if !strings.HasPrefix(description, name) {
		description = name + " (" + description + ")"
	}
	return id, description, err
}
