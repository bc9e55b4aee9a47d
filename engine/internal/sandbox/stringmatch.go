package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/pattern"
)

const searchCost = 12

// Step bills the steps of a pattern.
func (s *stack) Step(count int) { s.charge(count) }

// Reject raises the fault of a pattern.
func (s *stack) Reject(message string) { s.raise("%s", message) }

// search is one use of a pattern, and the bounds of its last match.
type search struct {
	*stack
	matcher    pattern.Matcher
	anchored   bool
	start, end int
}

// newSearch takes the subject and the pattern from the first two arguments.
func (s *stack) newSearch() search {
	s.charge(searchCost)
	found := search{stack: s, matcher: pattern.Matcher{Meter: s, Subject: s.stringArg(1)}}
	found.matcher.Pattern, found.anchored = strings.CutPrefix(s.stringArg(2), "^")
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
	return f.newString(text)
}

// giveCaptures pushes the captures, and no fewer than atLeast.
func (f *search) giveCaptures(atLeast int) int {
	count := max(f.matcher.Captures(), atLeast)
	for i := range count {
		f.L.Push(f.captureValue(i))
	}
	return count
}

// startArg returns the offset at which find and match begin.
func (s *stack) startArg(subject string) int {
	return min(max(absolute(s.optionalIntArg(3, 1), subject)-1, 0), len(subject))
}

func stringFind(s *stack) int {
	f, wanted := s.newSearch(), s.stringArg(2)
	from := s.startArg(f.matcher.Subject)
	s.charge(len(wanted) / 4)
	if lua.LVAsBool(s.arg(4)) || pattern.IsPlain(wanted) {
		return s.findPlain(f.matcher.Subject, wanted, from)
	}
	if !f.find(from) {
		return s.give(lua.LNil)
	}
	return s.give(integer(f.start+1), integer(f.end)) + f.giveCaptures(0)
}

// findPlain pays for each candidate: strings.Index can take quadratic time.
func (s *stack) findPlain(subject, wanted string, from int) int {
	for ; len(subject)-from >= len(wanted); from++ {
		if wanted != "" {
			skipped := strings.IndexByte(subject[from:], wanted[0])
			if skipped < 0 {
				s.charge(hashCost(lua.LString(subject[from:])))
				break
			}
			from += skipped
			s.charge(1 + (skipped+len(wanted))/64)
		}
		if strings.HasPrefix(subject[from:], wanted) {
			return s.give(integer(from+1), integer(from+len(wanted)))
		}
	}
	return s.give(lua.LNil)
}

func stringMatch(s *stack) int {
	f := s.newSearch()
	if !f.find(s.startArg(f.matcher.Subject)) {
		return s.give(lua.LNil)
	}
	return f.giveCaptures(1)
}

func stringGmatch(s *stack) int {
	subject, wanted, from := s.stringArg(1), s.stringArg(2), 0
	s.allocate(2*functionBytes + 2*upvalueBytes)
	s.charge(searchCost)
	iterate := func(s *stack) int {
		s.charge(searchCost)
		// Here '^' is no anchor.
		f := search{stack: s, matcher: pattern.Matcher{Meter: s, Subject: subject, Pattern: wanted}}
		if !f.find(from) {
			return 0
		}
		from = max(f.end, f.start+1)
		return f.giveCaptures(1)
	}
	// As upvalues, the strings are seen when memory is measured.
	return s.give(s.vm.newFunction(iterate, s.arg(1), s.arg(2)))
}

func stringGsub(s *stack) int {
	f, replacement := s.newSearch(), s.arg(3)
	subject := f.matcher.Subject
	if text, ok := s.text(replacement); ok {
		replacement = lua.LString(text)
	} else if replacement.Type() != lua.LTTable && replacement.Type() != lua.LTFunction {
		s.refuseArg(3, "string/function/table expected")
	}
	limit := s.optionalIntArg(4, len(subject)+1)
	if f.anchored {
		limit = min(limit, 1)
	}

	// A callback can start another gsub, so the unfinished text counts as memory.
	outerScratch := s.scratchBytes
	defer func() { s.scratchBytes = outerScratch }()

	var result []byte
	copied, count := 0, 0
	for from := 0; count < limit && f.find(from); from = max(f.end, f.start+1) {
		result = s.extend(result, subject[copied:f.start])
		grown := outerScratch + len(result) - s.scratchBytes
		s.allocate(grown)
		s.scratchBytes += grown
		result = f.replace(result, replacement)
		copied = f.end
		count++
	}
	return s.give(s.finish(s.extend(result, subject[copied:])), integer(count))
}

// replace appends what takes the place of the last match.
func (f *search) replace(result []byte, replacement lua.LValue) []byte {
	var value lua.LValue
	switch r := replacement.(type) {
	case lua.LString:
		return f.expand(result, string(r))
	case *lua.LTable:
		value = f.index(r, f.captureValue(0), noRegister)
	default:
		f.L.Push(r)
		f.L.Call(f.giveCaptures(1), 1)
		value = f.L.Get(-1)
		f.L.Pop(1)
	}
	if !lua.LVAsBool(value) {
		return f.extend(result, f.matcher.Subject[f.start:f.end])
	}
	text, ok := f.text(value)
	if !ok {
		f.raise("invalid replacement value (a %s)", value.Type())
	}
	return f.extend(result, text)
}

// expand appends a template, with captures in place of %0 to %9.
func (f *search) expand(result []byte, template string) []byte {
	for {
		plain, rest, escaped := strings.Cut(template, "%")
		result = f.extend(result, plain)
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
				text, _ = f.text(position)
			}
		}
		result, template = f.extend(result, text), rest[1:]
	}
}
