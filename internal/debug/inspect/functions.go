package inspect

import (
	"cmp"
	"fmt"

	"github.com/sixer-emu/sixer/internal/machine/armsource"
)

// functionTimes is what a profiler knows of the ARM's C functions.
type functionTimes struct {
	costs  map[string]*Cost
	byAddr map[uint32][]*Cost // the function at an address, and then those that are inlined there

	stack []*Cost // of the instruction that is running
	spent int64   // by its call, before it
	count int64   // of all instructions, which tells one from the next
}

// followThumb charges the ARM's last instruction to its functions, and notes those of the next.
func (p *profiler) followThumb() {
	f, thumb := &p.functions, &p.m.Thumb
	spent := p.m.Processor().Spent()
	if spent.Cycles > 0 { // or else a call is beginning
		p.chargeThumb(int64(spent.Total()))
	}
	f.spent = int64(spent.Total())
	f.stack = f.stack[:0]
	for depth := 1; depth <= thumb.Depth(); depth++ {
		f.stack = append(f.stack, p.functionsAt(thumb, depth)...)
	}
}

// chargeThumb is given what the call has spent with the instruction that has just run.
func (p *profiler) chargeThumb(spent int64) {
	f := &p.functions
	if len(f.stack) == 0 {
		return
	}
	f.count++
	f.stack[len(f.stack)-1].own += spent - f.spent
	for _, cost := range f.stack {
		cost.addCalled(spent-f.spent, f.count)
	}
}

func (p *profiler) functionsAt(thumb *armsource.Tracker, depth int) []*Cost {
	f, addr := &p.functions, thumb.AddressAt(depth)
	if known := f.byAddr[addr]; known != nil {
		return known
	}
	functions := thumb.FunctionsAt(depth)
	if len(functions) == 0 {
		functions = []*armsource.Block{{}}
	}
	for _, function := range functions {
		key := fmt.Sprint(function.Name, function.Declared)
		if f.costs[key] == nil {
			f.costs[key] = &Cost{Name: cmp.Or(function.Name, "(no symbol)")}
			p.Functions = append(p.Functions, f.costs[key])
		}
		f.byAddr[addr] = append(f.byAddr[addr], f.costs[key])
	}
	return f.byAddr[addr]
}
