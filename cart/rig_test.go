package cart

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A rig drives a cartridge cycle by cycle. It takes the shortcuts that a console may, so that a missing trap shows.
type rig struct {
	*Cart
	t     *testing.T
	cycle int64
	bus   byte
}

func noise(size int) []byte {
	rom := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(rom) // it cannot fail
	return rom
}

func newRig(t *testing.T, scheme string, rom []byte) *rig {
	t.Helper()
	c, err := New(rom, Config{Scheme: scheme})
	if err != nil {
		t.Fatal(err)
	}
	return &rig{Cart: c, t: t}
}

func (r *rig) run(addr uint16, data byte, write bool) byte {
	r.cycle++
	a := Access{r.cycle, addr & addressLines, write, DataBus{data, r.bus}}
	r.bus = data
	switch value, mapped := r.View().Load(addr); {
	case a.Addr < Base:
		if r.following || r.Watches(a.Addr) || a.Addr&0x200 != 0 {
			r.Watch(a)
		}
	case write:
		if !r.View().Store(addr, data) {
			r.Access(a)
		}
	case mapped:
		r.bus = value
	default:
		r.bus = r.Access(a)
	}
	return r.bus
}

func (r *rig) read(addr uint16) byte { return r.run(addr, r.bus, false) }

func (r *rig) write(addr uint16, value byte) { r.run(addr, value, true) }

// absolute reads an address as an instruction does, straight after fetching its high byte.
func (r *rig) absolute(addr uint16) byte {
	r.cycle++
	r.bus = byte(addr >> 8)
	return r.read(addr)
}

func (r *rig) wantRead(addr uint16, want ...byte) {
	r.t.Helper()
	for i := range want {
		if got := r.read(addr); got != want[i] {
			r.t.Errorf("read %d of $%04X gave $%02X, want $%02X", i, addr, got, want[i])
		}
	}
}

// wantBanks checks the bank of each part of the window that shows ROM.
func (r *rig) wantBanks(want ...int) {
	r.t.Helper()
	var got []int
	for _, s := range r.Segments() {
		if s.Memory == ROM {
			got = append(got, s.Bank)
		}
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("cycle %d: banks %v, want %v", r.cycle, got, want)
	}
}

// touch reads an address and checks the banks that then show.
func (r *rig) touch(addr uint16, want ...int) {
	r.t.Helper()
	r.read(addr)
	r.wantBanks(want...)
}

// store writes to an address and checks the banks that then show.
func (r *rig) store(addr uint16, value byte, want ...int) {
	r.t.Helper()
	r.write(addr, value)
	r.wantBanks(want...)
}

// wantPorts checks both ends of some RAM, and that a read of its write port stores what is left on the bus.
func (r *rig) wantPorts(readPort, writePort, size uint16) {
	r.t.Helper()
	r.write(writePort, 0x5A)
	r.write(writePort+size-1, 0xA5)
	r.write(readPort+size-1, 0x77)
	r.wantRead(readPort, 0x5A)
	r.wantRead(readPort+size-1, 0xA5)
	r.absolute(writePort + size - 1)
	r.wantRead(readPort+size-1, byte((writePort+size-1)>>8))
}

func (r *rig) wantLayout(want string) {
	r.t.Helper()
	var parts []string
	for _, s := range r.Segments() {
		parts = append(parts, fmt.Sprintf("%X %v %X", s.Addr, s.Memory, s.Offset))
	}
	if got := strings.Join(parts, ", "); got != want {
		r.t.Errorf("the window is\n%s, want\n%s", got, want)
	}
}
