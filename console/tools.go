package console

import (
	"slices"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/core/fastpath"
	"github.com/sixer-emu/sixer/internal/core/instrument"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// tools is the console as sixer's own tools see it. The interface instrument.Tools documents its methods.
type tools Console

// toolSocket has a lower-case name so that the field that embeds it is not exported.
type toolSocket = instrument.Socket

// hooks are the functions that tools have set. Any may be nil.
type hooks struct {
	floatTIA       func(last byte) byte
	onPortAccess   func(instrument.Access)
	onSaveKeyWrite func(int, []controller.StoredByte)
}

func (t *tools) FloatTIA(float func(last byte) byte)           { t.floatTIA = float }
func (t *tools) OnPortAccess(accessed func(instrument.Access)) { t.onPortAccess = accessed }
func (t *tools) LineEnd(cycle int64) int64                     { return t.cpu.Fast.LineEnd(cycle) }

func (t *tools) OmitPixels() { t.tia.OmitPixels() }

func (t *tools) SkipDrawing(skip bool) {
	t.skipsDrawing = skip
	t.missedDrawing = false
}

func (t *tools) MissedDrawing() bool { return t.missedDrawing }

func (t *tools) ShowLayers(on bool) {
	(*Console)(t).Beam() // finishes the lines that are due
	t.tia.ShowLayers(on)
}

func (t *tools) RunUntil(limit int64, probe *instrument.Probe) (delivered bool, err error) {
	c := (*Console)(t)
	cpu := &c.cpu
	probe.Wrote = 0
	probe.StopRequested = false
	probe.LastCycle = cpu.Cycles
	probe.LastStack = cpu.S
	cpu.Fast.Log.Empty()
	if err := c.Err(); err != nil {
		return false, err
	}
	c.delivered = false
	cpu.Limit = min(limit, c.pieceEnd())
	var last instrument.MappedAddr
	for {
		last = instrument.MappedAddr{Addr: cpu.PC, Mapping: c.cart.Mapping()}
		probe.LastCycle = cpu.Cycles
		cpu.Fast.Log.Empty()
		if c.observers == nil {
			cpu.Step()
		} else {
			c.stepObserved()
		}
		for _, write := range t.Writes() {
			if probe.Watched[write.Addr&addressMask] {
				probe.StopRequested = true
			}
			if Decode(write.Addr) == TIA {
				register := write.Addr & tia.WriteMask
				probe.Writers[register] = instrument.Writer{MappedAddr: last, Value: write.Value}
				probe.Wrote |= 1 << register
			}
		}
		if cpu.Cycles >= cpu.Limit || cpu.S != probe.LastStack || probe.StopRequested || cpu.Jammed {
			break
		}
		if probe.MayStop[cpu.PC&addressMask] && probe.Stops(cpu.PC) {
			break
		}
	}
	probe.Last = last
	c.replayQueue()
	frame, err := c.endStep()
	return frame != nil, err
}

func (t *tools) RunAhead(journal *fastpath.Journal) []fastpath.Entry {
	if !t.mayRunAhead || len(t.observers) != 1 {
		return nil
	}
	return t.cpu.RunAhead(journal)
}

func (t *tools) Writes() []fastpath.Write {
	writes := t.cpu.Fast.Log.Writes()
	if len(writes) == 1 { // a plain store, whose value a BUS cartridge may have changed
		writes[0].Value = t.cpu.Data
	}
	return writes
}

// notePortAccess tells the hook of an access if that concerns the controllers.
func (c *Console) notePortAccess(access instrument.Access) {
	access.Addr = Canonical(access.Addr, access.Write)
	readsInput := !access.Write && access.Addr >= tia.INPT0 && access.Addr <= tia.INPT5
	if readsInput || access.Addr == riot.SWCHA || access.Write && access.Addr == riot.SWACNT {
		c.onPortAccess(access)
	}
}

func (t *tools) OnSaveKeyWrite(stored func(int, []controller.StoredByte)) { t.onSaveKeyWrite = stored }

func (t *tools) SaveKeys() (memories []*controller.Memory) {
	for _, chip := range (*Console)(t).saveKeys() {
		memories = append(memories, &chip.Memory)
	}
	return memories
}

// drivePort sets a port's direction pins. If that ends a write to a SaveKey, it tells the hook.
func (c *Console) drivePort(port *controller.Port, cycle int64, levels byte) {
	chip, stored := port.Drive(cycle, levels)
	if stored != nil && c.onSaveKeyWrite != nil {
		c.onSaveKeyWrite(slices.Index(c.saveKeys(), chip), stored)
	}
}
