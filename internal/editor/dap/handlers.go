package dap

import (
	"encoding/json"
	"fmt"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

// A need is the state in which a request makes sense.
type need uint8

const (
	nothing      need = iota
	launchIfSoon      // it waits a moment for a launch, and is then served either way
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

		"continue":        moveHandler(debugger.Run, debugger.Run, forwards),
		"next":            moveHandler(debugger.StatementOver, debugger.InstructionOver, forwards),
		"stepIn":          moveHandler(debugger.Statement, debugger.Instruction, forwards),
		"stepOut":         moveHandler(debugger.StatementOut, debugger.Out, forwards),
		"stepBack":        moveHandler(debugger.Statement, debugger.Instruction, backwards),
		"reverseContinue": moveHandler(debugger.Run, debugger.Run, backwards),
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

// none stands for the arguments of a request that has none.
type none struct{}
