package fastpath

// A Write is a bus cycle in which the processor wrote.
type Write struct {
	Cycle int64
	Addr  uint16
	Value byte
}

// A WriteLog has room for the writes of one instruction, which are three at most. The zero value is empty.
type WriteLog struct {
	writes [4]Write
	count  uint8
}

// Add appends a write. A full log starts again.
func (l *WriteLog) Add(w Write) {
	l.writes[l.count%4] = w
	l.count++
}

// Empty forgets the writes.
func (l *WriteLog) Empty() { l.count = 0 }

// Writes returns the writes in order. They are valid until the next instruction.
func (l *WriteLog) Writes() []Write { return l.writes[:l.count%4] }
