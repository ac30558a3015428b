package cart_test

import (
	"bytes"
	"debug/elf"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/tia"
)

func powerOnELF(t testing.TB, image []byte, options console.Options) *console.Console {
	t.Helper()
	c, err := console.New(image, options)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// runELF runs an object to its end, which must be the UDF that this adds. It returns the 6507's writes to $C0 and
// above, as "cycle:address=value", with cycles counted from the first.
func runELF(t *testing.T, o *object, options console.Options) string {
	t.Helper()
	c := powerOnELF(t, o.call("vcsNop2").thumb(0xDE00).image(), options)
	var writes []string
	var start int64
	c.Observe(console.Observer{Access: func(a console.Access) {
		if a.Write && a.Addr&0xFF >= 0xC0 {
			if writes == nil {
				start = a.Cycle
			}
			writes = append(writes, fmt.Sprintf("%d:%X=%02X", a.Cycle-start, a.Addr, a.Value))
		}
	}})
	if err := runToError(c); !strings.Contains(err.Error(), "UDF") {
		t.Fatal(err)
	}
	return strings.Join(writes, " ")
}

func runToError(c *console.Console) (err error) {
	for err == nil {
		_, err = c.Advance()
	}
	return err
}

func TestELFLibraryTakesItsCycles(t *testing.T) {
	type call struct {
		name      string
		arguments []uint32
	}
	do := func(name string, arguments ...uint32) call { return call{"vcs" + name, arguments} }
	loads := []call{do("Lda2", 0x3C), do("Ldx2", 0x66), do("Ldy2", 0x77)}
	for _, test := range []struct {
		calls []call
		want  string
	}{
		{append(loads, do("Sta3", 0xC1), do("Stx3", 0xC2), do("Sty3", 0xC3), do("Sax3", 0xC4)),
			"9:C1=3C 12:C2=66 15:C3=77 18:C4=24"},
		{append(loads, do("Sta4", 0x1C1), do("Stx4", 0x1C2), do("Sty4", 0x1C3)), "10:1C1=3C 14:1C2=66 18:1C3=77"},
		{[]call{do("Write5", 0xC1, 7), do("Write6", 0x1C2, 8)}, "5:C1=07 11:1C2=08"},
		{[]call{do("LdaForBusStuff2"), do("Write3", 0xC1, 0x5A), do("Write4", 0x1C2, 0), do("Sta3", 0xC3)},
			"5:C1=5A 9:1C2=00 12:C3=FF"},
		{[]call{do("LdxForBusStuff2"), do("LdyForBusStuff2"), do("Stx3", 0xC1), do("Sty3", 0xC2)}, "7:C1=FF 10:C2=FF"},
		{[]call{do("Nop2"), do("Nop2"), do("Nop2n", 10), do("Nop2n", 0), do("Jmp3"), do("Sta3", 0xC1)}, "30:C1=01"},
		{[]call{do("Ldx2", 0xF0), do("Txs2"), do("Pha3"), do("Lda2", 9), do("Pla4"), do("Sta3", 0xC1)},
			"7:1F0=01 16:C1=01"},
		{[]call{do("Ldx2", 0xF0), do("Txs2"), do("Pha3"), do("Plp4"), do("Php3")}, "7:1F0=01 14:1F0=31"},
		{[]call{do("Jmp3"), do("Jsr6", 0xF234), do("Sta3", 0xC1)}, "7:1FD=10 8:1FC=02 12:C1=01"},
		{[]call{do("Read4", 0xC0), do("Read6", 0xC0), do("Sta3", 0xC1)}, "13:C1=01"},
		{[]call{ // a routine in RAM jumps back to $1100
			do("Write5", 0xB0, 0x4C), do("Write5", 0xB1, 0), do("Write5", 0xB2, 0x11), do("JmpToRam3", 0xB0),
			do("WaitForAddress", 0x1100), do("SetNextAddress", 0x1100), do("Sta3", 0xC1),
		}, "24:C1=11"},
	} {
		o := new(object).call("vcsWrite5", 0xC0, 1)
		for _, c := range test.calls {
			o.call(c.name, c.arguments...)
		}
		if got := runELF(t, o, console.Options{}); got != "0:C0=01 "+test.want {
			t.Errorf("%X:\n got %s\nwant 0:C0=01 %s", test.calls, got, test.want)
		}
	}
}

func TestELFOverblankHasTheCartridgesTiming(t *testing.T) {
	o := new(object).call("vcsSta3", tia.WSYNC).call("vcsWrite5", 0xC0, 1)
	o.call("vcsStartOverblank").call("vcsEndOverblank").call("vcsWrite5", 0xC1, 2)
	want := fmt.Sprintf("0:C0=01 %d:C1=02", 63*console.LineCycles+43)
	if got := runELF(t, o, console.Options{}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestELFProgramsGetResults(t *testing.T) {
	const ldrbR0, movR4R0 = 0x7800, 0x0004
	for _, test := range []struct {
		standard tia.Standard
		want     string
	}{{tia.NTSC, "00 94"}, {tia.PAL, "01 B4"}, {tia.PAL60, "02 B4"}} {
		o := &object{bssSize: 8}
		o.thumb(ldrbR0).keep(0xC0) // the first argument
		o.set(0, 0x94, o.imported("ColorLookup")).thumb(ldrbR0).keep(0xC1)
		o.set(0, 0x03, o.imported("ReverseByte")).thumb(ldrbR0).keep(0xC2)
		o.call("vcsRead4", 0x282).keep(0xC3)
		o.set(0, 0, bssSymbol).set(1, 0x42, 0).set(2, 3, 0).call("memset").thumb(movR4R0)
		o.set(0, 4, bssSymbol).set(1, 2, bssSymbol).set(2, 2, 0).call("memcpy")
		o.thumb(0x7920).keep(0xC4).thumb(0x7960).keep(0xC5) // ldrb r0, [r4, #4] and #5
		var got []string
		for write := range strings.FieldsSeq(runELF(t, o, console.Options{Standard: &test.standard})) {
			got = append(got, write[len(write)-2:])
		}
		if want := test.want + " C0 3F 42 00"; strings.Join(got, " ") != want {
			t.Errorf("%v: got %v, want %s", test.standard, got, want)
		}
	}
}

func TestELFFaultsAreNamed(t *testing.T) {
	const loadMany, undoLoad, pushR0, back = 0xC8FE, 0x381C, 0xB401, 0xE7FD
	for want, o := range map[string]*object{
		"$00000402 calls vcsPla4Ex, which sixer":   new(object).call("vcsPla4Ex"),
		"memset, which writes to $00000400":        new(object).call("memset", 0x400, 0, 4),
		"calls memcpy, which reads $20000000":      new(object).call("memcpy", arm.RAMBase, 0x2000_0000, 4),
		"elf_main returned":                        new(object).thumb(0x4770),
		"leads to an SVC at $00000400":             new(object).thumb(0xDF00),
		"left the console without":                 new(object).thumb(loadMany, undoLoad, back-1),
		"writes to $3FFFFFFC":                      new(object).thumb(pushR0, back),
		"$00000400 is $F8D03004, a 32-bit Thumb-2": new(object).thumb(0xF8D0, 0x3004),
	} {
		if err := runToError(powerOnELF(t, o.image(), console.Options{})); !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestBadELFImagesAreRefusedByName(t *testing.T) {
	example := exampleELF(t)
	patched := func(offset int, value byte) []byte {
		image := bytes.Clone(example)
		image[offset] = value
		return image
	}
	relocated := func(kind elf.R_ARM, symbol int) []byte {
		return new(object).relocate(kind, symbol).thumb(0, 0).image()
	}
	for want, image := range map[string][]byte{
		"no whole ELF header":             example[:20],
		"table of sections is cut short":  example[:len(example)-1],
		"not for a little-endian":         patched(elf.EI_DATA, byte(elf.ELFDATA2MSB)),
		"for the processor EM_386":        patched(18, byte(elf.EM_386)),
		"it is a linked program":          patched(16, byte(elf.ET_EXEC)),
		"no function elf_main":            bytes.ReplaceAll(example, []byte("elf_main"), []byte("elf_mane")),
		`needs "printf", "vcsFly", which`: new(object).call("vcsFly").call("printf").image(),
		"-lgcc":                           new(object).call("__aeabi_idiv").image(),
		"R_ARM_THM_MOVW_ABS_NC":           relocated(elf.R_ARM_THM_MOVW_ABS_NC, mainSymbol),
		"lies outside that section":       new(object).thumb(0, 0).relocate(elf.R_ARM_ABS32, mainSymbol).image(),
		"runs past the section's end":     new(object).relocate(elf.R_ARM_ABS32, mainSymbol).thumb(0).image(),
		"a branch does not reach":         relocated(elf.R_ARM_THM_PC22, bssSymbol),
		"variables take more than":        (&object{bssSize: arm.MaxRAM}).image(),
	} {
		if _, err := cart.New(image, cart.Config{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := cart.New(example, cart.Config{Scheme: "F8"}); err == nil || !strings.Contains(err.Error(), "ELF") {
		t.Errorf("as F8 it gives %v", err)
	}
}

// barTop runs the example for some frames, and returns the first line of its white bar.
func barTop(t *testing.T, c *console.Console, frames int) int {
	t.Helper()
	var frame *console.Frame
	for range frames {
		frame, _ = c.RunFrame()
	}
	if c.Err() != nil || frame.Lines != 262 {
		t.Fatalf("the frame has %d lines (%v)", frame.Lines, c.Err())
	}
	return bytes.IndexByte(frame.Video, 0x0E) / console.Width
}

func TestELFExamplePlaysAndGoesBack(t *testing.T) {
	c := powerOnELF(t, exampleELF(t), console.Options{})
	start := barTop(t, c, 3)
	for range 777 {
		_, _ = c.Step()
	}
	c.SetInput(console.Input{Ports: [2]controller.Controls{{Buttons: controller.Down}}})
	var snapshot console.Snapshot
	c.Save(&snapshot)
	state, err := c.SaveState()
	if err != nil {
		t.Fatal(err)
	}
	opened, err := console.OpenState(state, console.Options{})
	if err != nil {
		t.Fatal(err)
	}
	tops := []int{barTop(t, c, 11), barTop(t, opened, 11)}
	c.Restore(&snapshot)
	c.Cart().ARM().Observe(func(uint32, bool) {})
	tops = append(tops, barTop(t, c, 11))
	if want := slices.Repeat([]int{start + 10}, 3); !slices.Equal(tops, want) {
		t.Errorf("the bar is at %v, want %v", tops, want)
	}
	stepped, _ := c.SaveState()
	if translated, _ := opened.SaveState(); !bytes.Equal(stepped, translated) {
		t.Error("an observer of the ARM has changed the state")
	}
}

// A state holds the addresses of the ARM's code and variables, so every release must link an image in the same way.
func TestAnEarlierStateOfAnELFCartridgeOpens(t *testing.T) {
	state, err := os.ReadFile("../testdata/states/format-2-elf.state")
	if err != nil {
		t.Fatal(err)
	}
	c, err := console.OpenState(state, console.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if top := barTop(t, c, 11); top != 135 {
		t.Errorf("the bar is at line %d, want 135", top)
	}
}

func TestELFPeekShowsTheNextInstruction(t *testing.T) {
	c := powerOnELF(t, exampleELF(t), console.Options{})
	var opcode byte
	fetches := false
	c.Observe(console.Observer{
		Instruction: func(pc uint16) {
			opcode = c.Peek(pc)
			fetches = true
		},
		Access: func(a console.Access) {
			if fetches && a.Value != opcode {
				t.Fatalf("a peek at $%04X gave $%02X, and the fetch $%02X", a.Addr, opcode, a.Value)
			}
			fetches = false
		},
	})
	barTop(t, c, 3)
}

// playAnyELF requires that an image is refused or runs, without a panic.
func playAnyELF(image []byte) {
	c, err := console.New(image, console.Options{})
	for pieces := 0; err == nil && pieces < 3; pieces++ {
		_, err = c.Advance()
	}
}

func TestDamagedELFImagesNeverPanic(t *testing.T) {
	random, example := rand.New(rand.NewPCG(1, 2)), exampleELF(t)
	for range 150 {
		image := bytes.Clone(example)
		for range 6 {
			image[random.IntN(len(image))] = byte(random.Uint32())
		}
		playAnyELF(image)
	}
}

func FuzzELF(f *testing.F) {
	f.Add(exampleELF(f))
	f.Add(new(object).call("vcsRead6", 0x280).keep(0xC0).call("memcpy", arm.RAMBase, 0, 9).call("randint").image())
	f.Fuzz(func(_ *testing.T, image []byte) {
		if cart.IsELF(image) {
			playAnyELF(image)
		}
	})
}

func BenchmarkELF(b *testing.B) {
	c := powerOnELF(b, exampleELF(b), console.Options{})
	for b.Loop() {
		if _, err := c.RunFrame(); err != nil {
			b.Fatal(err)
		}
	}
}
