package widget

// A Point is in units, from the window's top left corner.
type Point struct{ X, Y float64 }

// A Rect is a rectangle in units. A screen is laid out by cutting pieces from one.
type Rect struct{ X, Y, W, H float64 }

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, width, height float64) Rect { return Rect{x, y, width, height} }

// Right returns the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the point in the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves every edge inwards.
func (r Rect) Inset(by float64) Rect { return r.Pad(by, by) }

// Pad moves the sides inwards by x, and the top and bottom by y.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, max(r.W-2*x, 0), max(r.H-2*y, 0)} }

// Centred returns a rectangle of a size with the same centre.
func (r Rect) Centred(width, height float64) Rect {
	return Rect{r.X + (r.W-width)/2, r.Y + (r.H-height)/2, width, height}
}

// Fit returns the largest rectangle of a shape, width over height, in the middle of r.
func (r Rect) Fit(aspect float64) Rect { return r.Centred(min(r.W, r.H*aspect), min(r.H, r.W/aspect)) }

// KeepWithin moves r as little as it can to lie inside another rectangle.
func (r Rect) KeepWithin(outer Rect) Rect {
	r.X = clamp(r.X, outer.X, outer.Right()-r.W)
	r.Y = clamp(r.Y, outer.Y, outer.Bottom()-r.H)
	return r
}

// Cell divides r into columns and rows with gaps between them, and returns one cell, counting along each row in turn.
func (r Rect) Cell(index, columns, rows int, gap float64) Rect {
	stepX, stepY := (r.W+gap)/float64(columns), (r.H+gap)/float64(rows)
	return Rect{r.X + float64(index%columns)*stepX, r.Y + float64(index/columns)*stepY, stepX - gap, stepY - gap}
}

// CutTop removes a strip from the top, and returns it. Like the other cuts, it takes no more than there is.
func (r *Rect) CutTop(height float64) Rect {
	strip := Rect{r.X, r.Y, r.W, clamp(height, 0, r.H)}
	r.Y += strip.H
	r.H -= strip.H
	return strip
}

// CutBottom removes a strip from the bottom, and returns it.
func (r *Rect) CutBottom(height float64) Rect {
	height = clamp(height, 0, r.H)
	r.H -= height
	return Rect{r.X, r.Bottom(), r.W, height}
}

// CutLeft removes a strip from the left, and returns it.
func (r *Rect) CutLeft(width float64) Rect {
	strip := Rect{r.X, r.Y, clamp(width, 0, r.W), r.H}
	r.X += strip.W
	r.W -= strip.W
	return strip
}

// CutRight removes a strip from the right, and returns it.
func (r *Rect) CutRight(width float64) Rect {
	width = clamp(width, 0, r.W)
	r.W -= width
	return Rect{r.Right(), r.Y, width, r.H}
}

// clamp limits a value. If the limits cross, the lower one wins.
func clamp[T int | float64](value, low, high T) T { return max(min(value, high), low) }
