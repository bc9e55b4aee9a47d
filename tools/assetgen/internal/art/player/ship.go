// Package player draws the four ships and what clings to them.
package player

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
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
	....56666666mm665...............
	.3426WWWWWWmmlWW666665..........
	356266666Wmlll666666666665......
	245266666Wllll6WWWWW6666mmmml...
	134256666lllk5666666666lllllm6W.
	023145555lkkk42222225llllllkk554
	.12134444kkkj4kllllk4kkkkkjj332.
	....23333kjj33jkkkkj233332......
	......12222211124566665#65......`)

var canopy = pixel.Grid(`
	...klmmml.....
	.jklmWWWmll...
	1jkklmmllllmk.
	1jjkkkkkkkkllk
	.11jjjjjjjjj1.`)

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
			mmml............
			.lllmm..........
			.klllmmW........
			..klllm6WW......
			..jkkll566WW6...
			...jjkk34445555.`,
		lower: `
			....lmmmWWWWW65.
			...llllm66554...
			..kllll5543.....
			.kllkkk3........
			jkkjj...........`,
	},
	{
		name: "ship2", paint: pixel.Ramp{pixel.Rust1, pixel.Amber0, pixel.Amber1, pixel.Amber2},
		number: "##. ..# .#. #.. ###",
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
		name: "ship3", paint: pixel.Ramp{pixel.Teal1, pixel.Green0, pixel.Green1, pixel.Green2},
		number: "##. ..# .#. ..# ##.",
		upper: `
			.........lmmmmm6WW
			......lmmmllllk...
			....lmmlllllk.....
			...6WWllllk.......
			...56666lk........
			...3444443........`,
		lower: `
			...56WWWmm........
			...4566lllmm......
			....kkllllllmm....
			......jkklllllm6..
			.........jjkkkk56W`,
	},
	{
		name: "ship4", paint: pixel.Ramp{pixel.Pink0, pixel.Pink1, pixel.Pink2, pixel.Pink4}, number: "#.# #.# ### ..# ..#",
		upper: `
			.......mml........
			.......lllm.......
			mml....klllm......
			lllm....klllW.....
			.kllm6..kll66WW...
			..kkl55.jk344555..`,
		lower: `
			..lmm65.lmmWWW65..
			.klll4..llll54....
			jkkk...klllk......
			.......kllk.......
			.......jk.........`,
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
	painted := func(part *pixel.Canvas) *pixel.Canvas { return part.Recolor(paintwork, l.paint) }
	wing := func(grid string, height int) *pixel.Canvas {
		level := painted(pixel.Grid(grid))
		return level.Resize(level.W, height)
	}
	c := pixel.New(shipWidth, shipHeight)
	c.Draw(wing(l.upper, upperHeight), bodyLeft, bodyTop-upperHeight)
	if dive < 0 {
		c.Draw(canopy, bodyLeft+15, bodyTop-1)
	}
	c.Draw(painted(rolled(dive)), bodyLeft, bodyTop)
	c.Draw(pixel.Grid(l.number).Lit(1), bodyLeft+5, bodyTop+1+max(0, dive/2))
	c.Draw(wing(l.lower, lowerHeight).Lit(min(0, dive/2)), bodyLeft, bodyTop+8)
	if dive >= 0 {
		c.Draw(canopy, bodyLeft+15, bodyTop-1+(dive+1)/2)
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
