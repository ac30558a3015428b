package where

import (
	"fmt"

	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

var riotNames = map[uint16]string{
	riot.SWCHA: "SWCHA", riot.SWACNT: "SWACNT", riot.SWCHB: "SWCHB", riot.SWBCNT: "SWBCNT", riot.INTIM: "INTIM",
	riot.TIMINT: "TIMINT", riot.TIM1T: "TIM1T", riot.TIM8T: "TIM8T", riot.TIM64T: "TIM64T", riot.T1024T: "T1024T",
}

// Register returns the name of the register that a read or a write of an address reaches, in any mirror, or "".
func Register(addr uint16, write bool) string {
	usual, names := console.Canonical(addr, write), tia.ReadNames[:]
	if write {
		names = tia.WriteNames[:]
	}
	if console.Decode(addr) == console.TIA && int(usual) < len(names) {
		return names[usual]
	}
	return riotNames[usual]
}

// Variable returns the name of a byte of a variable, such as "score" or "score+1", or "".
func Variable(symbols *source.Map, addr uint16) string {
	variable, ok := symbols.VariableAt(addr)
	if ok && int(addr) != variable.Value {
		return fmt.Sprintf("%s+%d", variable.Name, int(addr)-variable.Value)
	}
	return variable.Name
}
