package tia

// Many kernels write a colour on every line, whether or not its object is there. A colour that nothing in a line shows
// is hidden, and the values that the line writes to it are left out of the line's key.

// A colourSet has a bit for each of COLUP0, COLUP1 and COLUPF.
type colourSet uint8

const allColours colourSet = 1<<backgroundColour - 1

// hiddenColours has, for each set of parts, the colours that leaveOut drops.
var hiddenColours = func() (sets [allParts + 1]colourSet) {
	for kept := range sets {
		var c carried
		c.colours = [...]byte{1, 1, 1, 1}
		c.leaveOut(parts(kept))
		for i := range backgroundColour {
			sets[kept] |= colourSet(bit(c.colours[i] == 0)) << i
		}
	}
	return sets
}()

// keyBits has the bits of a write to each register that are in a key, for each set of hidden colours. The cycle is
// whole. A register that needs TIA.Write has none, and so matches no write of an entry.
var keyBits = func() (bits [allColours + 1][WriteMask + 1]uint64) {
	for hidden := range bits {
		for register, rule := range rules {
			if rule.rendererOnly {
				bits[hidden][register] = uint64(rule.keep) | ^uint64(0xFFFF)
			}
			if rule.ifZero.colours()&colourSet(hidden) != 0 {
				bits[hidden][register] &^= 0xFF
			}
		}
	}
	return bits
}()

// withoutColours returns a copy of some writes in which those to some colours have no value, with its summary.
func (c *lineCache) withoutColours(hidden colourSet, writes []write) (copied []write, s summary) {
	copied = c.copied[:len(writes)]
	for i, w := range writes {
		rule := &rules[w.register()]
		if rule.ifZero.colours()&hidden != 0 {
			w &^= 0xFF
		}
		copied[i] = w
		s = s.with(w, rule)
	}
	return copied, s
}

// takeWrittenColours follows a line that wrote hidden colours, since its result does not have their values.
func (t *TIA) takeWrittenColours() {
	for i := range backgroundColour {
		t.line.colours[i] = t.written[COLUP0+i] & colourBits
	}
}
