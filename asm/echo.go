package asm

import (
	"fmt"
	"slices"
	"strings"
)

func (a *assembler) echoValues(s *statement) {
	var line strings.Builder
	for _, v := range a.operands(s) {
		switch {
		case v.text != nil && a.charge(parseWork*len(*v.text)):
			line.WriteString(" " + *v.text)
		case v.known():
			fmt.Fprintf(&line, " $%x", uint64(v.n))
		}
	}
	if a.charge(recordWork + parseWork*line.Len()) {
		a.echo = append(a.echo, line.String())
		a.listNote(line.String())
	}
}

// err fails the assembly in whichever pass reaches it, as in DASM. The ECHOs just before it are its message.
func (a *assembler) err(s *statement) {
	a.defineLabel(s)
	echoes := 0
	for _, earlier := range slices.Backward(a.frame.body[:a.frame.next-1]) {
		a.work++
		if earlier.is("echo") {
			echoes++
		} else if earlier.op != nil {
			break
		}
	}
	message := "ERR stops the assembly"
	if words := strings.Fields(strings.Join(a.echo[max(len(a.echo)-echoes, 0):], "")); len(words) > 0 {
		message = "ERR: " + strings.Join(words, " ")
	}
	a.work += recordWork + parseWork*len(message)
	d := a.diagnosticAt(a.site(), Error, s.word.start(), message)
	// The numbers in the message may differ between passes, and the last are the truest.
	if i := slices.IndexFunc(a.errStops, d.samePlace); i >= 0 {
		a.errStops[i] = d
	} else if len(a.errStops) < maxFaults {
		a.errStops = append(a.errStops, d)
	}
	a.work += statementWork * len(a.errStops)
}
