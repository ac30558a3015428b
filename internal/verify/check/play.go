package check

import (
	"cmp"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/riot"
)

// A play is a console that is being fed the game's input.
type play struct {
	*replayer
	console    *console.Console
	runner     *drive.Runner
	edits      []Edit // that are still to be made
	keepsTimer bool   // boot is not to seed the timer
	// lead is how far the console's frame numbers are ahead of the control's.
	lead int
}

func (r *replayer) newPlay(c *console.Console) *play {
	runner := drive.NewRunner(c, r.Input)
	runner.PiecesOnly = true
	p := &play{replayer: r, console: c, runner: runner}
	if r.Script != nil {
		p.edits = r.Script.Edits
	}
	return p
}

// newUnseenPlay is newPlay for a play of which only the signatures are wanted.
func (r *replayer) newUnseenPlay(c *console.Console) *play {
	instrument.Of(c).OmitPixels()
	return r.newPlay(c)
}

// Replay plays the game again up to the first time of a finding that Run has made. It returns the console, which is
// about to run the instruction at fault, and the history that led there.
func (f Finding) Replay() (*console.Console, *drive.History) {
	const longestPiece = 2 * console.PieceLines * lineCycles
	c := f.replayer.powerOn()
	p := f.replayer.newPlay(c)
	p.runner.History = drive.NewHistory(c)
	// An error that leaves the console able to run is one that the finding itself tells of.
	for c.CPU().Cycles < f.Cycle-longestPiece && c.Err() == nil {
		_, _ = p.advance()
	}
	for c.CPU().Cycles < f.Cycle && c.Err() == nil {
		_, _ = p.step()
	}
	p.makeEdits()
	return c, p.runner.History
}

// alignInput makes the present frame get the input of a frame of the control, whatever the console's number for it.
func (p *play) alignInput(controlFrame int) {
	p.lead = p.console.Beam().Frame - controlFrame
	p.runner.SetSource(drive.Delay(p.Input, p.lead))
}

// makeEdits makes the edits that are due, and reports whether another falls within the present frame.
func (p *play) makeEdits() (pending bool) {
	for len(p.edits) > 0 {
		now, due := p.console.Beam(), p.edits[0].At
		now.Frame -= p.lead
		if cmp.Or(now.Frame-due.Frame, now.Line-due.Line, now.Clock-due.Clock) < 0 {
			return now.Frame == due.Frame
		}
		p.edits[0].Apply(p.console)
		p.edits = p.edits[1:]
		if p.runner.History != nil {
			p.runner.History.NoteEdit(p.console)
		}
	}
	return false
}

// step is the runner's Step, with the edits.
func (p *play) step() (*console.Frame, error) {
	p.makeEdits()
	return p.runner.Step()
}

// advance is the runner's Advance, with the edits.
func (p *play) advance() (*console.Frame, error) {
	for p.makeEdits() && p.console.Err() == nil {
		if piece, err := p.runner.Step(); piece != nil {
			return piece, err
		}
	}
	return p.runner.Advance()
}

// runFrame runs to the end of the frame, and returns its last piece.
func (p *play) runFrame() (*console.Frame, error) {
	for {
		piece, err := p.advance()
		if piece.Ended || err != nil {
			return piece, err
		}
	}
}

// startRecord boots, and returns a record that has no frames yet.
func (p *play) startRecord() *record {
	booted := p.boot()
	return &record{first: p.console.Beam().Frame, stopped: !booted, neverStarted: !booted}
}

// extend plays on up to the start of a frame.
func (p *play) extend(made *record, end int) {
	for made.end() < end && !made.stopped {
		frame, err := p.runFrame()
		made.stopped = err != nil
		if !made.stopped {
			p.add(made, frame)
		}
	}
}

// boot runs to the first VSYNC that is meant, so that replays line up although their start-up takes more or less time,
// or writes rubbish to VSYNC as it clears the TIA. For the same reason it shows each replay the same first count of
// the timer, from which many programs seed a generator.
func (p *play) boot() (ok bool) {
	const mostStrayVSyncs = 16
	awaitsTimer := p.timerSeed != noTimerSeed && !p.keepsTimer
	for strays := 0; strays < mostStrayVSyncs; {
		run := p.advance
		if awaitsTimer {
			awaitsTimer = !p.seedTimer()
			run = p.step
		}
		piece, err := run()
		switch {
		case err != nil:
			return false
		case piece == nil || !piece.Ended:
		case vsyncWasMeant(p.console):
			return true
		default:
			strays++
		}
	}
	return true
}

// vsyncWasMeant reports whether the instruction that has just started a frame names VSYNC.
func vsyncWasMeant(c *console.Console) bool { return decode.EffectOf(c.Peek(c.CPU().At)).IsDirect() }

// seedTimer sets the timer if the next instruction reads it, and reports whether that instruction uses the timer.
func (p *play) seedTimer() (isUsed bool) {
	c := p.console
	pc := c.CPU().PC
	effect := decode.EffectOf(c.Peek(pc))
	addr := uint16(c.Peek(pc+1)) | uint16(c.Peek(pc+2))<<8
	isAbsolute := effect.HasOperand && effect.Mode == cpu6507.Absolute
	if !isAbsolute || console.Decode(addr) != console.RIOT || !riot.IsTimer(addr) {
		return false
	}
	if effect.Loads {
		_ = c.Poke(riot.T1024T, byte(p.timerSeed+1)) // the RIOT refuses nothing; the count falls by one at once
	}
	return true
}
