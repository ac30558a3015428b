package disasm

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
)

// A ThumbReader reads a cartridge's ARM code.
type ThumbReader struct {
	Memory  armsource.Memory
	Symbols *armsource.Map
}

// A Thumb is one line of a disassembly of ARM code.
type Thumb struct {
	Addr      uint32
	Halfwords []uint16 // two for BL, and none where there is no memory
	Label     string   // the function that begins here, or ""
	Text      string
	Line      source.Position
}

// Hex returns the instruction's halfwords, such as "B510".
func (t Thumb) Hex() string { return strings.Trim(fmt.Sprintf("%04X", t.Halfwords), "[]") }

// The top five bits of the two halves of BL.
const blFirstHalf, blSecondHalf = 0b11110, 0b11111

func (r ThumbReader) isBL(addr uint32) bool {
	first, _ := r.Memory.Halfword(addr)
	second, _ := r.Memory.Halfword(addr + 2)
	return first>>11 == blFirstHalf && second>>11 == blSecondHalf && r.Symbols.IsThumb(addr)
}

// At returns the instruction at an address.
func (r ThumbReader) At(addr uint32) Thumb {
	line := Thumb{Addr: addr, Text: "??", Line: r.Symbols.LineAt(addr)}
	if function := r.Symbols.FunctionAt(addr); function != nil && function.Entry == addr {
		line.Label = function.Name
	}
	first, exists := r.Memory.Halfword(addr)
	switch {
	case exists && !r.Symbols.IsThumb(addr):
		line.Halfwords = []uint16{first}
		line.Text = fmt.Sprintf(".short $%04X", first)
		line.Line = source.Position{}
	case r.isBL(addr):
		second, _ := r.Memory.Halfword(addr + 2)
		line.Halfwords = []uint16{first, second}
		line.Text = "bl " + r.target(addr+4+halfword(first).signed(11)<<12+halfword(second).field(0, 11)<<1)
	case exists:
		line.Halfwords = []uint16{first}
		line.Text = cmp.Or(r.text(halfword(first), addr), fmt.Sprintf(".short $%04X", first))
	}
	return line
}

// Around returns count instructions. The first is skip instructions after the one at addr, or before it if negative.
func (r ThumbReader) Around(addr uint32, skip, count int) (lines []Thumb) {
	for ; skip < 0; skip++ {
		addr -= 2
		if r.isBL(addr - 2) {
			addr -= 2
		}
	}
	for ; len(lines) < count; skip-- {
		line := r.At(addr)
		if skip <= 0 {
			lines = append(lines, line)
		}
		addr += 2 * uint32(max(len(line.Halfwords), 1))
	}
	return lines
}

func (r ThumbReader) target(addr uint32) string {
	if function := r.Symbols.FunctionAt(addr); function != nil && function.Entry == addr {
		return function.Name
	}
	return fmt.Sprintf("$%08X", addr)
}

type halfword uint16

func (h halfword) field(shift, width int) uint32 { return uint32(h) >> shift & (1<<width - 1) }
func (h halfword) signed(width int) uint32       { return uint32(int32(h) << (32 - width) >> (32 - width)) }
func (h halfword) low(shift int) string          { return RegisterName(h.field(shift, 3)) }

func (h halfword) choose(shift, width int, names string) string {
	return strings.Fields(names)[h.field(shift, width)]
}

// RegisterName returns r0 to r12, sp, lr or pc.
func RegisterName(number uint32) string {
	if number >= 13 {
		return [...]string{"sp", "lr", "pc"}[number-13]
	}
	return fmt.Sprint("r", number)
}

// registerList names the low registers in a list, and another if bit 8 is set.
func (h halfword) registerList(other string) string {
	var names []string
	for number := range 8 {
		if h.field(number, 1) == 1 {
			names = append(names, RegisterName(uint32(number)))
		}
	}
	if other != "" && h.field(8, 1) == 1 {
		names = append(names, other)
	}
	return "{" + strings.Join(names, ", ") + "}"
}

