package spacerocks_test

import (
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"sync"
)

// A variable is a place in the ARM's memory.
type variable struct{ address, size int }

// cNames is what spacerocks.elf says of the C.
type cNames struct {
	variables map[string]variable // by the C expression, such as "players[1].lives"
	constants map[string]int
}

var names = sync.OnceValue(func() cNames {
	n := cNames{map[string]variable{}, map[string]int{}}
	if err := n.read("spacerocks.elf"); err != nil {
		panic(err)
	}
	return n
})

func (n cNames) read(path string) error {
	file, err := elf.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := file.DWARF()
	if err != nil {
		return err
	}
	declarations := map[dwarf.Offset]*dwarf.Entry{}
	for reader := data.Reader(); ; {
		entry, err := reader.Next()
		if entry == nil {
			return err
		}
		declarations[entry.Offset] = entry
		if entry.Tag == dwarf.TagEnumerator {
			n.constants[entry.Val(dwarf.AttrName).(string)] = int(entry.Val(dwarf.AttrConstValue).(int64))
		}
		const atAddress = 3 // DW_OP_addr
		location, _ := entry.Val(dwarf.AttrLocation).([]byte)
		if entry.Tag != dwarf.TagVariable || len(location) != 5 || location[0] != atAddress {
			continue
		}
		if declared, ok := entry.Val(dwarf.AttrSpecification).(dwarf.Offset); ok {
			entry = declarations[declared]
		}
		if name, ok := entry.Val(dwarf.AttrName).(string); ok {
			t, err := data.Type(entry.Val(dwarf.AttrType).(dwarf.Offset))
			if err != nil {
				return err
			}
			n.add(name, int(binary.LittleEndian.Uint32(location[1:])), t)
		}
	}
}

// add notes a variable and each of its parts.
func (n cNames) add(name string, address int, t dwarf.Type) {
	n.variables[name] = variable{address, int(t.Size())}
	switch t := t.(type) {
	case *dwarf.TypedefType:
		n.add(name, address, t.Type)
	case *dwarf.StructType:
		for _, field := range t.Field {
			n.add(name+"."+field.Name, address+int(field.ByteOffset), field.Type)
		}
	case *dwarf.ArrayType:
		for i := range t.Count {
			n.add(fmt.Sprintf("%s[%d]", name, i), address+int(i*t.Type.Size()), t.Type)
		}
	}
}

func lookUp[V any](table map[string]V, name string) V {
	value, ok := table[name]
	if !ok {
		panic("the C has no " + name)
	}
	return value
}

// constant returns the value of an enumerator of the C.
func constant(name string) int { return lookUp(names().constants, name) }

// bytes returns a variable's part of the cartridge's RAM.
func (g game) bytes(name string) []byte {
	const ramStart = 0x4000_0000
	v := lookUp(names().variables, name)
	return g.Cart().RAM()[v.address-ramStart:][:v.size]
}

func (g game) get(name string) int {
	var word [4]byte
	copy(word[:], g.bytes(name))
	return int(binary.LittleEndian.Uint32(word[:]))
}

func (g game) set(name string, value int) {
	copy(g.bytes(name), binary.LittleEndian.AppendUint32(nil, uint32(value)))
}

// is reports whether a variable has the value of an enumerator.
func (g game) is(name, enumerator string) bool { return g.get(name) == constant(enumerator) }
