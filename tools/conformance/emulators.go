package main

import (
	_ "embed"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	timedFrames = 4000
	holdFrames  = 16 // of each move
	// startFrames is how long ALE idles and holds RESET before its first move. No emulator is timed over those.
	startFrames = 64
)

// An emulator gives its frames per CPU second on a ROM, without its start-up.
type emulator struct {
	name string
	rate func(rom string) (float64, error)
}

// emulators returns sixer, and then the peers that are installed.
func (r *run) emulators(withALE bool) []emulator {
	all := []emulator{{"sixer", r.rateOfSixer}}
	if withALE {
		if _, _, err := output(r.python, "-c", "import ale_py"); err == nil {
			all = append(all, emulator{"ALE", r.rateOfALE})
		} else {
			log.Printf("ALE is left out, because %s has no ale_py", r.python)
		}
	}
	if _, err := exec.LookPath("stella"); err != nil {
		log.Print("Stella is left out, because it is not installed")
		return all
	}
	return append(all, emulator{"Stella", rateOfStella})
}

// moves returns the same random joystick moves each time.
func moves() (moves []string) {
	ways := []string{"", "up", "right", "left", "down", "up right", "up left", "down right", "down left"}
	buttons := []string{"", " fire"}
	random := rand.New(rand.NewPCG(1, 0))
	for range timedFrames / holdFrames {
		moves = append(moves, ways[random.IntN(len(ways))]+buttons[random.IntN(len(buttons))])
	}
	return moves
}

// rateOfSixer includes the checksums and the printing of "sixer trace".
func (r *run) rateOfSixer(rom string) (float64, error) {
	lines := []string{"60 reset"}
	for i, move := range moves() {
		lines = append(lines, fmt.Sprintf("%d %s", startFrames+i*holdFrames, move))
	}
	input := filepath.Join(r.scratch, "moves.input")
	if err := os.WriteFile(input, []byte(strings.Join(lines, "\n")), 0o666); err != nil {
		return 0, err
	}
	_, whole, err := r.trace(rom, "--input", input, "--frames", strconv.Itoa(startFrames+timedFrames))
	if err != nil {
		return 0, err
	}
	_, start, err := r.trace(rom, "--input", input, "--frames", strconv.Itoa(startFrames))
	return timedFrames / (whole - start), err
}

//go:embed ale.py
var aleScript string

// rateOfALE calls the ROM Superman. ALE picks its rule for the end of a game by the file's name, and Superman's rule
// ends none of these.
func (r *run) rateOfALE(rom string) (float64, error) {
	image, err := os.ReadFile(rom)
	if err != nil {
		return 0, err
	}
	renamed := filepath.Join(r.scratch, "superman.bin")
	if err := os.WriteFile(renamed, image, 0o666); err != nil {
		return 0, err
	}
	args := []string{"-c", aleScript, renamed, strconv.Itoa(holdFrames)}
	printed, _, err := output(r.python, append(args, moves()...)...)
	if err != nil {
		return 0, err
	}
	return strconv.ParseFloat(strings.TrimSpace(string(printed)), 64)
}

// rateOfStella is Stella's own timing of five emulated seconds. That mode of it takes no input.
func rateOfStella(rom string) (float64, error) {
	const emulatedSeconds = 5
	printed, _, err := output("stella", "-profile", fmt.Sprintf("%s:%d", rom, emulatedSeconds))
	if err != nil {
		return 0, err
	}
	framesASecond := 60.0
	if strings.Contains(string(printed), "PAL") {
		framesASecond = 50
	}
	_, report, _ := strings.Cut(string(printed), "real time: ")
	var seconds float64
	if _, err := fmt.Sscan(report, &seconds); err != nil {
		return 0, fmt.Errorf("there is no time in Stella's report: %w", err)
	}
	return emulatedSeconds * framesASecond / seconds, nil
}
