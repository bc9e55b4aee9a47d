package stage4

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// A gem is a convex solid with flat faces. Its far faces show through its near ones, which makes it read as ice.
type gem struct {
	facets []facet
	centre solid.Vec
	radius float64 // no part of it is further from its centre
}

// A facet is a plane, so far from the gem's centre.
type facet struct {
	normal   solid.Vec
	distance float64
}

// spire returns a crystal along X with so many sides, which tapers to a point over taper pixels at each end.
func spire(reach, girth, taper float64, sides int) gem {
	g := gem{radius: reach + girth}
	for i := range sides {
		side := solid.Vec{Y: 1}.Pitch(pixel.Phase(i, sides))
		g.facets = append(g.facets, facet{side, girth})
		for _, end := range []float64{-1, 1} {
			normal := solid.Vec{X: end * girth}.Plus(side, taper).Unit()
			g.facets = append(g.facets, facet{normal, reach * math.Abs(normal.X)})
		}
	}
	return g
}

// lump returns an uneven block that roughly fills an ellipsoid.
func lump(rx, ry float64, faces, seed int) gem {
	g := gem{radius: 1.5 * max(rx, ry)}
	for i := range faces {
		z, angle := 1-(2*float64(i)+1)/float64(faces), 2.4*float64(i)+pixel.Between(-0.4, 0.4, seed, i)
		onSphere := solid.Vec{X: math.Sqrt(1 - z*z), Z: z}.Roll(angle).Pitch(float64(seed))
		normal := solid.Vec{X: onSphere.X / rx, Y: onSphere.Y / ry, Z: onSphere.Z / min(rx, ry)}
		g.facets = append(g.facets, facet{normal.Unit(), pixel.Between(0.78, 0.95, seed, i, 1) / normal.Len()})
	}
	return g
}

// turned spins a gem about its length, and then turns that to an angle in the picture.
func (g gem) turned(spin, angle float64) gem {
	facets := make([]facet, len(g.facets))
	for i, f := range g.facets {
		facets[i] = facet{f.normal.Pitch(spin).Roll(angle), f.distance}
	}
	g.facets = facets
	return g
}

func (g gem) at(x, y, z float64) gem {
	g.centre = solid.Vec{X: x, Y: y, Z: z}
	return g
}

// pierce returns the facets by which a line of sight enters and leaves the gem, and the Z at which it enters.
func (g gem) pierce(x, y float64) (near, far int, z float64, hit bool) {
	z, exit := math.Inf(1), math.Inf(-1)
	for i, f := range g.facets {
		room := f.distance - f.normal.X*(x-g.centre.X) - f.normal.Y*(y-g.centre.Y)
		switch {
		case math.Abs(f.normal.Z) < 1e-6:
			if room < 0 {
				return 0, 0, 0, false
			}
		case f.normal.Z > 0 && room/f.normal.Z < z:
			near, z = i, room/f.normal.Z
		case f.normal.Z < 0 && room/f.normal.Z > exit:
			far, exit = i, room/f.normal.Z
		}
	}
	return near, far, z + g.centre.Z, exit < z
}

// A glimpse is what one pixel sees. Gems are counted from 1.
type glimpse struct {
	gem, facet int
	z, tone    float64
}

func (g gem) glimpse(x, y float64) (glimpse, bool) {
	const refraction = 0.22
	near, _, z, hit := g.pierce(x, y)
	if !hit {
		return glimpse{}, false
	}
	normal := g.facets[near].normal
	tone := 0.37 + 0.36*normal.Dot(solid.Sun) - 0.09*(x-g.centre.X+y-g.centre.Y)/g.radius
	bend := refraction * (z - g.centre.Z)
	if _, far, _, inside := g.pierce(x-bend*normal.X, y-bend*normal.Y); inside {
		back := g.facets[far].normal
		tone += 0.15 * (back.X + back.Y) // light gathers on the side away from the sun
	}
	return glimpse{facet: near, z: z, tone: tone}, true
}

// cut draws gems on a new canvas, with bright ridges, and dark seams where one stands before another.
func cut(w, h int, ramp pixel.Ramp, gems ...gem) *pixel.Canvas {
	seen := make([]glimpse, w*h)
	for i, g := range gems {
		for y := max(0, int(g.centre.Y-g.radius)); y < min(h, int(g.centre.Y+g.radius)+1); y++ {
			for x := max(0, int(g.centre.X-g.radius)); x < min(w, int(g.centre.X+g.radius)+1); x++ {
				if view, hit := g.glimpse(float64(x)+0.5, float64(y)+0.5); hit && (seen[y*w+x].gem == 0 || view.z > seen[y*w+x].z) {
					view.gem = i + 1
					seen[y*w+x] = view
				}
			}
		}
	}
	shade := 1 / float64(len(ramp))
	return pixel.New(w, h).Map(func(x, y int, _ pixel.Color) pixel.Color {
		here := seen[y*w+x]
		if here.gem == 0 {
			return pixel.Clear
		}
		for _, beside := range []glimpse{seen[y*w+max(0, x-1)], seen[max(0, y-1)*w+x]} {
			switch {
			case beside.gem != here.gem && beside.gem != 0 && beside.z > here.z:
				return ramp[0]
			case beside.gem != here.gem:
				return ramp.At(here.tone + 1.3*shade)
			case beside.facet != here.facet:
				return ramp.At(max(here.tone, beside.tone) + shade)
			}
		}
		if gems[here.gem-1].radius < 24 {
			return ramp.At(here.tone)
		}
		return ramp.Dither(here.tone, 0.3, x, y)
	})
}

// glint adds a four-pointed star.
func glint(c *pixel.Canvas, x, y, arm int, color pixel.Color) {
	c.Rect(x-arm, y, 2*arm+1, 1, color.Lit(-1))
	c.Rect(x, y-arm, 1, 2*arm+1, color.Lit(-1))
	c.Set(x, y, color)
}
