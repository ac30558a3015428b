package menu

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/widget"
	"github.com/sixer-emu/sixer/roms"
)

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// stepThrough returns the value that is a step of 1 or -1 from another, going round at the ends.
func stepThrough[T comparable](values []T, from T, step int) T {
	return values[(max(slices.Index(values, from), 0)+len(values)+step)%len(values)]
}

// strengthOption steps a level from a least one up to 10, which it shows as 100%.
func strengthOption(label string, level, least int, set func(int)) widget.Option {
	const most = 10
	return widget.Option{Label: label, Value: fmt.Sprintf("%d%%", 100*level/most), Change: func(step int) {
		set(min(max(level+step, least), most))
	}}
}

// setter returns a function that sets one of the preferences, now and for the next time.
func setter[T any](p *player.Player, field func(*settings.Preferences) *T) func(T) {
	return func(value T) { p.Prefer(func(to *settings.Preferences) { *field(to) = value }) }
}

func stepOption[T comparable](label, value string, values []T, now T, set func(T)) widget.Option {
	return widget.Option{Label: label, Value: value, Change: func(step int) { set(stepThrough(values, now, step)) }}
}

func wordOption[T ~string](label string, values []T, now T, set func(T)) widget.Option {
	return stepOption(label, string(now), values, now, set)
}

func switchedOption(label string, on bool, set func(bool)) widget.Option {
	return widget.Option{Label: label, Value: onOff(on), Change: func(int) { set(!on) }}
}

// settingsOptions are the options that hold for every game.
func settingsOptions(m *Menus) []widget.Option {
	picture := pictureOptions(m.player)
	picture[0].StartsGroup = true
	return append(soundOptions(m.player), picture...)
}

func soundOptions(p *player.Player) []widget.Option {
	type preferences = settings.Preferences
	now := p.Preferences()
	volume := strengthOption("Volume", now.Volume, 0, setter(p, func(to *preferences) *int { return &to.Volume }))
	if p.Muted() {
		volume.Value = "muted"
		volume.Change = func(int) { p.Do(input.Mute) }
	}
	buffer := "automatic"
	if now.SoundBuffer > 0 {
		buffer = fmt.Sprintf("%d ms", now.SoundBuffer)
	}
	setBuffer := setter(p, func(to *preferences) *int { return &to.SoundBuffer })
	return []widget.Option{
		volume,
		stepOption("Sound buffer", buffer, []int{0, 20, 40, 60, 100, 150}, now.SoundBuffer, func(length int) {
			setBuffer(length)
			p.Say("The sound buffer changes when sixer is next started")
		}),
	}
}

func pictureOptions(p *player.Player) []widget.Option {
	type preferences = settings.Preferences
	now := p.Preferences()
	scaling := "fill the window"
	if now.WholeScale {
		scaling = "whole numbers"
	}
	phosphors := []screen.Phosphor{screen.Auto, screen.Always, screen.Never}
	televisions := []settings.Television{settings.ForSources, settings.ForAll, settings.ForNone}
	return []widget.Option{
		switchedOption("Full screen", now.FullScreen, func(bool) { p.Do(input.FullScreen) }),
		stepOption("Scaling", scaling, []bool{false, true}, now.WholeScale,
			setter(p, func(to *preferences) *bool { return &to.WholeScale })),
		wordOption("Palette", screen.Palettes(), now.Palette,
			setter(p, func(to *preferences) *screen.Palette { return &to.Palette })),
		switchedOption("Composite", now.Composite, setter(p, func(to *preferences) *bool { return &to.Composite })),
		switchedOption("CRT look", now.CRT, setter(p, func(to *preferences) *bool { return &to.CRT })),
		strengthOption("CRT strength", now.CRTStrength, 1,
			setter(p, func(to *preferences) *int { return &to.CRTStrength })),
		wordOption("Phosphor", phosphors, now.Phosphor,
			setter(p, func(to *preferences) *screen.Phosphor { return &to.Phosphor })),
		strengthOption("Glow strength", now.PhosphorStrength, 1,
			setter(p, func(to *preferences) *int { return &to.PhosphorStrength })),
		wordOption("TV faults", televisions, now.Television,
			setter(p, func(to *preferences) *settings.Television { return &to.Television })),
	}
}

// A settingsPage has the settings outside a game, beside a built-in game that shows what they do.
type settingsPage struct {
	list   widget.List
	sample *player.Demo // nil if it could not start
}

func (m *Menus) showSettings() {
	sample, err := player.NewDemo(roms.Games[0])
	if err != nil {
		m.player.Report(err)
	}
	m.page = &settingsPage{sample: sample}
}

func (s *settingsPage) show(m *Menus, ui *widget.UI) {
	const optionsWidth, narrowestSample, padding = 340, 160, 7
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	page.showTitle(ui, "Settings")
	page.showKeys(ui, hint{[]string{"↑", "↓"}, "choose"}, hint{[]string{"←", "→"}, "change"},
		hint{[]string{"Esc"}, "back"})
	if page.body.W > optionsWidth+narrowestSample && s.sample != nil {
		tube := page.body.CutRight(page.body.W - optionsWidth - 14)
		page.body.CutRight(14)
		ui.Fill(tube, 10, widget.Black)
		m.runDemo(ui, s.sample)
		m.showScreen(ui, &s.sample.Screen, tube.Inset(6))
	}
	options := slices.Concat(
		[]widget.Option{{Label: "Keys and buttons…", Change: func(int) { m.showKeysPage() }}},
		settingsOptions(m),
		[]widget.Option{{Label: "Back", Change: func(int) { m.showGames() }, StartsGroup: true}},
	)
	options[1].StartsGroup = true
	ui.Fill(page.body, 10, widget.Panel)
	area := page.body.Inset(padding)
	s.list.ShowOptions(ui, area, max(area.H/float64(len(options)), 26), options)
	if goesBack(ui) {
		m.showGames()
	}
}
