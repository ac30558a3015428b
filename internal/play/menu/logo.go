package menu

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/sixer-emu/sixer/internal/play/widget"
)

// wordmark is drawn as the console would: wide pixels, and a colour for each line.
var wordmark = [...]string{
	"......##..................",
	"..........................",
	".####.##.##.##..###..##.##",
	"##....##.##.##.##.##.#####",
	"####..##..###..##.##.###..",
	".####.##..###..#####.##...",
	"...##.##.##.##.##....##...",
	"####..##.##.##..####.##...",
}

var sunset = [len(wordmark)]color.NRGBA{
	{255, 232, 120, 255}, {}, {255, 216, 92, 255}, {255, 184, 66, 255},
	{255, 148, 56, 255}, {250, 110, 66, 255}, {234, 78, 100, 255}, {200, 66, 148, 255},
}

// showLogo draws the wordmark at the left of an area, and returns where it ends.
func showLogo(ui *widget.UI, area widget.Rect) (end float64) {
	// Cells of whole pixels keep the strokes even.
	height := ui.Snap(math.Floor(area.H / float64(len(wordmark))))
	width := ui.Snap(height * 1.25)
	for row, cells := range wordmark {
		for column, mark := range cells {
			if mark == '#' {
				cell := widget.Box(area.X+float64(column)*width, area.Y+float64(row)*height, width, height)
				ui.Fill(cell, 0, sunset[row])
				end = max(end, cell.Right())
			}
		}
	}
	return end
}

// Icons returns the window's icon, which is the wordmark's first letter, in several sizes.
func Icons() (sizes []image.Image) {
	const columns, firstRow = 5, 2
	for _, cell := range []int{2, 4, 8, 16} {
		icon := image.NewNRGBA(image.Rect(0, 0, 8*cell, 8*cell))
		draw.Draw(icon, icon.Rect, image.NewUniform(widget.Ground), image.Point{}, draw.Src)
		for row, cells := range wordmark[firstRow:] {
			for column, mark := range cells[:columns] {
				if mark == '#' {
					area := image.Rect(0, 0, cell, cell).Add(image.Pt(column*cell+3*cell/2, (row+1)*cell))
					draw.Draw(icon, area, image.NewUniform(sunset[firstRow+row]), image.Point{}, draw.Src)
				}
			}
		}
		sizes = append(sizes, icon)
	}
	return sizes
}
