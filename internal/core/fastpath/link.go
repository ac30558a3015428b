// Package fastpath is what the console and the cartridge tell the processor so that it need not call its bus in every
// cycle. None of it changes a result: the processor with an empty [View] is the reference, and tests compare the two.
//
// A [View] lists the addresses that are plain memory and the [Trait] of each register. The [Link] holds the present
// view and two queues of writes to the TIA, which the console replays later in one go.
package fastpath

// LineCycles is the number of processor cycles in a scanline.
const LineCycles = 76

// QueueSize is the number of writes that can wait in a Queue.
const QueueSize = 1024

// A Link is the state that the processor shares with the console.
type Link struct {
	// View is the present arrangement of the address space. The bus may replace it during an access.
	View *View
	// LineOrigin is a cycle at which a scanline ends. So does every 76th cycle after it.
	LineOrigin int64
	// Overwritten is, during a call of the bus's Write, the byte that the cycle before left on the data bus.
	Overwritten byte
	// Log has the writes that Step has made since the log was emptied. Run does not log all of its writes.
	Log WriteLog
	// Picture has the writes to QueuedWrite addresses, and Sound those to QueuedSound addresses. They are kept apart
	// because music that sets a volume on every line would otherwise break up each line's writes.
	Picture, Sound Queue
}

// A Queue has writes that are waiting, oldest first, as cycle<<16 | low address byte<<8 | value.
type Queue struct {
	Count  uint
	Writes [QueueSize]uint64
}

// Add appends a write, and reports whether there was room.
func (q *Queue) Add(w Write) bool {
	if q.Count >= QueueSize {
		return false
	}
	q.Writes[q.Count] = uint64(w.Cycle)<<16 | uint64(w.Addr%256)<<8 | uint64(w.Value)
	q.Count++
	return true
}

// Waiting returns the writes, and leaves them in the queue.
func (q *Queue) Waiting() []uint64 { return q.Writes[:q.Count] }

// Take empties the queue and returns the writes that it had. They are valid until the processor runs again.
// The bus must take them before it serves an access that they could affect.
func (q *Queue) Take() []uint64 {
	writes := q.Waiting()
	q.Count = 0
	return writes
}

// LineEnd returns the cycle until which a write to WSYNC in the given cycle holds the processor.
func (l *Link) LineEnd(cycle int64) int64 {
	return cycle + LineCycles - 1 - int64(uint64(cycle-l.LineOrigin+LineCycles-1)%LineCycles)
}
