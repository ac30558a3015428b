package fastpath

const (
	// MaxStreams is the number of streams that a View can have.
	MaxStreams = 64
	// Stuffing plus an address below $80 is the number of the register that stuffs the stores to that address.
	Stuffing = 0x80
	// MaxWritable is the number of addresses, from the start of the window, that Registers.Write can serve.
	MaxWritable = 0x80
)

// A Tap is a place where a cartridge's register can be read. The address must not be mapped as memory.
type Tap struct {
	Addr uint16
	Use  Use
}

// A Use is the kind of access in which a tap answers.
type Use uint8

// The uses.
const (
	AsAddress Use = iota // Addr is a load's absolute address
	AsOperand            // the byte at Addr is fetched as an immediate operand, and is replaced
	// AsStuffing is for the operand of a zero-page STY. The register pulls low those bits of the stored value in
	// which it has a 0.
	AsStuffing
	AsTarget // Addr is the first of the two bytes of a JMP's target, and both are replaced
	AsDummy  // Addr is an operand that is replaced, and nothing more; see Code.CanSkipRead
)

// Registers are those of a cartridge that the processor may reach without its bus. None switches a bank.
type Registers struct {
	Streams [MaxStreams]Stream                       // those with no Position are not streams
	Read    func(cycle int64, register uint8) byte   // serves the others
	Target  func(cycle int64, register uint8) uint16 // serves a jump whose last cycle that is

	// Write serves the stores to the addresses that are marked as Writable.
	Write    func(cycle int64, register uint16, value byte)
	Writable [MaxWritable]bool
}

// MapRegisters gives each tap the number of a register.
func (v *View) MapRegisters(registers *Registers, taps map[Tap]uint8) {
	v.Registers = registers
	v.Taps = taps
}

// CanSkipRead reports whether a dummy read of the cartridge has no effect, when the cycle before it reads ROM at the
// address before. A cartridge replaces an operand only if the bus has just held its opcode.
func (c *Code) CanSkipRead(addr, before uint16) bool {
	if _, ok := c.ROM(addr); ok {
		return true
	}
	_, isOperand := c.Taps[Tap{addr % AddressSpace, AsDummy}]
	opcode, known := c.ROM(addr - 1)
	onBus, _ := c.ROM(before)
	return isOperand && known && onBus != opcode
}
