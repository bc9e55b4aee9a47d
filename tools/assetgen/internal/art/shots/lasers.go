package shots

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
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
			drawFrame := func(frame int) *pixel.Canvas { return draw(level, frame) }
			sheets = append(sheets, pixel.Sprite(fmt.Sprint("shots/", name, level), 4, drawFrame))
		}
	}
	return sheets
}

// helix is two ribbons that wind about each other, and at the higher levels about a core.
func helix(level, frame int) *pixel.Canvas {
	w, h := 24+22*level, 7+7*level
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		along := dx/float64(w) + 0.5
		body := math.Sin(math.Pi * math.Pow(along, 1.5)) // widest toward the head
		sin, cos := math.Sincos(dx/(2.6+float64(level)) + pixel.Phase(frame, 8))
		width := (1.3 + 0.7*float64(level)) * min(0.45+0.75*along, 0.1+10*(1-along))
		heat := min(along, 12*(1-along)) * (1 - math.Abs(dy)/(0.01+float64(level-1)*along))
		for _, side := range []float64{-1, 1} {
			ribbon := 1 - math.Abs(dy-side*sin*body*(float64(h)/2-width))/width
			heat = max(heat, ribbon*(0.55+0.6*along+0.3*side*cos))
		}
		return lit(coolant, heat)
	})
}

// lance is a spear of light, with a pair of barbs for each level behind its head.
func lance(level, frame int) *pixel.Canvas {
	w, h := 30+12*level, 7+4*level
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		back, out := float64(w)/2-dx, math.Abs(dy)
		fade := 1 - back/float64(w)
		heat := min(fade, back/6) - out/(1+0.9*float64(level)) + 0.12*math.Sin(dx*0.9+pixel.Phase(frame, 4))
		for i := range level + 1 {
			reach := float64(h) / 2 * (1 - 0.18*float64(i))
			if out < reach {
				barb := 1 - math.Abs(back-6-11*float64(i)-1.5*out)/(5*(1-out/reach)+0.8)
				heat = max(heat, max(0, barb)*(fade+0.15*math.Cos(pixel.Phase(frame-i, 4))))
			}
		}
		return lit(aqua, heat)
	})
}

// serpent is a ball of fire with a tail that ripples, in bands.
func serpent(level, frame int) *pixel.Canvas {
	head := 3 + 2*float64(level)
	w, h := 22+14*level, int(2*head+4)
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		back := float64(w)/2 - head - dx
		if back < 0 {
			return lit(lime, 1.2*(1-math.Hypot(back, dy)/head))
		}
		left := 1 - back/(float64(w)-head)
		sway := (1 - left) * 0.8 * head * math.Sin(back/5-pixel.Phase(frame, 4))
		band := 0.85 + 0.15*math.Cos(back*0.9)
		return lit(lime, (0.5+0.7*left)*band*(1-math.Abs(dy-sway)/(head*band*left+0.01)))
	})
}

func lit(ramp pixel.Ramp, heat float64) pixel.Color {
	if heat <= 0.04 {
		return pixel.Clear
	}
	return ramp.At(0.15 + heat)
}
