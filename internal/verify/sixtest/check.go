package sixtest

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/files/nvram"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

// For --check, a test's play is noted as it runs and then handed to package check, which plays it again as often as it
// needs to. For --debug, a test keeps a history.

// A play is what a test did from one power-on to the next.
type play struct {
	input  drive.Log
	script check.Script
}

// startPlay is called after each power-on.
func (m *machine) startPlay() {
	if m.suite.Debug != nil {
		m.runner.History = drive.NewHistory(m.console)
	}
	if m.suite.Check {
		m.play = &play{script: check.Script{Saved: nvram.SavedBy(m.console)}}
		m.runner.Log = &m.play.input
		m.play.input.Note(m.console)
	}
}

// noteEdit is called after the script has changed the console. The function makes the same change to another, and may
// be nil while the program is interrupted.
func (m *machine) noteEdit(apply func(*console.Console)) {
	if m.runner.History != nil {
		m.runner.History.NoteEdit(m.console)
	}
	// What is done between calls reaches the program only through memory, and resume notes all of that.
	if m.play != nil && m.interrupted == nil {
		m.play.script.Edits = append(m.play.script.Edits, check.Edit{At: m.console.Beam(), Apply: apply})
	}
}

// checkPlay is called before each reboot, and at the end of a test that passes.
func (m *machine) checkPlay() error {
	if m.play == nil {
		return nil
	}
	m.resume()
	frames := min(m.frame(), check.MaxFrames)
	if frames < 1 {
		return nil
	}
	setup := m.compiler.setup
	setup.SaveKey, setup.Flash = nil, nil // the files have had what the test stored
	setup.Controllers[0], setup.Controllers[1] = new(m.console.Controllers()[0]), new(m.console.Controllers()[1])
	report, err := check.Run(m.compiler.program, check.Options{
		Setup: setup, Frames: frames, Input: &m.play.input, Script: &m.play.script, Ignore: m.suite.Ignore,
	})
	if err != nil {
		return err
	}
	m.checks = append(m.checks, checked{m.compiler.program, setup, report})
	return nil
}

// A checked is the check of one program, over one play or many.
type checked struct {
	program *loader.Program
	setup   loader.Setup
	report  *check.Report
}

// addChecks adds a test's checks to those of the same programs.
func (s *suite) addChecks(outcome result) {
	for _, c := range outcome.checks {
		for i := range c.report.Findings {
			c.report.Findings[i].Test = outcome.name()
		}
		if i := slices.IndexFunc(s.checks, func(known checked) bool { return known.program == c.program }); i >= 0 {
			s.checks[i].report.Add(c.report)
		} else {
			s.checks = append(s.checks, c)
		}
	}
}

// reportChecks gives each program's check a result, as if it were one more test.
func (s *suite) reportChecks(out io.Writer) (results []result) {
	for _, c := range s.checks {
		outcome := result{test: &test{file: c.program.Path, section: "check"}}
		text := strings.TrimSuffix(c.report.Format(c.program.Path, s.Verbose), "\n")
		if len(c.report.Findings) == 0 {
			outcome.notes = []string{text}
		} else {
			outcome.status = Failed
			outcome.message = text
		}
		s.report(out, outcome)
		results = append(results, outcome)
	}
	return results
}

// A Failure is a console as it stood when a test failed, or at a finding, with the history that led there.
type Failure struct {
	Program     *loader.Program
	Setup       loader.Setup
	Console     *console.Console
	History     *drive.History
	Description string // a sentence
}

// failure is for a test that has just failed. It returns nil unless the suite is to be debugged.
func (m *machine) failure(t *test) *Failure {
	if m.suite.Debug == nil {
		return nil
	}
	description := fmt.Sprintf("Stopped where %s failed.", t.name())
	return &Failure{m.compiler.program, m.compiler.setup, m.console, m.runner.History, description}
}

// debugFirstFailure opens the first test that failed or, if none did, the first finding.
func (s *suite) debugFirstFailure() error {
	if s.Debug == nil {
		return nil
	}
	if s.firstFailure != nil {
		return s.Debug(s.firstFailure)
	}
	for _, c := range s.checks {
		if len(c.report.Findings) > 0 {
			finding := c.report.Findings[0]
			failure := &Failure{Program: c.program, Setup: c.setup, Description: finding.StopMessage()}
			failure.Console, failure.History = finding.Replay()
			return s.Debug(failure)
		}
	}
	return nil
}
