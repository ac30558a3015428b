package check

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

const (
	lineCycles = console.LineCycles
	// startUpFrames is the most frames after power-on that are excused.
	startUpFrames = 10
	// A picture with fewer or more lines rolls on any set. Published cartridges range from about 240 to 342.
	fewestLines, mostLines = 230, 350
	// signalBit is the bit of VSYNC and of VBLANK that turns the signal on.
	signalBit = 0x02
)

// standardLines are the lengths of NTSC's and of PAL's frames.
var standardLines = [...]int{262, 312}

func isStandard(lines int) bool { return slices.Contains(standardLines[:], lines) }
func isUsable(lines int) bool   { return fewestLines <= lines && lines <= mostLines }

func (k *Checker) losesColour(lines int) bool {
	return lines%2 == 1 && k.console.Standard().Colours() == tia.PAL
}

// frameState is what is known of the frames so far.
type frameState struct {
	number          int // of the frame in progress, as the console counts
	shown           int // the frames that have ended, as a television counts
	lastWithNewCode int // the last frame in which an instruction ran for the first time
	lastWithSwitch  int // the last frame in which RESET or SELECT was held

	entry   where.Place // the program's first instruction
	entryID decode.ID   // or -1 if the checker was not there to see it

	settled     bool // the frames of start-up are over
	startUpLeft int  // the frames within which they must be
	lastLines   int

	blanked   bool
	sync      syncPulse   // the latest
	opener    where.Place // the write that began this frame
	firstSync where.Place // the first write that named VSYNC and turned it on
	// linesBefore is the lines from the frame's first VSYNC to a second one that followed it closely.
	linesBefore int
	shortSync   *Finding // made in this frame

	// unjudged has the odd frames that came before any usual one, with which they could be compared.
	unjudged []pastFrame
	// firstPart is a short frame that may turn out to be only the first part of a whole one.
	firstPart *pastFrame
}

// A syncPulse is a time for which VSYNC is on.
type syncPulse struct {
	isOn      bool
	at        where.Place // the write that turned it on
	when      moment
	cycle     int64 // of the write
	lineStart int64
}

// A pastFrame is a frame that has ended.
type pastFrame struct {
	lines          int
	events         []event
	opener, closer where.Place // the writes that turned VSYNC on
	end            moment
}

func newFrameState(c *console.Console, next where.Place) frameState {
	f := frameState{
		number:         c.Beam().Frame,
		lastWithSwitch: -startUpFrames,
		entry:          next,
		entryID:        decode.IDOf(next),
		startUpLeft:    startUpFrames,
		blanked:        c.TIA().Written[tia.VBLANK]&signalBit != 0,
	}
	if c.CPU().Cycles > 0 {
		f.entryID = -1
	}
	return f
}

// enteredProgram is called as the program's first instruction is about to run. A program that restarts itself when
// the player asks is excused the frames of its start-up again. Any other restart is the likely cause of an odd frame.
func (k *Checker) enteredProgram(last lastInstruction) {
	const reactionFrames = 3
	f := &k.frames
	playerAsked := k.switchIsHeld() || f.number-f.lastWithSwitch <= reactionFrames
	switch {
	case k.in.Start == 0:
		k.reportProvenAtPowerOn()
	case playerAsked && last.opcode != decode.BRK:
		f.settled = false
		f.startUpLeft = startUpFrames
		f.lastLines = 0
	case k.hasStrayed(last.place):
		k.addEvent(strayed).at = k.leftCodeAt
	default:
		k.addEvent(restarted).at = last.place
	}
}

func (k *Checker) switchIsHeld() bool {
	return k.console.Input().Switches&(console.Reset|console.Select) != 0
}

func (k *Checker) writeVBlank(value byte) {
	blanks := value&signalBit != 0
	if k.frames.blanked && !blanks {
		k.addEvent(unblanked)
	}
	k.frames.blanked = blanks
}

