// Command web builds the player for browsers, or serves it on this computer. "make web" and "make serve" run it.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/sixer-emu/sixer/tools/internal/site"
)

const usualPort = "2600"

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "build":
		return site.Build(".", args[1])
	case len(args) == 2 && args[0] == "serve":
		return serve(args[1], usualPort)
	case len(args) == 3 && args[0] == "serve":
		return serve(args[1], args[2])
	}
	return errors.New("usage: web build FOLDER, or web serve FOLDER [PORT]")
}

func serve(folder, port string) error {
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil {
		return fmt.Errorf("the port is a number up to 65535, not %q", port)
	}
	server, err := site.Listen(folder, int(number))
	if err != nil {
		return err
	}
	log.Printf("Serving %s at %s until you press Ctrl+C", folder, server.URL())
	return server.Serve()
}
