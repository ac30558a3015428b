package debugger

import (
	"slices"

	"github.com/sixer-emu/sixer/internal/debug/replay"
	"github.com/sixer-emu/sixer/internal/machine/pace"
)

// A candidate is a time at which a move backwards could stop.
type candidate struct {
	at   replay.Time
	hits []Hit // none at the boundary of a unit
}

func (s *Session) backwards(move Move) Stop {
	stop := s.searchBack(move)
	foundNothing := stop.Reason == AtStart && move.Until != nil
	stop.Stayed = move.Stay
	if !move.Stay && !foundNothing {
		s.jumpTo(stop.At)
	}
	return stop
}

// jumpTo takes the live machine to another time. It goes there on the spare, so that nothing is saved twice in the
// user's SaveKey file.
func (s *Session) jumpTo(at replay.Time) {
	s.spare.Env.Mark = s.live.Env.Mark
	s.spare.GoTo(at.Cycle)
	s.live.CopyFrom(s.spare)
	s.enterCall(at.ARMStep)
}

// searchBack finds where a move backwards ends. It replays the stretches between the history's states, from the
// latest to the earliest.
func (s *Session) searchBack(move Move) Stop {
	past, now := s.live.Past, s.Now()
	end := now.Cycle
	if now.ARMStep > 0 { // the call so far is in the past too
		end++
	}
	for end > past.Start() {
		start := past.States[past.Latest(end-1)].Cycle
		for _, c := range slices.Backward(s.candidates(move, start, end)) {
			if c.at.Compare(now) >= 0 {
				continue
			}
			if c.hits != nil {
				return Stop{Reason: Broke, At: c.at, Hits: c.hits}
			}
			move.Count--
			if move.Count == 0 {
				return Stop{At: c.at}
			}
		}
		end = start
		s.publish(Event{Kind: Searching})
		s.letOthersIn(pace.Yield)
		if s.run.Err() != nil {
			return Stop{Reason: Interrupted, At: replay.Time{Cycle: end}}
		}
	}
	stop := Stop{Reason: AtStart, At: replay.Time{Cycle: past.Start()}}
	if move.Count == 1 && move.Unit < Out && now != stop.At { // the start is a boundary too
		stop.Reason = Arrived
	}
	return stop
}

// candidates replays from one of the history's states up to a cycle, and returns the times on the way at which a move
// backwards could stop.
func (s *Session) candidates(move Move, start, end int64) (found []candidate) {
	m := s.spare
	m.Env.Mark = s.live.Env.Mark
	if slices.ContainsFunc(s.activeBreakpoints(move), (*Breakpoint).hasCondition) {
		m.GoTo(start) // a condition may look at the last frame
	} else {
		m.RestoreAtOrBefore(start)
	}
	reached := s.goal(m, move.Unit)
	armed := s.arm(m, move, end)
	defer armed.disarm()
	// Going back, a watch or a finding stops on the instruction that tripped it, which began at last.
	note := func(last, now replay.Time, hits []Hit, arrived bool) {
		var byLast, here []Hit
		for _, hit := range hits {
			if hit.Breakpoint.Kind.looksBack() {
				byLast = append(byLast, hit)
			} else {
				here = append(here, hit)
			}
		}
		if byLast != nil {
			found = append(found, candidate{last, byLast})
		}
		if arrived || here != nil {
			found = append(found, candidate{now, here})
		}
	}
	if reachedThumb := s.thumbGoal(m, move.Unit); reachedThumb != nil || armed.thumb.needed {
		m.OnThumb = func() {
			now := m.ThumbTime()
			last := replay.Time{Cycle: now.Cycle, ARMStep: now.ARMStep - 1}
			note(last, now, armed.checkThumb(), reachedThumb != nil && reachedThumb())
		}
	}
	for m.Now() < end && m.ReplayTo(armed.limit()) {
		note(replay.Time{Cycle: m.RanAt}, replay.Time{Cycle: m.Now()}, armed.check(), reached())
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return a.at.Compare(b.at) })
	return found
}
