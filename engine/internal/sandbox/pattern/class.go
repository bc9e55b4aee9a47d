package pattern

// classAt returns the character, escape or set that starts at p.
func (m *Matcher) classAt(p int) string {
	rest := m.Pattern[p:]
	switch rest[0] {
	case '%':
		if len(rest) == 1 {
			m.Meter.Reject("malformed pattern (ends with '%')")
		}
		return rest[:2]
	case '[':
		first := 1
		if len(rest) > 1 && rest[1] == '^' {
			first++
		}
		for i := first; i < len(rest); i++ {
			if rest[i] == '%' {
				i++
			} else if rest[i] == ']' && i > first {
				m.step(i / 2)
				return rest[:i+1]
			}
		}
		m.step(len(rest) / 2)
		m.Meter.Reject("malformed pattern (missing ']')")
	}
	return rest[:1]
}

// accepts reports whether the subject has a character of class at s.
func (m *Matcher) accepts(s int, class string) bool {
	m.step(1 + len(class)/4)
	if s >= len(m.Subject) {
		return false
	}
	c := m.Subject[s]
	switch class[0] {
	case '.':
		return true
	case '%':
		return inEscape(c, class[1])
	case '[':
		return inSet(c, class)
	default:
		return c == class[0]
	}
}

// inSet takes a set with its brackets.
func inSet(c byte, set string) bool {
	items, found := set[1:len(set)-1], true
	if items[0] == '^' {
		items, found = items[1:], false
	}
	for i := 0; i < len(items); i++ {
		switch {
		case items[i] == '%' && i+1 < len(items):
			i++
			if inEscape(c, items[i]) {
				return found
			}
		case i+2 < len(items) && items[i+1] == '-':
			if items[i] <= c && c <= items[i+2] {
				return found
			}
			i += 2
		case items[i] == c:
			return found
		}
	}
	return !found
}

// inEscape tests c against the class that follows a '%', in the C locale.
func inEscape(c, class byte) bool {
	if !isLetter(class) {
		return c == class
	}
	var in bool
	switch class | lowerCaseBit {
	case 'a':
		in = isLetter(c)
	case 'c':
		in = c < ' ' || c == 0x7f
	case 'd':
		in = isDigit(c)
	case 'l':
		in = 'a' <= c && c <= 'z'
	case 'p':
		in = ' ' < c && c < 0x7f && !isLetter(c) && !isDigit(c)
	case 's':
		in = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		in = 'A' <= c && c <= 'Z'
	case 'w':
		in = isLetter(c) || isDigit(c)
	case 'x':
		in = isDigit(c) || isLetter(c) && c|lowerCaseBit <= 'f'
	case 'z':
		in = c == 0
	default:
		return c == class
	}
	return in == (class&lowerCaseBit != 0)
}

const lowerCaseBit = 'a' - 'A'

func isLetter(c byte) bool { return 'a' <= c|lowerCaseBit && c|lowerCaseBit <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
