package describe

import (
	"fmt"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
)

// CVariable describes a variable of the ARM's C.
func CVariable(v inspect.CVariable) Field {
	f := Field{Name: v.Name, Value: v.Text}
	if v.IsWritable {
		f.Expression = v.Expression
	}
	if v.Range.Size > 0 {
		f.Memory = v.Expression
	}
	if v.HasParts() {
		f.Parts = func() []Field { return CVariables(v.Parts()) }
	}
	return f
}

// CVariables describes several.
func CVariables(variables []inspect.CVariable) (fields []Field) {
	for _, v := range variables {
		fields = append(fields, CVariable(v))
	}
	return fields
}

// ARMFlags has a capital for each flag that is set, as in "nZCv".
func ARMFlags(flags arm.Flags) string {
	letters := []byte("nzcv")
	for i, set := range []bool{flags.N, flags.Z, flags.C, flags.V} {
		if set {
			letters[i] -= 'a' - 'A'
		}
	}
	return string(letters)
}

// ARM describes the cartridge's processor. It gives nothing for nil.
func ARM(processor *inspect.ARM) (fields []Field) {
	if processor == nil {
		return nil
	}
	for number, value := range processor.Registers {
		f := field(disasm.RegisterName(uint32(number)), "$%08X (%d)", value, int32(value))
		if f.Name != "pc" {
			f.Expression = fmt.Sprint("r", number)
		}
		fields = append(fields, f)
	}
	fields = append(fields, Field{Name: "flags", Value: ARMFlags(processor.Flags)})
	return append(fields, field("cycles", "%d", processor.Cycles))
}
