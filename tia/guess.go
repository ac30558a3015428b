package tia

// Most lines are just what they were in the frame before. So before a line's writes are collected and hashed, they are
// compared where they stand with the entry that the line of the same number had last time. That is only a guess: as
// in any lookup, the entry is used only if its whole key is equal.

// guessedLines is the number of lines of a picture that have guesses of their own.
const guessedLines = 512

// guess returns the place of the guess for the present line. Width is five times 32, so dividing by 32 gives each line
// a place of its own too, and is quicker.
func (t *TIA) guess() *uint16 { return &t.guesses[uint(len(t.video))/32%guessedLines] }

// takeGuessedLines finishes lines for as long as their guesses are right, and returns how many writes they had. The
// present line must have no pending writes. The last write is always left, since it may not be its line's last.
func (t *TIA) takeGuessedLines(writes []uint64) (taken int) {
	cache := t.borrowCache()
	for !t.renderer.layers {
		e := cache.entry(*t.guess())
		if !t.isLine(e, writes[taken:]) {
			break
		}
		taken += int(e.count) - 1
		t.apply(&e.lineResult, int64(writes[taken]>>16))
	}
	return taken
}

// isLine reports whether an entry holds for the present line, given the line's writes and at least one more.
// On its own, it keeps its variables in machine registers.
//
//go:noinline
func (t *TIA) isLine(e *entry, writes []uint64) bool {
	count := uint(e.count) - 1
	if count >= uint(len(writes)) || count > mostCachedWrites || int64(writes[count]>>16) < t.lineEnd {
		return false
	}
	state, known, mask := t.line.words(), e.start.words(), &partMasks[e.uses&allParts]
	differences := (state[0]&mask[0] ^ known[0]) | (state[1]&mask[1] ^ known[1]) | (state[2]&mask[2] ^ known[2]) |
		(state[3]&mask[3] ^ known[3]) | (state[4]&mask[4] ^ known[4]) | (state[5]&mask[5] ^ known[5]) |
		(state[6]&mask[6] ^ known[6])
	if differences != 0 || t.line.needs&^e.uses != 0 {
		return false
	}
	lineStart, bits := uint64(t.lineStart)<<16, &keyBits[e.hidden&allColours]
	for i := range count {
		packed := writes[i]
		register := packed >> 8 & WriteMask
		if (packed-lineStart)&bits[register] != uint64(e.writes[i]) {
			return false
		}
		t.written[register] = byte(packed) // if the guess fails later, Replay stores this again
	}
	return true
}
