package effects

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// cooling runs from cold smoke to white heat.
var cooling = pixel.Ramp{
	pixel.Rock0, pixel.Rock1, pixel.Rust1, pixel.Red1, pixel.Red2, pixel.Red3, pixel.Amber2, pixel.Amber3, pixel.White,
}

var soot = pixel.Ramp{pixel.Rock0, pixel.Rock1, pixel.Rock2, pixel.Rock3}

// puff is one billow of a fireball, in units of the blast's radius.
type puff struct{ x, y, r, heat float64 }

// blast returns a fireball that flashes, swells, cools from the outside in and breaks up as smoke.
func blast(name string, size, frames, billows int) pixel.Sheet {
	return pixel.Sprite("effects/"+name, frames, func(frame int) *pixel.Canvas {
		if frame == 0 {
			return pixel.New(size, size).Center(Flare(size, size, 0.52, pixel.Fire[3:]))
		}
		age := float64(frame-1) / float64(frames-2)
		c := pixel.New(size, size)
		for i := range billows {
			c.Draw(billow(size, age, newPuff(size, i, billows, age)), 0, 0)
		}
		embers(c, age, billows)
		return c
	})
}

// newPuff places the i-th billow. They spiral inwards, so the hottest are drawn last.
func newPuff(seed, i, count int, age float64) puff {
	const goldenAngle = 2.39996
	out := math.Sqrt(1 - float64(i+1)/float64(count))
	swell := 1 - 0.36*math.Pow(1-age, 4)
	reach := (out*pixel.Between(0.54, 0.68, seed, i) + 0.1*age*age) * swell
	sin, cos := math.Sincos(float64(i)*goldenAngle + float64(seed))
	fade := max(0, age-pixel.Between(0.45, 0.7, seed, i, 1))
	return puff{
		x: cos * reach, y: sin*reach - 0.05*age,
		r:    (pixel.Between(0.5, 0.6, seed, i, 2) - 0.23*out) * swell * (1 - 1.5*fade),
		heat: 1.2 - 1.25*age - 0.22*out + pixel.Between(-0.08, 0.08, seed, i, 3),
	}
}

func billow(size int, age float64, p puff) *pixel.Canvas {
	radius, noise := float64(size)/2, pixel.Noise{Seed: size}
	grain := 2 + radius/9
	return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
		u, v := (dx/radius-p.x)/p.r, (dy/radius-p.y)/p.r
		churn := noise.At(dx/grain+9*p.x, dy/grain+2*age) - 0.5
		edge := math.Hypot(u, v) + 0.3*churn
		// Old smoke is eaten from the side that faces the centre, which leaves curls.
		hollow := math.Hypot(u+1.3*p.x, v+1.3*p.y+0.3) + 0.6*churn
		if edge > 1 || hollow < (age-0.62)*3 {
			return pixel.Clear
		}
		lit := 1 - math.Hypot(u+0.3, v+0.38)/1.4
		if heat := p.heat + 0.55*(lit-0.62) + 0.2*churn; heat > 0.2 {
			return cooling.At(heat)
		}
		return soot.At(lit*(0.85-0.5*max(0, p.heat)) + 0.2*churn)
	})
}

// embers adds streaks that outrun the fireball.
func embers(c *pixel.Canvas, age float64, count int) {
	radius := float64(c.W) / 2
	for i := range count {
		sin, cos := math.Sincos(pixel.Phase(i, count) + pixel.Hash(c.W, i))
		head := radius * (0.72 + age*pixel.Between(0.3, 0.9, i, 4))
		tail := head - radius*0.16*(1-age)
		if head < radius-1 && age < 0.85 {
			c.Line(radius+cos*tail, radius+sin*tail, radius+cos*head, radius+sin*head, pixel.Fire.At(0.85-0.6*age))
		}
	}
}

func smoke(frame int) *pixel.Canvas {
	age := 0.45 + float64(frame)*0.1
	c := pixel.New(12, 12)
	for i := range 3 {
		sin, cos := math.Sincos(pixel.Phase(i, 3) + 0.4)
		reach := 0.2 + 0.05*float64(frame)
		c.Draw(billow(12, age, puff{x: cos * reach, y: sin * reach, r: 0.58 - 0.5*math.Abs(age-0.62)}), 0, 0)
	}
	return c
}
