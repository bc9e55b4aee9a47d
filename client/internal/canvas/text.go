package canvas

import (
	"cmp"
	"math"
	"sort"
	"strings"

	"github.com/perilune-engine/perilune/internal/characters"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const shadowColor scene.Color = 0x05050DE0

// Style says how text looks.
type Style struct {
	Font  *Font
	Scale float64 // to a pixel of the font
	Tint  Tint
	Align scene.Align

	NoShadow bool
	// Rimmed has the shadow on every side, for text that lies over a busy picture.
	Rimmed bool
}

// Colored returns the style in another colour.
func (s Style) Colored(color scene.Color) Style {
	s.Tint = TintOf(color)
	return s
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(align scene.Align) Style {
	s.Align = align
	return s
}

// Width returns the width of one line.
func (s Style) Width(line string) float64 { return s.Font.width(line) * s.Scale }

// MaxWidth returns the width of the widest of some lines.
func (s Style) MaxWidth(lines []string) (width float64) {
	for _, line := range lines {
		width = max(width, s.Width(line))
	}
	return width
}

// LineHeight returns the distance from one line to the next.
func (s Style) LineHeight() float64 { return s.Font.height * s.Scale }

// Middle returns the distance from the top of a line to the middle of its capitals.
func (s Style) Middle() float64 { return (s.Font.capitalTop + s.Font.capitalHeight/2) * s.Scale }

// Wrap returns text as lines that fit a width.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, s.Font.wrap(line, width/s.Scale)...)
	}
	return lines
}

// Truncate returns as much of one line as fits a width, with an ellipsis if that is not all.
func (s Style) Truncate(line string, width float64) string {
	const maxBytes = 2000 // a server may have written it
	line = strings.ReplaceAll(line[:min(len(line), maxBytes)], "\n", " ")
	if s.Width(line) <= width {
		return line
	}
	width -= s.Width("…")
	for at, character := range characters.All(line) {
		for _, char := range character {
			width -= s.Font.advance(char) * s.Scale
		}
		if width < 0 {
			return line[:at] + "…"
		}
	}
	return line
}

// TruncateStart returns as many of a line's last characters as fit a width.
func (s Style) TruncateStart(line string, width float64) string {
	if s.Width(line) <= width {
		return line
	}
	var starts []int
	for at := range characters.All(line) {
		starts = append(starts, at)
	}
	first := sort.Search(len(starts), func(i int) bool { return s.Width(line[starts[i]:]) <= width })
	return line[append(starts, len(line))[first]:]
}

// LeftEdge returns where something of a width starts, when it is aligned to x.
func LeftEdge(x, width float64, align scene.Align) float64 { return x - width*float64(align)/2 }

// Text draws lines with a drop shadow, the top of the first at y.
func (c *Canvas) Text(text string, x, y float64, style Style) {
	if style.Font == nil {
		return
	}
	shadow := TintOf(shadowColor).Faded(float64(style.Tint.A))
	for line := range strings.SplitSeq(text, "\n") {
		left := LeftEdge(x, style.Width(line), style.Align)
		if style.Align == scene.AlignCenter && style.Scale > 0 {
			left = x - math.Round((x-left)/style.Scale)*style.Scale // stay on the grid of the art
		}
		for _, way := range style.shadows() {
			c.glyphs(line, motion.Vec{X: left, Y: y}.Add(way.Scale(style.Scale*style.Font.shadow)), style, shadow)
		}
		c.glyphs(line, motion.Vec{X: left, Y: y}, style, style.Tint)
		y += style.LineHeight()
	}
}

var shadowWays = []motion.Vec{{X: 1, Y: 1}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

func (s Style) shadows() []motion.Vec {
	switch {
	case s.NoShadow:
		return nil
	case s.Rimmed:
		return shadowWays
	}
	return shadowWays[:1]
}

func (c *Canvas) glyphs(line string, at motion.Vec, style Style, tint Tint) {
	font, scale := style.Font, style.Scale
	for g := range font.layOut(line) {
		if g.isMissing {
			c.Outline(Box(at.X, at.Y+font.capitalTop*scale, (g.advance-1)*scale, font.capitalHeight*scale), scale, tint)
		} else {
			size := g.picture.Size().Scale(scale * cmp.Or(g.shrink, 1))
			c.DrawStretched(g.picture, Box(at.X+g.indent*scale, at.Y+g.drop*scale, size.X, size.Y), tint)
		}
		at.X += g.advance * scale
	}
}
