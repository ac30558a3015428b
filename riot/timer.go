package riot

// Timer counts down once an interval. When it passes 0 it raises its flag, and counts every cycle while that is up.
type Timer struct {
	Shift uint8 `json:"shift"` // log2 of the interval
	Tick  int64 `json:"tick"`  // a cycle in which an interval ends
	Wrap  int64 `json:"wrap"`  // the cycle in which the count passes 0, or first did if the flag is up
}

// Interval returns the cycles between two counts while the flag is down.
func (t *Timer) Interval() int { return 1 << t.Shift }

// Expired reports whether the flag is up in a cycle.
func (t *Timer) Expired(cycle int64) bool { return cycle >= t.Wrap }

// Count returns the count in a cycle.
func (t *Timer) Count(cycle int64) byte {
	if t.Expired(cycle) {
		return ^byte(cycle - t.Wrap)
	}
	return byte((t.Wrap - 1 - cycle) >> t.Shift)
}

// LastAtLeast returns the last cycle in which the flag is down and the count is still count or more.
func (t *Timer) LastAtLeast(count int) int64 { return t.Wrap - int64(count)<<t.Shift - 1 }

func (t *Timer) wrapsIn(cycle int64) bool { return t.Expired(cycle) && t.Count(cycle) == 0xFF }

// lowerFlag makes the count fall at the interval again. If the count wraps in this very cycle, the wrap wins.
// Evidence: missingno-vcs-tests riot/timer-underflow-read (PAL console).
func (t *Timer) lowerFlag(cycle int64) {
	if t.Expired(cycle) && !t.wrapsIn(cycle) {
		nextTick := t.Tick + ((cycle-t.Tick)>>t.Shift+1)<<t.Shift
		t.Wrap = nextTick + int64(t.Count(cycle))<<t.Shift
	}
}

// start loads the count. The wrap wins against a write too; that rests on Stella's model alone.
func (t *Timer) start(cycle int64, count byte, shift uint8) {
	wrap := cycle + 1 + int64(count)<<shift
	if t.wrapsIn(cycle) {
		wrap = cycle + 1 + int64(count) - 256 // the flag stays up, so the new count falls in every cycle
	}
	*t = Timer{Shift: shift, Tick: cycle + 1, Wrap: wrap}
}
