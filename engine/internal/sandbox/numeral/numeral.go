// Package numeral converts between numbers and text as Lua 5.1 does. gopher-lua
// follows Go instead: it prints 1.2345675e+06, and reads "010" as eight.
package numeral

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const spaces = " \t\n\v\f\r"

// Format returns x as C's "%.14g" does, except that a NaN has no sign, which
// would differ between CPUs.
func Format(x float64) string {
	switch {
	case math.IsNaN(x):
		return "nan"
	case math.IsInf(x, 1):
		return "inf"
	case math.IsInf(x, -1):
		return "-inf"
	case x != 0 && x == math.Trunc(x) && math.Abs(x) < 1e14:
		return strconv.FormatInt(int64(x), 10)
	}
	return strconv.FormatFloat(x, 'g', 14, 64)
}

// Parse reads a decimal or hexadecimal number, with any spaces around it.
func Parse(text string) (x float64, ok bool) {
	if whole, isWhole := parseDigits(text); isWhole {
		return whole, true
	}
	text = strings.Trim(text, spaces)
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseDigits reads the usual case: nothing but a few digits.
func parseDigits(text string) (x float64, ok bool) {
	const exactDigits = 15
	whole := int64(0)
	for i := range min(len(text), exactDigits) {
		if text[i] < '0' || text[i] > '9' {
			return 0, false
		}
		whole = 10*whole + int64(text[i]-'0')
	}
	return float64(whole), text != "" && len(text) <= exactDigits
}

// ParseInBase reads a whole number in a base from 2 to 36.
func ParseInBase(text string, base int) (x float64, ok bool) {
	text, negative := strings.CutPrefix(strings.Trim(text, spaces), "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	if base == 16 && len(text) > 2 && strings.EqualFold(text[:2], "0x") {
		text = text[2:]
	}
	n, err := strconv.ParseUint(text, base, 64)
	if negative {
		n = -n // C's strtoul wraps around
	}
	return float64(n), err == nil || errors.Is(err, strconv.ErrRange)
}
