package tia

// ShareCache makes a chip use another's line cache. Making a cache for each case would be most of a test's time.
func (t *TIA) ShareCache(other *TIA) { t.cache = other.cache }

// Forget zeroes the state that a saved state must bring back.
func (t *TIA) Forget() { t.chip = chip{} }
