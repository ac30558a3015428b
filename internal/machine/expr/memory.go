package expr

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/tia"
)

// A space is a row of cells that brackets can reach.
type space struct {
	Word
	title   string
	outside bool // of the processor's address space
	bits    int  // of a cell
	size    func(*console.Console) int
	read    func(c *console.Console, at int) int64
	write   func(c *console.Console, at int, value int64) error
}

func addressSpace(*console.Console) int { return 1 << 16 }

var bus = space{
	title: "the address space", bits: 8, size: addressSpace,
	read:  func(c *console.Console, at int) int64 { return int64(c.Peek(uint16(at))) },
	write: poke,
}

func poke(c *console.Console, at int, value int64) error { return c.Poke(uint16(at), byte(value)) }

var written = space{
	Word:  Word{"tia[register]", "the value last written to a TIA register"},
	title: "the TIA", bits: 8, size: func(*console.Console) int { return 2 * (tia.WriteMask + 1) },
	read:  func(c *console.Console, at int) int64 { return int64(c.TIA().Written[at&tia.WriteMask]) },
	write: poke,
}

var spaces = sync.OnceValue(func() []*space {
	return []*space{
		{
			Word:  Word{"word[address]", "the two bytes at an address, low byte first"},
			title: bus.title, bits: 16, size: addressSpace,
			read: func(c *console.Console, at int) int64 { return bus.read(c, at) | bus.read(c, at+1)<<8 },
			write: func(c *console.Console, at int, value int64) error {
				return cmp.Or(poke(c, at, value), poke(c, at+1, value>>8))
			},
		},
		&written,
		{
			Word:  Word{"cart[offset]", "a byte of the cartridge's RAM, whether or not the processor can see it"},
			title: "the cartridge's RAM", outside: true, bits: 8,
			size: func(c *console.Console) int { return len(c.Cart().RAM()) },
			read: func(c *console.Console, at int) int64 { return int64(c.Cart().RAM()[at]) },
			write: func(c *console.Console, at int, value int64) error {
				c.Cart().RAM()[at] = byte(value)
				return nil
			},
		},
		{
			Word:  Word{"savekey[offset]", "a byte of the SaveKey"},
			title: "the SaveKey", outside: true, bits: 8,
			size:  func(c *console.Console) int { return int(truth(c.SaveKey() != nil)) * controller.MemorySize },
			read:  func(c *console.Console, at int) int64 { return int64(c.SaveKey().At(uint16(at))) },
			write: writeSaveKey,
		},
		{
			Word:  Word{"flash[offset]", "a byte of the flash memory of an FA2 or CTY cartridge"},
			title: "flash memory", outside: true, bits: 8,
			size: func(c *console.Console) int { return int(truth(c.Cart().Flash() != nil)) * cart.FlashSize },
			read: func(c *console.Console, at int) int64 { return int64(c.Cart().Flash()[at]) },
			write: func(c *console.Console, at int, value int64) error {
				c.Cart().Flash()[at] = byte(value)
				return nil
			},
		},
	}
})

func writeSaveKey(c *console.Console, at int, value int64) (err error) {
	contents := c.SaveKey().Bytes()
	contents[at] = byte(value)
	*c.SaveKey(), err = controller.NewMemory(contents)
	return err
}

func (s *space) check(c *console.Console, at int64) error {
	switch size := int64(s.size(c)); {
	case size == 0:
		return fmt.Errorf("this machine does not have %s", s.title)
	case at < 0 || at >= size:
		return fmt.Errorf("%s is outside %s, which ends at $%X", Format(at), s.title, size-1)
	}
	return nil
}

func (s *space) put(c *console.Console, at, value int64) error {
	if err := cmp.Or(s.check(c, at), checkFits(value, s.bits)); err != nil {
		return err
	}
	return s.write(c, int(at), value)
}

func (s *space) cell(index *Expr) *Expr {
	e := &Expr{space: s, operands: []*Expr{index}}
	e.eval = func(env *Env) int64 {
		at := index.eval(env)
		if err := s.check(env.Console, at); err != nil {
			return env.fail(err)
		}
		return s.read(env.Console, int(at))
	}
	if at, ok := index.Constant(); ok && s == &bus && 0x80 <= at && at <= 0xFF {
		e.eval = func(env *Env) int64 { return int64(env.Console.RAM()[at&0x7F]) }
	}
	e.store = func(env *Env, value int64) error {
		at, err := index.Eval(env)
		if err != nil {
			return err
		}
		return s.put(env.Console, at, value)
	}
	return e
}
