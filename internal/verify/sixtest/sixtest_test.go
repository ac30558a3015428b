package sixtest

import (
	"cmp"
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sixer-emu/sixer/internal/files/storage"
)

const example = `# The ship is lost when it drifts left.
rom game.asm
always lines == 262
run 30
hold fire left
until [lives] == 2 within 600
release
poke lives 1
expect [score + 1] >= $10 && [lives] != 0
screen lost-ship.png
`

// enter changes to a new folder that has the two programs, and other files given as names and texts in turn.
func enter(t testing.TB, files ...string) {
	t.Helper()
	for _, name := range []string{"game.asm", "banks.asm"} {
		files = append(files, name, read(t, "testdata/"+name))
	}
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		write(t, files[i], files[i+1])
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// want runs the tests, and fails unless they have a status and the report has some words.
func want(t testing.TB, options Options, status Status, words ...string) string {
	t.Helper()
	var out strings.Builder
	got, err := Main(t.Context(), &out, options)
	if err != nil {
		out.WriteString(err.Error())
	}
	report := filepath.ToSlash(out.String())
	if got != status {
		t.Errorf("status %d, want %d:\n%s", got, status, report)
	}
	for _, word := range words {
		if !strings.Contains(report, word) {
			t.Errorf("the report lacks %q:\n%s", word, report)
		}
	}
	return report
}

func TestCommands(t *testing.T) { RunAll(t, "testdata") }

func TestATestSeesNothingOfThoseBeforeIt(t *testing.T) {
	var files []string
	for i := range 40 {
		script := "rom game.asm\nexpect [$F0] == 0 && frame < 0\nhold fire\nrun 3\npoke $F0 7\n"
		files = append(files, fmt.Sprintf("%d.sixtest", i), script)
	}
	enter(t, files...)
	want(t, Options{}, Passed, "40 passed")
}

// Each script has the picture's only use in another place. In hits.asm the two players overlap.
func TestATestThatNeedsThePictureGetsIt(t *testing.T) {
	colliding := strings.Replace(read(t, "testdata/game.asm"), "inc frame",
		"sta RESP0\n sta RESP1\n lda #$FF\n sta GRP0\n sta GRP1\n"+
			" lda lives\n cmp #9\n bne .on\n lda CXPPMM\n sta score\n.on", 1)
	for script, printed := range map[string]string{
		"rom game.asm\nrun 3\nexpect count(4) == 2 * 160":                                "",
		"rom game.asm\nrun 3\nlet seen = pixel(0, 100)\nexpect seen != pixel(0, 110)":    "",
		"rom game.asm\nrun 3\nlet was = video\npoke lives 9\nrun 2\nexpect was != video": "",
		"rom game.asm\nrun 3\nexpect [COLUBK] == 2":                                      "",
		"rom hits.asm\nrun 3\nexpect [7] & $80":                                          "",
		"rom hits.asm\nrun 3\nprint lines\npoke lives 9\nrun 2\nexpect [score] & $80":    "lines = 2",
		"rom hits.asm\nrun 3\nlet hit = [7]\nreboot\nexpect hit & $80":                   "",
	} {
		t.Run(script, func(t *testing.T) {
			enter(t, "a.sixtest", script, "hits.asm", colliding)
			if report := want(t, Options{}, Passed); printed != "" && strings.Count(report, printed) != 1 {
				t.Errorf("the report should have %q once:\n%s", printed, report)
			}
		})
	}
}

func TestGoldenPictures(t *testing.T) {
	enter(t, "ship.sixtest", example)
	want(t, Options{}, Failed, "ship.sixtest:10: frame 110", "lost-ship.png does not exist; --update")
	want(t, Options{Update: true}, Passed, "recorded lost-ship.png")
	want(t, Options{}, Passed, "1 passed")
	write(t, "ship.sixtest", strings.Replace(example, "screen", "run 1\nscreen", 1))
	want(t, Options{}, Failed, "pixel(0, 38), is $DE and should be $DC", "lost-ship.actual.png", "lost-ship.diff.png")
	if !exists("lost-ship.actual.png") || !exists("lost-ship.diff.png") {
		t.Error("a picture is missing")
	}
	write(t, "ship.sixtest", example)
	want(t, Options{}, Passed)
	if exists("lost-ship.actual.png") || exists("lost-ship.diff.png") {
		t.Error("a pass left the pictures of a failure")
	}
	write(t, "lost-ship.png", "not a picture")
	want(t, Options{}, Broken, "lost-ship.png cannot be read")
	want(t, Options{Update: true}, Broken, "lost-ship.png is not a PNG picture")
}

func TestUpdateRefusesTwoPicturesWithOneName(t *testing.T) {
	enter(t, "a.sixtest", "rom game.asm\nrun 1\nscreen s.png\npoke lives 8\nrun 1\nscreen s.png")
	want(t, Options{Update: true}, Failed, "a.sixtest:6")
}

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	enter(t, "ship.sixtest", example)
	want(t, Options{Update: true}, Passed)
	shout := regexp.MustCompile(`(?m)^[a-z]+|within|fire left|lines`)
	for _, text := range []string{
		"\uFEFF" + strings.ReplaceAll(example, "\n", "\r\n"),
		strings.ReplaceAll(example, "\n", "\r"),
		strings.ReplaceAll(example, " ", "\t"),
		strings.ReplaceAll(example, "\n", "  # caf\xE9 \"\n\n\t"),
		shout.ReplaceAllStringFunc(example, strings.ToUpper),
	} {
		write(t, "ship.sixtest", text)
		want(t, Options{}, Passed, "110 frames")
	}
}

