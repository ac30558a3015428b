package asm_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// A generator writes a random valid program. It keeps clear of what DASM cannot do: it writes "0+" before a unary
// operator, which DASM mistakes for a binary one after some others, and decides IFs, REPEATs and sizes
// by values that are already known.
type generator struct {
	*rand.Rand
	text      strings.Builder
	lines     int
	constants int // K0... are defined so far
	labels    int // L0... are defined so far
	promised  int // L0... have been used, and must be defined in the end
	locals    int
	macros    int
	inMacro   bool
	depth     int
	banks     int
	bankLines int
}

// generate returns a program of about so many lines.
func generate(seed uint64, lines int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
	g.line("        processor 6502")
	g.line("count   SET %d", g.IntN(9))
	g.line("twist   EQM [.. * 3 + count] & 255")
	g.line("        SEG.U ram")
	g.line("        ORG $80")
	for i := range 8 {
		g.line("v%d      ds %d", i, 1+g.IntN(4))
	}
	g.constant()
	for range 1 + g.IntN(6) {
		g.macro()
	}
	g.bank()
	for g.lines < lines {
		g.topLevel()
	}
	for g.labels < g.promised {
		g.label()
	}
	// Until a pass has seen these, their users take three bytes.
	g.line("        SEG.U ram")
	for i := range 4 {
		g.line("late%d   ds 2", i)
	}
	g.line("        SEG code")
	g.line("        .word L0, ... & $FFFF")
	return g.text.String()
}

func (g *generator) line(format string, args ...any) {
	fmt.Fprintf(&g.text, format, args...)
	if g.IntN(4) == 0 {
		g.text.WriteString("\t; a comment, with \"quotes\" and {1}")
	}
	g.text.WriteByte('\n')
	g.lines++
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) number(limit int) string {
	return fmt.Sprintf(g.pick("%d", "%d", "$%X", "$%02x", "%%%b", "0%o", "0x%x"), g.IntN(limit))
}

// anyLabel returns a label that is defined or soon will be.
func (g *generator) anyLabel() string {
	n := max(g.labels+g.IntN(12)-6, 0)
	g.promised = max(g.promised, n+1)
	return fmt.Sprintf("L%d", n)
}

func (g *generator) atom(known bool) string {
	switch n := g.IntN(10); {
	case n < 3:
		return g.number(300)
	case n < 5 && g.constants > 0:
		return fmt.Sprintf("K%d", g.IntN(g.constants))
	case n == 5:
		return g.pick("count", "'A", `"hi"`, "v3")
	case known:
		return g.number(20)
	case n == 6:
		return g.pick(".", "*")
	case n == 7 && g.inMacro:
		return g.pick("{1}", "{2}")
	}
	return g.anyLabel()
}

func (g *generator) expression(depth int, known bool) string {
	if depth == 0 || g.IntN(4) == 0 {
		atom := g.atom(known)
		if strings.ContainsAny(atom[:1], "%*{") {
			return "[0+" + atom + "]"
		}
		return atom
	}
	left, space := g.expression(depth-1, known), g.pick("", " ")
	switch g.IntN(8) {
	case 0:
		return "[0+" + g.pick("-", "~", "!", "<", ">") + "[" + left + "]]"
	case 1:
		return "[" + left + "]"
	case 2:
		return "[" + left + space + g.pick("/", "%", "<<", ">>") + space + fmt.Sprint(1+g.IntN(9)) + "]"
	}
	op := g.pick("+", "+", "-", "*", "&", "|", "^", "<", ">", "<=", ">=", "==", "=", "!=", "&&", "||", "?", "+")
	return left + space + op + space + g.expression(depth-1, known)
}

func (g *generator) byteValue() string {
	if g.IntN(2) == 0 {
		return g.number(256)
	}
	return g.pick("<", ">") + "[" + g.expression(2, false) + "]"
}

func (g *generator) zeroPage() string {
	return g.pick(fmt.Sprintf("v%d", g.IntN(8)), fmt.Sprintf("late%d", g.IntN(4)), fmt.Sprintf("v%d+1", g.IntN(8)),
		"$80")
}

