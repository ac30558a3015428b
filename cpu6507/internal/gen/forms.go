package main

import (
	"slices"

	"github.com/sixer-emu/sixer/cpu6507"
)

// A form is one way in which the fast interpreter can run an opcode.
type form struct {
	Place    place  // of the operand
	Template string // in decoded.tmpl
	Cycles   int    // without those of a taken branch or a crossed page
}

// A place is the name of one of the constants of that type in package cpu6507.
type place string

const (
	anywhere    place = "anywhere"
	inRAM       place = "inRAM"
	ignored     place = "ignored"
	queued      place = "queued"
	queuedSound place = "queuedSound"
	atWSYNC     place = "atWSYNC"
	inOtherPage place = "inOtherPage"
	inStream    place = "inStream"
	inCartridge place = "inCartridge"
	onBus       place = "onBus"
)

type classAndMode struct {
	class class
	mode  string
}

// usualForms has the forms that all opcodes of a class have in a mode. The mode (zp,x) is too rare to have any.
var usualForms = map[classAndMode][]form{
	{read, "#"}:      {{anywhere, "read immediate", 2}},
	{read, "zp"}:     {{inRAM, "read RAM", 3}},
	{read, "zp,x"}:   {{anywhere, "read indexed RAM", 4}},
	{read, "zp,y"}:   {{anywhere, "read indexed RAM", 4}},
	{read, "abs"}:    {{anywhere, "read memory", 4}},
	{read, "abs,x"}:  {{anywhere, "read indexed memory", 4}},
	{read, "abs,y"}:  {{anywhere, "read indexed memory", 4}},
	{read, "(zp),y"}: {{anywhere, "read indexed memory", 5}},

	{store, "zp"}: {
		{queued, "store in the queue", 3}, {queuedSound, "store in the sound's queue", 3},
		{atWSYNC, "store to WSYNC", 3}, {inRAM, "store in RAM", 3},
	},
	{store, "abs"}: {
		{queued, "store in the queue", 4}, {queuedSound, "store in the sound's queue", 4},
		{atWSYNC, "store to WSYNC", 4}, {anywhere, "store in memory", 4},
	},
	{store, "zp,x"}:   {{anywhere, "store indexed in the zero page", 4}},
	{store, "zp,y"}:   {{anywhere, "store indexed in the zero page", 4}},
	{store, "abs,x"}:  {{anywhere, "store indexed in memory", 5}},
	{store, "abs,y"}:  {{anywhere, "store indexed in memory", 5}},
	{store, "(zp),y"}: {{anywhere, "store indexed in memory", 6}},

	{modify, ""}:     {{anywhere, "modify A", 2}},
	{modify, "zp"}:   {{inRAM, "modify RAM", 5}},
	{modify, "zp,x"}: {{anywhere, "modify indexed RAM", 6}},

	{register, ""}: {{anywhere, "operate", 2}},
	{branch, ""}:   {{anywhere, "branch", 2}, {inOtherPage, "branch", 2}},
	{push, ""}:     {{anywhere, "push", 3}},
	{pull, ""}:     {{anywhere, "pull", 4}},
}

// specialForms has further forms, each with the instructions that have it.
var specialForms = []struct {
	form
	titles []string
}{
	{form{anywhere, "operate", 2}, []string{"NOP", "NOP #"}},
	{form{ignored, "operate", 3}, []string{"NOP zp"}},
	{form{ignored, "operate", 4}, []string{"NOP abs"}},

	// With these, programs read paddles, collisions and the timer.
	{form{onBus, "read through the bus", 3}, []string{"LDA zp", "LDX zp", "LDY zp", "BIT zp", "AND zp", "ORA zp"}},
	{form{onBus, "read through the bus", 4}, []string{"LDA abs", "LDX abs", "LDY abs", "BIT abs"}},
	{form{onBus, "read indexed through the bus", 4}, []string{"LDA zp,x", "LDY zp,x"}},

	{form{inStream, "read a stream", 2}, immediateFetchers},
	{form{inStream, "read a stream", 4}, absoluteFetchers},
	{form{inCartridge, "read a cartridge's register", 2}, immediateFetchers},
	{form{inCartridge, "read a cartridge's register", 4}, absoluteFetchers},
	{form{inCartridge, "store stuffed", 3}, []string{"STY zp"}},

	{form{anywhere, "jump", 3}, []string{"JMP abs"}},
	{form{inCartridge, "jump by a cartridge's register", 3}, []string{"JMP abs"}},
	{form{anywhere, "call", 6}, []string{"JSR abs"}},
	{form{anywhere, "return", 6}, []string{"RTS"}},
}

// The instructions with which kernels read a cartridge's registers.
var (
	immediateFetchers = []string{"LDA #", "LDX #", "LDY #"}
	absoluteFetchers  = []string{"LDA abs", "LDX abs", "LDY abs", "LAX abs", "AND abs", "ORA abs"}
)

// hasUsualForms leaves out NOP, which reads no value, and the undocumented opcodes that programs seldom use.
func hasUsualForms(i instruction) bool {
	switch i.Mnemonic {
	case "NOP":
		return false
	case "LAX", "SAX", "ASR", "SBX", "ANC":
		return true
	case "DCP", "ISB":
		return i.Mode == cpu6507.ZeroPage
	}
	return !i.Undocumented
}

// formsOf returns an opcode's forms. Whatever has none is left to Step.
func formsOf(i instruction) (forms []form) {
	if hasUsualForms(i) {
		forms = slices.Clone(usualForms[classAndMode{i.Class(), i.ModeName()}])
	}
	for _, special := range specialForms {
		if slices.Contains(special.titles, i.Title()) {
			forms = append(forms, special.form)
		}
	}
	return forms
}
