package sixtest

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/files/userfile"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/expr"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// A machine is one test as it runs.
type machine struct {
	ctx      context.Context
	suite    *suite
	compiler *compiler

	cursor    *cursor
	statement statement // that is being performed

	skipsDrawing bool // see drawing.go

	used        *usedConsole
	console     *console.Console // of used
	runner      *drive.Runner
	env         expr.Env
	input       scriptedInput
	interrupted *console.Snapshot // where the program was; set from a call until it goes on

	invariants []invariant
	checked    bool // something has been done that could have failed
	frames     int
	hits       *hits // for coverage, or nil
	notes      []string
	doubts     []string // likely slips, which are told only if the test fails

	play   *play     // the present one, if the suite is checked
	checks []checked // of the plays that have ended

	onFrame  func(*console.Frame)
	onScreen func(*image.Paletted) // if set, it takes the place of comparing
}

func (m *machine) run(t *test) error {
	c, err := m.suite.compile(t)
	if c != nil && c.program.SourceProblem() != nil { // which may be why a name is not known
		m.note(c.rom, c.program.SourceProblem().Error())
	}
	if err != nil {
		return err
	}
	m.compiler = c
	m.skipsDrawing = m.skipsDrawing && m.suite.maySkipDrawing(c)
	m.env.Variables = make([]int64, len(c.scope.Variables))
	if m.suite.Cover {
		m.hits = newHits(c.program)
		defer m.suite.coverage.add(m.hits)
	}
	key, err := readSaveKey(c.saveKey)
	if err != nil {
		return c.rom.broken(err)
	}
	if err := m.powerOn(nvram.Saved{SaveKey: key}); err != nil {
		return c.rom.broken(err)
	}
	m.cursor = t.start()
	if err := m.performBlock(); err != nil {
		return m.addDoubts(err)
	}
	if err := m.checkPlay(); err != nil {
		return err
	}
	return m.checkCouldFail(t)
}

func readSaveKey(path string) (*controller.Memory, error) {
	if path == "" {
		return nil, nil
	}
	contents, err := userfile.Read(path, controller.MemorySize)
	if err != nil {
		return nil, err
	}
	memory, err := controller.NewMemory(contents)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &memory, nil
}

func (m *machine) powerOn(saved nvram.Saved) error {
	if m.missedDrawing() {
		return errMissedDrawing
	}
	used, err := m.suite.consoleFor(m.compiler.program, m.compiler.setup)
	if err != nil {
		return err
	}
	c := used.console
	if saved.SaveKey != nil && c.SaveKey() == nil {
		return errors.New("the script has a savekey line, and neither port has a SaveKey")
	}
	saved.PutInto(c)
	instrument.Of(c).SkipDrawing(m.skipsDrawing)
	if m.hits != nil {
		m.hits.count(c)
	}
	m.used = used
	m.console = c
	m.runner = drive.NewRunner(c, &m.input)
	m.interrupted = nil
	m.env = expr.Env{Console: c, Variables: m.env.Variables, NeedsFrame: true}
	m.startPlay()
	return nil
}

// performBlock performs statements up to the "end" of the present repeat, or to the last of the test.
func (m *machine) performBlock() error {
	for s := range m.cursor.statements {
		if s.command == "end" {
			break
		}
		m.statement = s
		perform, err := m.compiler.action(s)
		if err != nil {
			return locate(s, err)
		}
		if err := perform(m); err != nil {
			return locate(s, err)
		}
	}
	return nil
}

// took takes in the outcome of the runner's Advance or Step.
func (m *machine) took(piece *console.Frame, err error) error {
	if m.missedDrawing() {
		return errMissedDrawing
	}
	m.checked = true // that the program survives
	m.env.Frame = m.runner.LastFrame()
	if err != nil {
		return m.stopped(err)
	}
	if piece == nil {
		return nil
	}
	if m.runner.Stuck() {
		m.endPress()
	}
	if !piece.Ended || piece.Number < 0 {
		return nil
	}
	if m.onFrame != nil {
		m.onFrame(piece)
	}
	if err := m.checkInvariants(piece); err != nil {
		return err
	}
	const batch = 64 // frames between looks at what the tests share
	m.frames++
	if m.frames%batch == 0 {
		m.suite.frames.Add(batch)
		return m.ctx.Err()
	}
	return nil
}

func (m *machine) frame() int { return m.console.Beam().Frame }

func (m *machine) note(s statement, text string) { m.notes = append(m.notes, s.remark(text)) }

func (m *machine) symbols() *source.Map { return m.compiler.program.Source() }

// place says where in the program an address is.
func (m *machine) place(addr uint16) string { return where.At(m.console, addr).Describe(m.symbols()) }
