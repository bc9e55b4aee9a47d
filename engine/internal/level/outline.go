package level

// What blocks, as polygons: from the properties and the shapes of tiles and objects.

import (
	"math"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/net/motion"
)

// outline is a polygon that blocks, or hides what is behind it, or both.
type outline struct {
	points []motion.Vec
	rules
}

// setting is a property that is a switch.
type setting int8

const (
	unset setting = iota
	on
	off
)

// rules is what properties say of blocking.
type rules struct{ solid, oneWay, opaque setting }

func rulesIn(properties tiled.Properties) rules {
	read := func(name string) setting {
		switch isOn, isGiven := properties.Flag(name); {
		case isOn:
			return on
		case isGiven:
			return off
		}
		return unset
	}
	return rules{read("solid"), read("one_way"), read("opaque")}
}

func rulesOf(layer *tiled.Layer) rules {
	if isDistant(layer) {
		return rules{off, off, off}
	}
	r := rulesIn(layer.Properties)
	if r.solid == off && r.oneWay != on {
		r.oneWay = off
	}
	return r
}

// with adds the rules of something that lies within. What either turns off is off.
func (r rules) with(inner rules) rules {
	return rules{max(r.solid, inner.solid), max(r.oneWay, inner.oneWay), max(r.opaque, inner.opaque)}
}

// settled takes whether it has a shape, which makes it solid unless it is said not to be.
func (r rules) settled(hasShape bool) rules {
	switch {
	case r.oneWay == on:
		r.solid = off
	case hasShape && r.solid == unset:
		r.solid = on
	}
	if r.solid == on && r.opaque == unset {
		r.opaque = on
	}
	return r
}

func (r rules) blocks() bool { return r.solid == on || r.oneWay == on }

func (r rules) matters() bool { return r.blocks() || r.opaque == on }

// outlineSteps returns the work of tileOutlines.
func outlineSteps(set *tiled.Tileset, tile *tiled.Tile) int {
	const pointSteps = 8
	steps := pieceSteps + len(set.Properties) + len(tile.Properties)
	for _, shape := range tile.Shapes {
		steps += pieceSteps + len(shape.Properties) + pointSteps*len(shape.Points)
	}
	return steps
}

// tileOutlines returns those of a tile that is drawn in a box of some height, from its top left corner.
// A tile that has no shape fills the part of the box that is given.
func tileOutlines(tile *paletteTile, outer rules, drawn drawnTile, height float64, plain motion.Vec) []outline {
	own := outer.with(rulesIn(tile.Set.Properties)).with(rulesIn(tile.own.Properties))
	corner, _ := drawn.area(tile.Flips, height)
	scale := motion.Vec{X: drawn.size.X / tile.size.X, Y: drawn.size.Y / tile.size.Y}
	var outlines []outline
	add := func(points []motion.Vec, r rules) {
		for i, point := range points {
			points[i] = tile.Flips.Apply(times(point, scale), drawn.size).Add(corner)
		}
		if r.matters() {
			outlines = append(outlines, outline{points, r})
		}
	}
	hasShapes := false
	for _, shape := range tile.own.Shapes {
		r := own.with(rulesIn(shape.Properties)).settled(true)
		for _, points := range polygonsOf(shape) {
			add(points, r)
			hasShapes = true
		}
	}
	left, right, isSlope := slopeOf(tile.own.Properties)
	switch whole := own.settled(false); {
	case hasShapes:
	case isSlope:
		points := boxPoints(tile.size)
		points[0].Y, points[1].Y = float64((1-left)*tile.size.Y), float64((1-right)*tile.size.Y)
		add(points, own.settled(true))
	case whole.matters():
		outlines = append(outlines, outline{boxPoints(plain), whole})
	}
	return outlines
}

var slopeWords = strings.NewReplacer("up", "0,1", "down", "1,0")

// slopeOf returns the heights of a tile's sides, as shares of it.
func slopeOf(properties tiled.Properties) (left, right float64, isSlope bool) {
	text, _ := properties.Find("slope").(string)
	if text == "" || len(text) > tiled.LongestWord {
		return 0, 0, false
	}
	text = slopeWords.Replace(strings.ToLower(strings.TrimSpace(text)))
	first, second, _ := strings.Cut(text, ",")
	left, leftErr := strconv.ParseFloat(strings.TrimSpace(first), 64)
	right, rightErr := strconv.ParseFloat(strings.TrimSpace(second), 64)
	isShare := func(height float64) bool { return height >= 0 && height <= 1 }
	return left, right, leftErr == nil && rightErr == nil && isShare(left) && isShare(right)
}

// boxPoints goes clockwise from the top left corner.
func boxPoints(size motion.Vec) []motion.Vec { return []motion.Vec{{}, {X: size.X}, size, {Y: size.Y}} }

// polygonsOf returns what an object covers, where it lies.
func polygonsOf(o *tiled.Object) (polygons [][]motion.Vec) {
	place := func(points []motion.Vec) []motion.Vec {
		placed := make([]motion.Vec, len(points))
		for i, point := range points {
			placed[i] = o.Place(point)
		}
		return placed
	}
	switch hasArea := o.Size.X > 0 && o.Size.Y > 0; {
	case o.Shape == tiled.Polygon && len(o.Points) > 2:
		return append(polygons, place(o.Points))
	case o.Shape == tiled.Polyline:
		return strokesOf(place(o.Points))
	case o.Shape == tiled.Ellipse && hasArea:
		return append(polygons, place(roundedPoints(o.Size, o.Size.Scale(0.5))))
	case o.Shape == tiled.Capsule && hasArea:
		radius := min(o.Size.X, o.Size.Y) / 2
		return append(polygons, place(roundedPoints(o.Size, motion.Vec{X: radius, Y: radius})))
	case o.Shape != tiled.Point && hasArea:
		return append(polygons, place(boxPoints(o.Size)))
	}
	return nil
}

// roundedPoints returns a box whose corners are quarters of an ellipse.
func roundedPoints(size, radius motion.Vec) (points []motion.Vec) {
	const steps = 4
	far := size.Sub(radius)
	for quarter, centre := range [...]motion.Vec{far, {X: radius.X, Y: far.Y}, radius, {X: far.X, Y: radius.Y}} {
		for step := range steps + 1 {
			degrees := float64(90 * (quarter*steps + step))
			points = append(points, centre.Add(times(motion.Direction(degrees/steps), radius)))
		}
	}
	return points
}

// strokesOf gives each part of a line a pixel of thickness: below it, or if it is too steep to stand on, at the side
// that it overhangs, or else at its right.
func strokesOf(line []motion.Vec) (polygons [][]motion.Vec) {
	for i := 1; i < len(line); i++ {
		from, to := line[i-1], line[i]
		var thickness motion.Vec
		switch way := to.Sub(from); {
		case math.Abs(way.Y)*motion.SlopeUnits <= math.Abs(way.X)*motion.MaxSlope:
			thickness.Y = 1
		case way.X*way.Y > 0:
			thickness.X = -1
		default:
			thickness.X = 1
		}
		polygons = append(polygons, []motion.Vec{from, to, to.Add(thickness), from.Add(thickness)})
	}
	return polygons
}
