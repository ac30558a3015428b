package debugger

import (
	"context"
	"slices"
	"time"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/pace"
)

// sharing is the part of a session that lets several goroutines use it.
type sharing struct {
	// turn is full while a goroutine is inside Do. Unlike a mutex it serves them in order, so a run cannot starve one.
	turn   chan struct{}
	inDo   bool
	run    *run // the move that is under way, or nil
	paced  bool
	pacing pacing

	subscribers []*func(Event)
	revision    int
}

// A run is a move that is under way.
type run struct {
	context.Context
	cancel   context.CancelFunc
	backward bool
	done     chan struct{}
}

func newSharing() sharing { return sharing{turn: make(chan struct{}, 1)} }

// Do calls a function that has the session to itself, except that a move lets others in between its frames.
// A session that only one goroutine uses, and that is never given to Start, needs no Do. Calls must not nest.
func (s *Session) Do(use func()) {
	s.enter()
	defer s.leave()
	use()
}

func (s *Session) enter() {
	s.turn <- struct{}{}
	s.inDo = true
}

func (s *Session) leave() {
	s.inDo = false
	<-s.turn
}

// letOthersIn waits for something while other goroutines may use the session.
func (s *Session) letOthersIn(wait func()) {
	if s.inDo {
		s.leave()
		defer s.enter()
	}
	wait()
}

// Running reports whether a move is under way.
func (s *Session) Running() bool { return s.run != nil }

// Interrupt asks the move that is under way, if there is one, to stop at the end of its frame. It does not wait.
func (s *Session) Interrupt() {
	if s.run != nil {
		s.run.cancel()
	}
}

// Halt is Interrupt, but waits until the move has stopped. Whatever starts another move halts the present one first.
func (s *Session) Halt() {
	for s.run != nil {
		r := s.run
		r.cancel()
		s.letOthersIn(func() { <-r.done })
	}
}

func (s *Session) beginRun(ctx context.Context, backward bool) {
	ctx, cancel := context.WithCancel(ctx)
	s.run = &run{ctx, cancel, backward, make(chan struct{})}
	s.pacing = pacing{}
}

func (s *Session) endRun() {
	s.run.cancel()
	close(s.run.done)
	s.run = nil
}

// An EventKind says what has happened to a session.
type EventKind uint8

// The kinds of event.
const (
	Started            EventKind = iota // a move
	FrameEnded                          // or a piece of one, in a move forwards; the subscriber may call SetInput
	Searching                           // a move backwards has gone through a few more frames
	Stopped                             // see LastStop
	Edited                              // a register or memory
	BreakpointsChanged                  // see Breakpoints
	Restarted                           // the program may be another
)

// An Event tells a subscriber of a change.
type Event struct {
	Kind  EventKind
	Frame *console.Frame // of FrameEnded; good only during the call
}

// Subscribe has a function called after each change, and returns the function that ends that. The subscriber has the
// session to itself, as in Do, and may look at it.
// It may call Interrupt, but must not move, edit or halt the session.
func (s *Session) Subscribe(subscriber func(Event)) (unsubscribe func()) {
	s.subscribers = append(s.subscribers, &subscriber)
	return func() {
		isThis := func(other *func(Event)) bool { return other == &subscriber }
		s.subscribers = slices.DeleteFunc(slices.Clone(s.subscribers), isThis)
	}
}

// Revision returns a number that rises whenever anything that a front end shows has changed.
func (s *Session) Revision() int { return s.revision }

func (s *Session) publish(event Event) {
	if event.Kind != Searching {
		s.revision++
	}
	for _, subscriber := range s.subscribers {
		(*subscriber)(event)
	}
}

// SetPaced holds runs forwards to a television's pace, so that they can be played, or lets them go at full speed.
func (s *Session) SetPaced(paced bool) { s.paced = paced }

// pacing counts the frames of a run that have fallen due.
type pacing struct {
	clock pace.Clock
	start time.Time
	due   int
}

// timeToNextFrame returns how long a paced run must wait before it goes on, or 0 if it may go on now.
func (p *pacing) timeToNextFrame(length time.Duration) time.Duration {
	fallDue := func() time.Duration {
		p.due++
		return length
	}
	if p.start.IsZero() {
		p.start = time.Now()
		p.clock.Refresh(0, fallDue)
	}
	wait := p.clock.CatchUp(time.Since(p.start), fallDue)
	if p.due == 0 {
		return max(wait, time.Microsecond)
	}
	p.due--
	return 0
}

// betweenFrames lets other goroutines in, and keeps the pace.
func (s *Session) betweenFrames() {
	s.letOthersIn(pace.Yield)
	c := s.live.Console
	cycles := max(len(s.live.LastFrame.Video)/console.Width, 1) * console.LineCycles
	length := time.Second * time.Duration(cycles) / time.Duration(c.Standard().CyclesPerSecond())
	for s.paced && s.run.Err() == nil {
		wait := s.pacing.timeToNextFrame(length)
		if wait == 0 {
			return
		}
		s.letOthersIn(func() { time.Sleep(wait) })
	}
}
