// Package shots draws bullets and beams. The players' are cool and soft; the enemy's are hot, with a dark rim.
package shots

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// coolant stops short of white, which is kept for the enemy's fire.
var coolant = pixel.Ramp{pixel.Sky0, pixel.Sky1, pixel.Sky2, pixel.Sky3}

// Sheets returns both sides' fire.
func Sheets() []pixel.Sheet {
	sheets := []pixel.Sheet{
		pixel.Still("shots/shot", func() *pixel.Canvas {
			return pixel.Grid(`
				.....jjkkllll.
				jjkkkllmmmmmml
				.jjkkllmmmmmml
				......jkkllll.`)
		}),
		pixel.Still("shots/shot_heavy", func() *pixel.Canvas {
			return pixel.Grid(`
				......bccddd......
				..bbccddeeeedd....
				.......cddemmeed..
				bbcccdddeemmmmmmed
				.bbccdddeemmmmmmed
				.......cddemmeed..
				..bbccddeeeedd....
				......bccddd......`)
		}),
		pixel.Sprite("shots/missile", 2, missile),
		pixel.Sprite("shots/muzzle", 3, muzzle),
	}
	for i, size := range [][2]int{{18, 8}, {28, 12}, {38, 16}, {50, 22}, {64, 28}} {
		sheets = append(sheets, pixel.Sprite(fmt.Sprint("shots/beam", i+1), 3, func(frame int) *pixel.Canvas {
			return beam(size[0], size[1], frame)
		}))
	}
	return append(sheets, hostileSheets()...)
}

// beam is a comet: a round head, a streaked tail and, when large, two strands that wind about it.
func beam(w, h, frame int) *pixel.Canvas {
	length, radius := float64(w), float64(h)/2
	head := radius * 1.35
	streaks := pixel.Noise{Seed: w + frame}
	c := pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		ahead := dx - (length/2 - head)
		heat := 1 - math.Hypot(ahead/head, dy/radius)
		if ahead < 0 {
			back := -ahead / (length - head)
			heat = 1 - math.Abs(dy)/radius - back*(0.25+1.1*streaks.At(dx/length*2, dy/1.2)) - 0.3*back*back
		}
		switch {
		case heat <= 0:
			return pixel.Clear
		case heat > 0.72:
			return pixel.Steel6
		}
		return coolant.At(0.18 + heat*1.35)
	})
	for x := length / 8; h >= 16 && x < length-head; x += 0.25 {
		along := x / (length - head)
		swing := math.Sin(x/radius*2.6+pixel.Phase(frame, 6)) * (radius - 1) * (0.45 + 0.55*along)
		c.Plot(x, radius+swing, coolant.At(1.1*along))
		c.Plot(x, radius-0.8*swing, coolant.At(0.9*along))
	}
	return c
}

func missile(frame int) *pixel.Canvas {
	body := pixel.Grid(`
		dd.......
		.d5666ee.
		.34555dde
		.c2333cc.
		cc.......`)
	return pixel.New(16, 7).Draw(body, 6, 1).Outline(pixel.Ink).Draw(effects.Flame(7, 3, frame, coolant[1:]), 0, 2)
}

func muzzle(frame int) *pixel.Canvas {
	return pixel.Strip(`
		...l........ .....k...... ........j...
		..lm..l..... ....l...l... ..........k.
		.lmWmml..... ...lm.ll.... ......k.....
		lmWWWWmmll.. ..lmmml..... .....l......
		mWWWWWWWWmml .lmWWmmmllk. ....lm..kkjj
		lmWWWWmmll.. ..lmmml..... .....l......
		.lmWmml..... ...lm.ll.... ......k.....
		..lm..l..... ....l...l... ..........k.
		...l........ .....k...... ........j...`)[frame]
}
