package main

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// decodedFile is the data of the template decoded_gen.go.
type decodedFile struct {
	Cases   []switchCase
	Opcodes []opcodeRow
	Fusions []fusionRow

	nameOfCode map[string]string
}

type switchCase struct {
	Name, Code string
	first      instruction // of those that the case runs
}

type opcodeRow struct {
	Opcode int
	Title  string
	Places []placeCell
}

type placeCell struct {
	Place place
	Form  string
}

type fusionRow struct {
	Name  string
	Parts []string
}

func decodedData() any { return newDecodedFile() }

func newDecodedFile() *decodedFile {
	file := &decodedFile{nameOfCode: map[string]string{}}
	byRunName := map[string]instruction{}
	for value, opcode := range cpu6507.Opcodes {
		in := instruction{Opcode: opcode}
		row := opcodeRow{Opcode: value, Title: in.Title()}
		for _, form := range formsOf(in) {
			in.form = form
			byRunName[in.runName()] = in
			row.Places = append(row.Places, placeCell{form.Place, file.caseOf(in)})
		}
		if row.Places != nil {
			file.Opcodes = append(file.Opcodes, row)
		}
	}
	for _, run := range fusions() {
		var row fusionRow
		var parts []instruction
		for _, name := range run {
			part, ok := byRunName[name]
			if !ok {
				panic("there is no form " + name)
			}
			parts = append(parts, part)
			row.Parts = append(row.Parts, file.caseOf(part))
		}
		row.Name = file.caseOf(parts...)
		file.Fusions = append(file.Fusions, row)
	}
	return file
}

// caseOf returns the name of the case that runs some forms in a row. It adds one unless a case has the same code.
func (f *decodedFile) caseOf(parts ...instruction) string {
	var identifiers, blocks []string
	for position, part := range parts {
		part.Operand = operandAt(position)
		identifiers = append(identifiers, part.identifier())
		if len(parts) == 1 {
			blocks = append(blocks, paste("form", part))
		} else {
			blocks = append(blocks, paste("fused form", part))
		}
	}
	code := strings.Join(blocks, "\n")
	if f.nameOfCode[code] == "" {
		f.nameOfCode[code] = "do" + strings.Join(identifiers, "Then")
		f.Cases = append(f.Cases, switchCase{f.nameOfCode[code], code, parts[0]})
	}
	return f.nameOfCode[code]
}

// operandAt returns the expression that gives the operand of one of a case's parts.
func operandAt(position int) string { return fmt.Sprintf("uint16(in>>%d)", 16*position) }

// runName returns the name of the instruction's form in a run, such as "LDA zp inRAM".
func (i instruction) runName() string {
	if i.Place == anywhere {
		return i.Title()
	}
	return i.Title() + " " + string(i.Place)
}

// identifier returns that name as a part of a Go name, such as "LDAZpInRAM".
func (i instruction) identifier() string {
	name := i.Mnemonic + modes[i.Mode].identifier
	if i.Place == anywhere {
		return name
	}
	return name + strings.ToUpper(string(i.Place[:1])) + string(i.Place[1:])
}
