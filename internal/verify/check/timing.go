package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

type eventKind uint8

const (
	lineEnded    eventKind = iota // by WSYNC
	frameEnded                    // by VSYNC
	timerStarted                  // extra is the cycles until it passes 0
	timerRead                     // extra is the cycles from the first to the last of a row of reads
	armCalled                     // extra is the cycles that it would take
	unblanked
	restarted // from an instruction that led to the program's first
	strayed   // the same, by way of bytes that are not code
)

// An event is something that bears on a frame's length. Its cycle counts from the start of the frame's first line.
type event struct {
	at           spot
	cycle, extra int32
	kind         eventKind
	interval     uint8 // of a timer's start: the log2 of its interval; of a read: 1 if it is of the flags
	lost         bool  // a start that came just as the count passed 0, which the RIOT takes for the end of the new count
}

// An oddFrame is kept until there is a usual one to hold it against.
type oddFrame struct {
	when   moment
	lines  int
	events []event
	closer spot
}

// pending is what the last instruction did, where the outcome is still to be taken in.
type pending uint8

const (
	nothingPending pending = iota
	polled
	wroteVSync
	wroteVBlank
)

type timingState struct {
	origin        int64 // the cycle at which the frame's first line began
	events, usual []event
	early         []oddFrame
	entry         spot // the program's first instruction
	settled       bool // the frames of start-up are over
	grace         int  // the frames left in which they must be
	lastLines     int
	lastSwitch    int // the last frame in which RESET or SELECT was held

	syncing, blanked bool
	syncAt           spot
	syncCycle        int64
	pending          pending
	timerSet         bool
	timerSeed        int // what the program read from the timer before it first set it, or -1
}

const (
	lineCycles  = console.LineCycles
	graceFrames = 10
	// maxEvents bounds the memory of a frame that never ends.
	maxEvents = 4096
)

func (t *timingState) reset(c *console.Console, entry spot) {
	*t = timingState{origin: lineStart(c), grace: graceFrames, timerSeed: -1, lastSwitch: -graceFrames}
	if t.entry = entry; c.CPU().Cycles > 0 {
		t.entry = spot{offset: -1} // no code runs at address 0
	}
}

// lineStart returns the cycle at which a WSYNC in the line before would have ended.
func lineStart(c *console.Console) int64 {
	return instrument.Of(c).LineEnd(c.CPU().Cycles) - lineCycles
}

// entered comes as the program's first instruction is about to run. It excuses the frames of a program that restarts
// itself when the player asks, as it does those of power-on. Any other restart is the likely cause of an odd frame.
func (k *Checker) entered(entry spot) {
	const brkBytes, reaction = 3, 3
	byBRK := k.effect.stack == brkBytes && k.effect.role == pushes
	switch t := &k.timing; {
	case k.cpu.Cycles == 0:
		if k.at = entry; k.suspects == nil {
			k.reportProven(StartBank)
		}
	case !byBRK && (k.switchHeld() || k.frame-t.lastSwitch <= reaction):
		t.settled, t.grace, t.lastLines = false, graceFrames, 0
	case k.isCode(k.lastCode) && !k.isCode(k.at):
		k.mark(strayed, 0).at = k.lastCode
	default:
		k.mark(restarted, 0)
	}
}

func (k *Checker) switchHeld() bool {
	return k.console.Input().Switches&(console.Reset|console.Select) != 0
}

func (k *Checker) mark(kind eventKind, extra int64) *event {
	t := &k.timing
	if len(t.events) == maxEvents {
		t.events = t.events[:maxEvents-1]
	}
	t.events = append(t.events, event{at: k.at, cycle: int32(k.cpu.Cycles - t.origin), extra: int32(extra), kind: kind})
	return &t.events[len(t.events)-1]
}

// accessCycles is how far into an absolute load or store its access comes.
const accessCycles = 4

