// Package info describes a program: what was found out about it, and why.
package info

import (
	"crypto/md5"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/controller"
	"github.com/sixer-emu/sixer/internal/machine/controls"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/tia"
)

// A report is lines of a label and a fact.
type report struct{ strings.Builder }

// add leaves out a fact that is empty.
func (r *report) add(label, fact string) {
	if fact != "" {
		fmt.Fprintf(r, "%-12s%s\n", label+":", fact)
	}
}

// Write runs the program briefly and describes it, a fact to a line.
func Write(out io.Writer, program *loader.Program, setup loader.Setup) error {
	c, err := program.PowerOn(setup)
	if err != nil {
		return err
	}
	machine := program.Machine(setup)
	var r report
	r.add("ROM", program.Path)
	r.addTitle(program)
	r.addCartridge(program, machine, c.Cart())
	r.add("TV", television(c, machine.Standard))
	r.addControls(machine)
	r.add("MD5", fmt.Sprintf("%x", md5.Sum(program.Image))) // what catalogues of ROMs go by
	r.add("SHA-256", fmt.Sprintf("%x", sha256.Sum256(program.Image)))
	for i, title := range program.Games {
		r.add(fmt.Sprint("Game ", i+1), title)
	}
	_, err = io.WriteString(out, r.String())
	return err
}

func (r *report) addTitle(program *loader.Program) {
	if program.Game != nil {
		r.add("Title", program.Title())
	}
	if game := program.Known; game != nil {
		r.add("Title", fmt.Sprintf("%s (from the table of known games)", program.Title()))
		r.add("Maker", game.Maker)
		r.add("Year", game.Year)
		if game.NeedsTimer {
			r.add("Timer", fmt.Sprintf("running at power-on (%v)", loader.FromTable))
		}
	}
	if program.Games != nil {
		r.add("Game", fmt.Sprintf("%d of %d; --game N chooses another", program.Number, len(program.Games)))
	}
}

func (r *report) addCartridge(program *loader.Program, machine loader.Machine, board *cart.Cart) {
	size := fmt.Sprintf("%d bytes", len(program.Image))
	if _, note, _ := cart.Trim(program.Image); note != "" { // the image has been powered on, so it is a ROM
		size += " (" + note + ")"
	}
	r.add("Size", size)
	scheme, _ := board.Scheme()
	r.add("Cartridge", scheme.Name+" ("+scheme.Summary+")")
	r.add("Because", machine.Scheme.Reason)
	if bank := machine.StartBank; bank.Value != nil {
		r.add("Start bank", fmt.Sprintf("%d (%s)", *bank.Value, bank.Reason))
	}
	if board.IsPlusROM() {
		r.add("PlusROM", "it names a server, and sees a PlusCart that is offline")
	}
}

func (r *report) addControls(machine loader.Machine) {
	for port, label := range []string{"Left port", "Right port"} {
		r.add(label, fmt.Sprintf("%v (%s)", machine.Controllers[port].Value, machine.Controllers[port].Reason))
	}
	if seat := machine.Player1.Value; seat != (loader.Seat{}) {
		place := [...]string{"left port", "right port"}[seat.Port]
		if machine.Controllers[seat.Port].Value == controller.Paddles {
			place += [...]string{", first paddle", ", second paddle"}[seat.Paddle]
		}
		r.add("Player 1", fmt.Sprintf("%s, in the window (%s)", place, machine.Player1.Reason))
	}
	if switches := machine.Switches; switches.Value != 0 {
		names := strings.Join(controls.Tokens(console.Input{Switches: switches.Value}), " ")
		r.add("Switches", fmt.Sprintf("%s, in the window (%s)", names, switches.Reason))
	}
}

func television(c *console.Console, standard loader.Choice[*tia.Standard]) string {
	lines := settle(c)
	fact := fmt.Sprintf("%s (%s)", c.Standard(), lines)
	if standard.Value != nil {
		fact += "; " + standard.Reason
	}
	return fact
}

// settle runs the program until it is past its start-up, and says how many lines it makes or what has stopped it.
func settle(c *console.Console) string {
	const mostFrames, steadyFrames = 120, 20
	var lines, steady int
	for range mostFrames {
		frame, err := c.RunFrame()
		if err != nil {
			return err.Error()
		}
		steady++
		if frame.Lines != lines {
			steady = 0
		}
		lines = frame.Lines
		if steady == steadyFrames {
			break
		}
	}
	return fmt.Sprintf("%d lines", lines)
}
