package desktop

import (
	"image"
	"image/color"
	"image/draw"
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

// logo draws the wordmark with its top left corner at a point, and returns where it ends.
func (c *canvas) logo(x, y, height float64) (end float64) {
	// Cells of whole pixels keep the strokes even.
	cell := float64(max(int(height*c.scale)/len(wordmark), 1)) / c.scale
	wide := float64(int(cell*c.scale*1.25+0.5)) / c.scale
	for row, cells := range wordmark {
		for column, mark := range cells {
			if mark == '#' {
				c.box(rect{x + float64(column)*wide, y + float64(row)*cell, wide, cell}, 0, sunset[row])
				end = max(end, x+float64(column+1)*wide)
			}
		}
	}
	return end
}

// icons returns the window's icon, which is the wordmark's first letter, in several sizes.
func icons() (sizes []image.Image) {
	const columns, firstRow = 5, 2
	for _, cell := range []int{2, 4, 8, 16} {
		icon := image.NewNRGBA(image.Rect(0, 0, 8*cell, 8*cell))
		draw.Draw(icon, icon.Rect, image.NewUniform(night), image.Point{}, draw.Src)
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
