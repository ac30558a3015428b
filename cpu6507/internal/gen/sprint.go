package main

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// The registers that sprint keeps in local variables. The machine has too few registers for more.
var locals = []string{"A"}

// A form is one case of sprint. Its code jumps to leave, before it has changed anything, if it needs Step.
type form struct {
	place string // a constant of type place
	code  string
}

// Undocumented mnemonics other than these are too rare to earn a form.
var commonUndocumented = []string{"NOP", "LAX", "SAX", "DCP", "ISB", "ASR", "SBX", "ANC"}

const leave = " {\ngoto leave\n}"

func sprintSource() string {
	var table, cases strings.Builder
	numbers := map[string]int{} // forms that have the same code share a case
	number := func(comment string, parts ...string) int {
		var code string
		for i, part := range parts {
			if part = strings.ReplaceAll(part, operand, fmt.Sprintf("uint16(in>>%d)", 16*(i+1))); len(parts) > 1 {
				part = "{\n" + part + "}\n"
			}
			code += part
		}
		if numbers[code] == 0 {
			numbers[code] = len(numbers) + 2 // after undecoded and stepped
			fmt.Fprintf(&cases, "case %d: // %s\n%s", numbers[code], comment, qualify(code, locals...))
		}
		return numbers[code]
	}
	codes := map[string]string{}
	table.WriteString("package cpu6507\nimport \"github.com/sixer-emu/sixer/internal/core/fastpath\"\n")
	table.WriteString("var forms = [256][placeCount]form{\n")
	for opcode, op := range cpu6507.Opcodes {
		var places []string
		for _, f := range formsOf(op) {
			title := strings.TrimSuffix(name(op)+" "+f.place, " anywhere")
			codes[title] = f.code
			places = append(places, fmt.Sprintf("%s: %d", f.place, number(title, f.code)))
		}
		if places != nil {
			fmt.Fprintf(&table, "0x%02X: {%s},\n", opcode, strings.Join(places, ", "))
		}
	}
	table.WriteString("}\n\nvar fusions = [...]fusion{\n")
	for _, fusion := range fusions() {
		var parts, partNumbers []string
		for title := range strings.SplitSeq(fusion, "; ") {
			if codes[title] == "" {
				log.Fatalf("there is no form %q", title)
			}
			parts, partNumbers = append(parts, codes[title]), append(partNumbers, fmt.Sprint(number(title, codes[title])))
		}
		fmt.Fprintf(&table, "{[3]form{%s}, %d},\n", strings.Join(partNumbers, ", "), number(fusion, parts...))
	}
	names := strings.Join(locals, ", ")
	return table.String() + `}

// sprint runs instructions for as long as none needs Step. Its variables stay in machine registers, since none is
// live across a call. It returns false if it can go on once the next instruction has been decoded.
func (c *CPU) sprint() (mustStep bool) {
	view, ram := c.Fast.View, c.Fast.View.RAM
	_ = ram[0]
	pc, t := uint(c.PC), c.Cycles
	` + names + " := " + qualify(names) + `
	for {
		pc %= romSize
		switch in := instruction(view.Decoded[pc]); in % formCount {
		case instruction(undecoded):
			goto done
		case instruction(stepped), formCount - 1:
			goto leave
` + cases.String() + `default:
			goto leave
		}
	}
leave:
	mustStep = true
done:
	c.PC, c.Cycles = c.PC&^(romSize-1)|uint16(pc%romSize), t
	` + qualify(names) + " = " + names + `
	return mustStep
}
`
}

// operand stands for the place in the decoded word, which depends on how many instructions are fused before.
const operand = "OPERAND"

