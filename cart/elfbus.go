package cart

// A transfer is what an ELF cartridge does when the 6507 next puts a certain address on the bus.
type transfer struct {
	Addr   uint16 `json:"addr"`
	Action action `json:"action"`
	Value  byte   `json:"value"`
}

type action uint8

// The actions. Saved states hold these numbers.
const (
	drives        action = iota // puts Value on the data lines, and leaves it there until another transfer
	releases                    // stops driving them
	releasesBelow               // the same, at any address below the window
	overrides                   // makes the 6507's store write Value
	listens                     // gives the program the byte that the console reads
	waits                       // does nothing, so the next transfer may be for the same cycle
)

// elfBus is the transfers of one call of the library, and the state of the data lines.
type elfBus struct {
	Transfers [6]transfer `json:"transfers"`
	Count     uint8       `json:"count"`
	Done      uint8       `json:"done"`
	NextAddr  uint16      `json:"nextAddr"` // where the 6507 will fetch the next byte that the program gives it
	Driving   bool        `json:"driving"`
	Value     byte        `json:"value"`
	// CopyLeft is how many bytes of the overblank routine are still to be stored, after these transfers.
	CopyLeft uint8 `json:"copyLeft"`
}

// pending returns the transfers that are still to come. A saved state may hold any numbers, so they are limited.
func (q *elfBus) pending() []transfer {
	count := min(int(q.Count), len(q.Transfers))
	return q.Transfers[min(int(q.Done), count):count]
}

func (q *elfBus) add(action action, addr uint16, value byte) {
	q.Transfers[q.Count] = transfer{addr & addressLines, action, value}
	q.Count++
}

// feed gives the 6507 the next bytes of its program.
func (q *elfBus) feed(code ...byte) {
	for _, value := range code {
		q.add(drives, q.NextAddr, value)
		q.NextAddr++
	}
}

func (t transfer) matches(addr uint16) bool {
	if t.Action == releasesBelow {
		return addr < Base
	}
	return addr == t.Addr
}

// serve makes the next transfer if a cycle is the one that it waits for. It reports whether that only waited.
func (b *elfBoard) serve(a Access) (waited bool) {
	pending := b.pending()
	if len(pending) == 0 || !pending[0].matches(a.Addr) {
		return false
	}
	t := pending[0]
	if t.Action != waits {
		b.Driving = t.Action == drives
		b.Value = t.Value
	}
	if t.Action == listens {
		b.Registers[0] = uint32(a.Data)
	}
	b.Done++
	switch {
	case len(pending) > 1:
	case b.CopyLeft > 0:
		b.copyOverblankByte()
	default:
		b.resume()
	}
	return t.Action == waits
}

func (b *elfBoard) watches(uint16) bool { return true }

func (b *elfBoard) watch(a Access) {
	if b.serve(a) {
		b.serve(a)
	}
}

func (b *elfBoard) access(a Access) byte {
	b.watch(a)
	if b.Driving {
		return b.Value
	}
	return a.Data
}

func (b *elfBoard) stuff(a Access) byte {
	if pending := b.pending(); len(pending) > 0 && pending[0].Action == overrides && pending[0].matches(a.Addr) {
		return pending[0].Value
	}
	return a.Data
}

// peek knows the instructions of the present call, which are always the next that the 6507 runs from the window.
func (b *elfBoard) peek(addr uint16) (value byte, ok bool) {
	const resetVectorHigh = 0x1FFD
	for _, t := range b.pending() {
		if t.Action == drives && t.Addr == addr {
			return t.Value, true
		}
	}
	switch {
	case b.Driving:
		return b.Value, true
	case addr == resetVectorHigh:
		return Base >> 8, true
	}
	return 0, true
}
