package stage6

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/relief"
)

// around repeats a shape that lies along the positive x axis n times about the origin.
func around(s relief.Shape, n int, turn float64) relief.Shape {
	sector := 2 * math.Pi / float64(n)
	return func(x, y float64) float64 {
		r := math.Hypot(x, y)
		sin, cos := math.Sincos(math.Remainder(math.Atan2(y, x)-turn, sector))
		return s(r*cos, r*sin)
	}
}

// paired adds the reflection of what lies to the right of the origin.
func paired(s relief.Shape) relief.Shape {
	return func(x, y float64) float64 { return s(math.Abs(x), y) }
}

func disc(r float64) relief.Shape { return relief.Disc(0, 0, r) }

func ring(r, width float64) relief.Shape { return disc(r).Rim(width) }

// leaf is a pointed oval along the x axis.
func leaf(from, to, halfWidth float64) relief.Shape {
	half := (to - from) / 2
	r := (half*half + halfWidth*halfWidth) / (2 * halfWidth)
	return relief.Disc(from+half, r-halfWidth, r).And(relief.Disc(from+half, halfWidth-r, r))
}

// lancet is a pointed arch that stands on the origin.
func lancet(halfWidth, height float64) relief.Shape {
	r := 2 * halfWidth
	spring := r*math.Sqrt(3)/2 - height
	return func(x, y float64) float64 {
		return max(y, math.Hypot(math.Abs(x)+halfWidth, min(0, y-spring))-r)
	}
}

// curved is a polygon whose corners are rounded off. A point that is given twice stays sharp.
func curved(xy ...float64) relief.Shape {
	for range 2 {
		var cut []float64
		for i := 0; i < len(xy); i += 2 {
			x0, y0, x1, y1 := xy[i], xy[i+1], xy[(i+2)%len(xy)], xy[(i+3)%len(xy)]
			cut = append(cut, 0.75*x0+0.25*x1, 0.75*y0+0.25*y1, 0.25*x0+0.75*x1, 0.25*y0+0.75*y1)
		}
		xy = cut
	}
	return relief.Poly(xy...)
}

// A piece is a model whose shapes are given about a point of it.
type piece struct {
	relief.Model
	place func(relief.Shape) relief.Shape
}

// centred returns an empty piece with its origin in the middle.
func centred(w, h int) piece {
	return on(relief.New(w, h), float64(w)/2, float64(h)/2)
}

func on(m relief.Model, x, y float64) piece {
	return piece{m, func(s relief.Shape) relief.Shape { return s.Move(x, y) }}
}

// at returns the same piece with its origin moved and turned.
func (p piece) at(x, y, turn float64) piece {
	return piece{p.Model, func(s relief.Shape) relief.Shape { return p.place(s.Turn(0, 0, turn).Move(x, y)) }}
}

func (p piece) round(s relief.Shape, ramp pixel.Ramp, radius float64) {
	p.Round(p.place(s), ramp, radius)
}
func (p piece) plate(s relief.Shape, ramp pixel.Ramp, tone float64) { p.Plate(p.place(s), ramp, tone) }
func (p piece) glow(s relief.Shape, ramp pixel.Ramp, core float64)  { p.Glow(p.place(s), ramp, core) }
func (p piece) pillar(s relief.Shape, ramp pixel.Ramp)              { p.Pillar(p.place(s), ramp) }
func (p piece) tube(s relief.Shape, ramp pixel.Ramp)                { p.Tube(p.place(s), ramp) }
func (p piece) fill(s relief.Shape, color pixel.Color)              { p.Fill(p.place(s), color) }
func (p piece) shade(s relief.Shape, steps int)                     { p.Shade(p.place(s), steps) }
func (p piece) paint(s relief.Shape, from, to pixel.Ramp)           { p.Paint(p.place(s), from, to) }

// jewel sets a lit stone in a gold mount.
func (p piece) jewel(x, y, r, throb float64) {
	p.round(relief.Disc(x, y, r+1.6), gold[1:], 2)
	p.fill(relief.Disc(x, y, r+0.4), pixel.Dusk0)
	p.glow(relief.Disc(x, y, r), ember, r*(1.15-0.25*throb))
}

// cog adds a spoked wheel. A phase of 1 turns it by one spoke, and so loops.
func (p piece) cog(r float64, spokes, teethPerSpoke int, phase float64, ramp pixel.Ramp) {
	turn, teeth := phase*2*math.Pi/float64(spokes), spokes*teethPerSpoke
	tooth := math.Pi * r / float64(teeth) / 2
	rim := max(4, r/6)
	p.plate(around(relief.Box(0, -rim/4, r-rim, rim/2, 0), spokes, turn), ramp, 0.42)
	spoke := relief.Disc(0.6*r, 0, 1.5*r/float64(spokes)).Rim(max(1.6, r/36))
	p.plate(around(spoke, spokes, turn+math.Pi/float64(spokes)), ramp, 0.5)
	cog := relief.Box(r-2*tooth, -tooth, 2*tooth, 2*tooth, tooth/3)
	p.plate(ring(r-1.4*tooth, rim).Or(around(cog, teeth, turn)), ramp, 0.58)
	p.shade(ring(r-1.4*tooth-rim/2+0.5, 1), -1)
	p.round(disc(0.3*r), ramp, 0.1*r)
	p.round(disc(0.14*r), ramp, 0.14*r)
}

func swing(frame, frames int) float64 { return math.Sin(pixel.Phase(frame, frames)) }
