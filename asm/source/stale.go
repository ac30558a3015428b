package source

import (
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/cpu6507"
)

// compareWithListing says how a listing contradicts a symbol file, or returns "" if it does not.
func compareWithListing(symbols []Symbol, lines []listedLine) string {
	values := make(map[string]int, len(symbols))
	for _, symbol := range symbols {
		if !IsLocal(symbol.Name) {
			values[symbol.Name] = symbol.Value
		}
	}
	for i := range lines {
		if l := &lines[i]; strings.HasPrefix(l.op, "set") { // its value changes from line to line
			delete(values, l.label)
		}
	}

	segment := ""
	relocated := make(map[string]bool) // by segment: the listing shows addresses without RORG
	defining := false
	for i := range lines {
		l := &lines[i]
		switch {
		case l.op == "mac" || l.op == "macro" || l.op == "endm":
			defining = l.op != "endm"
			continue
		case l.skipped || defining:
			continue
		case l.op == "seg":
			segment = l.operand()
		case l.op == "rorg" || l.op == "rend":
			relocated[segment] = l.op == "rorg"
			continue
		}
		for _, shown := range l.shownValues(relocated[segment]) {
			if value, ok := values[shown.name]; ok && value&shown.mask != shown.value&shown.mask {
				return fmt.Sprintf("it has %s at $%02X, and the listing at $%02X", shown.name, value, shown.value)
			}
		}
	}
	return ""
}

// A shownValue is what a line of a listing tells of a symbol: the bits of its value under a mask.
type shownValue struct {
	name        string
	value, mask int
}

// shownValues returns what the line tells of the symbol that it defines, and of one that is its whole operand.
func (l *listedLine) shownValues(relocated bool) []shownValue {
	var shown []shownValue
	switch {
	case l.label == "":
	case l.isEquate():
		if len(l.bytes) > 0 {
			shown = append(shown, shownValue{l.label, l.equateValue(), 0xFFFF})
		}
	case !relocated && !l.unplaced: // only the low byte is sure, since LIST OFF may hide the RORG of a bank
		shown = append(shown, shownValue{l.label, l.address, 0xFF})
	}
	if l.isEquate() || !l.isInstruction() {
		return shown
	}
	mode := cpu6507.Opcodes[l.bytes[0]].Mode
	if mode <= cpu6507.Immediate || mode == cpu6507.Relative || len(l.bytes) != mode.Size() {
		return shown
	}
	name, index, _ := strings.Cut(strings.TrimPrefix(l.operand(), "("), ",")
	if len(index) <= len("x)") {
		mask := 1<<(8*(len(l.bytes)-1)) - 1
		shown = append(shown, shownValue{strings.TrimSuffix(name, ")"), operandOf(l.bytes), mask})
	}
	return shown
}

// operandOf returns the number that follows an opcode.
func operandOf(instruction []byte) int {
	operand := 0
	for i, b := range instruction[1:] {
		operand |= int(b) << (8 * i)
	}
	return operand
}

// firstHotSpot is the lowest place in a bank at which the usual schemes switch banks.
const firstHotSpot = 0xFE0

// compareWithImage says how an image contradicts a symbol file that has every label, or returns "" if it does not.
//
// A program jumps to its labels, and only now and then to a place such as "*+3" or "Wait+1". So if many of the jumps
// that follow from the reset vector reach no label, the code has moved since the symbols were written.
func compareWithImage(symbols []Symbol, image []byte) string {
	const mirror = 2 * bankSize // the processor has 13 address lines
	labelled := make(map[int]bool)
	for _, symbol := range symbols {
		if symbol.Value&bankSize != 0 {
			labelled[symbol.Value%mirror] = true
		}
	}
	targets := jumpTargets(image)
	var unlabelled []int
	for _, target := range targets {
		if !labelled[target%mirror] {
			unlabelled = append(unlabelled, target)
		}
	}
	labels := 0
	for address := range labelled {
		if address%bankSize < firstHotSpot {
			labels++
		}
	}
	least := max(1, (len(targets)+2)/3)
	if len(image) > bankSize { // the walk may stray from the code at a switch of banks, so a few jumps prove nothing
		least = max(least, 4)
	}
	if len(unlabelled) < least || labels < len(targets) { // with so few labels, the source jumps to plain numbers
		return ""
	}
	return fmt.Sprintf("it has no label for %d of %d places that the program jumps to, such as $%04X",
		len(unlabelled), len(targets), unlabelled[0])
}

// jumpTargets follows the code of an image's last bank from the reset vector, and returns the places that it jumps to.
// A path ends at anything doubtful.
func jumpTargets(image []byte) []int {
	const (
		resetVector   = 0xFFFC
		nearestTarget = 8 // a jump this close is often written without a label
	)
	bank := image[max(len(image)-bankSize, 0):]
	if len(bank) == 0 || len(bank)&(len(bank)-1) != 0 {
		return nil
	}
	at := func(address int) byte { return bank[address&(len(bank)-1)] }
	start := int(at(resetVector)) | int(at(resetVector+1))<<8
	var targets []int
	isTarget := make(map[int]bool)
	visited := make(map[int]bool)
	for pending := []int{start}; len(pending) > 0; {
		address := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		opcode := cpu6507.Opcodes[at(address)]
		if visited[address] || address&bankSize == 0 || address/bankSize != start/bankSize {
			continue
		}
		visited[address] = true
		next := address + opcode.Mode.Size()
		operand := operandOf([]byte{0, at(address + 1), at(address + 2)})
		isAbsolute := opcode.Mode.Size() == 3
		if len(image) > bankSize && isAbsolute && operand&bankSize != 0 && operand%bankSize >= firstHotSpot {
			continue
		}
		target := -1
		switch {
		case opcode.Mode == cpu6507.Relative:
			target = next + int(int8(operand))
		case opcode.Mode == cpu6507.Absolute && (opcode.Mnemonic == "JMP" || opcode.Mnemonic == "JSR"):
			target = operand
		}
		if target >= 0 && target&bankSize != 0 {
			pending = append(pending, target)
			if !isTarget[target] && (target < address || target > address+nearestTarget) {
				isTarget[target] = true
				targets = append(targets, target)
			}
		}
		switch opcode.Mnemonic {
		case "JMP", "RTS", "RTI", "BRK", "JAM":
		default:
			pending = append(pending, next)
		}
	}
	return targets
}