func TestMessages(t *testing.T) {
	enter(t, "bad.asm", " processor 6502\n org $F000\n lda nothing\n", "loop.inc", "include loop.inc", "short.dat",
		"abc")
	for _, c := range []struct {
		script string
		status Status
		words  string
	}{
		{"run 5\nexpect [lives] == 17", Failed,
			":3: frame 5: expect [lives] == 17\n" +
				"    [lives] == 17 is false: the left side is 3 and the right is 17 ($11)"},
		{"always [frame] < 4\nrun 9", Failed, ":2: end of frame 3: always [frame] < 4"},
		{"until [lives] == 9 within 4", Failed,
			":2: frame 4: until [lives] == 9 within 4\n    4 frames went by\n    [lives] == 9 is false"},
		{"run to AddScore within 2", Failed, "did not reach AddScore in 2 frames"},
		{"run to Loop if a == 99 within 2", Failed, "and a == 99 was false each time"},
		{"run 1\ncall Loop within 2", Failed, "did not return in the time of 2 frames; it is at game.asm:"},
		{"repeat 2\nexpect 0\nend", Failed, ":3: before frame 0"},
		{"run 1\nexpect pixel(0, 300) == 0", Failed, "has 262 lines"},
		{"run 9\nexpcet 1", Broken, `:3: there is no command "expcet"; did you mean expect?`},
		{"expect 0\nexpect [livs]", Broken, `:3: there is no symbol "livs"; did you mean lives?`},
		{"hold fier", Broken, "did you mean fire?"},
		{"run", Broken, "run is written: run FRAMES"},
		{"run -1", Broken, "a count is from 0"},
		{"poke lives 256", Broken, ":2: 256 ($0100) does not fit"},
		{"poke [lives] 1", Broken, "ambiguous"},
		{"poke Loop 1", Broken, "ROM"},
		{"expect cart[0]", Broken, "does not have the cartridge's RAM"},
		{"run 1\ntv pal", Broken, "must come before the run at a.sixtest:2"},
		{"rom game.asm", Broken, "already has a ROM"},
		{"cart F9", Broken, "no cartridge type"},
		{"repeat 2\nrun 1", Broken, `:2: this repeat has no "end"`},
		{"end", Broken, ":2: end is written"},
		{"let lives = 1", Broken, "program's symbols"},
		{"test x\ntest x", Broken, ":3: each test needs a name"},
		{"include loop.inc", Broken, "include itself"},
		{"screen s.png", Broken, "no picture yet"},
		{"savekey short.dat", Broken, "short.dat"},
		{"wait 5", Broken, "did you mean run?"},
		{"frobnicate", Broken, "choose from always, call,"},
		{"poke lives #$10", Broken, "# starts a comment"},
		{"run 5 ; why", Broken, "a comment starts with #"},
		{"poke lives = 5", Broken, "poke is written"},
		{"press fire 5", Broken, "press is written"},
		{"expect [lives] and 1", Broken, `"and" is written &&`},
		{"run 1\nhold left, fire\nrun 1\nexpect [SWCHA] == $BF && [INPT4] < $80", Passed, "1 passed"},
		{"run 1\nexpect [lives] == 3 && lives != 0", Broken, ":3: lives is an address"},
		{"until !(score + 1) within 1", Broken, ":2: score is an address"},
		{"let before = score", Broken, ":2: score is an address"},
		{"run 1\nexpect [score] < &lives || 1", Passed, ""},
		{"run 1\nalways 0", Broken, ":3: no frame ends after this"},
		{"always 0\ntest a\nexpect 1\ntest b\nrun 0", Broken, ":2: no frame ends after this"},
		{"expect !sound", Broken, ":2: there is no picture or sound yet"},
		{"run 0\nexpect count(0) == 0", Broken, ":3: there is no picture or sound yet"},
		{"let before = video", Broken, ":2: there is no picture or sound yet"},
		{"until lines == 0 within 3", Failed, "3 frames went by"},
		{"poke lives 1\nprint lines", Broken, "runs nothing and checks nothing"},
		{"repeat 0\nrepeat 2\nend\nexpect 0\nend", Broken, "runs nothing and checks nothing"},
		{"hold" + strings.Repeat(" up", 3000), Broken, ":2: the line has 9003 bytes, and the limit is 8192"},
		{"run\u00A01\nexpect 1\u00A0== 1", Passed, "1 passed"},
		{"run 3", Passed, "1 passed"},
		{"test \x1b[2J\nexpect 0", Failed, `a.sixtest: \x1b[2J`},
		{"variant pal", Broken, "sixer.toml"},
		{"poke lives 7\nrun 1\nexpect [lives] == 7", Failed,
			`the poke at a.sixtest:2 comes before the program's start-up code`},
		{"run 1\nhold paddle=9\nrun 1", Passed, `:3: the left port has "joystick", which ignores paddle`},
		{"run 1\ncall Start sp=$FF within 2", Failed, "did not return"},
	} {
		write(t, "a.sixtest", "rom game.asm\n"+c.script)
		want(t, Options{}, c.status, c.words)
	}
	for script, words := range map[string]string{
		"": "names no ROM", "rom none.bin": ":1: none.bin: no such file", "rom bad.asm": "bad.asm:3",
		"\xFF\xFEr\x00": "UTF-16",
	} {
		write(t, "a.sixtest", script)
		want(t, Options{}, Broken, words)
	}
	write(t, "a.sixtest", "rom banks.asm\nrun 1\npoke $80 1\nrun 2")
	want(t, Options{}, Failed, ":4: frame 1", "jammed", "banks.asm:32")
	write(t, "a.sixtest", "rom banks.asm\nrun to Zero within 2") // One, at the same address, does run
	want(t, Options{}, Failed, "did not reach")
}

