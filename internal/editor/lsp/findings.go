package lsp

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/sixer-emu/sixer/asm"
	"github.com/sixer-emu/sixer/internal/text/english"
	"github.com/sixer-emu/sixer/internal/verify/check"
)

// playSeed is that of the commands, so that the editor shows what "sixer check" and "sixer cycles" do.
const playSeed = 1

// A checker runs "sixer check" on saved programs, one at a time. The workspace's lock guards it.
type checker struct {
	waiting  map[target]*program // only the newest of each target
	findings map[target][]finding
	wakeUp   chan struct{}
}

func newChecker() checker {
	return checker{waiting: map[target]*program{}, findings: map[target][]finding{}, wakeUp: make(chan struct{}, 1)}
}

// A finding stays with its line until that is edited or the program is checked again.
type finding struct {
	checked *document
	line    int
	kind    check.Kind
	message string
	// lacksHash is the operand, if a # before it may be what was meant.
	lacksHash asm.Extent
}

// checkAfter asks for a check of the programs that an update saved or first opened, and returns the findings so far.
func (w *workspace) checkAfter(u *update, s *snapshot) map[target][]finding {
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.findings, func(t target, _ []finding) bool { return s.programFor(t) == nil })
	for _, p := range s.programs {
		_, isKnown := w.findings[p.target]
		if !isKnown {
			w.findings[p.target] = nil
		}
		// What another program changes on the disk, such as a checkout, is saved too.
		if p.canRun() && (!isKnown || u.diskChanged || slices.ContainsFunc(u.saved, p.includes)) {
			w.waiting[p.target] = p
			select {
			case w.wakeUp <- struct{}{}:
			default:
			}
		}
	}
	return maps.Clone(w.findings)
}

func (w *workspace) runChecks(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.wakeUp:
		}
		for p := w.nextToCheck(); p != nil && ctx.Err() == nil; p = w.nextToCheck() {
			findings := findingsOf(p)
			w.change(func(*update) {
				if _, wanted := w.findings[p.target]; wanted && w.waiting[p.target] == nil {
					w.findings[p.target] = findings
				}
			})
		}
	}
}

func (w *workspace) nextToCheck() *program {
	w.mu.Lock()
	defer w.mu.Unlock()
	for t, p := range w.waiting {
		delete(w.waiting, t)
		return p
	}
	return nil
}

func findingsOf(p *program) (findings []finding) {
	a := p.analyse()
	main := a.index.Files[0]
	report, err := runCheck(p)
	if err != nil {
		message := "it cannot be run: " + strings.TrimPrefix(err.Error(), p.target.source+": ")
		return []finding{{checked: a.documents[main], line: 1, message: message}}
	}
	for _, found := range report.Findings {
		f := finding{kind: found.Kind, line: found.Line.Line, message: messageOf(found)}
		file := a.fileAt(found.Line.File)
		if file == nil || f.line < 1 || f.line > len(file.Lines) {
			file = main
			f.line = 1
			f.message = found.Where + ": " + f.message
		} else if found.Kind == check.Undriven && mayLackHash(a.documents[file], f.line, &file.Lines[f.line-1]) {
			f.lacksHash = file.Lines[f.line-1].Operand
		}
		f.checked = a.documents[file]
		findings = append(findings, f)
	}
	return findings
}

func runCheck(p *program) (*check.Report, error) {
	loaded, err := p.load()
	if err != nil {
		return nil, err
	}
	return check.Run(loaded, check.Options{Frames: check.DefaultFrames, Input: check.Seeded(playSeed)})
}

func messageOf(f check.Finding) string {
	return fmt.Sprintf("%s (%s, first in frame %d)", f.Cause, english.Count(f.Count, "time"), max(f.Frame, 0))
}

// mayLackHash reports whether an instruction could take its operand as a number, and does not name a register.
func mayLackHash(doc *document, number int, line *asm.Line) bool {
	namesRegister := slices.ContainsFunc(line.Mentions, func(m *asm.Mention) bool { return isRegister(m.Name.Name) })
	isIndexed := strings.Contains(doc.part(number, line.Operand), ",")
	return takesImmediate(line.Keyword) && !line.Immediate && !isIndexed && !namesRegister
}

func (d *diagnosis) addFinding(f finding) {
	doc := d.document(f.checked.path)
	line, found := doc.follow(f.checked, f.line)
	if !found {
		return
	}
	shown := newDiagnostic(doc.rangeOf(line, doc.trimmed(line)), protocol.DiagnosticSeverityWarning, f.message)
	shown.Source = protocol.NewOptional("sixer check")
	if f.kind != "" {
		shown.Code = protocol.String(f.kind)
	}
	if f.lacksHash != (asm.Extent{}) {
		operand := doc.part(line, f.lacksHash)
		shown.fix = &protocol.TextEdit{Range: doc.rangeOf(line, f.lacksHash), NewText: "#" + operand}
	}
	d.add(doc, shown)
}
