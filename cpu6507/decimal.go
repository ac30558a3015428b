package cpu6507

// Decimal mode corrects the result of a binary operation. Each function here runs after that operation, and is given
// the accumulator, the operand and the carry from before it. The NMOS part corrects only some of the flags.

// correctAdd leaves Z as the binary sum set it, and takes N and V from the half-corrected sum.
func (s *State) correctAdd(a, operand, carry byte) {
	low := int(a&0x0F + operand&0x0F + carry)
	if low > 9 {
		low = (low+6)&0x0F + 0x10
	}
	sum := int(a&0xF0) + int(operand&0xF0) + low
	s.result = uint16(sum&Negative)<<8 | uint16(bit(s.A != 0))
	s.overflow = ^(a ^ operand) & (a ^ byte(sum))
	if sum >= 0xA0 {
		sum += 0x60
	}
	s.A = byte(sum)
	s.carry = bit(sum > 0xFF)
}

// correctSubtract leaves all flags as the binary difference set them.
func (s *State) correctSubtract(a, operand, carry byte) {
	low := int(a&0x0F) - int(operand&0x0F) - 1 + int(carry)
	if low < 0 {
		low = (low-6)&0x0F - 0x10
	}
	difference := int(a&0xF0) - int(operand&0xF0) + low
	if difference < 0 {
		difference -= 0x60
	}
	s.A = byte(difference)
}

// correctRotate is ARR's correction, which judges each digit by the value before the rotation.
func (s *State) correctRotate(a, operand, _ byte) {
	before := a & operand
	if before&0x0F+before&0x01 > 5 {
		s.A = s.A&0xF0 | (s.A+6)&0x0F
	}
	s.carry = bit(int(before&0xF0)+int(before&0x10) > 0x50)
	s.A += s.carry * 0x60
}
