package tia

// Forget zeroes the state that a saved state must bring back.
func (t *TIA) Forget() { t.chip = chip{} }
