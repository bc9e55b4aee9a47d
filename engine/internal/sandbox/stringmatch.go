package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/pattern"
)

const searchCost = 12

// patternMeter lets package pattern bill and raise on a stack.
type patternMeter struct{ stack *stack }

// Step bills the steps of a pattern.
func (m patternMeter) Step(count int) { m.stack.charge(count) }

// Reject raises the fault of a pattern.
func (m patternMeter) Reject(message string) { m.stack.raise("%s", message) }

// search is one use of a pattern, and the bounds of its last match.
type search struct {
	stack      *stack
	convert    converter
	matcher    pattern.Matcher
	anchored   bool
	start, end int
}

func searchIn(c Args, subject, wanted string) search {
	matcher := pattern.Matcher{Meter: patternMeter{c.stack}, Subject: subject, Pattern: wanted}
	return search{stack: c.stack, convert: c.convert(), matcher: matcher}
}

// newSearch takes the subject and the pattern from the first two arguments.
func newSearch(c Args) search {
	c.stack.charge(searchCost)
	found := searchIn(c, c.stringArg(1), "")
	found.matcher.Pattern, found.anchored = strings.CutPrefix(c.stringArg(2), "^")
	return found
}

func (f *search) find(from int) (ok bool) {
	f.start, f.end, ok = f.matcher.Find(from, f.anchored)
	return ok
}

// capture returns capture i, from 0. With no captures, the first is the whole match.
func (f *search) capture(i int) (text string, position value) {
	if i == 0 && f.matcher.Captures() == 0 {
		return f.matcher.Subject[f.start:f.end], value{}
	}
	start, end, isPosition := f.matcher.Capture(i)
	if isPosition {
		return "", integer(start + 1)
	}
	return f.matcher.Subject[start:end], value{}
}

func (f *search) captureValue(i int) value {
	text, position := f.capture(i)
	if !position.isNil() {
		return position
	}
	return f.convert.newString(text)
}

// giveCaptures pushes the captures, and no fewer than atLeast.
func (f *search) giveCaptures(atLeast int) int {
	count := max(f.matcher.Captures(), atLeast)
	for i := range count {
		f.stack.push(f.captureValue(i))
	}
	return count
}

// startArg returns the offset at which find and match begin.
func startArg(c Args, subject string) int {
	return min(max(absolute(c.optionalIntArg(3, 1), subject)-1, 0), len(subject))
}

func stringFind(c Args) int {
	f, wanted := newSearch(c), c.stringArg(2)
	from := startArg(c, f.matcher.Subject)
	c.stack.charge(len(wanted) / 4)
	if c.arg(4).isTrue() || pattern.IsPlain(wanted) {
		return findPlain(c, f.matcher.Subject, wanted, from)
	}
	if !f.find(from) {
		return c.results(value{})
	}
	return c.results(integer(f.start+1), integer(f.end)) + f.giveCaptures(0)
}

// findPlain pays for each candidate: strings.Index can take quadratic time.
func findPlain(c Args, subject, wanted string, from int) int {
	for ; len(subject)-from >= len(wanted); from++ {
		if wanted != "" {
			skipped := strings.IndexByte(subject[from:], wanted[0])
			if skipped < 0 {
				c.stack.charge(hashCost(lua.LString(subject[from:])))
				break
			}
			from += skipped
			c.stack.charge(1 + (skipped+len(wanted))/64)
		}
		if strings.HasPrefix(subject[from:], wanted) {
			return c.results(integer(from+1), integer(from+len(wanted)))
		}
	}
	return c.results(value{})
}

func stringMatch(c Args) int {
	f := newSearch(c)
	if !f.find(startArg(c, f.matcher.Subject)) {
		return c.results(value{})
	}
	return f.giveCaptures(1)
}

func stringGmatch(c Args) int {
	subject, wanted, from := c.stringArg(1), c.stringArg(2), 0
	c.stack.allocate(2*functionBytes + 2*upvalueBytes)
	c.stack.charge(searchCost)
	iterate := func(c Args) int {
		c.stack.charge(searchCost)
		// Here '^' is no anchor.
		f := searchIn(c, subject, wanted)
		if !f.find(from) {
			return 0
		}
		from = max(f.end, f.start+1)
		return f.giveCaptures(1)
	}
	return c.results(reference(&Function{native: &native{run: iterate, held: []value{c.arg(1), c.arg(2)}}}))
}

func stringGsub(c Args) int {
	f, replacement := newSearch(c), c.arg(3)
	subject := f.matcher.Subject
	if text, ok := c.convert().text(replacement); ok {
		replacement = reference(lua.LString(text))
	} else if replacement.kind() != lua.LTTable && replacement.kind() != lua.LTFunction {
		c.argError(3, "string/function/table expected")
	}
	limit := c.optionalIntArg(4, len(subject)+1)
	if f.anchored {
		limit = min(limit, 1)
	}

	// A callback can start another gsub, so the unfinished text counts as memory.
	outerScratch := c.stack.scratchBytes
	defer func() { c.stack.scratchBytes = outerScratch }()

	var result []byte
	copied, count := 0, 0
	for from := 0; count < limit && f.find(from); from = max(f.end, f.start+1) {
		result = c.convert().extend(result, subject[copied:f.start])
		grown := outerScratch + len(result) - c.stack.scratchBytes
		c.stack.allocate(grown)
		c.stack.scratchBytes += grown
		result = f.replace(result, replacement)
		copied = f.end
		count++
	}
	return c.results(c.convert().finish(c.convert().extend(result, subject[copied:])), integer(count))
}

// replace appends what takes the place of the last match.
func (f *search) replace(result []byte, replacement value) []byte {
	var v value
	switch r := replacement.ref.(type) {
	case lua.LString:
		return f.expand(result, string(r))
	case *Table:
		v = tableOps{f.stack}.indexFromGo(replacement, f.captureValue(0))
	default:
		f.stack.push(replacement)
		v = f.stack.callPushed(f.giveCaptures(1))
	}
	if !v.isTrue() {
		return f.convert.extend(result, f.matcher.Subject[f.start:f.end])
	}
	text, ok := f.convert.text(v)
	if !ok {
		f.stack.raise("invalid replacement value (a %s)", v.kind())
	}
	return f.convert.extend(result, text)
}

// expand appends a template, with captures in place of %0 to %9.
func (f *search) expand(result []byte, template string) []byte {
	for {
		plain, rest, escaped := strings.Cut(template, "%")
		result = f.convert.extend(result, plain)
		if !escaped {
			return result
		}
		if rest == "" {
			rest = "\x00" // Lua 5.1 reads on into C's terminator
		}
		text := rest[:1]
		if text == "0" {
			text = f.matcher.Subject[f.start:f.end]
		} else if "1" <= text && text <= "9" {
			var position value
			text, position = f.capture(int(rest[0] - '1'))
			if !position.isNil() {
				text, _ = f.convert.text(position)
			}
		}
		result, template = f.convert.extend(result, text), rest[1:]
	}
}
