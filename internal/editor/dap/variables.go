package dap

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/debug/prompt"
)

// A container gives the present children of a scope or a variable.
type container func() []describe.Field

func (s *server) reference(c container) int {
	frame := s.session.SelectedFrame()
	s.containers = append(s.containers, func() []describe.Field {
		s.session.SelectFrame(frame) // which then holds for whatever the request does with the fields
		return c()
	})
	return len(s.containers)
}

func (s *server) container(reference int) (container, error) {
	if reference < 1 || reference > len(s.containers) {
		return nil, fmt.Errorf("there is no variable %d at this stop", reference)
	}
	return s.containers[reference-1], nil
}

func (s *server) field(reference int, name string) (describe.Field, error) {
	c, err := s.container(reference)
	if err != nil {
		return describe.Field{}, err
	}
	fields := c()
	if i := slices.IndexFunc(fields, func(f describe.Field) bool { return f.Name == name }); i >= 0 {
		return fields[i], nil
	}
	return describe.Field{}, fmt.Errorf("there is no %.40q there", name)
}

// scopes are the same in all of the 6507's frames, since its programs have no local variables.
func (s *server) scopes(arguments protocol.ScopesArguments) (any, error) {
	s.selectFrame(arguments.FrameId)
	type fields = []describe.Field
	var scopes []protocol.Scope
	add := func(scope protocol.Scope, of func(*inspect.Inspector) fields) {
		scope.VariablesReference = s.reference(func() fields { return of(s.session.Inspect()) })
		scopes = append(scopes, scope)
	}
	if s.session.Inspect().Scope().ARM != nil {
		add(protocol.Scope{Name: "Locals", PresentationHint: "locals"},
			func(in *inspect.Inspector) fields { return describe.CVariables(in.Locals()) })
		add(protocol.Scope{Name: "ARM registers", PresentationHint: "registers"},
			func(in *inspect.Inspector) fields { return describe.ARM(in.ARM()) })
	}
	if len(s.session.Inspect().ARMSource().Globals()) > 0 {
		add(protocol.Scope{Name: "C globals"},
			func(in *inspect.Inspector) fields { return describe.CVariables(in.Globals()) })
	}
	add(protocol.Scope{Name: "Variables", PresentationHint: "locals"}, describe.Variables)
	add(protocol.Scope{Name: "Registers", PresentationHint: "registers"},
		func(in *inspect.Inspector) fields { return describe.Registers(in.Registers()) })
	add(protocol.Scope{Name: "Beam"}, func(in *inspect.Inspector) fields { return describe.Position(in.Position()) })
	add(protocol.Scope{Name: "TIA"}, func(in *inspect.Inspector) fields { return describe.TIA(in.TIA()) })
	add(protocol.Scope{Name: "TIA registers"},
		func(in *inspect.Inspector) fields { return describe.TIARegisters(in.TIAWriters(), in.Source()) })
	add(protocol.Scope{Name: "RIOT"}, func(in *inspect.Inspector) fields { return describe.RIOT(in.RIOT()) })
	add(protocol.Scope{Name: "RAM"}, func(in *inspect.Inspector) fields { return describe.Memory(in, in.RAM()) })
	add(protocol.Scope{Name: "Cartridge"},
		func(in *inspect.Inspector) fields { return describe.Cartridge(in.Cartridge()) })
	if s.session.Inspect().CartRAM().Size > 0 {
		add(protocol.Scope{Name: "Cartridge RAM", Expensive: true},
			func(in *inspect.Inspector) fields { return describe.Memory(in, in.CartRAM()) })
	}
	return protocol.ScopesResponseBody{Scopes: scopes}, nil
}

func (s *server) value(expression string) (describe.Field, error) {
	value, err := s.session.Inspect().Value(expression)
	return describe.Value(expression, value), err
}

func (s *server) variables(arguments protocol.VariablesArguments) (any, error) {
	c, err := s.container(arguments.VariablesReference)
	if err != nil {
		return nil, err
	}
	var variables []protocol.Variable
	for i, f := range c() {
		v := protocol.Variable{
			Name: f.Name, Value: f.Value, EvaluateName: f.Expression, MemoryReference: s.memoryReference(f),
		}
		if f.Parts != nil {
			v.VariablesReference = s.reference(func() []describe.Field { return partsOf(c(), i) })
		}
		if f.Expression == "" {
			v.PresentationHint = &protocol.VariablePresentationHint{Attributes: []string{"readOnly"}}
		}
		variables = append(variables, v)
	}
	return protocol.VariablesResponseBody{Variables: page(variables, arguments.Start, arguments.Count)}, nil
}

// partsOf returns the present parts of one of some fields. An edit may have changed them, as by clearing a pointer.
func partsOf(fields []describe.Field, index int) []describe.Field {
	if index >= len(fields) || fields[index].Parts == nil {
		return nil
	}
	return fields[index].Parts()
}

func (s *server) evaluate(arguments protocol.EvaluateArguments) (any, error) {
	s.selectFrame(arguments.FrameId)
	f, err := s.value(arguments.Expression)
	isCommand, suits := prompt.IsCommand(arguments.Expression)
	if err != nil && arguments.Context == "repl" && isCommand {
		if !suits {
			return nil, errors.New("the editor has its own way to do that")
		}
		return s.command(arguments.Expression)
	}
	if err != nil {
		return nil, err
	}
	body := protocol.EvaluateResponseBody{Result: f.Value, MemoryReference: s.memoryReference(f)}
	if f.Parts != nil {
		body.VariablesReference = s.reference(func() []describe.Field {
			now, _ := s.value(arguments.Expression) // if it now fails, it has no parts
			return partsOf([]describe.Field{now}, 0)
		})
	}
	return body, nil
}

// command runs one of the prompt's commands for the debug console.
func (s *server) command(line string) (any, error) {
	if s.session.Running() {
		return nil, errRunning
	}
	var out strings.Builder
	s.moving = true
	s.disturbed = false
	err := prompt.New(s.session, &out).Execute(context.Background(), line)
	s.moving = false
	if s.disturbed {
		s.afterwards(func() { s.report(debugger.Stop{}) }) // so that the client reads everything again
	}
	return protocol.EvaluateResponseBody{Result: strings.TrimRight(out.String(), "\n")}, err
}

// assign stores a value, which may still end with the other base in which it was shown, as in "$0A (10)".
func (s *server) assign(target, value string) error {
	number, rest, hasBracket := strings.Cut(strings.TrimSpace(value), " (")
	if hasBracket && strings.Trim(number+rest, "-$%0123456789ABCDEFabcdef") == ")" {
		value = number
	}
	return s.change(func() error { return s.session.Assign(fmt.Sprintf("%s = (%s)", target, value)) })
}

func (s *server) setVariable(arguments protocol.SetVariableArguments) (any, error) {
	f, err := s.field(arguments.VariablesReference, arguments.Name)
	if err == nil && f.Expression == "" {
		err = errors.New("only a register, a flag, a single byte or a C number can be set")
	}
	if err == nil {
		err = s.assign(f.Expression, arguments.Value)
	}
	if err == nil {
		f, err = s.field(arguments.VariablesReference, arguments.Name)
	}
	return protocol.SetVariableResponseBody{Value: f.Value}, err
}

func (s *server) setExpression(arguments protocol.SetExpressionArguments) (any, error) {
	s.selectFrame(arguments.FrameId)
	if err := s.assign(arguments.Expression, arguments.Value); err != nil {
		return nil, err
	}
	f, err := s.value(arguments.Expression)
	return protocol.SetExpressionResponseBody{Value: f.Value}, err
}
