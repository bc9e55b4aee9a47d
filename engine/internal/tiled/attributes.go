package tiled

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxNumber bounds sizes and places, so that no sum or product of them overflows.
const maxNumber = 1 << 24

// attributes reads those of an element, or where it has none, of others. The first that is wrong is its reader's error.
type attributes struct {
	reader   *reader
	elements []*element
}

func (r *reader) attributes(elements ...*element) attributes { return attributes{r, elements} }

func (a attributes) text(name string) string {
	for _, e := range a.elements {
		if value, isGiven := e.attribute(name); isGiven {
			return value
		}
	}
	return ""
}

func (a attributes) refuse(name, expected string) {
	err := fmt.Errorf("the %s of its %s is %.40q, and should be %s", name, a.elements[0].name, a.text(name), expected)
	a.reader.err = cmp.Or(a.reader.err, err)
}

// LongestWord is the most bytes in a number or a switch. One text can be read for each of many objects or tiles.
const LongestWord = 64

func parseNumber(text string) (_ float64, isNumber bool) {
	if len(text) > LongestWord {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func (a attributes) within(name string, fallback, least, most float64) float64 {
	text := a.text(name)
	if text == "" {
		return fallback
	}
	number, isNumber := parseNumber(text)
	if !isNumber || number < least || number > most {
		a.refuse(name, fmt.Sprintf("a number from %.0f to %.0f", least, most))
		return fallback
	}
	return number
}

func (a attributes) number(name string, fallback float64) float64 {
	return a.within(name, fallback, -maxNumber, maxNumber)
}

// whole reads a number that is not negative.
func (a attributes) whole(name string, fallback int) int {
	return int(a.within(name, float64(fallback), 0, maxNumber))
}

// share reads a number up to 1, which is that by default.
func (a attributes) share(name string) float64 { return a.within(name, 1, 0, 1) }

func (a attributes) gid(name string) uint32 { return uint32(a.within(name, 0, 0, math.MaxUint32)) }

func (a attributes) vec(x, y string, fallback float64) motion.Vec {
	return motion.Vec{X: a.number(x, fallback), Y: a.number(y, fallback)}
}

func (a attributes) flag(name string, fallback bool) bool {
	isOn, err := strconv.ParseBool(cmp.Or(a.text(name), strconv.FormatBool(fallback)))
	if err != nil {
		a.refuse(name, "0 or 1")
	}
	return isOn
}

func (a attributes) color(name string, fallback scene.Color) scene.Color {
	if a.text(name) == "" {
		return fallback
	}
	color, isColor := parseColor(a.text(name))
	if !isColor {
		a.refuse(name, "a colour")
	}
	return color
}

// parseColor reads RRGGBB or AARRGGBB, with or without a #.
func parseColor(text string) (_ scene.Color, isColor bool) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 6 {
		digits = "ff" + digits
	}
	bits, err := strconv.ParseUint(digits, 16, 32)
	return scene.Color(bits<<8&math.MaxUint32 | bits>>24), err == nil && len(digits) == 8
}
