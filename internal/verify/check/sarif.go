package check

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/sixer-emu/sixer/internal/files/output"
)

// SARIFFile is the kind of file that holds what SARIF returns.
var SARIFFile = &output.Kind{
	Name:       "a SARIF report",
	Extensions: []string{"sarif"},
	Recognises: output.Signature(`\A\s*\{[\s\S]*"\$schema":\s*"[^"]*sarif`),
}

// These are the parts of SARIF 2.1.0 that code review needs.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Results []sarifResult `json:"results"`
	}
	sarifDriver struct {
		Name  string      `json:"name"`
		Rules []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID               Kind      `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifResult struct {
		RuleID          Kind            `json:"ruleId"`
		RuleIndex       int             `json:"ruleIndex"`
		Level           string          `json:"level"`
		Message         sarifText       `json:"message"`
		Locations       []sarifLocation `json:"locations"`
		OccurrenceCount int             `json:"occurrenceCount"`
	}
	sarifLocation struct {
		PhysicalLocation struct {
			ArtifactLocation struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region,omitzero"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		StartLine  int  `json:"startLine,omitempty"`
		ByteOffset *int `json:"byteOffset,omitempty"`
	}
)

// SARIF returns the findings in the Static Analysis Results Interchange Format. One that has no source line is placed
// in the ROM's file.
func (r *Report) SARIF(romPath string) ([]byte, error) {
	run := sarifRun{Results: []sarifResult{}}
	run.Tool.Driver.Name = "sixer check"
	for _, kind := range kinds {
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRule{kind.Kind, sarifText{kind.summary}})
	}
	for _, finding := range r.Findings {
		run.Results = append(run.Results, sarifResultOf(finding, romPath))
	}
	const schema = "https://json.schemastore.org/sarif-2.1.0.json"
	data, err := json.MarshalIndent(sarifLog{Schema: schema, Version: "2.1.0", Runs: []sarifRun{run}}, "", "  ")
	return append(data, '\n'), err
}

func sarifResultOf(finding Finding, romPath string) sarifResult {
	var location sarifLocation
	physical := &location.PhysicalLocation
	message := finding.Cause
	if finding.Line.Line > 0 {
		physical.ArtifactLocation.URI = uriOf(finding.Line.File)
		physical.Region.StartLine = finding.Line.Line
	} else {
		physical.ArtifactLocation.URI = uriOf(romPath)
		message = finding.Where + ": " + message
		if finding.Place.Offset >= 0 {
			physical.Region.ByteOffset = &finding.Place.Offset
		}
	}
	return sarifResult{
		RuleID:          finding.Kind,
		RuleIndex:       slices.Index(KindNames(), string(finding.Kind)),
		Level:           "error",
		Message:         sarifText{message},
		Locations:       []sarifLocation{location},
		OccurrenceCount: finding.Count,
	}
}

// uriOf gives a file within the current folder a relative URI, which is how code review finds it in a repository.
func uriOf(path string) string {
	if folder, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if relative, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(relative) {
			path = relative
		}
	}
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(path))}
	if filepath.IsAbs(path) {
		uri.Scheme = "file"
		if filepath.VolumeName(path) != "" {
			uri.Path = "/" + uri.Path
		}
	}
	return uri.String()
}
