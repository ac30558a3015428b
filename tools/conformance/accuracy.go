package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A judge runs a ROM, given as arguments to "sixer trace". Its error says why the case fails.
type judge func(r *run, c testCase, rom []string) error

var judges = map[string]judge{
	"hardware": (*run).judgeVerdict,
	"pictures": (*run).judgePicture,
	"scenes":   (*run).judgeScene,
	"games":    (*run).judgeGame,
}

// accuracy prints each case of a suite that fails, and then the score.
func (r *run) accuracy(suite string) (failures int, err error) {
	cases, err := r.casesOf(suite)
	if err != nil {
		return 0, err
	}
	for _, c := range cases {
		rom := []string{c["file"]}
		if c["repo"] != "" {
			rom, err = r.rom(c)
		}
		if err != nil {
			return 0, err
		}
		if failure := judges[suite](r, c, rom); failure != nil {
			fmt.Printf("%s: %v\n", c["name"], failure)
			failures++
		}
	}
	fmt.Printf("%s: %d of %d pass\n", suite, len(cases)-failures, len(cases))
	return failures, nil
}

func (r *run) casesOf(suite string) (cases []testCase, err error) {
	if suite != "scenes" {
		return r.table(suite)
	}
	images, err := filepath.Glob(filepath.Join(r.testdata, "scenes", "*.bin"))
	if len(images) == 0 {
		return nil, fmt.Errorf("%s has no scenes", r.testdata)
	}
	for _, image := range images {
		cases = append(cases, testCase{"name": strings.TrimSuffix(filepath.Base(image), ".bin"), "file": image})
	}
	return cases, err
}

// judgeVerdict reads what a self-testing ROM leaves in the first four bytes of RAM.
func (r *run) judgeVerdict(_ testCase, rom []string) error {
	const ramSize, pass = 128, 0xA5
	path := filepath.Join(r.scratch, "frames.dump")
	if _, _, err := r.trace(append(rom, "--frames", "40", "--dump", path)...); err != nil {
		return err
	}
	dump, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if ram := dump[len(dump)-ramSize:]; ram[0] != pass {
		return fmt.Errorf("verdict $%02X in check $%02X: saw $%02X, expected $%02X", ram[0], ram[1], ram[2], ram[3])
	}
	return nil
}

// judgePicture compares the eighth frame's checksum with that of the picture from a console.
func (r *run) judgePicture(c testCase, rom []string) error {
	trace, _, err := r.trace(append(rom, "--frames", "8")...)
	if err != nil {
		return err
	}
	values := strings.Fields(string(trace))
	if video := values[len(values)-3]; video != c["crc"] {
		return fmt.Errorf("the picture's checksum is %s, and the console's %s", video, c["crc"])
	}
	return nil
}

func (r *run) judgeScene(c testCase, rom []string) error {
	return r.matchRecording(filepath.Join(r.testdata, "scenes", c["name"]+".trace"), "!", rom)
}

func (r *run) judgeGame(c testCase, rom []string) error {
	folder := filepath.Join(r.testdata, "conformance")
	args := append([]string{"--input", filepath.Join(folder, "play.input")}, rom...)
	return r.matchRecording(filepath.Join(folder, "games", c["name"]+".trace"), "!?", args)
}

// matchRecording requires each value of a recorded trace that has none of some marks.
func (r *run) matchRecording(path, excusing string, args []string) error {
	recorded, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	frames := strings.Count(string(recorded), "\n")
	trace, _, err := r.trace(append(args, "--frames", fmt.Sprint(frames))...)
	if err != nil {
		return err
	}
	return compareTraces(string(recorded), string(trace), excusing)
}

func compareTraces(recorded, made, excusing string) error {
	columns := [...]string{"frame", "lines", "cycles", "video", "audio", "ram"}
	want, got := strings.Fields(recorded), strings.Fields(made)
	if len(got) != len(want) {
		return fmt.Errorf("the trace has %d values, and the recording %d", len(got), len(want))
	}
	for i, value := range want {
		if !strings.ContainsAny(value, excusing) && strings.TrimSuffix(value, "?") != got[i] {
			return fmt.Errorf("frame %d: %s is %s, and was recorded as %s",
				i/len(columns), columns[i%len(columns)], got[i], value)
		}
	}
	return nil
}
