package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
)

// directive is one conversion of string.format, as in C's printf.
type directive struct {
	flags     string
	width     int
	precision int // negative if absent
	verb      byte
}

var quoting = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func stringFormat(c Args) int {
	result := make([]byte, 0, 64) // on Go's stack
	template, n := c.stringArg(1), 1
	for {
		plain, rest, found := strings.Cut(template, "%")
		result = c.convert().extend(result, plain)
		if !found {
			return c.results(c.convert().finish(result))
		}
		if strings.HasPrefix(rest, "%") {
			result, template = c.convert().extend(result, "%"), rest[1:]
			continue
		}
		n++
		if n > c.count {
			c.argError(n, "no value")
		}
		var d directive
		d, template = cutDirective(c, rest)
		result = c.convert().extend(result, formatArg(c, d, n))
	}
}

func cutDirective(c Args, text string) (d directive, rest string) {
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		return directive{precision: -1, verb: text[0]}, text[1:]
	}
	flags := text[:min(len(text), 6)]
	d.flags = flags[:len(flags)-len(strings.TrimLeft(flags, "-+ #0"))]
	if len(d.flags) > 5 {
		c.stack.raise("invalid format (repeated flags)")
	}
	d.width, rest = cutSize(c, text[len(d.flags):])
	d.precision = -1
	if strings.HasPrefix(rest, ".") {
		d.precision, rest = cutSize(c, rest[1:])
	}
	if rest == "" {
		c.stack.raise("invalid option '%%' to 'format'")
	}
	d.verb = rest[0]
	return d, rest[1:]
}

// cutSize reads a width or a precision.
func cutSize(c Args, text string) (size int, rest string) {
	for digits := 0; text != "" && '0' <= text[0] && text[0] <= '9'; digits++ {
		if digits == 2 {
			c.stack.raise("invalid format (width or precision too long)")
		}
		size, text = 10*size+int(text[0]-'0'), text[1:]
	}
	return size, text
}

// formatArg formats argument n.
func formatArg(c Args, d directive, n int) string {
	c.stack.charge(formatCost)
	switch d.verb {
	case 'c':
		return d.pad("", string([]byte{byte(c.intArg(n))}), false)
	case 'd', 'i', 'o', 'u', 'x', 'X':
		return d.whole(c.numberArg(n))
	case 'e', 'E', 'f', 'g', 'G':
		x := c.numberArg(n)
		_, exponent := math.Frexp(x)
		// strconv may expand every binary digit.
		c.stack.charge(2*formatCost + 4*max(d.precision, 0) + 4*max(exponent, -exponent))
		return d.fractional(x)
	case 'q':
		c.stack.charge(len(c.stringArg(n)) / 2)
		return `"` + quoting.Replace(c.stringArg(n)) + `"`
	case 's':
		text := c.stringArg(n)
		if d.precision >= 0 {
			text = text[:min(len(text), d.precision)]
		}
		return d.pad("", text, false)
	}
	c.stack.raise("invalid option '%%%c' to 'format'", d.verb)
	return ""
}

func (d directive) has(flag string) bool { return d.flags != "" && strings.Contains(d.flags, flag) }

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

// pad fills the width. Zeros, where they are allowed, go between prefix and body.
func (d directive) pad(prefix, body string, zeros bool) string {
	switch missing := max(d.width-len(prefix)-len(body), 0); {
	case missing == 0:
		return prefix + body
	case d.has("-"):
		return prefix + body + strings.Repeat(" ", missing)
	case d.has("0") && zeros:
		return prefix + strings.Repeat("0", missing) + body
	default:
		return strings.Repeat(" ", missing) + prefix + body
	}
}

func (d directive) whole(x float64) string {
	// Out of range, Go's conversion differs between CPUs; this is what C gives on amd64.
	bits := uint64(1 << 63)
	signed := d.verb == 'd' || d.verb == 'i'
	if math.Abs(x) < 1<<63 {
		bits = uint64(int64(x))
	} else if !signed && x > 0 && x < 1<<64 {
		bits = uint64(x)
	}

	prefix, base := "", 10
	switch {
	case signed:
		prefix = d.sign(int64(bits) < 0)
		if prefix == "-" {
			bits = -bits
		}
	case d.verb == 'o':
		base = 8
	case d.verb != 'u':
		base = 16
		if d.has("#") && bits != 0 {
			prefix = "0" + string(d.verb)
		}
	}
	digits := strconv.FormatUint(bits, base)
	if bits == 0 && d.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(d.precision-len(digits), 0)) + digits
	if d.verb == 'o' && d.has("#") && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	if d.verb == 'X' {
		digits = strings.ToUpper(digits)
	}
	return d.pad(prefix, digits, d.precision < 0)
}

func (d directive) fractional(x float64) string {
	sign, size := d.sign(math.Signbit(x) && !math.IsNaN(x)), math.Abs(x)
	if math.IsInf(x, 0) || math.IsNaN(x) {
		name := numeral.Format(size)
		if d.verb == 'E' || d.verb == 'G' {
			name = strings.ToUpper(name)
		}
		return d.pad(sign, name, false)
	}
	if d.precision < 0 {
		d.precision = 6
	}
	if d.verb == 'g' || d.verb == 'G' {
		d.precision = max(d.precision, 1)
	}
	if d.has("#") {
		return d.pad(sign, fmt.Sprintf("%#.*"+string(d.verb), d.precision, size), true)
	}
	return d.pad(sign, strconv.FormatFloat(size, d.verb, d.precision, 64), true)
}
