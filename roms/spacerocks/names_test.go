package spacerocks_test

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// A place is some bytes of the ARM's memory.
type place struct{ address, size int }

var cSource = sync.OnceValue(func() *armsource.Map {
	program, err := loader.Load(name)
	if err != nil {
		panic(err)
	}
	return program.ARMSource()
})

// places has every global of the C and each of its parts, by an expression such as "players[1].lives".
var places = sync.OnceValue(func() map[string]place {
	all := map[string]place{}
	memory := cSource().Memory(nil)
	var add func(path string, value armsource.Value)
	add = func(path string, value armsource.Value) {
		address, _ := value.Address()
		all[path] = place{int(address), value.Size()}
		if !value.Type.IsScalar() {
			for _, part := range value.Parts(memory, math.MaxInt) {
				add(part.Path(path), part.Value)
			}
		}
	}
	for _, global := range cSource().Globals() {
		add(global.Name, cSource().ValueOf(global, nil, memory))
	}
	return all
})

func placeOf(variable string) place {
	found, ok := places()[variable]
	if !ok {
		panic("the C has no variable " + variable)
	}
	return found
}

// constant returns the value of an enumerator of the C.
func constant(enumerator string) int {
	value, ok := cSource().Enumerator(enumerator)
	if !ok {
		panic("the C has no enumerator " + enumerator)
	}
	return int(value)
}

// bytes returns a variable's part of the cartridge's RAM.
func (g game) bytes(name string) []byte {
	v := placeOf(name)
	return g.Cart().RAM()[v.address-arm.RAMBase:][:v.size]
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
