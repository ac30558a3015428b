package main

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// The instructions with which programs read paddles, collisions and the timer, and the one whose value a cartridge can change.
var busReaders = []string{
	"LDA zp", "LDX zp", "LDY zp", "BIT zp", "AND zp", "ORA zp", "LDA zp,x", "LDY zp,x",
	"LDA abs", "LDX abs", "LDY abs", "BIT abs",
}

const stuffedStore = "STY zp"

// call sets v by a function of an address, in the last of so many cycles, and goes on with some code. The variables
// wait in c meanwhile, or the compiler would keep them on the stack in all the other forms too.
func call(function, addr string, cycles int, then string) string {
	var park, resume string
	for _, name := range []string{"pc", "A"} {
		if overwritten := strings.Contains(then, name+" = v") || strings.Contains(then, name+" = uint(v)"); !overwritten {
			field := "c.parked." + strings.ToLower(name)
			park, resume = lines(park, field+" = "+name), lines(resume, name+" = "+field)
		}
	}
	return lines(park, fmt.Sprintf("c.parked.addr, c.Cycles = %s, t+%d", addr, cycles),
		"v := "+function, resume, fmt.Sprintf("t = c.Cycles - %d", cycles), then)
}

// ask reads a cartridge's register that is no stream.
func ask(cycles int, then string) string {
	return call("view.Registers.Read(c.Cycles, byte(c.parked.addr))", operand, cycles, then)
}

// busForm adds the form that reads a KeepsMapping address. The Bus may look at the instruction's address and the data lines.
func busForm(add adder, mode cpu6507.Mode, code string) {
	const read = "c.Bus.Read(c.Cycles, c.parked.addr)"
	lastByte := operand
	if mode == cpu6507.Absolute {
		lastByte += ">>8"
	}
	show := "c.At, c.Data = c.PC&^(romSize-1)|uint16(pc), byte(" + lastByte + ")"
	if mode == cpu6507.ZeroPage || mode == cpu6507.Absolute {
		add("onBus", directCycles(mode), show, call(read, operand, directCycles(mode), code))
		return
	}
	add("onBus", 4, zeroPageIndexed(mode), "if view.Traits[addr]&fastpath.KeepsMapping == 0"+leave, show, call(read, "uint16(addr)", 4, code))
}

// redirectedJump asks the cartridge for its target. That may lie anywhere, so Run has to look at it.
var redirectedJump = lines(checkLimit, call("view.Registers.Target(c.Cycles, byte(c.parked.addr))", operand, 3,
	lines("pc = uint(v)", "c.PC, c.Data, t = v, byte(v>>8), t+3", "goto done")))
