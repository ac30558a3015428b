package asm_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sixer-emu/sixer/asm"
)

const indexStart = " processor 6502\n org $F000\n"

func assembleWithHeader(text string) *asm.Result {
	files := fstest.MapFS{"a.asm": {Data: []byte(indexStart + text)}, "pal.h": {Data: []byte("RED = 2\n")}}
	result, _ := asm.Assemble(files, "a.asm", asm.Options{})
	return result
}

// mentionsOf lists each name of a spelling by the lines of its mentions, with = for a definition and ~ if composed.
func mentionsOf(index *asm.Index, spelling string) string {
	var names []string
	for _, name := range index.Names {
		if name.Name != spelling {
			continue
		}
		var lines []string
		for _, m := range name.Mentions {
			text := fmt.Sprint(m.Line - strings.Count(indexStart, "\n"))
			if m.File.Name != "a.asm" {
				text = m.File.Name
			}
			if m.Defines {
				text += "="
			}
			if m.Composed {
				text += "~"
			}
			lines = append(lines, text)
		}
		slices.Sort(lines)
		names = append(names, strings.Join(lines, " "))
	}
	return strings.Join(names, "; ")
}

var indexCases = []struct{ title, text, name, want string }{
	{"subroutines", "A SUBROUTINE\n.x bne .x\nB SUBROUTINE\n beq .x\n.x", ".x", "2 2=; 4 5="},
	{"dollar names", "A\n1$ nop\nN = 2\n bne 1$\nB\n1$", "1$", "2= 4; 6="},
	{"a macro's own", ".x\n MAC M\n.x bne .x\n ENDM\n M\n M\n bne .x", ".x", "1= 7; 3 3="},
	{"an unused macro", "A\n MAC M\n jmp A\n ENDM", "A", "1= 3"},
	{"a skipped SUBROUTINE", ".x\n IF 0\n SUBROUTINE\n.x\n ENDIF\n bne .x", ".x", "1= 6; 4="},
	{"one that runs", ".x\n IF 1\n SUBROUTINE\n.x\n ENDIF\n bne .x", ".x", "1=; 4= 6"},
	{"a skipped include", " IF 0\n include pal.h\n ELSE\nRED = 1\n ENDIF\n lda #RED", "RED", "4= 6 pal.h="},
	{"an argument", " MAC IN\n{1} nop\n ENDM\n MAC OUT\n IN {2}\n ENDM\n OUT 1, A\n jmp A", "A", "7= 8"},
	{"a local argument", " MAC M\n.x bne {1}\n ENDM\n.x M .x", ".x", "2= 4; 4="},
	{"a joined name", " MAC M\nRow{1} nop\n ENDM\n M 3\n jmp Row3", "Row3", "4=~ 5"},
	{"a part of a name", "Row\n MAC M\n jmp Row{1}\n ENDM", "Row", "1="},
	{"a name in parts", "n = 3\nRow,n nop\n jmp Row3", "Row3", "2=~ 3"},
	{"a macro in any case", " MAC Go\n ENDM\n GO\n .go", "Go", "1= 3 4"},
	{"faulty lines", "A lda (A\n lda A+\n lda missing,A", "A", "1 1= 2 3"},
	{"text that is no name", "A\n seg A\n .byte \"A\", $A, 'A ; A\n hex AA", "A", "1="},
	{"block comments", "A /* A */ jmp /**/ A\n/*\n A */ jmp A", "A", "1 1= 3"},
}

func TestIndexFindsEachMention(t *testing.T) {
	for _, c := range indexCases {
		index := assembleWithHeader(c.text).Index()
		if got := mentionsOf(index, c.name); got != c.want {
			t.Errorf("%s: got %q, want %q", c.title, got, c.want)
		}
		checkExtents(t, index)
	}
}

// checkExtents holds each mention to the text of its line.
func checkExtents(t *testing.T, index *asm.Index) {
	t.Helper()
	for _, name := range index.Names {
		for _, m := range name.Mentions {
			line := strings.Split(m.File.Text, "\n")[m.Line-1]
			if written := line[m.From:m.To]; !m.Composed && !strings.EqualFold(written, name.Name) {
				t.Errorf("%s is mentioned as %q in %q", name.Name, written, line)
			}
		}
	}
}

func TestIndexHasAMapAfterErrors(t *testing.T) {
	result := assembleWithHeader(" lda missing\n wrong\nAfter rts")
	after, found := result.Index().Map.Lookup("After")
	if result.Map() != nil || !found || after.Value != 0xF003 {
		t.Errorf("got %+v", after)
	}
}

func TestFixes(t *testing.T) {
	for text, want := range map[string]asm.Fix{
		"Start jmp Stort":       {Old: "Stort", New: "Start"},
		"Ship\nshipX lda shipZ": {Old: "shipZ", New: "shipX"},
		" lda 5":                {Old: "5", New: "#5"},
		" .bite 1":              {Old: ".bite", New: ".byte"},
		" JSRR.W 1":             {Old: "JSRR.W", New: "JSR.w"},
		" jmp Nowhere":          {},
	} {
		if got := assembleWithHeader(text).Diagnostics[0].Fix; got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestFreeRAM(t *testing.T) {
	result := assembleWithHeader("last = $FF\n inc last\n seg.u a\n org $80\n ds 4\n" +
		" org $82\nb ds 3\n org $1000\n ds 9")
	if got := result.FreeRAM(); got != 128-5-1 {
		t.Errorf("got %d", got)
	}
}

func FuzzIndex(f *testing.F) {
	for _, c := range indexCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if index := assembleWithHeader(text).Index(); !strings.Contains(text, "*/") {
			checkExtents(t, index)
		}
	})
}
