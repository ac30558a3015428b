package debugger

import (
	"fmt"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/debug/inspect"
	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/machine/expr"
)

// Assign makes assignments such as "a = 1, [lives] = 3".
func (s *Session) Assign(text string) error {
	assignments, err := expr.CompileAssignments(text, s.Inspect().Scope())
	if err != nil {
		return err
	}
	return s.edit(func(env *expr.Env) error {
		for _, assignment := range assignments {
			if err := assignment.Run(env); err != nil {
				return err
			}
		}
		return nil
	})
}

// Poke takes an address and bytes, such as "score 0 $10", and stores them.
func (s *Session) Poke(text string) error {
	in := s.Inspect()
	list, err := expr.CompileList(text, in.AddressScope())
	if err != nil {
		return err
	}
	if len(list) < 2 {
		return fmt.Errorf("a poke needs an address and at least one byte, and was given %q", text)
	}
	values, err := in.Values(list[1:])
	if err != nil {
		return err
	}
	return s.edit(func(env *expr.Env) error { return list[0].Poke(env, values...) })
}

// Write stores the first of some bytes in a range: all that it has room for or, after an error, none.
func (s *Session) Write(r inspect.Range, data []byte) error {
	data = data[:min(len(data), r.Size)]
	return s.edit(func(env *expr.Env) error {
		if r.InCart {
			copy(r.Storage(env.Console), data)
			return nil
		}
		for i, value := range data {
			if err := env.Console.Poke(uint16(r.Start+i), value); err != nil {
				return err
			}
		}
		return nil
	})
}

// edit makes a change to registers or memory. It is tried on the spare first, so one that fails does nothing.
func (s *Session) edit(change func(*expr.Env) error) error {
	s.Halt()
	edit := s.editLive
	if s.isInside {
		edit = s.editInside
	}
	if err := edit(change); err != nil {
		return err
	}
	s.records.ForgetTiming()
	s.branched()
	s.SetSource(s.source)
	s.publish(Event{Kind: Edited})
	return nil
}

func (s *Session) editLive(change func(*expr.Env) error) error {
	s.spare.CopyFrom(s.live)
	if err := change(&s.spare.Env); err != nil {
		return err
	}
	if err := change(&s.live.Env); err != nil {
		return err
	}
	s.live.NoteEdit()
	return nil
}

// SetInput holds the controls so from now on, in place of the history's input and of any source. It does nothing
// during a move backwards.
func (s *Session) SetInput(input console.Input) {
	if input != s.live.Console.Input() && (s.run == nil || !s.run.backward) {
		s.takeInput(input)
		s.revision++
	}
}

func (s *Session) takeInput(input console.Input) {
	s.SetSource(nil)
	s.live.SetInput(input)
	s.branched()
	s.enterCallAgain()
}

// branched drops what is known of a future that an edit or new input has replaced.
func (s *Session) branched() {
	if s.findings != nil {
		s.findings.branchedAt(s.live.Now())
	}
	s.live.Past.ForgetARMEditsAfter(s.Now())
	s.marks.forgetAfter(s.live.Now())
}

// SetSource takes the input from a source, such as an input file, from now on and after each restart. Nil ends that.
func (s *Session) SetSource(source drive.Source) {
	s.source = source
	s.feeder = nil
	if source == nil {
		return
	}
	s.feeder = drive.NewRunner(s.live.Console, nil)
	s.feeder.History = s.live.Past.History
	s.feeder.PiecesOnly = true
	s.feeder.SetSource(source)
	s.live.Branch()
	s.branched()
}

// feed gives the console the source's input after a step, unless the history already has the input of that time.
func (s *Session) feed(delivered bool) {
	if s.Replaying() || !delivered && !s.feeder.Pending() {
		return
	}
	before := s.live.Console.Input()
	if delivered {
		s.feeder.Took(&s.live.LastFrame)
	} else {
		s.feeder.Took(nil)
	}
	if s.live.Console.Input() != before {
		s.branched()
	}
}
