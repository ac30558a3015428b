package arm

import (
	"unique"

	"github.com/sixer-emu/sixer/internal/core/lending"
)

// Traces and recordings are true for any machine with the same flash, so machines that take turns all use one
// translator. Which one a machine gets changes nothing but its speed. The registers are in the translator too, which
// does no harm because none outlives a call.

// A model is all that traces and recordings depend on.
type model struct {
	flash    unique.Handle[string]
	ramSize  int
	isCortex bool
}

func (c *Config) model() model {
	return model{flash: unique.Make(string(c.Flash)), ramSize: c.RAMSize, isCortex: c.Library != nil}
}

var translators = lending.Pool[model, translator]{New: newTranslator}

// borrowTranslator makes m.translator the machine's alone until returnTranslator.
func (m *Machine) borrowTranslator() { m.translator = translators.Borrow(&m.loan, m.model) }

// returnTranslator ends a call. A machine with an observer keeps its translator, so that the registers stay where the
// observer found them.
func (m *Machine) returnTranslator() {
	if m.observer == nil {
		m.loan.Return()
	}
}
