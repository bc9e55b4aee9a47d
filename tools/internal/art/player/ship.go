// Package player draws the four ships and what clings to them.
package player

import (
	"github.com/perilune-engine/perilune/tools/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/internal/art/pixel"
)

const (
	shipWidth, shipHeight = 52, 26
	noseToTail            = 32
	bodyLeft, bodyTop     = (shipWidth - noseToTail) / 2, 9
	bankRows              = 5
)

// paintwork is the ramp in which the grids are coloured. Each ship swaps it for its own.
var paintwork = pixel.Ramp{pixel.Sky0, pixel.Sky1, pixel.Sky2, pixel.Sky3}

var fuselage = pixel.Grid(`
	.....5666666l65.................
	.34#5WWWWWWlmlW6665.............
	356#566666lmll66666666665.......
	245#566666lll66WWWWW6666lmml....
	134#46666klll555555555lllllml6W.
	023#45555kkk44#2#2#444kkkkkkk443
	.12#34444kkj333333332222jjj.....
	....23333jj22221#45666655#5.....
	.......12221111..2333322........`)

var canopy = pixel.Grid(`
	...#####......
	..#klmWm###...
	.#jkllmWWml##.
	#jjkkkllllllk#
	.##jjjjkkkk##.
	...########...`)

// livery is what sets one ship apart.
type livery struct {
	name         string
	paint        pixel.Ramp
	number       string
	upper, lower string // the wings, level, from the tail forwards
}

var liveries = []livery{
	{
		name: "ship", paint: paintwork, number: ".#. ##. .#. .#. ###",
		upper: `
			.mm.............
			.lmml...........
			..llmm6.........
			..kllm6W6.......
			...kkl566W6.....
			....jk4455665...`,
		lower: `
			.....kl566WWW665
			....klm6666554..
			...klll5544.....
			..kllk43........
			.jkkj...........`,
	},
	{
		name: "ship2", paint: pixel.Ramp{pixel.Rust1, pixel.Amber0, pixel.Amber1, pixel.Amber2}, number: "##. ..# .#. #.. ###",
		upper: `
			..................
			..34lmmmmmmm6W6...
			.245llllllll55566W
			..12kkkkkkkk333...
			.....2343.........
			......3454........`,
		lower: `
			......3454........
			..34lmmmmmmm6W6...
			.245llllllll55566W
			..12kkkkkkkk333...
			..................`,
	},
	{
		name: "ship3", paint: pixel.Ramp{pixel.Teal1, pixel.Green0, pixel.Green1, pixel.Green2}, number: "##. ..# .#. ..# ##.",
		upper: `
			...........lmmmm6W
			........lmmmllk...
			......lmmlllk.....
			.....6Wlllk.......
			....56665k........
			....45554.........`,
		lower: `
			....56WW66........
			.....4566mml......
			......klllmmml....
			........kklllmm6..
			...........jkkkl5W`,
	},
	{
		name: "ship4", paint: pixel.Ramp{pixel.Pink0, pixel.Pink1, pixel.Pink2, pixel.Pink4}, number: "#.# #.# ### ..# ..#",
		upper: `
			......mm..........
			......lmm.........
			mm....klmm........
			lmm....kl6W.......
			.klm6..kl566W.....
			..kl565.k45566....`,
		lower: `
			..lm665.l56WW65...
			.kll4..lm6654.....
			jkk....lll4.......
			......kllk........
			......jk..........`,
	},
}

// Sheets returns the ships, their shield and charge, and their icons.
func Sheets() []pixel.Sheet {
	var sheets []pixel.Sheet
	for _, l := range liveries {
		sheets = append(sheets, pixel.SpriteRows("ship/"+l.name, 3, bankRows, l.ship))
	}
	return append(sheets,
		pixel.Sprite("ship/shield", 4, shield),
		pixel.Sprite("ship/charge", 6, charge),
		pixel.Sprite("hud/icon_life", len(liveries), lifeIcon),
	)
}

// ship rolls away from the viewer as it climbs, showing its belly, and towards the viewer as it dives.
func (l livery) ship(frame, row int) *pixel.Canvas {
	dive := row - bankRows/2
	upperHeight := []int{3, 5, 6, 7, 8}[row]
	lowerHeight := []int{7, 6, 5, 6, 7}[row]
	wing := func(grid string, height, light int) *pixel.Canvas {
		w := pixel.Grid(grid)
		return w.Resize(w.W, height).Lit(light)
	}
	c := pixel.New(shipWidth, shipHeight)
	c.Draw(wing(l.upper, upperHeight, 0), bodyLeft, bodyTop-upperHeight)
	if dive < 0 {
		c.Draw(canopy, bodyLeft+14, bodyTop-1+dive/2)
	}
	c.Draw(rolled(dive), bodyLeft, bodyTop)
	c.Draw(pixel.Grid(l.number), bodyLeft+5, bodyTop+1+dive/2)
	c.Draw(wing(l.lower, lowerHeight, min(0, dive/2)), bodyLeft, bodyTop+8+min(0, dive/2))
	c = c.Recolor(paintwork, l.paint)
	if dive >= 0 {
		c.Draw(canopy, bodyLeft+14, bodyTop-2+dive)
	}
	exhaust := effects.Flame(bodyLeft, 7, frame, pixel.Plasma[1:])
	return c.Outline(pixel.Ink).Draw(exhaust, 0, bodyTop)
}

// rolled slides the fuselage's shading round it, within the same outline.
func rolled(dive int) *pixel.Canvas {
	return fuselage.Map(func(x, y int, old pixel.Color) pixel.Color {
		if slid := fuselage.At(x, y-dive/2); old != pixel.Clear && slid != pixel.Clear && x > 3 {
			return slid
		}
		return old
	})
}

func lifeIcon(frame int) *pixel.Canvas {
	icon := pixel.Grid(`
		.mm..........
		..lml.mWl....
		.46Wlm6llk66.
		.35lll5555llW
		..kkl4433....
		.kkj`)
	return pixel.New(15, 8).Draw(icon.Recolor(paintwork, liveries[frame].paint), 0, 1).Outline(pixel.Ink)
}
