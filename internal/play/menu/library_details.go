package menu

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sixer-emu/sixer/internal/machine/drive"
	"github.com/sixer-emu/sixer/internal/play/library"
	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// A preview is the selected ROM, playing by itself. It is loaded on another goroutine.
type preview struct {
	source     library.Source
	selectedAt time.Duration
	loaded     loadedDemo
	loadedAt   time.Duration
	loading    chan loadedDemo // nil while no load is under way
}

type loadedDemo struct {
	source library.Source
	demo   *player.Demo
	err    error
}

// follow makes the preview that of a ROM. It starts no load while the selection is still moving, and one at a time.
func (p *preview) follow(m *Menus, now time.Duration, rom *library.ROM) {
	const settling = 120 * time.Millisecond
	if rom.Source != p.source {
		*p = preview{source: rom.Source, selectedAt: now, loading: p.loading}
	}
	select {
	case loaded := <-p.loading:
		p.loading = nil
		if loaded.source == p.source {
			p.loaded = loaded
			p.loadedAt = now
		}
	default:
	}
	if p.loading != nil || p.loaded.source == p.source || now-p.selectedAt < settling {
		return
	}
	loading, target := make(chan loadedDemo, 1), rom.Target(m.player.Storage())
	p.loading = loading
	go func() {
		demo, err := m.player.LoadDemo(target, drive.EachFrame(library.Autoplay))
		loading <- loadedDemo{rom.Source, demo, err}
	}()
}

// showPreview shows the still picture until the game has had time to draw its own.
func (l *libraryPage) showPreview(m *Menus, ui *widget.UI, tube widget.Rect, rom *library.ROM) {
	const warmUp = 400 * time.Millisecond
	l.preview.follow(m, ui.Now(), rom)
	picture, ready := l.Picture(rom)
	if demo := l.preview.loaded.demo; demo != nil && picture.Problem == "" {
		m.runDemo(ui, demo)
		live, version := demo.Screen.Picture()
		if ui.Now()-l.preview.loadedAt > warmUp && !live.Rect.Empty() {
			ui.Picture(tube, widget.Picture{Image: live, Version: version})
			return
		}
	}
	showPictureOf(ui, tube, picture, ready)
}

// problemOf returns why a ROM cannot be played, or "".
func (l *libraryPage) problemOf(rom *library.ROM) string {
	picture, _ := l.Picture(rom)
	problem := picture.Problem
	if err := l.preview.loaded.err; err != nil {
		problem = err.Error()
	}
	return strings.ReplaceAll(problem, filepath.Dir(rom.Path)+string(filepath.Separator), "")
}

type fact struct{ name, value string }

// hardwareFacts leaves the values empty until the preview has been loaded.
func (l *libraryPage) hardwareFacts() []fact {
	var controllers, scheme, standard string
	if demo := l.preview.loaded.demo; demo != nil {
		kinds, board, television := demo.Hardware()
		controllers = strings.Join(slices.Compact([]string{kindName(kinds[0]), kindName(kinds[1])}), " and ")
		scheme, standard = board, television.String()
	}
	return []fact{{"Controllers", controllers}, {"Cartridge", scheme}, {"TV standard", standard}}
}