func (k *Checker) startTimer(addr uint16) {
	shift := [...]uint8{0, 3, 6, 10}[addr%4]
	e := k.mark(timerStarted, int64(k.register(k.effect.uses))<<shift+1)
	e.cycle, e.interval, k.timing.timerSet = e.cycle+accessCycles, shift, true
	timer, cycle := k.console.RIOT().Timer, k.cpu.Cycles+accessCycles
	e.lost = timer.Expired(cycle) && timer.Count(cycle) == 0xFF
}

func (k *Checker) pollTimer(addr uint16) {
	const longestTurn = 3 * lineCycles // of a loop that waits, which may hold a WSYNC
	t := &k.timing
	readsFlags := riot.Canonical(addr, false) == riot.TIMINT
	if !t.timerSet && t.timerSeed < 0 && !readsFlags {
		chip := k.console.RIOT()
		t.timerSeed = int(chip.Peek(k.cpu.Cycles+accessCycles, addr))
	}
	cycle := int32(k.cpu.Cycles + accessCycles - t.origin)
	if k.effect.mode == cpu6507.Absolute && !k.effect.stores {
		t.pending = polled
	}
	for i := len(t.events) - 1; i >= max(len(t.events)-2, 0); i-- {
		if e := &t.events[i]; e.kind == timerRead && e.at == k.at && cycle-e.cycle-e.extra <= longestTurn {
			if e.extra == 0 {
				k.waits[k.at.id()] = true
			}
			e.extra, t.events = cycle-e.cycle, t.events[:i+1]
			return
		}
	}
	e := k.mark(timerRead, 0)
	if e.cycle = cycle; readsFlags {
		e.interval = 1
	}
	if next := k.cpu.PC + 3; k.effects[k.console.Peek(next)].role == branches && int8(k.console.Peek(next+1)) < 0 {
		k.waits[k.at.id()] = true
	}
}

// ARMCall is for an owner of the cartridge's OnARMCall to pass each call on to.
func (k *Checker) ARMCall(call cart.ARMCall) {
	least, _ := call.Duration()
	k.mark(armCalled, least)
}

func (k *Checker) writeVBlank(value byte) {
	on := value&0x02 != 0
	if k.timing.blanked && !on {
		k.mark(unblanked, 0)
	}
	k.timing.blanked = on
}

func (k *Checker) writeVSync(value byte) {
	// The usual code turns VSYNC on somewhere in a line and off after three WSYNCs, which is a little short of three
	// whole lines, and every television takes it.
	const wanted, slack = 3, 8
	t, on := &k.timing, value&0x02 != 0
	switch {
	case on && !t.syncing:
		k.mark(frameEnded, 0)
		t.syncAt, t.syncCycle = k.at, k.cpu.Cycles
	case !on && t.syncing:
		lines, cycles := (lineStart(k.console)-t.origin)/lineCycles, k.cpu.Cycles-t.syncCycle
		if lines < wanted && cycles < wanted*lineCycles-slack && t.settled {
			k.report(ShortVSync, k.at, k.now(), func() string {
				return fmt.Sprintf("VSYNC, turned on at %s, ends here after %s (%d cycles). A television needs 3 lines.",
					k.name(t.syncAt), english.Count(lines, "line"), cycles)
			})
		}
	}
	t.syncing = on
}

func (k *Checker) endFrame(frame *console.Frame) {
	t, when := &k.timing, moment{frame.Number, k.cpu.Cycles}
	if len(t.events) == 0 || t.events[len(t.events)-1].kind != frameEnded { // by the first of two writes
		k.mark(frameEnded, 0)
		t.syncAt, t.syncCycle = k.at, k.cpu.Cycles
	}
	k.frames = frame.Number + 1
	k.stack.startFrame(k.cpu.S)
	if k.switchHeld() {
		t.lastSwitch = frame.Number
	}
	const shortest = 200 // lines; start-up code may write anything to VSYNC as it clears
	t.settled = t.settled || frame.Number >= 0 && t.grace < graceFrames &&
		(frame.Lines == k.usualLines || frame.Lines == t.lastLines && frame.Lines >= shortest) || t.grace == 0
	t.grace, t.lastLines = max(t.grace-1, 0), frame.Lines
	running, isRunning := k.unawaitedTimer(t.events)
	if t.settled {
		k.checkARM(when, t.events)
		k.checkLength(when, frame.Lines)
	}
	origin := instrument.Of(k.console).LineEnd(t.syncCycle) - lineCycles
	running.cycle -= int32(origin - t.origin)
	if t.origin, t.events = origin, t.events[:0]; isRunning && running.cycle+running.extra > 0 {
		t.events = append(t.events, running)
	}
}

