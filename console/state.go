package console

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// ErrOtherROM is the error for a sound state that was saved from another image.
var ErrOtherROM = errors.New("the state is of another ROM")

// SaveState returns the console's whole state, with the cartridge's image, in a form that later releases will load.
// Two consoles that are in the same state give the same bytes. For a copy within one run, Save is far faster.
func (c *Console) SaveState() ([]byte, error) {
	body, err := c.marshal()
	if err != nil {
		return nil, err
	}
	return encodeState(c.image, body), nil
}

// LoadState returns to a state that SaveState gave, controllers included. It refuses a state of another image with
// ErrOtherROM; [OpenState] can run that. After an error nothing has changed.
func (c *Console) LoadState(state []byte) error {
	file, err := decodeState(state)
	if err != nil {
		return err
	}
	if !file.isOf(c.image) {
		return ErrOtherROM
	}
	return c.load(file)
}

func (c *Console) load(file *stateFile) error {
	var before Snapshot
	c.Save(&before)
	if err := c.unmarshal(file); err != nil {
		c.Restore(&before)
		return fmt.Errorf("the state cannot be loaded: %w", err)
	}
	c.resume()
	return nil
}

// StateImage returns the cartridge image from which a state was saved. States of format 1 hold only the image's hash,
// so for them it returns the one of the candidates that matches, or else ErrOtherROM.
func StateImage(state []byte, candidates ...[]byte) ([]byte, error) {
	file, err := decodeState(state)
	if err != nil {
		return nil, err
	}
	return file.findImage(candidates)
}

func (f *stateFile) findImage(candidates [][]byte) ([]byte, error) {
	if f.image != nil {
		return f.image, nil
	}
	if i := slices.IndexFunc(candidates, f.isOf); i >= 0 {
		return candidates[i], nil
	}
	return nil, ErrOtherROM
}

// OpenState returns a new console that goes on from a saved state, with the image that [StateImage] gives. So a state
// still opens after its ROM has been rebuilt or lost. Of the options only Standard counts: the state has all the rest.
func OpenState(state []byte, options Options, candidates ...[]byte) (*Console, error) {
	file, err := decodeState(state)
	if err != nil {
		return nil, err
	}
	image, err := file.findImage(candidates)
	if err != nil {
		return nil, err
	}
	var stored struct {
		Cart struct {
			Scheme string `json:"scheme"`
		} `json:"cart"`
	}
	if err := json.Unmarshal(file.body, &stored); err != nil {
		return nil, fmt.Errorf("the state cannot be loaded: %w", err)
	}
	c, err := New(image, Options{Scheme: stored.Cart.Scheme, Standard: options.Standard})
	if err != nil {
		return nil, fmt.Errorf("the state cannot be loaded: %w", err)
	}
	if err := c.load(file); err != nil {
		return nil, err
	}
	return c, nil
}
