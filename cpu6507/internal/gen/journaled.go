package main

import (
	"slices"
	"strings"
)

// A sharedCase is a case of runJournaled, with all the forms that begin with its code.
type sharedCase struct {
	Names []string
	Code  string
}

// Compares reports whether the instruction is CMP, CPX or CPY.
func (i instruction) Compares() bool {
	return i.Mnemonic == "CMP" || strings.HasPrefix(i.Mnemonic, "CP")
}

func journaledData() any {
	var cases []sharedCase
	for _, decoded := range newDecodedFile().Cases {
		first := decoded.first
		first.InJournal = true
		first.Operand = operandAt(0)
		code := paste("form", first)
		index := slices.IndexFunc(cases, func(c sharedCase) bool { return c.Code == code })
		if index < 0 {
			index = len(cases)
			cases = append(cases, sharedCase{Code: code})
		}
		cases[index].Names = append(cases[index].Names, decoded.Name)
	}
	return cases
}
