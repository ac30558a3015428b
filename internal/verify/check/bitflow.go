package check

import (
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// A bitFlow follows doubtful bits from a read through the registers and flags. Either they are all masked off or
// overwritten, and so can have had no effect, or they are stored, branched on or used in an address.
type bitFlow struct {
	a, x, y byte
	flags   byte // as in the status register
}

func (f *bitFlow) isEmpty() bool { return *f == bitFlow{} }

// follow takes the flow through the present instruction, whose operand in memory may have doubtful bits too. It returns
// the doubtful bits that the instruction stores, and whether any decide a branch or an address.
func (k *Checker) follow(f *bitFlow, inOperand byte) (stored byte, decide bool) {
	in := k.in
	switch {
	case f.inRegisters(in.Indexes) != 0:
		return 0, true
	case in.Role == decode.Branches:
		return 0, f.flags&in.BranchFlag() != 0
	case in.Role == decode.TestsBits:
		f.set(in.Sets, 0)
		f.flags |= inOperand & (cpu6507.Negative | cpu6507.Overflow)
		if inOperand|f.a != 0 {
			f.flags |= cpu6507.Zero
		}
		return 0, false
	}
	inputs := inOperand | f.inRegisters(in.Uses)
	if f.flags&statusBits(in.Uses) != 0 {
		inputs = 0xFF
	}
	if inputs == 0 {
		f.set(in.Sets, 0)
		return 0, false
	}
	if in.Sets&(decode.S|decode.Decimal) != 0 {
		return 0, true
	}
	result := doubtfulResult(in, inputs)
	f.set(in.Sets, result)
	if in.Opcode == decode.ASLAccumulator && inputs&0x80 == 0 {
		f.flags &^= cpu6507.Carry
	}
	if in.Stores && !k.storeIsIgnored() || in.Role == decode.Pushes {
		return result, false
	}
	return 0, false
}

// hasEffect is follow for bits that count as soon as they are stored anywhere.
func (k *Checker) hasEffect(f *bitFlow, inOperand byte) bool {
	stored, decide := k.follow(f, inOperand)
	return stored != 0 || decide
}

// doubtfulResult returns the bits of an instruction's result that some bits of its inputs can change.
func doubtfulResult(in *decode.Decoder, inputs byte) byte {
	isImmediate := in.Mode == cpu6507.Immediate
	switch {
	case in.Role == decode.Ands && isImmediate:
		return inputs & byte(in.Argument)
	case in.Role == decode.Ors && isImmediate:
		return inputs &^ byte(in.Argument)
	case in.Sets == 0: // a plain store or push
		return inputs
	case in.Role == decode.Copies, in.Role == decode.Ands, in.Role == decode.Ors, in.Role == decode.Xors:
		return inputs
	case in.Opcode == decode.ASLAccumulator && inputs != 0x80:
		return inputs << 1
	}
	return 0xFF
}

// registers returns the registers that have doubtful bits.
func (f *bitFlow) registers() (set decode.Registers) {
	if f.a != 0 {
		set |= decode.A
	}
	if f.x != 0 {
		set |= decode.X
	}
	if f.y != 0 {
		set |= decode.Y
	}
	for flag := decode.Carry; f.flags != 0 && flag != 0; flag <<= 1 {
		if f.flags&statusBits(flag) != 0 {
			set |= flag
		}
	}
	return set
}

func (f *bitFlow) inRegisters(registers decode.Registers) (bits byte) {
	if registers&decode.A != 0 {
		bits |= f.a
	}
	if registers&decode.X != 0 {
		bits |= f.x
	}
	if registers&decode.Y != 0 {
		bits |= f.y
	}
	return bits
}

// set gives some registers a result with these doubtful bits. The flags among them follow from that result.
func (f *bitFlow) set(registers decode.Registers, bits byte) {
	if registers&decode.A != 0 {
		f.a = bits
	}
	if registers&decode.X != 0 {
		f.x = bits
	}
	if registers&decode.Y != 0 {
		f.y = bits
	}
	flags := statusBits(registers)
	f.flags &^= flags
	if bits&0x80 == 0 {
		flags &^= cpu6507.Negative
	}
	if bits != 0 {
		f.flags |= flags
	}
}

// statusBits returns the bits of the status register that hold the flags of a set.
func statusBits(registers decode.Registers) (bits byte) {
	if registers&decode.Carry != 0 {
		bits |= cpu6507.Carry
	}
	if registers&decode.Overflow != 0 {
		bits |= cpu6507.Overflow
	}
	if registers&decode.Decimal != 0 {
		bits |= cpu6507.Decimal
	}
	if registers&decode.NZ != 0 {
		bits |= cpu6507.Negative | cpu6507.Zero
	}
	return bits
}

// storeIsIgnored reports whether the present instruction stores to where the value does not matter: a strobe of the
// TIA, or an address of the TIA that has no register.
func (k *Checker) storeIsIgnored() bool {
	register := k.in.TIARegister
	if register == decode.NoRegister || k.cart.Watches(k.in.Addr&addressMask) {
		return false
	}
	return register == tia.WSYNC || register == tia.RSYNC || placesObject(register) || register >= tia.HMOVE
}

// addressMask has the 6507's 13 address lines.
const addressMask = 0x1FFF

// placesObject reports whether a register of the TIA is one of RESP0 to RESBL.
func placesObject(register byte) bool { return tia.RESP0 <= register && register <= tia.RESBL }
