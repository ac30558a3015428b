package check

import (
	"fmt"
	"strings"
)

// A Kind is a class of fault. Its value is the name that users see.
type Kind string

// The kinds.
const (
	FrameLength  Kind = "frame-length"
	Overrun      Kind = "overrun"
	PageCrossing Kind = "page-crossing"
	OddPAL       Kind = "odd-pal"
	ShortVSync   Kind = "short-vsync"
	SecondVSync  Kind = "second-vsync"
	NoVSync      Kind = "no-vsync"
	Unset        Kind = "unset"
	StartBank    Kind = "start-bank"
	Undriven     Kind = "undriven"
	Stack        Kind = "stack"
	WritePort    Kind = "write-port"
	Jam          Kind = "jam"
	WildCode     Kind = "wild-code"
	ARMTime      Kind = "arm-time"
	ARMFault     Kind = "arm-fault"
)

// kinds lists every kind, with the sentence that describes it in a SARIF file.
var kinds = [...]struct {
	Kind
	summary string
}{
	{FrameLength, "A frame is longer or shorter than it should be."},
	{Overrun, "A WSYNC is sometimes reached just after its line has ended."},
	{PageCrossing, "The extra cycle of a page crossing changes the picture."},
	{OddPAL, "PAL frames have an odd number of lines."},
	{ShortVSync, "VSYNC lasts for less than three lines."},
	{SecondVSync, "A frame has a second VSYNC."},
	{NoVSync, "The program stops making frames."},
	{Unset, "The result depends on something that the program never set."},
	{StartBank, "The result depends on the bank in which the cartridge wakes."},
	{Undriven, "The result depends on bits that the TIA does not drive."},
	{Stack, "The stack and a variable overwrite each other."},
	{WritePort, "The write port of the cartridge's RAM is read."},
	{Jam, "A JAM opcode stops the processor."},
	{WildCode, "The program runs code from outside ROM and RAM."},
	{ARMTime, "ARM code does not fit in the blanking time."},
	{ARMFault, "ARM code crashes."},
}

// KindNames lists what ParseKind accepts.
func KindNames() (names []string) {
	for _, kind := range kinds {
		names = append(names, string(kind.Kind))
	}
	return names
}

// ParseKind finds a kind by its name, in any letter case.
func ParseKind(name string) (Kind, error) {
	for _, kind := range kinds {
		if strings.EqualFold(name, string(kind.Kind)) {
			return kind.Kind, nil
		}
	}
	return "", fmt.Errorf("there is no kind of finding %q; choose from %s", name, strings.Join(KindNames(), ", "))
}
