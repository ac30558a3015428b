// Knowngames makes the larger half of the table of known games, and checks the smaller one.
//
//	go run ./tools/knowngames mame a2600.xml > internal/machine/known/mame.txt
//	go run ./tools/knowngames stella stella.pro
//
// a2600.xml is MAME's list of cartridges, which Debian's mame-data has in /usr/share/games/mame/hash. stella.pro is
// Stella's list of properties, in src/emucore of its source. The second command reports each entry of it that says how
// to run a game otherwise than internal/machine/known/extra.txt does.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "knowngames:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	jobs := map[string]func(io.Writer, []byte) error{"mame": convertMAME, "stella": compareWithStella}
	if len(args) != 2 || jobs[args[0]] == nil {
		return errors.New("usage: knowngames mame a2600.xml, or knowngames stella stella.pro")
	}
	list, err := os.ReadFile(args[1])
	if err != nil {
		return err
	}
	return jobs[args[0]](os.Stdout, list)
}
