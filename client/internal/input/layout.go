package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Layout is what is printed on keys, by their names, which are places on a US keyboard.
// A key that it lacks is taken to be as on that keyboard. The nil Layout is a US one.
type Layout map[string]string

// Set notes the character that a key types by itself. Digits keep their names, as
// a layout that types them with Shift still has them printed on the same keys.
func (l Layout) Set(key, typed string) {
	char, size := utf8.DecodeRuneInString(typed)
	visible := size > 0 && size == len(typed) && unicode.IsGraphic(char) && !unicode.IsSpace(char)
	if visible && !isOneOf(key, '0', '9') {
		l[key] = strings.ToUpper(typed)
	}
}

func isOneOf(name string, first, last byte) bool {
	return len(name) == 1 && first <= name[0] && name[0] <= last
}

func isLetter(name string) bool { return isOneOf(name, 'A', 'Z') }

// Key returns the key that has a capital letter or a digit printed on it, or "".
// In another alphabet, that is the key which has it on a US keyboard.
func (l Layout) Key(printed string) string {
	if key := l.find(printed); key != "" {
		return key
	}
	if isLetter(l[printed]) {
		return ""
	}
	return printed
}

func (l Layout) find(printed string) (found string) {
	for key, has := range l {
		if has == printed {
			found = max(found, key) // the same at every call, should two keys have it
		}
	}
	return found
}

// printedOn returns what a key has on it, or "" if that is as on a US keyboard.
func (l Layout) printedOn(key string) string {
	if printed, known := l[key]; known {
		return printed
	}
	// A browser may tell of a key only once it is pressed. Most layouts move letters by swapping two.
	if other := l.find(key); isLetter(other) {
		return other
	}
	return ""
}
