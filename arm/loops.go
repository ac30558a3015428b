package arm

// Games spend much of their time in loops that fill or copy memory, in whatever shape their compiler chose. Such a loop
// has one store, perhaps of what one load gave, and all that it computes changes by a fixed step in each turn. So the
// number of its turns can be worked out beforehand, and their stores made in bulk. The last whole turn is still left to
// execute, which thereby sets the flags and the registers that only hold passing values.

// A series is the values that something takes in one turn after another.
type series struct {
	constant uint32
	terms    []term
	step     int32
}

type term struct {
	variable slot
	multiple uint32
}

// first returns the value in the turn that is about to begin.
func (s *series) first(r *[slotCount]uint32) uint32 {
	value := s.constant
	for _, t := range s.terms {
		value += t.multiple * r[t.variable]
	}
	return value
}

// A limit is one of a loop's tests. The loop goes on at least until low, which rises, has met high, which falls.
type limit struct {
	low, high series
	ordered   bool // it also ends if low is beyond high
}

// A bulkLoop is a loop that fills or copies memory.
type bulkLoop struct {
	start    index
	turnCost tally
	counters []term // the variables that go on from turn to turn, each with its step as the multiple
	limits   []limit
	size     uint32 // of the store, in bytes
	to       series
	copies   bool
	from     series // the address of the load if it copies, and otherwise the value
}

// runInBulk runs all but the last of a loop's whole turns, if they keep to plain memory.
func (m *Machine) runInBulk(loop *bulkLoop) {
	turns := uint32(mostPending / loop.turnCost)
	for i := range loop.limits {
		l := &loop.limits[i]
		low, high := l.low.first(&m.r), l.high.first(&m.r)
		if l.ordered && low > high {
			return
		}
		turns = min(turns, (high-low)/uint32(l.low.step-l.high.step))
	}
	if turns < 2 {
		return
	}
	turns--

	to, from, cost := loop.to.first(&m.r)-RAMBase, loop.from.first(&m.r), loop.turnCost
	var source []byte
	switch {
	case !loop.copies:
		source = []byte{byte(from), byte(from >> 8), byte(from >> 16), byte(from >> 24)}
		from = 0
	case from >= RAMBase:
		source = m.RAM()
		from -= RAMBase
	default:
		source = m.flash
		cost += flashMiss
	}
	target := walk{m.RAM(), int(to), int(loop.to.step)}
	origin := walk{source, int(from), int(loop.from.step)}
	if !target.fits(turns, loop.size) || !origin.fits(turns, loop.size) {
		return
	}
	if !loop.copies && target.step == int(loop.size) {
		fill(target.memory[target.at:][:turns*loop.size], source[:loop.size])
	} else {
		move(target, origin, turns, loop.size)
	}
	for _, counter := range loop.counters {
		m.r[counter.variable] += turns * counter.multiple
	}
	m.pending += tally(turns) * cost
}

// A walk is a row of evenly spaced places in a memory.
type walk struct {
	memory   []byte
	at, step int
}

// fits reports whether so many places, each of a size, are all aligned and within the memory.
func (w walk) fits(count, size uint32) bool {
	first := int64(w.at)
	last := first + int64(count-1)*int64(w.step)
	aligned := uint32(w.at|w.step)&(size-1) == 0
	return aligned && min(first, last) >= 0 && max(first, last)+int64(size) <= int64(len(w.memory))
}

// fill repeats a pattern over an area.
func fill(area, pattern []byte) {
	for done := copy(area, pattern); done < len(area); done *= 2 {
		copy(area[done:], area[:done])
	}
}

// move copies one place after another, since the two walks may overlap.
func move(to, from walk, count, size uint32) {
	for range count {
		switch size {
		case 1:
			to.memory[to.at] = from.memory[from.at]
		case 2:
			*(*[2]byte)(to.memory[to.at:]) = [2]byte(from.memory[from.at:])
		default:
			*(*[4]byte)(to.memory[to.at:]) = [4]byte(from.memory[from.at:])
		}
		to.at += to.step
		from.at += from.step
	}
}
