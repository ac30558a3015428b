// Package info describes a program: what was found out about it, and why.
package info

import (
	"crypto/md5"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
)

// settleFrames is long enough for most programs to be past their start-up.
const settleFrames = 120

// Write runs the program briefly and describes it, a fact to a line.
func Write(out io.Writer, program *loader.Program, setup loader.Setup) error {
	c, err := program.PowerOn(setup)
	if err != nil {
		return err
	}
	var text strings.Builder
	line := func(label, value string) { fmt.Fprintf(&text, "%-12s%s\n", label+":", value) }
	scheme, evidence := c.Cart().Scheme()
	if setup.Scheme == "" && program.Scheme != "" {
		evidence = "the file's extension asks for it"
	}
	line("ROM", program.Path)
	line("Size", fmt.Sprintf("%d bytes", len(program.Image)))
	line("Cartridge", scheme.Name+" ("+scheme.Summary+")")
	line("Because", evidence)
	line("TV", television(c))
	for port, verdict := range program.Controllers(setup) {
		line([...]string{"Left port", "Right port"}[port], fmt.Sprintf("%v (%s)", verdict.Kind, verdict.Evidence))
	}
	line("MD5", fmt.Sprintf("%x", md5.Sum(program.Image))) // what catalogues of ROMs go by
	line("SHA-256", fmt.Sprintf("%x", sha256.Sum256(program.Image)))
	_, err = io.WriteString(out, text.String())
	return err
}

func television(c *console.Console) string {
	for range settleFrames {
		if _, err := c.RunFrame(); err != nil {
			return fmt.Sprintf("%s (%v)", c.Standard(), err)
		}
	}
	return fmt.Sprintf("%s (%d lines)", c.Standard(), c.LastFrame().Lines)
}