func (k *Checker) writeVSync(value byte) {
	sync := &k.frames.sync
	turnsOn := value&signalBit != 0
	switch {
	case turnsOn && !sync.isOn:
		k.startSync()
	case !turnsOn && sync.isOn:
		k.checkSyncLength()
	}
	sync.isOn = turnsOn
}

func (k *Checker) startSync() {
	k.addEvent(frameEnded)
	sync := &k.frames.sync
	if k.frames.firstSync == (where.Place{}) && k.in.IsDirect() {
		k.frames.firstSync = k.in.Place
	}
	sync.at = k.in.Place
	sync.when = k.now()
	sync.cycle = k.in.End
	sync.lineStart = k.in.StartOfLine(k.in.End)
}

// checkSyncLength is called as VSYNC is turned off. The usual code turns it on somewhere in a line and off after three
// WSYNCs, which is a little short of three whole lines, and every television takes that.
func (k *Checker) checkSyncLength() {
	const wantedLines, slackCycles = 3, 8
	f := &k.frames
	lines := (k.in.StartOfLine(k.in.End) - f.sync.lineStart) / lineCycles
	cycles := k.in.End - f.sync.cycle
	if lines >= wantedLines || cycles >= wantedLines*lineCycles-slackCycles || !f.settled || f.linesBefore > 0 {
		return
	}
	f.shortSync = k.report(ShortVSync, k.in.Place, k.now(), func() string {
		return fmt.Sprintf("VSYNC, turned on at %s, ends here after %s (%d cycles). A television needs 3 lines.",
			k.name(f.sync.at), english.Count(lines, "line"), cycles)
	})
}

// endFrame is called just after the write that turned VSYNC on.
func (k *Checker) endFrame(made *console.Frame) {
	f := &k.frames
	if !k.events.endsWith(frameEnded) { // it was the first write of a read-modify-write
		k.startSync()
	}
	lines := f.linesBefore + made.Lines
	if made.Number >= 0 && lines <= drive.SecondVSyncLines {
		k.joinEarlyVSync(lines)
		return
	}
	if made.Number >= 0 {
		f.shown++
	}
	k.stack.startFrame(k.cpu.S)
	if k.switchIsHeld() {
		f.lastWithSwitch = made.Number
	}
	f.settle(lines, k.usualLines)
	runningTimer := k.unawaitedTimer()
	if f.settled {
		k.checkARMTime()
		if len(made.Video) == made.Lines*console.Width { // and it did not come in pieces
			k.confirmOverruns(made.Video)
		}
		k.judgeFrame(pastFrame{
			lines: lines, events: k.events.present,
			opener: f.opener, closer: f.sync.at, end: f.sync.when,
		})
	}
	k.events.startFrame(f.sync.lineStart, runningTimer)
	f.opener = f.sync.at
	f.linesBefore = 0
	f.shortSync = nil
}

// joinEarlyVSync lets the frame go on through a VSYNC that follows its first so closely that a television sees one.
func (k *Checker) joinEarlyVSync(lines int) {
	f := &k.frames
	k.events.present = k.events.present[:len(k.events.present)-1]
	f.linesBefore = max(lines, 1)
	if !f.settled {
		return
	}
	if f.shortSync != nil { // the first of the two was no VSYNC of its own
		f.shortSync.Count--
		f.shortSync = nil
	}
	k.report(SecondVSync, f.sync.at, f.sync.when, func() string {
		return fmt.Sprintf("This turns VSYNC on again, %s after %s did. Most televisions take the two for one, "+
			"but some jump or lose their colour.", english.Count(lines, "line"), k.name(f.opener))
	})
}

// settle decides whether start-up is over, now that a frame has ended. It is once a frame has the usual length, or the
// same plausible length as the one before.
func (f *frameState) settle(lines, usualLines int) {
	const shortestPlausible = 200 // start-up code may write anything to VSYNC as it clears the TIA
	isFirst := f.startUpLeft == startUpFrames || f.number < 0
	isSteady := lines == usualLines || lines == f.lastLines && lines >= shortestPlausible
	if isSteady && !isFirst || f.startUpLeft == 0 {
		f.settled = true
	}
	f.startUpLeft = max(f.startUpLeft-1, 0)
	f.lastLines = lines
}