// text returns "" for what is no instruction. The formats are those of the ARM7TDMI's data sheet, in order.
func (r ThumbReader) text(h halfword, addr uint32) string {
	switch {
	case h>>13 == 0b000:
		return h.shiftOrAdd()
	case h>>13 == 0b001:
		return fmt.Sprintf("%s %s, #%d", h.choose(11, 2, "movs cmp adds subs"), h.low(8), h.field(0, 8))
	case h>>10 == 0b010000:
		const names = "ands eors lsls lsrs asrs adcs sbcs rors tst negs cmp cmn orrs muls bics mvns"
		return fmt.Sprintf("%s %s, %s", h.choose(6, 4, names), h.low(0), h.low(3))
	case h>>8 == 0b01000111:
		return h.choose(7, 1, "bx blx") + " " + RegisterName(h.field(3, 4))
	case h>>10 == 0b010001:
		destination := RegisterName(h.field(7, 1)<<3 | h.field(0, 3))
		return fmt.Sprintf("%s %s, %s", h.choose(8, 2, "add cmp mov"), destination, RegisterName(h.field(3, 4)))
	case h>>11 == 0b01001:
		return r.literalLoad(h, addr)
	case h>>12 < 0b1010:
		return h.loadOrStore()
	case h>>12 == 0b1010:
		return fmt.Sprintf("add %s, %s, #%d", h.low(8), h.choose(11, 1, "pc sp"), 4*h.field(0, 8))
	case h>>8 == 0b10110000:
		return fmt.Sprintf("%s sp, #%d", h.choose(7, 1, "add sub"), 4*h.field(0, 7))
	case h>>9 == 0b1011010:
		return "push " + h.registerList("lr")
	case h>>9 == 0b1011110:
		return "pop " + h.registerList("pc")
	case h>>12 == 0b1100:
		return fmt.Sprintf("%s %s!, %s", h.choose(11, 1, "stmia ldmia"), h.low(8), h.registerList(""))
	case h>>12 == 0b1101 && h.field(8, 4) < 14:
		const names = "beq bne bcs bcc bmi bpl bvs bvc bhi bls bge blt bgt ble"
		return h.choose(8, 4, names) + " " + r.target(addr+4+h.signed(8)<<1)
	case h>>11 == 0b11100:
		return "b " + r.target(addr+4+h.signed(11)<<1)
	}
	return h.cortexText()
}

// cortexText knows the instructions that the processor of an ELF cartridge adds.
func (h halfword) cortexText() string {
	switch {
	case h>>8 == 0b10110010:
		return fmt.Sprintf("%s %s, %s", h.choose(6, 2, "sxth sxtb uxth uxtb"), h.low(0), h.low(3))
	case h>>8 == 0b10111010 && h.field(6, 2) != 2:
		return fmt.Sprintf("%s %s, %s", h.choose(6, 2, "rev rev16 - revsh"), h.low(0), h.low(3))
	case h == 0xBF00:
		return "nop"
	case h>>8 == 0b11011111:
		return fmt.Sprintf("svc #%d", h.field(0, 8))
	}
	return ""
}

func (h halfword) shiftOrAdd() string {
	const addOrSubtract = 3
	kind, amount := h.field(11, 2), h.field(6, 5)
	switch {
	case kind == addOrSubtract && h.field(10, 1) == 1:
		return fmt.Sprintf("%s %s, %s, #%d", h.choose(9, 1, "adds subs"), h.low(0), h.low(3), h.field(6, 3))
	case kind == addOrSubtract:
		return fmt.Sprintf("%s %s, %s, %s", h.choose(9, 1, "adds subs"), h.low(0), h.low(3), h.low(6))
	case kind == 0 && amount == 0:
		return fmt.Sprintf("movs %s, %s", h.low(0), h.low(3))
	}
	return fmt.Sprintf("%s %s, %s, #%d", h.choose(11, 2, "lsls lsrs asrs"), h.low(0), h.low(3), cmp.Or(amount, 32))
}

func (h halfword) loadOrStore() string {
	withOffset := func(names string, size uint32) string {
		return fmt.Sprintf("%s %s, [%s, #%d]", h.choose(11, 1, names), h.low(0), h.low(3), size*h.field(6, 5))
	}
	switch h >> 12 {
	case 0b0101:
		name := h.choose(9, 3, "str strh strb ldrsb ldr ldrh ldrb ldrsh")
		return fmt.Sprintf("%s %s, [%s, %s]", name, h.low(0), h.low(3), h.low(6))
	case 0b0110:
		return withOffset("str ldr", 4)
	case 0b0111:
		return withOffset("strb ldrb", 1)
	case 0b1000:
		return withOffset("strh ldrh", 2)
	}
	return fmt.Sprintf("%s %s, [sp, #%d]", h.choose(11, 1, "str ldr"), h.low(8), 4*h.field(0, 8))
}

// literalLoad shows the constant that the instruction loads, and the function or variable that that is the address of.
func (r ThumbReader) literalLoad(h halfword, addr uint32) string {
	at := (addr+4)&^3 + 4*h.field(0, 8)
	low, _ := r.Memory.Halfword(at)
	high, _ := r.Memory.Halfword(at + 2)
	constant := uint32(high)<<16 | uint32(low)
	if function := r.Symbols.FunctionAt(constant &^ 1); function != nil && function.Entry+1 == constant {
		return fmt.Sprintf("ldr %s, =%s", h.low(8), function.Name)
	}
	if global, value := r.Symbols.GlobalAt(constant); global != nil {
		if start, _ := value.Address(); start == constant {
			return fmt.Sprintf("ldr %s, =%s", h.low(8), global.Name)
		}
	}
	return fmt.Sprintf("ldr %s, =$%08X", h.low(8), constant)
}