func formsOf(opcode cpu6507.Opcode) (forms []form) {
	op, mode := operations[opcode.Mnemonic], opcode.Mode
	if opcode.Undocumented && !slices.Contains(commonUndocumented, opcode.Mnemonic) || mode == cpu6507.IndirectX {
		return nil
	}
	add := func(place string, cycles int, code ...string) {
		if op.decimal != "" {
			code = append([]string{"if modes&Decimal != 0" + leave}, code...)
		}
		code = append(code, fmt.Sprintf("pc += %d\nt += %d", mode.Size(), cycles))
		forms = append(forms, form{place, lines(code...)})
	}
	code := lines(op.before, op.code)
	switch {
	case mode == cpu6507.Accumulator:
		add("anywhere", 2, "v := A", code, "A = v")
	case op.class == registers, code == "" && (mode == cpu6507.Implied || mode == cpu6507.Immediate):
		add("anywhere", 2, code)
	case op.class == reads:
		readForms(add, mode, code)
		if slices.Contains(busReaders, name(opcode)) {
			busForm(add, mode, code)
		}
		if slices.Contains(streamReaders, name(opcode)) {
			add("streaming", mode.Size()*2-2, "s := &view.Registers.Streams["+operand+"%fastpath.MaxStreams]",
				locateStream, advanceStream, loadStream, code)
			add("asking", mode.Size()*2-2, ask(mode.Size()*2-2, code))
		}
	case op.class == writes:
		writeForms(add, mode, op.code)
		if name(opcode) == stuffedStore {
			add("asking", 3, "if c.Fast.Queued >= fastpath.QueueSize"+leave,
				ask(3, post("c.parked.addr%fastpath.Stuffing<<8", op.code+" & v", 3)))
		}
	case op.class == modifies && (!opcode.Undocumented || mode == cpu6507.ZeroPage):
		modifyForms(add, mode, code)
	case op.class == branches:
		add("anywhere", 2, branch(op.code, 3))
		add("nextPage", 2, branch(op.code, 4))
	case op.class == pushes:
		add("anywhere", 3, "addr := stackPage | uint(S)", storeLow(op.code, 3), "S--")
	case op.class == pulls:
		add("anywhere", 4, "if view.Traits[stackPage|uint(S)]&fastpath.PureRead == 0 || "+notStack("S+1")+leave,
			"S++", "v := ram[S%128]", code)
	case jumpForms[name(opcode)] != "":
		forms = append(forms, form{"anywhere", lines(checkLimit, jumpForms[name(opcode)])})
		if name(opcode) == "JMP abs" {
			forms = append(forms, form{"asking", redirectedJump})
		}
	}
	return forms
}

type adder func(place string, cycles int, code ...string)

// Every loop passes a jump or a taken branch, so only those look at the limit.
const checkLimit = "if t >= c.Limit" + leave

func branch(condition string, cycles int) string {
	return lines("if "+condition+" {", checkLimit, fmt.Sprintf("pc, t = uint(%s), t+%d", operand, cycles), "continue", "}")
}

func notStack(pointer string) string {
	return "view.Traits[stackPage|uint(" + pointer + ")]&fastpath.ConsoleRAM == 0"
}

// While sprint runs, c.PC holds the address lines above A11, which only a jump can change.
var jumpForms = map[string]string{
	"JMP abs": "c.PC = " + operand + "\npc, t = uint(c.PC), t+3",
	"JSR abs": lines("if "+notStack("S")+" || "+notStack("S-1")+leave,
		"back := c.PC&^(romSize-1) | uint16(pc+2)%romSize",
		"ram[S%128], ram[(S-1)%128] = byte(back>>8), byte(back)", "S -= 2",
		"c.PC = "+operand, "pc, t = uint(c.PC), t+6"),
	"RTS": lines("back := uint16(ram[(S+1)%128]) | uint16(ram[(S+2)%128])<<8",
		"if "+notStack("S")+" || "+notStack("S+1")+" || "+notStack("S+2")+" ||\n"+
			"view.ROMCells[back%fastpath.AddressSpace]&view.ROMCells[(back+1)%fastpath.AddressSpace] == 0"+leave,
		"S += 2", "c.PC = back + 1", "pc, t = uint(c.PC), t+6"),
}

// unmapped is the condition that reading addr needs the Bus.
func unmapped(addr string) string {
	return "view.ROMCells[" + addr + "%fastpath.AddressSpace] == 0 && view.ReadPages[" + addr + "%fastpath.AddressSpace/fastpath.PageSize] == nil && (" +
		addr + "%fastpath.AddressSpace >= fastpath.TraitSpace || view.Traits[" + addr + "%fastpath.TraitSpace]&fastpath.PureRead == 0)"
}

const load = `cell := view.ROMCells[addr%fastpath.AddressSpace]
if cell == 0 {
	page := view.ReadPages[addr%fastpath.AddressSpace/fastpath.PageSize]
	if page == nil {
		goto leave
	}
	cell = uint16(page[addr%fastpath.PageSize])
}
v := byte(cell)`

