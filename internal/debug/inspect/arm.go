package inspect

import (
	"slices"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/disasm"
)

// ARM is the cartridge's processor at a stop inside one of its calls.
type ARM struct {
	Registers arm.Registers
	Flags     arm.Flags
	PC        uint32
	Cycles    uint64 // that the call has taken so far, without the waits for flash
}

// ARM returns the cartridge's processor, or nil unless the stop is inside one of its calls. The 6507 is then shown as
// it was just before the instruction that made the call.
func (in *Inspector) ARM() *ARM {
	stop := in.live.Inside
	if stop == nil {
		return nil
	}
	return &ARM{Registers: stop.Registers, Flags: stop.Flags, PC: stop.PC, Cycles: stop.Spent.Cycles}
}

// ARMSource returns what the ELF file of the program's ARM code says. It is nil, which is empty, if there is none.
func (in *Inspector) ARMSource() *armsource.Map { return in.Program().ARMSource() }

// IsARMFile reports whether one of the source's files is of the ARM's code.
func (in *Inspector) IsARMFile(name string) bool {
	return slices.ContainsFunc(in.ARMSource().Files(), func(file source.File) bool { return file.Name == name })
}

func (in *Inspector) armMemory() armsource.Memory {
	if code := in.ARMSource(); code != nil {
		return code.Memory(in.Console().Cart().RAM())
	}
	return armsource.Memory{Flash: in.Program().Image, RAM: in.Console().Cart().RAM()}
}

// ThumbCode returns a disassembler of the ARM's code.
func (in *Inspector) ThumbCode() disasm.ThumbReader {
	return disasm.ThumbReader{Memory: in.armMemory(), Symbols: in.ARMSource()}
}

// InFrame returns an inspector in which the locals are those of another frame of the Stack. A frame of the 6507 has
// none.
func (in *Inspector) InFrame(index int) *Inspector {
	other := *in
	other.env.ARM = nil
	if stack := in.Stack(); 0 <= index && index < len(stack) {
		other.env.ARM = stack[index].ARM
	}
	return &other
}

// A CVariable is a variable of the ARM's C, or a part of one.
type CVariable struct {
	Name       string
	Expression string // that gives it
	Type       *armsource.Type
	Text       string // its value, as C would write it
	IsArgument bool
	IsWritable bool
	Range      Range // its bytes in the cartridge's RAM; empty if it is not there
	Changed    bool  // by the last move; only one in RAM is ever marked

	value armsource.Value
	in    *Inspector
}

// The characters that a variable's text has, and the parts that it is opened into, at most.
const (
	textWidth = 200
	mostParts = 4096
)

func (in *Inspector) cVariable(name, expression string, value armsource.Value) CVariable {
	v := CVariable{
		Name: name, Expression: expression, Type: value.Type, IsWritable: value.IsWritable(), value: value, in: in,
		Text:  in.ARMSource().Format(value, in.armMemory(), textWidth),
		Range: in.rangeOf(value),
	}
	v.Changed = !slices.Equal(v.Range.Storage(in.Console()), in.records.cartRAM[v.Range.Start:][:v.Range.Size])
	return v
}

func (in *Inspector) rangeOf(value armsource.Value) Range {
	addr, inMemory := value.Address()
	offset := int64(addr) - arm.RAMBase
	if !inMemory || offset < 0 || offset+int64(value.Size()) > int64(in.CartRAM().Size) {
		return Range{InCart: true}
	}
	return Range{Start: int(offset), Size: value.Size(), InCart: true, Sized: true}
}

// Locals returns the arguments and the local variables of the C function that the stop is in.
func (in *Inspector) Locals() (locals []CVariable) {
	c := in.ARMSource()
	for _, v := range c.Locals(in.env.ARM) {
		local := in.cVariable(v.Name, v.Name, c.ValueOf(v, in.env.ARM, in.armMemory()))
		local.IsArgument = v.IsArgument
		locals = append(locals, local)
	}
	return locals
}

// Globals returns the C program's global and static variables that are in RAM, in order of name.
func (in *Inspector) Globals() (globals []CVariable) {
	c := in.ARMSource()
	for _, v := range c.Globals() {
		value := c.ValueOf(v, nil, in.armMemory())
		if in.rangeOf(value).Size == 0 {
			continue
		}
		name, expression := v.Name, "::"+v.Name
		if len(c.Global(v.Name)) > 1 {
			name = v.Owner + expression
			expression = name
		}
		globals = append(globals, in.cVariable(name, expression, value))
	}
	return globals
}

// HasParts reports whether Parts gives any.
func (v CVariable) HasParts() bool { return len(v.value.Parts(v.in.armMemory(), 1)) > 0 }

// Parts returns the members of a struct, the elements of an array, or what a pointer points to. It is good for as
// long as the inspector is.
func (v CVariable) Parts() (parts []CVariable) {
	in := v.in
	all := v.value.Parts(in.armMemory(), mostParts)
	if len(all) == 1 && v.Type.Kind == armsource.Pointer && v.Type.Element.Kind == armsource.Struct {
		all = all[0].Parts(in.armMemory(), mostParts) // its members, since a dot looks through a pointer
	}
	for _, part := range all {
		parts = append(parts, in.cVariable(part.Name, part.Path(v.Expression), part.Value))
	}
	return parts
}

// CNameOf returns the expression for the C variable that holds a byte of the cartridge's RAM, such as "rocks[3].x",
// or "".
func (in *Inspector) CNameOf(offset int) string {
	addr := uint32(arm.RAMBase + offset)
	global, value := in.ARMSource().GlobalAt(addr)
	if global == nil {
		return ""
	}
	_, name := value.ScalarAt(addr, global.Name)
	return name
}