func (g *generator) instruction() {
	opcode := cpu6507.Opcodes[g.IntN(256)]
	name := g.pick(opcode.Mnemonic, strings.ToLower(opcode.Mnemonic))
	index := map[cpu6507.Mode]string{cpu6507.ZeroPageX: ",x", cpu6507.AbsoluteX: ",X", cpu6507.ZeroPageY: ",Y",
		cpu6507.AbsoluteY: ",y"}[opcode.Mode]
	switch opcode.Mode {
	case cpu6507.Implied, cpu6507.Accumulator:
		g.line("        %s", strings.Replace(strings.ToLower(name), "jam", "nop", 1))
	case cpu6507.Immediate:
		g.line("        %s #%s", name, g.byteValue())
	case cpu6507.ZeroPage, cpu6507.ZeroPageX, cpu6507.ZeroPageY:
		g.line("\t%s%s\t%s%s", name, g.pick("", "", "", ".z"), g.zeroPage(), index)
	case cpu6507.Absolute, cpu6507.AbsoluteX, cpu6507.AbsoluteY:
		if g.IntN(4) == 0 {
			g.line("        %s.w %s%s", name, g.zeroPage(), index)
		} else {
			g.line("        %s %s%s%s", name, g.anyLabel(), g.pick("", "", "+1", " - 2"), index)
		}
	case cpu6507.IndirectX:
		g.line("        %s (%s,x)", name, g.zeroPage())
	case cpu6507.IndirectY:
		g.line("        %s (%s),y", name, g.zeroPage())
	case cpu6507.Indirect:
		g.line("        %s (%s)", name, g.anyLabel())
	case cpu6507.Relative:
		g.branch(name)
	}
}

func (g *generator) branch(name string) {
	if g.depth > 0 { // a label cannot be repeated, or hidden from a pass
		g.line("        %s .%+d", name, g.IntN(40)-20)
		return
	}
	g.locals++
	local := fmt.Sprintf(g.pick(".n%d", "%d$"), g.locals)
	if g.IntN(2) == 0 {
		g.line("%s  dex", local)
		g.line("        %s %s", name, local)
		return
	}
	g.line("        %s %s", name, local)
	g.line("        inc %s", g.zeroPage())
	g.line("%s", local)
}

func (g *generator) data() {
	switch g.IntN(7) {
	case 0:
		g.line("        %s %s, %s", g.pick(".word", "dc.w", "dc.s", ".long", "DC.L"), g.expression(3, false),
			g.anyLabel())
	case 1:
		g.line("        %s %s, %s", g.pick("ds", "ds.w", "ds.l"), g.number(4), g.expression(1, false))
	case 2:
		g.line("        hex %02x%02X %02x", g.IntN(256), g.IntN(256), g.IntN(256))
	case 3:
		g.line("        dv twist %s,\"ab\"", g.number(99))
	case 4:
		g.line("        .byte \"a; b\", [%s]d", g.expression(1, true))
	default:
		g.line("        %s %s,%s", g.pick(".byte", "dc", "dc.b", "BYTE"), g.byteValue(), g.byteValue())
	}
}

func (g *generator) block() {
	g.depth++
	for range 1 + g.IntN(3) {
		g.statement()
	}
	g.depth--
}

func (g *generator) statement() {
	switch n := g.IntN(40); {
	case n == 0 && g.depth < 2:
		g.line("        REPEAT [%s] & 3", g.expression(1, true))
		g.block()
		g.line("        REPEND")
	case n == 1 && g.depth < 2:
		g.line("        %s", g.pick("IF 0 != ["+g.expression(2, true)+"]", "IFCONST K0", "IFNCONST never"))
		g.block()
		g.line("        ELSE")
		g.block()
		g.line("        %s", g.pick("ENDIF", "EIF", ".endif"))
	case n == 2:
		g.line("count   SET [%s] & 127", g.expression(2, true))
	case n == 3 && g.macros > 0 && (!g.inMacro || g.depth == 0):
		g.line("        M%d %s, %s", g.IntN(g.macros), g.number(99), g.pick("v1", "K0 + 1", g.anyLabel()))
	case n < 9:
		g.data()
	default:
		g.instruction()
	}
}

func (g *generator) macro() {
	g.line("        %s M%d", g.pick("MAC", "MACRO"), g.macros)
	g.inMacro = true
	g.line("        lda #<[{1}]")
	for range 1 + g.IntN(4) {
		g.statement()
	}
	g.inMacro = false
	g.line("        ENDM")
	g.macros++
}

func (g *generator) constant() {
	g.line("K%d      %s 0 + [%s]", g.constants, g.pick("=", "EQU"), g.expression(2, true))
	g.constants++
}

func (g *generator) label() {
	g.line("L%d%s", g.labels, g.pick("", ":", " SUBROUTINE", "  nop"))
	g.labels++
}

func (g *generator) bank() {
	g.line("        SEG code")
	if g.banks == 0 {
		g.line("        ORG $1000, %s", g.number(256))
	} else {
		g.line("        REND")
		g.line("        ORG . + %d", g.IntN(40))
	}
	g.line("        RORG $%X000", 1+2*g.IntN(5))
	g.banks++
	g.bankLines = g.lines
	g.label()
}

func (g *generator) topLevel() {
	switch n := g.IntN(100); {
	case g.lines > g.bankLines+1500 || g.IntN(500) == 0:
		g.bank()
	case n < 8:
		g.label()
	case n < 10:
		g.constant()
	case n == 10:
		g.line("        ALIGN %s", g.pick("2", "4,$EA", "16"))
	case n == 11:
		g.line("        %s", "")
	default:
		g.statement()
	}
}