// judgeFrame checks the length of the frame that has just ended.
func (k *Checker) judgeFrame(frame pastFrame) {
	f := &k.frames
	if first := f.firstPart; first != nil {
		f.firstPart = nil
		if k.reportSplitFrame(*first, frame) {
			return
		}
		k.judgeOddFrame(*first)
	}
	endsElsewhere := !samePlace(frame.closer, frame.opener) && !samePlace(frame.closer, f.firstSync)
	switch {
	case frame.lines == k.usualLines:
		k.judgeUsualFrame(frame)
	case frame.lines < k.usualLines-drive.SecondVSyncLines && endsElsewhere:
		frame.events = slices.Clone(frame.events)
		f.firstPart = new(frame)
	default:
		k.judgeOddFrame(frame)
	}
}

// reportSplitFrame reports two short frames that are one whole frame with a VSYNC in its middle.
func (k *Checker) reportSplitFrame(first, second pastFrame) (isSplit bool) {
	const slackLines = 4 // that the second VSYNC may add
	extra := first.lines + second.lines - k.usualLines
	if extra < 0 || extra > slackLines || !samePlace(first.opener, second.closer) {
		return false
	}
	k.frames.shown--
	k.report(SecondVSync, first.closer, first.end, func() string {
		return fmt.Sprintf("This turns VSYNC on again, %s into the frame that %s began. A television rolls.",
			english.Count(first.lines, "line"), k.name(first.opener))
	})
	return true
}

func (k *Checker) judgeOddFrame(frame pastFrame) {
	const mostUnjudged = 4096
	if k.events.usual != nil || len(k.frames.unjudged) >= mostUnjudged {
		k.reportOddFrame(frame)
		return
	}
	frame.events = slices.Clone(frame.events)
	k.frames.unjudged = append(k.frames.unjudged, frame)
}

func (k *Checker) judgeUsualFrame(frame pastFrame) {
	// The old list of usual events is used again for the next frame's.
	k.events.usual, k.events.present = k.events.present, k.events.usual
	k.rerunner.keepAsUsual()
	for _, odd := range k.frames.unjudged {
		k.reportOddFrame(odd)
	}
	k.frames.unjudged = nil

	if k.reportSteadyOverrun(frame) {
		return
	}
	switch {
	case !isUsable(frame.lines):
		k.reportUnusableLength(frame)
	case k.losesColour(frame.lines):
		k.report(OddPAL, frame.closer, frame.end, func() string {
			return fmt.Sprintf("The frames that this VSYNC starts have %d lines. "+
				"A PAL television loses its colour when the count is odd.", frame.lines)
		})
	}
}

func (k *Checker) reportUnusableLength(frame pastFrame) {
	k.report(FrameLength, frame.closer, frame.end, func() string {
		largest := k.sharesOf(frame.events).largest()
		return fmt.Sprintf("The frames that this VSYNC starts have %d lines, and a television needs about 262, "+
			"or 312 for PAL. The largest part, %s, is spent at %s.",
			frame.lines, english.Count(largest.lines, "line"), k.name(largest.at))
	})
}

func (k *Checker) reportOddFrame(frame pastFrame) {
	blamed := k.blame(frame)
	when := blamed.event.when
	when.frame = frame.end.frame
	if !blamed.inOddFrame {
		when.cycle = frame.end.cycle
	}
	k.report(FrameLength, blamed.event.at, when, func() string {
		cause := fmt.Sprintf("The frame has %d lines instead of %d. %s", frame.lines, k.usualLines, blamed.cause)
		if blamed.slowPart != nil && frame.end.frame == k.frames.number {
			cause += k.describeSlowCode(blamed.slowPart, blamed.usualPart)
		}
		return cause
	})
}
