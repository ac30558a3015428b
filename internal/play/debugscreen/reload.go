package debugscreen

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/files/watch"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// FollowFiles restarts the program, with its breakpoints, whenever one of its files is saved. A screen in the player
// does not need it, as the player follows the files itself. It must be called inside the session's Do.
func (s *Screen) FollowFiles(files fs.FS) {
	s.stopFollowing = watch.Files(files, s.session.Program().Files, func() (paths []string, failed bool) {
		s.session.Do(func() {
			err := s.reload()
			paths = s.session.Program().Files
			if broken, ok := errors.AsType[*loader.SourceError](err); ok {
				paths = broken.Files
			}
			failed = err != nil
		})
		return paths, failed
	})
}

// reload loads the program again and switches on. After an error the last good build stays.
func (s *Screen) reload() error {
	lost, err := s.session.Restart()
	s.SetProblem(err)
	if err == nil {
		s.ReportReload(lost)
	}
	return err
}

// ReportReload says that the program has been loaded again, and which breakpoints that has cost.
// It must be called inside the session's Do.
func (s *Screen) ReportReload(lost []*debugger.Breakpoint) {
	s.console.say("Loaded " + s.session.Program().Name() + " again.")
	for _, b := range lost {
		s.Report(fmt.Errorf("deleted the breakpoint %v, which has no place now", b))
	}
}

// Report shows a problem in the console. It must be called inside the session's Do.
func (s *Screen) Report(err error) { s.console.report(err) }

// SetProblem shows why the program could not be loaded again, until it is called with nil.
// It must be called inside the session's Do.
func (s *Screen) SetProblem(err error) {
	s.problem = ""
	if err != nil {
		s.problem = withoutFolder(s.session, err.Error())
	}
}
