package tia

// Delay returns the colour clocks from the landing of a write to the first pixel that it can change.
func Delay(register byte) int {
	switch register {
	case VBLANK:
		return blankDelay
	case GRP0, GRP1, ENAM0, ENAM1, ENABL, REFP0, REFP1:
		return graphicsDelay
	case PF0, PF1, PF2:
		return playfieldDelay
	}
	return 0
}
