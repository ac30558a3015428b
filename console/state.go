package console

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/cpu6507"
	"github.com/sixer-emu/sixer/riot"
)

// A saved state is stateMagic, the version as a little-endian uint32, the image's SHA-256, a JSON object, and the
// CRC-32 of all that. The JSON has named fields, so the Go structs can change; testdata holds samples that must load.
const (
	stateMagic   = "sixer state\n"
	stateVersion = 1
	versionSize  = 4
	headerSize   = len(stateMagic) + versionSize + sha256.Size

	// MaxStateSize is far above the size of any state that SaveState gives.
	MaxStateSize = 16 << 20
)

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

// ErrOtherROM is LoadState's error for a sound state of another image.
var ErrOtherROM = errors.New("the state is of another ROM")

// SaveState returns the console's whole state in a form for keeping, which later releases will load.
// Two consoles that are in the same state give the same bytes. For a copy within one run, Save is far faster.
func (c *Console) SaveState() (data []byte, err error) {
	s := storedConsole{CPU: c.storeCPU(), RIOT: c.RIOT(), Ports: c.ports, Switches: c.switches, Timing: c.timing}
	if s.TIA, err = c.tia.Marshal(c.cpu.Cycles); err != nil {
		return nil, err
	}
	if s.Cart, err = c.cart.MarshalJSON(); err != nil {
		return nil, err
	}
	body, err := json.Marshal(&s)
	if err != nil {
		return nil, err
	}
	image := sha256.Sum256(c.image)
	data = append(append(binary.LittleEndian.AppendUint32([]byte(stateMagic), stateVersion), image[:]...), body...)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// LoadState returns to a state that SaveState gave, controllers included. After an error nothing has changed.
func (c *Console) LoadState(data []byte) error {
	if !bytes.HasPrefix(data, []byte(stateMagic)) {
		return errors.New("this is not a saved state")
	}
	if len(data) < headerSize+crc32.Size || len(data) > MaxStateSize {
		return fmt.Errorf("the state is damaged: it has %d bytes", len(data))
	}
	data, checksum := data[:len(data)-crc32.Size], data[len(data)-crc32.Size:]
	switch version := binary.LittleEndian.Uint32(data[len(stateMagic):]); {
	case crc32.ChecksumIEEE(data) != binary.LittleEndian.Uint32(checksum):
		return errors.New("the state is damaged: its checksum is wrong")
	case version != stateVersion:
		return fmt.Errorf("the state has format %d, and this sixer reads format %d; use a newer one", version, stateVersion)
	case [sha256.Size]byte(data[headerSize-sha256.Size:]) != sha256.Sum256(c.image):
		return ErrOtherROM
	}
	var before Snapshot
	c.Save(&before)
	if err := c.load(data[headerSize:]); err != nil {
		c.Restore(&before)
		return fmt.Errorf("the state cannot be loaded: %w", err)
	}
	c.resume()
	return nil
}

func (c *Console) load(body []byte) error {
	var s storedConsole
	if err := json.Unmarshal(body, &s); err != nil {
		return err
	}
	if s.CPU == nil || !s.Timing.possibleAt(s.CPU.Cycles) {
		return errors.New("its clocks disagree")
	}
	c.loadCPU(s.CPU)
	c.machine = machine{s.RIOT, s.Ports, s.Switches, s.Timing}
	if err := c.tia.Unmarshal(s.TIA, c.cpu.Cycles); err != nil {
		return err
	}
	return c.cart.UnmarshalJSON(s.Cart)
}

func (t *timing) possibleAt(cycle int64) bool {
	const latest = 1 << 46 // two years; queued writes have 48 bits for their cycle
	return 0 <= t.Start && t.Start <= t.PieceStart && t.PieceStart <= cycle && cycle < latest && t.Number >= -1 && t.Lines >= 0
}
