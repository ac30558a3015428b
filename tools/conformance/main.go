// Command conformance reproduces the figures of docs/accuracy.md, and those of docs/performance.md that set sixer
// beside its peers. "make conformance" runs it.
//
// The tables and recordings are in testdata. The ROMs that they name belong to their authors, and are read from clones
// of public repositories, which are made if they are missing.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
)

// A run has what the suites share.
type run struct {
	sixer    string // the program under test
	testdata string
	python   string // that has ALE
	clones   clones
	scratch  string // a folder
}

func main() {
	log.SetFlags(0)
	var r run
	flag.StringVar(&r.sixer, "sixer", "bin/sixer", "the `PROGRAM` to measure")
	flag.StringVar(&r.testdata, "testdata", "testdata", "the `FOLDER` with the tables and recordings")
	flag.StringVar(&r.python, "python", "python3", "a `PYTHON` that has ale_py, to time ALE")
	flag.StringVar(&r.clones.folder, "repos", "clones", "the `FOLDER` of clones, each named OWNER+NAME")
	flag.StringVar(&r.clones.host, "host", "https://github.com", "the `URL` to clone OWNER/NAME from")
	flag.Usage = func() {
		log.Print("usage: conformance [flags] [hardware] [pictures] [scenes] [games] [speed]")
		flag.PrintDefaults()
	}
	flag.Parse()
	passed, err := r.all(flag.Args())
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
	if !passed {
		os.Exit(1)
	}
}

// all runs the suites that are named, or every one.
func (r *run) all(names []string) (passed bool, err error) {
	known := []string{"hardware", "pictures", "scenes", "games", "speed"}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return false, fmt.Errorf("there is no suite %q; choose from %v", name, known)
		}
	}
	if len(names) == 0 {
		names = known
	}
	r.scratch, err = os.MkdirTemp("", "conformance")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(r.scratch)
	passed = true
	for _, name := range names {
		failures := 0
		if name == "speed" {
			err = r.speed()
		} else {
			failures, err = r.accuracy(name)
		}
		if err != nil {
			return false, err
		}
		passed = passed && failures == 0
	}
	return passed, nil
}
