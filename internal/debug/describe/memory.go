package describe

import (
	"fmt"

	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

// rowSize is the number of bytes in a row of memory, and the most that a variable's line shows.
const rowSize = 16

// Variables describes the program's variables or, if it names none, the rows of RAM.
func Variables(in *inspect.Inspector) (fields []Field) {
	for _, variable := range Named(in) {
		fields = append(fields, Variable(variable))
	}
	return fields
}

// Memory describes a range in rows.
func Memory(in *inspect.Inspector, r inspect.Range) (fields []Field) {
	for _, row := range Rows(in, r) {
		fields = append(fields, Variable(row))
	}
	return fields
}

// Named returns the program's variables or, if it names none, the rows of RAM.
func Named(in *inspect.Inspector) []inspect.Variable {
	if variables := in.Variables(); len(variables) > 0 {
		return variables
	}
	return Rows(in, in.RAM())
}

// Rows cuts a range into rows of 16 bytes, each named by its address.
func Rows(in *inspect.Inspector, r inspect.Range) (rows []inspect.Variable) {
	format := "$%02X"
	if r.Start+r.Size > 0x100 {
		format = "$%04X"
	}
	if r.InCart {
		format = "cart[" + format + "]"
	}
	for offset := 0; offset < r.Size; offset += rowSize {
		row := r.Part(offset, min(rowSize, r.Size-offset))
		rows = append(rows, inspect.Variable{Name: fmt.Sprintf(format, row.Start), Range: row, Bytes: in.Memory(row)})
	}
	return rows
}

// Variable describes a variable. One of several bytes has each as a part.
func Variable(v inspect.Variable) Field {
	f := Field{Name: v.Name, Memory: v.Range.Expression()}
	f.Value = Bytes(v.Bytes, func(_ inspect.Byte, text string) string { return text })
	if len(v.Bytes) == 1 {
		f.Expression = v.Range.Address()
		if !v.Range.InCart {
			f.Expression = "[" + f.Expression + "]"
		}
		return f
	}
	f.Parts = func() (parts []Field) {
		for i := range v.Bytes {
			part := inspect.Variable{Name: fmt.Sprintf("+%d", i), Range: v.Range.Part(i, 1), Bytes: v.Bytes[i : i+1]}
			parts = append(parts, Variable(part))
		}
		return parts
	}
	return f
}

// Bytes writes one byte in two bases, or up to a row of them in hexadecimal. Each goes through a function, which may
// mark it.
func Bytes(bytes []inspect.Byte, mark func(b inspect.Byte, text string) string) (text string) {
	if len(bytes) == 1 {
		return mark(bytes[0], Byte(bytes[0].Value))
	}
	for i, b := range bytes[:min(len(bytes), rowSize)] {
		if i > 0 {
			text += " "
		}
		text += mark(b, fmt.Sprintf("%02X", b.Value))
	}
	if len(bytes) > rowSize {
		text += fmt.Sprintf(" … (%d bytes)", len(bytes))
	}
	return text
}

// Value describes the value of an expression. A variable's name alone is its address, so that comes with its contents.
func Value(expression string, value inspect.Value) Field {
	if value.C != nil {
		return CVariable(*value.C)
	}
	if value.Variable == nil {
		return Field{Name: expression, Value: expr.Format(value.Number)}
	}
	f := Variable(*value.Variable)
	f.Value = fmt.Sprintf("%s, an address that holds %s", expr.Format(value.Number), f.Value)
	return f
}