func joinWithDots(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (l *libraryPage) showDetails(m *Menus, ui *widget.UI, area widget.Rect, narrow bool) {
	ui.Fill(area, 10, widget.Panel)
	game, rom := l.selected()
	switch {
	case game == nil:
	case narrow:
		l.showDetailsAcross(m, ui, area.Inset(8), game, rom)
	default:
		l.showDetailsDown(m, ui, area.Inset(10), game, rom)
	}
}

func (l *libraryPage) showDetailsDown(m *Menus, ui *widget.UI, area widget.Rect, game *library.Game, rom *library.ROM) {
	const leading, nameWidth = 21, 88
	l.showPreview(m, ui, area.CutTop(area.W/stillAspect), rom)
	area = area.Pad(4, 4)
	l.showPlayButtons(m, ui, area.CutBottom(36), game, rom)
	area.CutBottom(10)
	if len(game.Variants) > 1 {
		l.showVariantButton(ui, area.CutBottom(buttonHeight), game, rom)
	}

	area.CutTop(6)
	title := widget.Style{Font: widget.Bold, Size: 19, Colour: widget.Bright}
	showParagraph(ui, &area, game.Title, 2, 24, title)
	showParagraph(ui, &area, joinWithDots(rom.Year, rom.Maker), 2, 19, widget.Body.In(widget.Accent))
	area.CutTop(8)
	if problem := l.problemOf(rom); problem != "" {
		showParagraph(ui, &area, problem, int(area.H/17), 17, widget.Note.In(widget.Alarm))
		return
	}
	facts := append(l.hardwareFacts(), fact{"File", rom.FileName})
	if rom.Variant != "" && len(game.Variants) == 1 && rom.Variant != facts[2].value {
		facts = append(facts, fact{"Variant", rom.Variant})
	}
	if _, when := l.LastPlayed(game); !when.IsZero() {
		facts = append(facts, fact{"Played", pastTime(when)})
	}
	for _, f := range facts[:min(len(facts), int(area.H/leading))] {
		row := area.CutTop(leading)
		ui.Label(row.CutLeft(nameWidth), f.name, widget.Note)
		ui.Label(row, f.value, widget.Note.In(widget.Bright))
		if f.name == "File" {
			ui.Tip(row, widget.Note.In(widget.Bright), func() string { return shortPaths(rom.Path) })
		}
	}
}

func (l *libraryPage) showDetailsAcross(
	m *Menus, ui *widget.UI, area widget.Rect, game *library.Game, rom *library.ROM,
) {
	l.showPreview(m, ui, area.CutLeft(area.H*stillAspect), rom)
	area.CutLeft(10)
	buttons := area.CutRight(124).Inset(4)
	l.showPlayButtons(m, ui, buttons.CutTop(32), game, rom)
	if len(game.Variants) > 1 {
		l.showVariantButton(ui, buttons.CutBottom(buttonHeight), game, rom)
	}
	ui.Label(area.CutTop(24), game.Title, widget.Style{Font: widget.Bold, Size: 16, Colour: widget.Bright})
	if problem := l.problemOf(rom); problem != "" {
		showParagraph(ui, &area, problem, 3, 17, widget.Note.In(widget.Alarm))
		return
	}
	showParagraph(ui, &area, joinWithDots(rom.Year, rom.Maker), 1, 18, widget.Note.In(widget.Accent))
	facts := l.hardwareFacts()
	showParagraph(ui, &area, joinWithDots(facts[0].value, facts[1].value, facts[2].value), 2, 18, widget.Note)
}

// showParagraph shows at most so many lines, in room that it cuts from the top of an area.
func showParagraph(ui *widget.UI, area *widget.Rect, text string, most int, leading float64, style widget.Style) {
	for _, line := range ui.Wrap(text, area.W, max(most, 1), style) {
		ui.Label(area.CutTop(leading), line, style)
	}
}

func (l *libraryPage) showPlayButtons(m *Menus, ui *widget.UI, row widget.Rect, game *library.Game, rom *library.ROM) {
	mark := row.CutRight(row.H + 6)
	row.CutRight(buttonGap + 2)
	if showMainButton(ui, &l.focus, row, "Play") {
		l.play(m, rom)
	}
	favourite, style := l.IsFavourite(game), widget.Style{Font: widget.Regular, Size: 19, Colour: widget.Faint}
	if favourite {
		style.Colour = heartColour
	}
	if showRaisedButton(ui, &l.focus, mark, heart, style) {
		l.SetFavourite(game, !favourite)
	}
}

func (l *libraryPage) showVariantButton(ui *widget.UI, area widget.Rect, game *library.Game, rom *library.ROM) {
	at := slices.Index(game.Variants, rom)
	label := fmt.Sprintf("%d of %d: %s", at+1, len(game.Variants), cmp.Or(rom.Variant, "plain"))
	if longer := "Variant " + label; ui.Width(longer, widget.Note) < area.W-2*buttonGap {
		label = longer
	}
	if showRaisedButton(ui, &l.focus, area, label, widget.Note.In(widget.Bright)) {
		l.variant = stepThrough(game.Variants, rom, 1)
	}
}
