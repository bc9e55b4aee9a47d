package terrain

import (
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Surface returns what a point bounces off, given what Cast has found for it. That is placed
// where it is at the end of the tick.
func (g *Ground) Surface(from, to motion.Vec, met physics.Contact) (surface scene.Surface, found bool) {
	const feelers = 5
	g.Work += feelers
	p := g.find(met.Entity)
	start := from.Sub(p.from)
	way := to.Sub(p.to).Sub(start)
	surface, found = p.tiles.SurfaceAt(start.Add(way.Scale(met.Fraction)), way)
	surface.At = surface.At.Add(p.to)
	return surface, found
}
