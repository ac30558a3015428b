package cpu6507

import "encoding/json"

// stored is the layout of the processor in a saved state.
type stored struct {
	Cycles     int64  `json:"cycles"`
	HaltOrigin int64  `json:"haltOrigin"`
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

// MarshalJSON gives the state in the form that saved states hold. No halt outlasts its instruction, so RDY is left out.
func (s *State) MarshalJSON() ([]byte, error) {
	return json.Marshal(stored{s.Cycles, s.HaltOrigin, s.PC, s.At, s.A, s.X, s.Y, s.S, s.P(), s.Data, s.Jammed})
}

// UnmarshalJSON loads what MarshalJSON gave.
func (s *State) UnmarshalJSON(data []byte) error {
	var in stored
	err := json.Unmarshal(data, &in)
	*s = State{
		Cycles: in.Cycles, HaltOrigin: in.HaltOrigin, PC: in.PC, At: in.At,
		A: in.A, X: in.X, Y: in.Y, S: in.S, Data: in.Data, Jammed: in.Jammed,
	}
	s.SetP(in.P)
	return err
}
