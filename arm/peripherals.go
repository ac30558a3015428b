package arm

// State is what the machine keeps between calls, apart from its RAM.
type State struct {
	Clock       uint64   `json:"clock"` // cycles from power-on to the end of the last call
	Timers      [2]Timer `json:"timers"`
	Accelerator uint32   `json:"accelerator"` // MAMCR
}

// Timer is a counter of clock cycles. Match and capture are left out.
type Timer struct {
	Control  uint32 `json:"control"`  // TCR
	Prescale uint32 `json:"prescale"` // PR: the count rises every Prescale+1 cycles
	Count    uint32 `json:"count"`    // TC, as it was at the time Since
	Since    uint64 `json:"since"`
}

// Peripheral registers, from the LPC2101/02/03 user manual.
const (
	timer0 = 0xE000_4000
	timer1 = 0xE000_8000
	tcr    = 0x04
	tc     = 0x08
	pr     = 0x0C
	mamcr  = 0xE01F_C000
	apbdiv = 0xE01F_C100

	timerEnable = 1
	timerReset  = 2

	acceleratorOff  = 0
	acceleratorFull = 2
)

// hasPeripheral reports whether the chip has registers around an address: the
// peripheral bus, the fast I/O pins or the interrupt controller.
func (m *Machine) hasPeripheral(addr uint32) bool {
	if m.isCortex {
		return false
	}
	return addr>>21 == 0xE000_0000>>21 || addr>>14 == 0x3FFF_C000>>14 || addr >= 0xFFFF_F000
}

// advance brings the count up to a time.
func (t *Timer) advance(now uint64) {
	if t.Control != timerEnable {
		t.Since = now
		return
	}
	period := uint64(t.Prescale) + 1
	ticks := (now - t.Since) / period
	t.Count += uint32(ticks)
	t.Since += ticks * period
}

// timerAt returns the timer that owns an address, brought up to date, or nil.
func (m *Machine) timerAt(addr uint32) *Timer {
	var t *Timer
	switch addr &^ 0xFF {
	case timer0:
		t = &m.State.Timers[0]
	case timer1:
		t = &m.State.Timers[1]
	default:
		return nil
	}
	t.advance(m.State.Clock + m.spent.Total())
	return t
}

// readPeripheral returns a register. Those that are left out read as 0.
func (m *Machine) readPeripheral(addr uint32) uint32 {
	if t := m.timerAt(addr); t != nil {
		switch addr & 0xFF {
		case tcr:
			return t.Control
		case tc:
			return t.Count
		case pr:
			return t.Prescale
		}
	}
	switch addr {
	case mamcr:
		return m.State.Accelerator
	case apbdiv:
		return 1 // the drivers run the peripherals at the processor's rate
	}
	return 0
}

func (m *Machine) writePeripheral(addr, value uint32) {
	if addr == mamcr {
		m.State.Accelerator = value & 3
	}
	t := m.timerAt(addr)
	if t == nil {
		return
	}
	switch addr & 0xFF {
	case tcr:
		t.Control = value & (timerEnable | timerReset)
	case tc:
		t.Count = value
	case pr:
		t.Prescale = value
	}
	if t.Control&timerReset != 0 {
		t.Count = 0
	}
}
