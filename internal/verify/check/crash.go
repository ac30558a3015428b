package check

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

const resetVector = 0xFFFC

// reportStop reports an error of the console's.
func (k *Checker) reportStop(err error) {
	silence, isSilent := errors.AsType[*console.NoVSyncError](err)
	switch {
	case isSilent && silence.InARM:
		k.crash(NoVSync, k.in.Place, "The program keeps calling ARM code and makes no VSYNC, and is still here.")
	case isSilent:
		cause := fmt.Sprintf("The program went %d seconds without VSYNC, and is still here.", console.PatienceSeconds)
		k.crash(NoVSync, k.in.Place, cause)
	case k.cart.Fault() != nil:
		k.crash(ARMFault, k.in.Place, fmt.Sprintf("The cartridge stopped: %v.", err))
	}
}

// moveToC puts the finding of an ARM fault at its line of C, if that is known, and mentions the call below it.
func (k *Checker) moveToC(finding *Finding) {
	fault, isARMs := errors.AsType[*arm.Fault](k.cart.Fault())
	if !isARMs {
		return
	}
	if line := k.program.ARMSource().LineAt(fault.PC); k.symbols.Lines(line.File) != nil {
		text := strings.Join(strings.Fields(k.symbols.Text(line)), " ")
		finding.quote = []string{"| " + text, "in the ARM call at " + finding.Where}
		finding.Line = line
		finding.Where = line.String()
	}
}

func (k *Checker) reportJam() {
	const format = "Opcode $%02X is a JAM, which stops the processor until the power is turned off."
	k.crash(Jam, k.in.Place, fmt.Sprintf(format, k.in.Opcode))
}

// hasStrayed reports whether a place is outside the source's code, which the program was in before.
func (k *Checker) hasStrayed(at where.Place) bool {
	return !k.is(at, sourceHasCode) && k.is(k.leftCodeAt, sourceHasCode)
}

// crash ends the checking, since all that follows would be noise. If the program had strayed into bytes that are not
// code, it blames the last instruction that was.
func (k *Checker) crash(kind Kind, at where.Place, cause string) {
	if at.Offset >= 0 && k.hasStrayed(at) {
		span, _ := k.symbols.SpanAt(at.Offset)
		if kind == Jam && span.Content == source.Data && span.Size > 0 {
			cause += fmt.Sprintf(" The program came to this data from %s.", k.name(k.leftCodeAt))
		} else {
			const format = "From here the program strayed into bytes that are not code, as far as $%04X. %s"
			cause = fmt.Sprintf(format, at.Addr, cause)
			at = k.leftCodeAt
		}
	}
	k.report(kind, at, k.now(), func() string { return cause })
	k.crashed = true
}

// mayRun reports whether the present instruction, which is outside ROM, lies in memory that code can run from.
func (k *Checker) mayRun(last lastInstruction) bool {
	pc := k.in.Place.Addr
	region := k.regionWithoutCode(pc)
	if region == "" {
		return true
	}
	cause := fmt.Sprintf("The program went on to run $%04X, which is outside ROM and RAM, in %s.", pc, region)
	at := last.place
	switch {
	case k.cpu.Cycles == 0:
		at = where.At(k.console, resetVector)
		cause += " That is where the reset vector points."
	case decode.EffectOf(last.opcode).Role == decode.Pulls:
		cause += " The stack did not hold a return address."
	}
	k.crash(WildCode, at, cause)
	return false
}

// regionWithoutCode names what an address selects, or returns "" if that is memory.
func (k *Checker) regionWithoutCode(addr uint16) string {
	switch console.Decode(addr) {
	case console.TIA:
		return "the TIA's registers"
	case console.RIOT:
		return "the RIOT's registers"
	case console.Cartridge:
		memory, _ := k.cart.Locate(addr)
		if memory == cart.WritePort {
			return "the write port of the cartridge's RAM"
		}
		if memory == cart.Nothing {
			return "a part of the cartridge that holds nothing"
		}
	case console.RAM:
	}
	return ""
}
