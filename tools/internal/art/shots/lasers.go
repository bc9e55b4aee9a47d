package shots

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/tools/internal/art/pixel"
)

var (
	aqua = pixel.Ramp{pixel.Teal1, pixel.Teal2, pixel.Teal3, pixel.Teal4, pixel.Steel6}
	lime = pixel.Ramp{pixel.Green0, pixel.Green1, pixel.Green2, pixel.Green3}
)

// Lasers returns the Moonlet's fire.
func Lasers() []pixel.Sheet {
	sheets := []pixel.Sheet{pixel.Sprite("shots/pellet", 2, func(frame int) *pixel.Canvas {
		return pixel.Strip(`
			..jkl. ...jk.
			jklmml jkllml
			..jkl. ...jk.`)[frame]
	})}
	for level := 1; level <= 3; level++ {
		for i, draw := range []func(level, frame int) *pixel.Canvas{helix, lance, serpent} {
			name := [...]string{"straight", "bounce", "crawl"}[i]
			sheets = append(sheets, pixel.Sprite(fmt.Sprint("shots/", name, level), 4, func(frame int) *pixel.Canvas { return draw(level, frame) }))
		}
	}
	return sheets
}

// helix is two strands that wind about each other.
func helix(level, frame int) *pixel.Canvas {
	w, h := 28+10*level, 6+7*level
	c, radius := pixel.New(w, h), float64(h)/2
	for x := 0.0; x < float64(w); x += 0.1 {
		along := x / float64(w)
		sin, cos := math.Sincos(along*2*math.Pi + pixel.Phase(frame, 8))
		swing := sin * (radius - 1.5) * math.Sin(math.Pi*(0.15+0.8*along))
		for _, side := range []float64{-1, 1} {
			c.Plot(x, radius+side*swing+0.5, coolant.At(0.1+0.5*along))
			c.Plot(x, radius+side*swing-0.5, coolant.At(0.3+0.6*along+0.2*side*cos))
		}
	}
	return c
}

// lance is a long needle of light with a diamond at its head.
func lance(level, frame int) *pixel.Canvas {
	w, h := 24+8*level, 5+2*level
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		along := dx/float64(w) + 0.5
		heat := max(along-math.Abs(dy)/(0.7+0.55*float64(level))+0.15*math.Sin(dx*0.9+pixel.Phase(frame, 4)),
			1.1-math.Abs(dx-float64(w)/2+5)/5-math.Abs(dy)/float64(h)*2)
		if heat <= 0.05 {
			return pixel.Clear
		}
		return aqua.At(0.15 + heat)
	})
}

// serpent is a string of beads that ripples.
func serpent(level, frame int) *pixel.Canvas {
	beads, head := 2+level, 2.6+0.9*float64(level)
	w, h := int(float64(beads)*head*1.3+head), int(2*head+4)
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		heat := 0.0
		for i := range beads {
			shrink := 1 - 0.6*float64(i)/float64(beads)
			x, y := float64(w)/2-head-float64(i)*head*1.25, 1.6*math.Sin(float64(i)*1.7+pixel.Phase(frame, 4))
			heat = max(heat, shrink*(1-math.Hypot(dx-x, dy-y)/(head*shrink)))
		}
		if heat <= 0 {
			return pixel.Clear
		}
		return lime.At(0.2 + 1.1*heat)
	})
}
