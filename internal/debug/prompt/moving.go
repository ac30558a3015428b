package prompt

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/sixer-emu/sixer/internal/debug/debugger"
)

func units() map[string]debugger.Unit {
	return map[string]debugger.Unit{
		"instruction": debugger.Instruction, "into": debugger.Statement, "over": debugger.StatementOver,
		"out": debugger.Out, "line": debugger.Scanline, "scanline": debugger.Scanline, "frame": debugger.Frame,
	}
}

func unitNames() []string { return slices.Sorted(maps.Keys(units())) }

// count reads how many times to do something.
func (p *Prompt) count(text string, otherwise int) (int, error) {
	if text == "" {
		return otherwise, nil
	}
	n, err := p.inspect().Number(text)
	if err == nil && (n < 1 || n > math.MaxInt32) {
		err = fmt.Errorf("the count is %d, and must be from 1 to %d", n, math.MaxInt32)
	}
	return int(n), err
}

// cutKeyword takes one of some words, which may be plural, from either end of a text.
func cutKeyword(text string, keywords ...string) (keyword, rest string) {
	words := strings.Fields(text)
	for i, word := range words {
		word = strings.TrimSuffix(strings.ToLower(word), "s")
		for _, keyword := range keywords {
			if word == strings.TrimSuffix(keyword, "s") && (i == 0 || i == len(words)-1) {
				return keyword, strings.Join(slices.Delete(words, i, i+1), " ")
			}
		}
	}
	return "", text
}

func (p *Prompt) parseMove(args string) (move debugger.Move, err error) {
	unit, count := cutKeyword(args, unitNames()...)
	move.Unit = units()[unit]
	move.Count, err = p.count(count, 1)
	return move, err
}

// moveCommand returns a command that makes a move as many times as its argument says.
func moveCommand(once debugger.Move) func(*Prompt, string) error {
	return func(p *Prompt, args string) (err error) {
		move := once
		move.Count, err = p.count(args, 1)
		if err != nil {
			return err
		}
		return p.move(move)
	}
}

func (p *Prompt) step(args string) error {
	bus, args := cutKeyword(args, "bus")
	move, err := p.parseMove(args)
	if err != nil {
		return err
	}
	if bus == "" {
		return p.move(move)
	}
	if move.Unit != debugger.Instruction || move.Count > maxTrail {
		return fmt.Errorf(`"bus" goes with a step of at most %d instructions; after another, use "bus N"`, maxTrail)
	}
	stop, err := p.session.Move(p.ctx, move)
	if err == nil {
		p.showTrail(move.Count, true)
		p.showStop(stop)
	}
	return err
}

func (p *Prompt) back(args string) error {
	move, err := p.parseMove(args)
	if err != nil {
		return err
	}
	move.Back = true
	return p.move(move)
}

func (p *Prompt) until(args string) error {
	b, err := p.session.Resolve(p.parseBreak(args))
	if err != nil {
		return err
	}
	return p.move(debugger.Move{Unit: debugger.Run, Until: b})
}

func (p *Prompt) lastWrite(args string) error {
	address, condition := debugger.CutCondition(args)
	b, err := p.session.Resolve(debugger.Spec{Kind: debugger.OnStore, Where: address, Condition: condition})
	if err != nil {
		return err
	}
	stop, err := p.session.Move(p.ctx, debugger.Move{Unit: debugger.Run, Back: true, Until: b, Unbroken: true})
	if err != nil {
		return err
	}
	if stop.Reason == debugger.AtStart {
		p.printf("The history has no write of %s.\n", args)
	} else {
		p.showStop(stop)
	}
	return nil
}

func (p *Prompt) move(move debugger.Move) error {
	stop, err := p.session.Move(p.ctx, move)
	if err == nil {
		p.showStop(stop)
	}
	return err
}

func (p *Prompt) restart(string) error {
	lost, err := p.session.Restart()
	if err != nil {
		return err
	}
	for _, b := range lost {
		p.printf("Deleted breakpoint %d, which no longer has a place: %s\n", b.ID, b)
	}
	p.showPlace()
	return nil
}