// indexed works out addr, and the address of the dummy read, for a mode that can cross a page.
// It returns the cycles that a read takes if it does not cross.
func indexed(mode cpu6507.Mode) (code string, cycles int) {
	base, cycles := "base := uint("+operand+")", 4
	if mode == cpu6507.IndirectY {
		base, cycles = "at := uint("+operand+")\nbase := uint(ram[at%128]) | uint(ram[(at+1)%128])<<8", 5
	}
	return lines(base, "addr := base + uint("+indexes[mode]+")"), cycles
}

func zeroPageIndexed(mode cpu6507.Mode) string {
	return "addr := uint(byte(" + operand + ") + " + indexes[mode] + ")"
}

// directCycles is the length of a read or a write in the zero-page or the absolute mode.
func directCycles(mode cpu6507.Mode) int { return mode.Size() + 1 }

func readForms(add adder, mode cpu6507.Mode, code string) {
	if code == "" {
		if mode == cpu6507.ZeroPage || mode == cpu6507.Absolute {
			add("inert", directCycles(mode))
		}
		return
	}
	switch mode {
	case cpu6507.Immediate:
		add("anywhere", 2, "v := byte("+operand+")", code)
	case cpu6507.ZeroPage:
		add("inRAM", 3, "v := ram["+operand+"%128]", code)
	case cpu6507.Absolute:
		add("anywhere", 4, "addr := uint("+operand+")", load, code)
	case cpu6507.ZeroPageX, cpu6507.ZeroPageY:
		add("anywhere", 4, zeroPageIndexed(mode), "if addr < 128"+leave, "v := ram[addr%128]", code)
	default:
		address, cycles := indexed(mode)
		add("anywhere", cycles, address, load,
			"if addr^base > 0xFF {", "if early := addr - 0x100; "+unmapped("early")+leave, "t++", "}", code)
	}
}

// post queues a write whose address is already shifted into place.
func post(address, value string, cycles int) string {
	return lines("if c.Fast.Queued >= fastpath.QueueSize"+leave,
		fmt.Sprintf("c.Fast.Queue[c.Fast.Queued] = uint64(t+%d)<<16 | uint64(%s) | uint64(%s)", cycles, address, value), "c.Fast.Queued++")
}

// storeLow stores to addr, which is in the zero page or the stack.
func storeLow(value string, cycles int) string {
	return lines("if traits := view.Traits[addr%fastpath.TraitSpace]; traits&fastpath.ConsoleRAM != 0 {", "ram[addr%128] = "+value,
		"} else if traits&fastpath.QueuedWrite != 0 {", post("addr%256<<8", value, cycles), "} else"+leave)
}

func store(value string, cycles int) string {
	return lines("if page := view.WritePages[addr%fastpath.AddressSpace/fastpath.PageSize]; page != nil {", "page[addr%fastpath.PageSize] = "+value,
		"} else if addr < fastpath.TraitSpace && view.Traits[addr]&fastpath.QueuedWrite != 0 {", post("addr%256<<8", value, cycles), "} else"+leave)
}

func writeForms(add adder, mode cpu6507.Mode, value string) {
	switch mode {
	case cpu6507.ZeroPage, cpu6507.Absolute:
		cycles := directCycles(mode)
		add("posting", cycles, post(operand, value, cycles))
		add("halting", 0, fmt.Sprintf("t += fastpath.LineCycles - 1 + %d - int64(uint64(t+fastpath.LineCycles-1+%[1]d-c.Fast.LineOrigin)%%fastpath.LineCycles)", cycles))
		if mode == cpu6507.ZeroPage {
			add("inRAM", cycles, "ram["+operand+"%128] = "+value)
		} else {
			add("anywhere", cycles, "addr := uint("+operand+")", store(value, cycles))
		}
	case cpu6507.ZeroPageX, cpu6507.ZeroPageY:
		add("anywhere", 4, zeroPageIndexed(mode), storeLow(value, 4))
	default:
		address, cycles := indexed(mode)
		add("anywhere", cycles+1, address, "if early := base&0xFF00 | addr&0xFF; "+unmapped("early")+leave, store(value, cycles+1))
	}
}

func modifyForms(add adder, mode cpu6507.Mode, code string) {
	modify := lines("v := ram[addr%128]", code, "ram[addr%128] = v")
	switch mode {
	case cpu6507.ZeroPage:
		add("inRAM", 5, "addr := "+operand, modify)
	case cpu6507.ZeroPageX:
		add("anywhere", 6, zeroPageIndexed(mode), "if addr < 128"+leave, modify)
	default:
	}
}
