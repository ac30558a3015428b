package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/english"
)

// A Kind is a class of fault. Its value is the name that users see.
type Kind string

// The kinds.
const (
	FrameLength Kind = "frame-length"
	OddPAL      Kind = "odd-pal"
	ShortVSync  Kind = "short-vsync"
	NoVSync     Kind = "no-vsync"
	Unset       Kind = "unset"
	StartBank   Kind = "start-bank"
	Undriven    Kind = "undriven"
	Stack       Kind = "stack"
	WritePort   Kind = "write-port"
	Jam         Kind = "jam"
	WildCode    Kind = "wild-code"
	ARMTime     Kind = "arm-time"
	ARMFault    Kind = "arm-fault"
)

var kinds = [...]Kind{
	FrameLength, OddPAL, ShortVSync, NoVSync, Unset, StartBank, Undriven, Stack, WritePort, Jam, WildCode, ARMTime, ARMFault,
}

// KindNames lists what ParseKind accepts.
func KindNames() (names []string) {
	for _, kind := range kinds {
		names = append(names, string(kind))
	}
	return names
}

// ParseKind finds a kind by its name, in any letter case.
func ParseKind(name string) (Kind, error) {
	for _, kind := range kinds {
		if strings.EqualFold(name, string(kind)) {
			return kind, nil
		}
	}
	return "", fmt.Errorf("there is no kind of finding %q; choose from %s", name, strings.Join(KindNames(), ", "))
}

// A Finding is one fault at one place.
type Finding struct {
	Kind  Kind
	Place where.Place
	Where string // "file:line", or else the bank and the address
	Cause string // a sentence or two, about the first time
	Frame int    // of the first time; -1 is before the first VSYNC
	Count int

	quote   []string // the source line, and the uses of the macros that hold it
	cycle   int64
	ignored bool
}

func (f Finding) String() string {
	first := fmt.Sprintf("first in frame %d", f.Frame)
	if f.Frame < 0 {
		first = "first before frame 0"
	}
	lines := slices.Concat([]string{fmt.Sprintf("%s: %s: %s, %s", f.Where, f.Kind, first, english.Count(f.Count, "time"))},
		f.quote, []string{f.Cause})
	return strings.Join(lines, "\n    ")
}

// A spot is a place in few bytes, since one is kept for each instruction of note.
type spot struct {
	offset int32
	bank   int16
	addr   uint16
}

func spotOf(p where.Place) spot { return spot{int32(p.Offset), int16(p.Bank), p.Addr} }

func (s spot) place() where.Place {
	return where.Place{Addr: s.addr, Offset: int(s.offset), Bank: int(s.bank)}
}

// same ignores which mirror the code ran in.
func (s spot) same(other spot) bool { return s.id() == other.id() }

func (s spot) id() int32 {
	if s.offset >= 0 {
		return s.offset
	}
	return -1 - int32(s.addr&0x1FFF)
}

func (k *Checker) name(s spot) string { return s.place().Describe(k.symbols) }

// A moment is when something happened.
type moment struct {
	frame int
	cycle int64
}

func (k *Checker) now() moment { return moment{k.frame, k.cpu.Cycles} }

type findingKey struct {
	kind Kind
	id   int32
}

// report counts one occurrence. It words the cause only if someone will read it.
func (k *Checker) report(kind Kind, at spot, when moment, cause func() string) *Finding {
	key := findingKey{kind, at.id()}
	finding := k.byPlace[key]
	if finding == nil {
		finding = k.newFinding(kind, at, when)
		k.byPlace[key] = finding
	}
	if finding.Count++; finding.Count == 1 {
		finding.Cause = cause()
	}
	if k.onFinding != nil && !finding.ignored {
		latest := *finding
		latest.Cause, latest.Frame = cause(), when.frame
		k.onFinding(latest)
	}
	return finding
}

// ignoreMark, in a line's comment, excuses that line.
const ignoreMark = "sixer:ignore"

// newFinding returns an earlier one if that has the same source line, as the copies that REPEAT makes do.
func (k *Checker) newFinding(kind Kind, at spot, when moment) *Finding {
	finding := &Finding{Kind: kind, Place: at.place(), Where: k.name(at), Frame: when.frame, cycle: when.cycle}
	if span, ok := k.symbols.SpanAt(int(at.offset)); ok && at.offset >= 0 {
		text := k.symbols.Text(span.Position)
		finding.quote = []string{"| " + strings.Join(strings.Fields(text), " ")}
		for call := span.Call; call != nil; call = call.Outer {
			finding.quote = append(finding.quote, fmt.Sprintf("in macro %s, used at %s", call.Macro, call.Position))
			text += k.symbols.Text(call.Position)
		}
		finding.ignored = strings.Contains(strings.ToLower(text), ignoreMark)
	}
	finding.ignored = finding.ignored || slices.Contains(k.ignored, kind)
	for _, other := range k.findings {
		if other.Kind == kind && other.Where == finding.Where && slices.Equal(other.quote, finding.quote) {
			return other
		}
	}
	const most = 1000 // a program that has lost its way can be at fault everywhere
	if len(k.findings) < most {
		k.findings = append(k.findings, finding)
	}
	return finding
}

// variable names a byte of the console's RAM.
func (k *Checker) variable(addr uint16) string {
	if name := where.Variable(k.symbols, addr); name != "" {
		return fmt.Sprintf("%s ($%02X)", name, addr)
	}
	return fmt.Sprintf("$%02X", addr)
}