func TestSoundScriptsGetNoAdvice(t *testing.T) {
	enter(t, "a.sixtest", "rom game.asm\nalways lines == 262\n"+
		"test a\nrun 0\nexpect &lives == $80 || x == lives || [lives] > 0\ntest b\nrun 1")
	if report := want(t, Options{}, Passed); !strings.HasPrefix(report, "2 passed") {
		t.Error(report)
	}
}

func TestSelection(t *testing.T) {
	enter(t, "set up.inc", "rom game.asm\nrun 1", ".hidden/x.sixtest", "nonsense", "empty/notes.txt", "",
		"a.sixtest", "include \"set up.inc\"\ntest one\ntest two\nexpect 0", "sub/b.SIXTEST", `include ..\set up.inc`)
	want(t, Options{}, Failed, "FAIL  a.sixtest: two", "2 passed, 1 failed")
	want(t, Options{Paths: []string{"sub", "./sub/b.SIXTEST"}}, Passed, "1 passed")
	want(t, Options{Run: regexp.MustCompile("one|sub/")}, Passed, "2 passed")
	want(t, Options{Shard: Shard{1, 2}, Verbose: true}, Passed, "a.sixtest: one", "sub/b.SIXTEST")
	want(t, Options{Shard: Shard{2, 2}}, Failed, "0 passed, 1 failed")
	want(t, Options{Run: regexp.MustCompile("three")}, Broken, "no test's name matches")
	want(t, Options{Paths: []string{"empty"}}, Broken, "found no .sixtest")
	want(t, Options{Paths: []string{"game.asm"}}, Broken, "--new")
	for _, text := range []string{"0/2", "3/2", "1", "a/b"} {
		if new(Shard).Set(text) == nil {
			t.Errorf("--shard %s is accepted", text)
		}
	}
}

