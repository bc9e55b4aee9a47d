package level

// A polygon becomes pieces with upright sides, cell by cell.

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// cutter cuts outlines along a grid whose corner is at 0, 0.
type cutter struct {
	cell   float64
	within image.Rectangle // the cells that are of interest
	// spend is told of work before it is done, and may give up by returning false.
	spend func(steps int) bool
}

// patch is what something fills of one cell.
type patch struct {
	at   image.Point
	tile scene.Tile
}

// pieceSteps is the work of making a piece.
const pieceSteps = 32

// cut returns the patches of some outlines that are moved by an offset, each cell's once.
func (c *cutter) cut(outlines []outline, offset motion.Vec) (patches []patch) {
	places := map[image.Point]int{}
	for _, o := range outlines {
		pieces := map[image.Point][]motion.Piece{}
		var order []image.Point
		c.cutPolygon(c.inCells(o.points, offset), func(at image.Point, piece motion.Piece, isTop bool) {
			if _, isKnown := pieces[at]; !isKnown {
				order = append(order, at)
				pieces[at] = nil
			}
			if isTop || o.oneWay != on { // or there would be a ledge at each row within it
				pieces[at] = appendPiece(pieces[at], piece)
			}
		})
		for _, at := range order {
			if _, isKnown := places[at]; !isKnown {
				places[at] = len(patches)
				patches = append(patches, patch{at: at})
			}
			joined := &patches[places[at]].tile
			*joined = join(*joined, tileOf(pieces[at], o.rules))
		}
	}
	return patches
}

// inCells also moves a point that is within half a pixel of a cell's edge onto that. Shapes are drawn by hand, and
// would otherwise leave a step at each seam, or spill into the next cell.
func (c *cutter) inCells(points []motion.Vec, offset motion.Vec) []motion.Vec {
	snap := func(pixels float64) float64 {
		cells := pixels / c.cell
		if edge := math.Round(cells); math.Abs(cells-edge)*c.cell < 0.5 {
			return edge
		}
		return cells
	}
	converted := make([]motion.Vec, len(points))
	for i, point := range points {
		converted[i] = motion.Vec{X: snap(point.X + offset.X), Y: snap(point.Y + offset.Y)}
	}
	return converted
}

// span is a straight edge across a slab: its y at the left and at the right.
type span [2]float64

func (s span) at(share float64) float64 { return s[0] + float64((s[1]-s[0])*share) }

// yieldPiece is given a piece of a cell, and whether its top is the polygon's own, and not a cut.
type yieldPiece func(at image.Point, piece motion.Piece, isTop bool)

// cutPolygon goes through upright slabs, within each of which the polygon's edges pair off as tops and bottoms.
func (c *cutter) cutPolygon(points []motion.Vec, yield yieldPiece) {
	sides := c.slabSides(points)
	for i := 1; i < len(sides) && c.spend(len(points)); i++ {
		left, right := sides[i-1], sides[i]
		var spans []span
		for j, from := range points {
			to := points[(j+1)%len(points)]
			if min(from.X, to.X) <= left && max(from.X, to.X) >= right {
				edge, width := span{from.Y, to.Y}, to.X-from.X
				spans = append(spans, span{edge.at((left - from.X) / width), edge.at((right - from.X) / width)})
			}
		}
		slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a[0]+a[1], b[0]+b[1]) })
		for j := 1; j < len(spans); j += 2 {
			c.cutBand(left, right, spans[j-1], spans[j], yield)
		}
	}
}

// slabSides returns the x of each point, and of each edge between columns.
func (c *cutter) slabSides(points []motion.Vec) (sides []float64) {
	for _, point := range points {
		sides = append(sides, max(float64(c.within.Min.X), min(point.X, float64(c.within.Max.X))))
	}
	first, last := slices.Min(sides), slices.Max(sides)
	if !c.spend(int(last - first)) {
		return nil
	}
	for x := math.Ceil(first); x < last; x++ {
		sides = append(sides, x)
	}
	slices.Sort(sides)
	return slices.Compact(sides)
}

// cutBand takes what lies between two edges, within one column.
func (c *cutter) cutBand(left, right float64, top, bottom span, yield yieldPiece) {
	column := math.Floor(left)
	across := span{left - column, right - column}
	first := max(math.Floor(min(top[0], top[1])), float64(c.within.Min.Y))
	last := min(max(bottom[0], bottom[1]), float64(c.within.Max.Y))
	for row := first; row < last && c.spend(pieceSteps); row++ {
		shares := crossings(row, top, bottom)
		for i := 1; i < len(shares); i++ {
			from, to := shares[i-1], shares[i]
			piece := motion.Piece{Left: c.round(across.at(from)), Right: c.round(across.at(to))}
			for side, share := range [...]float64{from, to} {
				piece.Top[side] = c.round(top.at(share) - row)
				piece.Bottom[side] = max(piece.Top[side], c.round(bottom.at(share)-row))
			}
			if piece.Valid() {
				yield(image.Pt(int(column), int(row)), piece, top.at((from+to)/2) >= row)
			}
		}
	}
}

// crossings returns the shares of a slab's width at which some edges enter or leave a row, with 0 and 1.
func crossings(row float64, edges ...span) []float64 {
	shares := []float64{0, 1}
	for _, edge := range edges {
		for _, y := range [...]float64{row, row + 1} {
			if share := (y - edge[0]) / (edge[1] - edge[0]); share > 0 && share < 1 {
				shares = append(shares, share)
			}
		}
	}
	slices.Sort(shares)
	return shares
}

// round keeps a share of a cell within it, and to a 64th of a pixel, so that shapes which are alike are equal.
func (c *cutter) round(share float64) float64 {
	steps := 64 * c.cell
	return math.Round(max(0, min(share, 1))*steps) / steps
}

// appendPiece widens one that it goes straight on from, if there is any.
func appendPiece(pieces []motion.Piece, next motion.Piece) []motion.Piece {
	const slack = 1e-4
	for i := max(0, len(pieces)-scene.MaxTilePieces); i < len(pieces); i++ {
		p := &pieces[i]
		if p.Right != next.Left || p.Top[1] != next.Top[0] || p.Bottom[1] != next.Bottom[0] {
			continue
		}
		top, bottom := span{p.Top[0], next.Top[1]}, span{p.Bottom[0], next.Bottom[1]}
		share := (p.Right - p.Left) / (next.Right - p.Left)
		if math.Abs(top.at(share)-p.Top[1]) < slack && math.Abs(bottom.at(share)-p.Bottom[1]) < slack {
			p.Right, p.Top, p.Bottom = next.Right, top, bottom
			return pieces
		}
	}
	return append(pieces, next)
}
