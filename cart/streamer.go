package cart

import (
	"encoding/binary"
	"fmt"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
)

// streamer is what CDF inherited from BUS. The driver is copied to the start of RAM, and the display data follows it.
// The positions and steps of the data streams are tables inside that copy, where the game's ARM code sets them.
type streamer struct {
	harmony
	streamerState
	streamerDriver
	display []byte
}

// A streamerDriver holds the facts of one version of a driver. Offsets count from its start.
type streamerDriver struct {
	size      int
	bank0     int // offset in the image
	banks     int
	count     int   // of streams
	shift     uint8 // see fastpath.Stream
	positions int   // a word for each stream
	steps     int   // a word for each stream
	waveforms int   // an ARM address for each voice
	services  int   // the first of four Thumb routines, of two instructions each

	jumpStream, jumpStreams byte // JMP n takes its target from stream jumpStream+n, if n < jumpStreams
	sampleShift             int  // the bits of voice 0's phase from here up count the 4-bit samples
}

type streamerState struct {
	harmonyState
	Sampled    bool     `json:"sampled"`    // voice 0 plays samples, in place of three waveforms
	WaveShifts [3]uint8 `json:"waveShifts"` // 32 less the bits in the length of each waveform
	JumpCycle  int64    `json:"jumpCycle"`  // the cycle that fetches the high byte of a fast jump
	JumpStream uint8    `json:"jumpStream"`
}

// The registers that CDF and the last BUS driver share.
const (
	dsWrite = 0x1FF0 + iota
	dsPointer
	setMode
	callARM
)

const jmpAbsolute = 0x4C

// powerOn needs the fields of config that say where the game's code is.
func (s *streamer) powerOn(c *Cart, driver streamerDriver, config arm.Config) {
	const shiftFor32Bytes = 27
	s.streamerDriver = driver
	s.WaveShifts = [3]uint8{shiftFor32Bytes, shiftFor32Bytes, shiftFor32Bytes}
	config.Flash = c.rom
	config.Service = s.serve
	s.harmony.powerOn(c, &s.harmonyState, config)
	s.Read = s.read
	s.Target = s.target
	copy(c.ram, c.rom[:driver.size])
	s.firstBank = driver.bank0
	s.bankCount = driver.banks
	s.display = c.ram[driver.size:]
	for i := range driver.count {
		s.Streams[i] = fastpath.Stream{
			Data: s.display, Shift: driver.shift,
			Position: (*[4]byte)(c.ram[driver.positions+4*i:]), Step: (*[2]byte)(c.ram[driver.steps+4*i:]),
		}
	}
}

// serve does the work of the driver's routines for music. They take a voice in R2 and a value in R3.
func (s *streamer) serve(at uint32, r *arm.Registers) bool {
	const ( // the offset of the BX in each routine
		setNote         = 2
		resetWave       = 6
		getWavePosition = 10
		setWaveSize     = 14
	)
	v := &voice{} // a voice that is not there
	shift := new(uint8)
	if r[2] < uint32(len(s.Voices)) {
		v = &s.Voices[r[2]]
		shift = &s.WaveShifts[r[2]]
	}
	switch at - uint32(s.services) {
	case setNote:
		v.Frequency = r[3]
	case resetWave:
		v.Phase = 0
	case getWavePosition:
		r[2] = v.Phase
	case setWaveSize:
		*shift = uint8(r[3])
	default:
		return false
	}
	return true
}

func (s *streamer) position(stream byte) *word {
	return (*word)(s.Streams[stream].Position)
}

// advance moves a stream on by one byte, whatever its own step, and returns the byte that it was at.
func (s *streamer) advance(stream byte) *byte {
	p := s.position(stream)
	index := int(p.get() >> s.shift)
	p.set(p.get() + 1<<s.shift)
	if index >= len(s.display) {
		return new(byte)
	}
	return &s.display[index]
}

// shiftIntoIndex shifts a byte into a stream's index: the high byte is written first.
func (s *streamer) shiftIntoIndex(stream, value byte) {
	p := s.position(stream)
	p.set((p.get()>>s.shift<<8 | uint32(value)) << s.shift)
}

// control serves a write to the shared registers, of which two act on the stream that carries messages.
func (s *streamer) control(a Access, messages byte) {
	switch a.Addr {
	case dsWrite:
		*s.advance(messages) = a.Data
	case dsPointer:
		s.shiftIntoIndex(messages, a.Data)
	case setMode:
		s.Sampled = a.Data&0xF0 == 0
		s.setFast(a.Data&0x0F == 0)
	case callARM:
		if a.Data >= callWithMusic {
			s.callARM(a.Cycle)
		}
	}
}

func (s *streamer) isFastJump(code []byte) bool {
	return code[0] == jmpAbsolute && code[1] < s.jumpStreams && code[2] == 0
}

func (s *streamer) trapFastJumps(window *layout, rom *[WindowSize]byte) {
	for at := range uint16(WindowSize - 2) {
		if s.isFastJump(rom[at:]) {
			window.trap(Base+at+2, Base+at+2)
			window.tap(Base+at+1, fastpath.AsTarget, rom[at+1])
		}
	}
}

// jumps reports whether a read fetches either byte of the target of a fast jump.
func (s *streamer) jumps(a Access, f fetch) bool {
	at := a.Addr % WindowSize
	if f.opcode == jmpAbsolute && at < WindowSize-1 && s.isFastJump(s.bank(&s.cart.banks)[at-1:]) {
		s.JumpCycle = a.Cycle + 1
		s.JumpStream = f.value
		return true
	}
	return a.Cycle == s.JumpCycle
}

func (s *streamer) jumpByte() byte {
	return *s.advance(s.jumpStream + s.JumpStream%max(s.jumpStreams, 1))
}

// target is both fetches of a fast jump.
func (s *streamer) target(cycle int64, stream byte) uint16 {
	s.JumpCycle = cycle
	s.JumpStream = stream
	low := *s.advance(s.jumpStream + stream)
	high := *s.advance(s.jumpStream + stream)
	return uint16(low) | uint16(high)<<8
}

// read returns the next byte of a stream or, for the number after the last, the sound's level.
func (s *streamer) read(cycle int64, register byte) byte {
	if int(register) < s.count {
		return s.Streams[register].Read()
	}
	s.playUntil(cycle)
	return s.amplitude()
}

// amplitude returns the level of the sound, as the voices stand.
func (s *streamer) amplitude() (level byte) {
	waveform := func(voice int) uint32 { return binary.LittleEndian.Uint32(s.cart.ram[s.waveforms+4*voice:]) }
	if s.Sampled {
		sample := s.Voices[0].Phase >> s.sampleShift
		return s.armByte(waveform(0)+sample/2) >> (4 - sample%2*4) & 0x0F // the high nibble comes first
	}
	for i := range s.Voices {
		level += s.armByte(waveform(i) + s.Voices[i].Phase>>s.WaveShifts[i])
	}
	return level
}

func (s *streamer) armByte(addr uint32) byte {
	if addr < uint32(len(s.flash)) {
		return s.flash[addr]
	}
	if offset := addr - arm.RAMBase; offset < uint32(len(s.cart.ram)) {
		return s.cart.ram[offset]
	}
	return 0
}

func (s *streamer) inspect() []Register {
	registers := s.harmony.inspect()
	for i := range byte(s.count) {
		name := fmt.Sprint("DS", i)
		stream := &s.Streams[i]
		registers = append(registers, Register{name, s.position(i).get() >> s.shift},
			Register{name + "INC", uint32(binary.LittleEndian.Uint16(stream.Step[:]))})
	}
	return registers
}
