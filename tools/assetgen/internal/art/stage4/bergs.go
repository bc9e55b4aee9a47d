package stage4

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// berg is a floating mountain: a slab with peaks above it and a long keel below.
func berg(r float64, ramp pixel.Ramp, seed int) *pixel.Canvas {
	size := int(4 * r)
	mid := float64(size) / 2
	gems := []gem{lump(r, 0.4*r, 26, seed).at(mid, mid, 0)}
	for i := range 13 {
		side := pixel.Between(-0.72, 0.72, seed, i)
		reach := r * (1 - math.Abs(side)) * pixel.Between(0.6, 1.1, seed, i, 1)
		shift := []float64{-0.3, 0.55}[i%2] * reach
		peak := spire(reach, r*pixel.Between(0.13, 0.24, seed, i, 2), 0.75*reach, 5)
		gems = append(gems, peak.turned(6*pixel.Hash(seed, i, 3), math.Pi/2+0.22+0.2*side*float64(1-i%2*2)).
			at(mid+side*r-0.22*shift, mid+shift, r*pixel.Between(-0.1, 0.25, seed, i, 4)))
	}
	return cut(size, size, ramp, gems...)
}

// fleet draws bergs, each given as x, y and radius, on a layer that tiles.
func fleet(width int, ramp pixel.Ramp, bergs [][3]int) *pixel.Canvas {
	c := pixel.NewWrapping(width, fieldHeight)
	for _, b := range bergs {
		c.Draw(berg(float64(b[2]), ramp, b[0]), b[0]-2*b[2], b[1]-2*b[2])
	}
	return c
}

func farBergs() *pixel.Canvas {
	return fleet(900, pixel.Ramp{
		pixel.Dusk0, pixel.Dusk1, pixel.Steel1, pixel.Steel2, pixel.Steel3, pixel.Steel4,
	}, [][3]int{
		{40, 204, 22}, {96, 168, 8}, {190, 222, 13}, {300, 120, 11}, {352, 196, 30}, {410, 70, 6},
		{500, 226, 15}, {560, 150, 9}, {660, 206, 25}, {742, 96, 14}, {820, 218, 10},
	})
}

func nearBergs() *pixel.Canvas {
	return fleet(1400, shadow, [][3]int{{150, 296, 76}, {470, 22, 46}, {700, 318, 52}, {1010, 268, 96}, {1280, 50, 32}})
}

// iceWall is the far side of a crevasse: leaning slabs, with a rift through which the sky shows.
func iceWall() *pixel.Canvas {
	ramp := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Steel0, pixel.Dusk1, pixel.Sky0, pixel.Steel2}
	var gems []gem
	for i := range 84 {
		x := float64(i/2)*fieldWidth/42 + pixel.Between(-5, 5, i)
		rift := 14 + 44*math.Sin(2*math.Pi*x/fieldWidth) + pixel.Between(-26, 26, i, 1)
		y := 180 + float64(1-i%2*2)*(rift+130)
		upright := spire(135, pixel.Between(9, 17, i, 2), pixel.Between(24, 60, i, 3), 6)
		slab := upright.turned(pixel.Hash(i, 4), 1.75+pixel.Between(-0.1, 0.1, i, 5))
		gems = append(gems, slab.at(x, y, 30*pixel.Hash(i, 6)))
	}
	return tiled(fieldWidth, ramp, gems)
}

// columns is great crystals that cross the crevasse, in front of its wall.
func columns() *pixel.Canvas {
	var gems []gem
	for i, root := range [][3]float64{{90, 370, 1.95}, {330, -10, 1.3}, {560, 370, 1.3}, {790, -10, 2}} {
		for j := -2; j <= 2; j++ {
			fan := math.Abs(float64(j))
			column := spire((230-60*fan)*pixel.Between(0.8, 1, i, j), 17-4*fan, 40-8*fan, 6)
			gems = append(gems, column.turned(pixel.Hash(i, j, 1), root[2]+0.26*float64(j)).at(root[0], root[1], 9*fan))
		}
	}
	return tiled(960, pixel.Ramp{
		pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2, pixel.Steel2, pixel.Steel3,
	}, gems)
}

// tiled cuts gems on a layer whose left edge joins its right.
func tiled(width int, ramp pixel.Ramp, gems []gem) *pixel.Canvas {
	var all []gem
	for _, g := range gems {
		for _, shift := range []int{-width, 0, width} {
			all = append(all, g.at(g.centre.X+float64(shift), g.centre.Y, g.centre.Z))
		}
	}
	return cut(width, fieldHeight, ramp, all...)
}
