package menu

import (
	"time"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// An offerPage asks whether a game is to go on from where it was left.
type offerPage struct{ focus widget.Focus }

func (o *offerPage) show(m *Menus, ui *widget.UI) {
	const buttonsWidth, buttonsHeight, gap = 380, 40, 18
	offer := m.player.Offer()
	if offer == nil { // the ROM's file has changed, and the game has started again
		m.welcome()
		return
	}
	page := newLayout(ui)
	ui.Fill(ui.Bounds(), 0, widget.Ground)
	ui.Label(page.showTitle(ui, m.player.Game().Title()), "left "+pastTime(offer.Left), widget.Body.In(widget.Muted))
	page.showKeys(ui, hint{[]string{"←", "→"}, "choose"}, hint{[]string{"Enter"}, "confirm"},
		hint{[]string{"Esc"}, "other games"})

	page.body.CutBottom(6)
	buttons := page.body.CutBottom(buttonsHeight)
	buttons = buttons.Centred(min(buttons.W, buttonsWidth), buttons.H)
	page.body.CutBottom(gap)
	tube := page.body.Fit(stillAspect)
	ui.Fill(tube, 10, widget.Black)
	ui.Outline(tube, 10, 1, widget.Raised)
	showStill(ui, tube.Inset(6), offer.Picture)

	o.focus.Show(ui, func() {
		goesOn := showMainButton(ui, &o.focus, buttons.Cell(0, 2, 1, gap), "Go on from here")
		startsAgain := o.focus.Button(ui, buttons.Cell(1, 2, 1, gap), "Start again")
		switch {
		case goesOn:
			m.player.TakeOffer()
			m.welcome()
		case startsAgain:
			m.player.LeaveOffer()
			m.welcome()
		case goesBack(ui):
			m.showGames()
		}
	})
}

// pastTime writes a time so that it can follow a verb, as in "played today at 15:04".
func pastTime(when time.Time) string {
	const day = "2 Jan 2006"
	when = when.Local()
	switch now := time.Now(); when.Format(day) {
	case now.Format(day):
		return "today at " + when.Format("15:04")
	case now.AddDate(0, 0, -1).Format(day):
		return "yesterday at " + when.Format("15:04")
	}
	return "on " + when.Format(day)
}
