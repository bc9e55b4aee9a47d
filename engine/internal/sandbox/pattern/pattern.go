// Package pattern matches Lua 5.1's string patterns, and reports its steps as it
// goes. gopher-lua's matcher cannot be interrupted, and lacks %f.
package pattern

import "strings"

const (
	maxCaptures = 32
	maxDepth    = 1000
	stepsAtOnce = 1024

	noMatch    = -1
	unfinished = -2
	position   = -3
)

// Meter watches over a match. Either method may panic to end it.
type Meter interface {
	// Step is told of work, in units of about one character compared.
	Step(count int)
	// Reject is told that the pattern is faulty, and must not return.
	Reject(message string)
}

// Matcher matches one pattern against one subject.
type Matcher struct {
	Meter            Meter
	Subject, Pattern string

	captures [maxCaptures]struct{ start, end int }
	count    int
	steps    int
}

// IsPlain reports whether a pattern matches only itself.
func IsPlain(pattern string) bool { return !strings.ContainsAny(pattern, "^$*+?.([%-") }

// Find returns the first match that starts at from or, unless anchored, later.
func (m *Matcher) Find(from int, anchored bool) (start, end int, ok bool) {
	for start = from; start <= len(m.Subject); start++ {
		m.count = 0
		end = m.match(start, 0, 0)
		ok = end != noMatch
		if ok || anchored {
			break
		}
	}
	m.flush()
	return start, end, ok
}

// Captures returns how many captures the last match has.
func (m *Matcher) Captures() int { return m.count }

// Capture returns the bounds of capture i, from 0. For "()" only start has meaning.
func (m *Matcher) Capture(i int) (start, end int, isPosition bool) {
	if i >= m.count {
		m.Meter.Reject("invalid capture index")
	}
	c := m.captures[i]
	if c.end == unfinished {
		m.Meter.Reject("unfinished capture")
	}
	return c.start, c.end, c.end == position
}

func (m *Matcher) step(count int) {
	m.steps += count
	if m.steps >= stepsAtOnce {
		m.flush()
	}
}

func (m *Matcher) flush() {
	m.Meter.Step(m.steps)
	m.steps = 0
}

// match returns where the pattern from p on ends, matched at s, or noMatch.
func (m *Matcher) match(s, p, depth int) int {
	if depth > maxDepth {
		m.Meter.Reject("pattern too complex")
	}
	for m.step(1); s != noMatch && p < len(m.Pattern); m.step(1) {
		switch rest := m.Pattern[p:]; {
		case rest[0] == '(':
			return m.openCapture(s, p+1, depth+1)
		case rest[0] == ')':
			return m.closeCapture(s, p+1, depth+1)
		case rest == "$":
			if s != len(m.Subject) {
				return noMatch
			}
			return s
		case len(rest) > 1 && rest[0] == '%' && rest[1] == 'b':
			s, p = m.balanced(s, rest[2:]), p+4
		case len(rest) > 1 && rest[0] == '%' && rest[1] == 'f':
			s, p = m.frontier(s, p+2)
		case len(rest) > 1 && rest[0] == '%' && isDigit(rest[1]):
			s, p = m.repeatCapture(s, int(rest[1])-'1'), p+2
		default:
			class := m.classAt(p)
			p += len(class)
			if p < len(m.Pattern) && isQuantifier(m.Pattern[p]) {
				return m.repeat(s, class, p, depth+1)
			}
			if !m.accepts(s, class) {
				return noMatch
			}
			s++
		}
	}
	return s
}

func isQuantifier(c byte) bool { return c == '*' || c == '+' || c == '-' || c == '?' }

// repeat matches a class with the quantifier at p, and then the rest.
func (m *Matcher) repeat(s int, class string, p, depth int) int {
	shortest, longest := s, len(m.Subject)
	switch m.Pattern[p] {
	case '-':
		for ; ; s++ {
			if end := m.match(s, p+1, depth); end != noMatch || !m.accepts(s, class) {
				return end
			}
		}
	case '+':
		shortest++
	case '?':
		longest = s + 1
	}
	for s < longest && m.accepts(s, class) {
		s++
	}
	for ; s >= shortest; s-- {
		if end := m.match(s, p+1, depth); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *Matcher) openCapture(s, p, depth int) int {
	if m.count == maxCaptures {
		m.Meter.Reject("too many captures")
	}
	c := &m.captures[m.count]
	c.start, c.end = s, unfinished
	if strings.HasPrefix(m.Pattern[p:], ")") {
		c.end, p = position, p+1
	}
	m.count++
	end := m.match(s, p, depth)
	if end == noMatch {
		m.count--
	}
	return end
}

func (m *Matcher) closeCapture(s, p, depth int) int {
	i := m.count - 1
	for i >= 0 && m.captures[i].end != unfinished {
		i--
	}
	if i < 0 {
		m.Meter.Reject("invalid pattern capture")
	}
	m.captures[i].end = s
	end := m.match(s, p, depth)
	if end == noMatch {
		m.captures[i].end = unfinished
	}
	return end
}

// repeatCapture matches %1 to %9.
func (m *Matcher) repeatCapture(s, i int) int {
	if i < 0 || i >= m.count || m.captures[i].end == unfinished {
		m.Meter.Reject("invalid capture index")
	}
	c := m.captures[i]
	if c.end == position {
		return noMatch
	}
	m.step((c.end - c.start) / 32)
	if !strings.HasPrefix(m.Subject[s:], m.Subject[c.start:c.end]) {
		return noMatch
	}
	return s + c.end - c.start
}

// balanced matches %b, where pair starts with the two delimiters.
func (m *Matcher) balanced(s int, pair string) int {
	if len(pair) < 2 {
		m.Meter.Reject("unbalanced pattern")
	}
	if s == len(m.Subject) || m.Subject[s] != pair[0] {
		return noMatch
	}
	for open := 1; s+1 < len(m.Subject); {
		s++
		m.step(1)
		switch m.Subject[s] {
		case pair[1]:
			open--
			if open == 0 {
				return s + 1
			}
		case pair[0]:
			open++
		}
	}
	return noMatch
}

// frontier matches %f, whose set starts at p. A zero byte stands beyond each end.
func (m *Matcher) frontier(s, p int) (end, next int) {
	if !strings.HasPrefix(m.Pattern[p:], "[") {
		m.Meter.Reject("missing '[' after '%f' in pattern")
	}
	set := m.classAt(p)
	var before, after byte
	if s > 0 {
		before = m.Subject[s-1]
	}
	if s < len(m.Subject) {
		after = m.Subject[s]
	}
	if inSet(before, set) || !inSet(after, set) {
		s = noMatch
	}
	return s, p + len(set)
}
