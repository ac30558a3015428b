package cpu6507

// A Stream is a cartridge register that gives the next byte of a table each time it is read. ARM cartridges draw
// their whole picture from such registers, so sprint reads them itself. The board owns all the memory that one
// points to, and answers with Read whenever the access comes to the Bus instead.
type Stream struct {
	Data     []byte   // an index past its end reads as 0
	Position *[4]byte // little-endian; the index is Position >> Shift, and the bits below are a fraction
	Step     *[2]byte // little-endian, in 256ths
	Shift    uint8    // from 8 to 31
	// Window, if not nil, is a top and a bottom. The stream gives 0 unless the index's low byte lies after the top
	// and before the bottom, counting round from 255 to 0.
	Window *[2]byte
}

// MaxStreams is the number of streams that a View can have.
const MaxStreams = 64

// A Tap is a place where a stream can be read. The address must not be mapped as memory.
type Tap struct {
	Addr uint16
	// Immediate says that the stream answers only when the byte at Addr is fetched as an immediate operand.
	// Otherwise it answers when Addr is an absolute address.
	Immediate bool
}

// MapStreams lets the processor read streams without its Bus. Each tap gives the number of one.
func (v *View) MapStreams(streams *[MaxStreams]Stream, taps map[Tap]uint8) {
	v.streams, v.taps = streams, taps
}

// decodeStreaming returns the instruction at pc if it reads a stream and sprint has a form for that.
func (v *View) decodeStreaming(pc uint16) (in instruction, ok bool) {
	opcode, _ := v.ROM(pc)
	mode := Opcodes[opcode].Mode
	if v.taps == nil || forms[opcode][streaming] == 0 || !v.isCode(pc) || !v.isCode(pc+uint16(mode.Size())) {
		return in, false
	}
	tap := Tap{Addr: pc + 1, Immediate: true}
	if mode == Absolute {
		low, lowOK := v.ROM(pc + 1)
		high, highOK := v.ROM(pc + 2)
		if !lowOK || !highOK {
			return in, false
		}
		tap = Tap{Addr: word(low, high) % addressSpace}
	}
	stream, ok := v.taps[tap]
	return newInstruction(forms[opcode][streaming], uint16(stream)), ok
}
