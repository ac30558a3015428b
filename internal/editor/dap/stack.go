package dap

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/asm/source"
)

func (s *server) symbols() *source.Map {
	if s.session == nil {
		return nil
	}
	return s.session.Program().Source()
}

func (s *server) clientLine(line int) int { return line - 1 + s.firstLine }

// sourceOf gives a file by its path or, if it is not on disk, by a number with which the client can ask for its text.
func (s *server) sourceOf(name string) *protocol.Source {
	files := s.symbols().Files()
	i := slices.IndexFunc(files, func(f source.File) bool { return f.Name == name })
	if absolute, err := filepath.Abs(name); err == nil && i >= 0 && files[i].OnDisk {
		return &protocol.Source{Name: path.Base(name), Path: cmp.Or(s.clientPaths[name], absolute)}
	}
	return &protocol.Source{Name: name, SourceReference: i + 1}
}

func (s *server) referenced(reference int) (source.File, bool) {
	if files := s.symbols().Files(); 0 < reference && reference <= len(files) {
		return files[reference-1], true
	}
	return source.File{}, false
}

func (s *server) source(arguments protocol.SourceArguments) (any, error) {
	file, ok := s.referenced(arguments.SourceReference)
	if !ok && arguments.Source != nil {
		file, ok = s.referenced(arguments.Source.SourceReference)
	}
	if !ok && arguments.Source != nil {
		file, ok = s.symbols().FindFile(arguments.Source.Path)
	}
	if !ok {
		return nil, errors.New("the program has no such source; without one, use the disassembly")
	}
	return protocol.SourceResponseBody{Content: strings.Join(s.symbols().Lines(file.Name), "\n") + "\n"}, nil
}

// selectFrame has expressions name the locals of a frame. The C functions come first in the stack, one frame each, so
// their ids are their indexes from 1. A request may also give no id.
func (s *server) selectFrame(id int) { s.session.SelectFrame(max(id-1, 0)) }

// stackTrace gives each use of a macro a frame, as if it were a call.
func (s *server) stackTrace(arguments protocol.StackTraceArguments) (any, error) {
	var frames []protocol.StackFrame
	for _, level := range s.session.Inspect().Stack() {
		add := func(name string, at source.Position) {
			frame := protocol.StackFrame{Id: len(frames) + 1, Name: name}
			frame.InstructionPointerReference = hex(int(level.Place.Addr))
			if level.ARM != nil {
				frame.InstructionPointerReference = armReference(level.ARM.PC)
			}
			if at.Line > 0 && s.symbols().Lines(at.File) != nil {
				frame.Source = s.sourceOf(at.File)
				frame.Line, frame.Column = s.clientLine(at.Line), s.firstColumn
			}
			frames = append(frames, frame)
		}
		at := level.Line.Position
		for call := level.Line.Call; call != nil; call = call.Outer {
			add("macro "+call.Macro, at)
			at = call.Position
		}
		add(level.Routine, at)
	}
	wanted := page(frames, arguments.StartFrame, arguments.Levels)
	return protocol.StackTraceResponseBody{StackFrames: wanted, TotalFrames: len(frames)}, nil
}

// page returns count items from start on, or all of them if count is 0. It is never nil, which JSON would make null.
func page[T any](items []T, start, count int) []T {
	items = items[min(max(start, 0), len(items)):]
	if count > 0 {
		items = items[:min(count, len(items))]
	}
	return append([]T{}, items...)
}
