package controller

// A quadTari puts two sockets on one port. The first is connected while the TIA lets the capacitors charge, and the
// second while bit 7 of VBLANK empties them. A program recognises it by INPT0 low and INPT1 high.
// Evidence: the behaviour of Stella's QuadTari, which its maker's games are written against.
type quadTari struct{ sockets [2]Kind }

// quadTariSettling is how many cycles after the write to VBLANK the other socket is connected. Stella gives either
// socket, at random, within this time.
const quadTariSettling = 76

// adapter is the state of a QuadTari. The JSON names are the layout of saved states.
type adapter struct {
	SwitchedAt int64   `json:"switchedAt"` // the cycle in which the choice of socket last changed
	DrivenLow  [2]byte `json:"drivenLow"`  // the direction pins that the console last pulled low in each socket
	EEPROM     EEPROM  `json:"eeprom"`     // of the second SaveKey, if there are two
}

func (a *adapter) isSettled(cycle int64) bool {
	return a.SwitchedAt == 0 || cycle-a.SwitchedAt >= quadTariSettling
}

// socket returns the QuadTari's socket that is connected in a cycle.
func (p *Port) socket(cycle int64) int {
	if p.Capacitors.Dumped == p.Adapter.isSettled(cycle) {
		return 1
	}
	return 0
}

// eeprom returns the chip of the SaveKey in a socket. The port's first SaveKey, in whichever socket, is Port.EEPROM.
func (q quadTari) eeprom(p *Port, socket int) *EEPROM {
	if socket == 1 && q.sockets[0] == SaveKey {
		return &p.Adapter.EEPROM
	}
	return &p.EEPROM
}

func (q quadTari) sense(p *Port, cycle int64) Pins {
	var pins Pins
	socket := p.socket(cycle)
	switch {
	case q.sockets[socket] == SaveKey:
		pins = q.eeprom(p, socket).pins()
	case socket == 0:
		pins = joystickPins(p.Controls.Buttons)
	default:
		pins = joystickPins(p.Controls.Buttons / SecondUp)
	}
	pins.analog = [2]path{grounded, supplied}
	return pins
}

func (q quadTari) drive(p *Port, cycle int64, low byte) (chip *EEPROM, stored []StoredByte) {
	socket := p.socket(cycle)
	if q.sockets[socket] == SaveKey {
		chip = q.eeprom(p, socket)
		stored = chip.clock(cycle, i2cLines(p.Adapter.DrivenLow[socket]), i2cLines(low))
	}
	p.Adapter.DrivenLow[socket] = low
	return chip, stored
}

// SaveKeys returns the chips of the SaveKeys on the port, in the order of their sockets.
func (p *Port) SaveKeys() []*EEPROM {
	switch {
	case p.Kind == QuadTariSaveKeys:
		return []*EEPROM{&p.EEPROM, &p.Adapter.EEPROM}
	case p.Kind.HasSaveKey():
		return []*EEPROM{&p.EEPROM}
	}
	return nil
}

// Sockets returns what the kind puts on its port: the controllers in a QuadTari's two sockets, or else the kind itself.
func (k Kind) Sockets() []Kind {
	if q, ok := kinds[k].device.(quadTari); ok {
		return q.sockets[:]
	}
	return []Kind{k}
}

// IsQuadTari reports whether the kind is a QuadTari, whatever is plugged into it.
func (k Kind) IsQuadTari() bool {
	return k == QuadTari || k == QuadTariSaveKey || k == QuadTariSaveKeys
}

// HasSaveKey reports whether the kind is a SaveKey, or a QuadTari with one in it.
func (k Kind) HasSaveKey() bool { return k == SaveKey || k == QuadTariSaveKey || k == QuadTariSaveKeys }
