package scene

import "github.com/perilune-engine/perilune/net/motion"

// Surface is where a bullet bounces off a map.
type Surface struct {
	At     motion.Vec // just outside the solid cell
	Normal motion.Vec // a unit vector, away from it
}

// SurfaceAt returns the surface that something meets at a point, coming along a way. There is none if
// it was inside a solid cell already.
func (m *TileMap) SurfaceAt(point, way motion.Vec) (surface Surface, found bool) {
	// In pixels. The clearance outlasts the rounding of a volley's origin.
	const backOff, feeler, clearance = 1.0 / 64, 1.0 / 16, 1.0 / 4
	if way.Len() == 0 {
		return Surface{}, false
	}
	back := way.Scale(-1 / way.Len())
	point = point.Add(back.Scale(backOff))
	if m.Touches(point, motion.Hitbox{}) {
		return Surface{}, false
	}
	normal := m.shapeNormal(point, point.Sub(back.Scale(feeler)))
	if normal == (motion.Vec{}) {
		normal = m.feelNormal(point, feeler)
	}
	if normal == (motion.Vec{}) { // it has met a corner
		normal = back
	}
	normal = normal.Scale(1 / normal.Len())
	return Surface{At: point.Add(normal.Scale(clearance)), Normal: normal}, true
}

// shapeNormal returns that of the shaped tile, such as a slope, which a very short line enters; or zero.
func (m *TileMap) shapeNormal(from, to motion.Vec) motion.Vec {
	left, top, right, bottom := m.Span(motion.Rect{Min: from, Max: from}.Include(to))
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			if !m.Solid(column, row) || m.Tile(column, row).Shape == nil {
				continue
			}
			if _, normal, hit := m.Enter(column, row, from, to); hit {
				return normal
			}
		}
	}
	return motion.Vec{}
}

// feelNormal returns a direction away from the solid cells within a reach of a point, so that a wall has no seams.
func (m *TileMap) feelNormal(point motion.Vec, reach float64) (normal motion.Vec) {
	for _, side := range [...]motion.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		if m.Touches(point.Add(side.Scale(reach)), motion.Hitbox{}) {
			normal = normal.Sub(side)
		}
	}
	return normal
}

// surfaceBetween returns the surface between a point outside the solid cells and one inside, and its share of the way.
func (m *TileMap) surfaceBetween(from, to motion.Vec) (surface Surface, share float64, found bool) {
	const halvings = 16
	way, inside := to.Sub(from), 1.0
	for range halvings {
		if middle := (share + inside) / 2; m.Touches(from.Add(way.Scale(middle)), motion.Hitbox{}) {
			inside = middle
		} else {
			share = middle
		}
	}
	surface, found = m.SurfaceAt(from.Add(way.Scale(share)), way)
	return surface, share, found
}
