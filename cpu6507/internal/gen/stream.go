package main

// The instructions with which kernels read a Stream.
var streamReaders = []string{"LDA #", "LDX #", "LDY #", "LDA abs", "LDX abs", "LDY abs", "LAX abs", "AND abs", "ORA abs"}

// The parts of reading the Stream s. They are pasted in, because the compiler inlines next to nothing into a function
// as long as sprint, and in this order they need so few machine registers that sprint's variables keep theirs.
const (
	locateStream = `p := s.Position
at := uint32(p[0]) | uint32(p[1])<<8 | uint32(p[2])<<16 | uint32(p[3])<<24`
	advanceStream = `next := at + (uint32(s.Step[0])|uint32(s.Step[1])<<8)<<((s.Shift-8)%32)
p[0], p[1], p[2], p[3] = byte(next), byte(next>>8), byte(next>>16), byte(next>>24)`
	loadStream = `index, v := uint(at>>(s.Shift%32)), byte(0)
if (s.Window == nil || s.Window[0]-byte(index) > s.Window[0]-s.Window[1]) && index < uint(len(s.Data)) {
	v = s.Data[index]
}`
)

func streamSource() string {
	return lines("package fastpath",
		"// Read returns the byte at the stream's position and moves on.",
		"func (s *Stream) Read() byte {", locateStream, advanceStream, loadStream, "return v", "}",
		"// Peek returns what Read would.",
		"func (s *Stream) Peek() byte {", locateStream, loadStream, "return v", "}")
}
