package motion

import "math"

// Piece is a part of a tile that blocks: a box, a slope of any steepness, or a sloping ceiling. Its sides are
// upright, and its top and bottom are straight. All is in shares of the cell, from its top left corner.
type Piece struct {
	Left   float64    `json:"left"`
	Right  float64    `json:"right"`
	Top    [2]float64 `json:"top"` // at its left side, and at its right
	Bottom [2]float64 `json:"bottom"`
}

// WholeCell is the Piece that fills its cell.
var WholeCell = Piece{Right: 1, Bottom: [2]float64{1, 1}}

// Valid tells whether a piece lies within its cell, and has an area.
func (p Piece) Valid() bool {
	ordered := func(low, high float64) bool { return low >= 0 && low <= high && high <= 1 }
	hasArea := p.Left < p.Right && p.Top != p.Bottom
	return hasArea && ordered(p.Left, p.Right) && ordered(p.Top[0], p.Bottom[0]) && ordered(p.Top[1], p.Bottom[1])
}

// corners returns them clockwise, in a cell of a size.
func (p Piece) corners(size float64) [4]Vec {
	return [4]Vec{
		Vec{p.Left, p.Top[0]}.Scale(size), Vec{p.Right, p.Top[1]}.Scale(size),
		Vec{p.Right, p.Bottom[1]}.Scale(size), Vec{p.Left, p.Bottom[0]}.Scale(size),
	}
}

// Enter returns the fraction of a straight way at which a point first meets the piece, in a cell of a size whose
// top left corner is the origin. The normal points out of the face that it meets, and is zero if it starts inside.
func (p Piece) Enter(size float64, from, to Vec) (fraction float64, normal Vec, hit bool) {
	corners, way, leaves := p.corners(size), to.Sub(from), 1.0
	top, bottom := corners[1].Sub(corners[0]), corners[2].Sub(corners[3])
	for i, outward := range [...]Vec{{top.Y, -top.X}, {1, 0}, {-bottom.Y, bottom.X}, {-1, 0}} {
		outside, closing := from.Sub(corners[i]).Dot(outward), -way.Dot(outward)
		switch {
		case closing > 0 && outside >= 0 && outside/closing >= fraction:
			fraction, normal = outside/closing, outward.Scale(1/outward.Len())
		case closing <= 0 && outside > 0:
			return 0, Vec{}, false
		case closing < 0:
			leaves = min(leaves, outside/closing)
		}
	}
	return fraction, normal, fraction <= leaves
}

// Touches tells whether an upright hitbox at a point touches the piece, in a cell as for Enter.
func (p Piece) Touches(size float64, at Vec, hitbox Hitbox) bool {
	corners, half := p.corners(size), hitbox.Half
	area := Rect{at, at}.Grow(half)
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		if hitbox.Gap(corner.Sub(at)) <= 0 || crosses(corner, next, area) {
			return true
		}
		for _, own := range [...]Vec{area.Min, {area.Max.X, area.Min.Y}, area.Max, {area.Min.X, area.Max.Y}} {
			if distanceToEdge(own, corner, next) <= hitbox.Radius {
				return true
			}
		}
	}
	_, _, inside := p.Enter(size, at, at)
	return inside
}

// crosses tells whether an edge has a point in a rectangle.
func crosses(from, to Vec, area Rect) bool {
	bounds := Rect{from, from}.Include(to)
	if bounds.Min.X > area.Max.X || bounds.Max.X < area.Min.X || bounds.Min.Y > area.Max.Y || bounds.Max.Y < area.Min.Y {
		return false
	}
	across, half := Vec{from.Y - to.Y, to.X - from.X}, area.Max.Sub(area.Min).Scale(0.5)
	reach := half.Dot(Vec{math.Abs(across.X), math.Abs(across.Y)})
	return math.Abs(area.Min.Add(half).Sub(from).Dot(across)) <= reach
}

func distanceToEdge(point, from, to Vec) float64 {
	way, offset := to.Sub(from), point.Sub(from)
	if square := way.Dot(way); square > 0 {
		offset = offset.Sub(way.Scale(max(0, min(offset.Dot(way)/square, 1))))
	}
	return offset.Len()
}
