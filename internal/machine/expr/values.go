package expr

import (
	"fmt"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/sixer-emu/sixer/cpu6507"
)

// A value is something of the machine's that has a name.
type value struct {
	Word
	get func(*Env) int64
	set func(*Env, int64) error // nil if it cannot be set
}

func (v *value) expr() *Expr {
	perFrame := slices.Contains([]string{"frame", "lines", "sound", "volume0", "volume1", "video", "audio"}, v.Form)
	return &Expr{eval: v.get, store: v.set, perFrame: perFrame, machineValue: v.Form}
}

var values = sync.OnceValue(func() []*value {
	reading := func(name, help string, get func(*Env) int64) *value { return &value{Word{name, help}, get, nil} }
	return []*value{
		register("a", "the accumulator", func(s *cpu6507.State) *byte { return &s.A }),
		register("x", "the X register", func(s *cpu6507.State) *byte { return &s.X }),
		register("y", "the Y register", func(s *cpu6507.State) *byte { return &s.Y }),
		register("sp", "the stack pointer", func(s *cpu6507.State) *byte { return &s.S }),
		{Word{"pc", "the address of the next instruction"},
			func(env *Env) int64 { return int64(env.Console.CPU().PC) },
			func(env *Env, v int64) error {
				return ifFits(v, 16, func() { env.Console.CPU().PC = uint16(v) })
			}},
		{Word{"p", "the status register"},
			func(env *Env) int64 { return int64(env.Console.CPU().P()) },
			func(env *Env, v int64) error { return ifFits(v, 8, func() { env.Console.CPU().SetP(byte(v)) }) }},
		flag("n", "negative", cpu6507.Negative),
		flag("v", "overflow", cpu6507.Overflow),
		flag("d", "decimal", cpu6507.Decimal),
		flag("i", "interrupt", cpu6507.Interrupt),
		flag("z", "zero", cpu6507.Zero),
		flag("c", "carry", cpu6507.Carry),
		reading("bank", "the bank that holds the next instruction",
			func(env *Env) int64 { return int64(env.Console.Cart().Bank(env.Console.CPU().PC)) }),
		reading("frame", "the frame in progress, from 0; -1 before the first VSYNC",
			func(env *Env) int64 { return int64(env.Console.Beam().Frame) }),
		reading("line", "the beam's line, from 0 where VSYNC was turned on", beamLine),
		reading("scanline", "the same as line", beamLine),
		reading("cycle", "CPU cycles run in this line, 0 to 75",
			func(env *Env) int64 { return int64(env.Console.Beam().Cycle()) }),
		reading("clock", "colour clocks run in this line, 0 to 227",
			func(env *Env) int64 { return int64(env.Console.Beam().Clock) }),
		reading("column", "the pixel about to be drawn, -68 to 159",
			func(env *Env) int64 { return int64(env.Console.Beam().Pixel()) }),
		reading("cycles", "CPU cycles that the last command to run the machine took",
			func(env *Env) int64 { return env.Console.CPU().Cycles - env.Mark }),
		reading("elapsed", "CPU cycles since power-on", func(env *Env) int64 { return env.Console.CPU().Cycles }),
		reading("lines", "the last frame's line count", func(env *Env) int64 { return int64(env.frame().Lines) }),
		reading("sound", "1 if anything could be heard in the last frame",
			func(env *Env) int64 { return truth(swing(env, 0)+swing(env, 1) > 0) }),
		reading("volume0", "how loud channel 0 was in the last frame, 0 to 15",
			func(env *Env) int64 { return swing(env, 0) }),
		reading("volume1", "how loud channel 1 was in the last frame, 0 to 15",
			func(env *Env) int64 { return swing(env, 1) }),
		reading("video", "the checksum of the last frame's picture, as trace prints it",
			func(env *Env) int64 { return int64(env.frame().VideoChecksum) }),
		reading("audio", "the checksum of the last frame's sound, as trace prints it",
			func(env *Env) int64 { return int64(crc32.ChecksumIEEE(env.frame().Audio)) }),
	}
})

func beamLine(env *Env) int64 { return int64(env.Console.Beam().Line) }

// checkFits refuses a value that does not fit in so many bits, with or without a sign.
func checkFits(value int64, bits int) error {
	if value < -1<<(bits-1) || value >= 1<<bits {
		return fmt.Errorf("%s does not fit in %d bits", Format(value), bits)
	}
	return nil
}

func ifFits(value int64, bits int, store func()) error {
	err := checkFits(value, bits)
	if err == nil {
		store()
	}
	return err
}

func register(name, help string, field func(*cpu6507.State) *byte) *value {
	return &value{Word{name, help},
		func(env *Env) int64 { return int64(*field(env.Console.CPU())) },
		func(env *Env, v int64) error { return ifFits(v, 8, func() { *field(env.Console.CPU()) = byte(v) }) }}
}

func flag(name, meaning string, bit byte) *value {
	return &value{Word{name, "the " + meaning + " flag, 0 or 1"},
		func(env *Env) int64 { return truth(env.Console.CPU().P()&bit != 0) },
		func(env *Env, v int64) error {
			cpu := env.Console.CPU()
			cpu.SetP(cpu.P()&^bit | bit*byte(truth(v != 0)))
			return nil
		}}
}

// swing is the distance between a channel's lowest and highest level. A steady level, however high, is silent.
func swing(env *Env, channel int) int64 {
	lowest, highest := byte(0x0F), byte(0)
	for _, sample := range env.frame().Audio {
		level := sample >> (4 * channel) & 0x0F
		lowest, highest = min(lowest, level), max(highest, level)
	}
	return max(int64(highest)-int64(lowest), 0)
}
