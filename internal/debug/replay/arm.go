package replay

import (
	"slices"

	"github.com/sixer-emu/sixer/arm"
	"github.com/sixer-emu/sixer/asm/source"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/armsource"
)

// An ARM call runs whole within one of the 6507's instructions, so a console cannot stand still in it. To show a time
// inside a call, a machine runs that instruction, copies the ARM's registers and RAM on the way, goes back to before
// the instruction, and puts the copied RAM in place. Such a machine is only looked at, and never run.

// An ARMStop is the ARM at a time inside a call.
type ARMStop struct {
	*armsource.Tracker
	Registers arm.Registers
	Flags     arm.Flags
	Spent     arm.Cost // by the call so far
	// View is the line that the stop shows. Where functions are inlined, one instruction has several.
	View armsource.LineStart
}

// Frames returns the call stack of C functions, the innermost first.
func (s *ARMStop) Frames() []*armsource.Frame { return s.Tracker.Frames(s.View, &s.Registers) }

// An armEdit is a change that the user made inside a call. A snapshot cannot hold one, so replays make it again.
type armEdit struct {
	at        Time
	ram       map[int]byte // by offset
	registers arm.Registers
}

// HasARMSource reports whether the machine has ARM code that can be stepped, which takes its ELF file.
func (m *Machine) HasARMSource() bool { return m.processor != nil }

// Processor returns the cartridge's ARM, for OnThumb to look at.
func (m *Machine) Processor() *arm.Machine { return m.processor }

// ThumbTime returns the time at which OnThumb is being called.
func (m *Machine) ThumbTime() Time { return Time{m.Probe.LastCycle, m.Thumb.Step} }

// prepareARM has the ARM observed during the next step if anything needs that, and else leaves it at full speed.
func (m *Machine) prepareARM() {
	const longestStep = 2 * console.PieceLines * console.LineCycles
	editIsNear := slices.ContainsFunc(m.Past.armEdits, func(e armEdit) bool {
		return m.Now() <= e.at.Cycle && e.at.Cycle < m.Now()+longestStep
	})
	m.Thumb.Step = 0
	if m.OnThumb != nil || editIsNear {
		m.processor.Observe(m.observeThumb)
	}
}

func (m *Machine) followThumb(addr uint32, first bool) {
	if first && m.thumbCycle != m.Probe.LastCycle {
		m.thumbCycle = m.Probe.LastCycle
		m.Thumb.Step = 0
	}
	m.Thumb.Follow(addr, first, m.processor.Registers())
	m.ObservingThumb = true
	for i := range m.Past.armEdits {
		if edit := &m.Past.armEdits[i]; edit.at == m.ThumbTime() {
			m.change(func() { edit.apply(m.processor) })
		}
	}
	if m.OnThumb != nil {
		m.OnThumb()
	}
	m.ObservingThumb = false
}

func (e *armEdit) apply(processor *arm.Machine) {
	for offset, value := range e.ram {
		processor.RAM()[offset] = value
	}
	*processor.Registers() = e.registers
}

// Enter makes the machine show a step of the ARM call that its next instruction makes, or the last step if the call
// has fewer. It reports whether there is such a call. The machine must be restored before it runs again.
func (m *Machine) Enter(step int) bool {
	if !m.HasARMSource() {
		return false
	}
	var before Snapshot
	m.Save(&before)
	lastFrame := m.LastFrame
	m.LastFrame = console.Frame{} // so that the step and the restore leave its picture alone

	var stop *ARMStop
	var ram []byte
	m.OnThumb = func() {
		if p := m.processor; m.Thumb.Step == step {
			stop = &ARMStop{Tracker: m.Thumb.Clone(), Registers: *p.Registers(), Flags: p.Flags(), Spent: p.Spent()}
			ram = slices.Clone(p.RAM())
		}
	}
	m.Replay()
	m.OnThumb = nil
	steps := m.Thumb.Step
	m.Restore(&before)
	m.LastFrame = lastFrame
	if stop == nil {
		return 0 < steps && steps < step && m.Enter(steps)
	}
	copy(m.processor.RAM(), ram)
	m.Inside = stop
	m.Show(stop.Map.View(stop.PC))
	return true
}

// Show chooses the line that a machine inside a call shows, and so the function whose locals have names.
func (m *Machine) Show(view armsource.LineStart) {
	m.Env.ARM = m.Inside.Frame(view, &m.Inside.Registers)
	m.Inside.View = armsource.LineStart{Position: view.Position, Level: m.Env.ARM.Level}
}

// NoteARMEdit adds to the history the difference between two machines that show the same time inside a call.
func (p *Past) NoteARMEdit(before, after *Machine) {
	edit := armEdit{Time{after.Now(), after.Inside.Step}, map[int]byte{}, after.Inside.Registers}
	for offset, value := range after.processor.RAM() {
		if before.processor.RAM()[offset] != value {
			edit.ram[offset] = value
		}
	}
	p.ForgetARMEditsAfter(edit.at)
	p.armEdits = append(p.armEdits, edit)
}

// ForgetARMEditsAfter drops the edits inside calls that come after a time, or that the history no longer reaches.
func (p *Past) ForgetARMEditsAfter(at Time) {
	p.armEdits = slices.DeleteFunc(p.armEdits, func(e armEdit) bool {
		return e.at.Compare(at) > 0 || e.at.Cycle < p.Start()
	})
}

// HasText reports whether the source of a line is at hand, as that of a compiler's library is not.
func (p *Past) HasText(line source.Position) bool { return p.Program.Source().Lines(line.File) != nil }