func TestJUnit(t *testing.T) {
	enter(t, "a.sixtest", "rom game.asm\ntest ok\nrun 1\ntest <b> & \x01\nexpect 2 < 1\ntest broken\nrun")
	want(t, Options{JUnit: "out.xml"}, Broken)
	var report struct {
		Tests   int `xml:"tests,attr"`
		Results []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
			Error   string `xml:"error"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(read(t, "out.xml")), &report); err != nil {
		t.Fatal(err)
	}
	r := report.Results
	if report.Tests != 3 || r[0].Failure+r[0].Error != "" || !strings.HasPrefix(r[1].Name, "<b> & ") ||
		!strings.Contains(r[1].Failure, "2 < 1 is false") || !strings.Contains(r[2].Error, "a.sixtest:7") {
		t.Errorf("%+v", report)
	}
}

func TestCoverage(t *testing.T) {
	enter(t, "a.sixtest", "rom game.asm\ntest idle\nrun 3\ntest call\nrun 0\ncall AddScore a=1")
	want(t, Options{Cover: true, LCOV: "lcov.info"}, Passed, "36/42  game.asm  not run: 24-28, 53")
	if lcov := read(t, "lcov.info"); !strings.Contains(lcov, "SF:game.asm\n") || !strings.Contains(lcov, "DA:21,3\n") ||
		!strings.Contains(lcov, "DA:24,0\n") || !strings.HasSuffix(lcov, "LF:42\nLH:36\nend_of_record\n") {
		t.Error(lcov)
	}
}

func TestLinkedFoldersAreSearchedOnce(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege here")
	}
	enter(t, "elsewhere/a.sixtest", "rom ../game.asm\nrun 1", "suite/own/b.sixtest", "rom ../../game.asm\nrun 1")
	links := map[string]string{"suite/linked": "../elsewhere", "suite/again": "own", "elsewhere/cycle": "../suite"}
	for link, target := range links {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	options := Options{Paths: []string{"suite"}, Verbose: true}
	want(t, options, Passed, "suite/linked/a.sixtest", "suite/own/b.sixtest", "2 passed")
}

func TestBuildOptions(t *testing.T) {
	const wrapper = "\tinclude value.h\n\tinclude game.asm\n"
	const project = "source = 'main.asm'\ninclude = ['my inc']\n[variants.two]\ndefine = { EXTRA = 2 }"
	enter(t, "main.asm", wrapper, "my inc/value.h", "SUM = 10 + EXTRA\n",
		"tests/a.sixtest", "test a\nrom ../main.asm -I\"../my inc\" -DEXTRA=1\nexpect SUM == 11\n"+
			"test b\nrom ../main.asm -I \"../my inc\" -M \"EXTRA=2 + 3\"\nexpect SUM == 15")
	want(t, Options{}, Passed, "2 passed")
	write(t, "sixer.toml", project)
	write(t, "tests/a.sixtest", "test a\nvariant two\nexpect SUM == 12\ntest b\nrom -DEXTRA=7\nexpect SUM == 17")
	want(t, Options{}, Passed, "2 passed")
}

func TestAHugeReportIsWritten(t *testing.T) {
	var script strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&script, "test number %d\nexpect 1\n", i)
	}
	enter(t, "a.sixtest", "rom game.asm\n"+script.String())
	want(t, Options{JUnit: "out.xml"}, Passed, "1000 passed")
	if report := read(t, "out.xml"); strings.Count(report, "<testcase ") != 1000 {
		t.Errorf("the report has %d bytes", len(report))
	}
}

func TestALongScriptTakesLittleMemory(t *testing.T) {
	script := "rom game.asm\nrepeat 1\n" + strings.Repeat("step\n", 200_000) + "screen s.png\nend"
	enter(t)
	var before, during runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	m := &machine{ctx: t.Context(), suite: new(suite), onScreen: func(*image.Paletted) {
		runtime.GC()
		runtime.ReadMemStats(&during)
	}}
	if err := m.run(parseTests(storage.Disk{}, "a.sixtest", script)[0]); err != nil {
		t.Fatal(err)
	}
	if grown := int64(during.HeapAlloc) - int64(before.HeapAlloc); grown > 5<<20 {
		t.Errorf("a script of 1 MB takes %d bytes", grown)
	}
}

func TestEveryPathInAnLCOVReportExists(t *testing.T) {
	enter(t, "a.sixtest", "rom neonbricks\nrun 1")
	want(t, Options{Cover: true, LCOV: "lcov.info"}, Passed)
	paths := regexp.MustCompile(`(?m)^SF:(.*)$`).FindAllStringSubmatch(read(t, "lcov.info"), -1)
	if len(paths) < 5 || slices.ContainsFunc(paths, func(match []string) bool { return !exists(match[1]) }) {
		t.Errorf("the report names %q", paths)
	}
}

func TestManualHasEveryCommand(t *testing.T) {
	manual := read(t, "../../../docs/test.md")
	for _, name := range commandNames() {
		if !strings.Contains(manual, "`"+name+" ") && !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

// FuzzScript runs whatever compiles, briefly. It leaves out the commands that name files.
func FuzzScript(f *testing.F) {
	for section := range strings.SplitSeq(read(f, "testdata/commands.sixtest"), "\n\n") {
		f.Add(section)
	}
	f.Add(example)
	shared := new(suite)
	f.Fuzz(func(t *testing.T, script string) {
		namesFile := func(word string) bool { return strings.Contains(strings.ToLower(script), word) }
		if slices.ContainsFunc([]string{"include", "rom", "screen", "input", "savekey"}, namesFile) {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		defer cancel()
		tests := parseTests(storage.Disk{}, "f.sixtest", "rom testdata/game.asm\n"+script)
		for _, test := range tests[:min(len(tests), 3)] {
			outcome := shared.run(ctx, test)
			if outcome.status != Passed && !strings.HasPrefix(outcome.message, "f.sixtest:") {
				t.Fatalf("the message names no line: %s", outcome.message)
			}
		}
	})
}

func BenchmarkSuite(b *testing.B) {
	var files []string
	for i := range 200 {
		script := fmt.Sprintf("rom neonbricks\nalways lines == 262\nrandom %d\nrun 600\n", i)
		files = append(files, fmt.Sprintf("%d.sixtest", i), script)
	}
	enter(b, files...)
	for b.Loop() {
		want(b, Options{}, Passed)
	}
}
