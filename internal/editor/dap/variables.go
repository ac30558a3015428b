package dap

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/debug/prompt"
)

// A container gives the present children of a scope or a variable.
type container func() []debugger.Field

func (s *server) reference(c container) int {
	s.containers = append(s.containers, c)
	return len(s.containers)
}

func (s *server) container(reference int) (container, error) {
	if reference < 1 || reference > len(s.containers) {
		return nil, fmt.Errorf("there is no variable %d at this stop", reference)
	}
	return s.containers[reference-1], nil
}

func (s *server) field(reference int, name string) (debugger.Field, error) {
	c, err := s.container(reference)
	if err != nil {
		return debugger.Field{}, err
	}
	fields := c()
	if i := slices.IndexFunc(fields, func(f debugger.Field) bool { return f.Name == name }); i >= 0 {
		return fields[i], nil
	}
	return debugger.Field{}, fmt.Errorf("there is no %.40q there", name)
}

// scopes are the same in every frame, since a 6507 program has no local variables.
func (s *server) scopes(none) (any, error) {
	var scopes []protocol.Scope
	add := func(name, hint string, fields container) {
		scopes = append(scopes, protocol.Scope{Name: name, PresentationHint: hint, VariablesReference: s.reference(fields)})
	}
	rows := func(r debugger.Range) container { return func() []debugger.Field { return s.session.Rows(r) } }
	add("Variables", "locals", s.session.Variables)
	add("Registers", "registers", s.session.Registers)
	add("Beam", "", s.session.Position)
	add("TIA", "", s.session.TIA)
	add("TIA registers", "", s.session.TIARegisters)
	add("RIOT", "", s.session.RIOT)
	add("RAM", "", rows(debugger.Range{Start: 0x80, Size: 0x80}))
	add("Cartridge", "", s.session.Cartridge)
	if size := len(s.session.Console().Cart().RAM()); size > 0 {
		add("Cartridge RAM", "", rows(debugger.Range{Size: size, InCart: true}))
		scopes[len(scopes)-1].Expensive = true
	}
	return protocol.ScopesResponseBody{Scopes: scopes}, nil
}

func (s *server) variables(arguments protocol.VariablesArguments) (any, error) {
	c, err := s.container(arguments.VariablesReference)
	if err != nil {
		return nil, err
	}
	var variables []protocol.Variable
	for i, f := range c() {
		v := protocol.Variable{Name: f.Name, Value: f.Value, EvaluateName: f.Expression, MemoryReference: s.memoryReference(f)}
		if f.Parts != nil {
			v.VariablesReference = s.reference(func() []debugger.Field { return c()[i].Parts })
		}
		if f.Expression == "" {
			v.PresentationHint = &protocol.VariablePresentationHint{Attributes: []string{"readOnly"}}
		}
		variables = append(variables, v)
	}
	return protocol.VariablesResponseBody{Variables: page(variables, arguments.Start, arguments.Count)}, nil
}

func (s *server) evaluate(arguments protocol.EvaluateArguments) (any, error) {
	f, err := s.session.Value(arguments.Expression)
	if isCommand, suits := prompt.IsCommand(arguments.Expression); err != nil && arguments.Context == "repl" && isCommand {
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
		body.VariablesReference = s.reference(func() []debugger.Field {
			now, _ := s.session.Value(arguments.Expression) // a variable's name cannot fail
			return now.Parts
		})
	}
	return body, nil
}

// command runs one of the prompt's commands for the debug console.
func (s *server) command(line string) (any, error) {
	if s.running {
		return nil, errRunning
	}
	var out strings.Builder
	s.running, s.settled = true, false
	err := prompt.New(s.session, &out).Execute(context.Background(), line)
	if s.running = false; s.settled {
		s.afterwards(func() { s.report(debugger.Stop{}) }) // so that the client reads everything again
	}
	return protocol.EvaluateResponseBody{Result: strings.TrimRight(out.String(), "\n")}, err
}

// assign stores a value, which may still end with the other base in which it was shown, as in "$0A (10)".
func (s *server) assign(target, value string) error {
	if number, rest, ok := strings.Cut(strings.TrimSpace(value), " ("); ok && strings.Trim(number+rest, "$%0123456789ABCDEFabcdef") == ")" {
		value = number
	}
	return s.session.Assign(fmt.Sprintf("%s = (%s)", target, value))
}

func (s *server) setVariable(arguments protocol.SetVariableArguments) (any, error) {
	f, err := s.field(arguments.VariablesReference, arguments.Name)
	if err == nil && f.Expression == "" {
		err = errors.New("only a register, a flag or a single byte can be set")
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
	if err := s.assign(arguments.Expression, arguments.Value); err != nil {
		return nil, err
	}
	f, err := s.session.Value(arguments.Expression)
	return protocol.SetExpressionResponseBody{Value: f.Value}, err
}
