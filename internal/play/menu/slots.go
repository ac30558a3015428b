package menu

import (
	"strconv"

	"github.com/sixer-emu/sixer/internal/play/player"
	"github.com/sixer-emu/sixer/internal/play/widget"
)

// slots has what each slot holds, from slot 1 on. It is read once for each visit to the pause menu.
type slots []player.Slot

func readSlots(p *player.Player) (all slots) {
	for number := 1; number <= player.Slots; number++ {
		all = append(all, p.Slot(number))
	}
	return all
}

func (s slots) inUse(p *player.Player) player.Slot { return s[p.SlotInUse()-1] }

// show shows the slots' pictures. A click chooses a slot, and a double click loads it.
func (s slots) show(m *Menus, ui *widget.UI, area widget.Rect) {
	const across, gap, captionHeight = 3, 10, 22
	ui.Fill(area, 10, widget.Panel)
	area = area.Pad(14, 10)
	ui.Label(area.CutTop(sectionHeading+4), "SLOTS", widget.Heading)
	ui.Label(area.CutBottom(20), "Click a slot to choose it, and twice to load it", widget.Note)
	area.H = min(area.H, across*((area.W-2*gap)/across/stillAspect+captionHeight+gap))
	for i, slot := range s {
		cell := area.Cell(i, across, across, gap)
		if ui.Clicked(cell) {
			m.player.ChangeSlot(i + 1 - m.player.SlotInUse())
			if ui.Clicks() == 2 && m.player.LoadState() {
				m.Resume()
			}
		}
		caption := cell.CutBottom(captionHeight)
		tube, style := cell.Fit(stillAspect), widget.Small.In(widget.Muted)
		ui.Fill(tube, 4, widget.Ground)
		if slot.Picture == nil {
			ui.LabelCentred(tube, strconv.Itoa(i+1), widget.Title.In(widget.Highlight))
		}
		showStill(ui, tube, slot.Picture)
		if i+1 == m.player.SlotInUse() {
			ui.Outline(tube.Inset(-3), 6, 2, widget.Accent)
			style.Colour = widget.Accent
		}
		ui.LabelCentred(caption, strconv.Itoa(i+1)+" · "+slot.Holds, style)
	}
}
