package sixtest

import (
	"cmp"
	"encoding/xml"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/sixer-emu/sixer/internal/files/output"
)

var junitKind = &output.Kind{
	Name:       "a JUnit report",
	Recognises: output.Signature(`\A\x{FEFF}?\s*(<\?xml[^>]*>\s*)?<testsuites?\b`),
}

type junitCounts struct {
	Name     string  `xml:"name,attr"`
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Time     seconds `xml:"time,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite struct {
		junitCounts
		Cases []junitCase `xml:"testcase"`
	} `xml:"testsuite"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// seconds are written without an exponent, which some readers refuse.
type seconds time.Duration

func (s seconds) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, time.Duration(s).Seconds(), 'f', 3, 64), nil
}

func writeJUnit(w io.Writer, results []result) error {
	var report junitReport
	counts := junitCounts{Name: "sixer", Tests: len(results)}
	for _, outcome := range results {
		file := filepath.ToSlash(outcome.file)
		entry := junitCase{
			Name: cmp.Or(outcome.section, file), Class: strings.TrimSuffix(file, filepath.Ext(file)), File: file,
			Time: seconds(outcome.duration), Output: strings.Join(outcome.notes, "\n"),
		}
		headline, _, _ := strings.Cut(outcome.message, "\n")
		problem := &junitProblem{headline, outcome.message}
		switch outcome.status {
		case Failed:
			entry.Failure = problem
			counts.Failures++
		case Broken:
			entry.Error = problem
			counts.Errors++
		case Passed:
		}
		counts.Time += entry.Time
		report.Suite.Cases = append(report.Suite.Cases, entry)
	}
	report.junitCounts, report.Suite.junitCounts = counts, counts
	text, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	}
	return err
}
