package frameexport

import (
	"cmp"
	"encoding/binary"
	"image"
	"maps"
	"slices"
)

const maxColors = 255

// rgb has red in its lowest byte.
type rgb uint32

const noColor = ^rgb(0)

func (c rgb) distance(other rgb) (squared int) {
	for shift := 0; shift < 24; shift += 8 {
		apart := int(c>>shift&0xFF) - int(other>>shift&0xFF)
		squared += apart * apart
	}
	return squared
}

// quantise does not dither, which would blur pixel art and make it crawl.
func quantise(picture *image.RGBA) (palette []rgb, indices []byte) {
	counts := map[rgb]int{}
	eachRun(picture, func(color rgb, length int) { counts[color] += length })
	commonestFirst := slices.SortedFunc(maps.Keys(counts), func(a, b rgb) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
	palette = choosePalette(commonestFirst)
	nearest := make(map[rgb]byte, len(counts))
	for color := range counts {
		best := 0
		least := color.distance(palette[0])
		for i, other := range palette {
			if distance := color.distance(other); distance < least {
				best = i
				least = distance
			}
		}
		nearest[color] = byte(best)
	}
	indices = make([]byte, 0, len(picture.Pix)/4)
	eachRun(picture, func(color rgb, length int) {
		for index := nearest[color]; length > 0; length-- {
			indices = append(indices, index)
		}
	})
	return palette, indices
}

func eachRun(picture *image.RGBA, visit func(color rgb, length int)) {
	at := func(i int) rgb { return rgb(binary.LittleEndian.Uint32(picture.Pix[i:]) & 0xFFFFFF) }
	for from, to := 0, 0; from < len(picture.Pix); from = to {
		for to < len(picture.Pix) && at(to) == at(from) {
			to += 4
		}
		visit(at(from), (to-from)/4)
	}
}

// choosePalette takes the commonest colours that are not close to one which it has. So a bullet of
// a few pixels keeps its colour, where the shades of a large fade would crowd it out.
func choosePalette(colors []rgb) (palette []rgb) {
	if len(colors) <= maxColors {
		return colors
	}
	for closest := 8; len(palette) == 0 || len(palette) > maxColors; closest *= 2 {
		palette = palette[:0]
		for _, color := range colors {
			tooClose := func(taken rgb) bool { return taken.distance(color) < closest }
			if len(palette) <= maxColors && !slices.ContainsFunc(palette, tooClose) {
				palette = append(palette, color)
			}
		}
	}
	return palette
}
