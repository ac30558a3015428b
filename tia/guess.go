package tia

// Most lines are just what they were in the frame before. So before a line's writes are collected and hashed, they are
// compared where they stand with the entry that the line of the same number had last time. That is only a guess: as
// in any lookup, the entry is used only if its whole key is equal.

// guessedLines is the number of lines of a picture that have guesses of their own.
const guessedLines = 512

// guess returns the place of the guess for the present line.
func (t *TIA) guess() *uint16 { return &t.guesses[uint(len(t.video))/Width%guessedLines] }

// takeGuessedLines finishes lines for as long as their guesses are right, and returns the writes that are left. The
// present line must have no pending writes. The last write is always left, since it may not be its line's last.
func (t *TIA) takeGuessedLines(writes []uint64) []uint64 {
	cache := t.borrowCache()
	for !t.renderer.layers {
		e := cache.entry(*t.guess())
		count := uint(e.count) - 1
		if count >= uint(len(writes)) || int64(writes[count]>>16) < t.lineEnd || !t.beginsAs(e) {
			break
		}
		lineStart := uint64(t.lineStart) << 16
		for i, want := range e.writes[:count] {
			packed := writes[i]
			register := packed >> 8 & WriteMask
			if (packed-lineStart)&rendererOnlyBits[register] != uint64(want) {
				return writes
			}
			t.written[register] = byte(packed) // if the guess fails later, Replay stores this again
		}
		writes = writes[count:]
		t.apply(&e.lineResult, int64(writes[0]>>16))
	}
	return writes
}

// beginsAs reports whether an entry holds for the state that the present line begins in.
func (t *TIA) beginsAs(e *entry) bool {
	state, known, mask := t.line.words(), e.start.words(), &partMasks[e.uses]
	return t.line.needs&^e.uses == 0 &&
		(state[0]&mask[0]^known[0])|(state[1]&mask[1]^known[1])|(state[2]&mask[2]^known[2])|
			(state[3]&mask[3]^known[3])|(state[4]&mask[4]^known[4])|(state[5]&mask[5]^known[5])|
			(state[6]&mask[6]^known[6]) == 0
}

// rendererOnlyBits has each rule's keep, with the whole cycle. It is 0, which no entry has, for the registers that
// need TIA.Write.
var rendererOnlyBits = func() (bits [WriteMask + 1]uint64) {
	for register, rule := range rules {
		if rule.rendererOnly {
			bits[register] = uint64(rule.keep) | ^uint64(0xFFFF)
		}
	}
	return bits
}()
