package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/sixer-emu/sixer/internal/files/storage"
	"github.com/sixer-emu/sixer/internal/files/tomlfile"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
)

func load(t *testing.T, text string) (Settings, error) {
	t.Helper()
	folder := t.TempDir()
	path := filepath.Join(folder, FileName)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	settings, err := Load(storage.Disk{}, folder)
	if after, _ := os.ReadFile(path); string(after) != text {
		t.Error("the file was changed")
	}
	return settings, err
}

func TestTheSamplesOfVersion1Load(t *testing.T) {
	s, err := Load(storage.Disk{}, "testdata/v1")
	keys := func(name string) string { return fmt.Sprint(s.Bindings.Find(name).Chords) }
	got := fmt.Sprint(s.MouseSpeed, s.Captures, keys("fire"), keys("p2.fire"), keys("pause"), keys("screenshot"),
		keys("up"), err)
	if want := "2~/shots[ControlLeft Z][Space][][Shift+P][Up W]<nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	p, err := LoadPreferences(storage.Disk{}, "testdata/v1")
	want := Preferences{
		Version: 1, Volume: 3, CRT: true, Phosphor: screen.Never, FullScreen: true, Window: Size{800, 600},
		Recent:      []string{"/roms/game.bin"},
		CRTStrength: MaxStrength, PhosphorStrength: MaxStrength, Palette: screen.Standard, Television: ForSources,
	}
	if err != nil || !reflect.DeepEqual(p, want) {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestTheTemplateGivesTheDefaultsWithOrWithoutItsComments(t *testing.T) {
	folder := t.TempDir()
	if _, err := Load(storage.Disk{}, folder); err != nil {
		t.Fatal(err)
	}
	written, _ := os.ReadFile(filepath.Join(folder, FileName))
	uncommented := regexp.MustCompile(`(?m)^#(\S)`).ReplaceAllString(string(written), "$1")
	for _, text := range []string{string(written), uncommented} {
		s, err := load(t, text)
		s.Captures = ""
		if err != nil || len(text) < 1000 || !reflect.DeepEqual(s, Default()) {
			t.Errorf("%v, from\n%s", err, text)
		}
	}
}

func TestAFileAsPeopleTypeItMeansTheSame(t *testing.T) {
	want, _ := load(t, "[keys]\np2.up = [\"Up\"]\n")
	if up := fmt.Sprint(want.Bindings.Find("up").Chords); up != "[W]" {
		t.Errorf("the key was not taken from up, which has %s", up)
	}
	for _, text := range []string{
		"\uFEFF[KEYS]\r\n\r\n\tP2.Up\t= 'arrowup' # caf\xE9\r\n",
		"[keys]\n\"p2.up\" = \"Up\"",
		"[keys.p2]\nup = \" up \"",
		"keys = {p2 = {up = \"Up\"}}",
		"keys.p2.up = \"Up\"",
	} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[keys]\n\nfire = \"Spcae\"":              `:3: there is no key "Spcae"; did you mean Space?`,
		"[keys]\nup = \"I\"\nfrie = \"X\"":        `:3: there is no control or action "frie"; did you mean fire?`,
		"[keys]\n\n\np2.upp = \"X\"":              `:4: there is no control or action "p2.upp"`,
		"[keys]\np5.up = \"X\"":                   `:2: there is no control or action "p5.up"`,
		"[keys]\nup = \"X\"\ndown = [\"Z\", 'x']": ":3: X is already the key of up",
		"[keys]\nup = \"X\"\nUP = \"Z\"":          ":3: up is given twice",
		"[keys]\nfire = 1":                        ":2: fire takes a key's name in quotes",
		"[keys]\nfire = Space":                    ":2: ",
		"[keys]\nfire = \"Hyper+X\"":              ":2: in \"Hyper+X\", only Ctrl",
		"[keys]\nmouse-speed = 2":                 ":2: mouse-speed belongs above",
		"\nfire = \"X\"":                          ":2: fire belongs below",
		"\n\n[key]":                               `:3: there is no setting "key"; did you mean keys?`,
		"keys = 3":                                ":1: keys is a table",
		"[[keys]]\nup = \"X\"":                    ":1: keys is a table",
		"\nmouse-speed = nan":                     ":2: mouse-speed is a number from",
		`captures = "D:\temp"`:                    ":1: a path with a \\ in it goes in single quotes",
		"captures = 3":                            ":1: captures is the path",
		"\na = " + strings.Repeat("[\n", 9999):    ":102: this is nested too deeply",
		"\xFF\xFE[\x00":                           " is UTF-16",
		strings.Repeat("#", tomlfile.MaxSize+1):   " has 65537 bytes",
	} {
		s, err := load(t, text)
		if err == nil || !strings.Contains(err.Error(), FileName+want) || !reflect.DeepEqual(s, Default()) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestPreferencesKeepOtherWindowsChangesAndADamagedFile(t *testing.T) {
	folder := t.TempDir()
	for i := range maxRecent + 4 {
		remember := func(p *Preferences) { p.Remember(fmt.Sprint(i % (maxRecent + 1))) }
		if err := ChangePreferences(storage.Disk{}, folder, remember); err != nil {
			t.Fatal(err)
		}
	}
	if p, err := LoadPreferences(storage.Disk{}, folder); err != nil || fmt.Sprint(p.Recent) != "[2 1 0 6 5 4]" {
		t.Errorf("recent files: %v, %v", p.Recent, err)
	}
	for _, text := range []string{`{"volume": `, `{"version": 2}`} {
		path := filepath.Join(folder, preferencesName)
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		err := ChangePreferences(storage.Disk{}, folder, func(p *Preferences) { p.CRT = true })
		if after, _ := os.ReadFile(path); err == nil || string(after) != text {
			t.Errorf("%s became %s, with error %v", text, after, err)
		}
	}
}

func FuzzSettings(f *testing.F) {
	sample, _ := os.ReadFile("testdata/v1/settings.toml")
	f.Add(string(sample))
	f.Add("keys = {p2 = {up = ['Alt+Up', \"\"\"b\"\"\"]}}\n[[a.b]]\nc = 1979-05-27T07:32:00Z")
	f.Add("[keys.p2]\n\"key-1\" = 'x'\n[KEYS]\nfire.a = [{b = 1}]")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parse(FileName, text)
		if err == nil {
			if len(s.Bindings) != len(Default().Bindings) || s.MouseSpeed <= 0 {
				t.Errorf("accepted as %+v", s)
			}
			return
		}
		var line int
		_, scanErr := fmt.Sscanf(err.Error(), FileName+":%d:", &line)
		if scanErr != nil || line > strings.Count(text, "\n")+1 {
			t.Errorf("the error has no line of the file: %v", err)
		}
	})
}

func TestTheSampleWithEverySettingOfTheWindowLoads(t *testing.T) {
	p, err := LoadPreferences(storage.Disk{}, "testdata/v1-window")
	look := screen.Look{Phosphor: screen.Always, Fade: 0.5, Palette: screen.Warm, Composite: true, Television: true}
	if err != nil || p.Look(false) != look || p.CRTStrength != 4 || !p.WholeScale || p.SoundBuffer != 60 {
		t.Errorf("got %+v, %v", p, err)
	}
	bindings := Default().Bindings.Remapped(p.Remaps)
	fire := bindings.Find("fire")
	if got := fmt.Sprint(fire.Chords, fire.Pad.Names(), bindings.Chords("mute")); got != "[M] [RT] []" {
		t.Errorf("the bindings are %s", got)
	}
}
