package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sixer": main}) }

// Each file of testdata/script is a conversation with the program.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "filled": filled, "zip": zipFiles,
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("NODE_PATH", os.Getenv("NODE_PATH"))
			root, err := filepath.Abs("../..")
			env.Setenv("EXAMPLES", filepath.Join(root, "docs/examples"))
			env.Setenv("C_PROJECT", filepath.Join(root, "internal/machine/armsource/testdata"))
			return err
		},
		Condition: func(name string) (bool, error) {
			if name != "dap-client" {
				return false, fmt.Errorf("there is no condition %q", name)
			}
			return exec.Command("node", "-e", `require("@vscode/debugadapter-testsupport")`).Run() == nil, nil
		},
	})
}

// "status N sixer ARG…" runs the program, and requires that exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = failure.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", got, args[0])
	}
}

// "filled FILE SIZE" makes a file of zeros.
func filled(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(args[0]), nil, 0o666), os.Truncate(ts.MkAbs(args[0]), size)))
}

// "zip ARCHIVE FILE…" packs files.
func zipFiles(ts *testscript.TestScript, _ bool, args []string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range args[1:] {
		entry, err := archive.Create(name)
		ts.Check(err)
		_, err = strings.NewReader(ts.ReadFile(name)).WriteTo(entry)
		ts.Check(err)
	}
	ts.Check(errors.Join(archive.Close(), os.WriteFile(ts.MkAbs(args[0]), packed.Bytes(), 0o666)))
}
