package main

import (
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

const mameHeading = `# Made by tools/knowngames; do not edit.
# The facts are from hash/a2600.xml of MAME, by the MAME team and its contributors, who credit AtariAge and Atarimania
# and have put the list in the public domain (CC0 1.0).
`

type software struct {
	Description string    `xml:"description"`
	Year        string    `xml:"year"`
	Publisher   string    `xml:"publisher"`
	Shared      []feature `xml:"sharedfeat"`
	Features    []feature `xml:"part>feature"`
	ROMs        []struct {
		SHA1 string `xml:"sha1,attr"`
	} `xml:"part>dataarea>rom"`
}

type feature struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

// factsOf gives our facts for each of MAME's features that bears on running a game.
var factsOf = map[feature]string{
	{"slot", "a26_32in1"}: "cart=32IN1", {"slot", "a26_8in1"}: "cart=8IN1", {"slot", "a26_4in1"}: "cart=4IN1",
	{"slot", "a26_3e"}: "cart=3E", {"slot", "a26_3f"}: "cart=3F", {"slot", "a26_cm"}: "cart=CM",
	{"slot", "a26_cv"}: "cart=CV", {"slot", "a26_dc"}: "cart=F0", {"slot", "a26_dpc"}: "cart=DPC",
	{"slot", "a26_e0"}: "cart=E0", {"slot", "a26_e7"}: "cart=E7", {"slot", "a26_f4"}: "cart=F4",
	{"slot", "a26_f6"}: "cart=F6", {"slot", "a26_f8"}: "cart=F8", {"slot", "a26_fa"}: "cart=FA",
	{"slot", "a26_fe"}: "cart=FE", {"slot", "a26_ua"}: "cart=UA", {"slot", "a26_x07"}: "cart=X07",
	{"slot", "a26_f8sw"}: "cart=F8 bank=0", {"slot", "a26_fv"}: "cart=F8 bank=0",
	{"slot", "a26_harmony"}: "", // any of the schemes with an ARM processor, whose drivers are signed
	{"slot", "a26_ss"}:      "", // the Supercharger's own ROM

	{"joyport1_default", "pad"}: "left=paddles", {"joyport2_default", "pad"}: "right=paddles",
	{"joyport1_default", "keypad"}: "left=keypad", {"joyport2_default", "keypad"}: "right=keypad",
	{"joyport1_default", "wheel"}: "left=driving", {"joyport2_default", "wheel"}: "right=driving",
	{"joyport1_default", "joybstr"}: "left=boostergrip", {"joyport2_default", "joybstr"}: "right=boostergrip",
	{"joyport2_default", "joy"}: "right=joystick", {"peripheral", "joybstr"}: "left=boostergrip",
	{"peripheral", "kidscontroller"}: "left=keypad", {"peripheral", "Kid's Controller"}: "left=keypad",
}

var standardInTitle = regexp.MustCompile(`[( ](NTSC|PAL|SECAM)[,)]`)

func convertMAME(out io.Writer, list []byte) error {
	var parsed struct {
		Software []software `xml:"software"`
	}
	if err := xml.Unmarshal(list, &parsed); err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString(mameHeading)
	seen := map[string]bool{}
	for _, s := range parsed.Software {
		if len(s.ROMs) != 1 || seen[s.ROMs[0].SHA1] {
			continue
		}
		seen[s.ROMs[0].SHA1] = true
		facts, err := s.facts()
		if err != nil {
			return err
		}
		heading := strings.Join([]string{s.Description, s.maker(), s.year(), facts}, " | ")
		fmt.Fprintf(&text, "%s\n\t%s\n", strings.TrimSpace(heading), s.ROMs[0].SHA1)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func (s software) maker() string {
	if strings.HasPrefix(s.Publisher, "<") { // as in "<unknown>"
		return ""
	}
	return s.Publisher
}

func (s software) year() string {
	if strings.Contains(s.Year, "?") {
		return ""
	}
	return s.Year
}

func (s software) facts() (string, error) {
	var facts []string
	var standard string
	if match := standardInTitle.FindStringSubmatch(s.Description); match != nil {
		standard = match[1]
	}
	for _, f := range slices.Concat(s.Features, s.Shared) {
		fact, known := factsOf[f]
		switch {
		case f.Name == "compatibility" && standard == "":
			standard = f.Value
		case !known && (f.Name == "slot" || strings.HasPrefix(f.Name, "joyport")):
			return "", fmt.Errorf("%s has the unknown %s %q", s.Description, f.Name, f.Value)
		case fact != "" && !slices.Contains(facts, fact):
			facts = append(facts, fact)
		}
	}
	if standard == "PAL" && slices.Contains(s.Features, feature{"slot", "a26_harmony"}) {
		standard = "PAL60" // the list does not tell the two apart, and these few games have 262 lines
	}
	if standard != "" {
		facts = append(facts, "tv="+strings.ToLower(standard))
	}
	return strings.Join(facts, " "), nil
}
