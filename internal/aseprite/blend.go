package aseprite

// The blend modes are those of the W3C's Compositing and Blending, rounded as Aseprite rounds them.
// Products are wrapped in float64() so that no CPU fuses them: the picture's hash must be the same on every server.

import (
	"image/color"
	"math"
)

const opaque = 255

// blendMode mixes a colour with the one behind it, as if both were opaque. Nil is the normal mode.
type blendMode func(behind, source [3]int) [3]int

// The modes that do not treat each channel alone lie between these.
const hueMode, luminosityMode = 12, 15

// blendModes are by their number in a file.
var blendModes = []blendMode{
	nil,
	byChannel(multiply),
	byChannel(screen),
	byChannel(func(b, s int) int { return hardLight(s, b) }),              // overlay
	byChannel(func(b, s int) int { return min(b, s) }),                    // darken
	byChannel(func(b, s int) int { return max(b, s) }),                    // lighten
	byChannel(func(b, s int) int { return divide(b, opaque-s) }),          // colour dodge
	byChannel(func(b, s int) int { return opaque - divide(opaque-b, s) }), // colour burn
	byChannel(hardLight),
	byChannel(softLight),
	byChannel(func(b, s int) int { return max(b-s, s-b) }),                                                 // difference
	byChannel(func(b, s int) int { return b + s - 2*multiply(b, s) }),                                      // exclusion
	byColor(func(b, s rgb) rgb { return s.withSaturation(b.saturation()).withLuminosity(b.luminosity()) }), // hue
	byColor(func(b, s rgb) rgb { return b.withSaturation(s.saturation()).withLuminosity(b.luminosity()) }),
	byColor(func(b, s rgb) rgb { return s.withLuminosity(b.luminosity()) }), // colour
	byColor(func(b, s rgb) rgb { return b.withLuminosity(s.luminosity()) }),
	byChannel(func(b, s int) int { return min(b+s, opaque) }), // addition
	byChannel(func(b, s int) int { return max(b-s, 0) }),      // subtraction
	byChannel(divide),
}

// blend lays one pixel over another. The more transparent either is, the nearer any mode comes to the normal one.
func blend(mode blendMode, behind, source color.NRGBA, opacity int) color.NRGBA {
	plain := over(behind, source, opacity)
	if mode == nil || behind.A == 0 {
		return plain
	}
	mixed := over(behind, colorOf(mode(channelsOf(behind), channelsOf(source)), int(source.A)), opacity)
	overlap := multiply(int(behind.A), multiply(int(source.A), opacity))
	return towards(towards(plain, mixed, int(behind.A)), mixed, overlap)
}

func channelsOf(c color.NRGBA) [3]int { return [3]int{int(c.R), int(c.G), int(c.B)} }

func colorOf(channels [3]int, alpha int) color.NRGBA {
	return color.NRGBA{uint8(channels[0]), uint8(channels[1]), uint8(channels[2]), uint8(alpha)}
}

func over(behind, source color.NRGBA, opacity int) color.NRGBA {
	cover := multiply(int(source.A), opacity)
	if behind.A == 0 || cover == opaque {
		return colorOf(channelsOf(source), cover)
	}
	alpha := cover + int(behind.A) - multiply(int(behind.A), cover)
	result := channelsOf(behind)
	for i, channel := range channelsOf(source) {
		result[i] += (channel - result[i]) * cover / alpha
	}
	return colorOf(result, alpha)
}

// towards takes two colours that have the same alpha.
func towards(from, to color.NRGBA, share int) color.NRGBA {
	result := channelsOf(from)
	for i, channel := range channelsOf(to) {
		result[i] += multiply(channel-result[i], share)
	}
	return colorOf(result, int(from.A))
}

// multiply and divide take 255 for 1.
func multiply(a, b int) int {
	product := a*b + 128
	return (product + product>>8) >> 8
}

func divide(a, b int) int {
	switch {
	case a == 0:
		return 0
	case a >= b:
		return opaque
	}
	return (a*opaque + b/2) / b
}

func screen(b, s int) int { return b + s - multiply(b, s) }

func hardLight(b, s int) int {
	if s < 128 {
		return multiply(b, 2*s)
	}
	return screen(b, 2*s-opaque)
}

func softLight(behind, source int) int {
	b, s := float64(behind)/opaque, float64(source)/opaque
	lit := math.Sqrt(b)
	if b <= 0.25 {
		lit = float64((float64((float64(16*b)-12)*b) + 4) * b)
	}
	result := b + float64((float64(2*s)-1)*(lit-b))
	if s <= 0.5 {
		result = b - float64((1-float64(2*s))*b*(1-b))
	}
	return int(float64(result*opaque) + 0.5)
}

func byChannel(mix func(behind, source int) int) blendMode {
	return func(b, s [3]int) [3]int { return [3]int{mix(b[0], s[0]), mix(b[1], s[1]), mix(b[2], s[2])} }
}

// rgb is a colour whose channels run from 0 to 1.
type rgb [3]float64

func byColor(mix func(behind, source rgb) rgb) blendMode {
	scaled := func(c [3]int) rgb { return rgb{float64(c[0]) / opaque, float64(c[1]) / opaque, float64(c[2]) / opaque} }
	return func(behind, source [3]int) [3]int {
		c := mix(scaled(behind), scaled(source))
		return [3]int{int(opaque * c[0]), int(opaque * c[1]), int(opaque * c[2])}
	}
}

func (c rgb) luminosity() float64 { return float64(0.3*c[0]) + float64(0.59*c[1]) + float64(0.11*c[2]) }

func (c rgb) saturation() float64 { return max(c[0], c[1], c[2]) - min(c[0], c[1], c[2]) }

func (c rgb) withLuminosity(wanted float64) rgb {
	change := wanted - c.luminosity()
	c = rgb{c[0] + change, c[1] + change, c[2] + change}
	grey, least, most := c.luminosity(), min(c[0], c[1], c[2]), max(c[0], c[1], c[2])
	for i := range c {
		if least < 0 {
			c[i] = grey + (c[i]-grey)*grey/(grey-least)
		}
		if most > 1 {
			c[i] = grey + (c[i]-grey)*(1-grey)/(most-grey)
		}
	}
	return c
}

func (c rgb) withSaturation(wanted float64) rgb {
	least, middle, most := c.ranks()
	if c[most] > c[least] {
		c[middle] = (c[middle] - c[least]) * wanted / (c[most] - c[least])
		c[most] = wanted
	} else {
		c[middle], c[most] = 0, 0
	}
	c[least] = 0
	return c
}

// ranks returns the places of the channels, by size. As in Aseprite, whose pictures these must match, one place
// may be given twice: green is the middle whenever blue is no less than it, and red no more.
func (c rgb) ranks() (least, middle, most int) {
	const red, green, blue = 0, 1, 2
	least, most = blue, blue
	for i := green; i >= red; i-- {
		if c[i] < c[least] {
			least = i
		}
		if c[i] > c[most] {
			most = i
		}
	}
	switch falls := c[green] > c[blue]; {
	case c[red] > c[green] == falls:
		return least, green, most
	case falls && c[blue] > c[red] || !falls && c[red] > c[blue]:
		return least, blue, most
	}
	return least, red, most
}
