package check

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/cart"
	"github.com/sixer-emu/sixer/console"
	"github.com/sixer-emu/sixer/internal/machine/loader"
	"github.com/sixer-emu/sixer/internal/verify/decode"
)

const testFrames = 80

// load assembles one of the programs in testdata, faulty or mended, after some replacements in its text.
func load(t testing.TB, name string, faulty bool, replacements ...string) (*loader.Program, loader.Setup) {
	t.Helper()
	dir := t.TempDir()
	var setup loader.Setup
	for _, file := range []string{name, "frame.h", "arm.h"} {
		data, err := os.ReadFile(filepath.Join("testdata", file))
		if err != nil {
			t.Fatal(err)
		}
		text := strings.NewReplacer(replacements...).Replace(string(data))
		if file == "frame.h" {
			text += fmt.Sprintf("FAULTY = %d\n", map[bool]int{true: 1}[faulty])
		}
		if scheme := regexp.MustCompile(`The cartridge is (\w+)`).FindStringSubmatch(text); scheme != nil {
			setup.Scheme = scheme[1]
		}
		if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	program, err := loader.Load(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return program, setup
}

func run(t testing.TB, program *loader.Program, options Options) *Report {
	t.Helper()
	options.Frames, options.Input = testFrames, Seeded(1)
	report, err := Run(program, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func programs(t *testing.T) (names []string) {
	paths, err := filepath.Glob("testdata/*.asm")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	return names
}

func TestFaultsAreFoundAtTheirLines(t *testing.T) {
	wanted := regexp.MustCompile(`; want ([a-z-]+): (.*)`)
	var seen []Kind
	all := true // false under a -run that picks some
	for _, name := range programs(t) {
		if strings.HasPrefix(name, "ok-") {
			continue
		}
		ran := false
		t.Run(name, func(t *testing.T) {
			ran = true
			program, setup := load(t, name, true)
			report := run(t, program, Options{Setup: setup})
			wants := 0
			for i, line := range program.Source().Lines(program.Source().Files()[0].Name) {
				want := wanted.FindStringSubmatch(line)
				if want == nil {
					continue
				}
				wants, seen = wants+1, append(seen, Kind(want[1]))
				if !slices.ContainsFunc(report.Findings, func(f Finding) bool {
					return f.Kind == Kind(want[1]) && strings.HasSuffix(f.Where, fmt.Sprintf("%s:%d", name, i+1)) &&
						strings.Contains(f.Cause, want[2])
				}) {
					t.Errorf("line %d should have a %s finding that says %q", i+1, want[1], want[2])
				}
			}
			if t.Failed() || len(report.Findings) != wants {
				t.Errorf("want %d findings, got:\n%s", wants, report.Format(name, false))
			}
		})
		all = all && ran
	}
	for _, kind := range kinds {
		if all && !slices.Contains(seen, kind.Kind) {
			t.Errorf("no program shows a %s finding", kind.Kind)
		}
	}
}

func TestCorrectProgramsAreClean(t *testing.T) {
	for _, name := range programs(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, setup := load(t, name, false)
			Clean(t, program, setup, 1, testFrames)
			setup.Seed = new(uint64(7))
			Clean(t, program, setup, 2, testFrames)
		})
	}
}

func TestFindingHasFirstFrameAndCount(t *testing.T) {
	program, _ := load(t, "late-wait.asm", true)
	// Frame 0 is late too, and is excused as part of start-up.
	if f := run(t, program, Options{}).Findings[0]; f.Frame != 16 || f.Count != 4 {
		t.Errorf("first in frame %d, %d times; want 16 and 4", f.Frame, f.Count)
	}
}

func TestBareImageGivesBankAndAddress(t *testing.T) {
	program, _ := load(t, "short-vsync.asm", true)
	bare := &loader.Program{Path: "bare.bin", Image: program.Image}
	text := run(t, bare, Options{}).Format(bare.Path, false)
	if !regexp.MustCompile(`^bank 0 \$F0..: short-vsync: `).MatchString(text) {
		t.Error(text)
	}
}

func TestIgnoring(t *testing.T) {
	program, _ := load(t, "short-vsync.asm", true)
	marked, _ := load(t, "short-vsync.asm", true, "; want", "; sixer:ignore")
	for _, report := range []*Report{run(t, program, Options{Ignore: []Kind{ShortVSync}}), run(t, marked, Options{})} {
		if len(report.Findings) > 0 {
			t.Error(report.Format("ignored", false))
		}
	}
}

// A debugger steps the console, stops on a finding, goes back, and must come upon the same finding again.
func TestAttachedCheckerRewinds(t *testing.T) {
	for name, kind := range map[string]Kind{
		"stack.asm": Stack, "late-wait.asm": FrameLength, "unset-ram.asm": Unset, "overrun.asm": Overrun,
		"crossing-loop.asm": PageCrossing, "second-vsync.asm": SecondVSync, "write-port-return.asm": WritePort,
	} {
		program, setup := load(t, name, true)
		c, err := program.PowerOn(setup)
		if err != nil {
			t.Fatal(err)
		}
		var found []Finding
		k, err := Attach(c, program, setup, func(f Finding) { found = append(found, f) })
		if err != nil {
			t.Fatal(err)
		}
		var snapshot console.Snapshot
		var state State
		c.Save(&snapshot)
		k.Save(&state)
		var stops [2]int64
		for i := range stops {
			c.Restore(&snapshot)
			k.Restore(&state)
			for found = nil; found == nil && c.Beam().Frame < testFrames; {
				k.Took(c.Step())
			}
			stops[i] = c.CPU().Cycles
			if len(found) != 1 || found[0].Kind != kind {
				t.Fatalf("%s, pass %d: %v", name, i, found)
			}
		}
		k.Detach()
		if stops[0] != stops[1] {
			t.Errorf("%s stopped at cycles %v", name, stops)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, name := range []string{"neonbricks", "spacerocks", "tankx"} {
		b.Run(name, func(b *testing.B) {
			program, err := loader.Load(name)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				Clean(b, program, loader.Setup{}, 1, DefaultFrames)
			}
			b.ReportMetric(float64(b.N*DefaultFrames)/b.Elapsed().Seconds(), "frames/s")
		})
	}
}

// Whatever an image holds, a check ends, with findings that have a place and a cause.
func TestRandomImages(t *testing.T) {
	if os.Getenv("SIXER_LONG") == "" {
		t.Skip("most such images run for 30 emulated seconds; set SIXER_LONG=1")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, scheme := range cart.Schemes() {
		if scheme.Sizes == nil { // random bytes make no ELF file
			continue
		}
		image := make([]byte, scheme.Sizes[0])
		for i := range image {
			image[i] = byte(random.Uint32())
			if decode.EffectOf(image[i]).Role == decode.Jams && i%8 != 0 {
				image[i] = 0x85
			}
		}
		program := &loader.Program{Path: "random", Image: image, Defaults: loader.Setup{Scheme: scheme.Name}}
		report, err := Run(program, Options{Frames: 5, Input: Seeded(1)})
		if err != nil {
			t.Fatalf("%s: %v", scheme.Name, err)
		}
		for _, finding := range report.Findings {
			if finding.Where == "" || finding.Cause == "" || finding.Count < 1 {
				t.Errorf("%s: %+v", scheme.Name, finding)
			}
		}
	}
}
