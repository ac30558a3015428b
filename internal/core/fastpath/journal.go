package fastpath

// JournalSize is the number of entries in a Journal.
const JournalSize = 256

// A Journal is room for the processor to list the instructions that it runs. A tool that must follow every instruction
// can so let the fast interpreter run many, and then go through them.
type Journal [JournalSize]Entry

// An Entry is the processor as one instruction began, with what that instruction went on to find.
type Entry struct {
	Cycles     int64
	PC         uint16
	X, A, Y, S byte // in this order each is copied alone; a joint load of X and Y would wait for their stores

	// Each of these is set only for the instructions that it concerns, and is stale in others.
	Pointer  uint16  // the address that a (zp),y instruction found in the zero page, or RTS on the stack
	Operand  byte    // the byte that a comparison found in memory, or that PHA or PHP pushed
	Taken    bool    // whether a branch was taken
	Replaced [3]byte // the bytes of RAM that a push wrote over, in order

	_ [11]byte // a size of 32 makes the entries cheaper to index
}
