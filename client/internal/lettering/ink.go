package lettering

import "image/color"

// inkOf turns a colour into an amount of the text's one ink. It goes by brightness, or a face would be a plain disc.
func inkOf(pixel color.NRGBA) color.Alpha {
	const darkest = 0x30 // so that black still shows
	brightness := darkest + int(max(pixel.R, pixel.G, pixel.B))*(0xFF-darkest)/0xFF
	return color.Alpha{A: uint8(int(pixel.A) * brightness / 0xFF)}
}
