package dap

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	protocol "github.com/google/go-dap"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/debug/describe"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
)

// cartRAM is the memory reference of the first byte of the cartridge's RAM. Those below it are the 6507's addresses.
const cartRAM = 0x10000

// armFlash is the reference of the ARM's address 0. Its RAM has its own addresses, which are above that.
const armFlash = 0x2000_0000

func armReference(addr uint32) string {
	if int32(addr) < arm.RAMBase { // a disassembly may start before address 0
		addr += armFlash
	}
	return hex(int(addr))
}

// armAddress is the reverse of armReference, for a reference that is the ARM's.
func armAddress(reference int) (addr uint32, isARMs bool) {
	if reference < arm.RAMBase {
		return uint32(reference - armFlash), reference >= armFlash
	}
	return uint32(reference), true
}

func hex(addr int) string { return fmt.Sprintf("0x%04X", addr) }

func (s *server) memoryReference(f describe.Field) string {
	r, err := s.session.Inspect().Addresses(f.Memory)
	switch {
	case err != nil:
		return ""
	case r.InCart:
		return hex(cartRAM + r.Start)
	}
	return hex(r.Start)
}

// address reads a memory reference, which a user may also have typed as an expression.
func (s *server) address(reference string, offset int) (int, error) {
	const limit = 1 << 31
	value, err := s.session.Inspect().Number(reference)
	if err != nil {
		return 0, err
	}
	if value < 0 || value >= limit || int64(offset) >= limit || int64(offset) < -limit {
		return 0, fmt.Errorf("%.40s plus %d is not an address", reference, offset)
	}
	return int(value) + offset, nil
}

// within returns as many of count bytes from an address on as there are.
func (s *server) within(addr, count int) inspect.Range {
	r, end := inspect.Range{Start: addr}, cartRAM
	if addr >= cartRAM {
		r, end = inspect.Range{Start: addr - cartRAM, InCart: true}, s.session.Inspect().CartRAM().Size
	}
	if addr >= 0 {
		r.Size = max(min(count, end-r.Start), 0)
	}
	return r
}

func (s *server) readMemory(arguments protocol.ReadMemoryArguments) (any, error) {
	addr, err := s.address(arguments.MemoryReference, arguments.Offset)
	if err != nil {
		return nil, err
	}
	if addr < 0 {
		unreadable := min(-addr, arguments.Count)
		return protocol.ReadMemoryResponseBody{Address: strconv.Itoa(addr), UnreadableBytes: unreadable}, nil
	}
	data := s.session.Inspect().Read(s.within(addr, arguments.Count))
	return protocol.ReadMemoryResponseBody{
		Address:         hex(addr),
		Data:            base64.StdEncoding.EncodeToString(data),
		UnreadableBytes: max(arguments.Count-len(data), 0),
	}, nil
}

func (s *server) writeMemory(arguments protocol.WriteMemoryArguments) (any, error) {
	addr, err := s.address(arguments.MemoryReference, arguments.Offset)
	if err != nil {
		return nil, err
	}
	data, err := base64.StdEncoding.DecodeString(arguments.Data)
	if err != nil {
		return nil, fmt.Errorf("the data is not base 64: %w", err)
	}
	r := s.within(addr, len(data))
	if r.Size < len(data) && !arguments.AllowPartial {
		return nil, fmt.Errorf("there are only %d bytes from %s on", r.Size, hex(addr))
	}
	err = s.change(func() error { return s.session.Write(r, data) })
	return protocol.WriteMemoryResponseBody{BytesWritten: r.Size}, err
}

func (s *server) disassemble(arguments protocol.DisassembleArguments) (any, error) {
	const most = 1 << 14
	addr, err := s.address(arguments.MemoryReference, arguments.Offset)
	if err != nil {
		return nil, err
	}
	skip, count := arguments.InstructionOffset, arguments.InstructionCount
	pc, isARMs := armAddress(addr)
	if addr < 0 || addr >= cartRAM && !isARMs || count < 0 || count > most || skip < -most || skip > most {
		return nil, fmt.Errorf("a disassembly starts at an address of code, and goes at most %d instructions", most)
	}
	if isARMs {
		return s.disassembleThumb(pc&^1, skip, count), nil
	}
	lines := make([]protocol.DisassembledInstruction, count)
	for i, line := range s.session.Inspect().Code().Around(uint16(addr), skip, count) {
		at := int(line.Place.Addr)
		// The protocol wants exactly so many, in order, even where the addresses run out.
		switch {
		case skip+i < 0 && at >= addr:
			lines[i] = protocol.DisassembledInstruction{Address: strconv.Itoa(at - cartRAM), Instruction: "??"}
		case skip+i > 0 && at <= addr:
			lines[i] = protocol.DisassembledInstruction{Address: hex(at + cartRAM), Instruction: "??"}
		default:
			lines[i] = s.instruction(line)
		}
	}
	return protocol.DisassembleResponseBody{Instructions: lines}, nil
}

func (s *server) disassembleThumb(addr uint32, skip, count int) protocol.DisassembleResponseBody {
	lines := make([]protocol.DisassembledInstruction, count)
	for i, line := range s.session.Inspect().ThumbCode().Around(addr, skip, count) {
		lines[i] = protocol.DisassembledInstruction{
			Address:          armReference(line.Addr),
			InstructionBytes: strings.ToLower(line.Hex()),
			Instruction:      line.Text,
			Symbol:           line.Label,
		}
		if s.symbols().Lines(line.Line.File) != nil {
			lines[i].Location = s.sourceOf(line.Line.File)
			lines[i].Line = s.clientLine(line.Line.Line)
		}
	}
	return protocol.DisassembleResponseBody{Instructions: lines}
}

func (s *server) instruction(line disasm.Instruction) protocol.DisassembledInstruction {
	instruction := protocol.DisassembledInstruction{
		Address:          hex(int(line.Place.Addr)),
		InstructionBytes: strings.ToLower(line.Hex()),
		Instruction:      line.Text,
		Symbol:           line.Label,
	}
	if at := line.Place.Line(s.symbols()); at.Line > 0 {
		instruction.Location = s.sourceOf(at.File)
		instruction.Line = s.clientLine(at.Line)
	}
	return instruction
}
