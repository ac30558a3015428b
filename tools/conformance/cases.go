package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A testCase is a row of a table, by the names of its columns.
type testCase map[string]string

func (r *run) table(name string) (cases []testCase, err error) {
	data, err := os.ReadFile(filepath.Join(r.testdata, "conformance", name+".tsv"))
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 2 {
		return nil, fmt.Errorf("%s.tsv is no table of cases: %w", name, err)
	}
	for _, row := range rows[1:] {
		c := testCase{}
		for i, column := range rows[0] {
			c[column] = row[i]
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// rom writes a case's ROM under a name that tells nothing of it, and returns the arguments that run it.
func (r *run) rom(c testCase) (args []string, err error) {
	image, err := r.clones.read(c["repo"], c["commit"], c["path"])
	if err != nil {
		return nil, err
	}
	path := filepath.Join(r.scratch, "rom.bin")
	args = []string{path}
	if c["force"] == "yes" {
		args = append(args, "--cart", c["cart"])
	}
	return args, os.WriteFile(path, image, 0o666)
}

// clones is a folder of git repositories.
type clones struct{ folder, host string }

// read returns a file as it was in a commit.
func (c clones) read(repo, commit, path string) ([]byte, error) {
	gitDir, err := c.find(repo)
	if err != nil {
		return nil, err
	}
	data, _, err := output("git", "--git-dir", gitDir, "cat-file", "blob", commit+":"+path)
	return data, err
}

// find returns a repository's git folder. A missing one is cloned without its files; git fetches those on demand.
func (c clones) find(repo string) (string, error) {
	clone := filepath.Join(c.folder, strings.ReplaceAll(repo, "/", "+"))
	for _, gitDir := range []string{clone, filepath.Join(clone, ".git"), filepath.Join(clone, "repo")} {
		if _, err := os.Stat(filepath.Join(gitDir, "HEAD")); err == nil {
			return gitDir, nil
		}
	}
	log.Printf("cloning %s into %s", repo, clone)
	_, _, err := output("git", "clone", "--quiet", "--bare", "--filter=blob:none", "--", c.host+"/"+repo, clone)
	return clone, err
}

// output runs a program, and returns what it printed and the processor time that it took.
func output(program string, args ...string) (printed []byte, seconds float64, err error) {
	cmd := exec.Command(program, args...)
	var messages strings.Builder
	cmd.Stderr = &messages
	printed, err = cmd.Output()
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w: %s", program, err, strings.TrimSpace(messages.String()))
	}
	return printed, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), nil
}

// trace runs "sixer trace" with the joysticks that the recordings were made with.
func (r *run) trace(args ...string) (printed []byte, seconds float64, err error) {
	return output(r.sixer, append([]string{"trace", "--left", "joystick", "--right", "joystick"}, args...)...)
}
