// Package debugscreen is the debugger on one screen. It is a front end like the prompt: it shows the values of package
// inspect, and turns clicks and keys into calls of a session. It is made of widgets and needs no window.
//
// A screen may share its session with a prompt or an editor. It touches the session, and its own state, only inside
// the session's Do.
package debugscreen

import (
	"slices"
	"time"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A Screen shows one session.
type Screen struct {
	// PlayOn, if set, leaves the debugger for the game. It is called inside the session's Do, with the session halted.
	PlayOn func()
	// Quit, if set, is what the quit command does where there is no game to go back to.
	Quit func()

	session       *debugger.Session
	unsubscribe   func()
	stopFollowing func()
	controls      gameControls
	view          view
	actions       []func() error // to do at the end of this pass
	run           runState
	problem       string // why the program could not be loaded again

	code     codePane
	picture  picturePane
	tia      tiaPane
	memory   memoryPanes
	console  consolePane
	lists    listPanes
	c        cPanes
	history  historyBar
	editor   editor
	popup    widget.Popup
	help     helpSheet
	showHeat bool
	column   column
	scrolls  [stateColumn + 1]widget.Scroll
}

// runState is what the screen knows of the move that is under way.
type runState struct {
	since   time.Duration // when the screen first saw it
	seen    bool
	long    bool          // it has lasted long enough for the user to see it as a run
	stopped chan struct{} // closed when a move that this pass started has ended; otherwise nil
}

// New returns a screen on a session. It must be called inside the session's Do.
func New(session *debugger.Session) *Screen {
	s := &Screen{session: session, stopFollowing: func() {}}
	s.view.revision = -1
	s.console.start(session)
	s.unsubscribe = session.Subscribe(s.notice)
	session.SetPaced(true)
	return s
}

// Close lets go of the session. It must be called inside the session's Do.
func (s *Screen) Close() {
	s.console.cancel()
	s.unsubscribe()
	s.stopFollowing()
	s.session.SetPaced(false)
}

// Running reports whether the program is visibly running, so that the keyboard belongs to the game.
// It must be called inside the session's Do.
func (s *Screen) Running() bool { return s.run.long && s.session.Running() }

func (s *Screen) notice(event debugger.Event) {
	switch event.Kind {
	case debugger.FrameEnded:
		s.feedInput()
	case debugger.Stopped:
		s.controls.resumed = true
		if s.run.stopped != nil {
			close(s.run.stopped)
		}
		s.run = runState{}
		s.noticeStop(s.session.LastStop())
	case debugger.Restarted:
		s.problem = ""
		s.view = view{revision: -1}
		s.code = codePane{disassembles: s.code.disassembles}
		s.memory.chosen.Size = 0
		s.popup = widget.Popup{}
		s.console.pixel = nil
		s.console.showsPixel = false
	default:
	}
}

// Show is the screen, for [widget.UI.Refresh].
func (s *Screen) Show(ui *widget.UI) {
	var stopped chan struct{}
	s.session.Do(func() {
		s.show(ui)
		stopped = s.doActions()
	})
	if stopped == nil {
		return
	}
	// Most steps end at once. Waiting for that lets this very refresh show the result.
	const shortStep = 10 * time.Millisecond
	select {
	case <-stopped:
	case <-time.After(shortStep):
	}
}

func (s *Screen) show(ui *widget.UI) {
	s.timeRun(ui.Now())
	s.refreshView()
	s.leaveIfAsked()
	s.editor.shown = false
	ui.Behind(s.popup.IsOpen() || s.help.open, func() {
		s.takeKeys(ui)
		s.showPanes(ui)
	})
	if !s.editor.shown {
		s.editor.target = ""
	}
	s.popup.Show(ui)
	s.showHelp(ui)
}

// leaveIfAsked carries out the quit command.
func (s *Screen) leaveIfAsked() {
	if !s.console.prompt.TakeQuit() {
		return
	}
	if s.PlayOn != nil {
		s.playOn()
	} else if s.Quit != nil {
		s.Quit()
	}
}

func (s *Screen) timeRun(now time.Duration) {
	const noticeable = 100 * time.Millisecond
	if !s.session.Running() {
		return
	}
	if !s.run.seen {
		s.run.seen = true
		s.run.since = now
	}
	s.run.long = s.run.long || now-s.run.since > noticeable
}

// Idle searches the history for its marks, for about so long. The window calls it once in each refresh.
func (s *Screen) Idle(budget time.Duration) {
	s.session.Do(func() {
		revision := s.session.Revision()
		for start := time.Now(); time.Since(start) < budget; {
			if s.session.Running() || s.session.FindMarks() {
				break
			}
		}
		if revision == s.view.revision { // nothing but the marks can have changed
			s.view.revision = s.session.Revision()
			s.view.history = s.session.History()
		}
	})
}

// later does something to the session at the end of the pass, so that all panes of one pass show the same moment.
func (s *Screen) later(action func() error) { s.actions = append(s.actions, action) }

// doActions returns a channel that is closed when the move ends, if one of the actions has started one.
func (s *Screen) doActions() (stopped chan struct{}) {
	actions := s.actions
	s.actions = nil
	for _, action := range actions {
		if err := action(); err != nil {
			s.console.report(err)
		}
	}
	if len(actions) == 0 {
		return nil
	}
	return s.run.stopped
}

// start begins a move.
func (s *Screen) start(move debugger.Move) {
	s.later(func() error {
		if err := s.session.Start(move); err != nil {
			return err
		}
		s.run.stopped = make(chan struct{})
		s.run.long = move.Unit == debugger.Run && move.Until == nil && !move.Back
		return nil
	})
}

// runTo runs forwards or backwards to a place in the code, unless a breakpoint comes first.
func (s *Screen) runTo(spec debugger.Spec, back bool) {
	until, err := s.session.Resolve(spec)
	if err != nil {
		s.console.report(err)
		return
	}
	s.start(debugger.Move{Unit: debugger.Run, Back: back, Until: until})
}

func (s *Screen) toggleBreakpoint(spec debugger.Spec) {
	s.later(func() error {
		_, err := s.session.Toggle(spec)
		return err
	})
}

func (s *Screen) addWatch(expression string) {
	s.later(func() error {
		if !slices.Contains(s.session.Displays(), expression) {
			s.session.SetDisplays(append(slices.Clone(s.session.Displays()), expression))
		}
		return nil
	})
}

func (s *Screen) restart() {
	s.later(func() error {
		_ = s.reload() // the code pane shows the error
		return nil
	})
}

func (s *Screen) playOn() {
	s.later(func() error {
		s.console.cancel()
		s.session.Halt()
		s.PlayOn()
		return nil
	})
}
