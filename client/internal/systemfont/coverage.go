package systemfont

import "image/color"

// coverageOf turns an emoji's pixel into coverage, since text has one colour.
// It goes by brightness, or a face would be a plain disc.
func coverageOf(pixel color.NRGBA) color.Alpha {
	const darkest = 0x30 // so that black still shows
	brightness := darkest + int(max(pixel.R, pixel.G, pixel.B))*(0xFF-darkest)/0xFF
	return color.Alpha{A: uint8(int(pixel.A) * brightness / 0xFF)}
}
