package controller

// A saveKey is a 24LC256 EEPROM with its I2C data line on pin 3 and its clock on pin 4.
type saveKey struct{}

func (saveKey) sense(p *Port, _ int64) Pins { return p.EEPROM.pins() }

func (saveKey) drive(p *Port, cycle int64, low byte) (*EEPROM, []StoredByte) {
	return &p.EEPROM, p.EEPROM.clock(cycle, i2cLines(p.DrivenLow), i2cLines(low))
}

func (e *EEPROM) pins() Pins {
	if e.PullsData {
		return Pins{Low: pinLeft}
	}
	return Pins{}
}

// i2c is the levels that the console gives the two lines.
type i2c struct{ data, clock bool }

func i2cLines(low byte) i2c { return i2c{data: low&pinLeft == 0, clock: low&pinRight == 0} }

// Figures from Microchip's data sheet, DS21203.
const (
	deviceAddress = 0xA0 // with all three address pins grounded
	readBit       = 0x01
	writePage     = 64
	writeCycles   = 5966 // 5 ms, during which the chip answers nothing
)

// A phase is what the chip takes the next byte to be.
type phase uint8

const (
	idle phase = iota
	awaitingControl
	awaitingHigh
	awaitingLow
	writing
	aboutToRead
	reading
)

// EEPROM is the chip of a SaveKey.
type EEPROM struct {
	Memory    Memory          `json:"memory"`
	Phase     phase           `json:"phase"`
	Bits      uint8           `json:"bits"` // clock pulses begun in this byte; the ninth is the acknowledgement
	Shift     byte            `json:"shift"`
	Address   uint16          `json:"address"`
	PullsData bool            `json:"pullsData"`
	BusyUntil int64           `json:"busyUntil"`
	Buffer    [writePage]byte `json:"buffer"`
	Buffered  uint64          `json:"buffered"` // which bytes of Buffer a stop will store
}

// A StoredByte is one byte of a write to a SaveKey.
type StoredByte struct {
	Addr  uint16
	Value byte
}

// Pending returns what the end of the present write will store.
func (e *EEPROM) Pending() (pending []StoredByte) {
	for i, value := range e.Buffer {
		if e.Buffered>>i&1 != 0 {
			pending = append(pending, StoredByte{e.Address%MemorySize/writePage*writePage + uint16(i), value})
		}
	}
	return pending
}

// clock follows a change of the lines. Data that changes together with the clock changes while the clock is low.
// It returns the bytes that a stop has stored.
func (e *EEPROM) clock(cycle int64, was, now i2c) (stored []StoredByte) {
	switch {
	case was.clock && now.clock && was.data != now.data && !e.PullsData:
		if now.data {
			return e.stop(cycle)
		}
		e.start()
	case e.Phase == idle || was.clock == now.clock:
	case now.clock:
		e.sample(now.data && !e.PullsData)
	default:
		e.advance(cycle)
	}
	return nil
}

func (e *EEPROM) start() {
	e.Phase = awaitingControl
	e.Bits = 0
	e.Buffered = 0
}

func (e *EEPROM) stop(cycle int64) (stored []StoredByte) {
	if e.Buffered != 0 {
		stored = e.Pending()
		e.Memory.storePage(e.Address%MemorySize/writePage*writePage, &e.Buffer, e.Buffered)
		e.BusyUntil = cycle + writeCycles
	}
	e.Phase = idle
	e.Buffered = 0
	return stored
}

// sample takes the data line at a rising clock.
func (e *EEPROM) sample(high bool) {
	e.Bits++
	if e.Bits <= 8 {
		e.Shift <<= 1
		if high {
			e.Shift |= 1
		}
	} else if e.Phase == reading && high { // not acknowledged: the console has had enough
		e.Phase = idle
	}
}

// advance sets the data line after a falling clock.
func (e *EEPROM) advance(cycle int64) {
	if e.Bits == 8 {
		e.PullsData = e.Phase != reading && e.receive(cycle, e.Shift)
		return
	}
	if e.Bits > 8 {
		e.Bits = 0
		if e.Phase >= aboutToRead {
			e.Phase = reading
			e.Shift = e.Memory.At(e.Address)
			e.Address = (e.Address + 1) % MemorySize
		}
	}
	e.PullsData = e.Phase == reading && e.Shift&0x80 == 0
}

// receive acts on a whole byte, and reports whether the chip acknowledges it.
func (e *EEPROM) receive(cycle int64, value byte) bool {
	switch e.Phase {
	case awaitingControl:
		switch {
		case value&^readBit != deviceAddress || cycle < e.BusyUntil:
			e.Phase = idle
		case value&readBit != 0:
			e.Phase = aboutToRead
		default:
			e.Phase = awaitingHigh
		}
	case awaitingHigh:
		e.Phase = awaitingLow
		e.Address = uint16(value) << 8 % MemorySize
	case awaitingLow:
		e.Phase = writing
		e.Address |= uint16(value)
	default: // the address wraps within its page
		at := e.Address % writePage
		e.Buffer[at] = value
		e.Buffered |= 1 << at
		e.Address += (at+1)%writePage - at
	}
	return e.Phase != idle
}
