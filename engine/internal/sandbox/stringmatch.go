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
	tables     tableOps
	matcher    pattern.Matcher
	anchored   bool
	start, end int
}

func (c builtinCall) searchIn(subject, wanted string) search {
	matcher := pattern.Matcher{Meter: patternMeter{c.stack}, Subject: subject, Pattern: wanted}
	return search{stack: c.stack, tables: c.tables, matcher: matcher}
}

// newSearch takes the subject and the pattern from the first two arguments.
func (c builtinCall) newSearch() search {
	c.stack.charge(searchCost)
	found := c.searchIn(c.stringArg(1), "")
	found.matcher.Pattern, found.anchored = strings.CutPrefix(c.stringArg(2), "^")
	return found
}

func (f *search) find(from int) (ok bool) {
	f.start, f.end, ok = f.matcher.Find(from, f.anchored)
	return ok
}

// capture returns capture i, from 0. With no captures, the first is the whole match.
func (f *search) capture(i int) (text string, position lua.LValue) {
	if i == 0 && f.matcher.Captures() == 0 {
		return f.matcher.Subject[f.start:f.end], nil
	}
	start, end, isPosition := f.matcher.Capture(i)
	if isPosition {
		return "", integer(start + 1)
	}
	return f.matcher.Subject[start:end], nil
}

func (f *search) captureValue(i int) lua.LValue {
	text, position := f.capture(i)
	if position != nil {
		return position
	}
	return f.stack.newString(text)
}

// giveCaptures pushes the captures, and no fewer than atLeast.
func (f *search) giveCaptures(atLeast int) int {
	count := max(f.matcher.Captures(), atLeast)
	for i := range count {
		f.stack.L.Push(f.captureValue(i))
	}
	return count
}

// startArg returns the offset at which find and match begin.
func (c builtinCall) startArg(subject string) int {
	return min(max(absolute(c.optionalIntArg(3, 1), subject)-1, 0), len(subject))
}

func stringFind(c builtinCall) int {
	f, wanted := c.newSearch(), c.stringArg(2)
	from := c.startArg(f.matcher.Subject)
	c.stack.charge(len(wanted) / 4)
	if lua.LVAsBool(c.arg(4)) || pattern.IsPlain(wanted) {
		return c.findPlain(f.matcher.Subject, wanted, from)
	}
	if !f.find(from) {
		return c.results(lua.LNil)
	}
	return c.results(integer(f.start+1), integer(f.end)) + f.giveCaptures(0)
}

// findPlain pays for each candidate: strings.Index can take quadratic time.
func (c builtinCall) findPlain(subject, wanted string, from int) int {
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
	return c.results(lua.LNil)
}

func stringMatch(c builtinCall) int {
	f := c.newSearch()
	if !f.find(c.startArg(f.matcher.Subject)) {
		return c.results(lua.LNil)
	}
	return f.giveCaptures(1)
}

func stringGmatch(c builtinCall) int {
	subject, wanted, from := c.stringArg(1), c.stringArg(2), 0
	c.stack.allocate(2*functionBytes + 2*upvalueBytes)
	c.stack.charge(searchCost)
	iterate := func(c builtinCall) int {
		c.stack.charge(searchCost)
		// Here '^' is no anchor.
		f := c.searchIn(subject, wanted)
		if !f.find(from) {
			return 0
		}
		from = max(f.end, f.start+1)
		return f.giveCaptures(1)
	}
	// As upvalues, the strings are seen when memory is measured.
	return c.results(c.stack.vm.newFunction(iterate, c.arg(1), c.arg(2)))
}

func stringGsub(c builtinCall) int {
	f, replacement := c.newSearch(), c.arg(3)
	subject := f.matcher.Subject
	if text, ok := c.stack.text(replacement); ok {
		replacement = lua.LString(text)
	} else if replacement.Type() != lua.LTTable && replacement.Type() != lua.LTFunction {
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
		result = c.stack.extend(result, subject[copied:f.start])
		grown := outerScratch + len(result) - c.stack.scratchBytes
		c.stack.allocate(grown)
		c.stack.scratchBytes += grown
		result = f.replace(result, replacement)
		copied = f.end
		count++
	}
	return c.results(c.stack.finish(c.stack.extend(result, subject[copied:])), integer(count))
}

// replace appends what takes the place of the last match.
func (f *search) replace(result []byte, replacement lua.LValue) []byte {
	var value lua.LValue
	switch r := replacement.(type) {
	case lua.LString:
		return f.expand(result, string(r))
	case *lua.LTable:
		value = f.tables.index(r, f.captureValue(0), noRegister)
	default:
		f.stack.L.Push(r)
		f.stack.L.Call(f.giveCaptures(1), 1)
		value = f.stack.L.Get(-1)
		f.stack.L.Pop(1)
	}
	if !lua.LVAsBool(value) {
		return f.stack.extend(result, f.matcher.Subject[f.start:f.end])
	}
	text, ok := f.stack.text(value)
	if !ok {
		f.stack.raise("invalid replacement value (a %s)", value.Type())
	}
	return f.stack.extend(result, text)
}

// expand appends a template, with captures in place of %0 to %9.
func (f *search) expand(result []byte, template string) []byte {
	for {
		plain, rest, escaped := strings.Cut(template, "%")
		result = f.stack.extend(result, plain)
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
			var position lua.LValue
			text, position = f.capture(int(rest[0] - '1'))
			if position != nil {
				text, _ = f.stack.text(position)
			}
		}
		result, template = f.stack.extend(result, text), rest[1:]
	}
}
