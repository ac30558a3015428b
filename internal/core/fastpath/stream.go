package fastpath

// A Stream is a cartridge register that gives the next byte of a table each time it is read. ARM cartridges draw
// their whole picture from such registers, so the processor's fast interpreter reads them itself. The board owns all
// the memory that a stream points to, and answers with Read whenever the access comes to the bus instead.
type Stream struct {
	Data     []byte   // an index past its end reads as 0
	Position *[4]byte // little-endian; the index is Position >> Shift, and the bits below are a fraction
	Step     *[2]byte // little-endian, in 256ths
	Shift    uint8    // from 8 to 31
	// Window, if not nil, is a top and a bottom. The stream gives 0 unless the index's low byte lies after the top
	// and before the bottom, counting round from 255 to 0.
	Window *[2]byte
}
