// Package pixel holds the game's palette and the indexed canvas that all art is drawn on.
package pixel

import "image/color"

// Color is an index into the palette. The zero value is transparent.
type Color uint8

// The palette, in families that run from a cool shadow to a warm light.
const (
	Clear Color = iota
	Void
	Ink
	Steel0
	Steel1
	Steel2
	Steel3
	Steel4
	Steel5
	Steel6
	White
	Teal0
	Teal1
	Teal2
	Teal3
	Teal4
	Green0
	Green1
	Green2
	Green3
	Sky0
	Sky1
	Sky2
	Sky3
	Rust0
	Rust1
	Rust2
	Rust3
	Amber0
	Amber1
	Amber2
	Amber3
	Red0
	Red1
	Red2
	Red3
	Pink0
	Pink1
	Pink2
	Pink3
	Pink4
	Rock0
	Rock1
	Rock2
	Rock3
	Rock4
	Dusk0
	Dusk1
	Dusk2
	Dusk3
	Dusk4
)

// swatches gives each colour its character in grids, its value, and its neighbours in shade and in light.
var swatches = [...]struct {
	char            rune
	rgb             uint32
	darker, lighter Color
}{
	Clear:  {'.', 0x000000, Clear, Clear},
	Void:   {'@', 0x05050d, Void, Ink},
	Ink:    {'#', 0x0c0c1c, Void, Steel0},
	Steel0: {'0', 0x141a2e, Ink, Steel1},
	Steel1: {'1', 0x202c46, Steel0, Steel2},
	Steel2: {'2', 0x324666, Steel1, Steel3},
	Steel3: {'3', 0x4c688a, Steel2, Steel4},
	Steel4: {'4', 0x7294b0, Steel3, Steel5},
	Steel5: {'5', 0xa4c0d0, Steel4, Steel6},
	Steel6: {'6', 0xd8e8e8, Steel5, White},
	White:  {'W', 0xffffff, Steel6, White},
	Teal0:  {'a', 0x0c202e, Ink, Teal1},
	Teal1:  {'b', 0x133a48, Teal0, Teal2},
	Teal2:  {'c', 0x1f6068, Teal1, Teal3},
	Teal3:  {'d', 0x369490, Teal2, Teal4},
	Teal4:  {'e', 0x7cd8c0, Teal3, Steel6},
	Green0: {'f', 0x085848, Teal0, Green1},
	Green1: {'g', 0x009e73, Green0, Green2},
	Green2: {'h', 0x50dc84, Green1, Green3},
	Green3: {'i', 0xc4f8a8, Green2, White},
	Sky0:   {'j', 0x1a2e80, Steel0, Sky1},
	Sky1:   {'k', 0x2468c8, Sky0, Sky2},
	Sky2:   {'l', 0x56b4e9, Sky1, Sky3},
	Sky3:   {'m', 0xa8ecfc, Sky2, White},
	Rust0:  {'n', 0x2a1620, Ink, Rust1},
	Rust1:  {'o', 0x502826, Rust0, Rust2},
	Rust2:  {'p', 0x82442e, Rust1, Rust3},
	Rust3:  {'q', 0xb4703e, Rust2, Rock4},
	Amber0: {'r', 0xb85c14, Rust1, Amber1},
	Amber1: {'s', 0xe69f00, Amber0, Amber2},
	Amber2: {'t', 0xffd648, Amber1, Amber3},
	Amber3: {'u', 0xfff6bc, Amber2, White},
	Red0:   {'v', 0x5a102e, Rust0, Red1},
	Red1:   {'w', 0xa81c38, Red0, Red2},
	Red2:   {'x', 0xec4034, Red1, Red3},
	Red3:   {'y', 0xff8840, Red2, Amber2},
	Pink0:  {'A', 0x481858, Dusk0, Pink1},
	Pink1:  {'B', 0x8c3478, Pink0, Pink2},
	Pink2:  {'C', 0xcc79a7, Pink1, Pink4},
	Pink3:  {'D', 0xff30a0, Pink1, Pink4},
	Pink4:  {'E', 0xffbce0, Pink2, White},
	Rock0:  {'F', 0x262232, Ink, Rock1},
	Rock1:  {'G', 0x443c4c, Rock0, Rock2},
	Rock2:  {'H', 0x6c6068, Rock1, Rock3},
	Rock3:  {'I', 0x9e8e86, Rock2, Rock4},
	Rock4:  {'J', 0xd4c4a8, Rock3, Amber3},
	Dusk0:  {'K', 0x130f2a, Ink, Dusk1},
	Dusk1:  {'L', 0x201944, Dusk0, Dusk2},
	Dusk2:  {'M', 0x362a64, Dusk1, Dusk3},
	Dusk3:  {'N', 0x584890, Dusk2, Dusk4},
	Dusk4:  {'O', 0x9080c4, Dusk3, Steel6},
}

// Palette returns the colours in index order.
func Palette() color.Palette {
	palette := color.Palette{color.NRGBA{}}
	for _, s := range swatches[1:] {
		palette = append(palette, color.NRGBA{R: uint8(s.rgb >> 16), G: uint8(s.rgb >> 8), B: uint8(s.rgb), A: 255})
	}
	return palette
}

// Lit returns the colour so many steps lighter, or darker if steps is negative.
func (c Color) Lit(steps int) Color {
	for ; steps > 0; steps-- {
		c = swatches[c].lighter
	}
	for ; steps < 0; steps++ {
		c = swatches[c].darker
	}
	return c
}
