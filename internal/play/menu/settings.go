package menu

import (
	"fmt"
	"slices"

	"github.com/sixer-emu/sixer/internal/play/player/input"
	"github.com/sixer-emu/sixer/internal/play/player/screen"
	"github.com/sixer-emu/sixer/internal/play/player/settings"
	"github.com/sixer-emu/sixer/internal/play/widget"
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

// settingsOptions are the options that hold for every game.
func settingsOptions(m *Menus) []widget.Option {
	p, now := m.player, m.player.Preferences()
	volume := widget.Option{Label: "Volume", Value: fmt.Sprintf("%d%%", 100*now.Volume/settings.MaxVolume)}
	volume.Change = func(step int) {
		p.Prefer(func(to *settings.Preferences) { to.Volume = min(max(now.Volume+step, 0), settings.MaxVolume) })
	}
	if p.Status().Muted {
		volume.Value = "muted"
		volume.Change = func(int) { p.Do(input.Mute) }
	}
	return []widget.Option{
		volume,
		{Label: "Full screen", Value: onOff(now.FullScreen), Change: func(int) { p.Do(input.FullScreen) }},
		{Label: "CRT look", Value: onOff(now.CRT), Change: func(int) {
			p.Prefer(func(to *settings.Preferences) { to.CRT = !now.CRT })
		}},
		{Label: "Phosphor", Value: string(now.Phosphor), Change: func(step int) {
			mode := stepThrough([]screen.Phosphor{screen.Auto, screen.Always, screen.Never}, now.Phosphor, step)
			p.Prefer(func(to *settings.Preferences) { to.Phosphor = mode })
		}},
	}
}
