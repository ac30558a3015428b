package inspect

import (
	"github.com/sixer-emu/sixer/internal/machine/disasm"
	"github.com/sixer-emu/sixer/internal/machine/where"
)

// CodeAt returns a disassembler that shows a place, which may be in a bank that is not switched in now. It finds such a
// bank by replaying the last frame and this one, and fails if neither used it. The disassembler is good until the next
// use of the session.
func (in *Inspector) CodeAt(place where.Place) (code disasm.Reader, ok bool) {
	if place.Is(in.Console(), place.Addr) {
		return in.Code(), true
	}
	m := in.spare
	m.RestoreAtOrBefore(in.live.LastFrameStart)
	for !place.Is(m.Console, place.Addr) {
		if m.Now() >= in.live.Now() || !m.Replay() {
			return disasm.Reader{}, false
		}
	}
	return m.Code(), true
}