// unawaitedTimer returns the start of a timer that a frame leaves running for the next to wait on.
func (k *Checker) unawaitedTimer(events []event) (start event, ok bool) {
	for i, e := range slices.Backward(events) {
		if e.kind == timerStarted {
			return e, k.waitFor(events, i) < 0
		}
	}
	return event{}, false
}

func (k *Checker) checkLength(when moment, lines int) {
	const mostEarly = 4096
	t := &k.timing
	switch {
	case lines == k.usualLines:
		t.usual, t.events = t.events, t.usual
		for _, odd := range t.early {
			k.reportLength(odd)
		}
		t.early = nil
		if lines < fewestLines || lines > mostLines {
			k.reportUnusable(when, lines)
		} else if lines%2 == 1 && k.console.Standard().Colours() == tia.PAL {
			k.report(OddPAL, t.syncAt, when, func() string {
				return fmt.Sprintf("The frames that this VSYNC starts have %d lines. A PAL television loses its colour "+
					"when the count is odd.", lines)
			})
		}
	case t.usual == nil && len(t.early) < mostEarly:
		t.early = append(t.early, oddFrame{when, lines, slices.Clone(t.events), t.syncAt})
	default:
		k.reportLength(oddFrame{when, lines, t.events, t.syncAt})
	}
}

// The line counts beyond which a picture rolls on any set. Published cartridges range from about 240 to 342.
const fewestLines, mostLines = 230, 350

func (k *Checker) reportUnusable(when moment, lines int) {
	k.report(FrameLength, k.timing.syncAt, when, func() string {
		shares, _ := k.shares(k.timing.usual)
		most := slices.MaxFunc(shares, func(a, b *share) int { return cmp.Compare(a.lines, b.lines) })
		return fmt.Sprintf("The frames that this VSYNC starts have %d lines, and a television needs about 262, or 312 for PAL. "+
			"The largest part, %s, is spent at %s.", lines, english.Count(int(most.lines), "line"), k.name(most.at))
	})
}

func (k *Checker) reportLength(odd oddFrame) {
	at, cause := k.blame(odd)
	k.report(FrameLength, at, odd.when, func() string {
		return fmt.Sprintf("The frame has %d lines instead of %d. %s", odd.lines, k.usualLines, cause)
	})
}

// checkARM adds up the time that ARM calls would take on a real cartridge, where the 6507 waits for them. It must fit
// before the timer that they run under passes 0 or, with no timer, before the blanking ends.
func (k *Checker) checkARM(when moment, events []event) {
	var timer, longest *event
	var debt int32
	settle := func(room int32, until string, end spot) {
		if longest != nil && debt > room {
			k.report(ARMTime, longest.at, when, func() string {
				return fmt.Sprintf("At 70 MHz the ARM code called here takes at least %d cycles (%.1f lines), and only %d are free "+
					"before %s at %s. On a real cartridge it overruns the blanking time.",
					debt, float64(debt)/lineCycles, max(room, 0), until, k.name(end))
			})
		}
		debt, longest = 0, nil
	}
	for i := range events {
		switch e := &events[i]; {
		case e.kind == armCalled:
			if debt += e.extra; longest == nil || e.extra > longest.extra {
				longest = e
			}
		case e.kind == timerStarted:
			timer, debt, longest = e, 0, nil
		case e.kind == timerRead && timer != nil && k.waits[e.at.id()]:
			settle(max(timer.cycle+timer.extra-e.cycle, e.extra), "the timer ends the wait", e.at)
			timer = nil
		case longest != nil && (e.kind == frameEnded || e.kind == unblanked && timer == nil):
			settle(e.cycle-longest.cycle, "the write", e.at)
		}
	}
}
