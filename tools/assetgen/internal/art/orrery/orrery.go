// Package orrery draws the strategy game in mods/orrery. All is seen from above, and ships point right.
package orrery

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// livery is a side's colours.
type livery struct {
	team  string
	paint pixel.Ramp
}

var liveries = []livery{
	{"blue", pixel.Ramp{pixel.Steel0, pixel.Sky0, pixel.Sky1, pixel.Sky2, pixel.Sky3, pixel.White}},
	{"orange", pixel.Amber},
	{"green", pixel.Green},
	{"purple", pixel.Orchid},
}

var (
	hull = pixel.Chrome
	dark = pixel.Steel
)

// Sheets returns the game's sprites.
func Sheets() []pixel.Sheet {
	sheets := slices.Concat(skySheets(), effectSheets())
	for _, l := range liveries {
		sheets = slices.Concat(sheets, l.ships(), l.buildings(), l.turrets(), l.shots())
	}
	return sheets
}

func sheet(name string, frames int, draw func(frame int) *pixel.Canvas) pixel.Sheet {
	return pixel.Sheet{
		Path: "mods/orrery/sprites/" + name + ".png", Frames: frames, Rows: 1,
		Cell: func(frame, _ int) *pixel.Canvas { return draw(frame) },
	}
}

func (l livery) sheets(frames int, drawings map[string]func(frame int) *pixel.Canvas) (sheets []pixel.Sheet) {
	for name, draw := range drawings {
		sheets = append(sheets, sheet(l.team+"/"+name, frames, draw))
	}
	slices.SortFunc(sheets, func(a, b pixel.Sheet) int { return strings.Compare(a.Path, b.Path) })
	return sheets
}
