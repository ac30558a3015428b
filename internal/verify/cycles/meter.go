package cycles

import (
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/where"
	"github.com/sixer-emu/sixer/internal/verify/decode"
	"github.com/sixer-emu/sixer/tia"
)

// A meter adds what one console does to a profile.
type meter struct {
	*decode.Decoder
	profile *Profile
	copies  *where.Copies
	console *console.Console

	path          Path
	justAfterLine []*tally // the latest instructions, if they ended just after the end of a line
	blanked       bool
	countdown     decode.Countdown
	// The reads of the timer that may be the turns of one wait.
	reader              *tally
	firstRead, lastRead int64
	readerWait          decode.Wait
}

// Watch adds all that a console runs to the profile, until stop is called. The console must hold the profile's image.
// Stop before restoring a snapshot, and watch again afterwards.
func (p *Profile) Watch(c *console.Console) (stop func()) {
	m := &meter{Decoder: decode.New(c), profile: p, console: c}
	m.copies = where.NewCopies(p.image, p.symbols)
	m.readBlanking()
	return c.Observe(console.Observer{Instruction: m.instruction, SkipsWaits: true})
}

// Play watches a console for so many frames under some input. It calls progress, unless that is nil, with the frames
// played so far. An error is what stopped the program early; the profile still has all that came before.
func (p *Profile) Play(c *console.Console, input drive.Source, frames int, progress func(frames int)) error {
	defer p.Watch(c)()
	runner := drive.NewRunner(c, input)
	runner.PiecesOnly = true
	for played := range frames {
		if _, err := runner.RunFrame(); err != nil {
			return err
		}
		if progress != nil {
			progress(played + 1)
		}
	}
	return nil
}

func (m *meter) readBlanking() {
	const blanks = 0x02
	m.blanked = m.console.TIA().Written[tia.VBLANK]&blanks != 0
}

func (m *meter) instruction(uint16) {
	if m.TIARegister == tia.VBLANK {
		m.readBlanking()
	}
	entries := m.RunAhead()
	for i := range entries {
		m.Take(m.CodeAt(entries[i].PC), &entries[i])
		m.count()
	}
	m.Next()
	m.count()
}

// count adds the decoder's instruction to its tally.
func (m *meter) count() {
	place := m.Place
	if place.Offset < 0 { // a copy of code in RAM counts for the code that it was copied from
		place = m.copies.Trace(m.console, place)
		m.ID = decode.IDOf(place)
	}
	for int(m.ID) >= len(m.profile.tallies) {
		m.profile.tallies = append(m.profile.tallies, nil)
	}
	t := m.profile.tallies[m.ID]
	if t == nil {
		t = newTally(&m.Instruction)
		m.profile.tallies[m.ID] = t
		if m.profile.OnFirstRun != nil {
			m.profile.OnFirstRun(place)
		}
	}
	if t == m.reader && (m.readerWait.Known || m.End-m.lastRead <= decode.LongestWaitTurn) {
		m.lastRead = m.End // only the first turn of a wait tells when it was reached
		return
	}
	if t.add(&m.Instruction) {
		m.justAfterLine = append(m.justAfterLine, t)
	} else {
		m.justAfterLine = m.justAfterLine[:0]
	}
	t.inPicture = t.inPicture || !m.blanked
	switch {
	case m.TIARegister != decode.NoRegister:
		m.writeTIA(t)
	case m.ReadsTimer():
		m.readTimer(t)
	case m.StartsTimer():
		m.endWait()
		m.countdown = m.Countdown()
	}
}

func (m *meter) writeTIA(t *tally) {
	t.registers |= 1 << m.TIARegister
	if m.TIARegister != tia.WSYNC {
		m.path.Write(m.TIARegister, m.End, m.LineStart)
		return
	}
	t.setsLines = t.setsLines || !m.isBlankUnderTimer()
	stretch := t.stretches.Arrive(&m.path, m.Decoder)
	m.path.fromClearing = t.clearsTIA()
	for _, before := range m.justAfterLine {
		if before.stretch == nil || stretch.Miss(m.SinceWSYNC()) > 0 {
			before.stretch = stretch
		}
	}
}

// isBlankUnderTimer reports whether the timer runs while nothing is shown. Few programs blank their first frame.
func (m *meter) isBlankUnderTimer() bool {
	return m.End < m.countdown.FallsBelow(1) && (m.blanked || m.console.Beam().Frame <= 0)
}

func (m *meter) readTimer(t *tally) {
	m.endWait()
	wait, loops := m.Wait()
	if !loops || m.countdown == (decode.Countdown{}) {
		return
	}
	m.reader, m.readerWait = t, wait
	m.firstRead, m.lastRead = m.End, m.End
	if wait.Known {
		t.addTimerWait(m.countdown.FallsBelow(wait.Below) - m.End)
	}
}

// endWait gives a wait whose code does not show what it waits for the time that it spent, as its time to spare.
func (m *meter) endWait() {
	if m.reader != nil && !m.readerWait.Known {
		m.reader.addTimerWait(m.lastRead - m.firstRead)
	}
	m.reader = nil
}

func (t *tally) addTimerWait(spare int64) {
	if t.timer == nil || int(spare) < t.timer.Spare {
		t.timer = &Wait{Timer: true, Spare: int(spare)}
	}
}
