package console

import (
	"encoding/json"
	"errors"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/riot"
	"github.com/sixer-emu/sixer/tia"
)

// storedConsole is the JSON object of a saved state. Its names are fixed, whatever happens to the console's structs.
type storedConsole struct {
	CPU      *storedCPU         `json:"cpu"`
	TIA      json.RawMessage    `json:"tia"`
	RIOT     riot.RIOT          `json:"riot"`
	Cart     json.RawMessage    `json:"cart"`
	Ports    [2]controller.Port `json:"ports"`
	Switches Switches           `json:"switches"`
	Timing   timing             `json:"timing"`
}

// storedCPU is the processor in a saved state. No halt outlasts its instruction, so RDY is left out.
type storedCPU struct {
	Cycles     int64  `json:"cycles"`
	LineOrigin int64  `json:"haltOrigin"`
	PC         uint16 `json:"pc"`
	At         uint16 `json:"at"`
	A          byte   `json:"a"`
	X          byte   `json:"x"`
	Y          byte   `json:"y"`
	S          byte   `json:"s"`
	P          byte   `json:"p"`
	Data       byte   `json:"data"`
	Jammed     bool   `json:"jammed"`
}

func (c *Console) storeCPU() *storedCPU {
	cpu := &c.cpu
	return &storedCPU{
		Cycles: cpu.Cycles, LineOrigin: cpu.Fast.LineOrigin, PC: cpu.PC, At: cpu.At,
		A: cpu.A, X: cpu.X, Y: cpu.Y, S: cpu.S, P: cpu.P(), Data: cpu.Data, Jammed: cpu.Jammed,
	}
}

func (c *Console) loadCPU(s *storedCPU) {
	c.cpu.State = cpu6507.State{
		Cycles: s.Cycles, PC: s.PC, At: s.At, A: s.A, X: s.X, Y: s.Y, S: s.S, Data: s.Data, Jammed: s.Jammed,
	}
	c.cpu.SetP(s.P)
	c.cpu.Fast.LineOrigin = s.LineOrigin
}

func (c *Console) marshal() (body []byte, err error) {
	s := storedConsole{CPU: c.storeCPU(), RIOT: c.RIOT(), Ports: c.ports, Switches: c.switches, Timing: c.timing}
	c.replayQueue()
	s.TIA, err = c.tia.Marshal(c.cpu.Cycles)
	if err != nil {
		return nil, err
	}
	s.Cart, err = c.cart.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return json.Marshal(&s)
}

// unmarshal loads a state's JSON object. After an error the console must be restored from a snapshot.
func (c *Console) unmarshal(file *stateFile) error {
	var s storedConsole
	if err := json.Unmarshal(file.body, &s); err != nil {
		return err
	}
	if file.format == 1 { // of the JSON, only the TIA has changed since
		var err error
		s.TIA, err = tia.MigrateFormat1(s.TIA)
		if err != nil {
			return err
		}
	}
	if err := c.cart.UnmarshalJSON(s.Cart); err != nil {
		return err
	}
	if s.CPU == nil || !s.Timing.possibleAt(s.CPU.Cycles, c.cart.ARMCycles()) {
		return errors.New("its clocks disagree")
	}
	c.loadCPU(s.CPU)
	c.machine = machine{riot: s.RIOT, ports: s.Ports, switches: s.Switches, timing: s.Timing}
	return c.tia.Unmarshal(s.TIA, c.cpu.Cycles)
}

func (t *timing) possibleAt(cycle, armCycles int64) bool {
	const latest = 1 << 46 // two years; queued writes have 48 bits for their cycle
	inOrder := func(start, pieceStart, now int64) bool {
		return 0 <= start && start <= pieceStart && pieceStart <= now && now < latest
	}
	return inOrder(t.Start, t.PieceStart, cycle) && inOrder(t.StartARM, t.PieceStartARM, armCycles) &&
		t.Number >= -1 && t.Lines >= 0
}
