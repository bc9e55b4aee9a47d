package admin

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// How a command's arguments are read.

// minKeyPrefix is how many characters of a key can name someone.
const minKeyPrefix = 6

// quoted is text in quotes at the start, with a phone's kind too. The last quote is one that ends a word.
var quoted = regexp.MustCompile(`^["“](.*?)["”](?: +|$)`)

func unquote(text string) string {
	if match := quoted.FindStringSubmatch(text); match != nil && match[0] == text {
		return match[1]
	}
	return text
}

var (
	timeWord = regexp.MustCompile(`^(?i)([1-9][0-9]{0,3})([smhdw])(?: +|$)`)
	units    = map[string]time.Duration{
		"s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour,
	}
)

// cutTime takes any such as 30m or 7d from the start of a text. Without one, it returns 0.
func cutTime(text string) (_ time.Duration, rest string) {
	match := timeWord.FindStringSubmatch(text)
	if match == nil {
		return 0, unquote(text)
	}
	count, _ := strconv.Atoi(match[1]) // it is a few digits
	return time.Duration(count) * units[strings.ToLower(match[2])], unquote(text[len(match[0]):])
}

// pick finds one of some people by the start of a text: a whole name, which may be in quotes, or the start of a key.
// One key may have several connections, so it returns them all, and the rest of the text.
func pick[T any](text string, people []T, identify func(T) (name, key string)) (picked []T, rest string, _ error) {
	return pickPreferring(text, people, identify, nil)
}

// pickPreferring is pick for people of whom only some keys are connected. Of several, it takes the one that is.
func pickPreferring[T any](
	text string, people []T, identify func(T) (name, key string), connected map[string]bool,
) (picked []T, rest string, _ error) {
	byKey, rest := bestMatches(text, people, identify)
	var here, gone []string
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		if connected[key] {
			here = append(here, key)
		} else {
			gone = append(gone, key)
		}
	}
	keys := slices.Concat(here, gone)
	switch {
	case len(keys) == 0:
		return nil, "", errNobody(text)
	case len(keys) == 1 || len(here) == 1:
		return byKey[keys[0]], unquote(strings.TrimSpace(rest)), nil
	}
	for i := range here {
		keys[i] += " (connected)"
	}
	const most = 5
	some := keys[:min(len(keys), most)]
	return nil, "", fmt.Errorf("several have that name: give the start of a key, such as of %s", strings.Join(some, ", "))
}

// bestMatches returns those whom the start of a text names best, and the rest of the text.
func bestMatches[T any](text string, people []T, identify func(T) (name, key string)) (map[string][]T, string) {
	var bestScore int
	var rest string
	byKey := map[string][]T{}
	for _, person := range people {
		name, key := identify(person)
		score, length := matchPerson(text, name, key)
		if score == 0 || score < bestScore {
			continue
		}
		if score > bestScore {
			bestScore = score
			clear(byKey)
			rest = text[length:]
		}
		byKey[key] = append(byKey[key], person)
	}
	return byKey, rest
}

func errNobody(text string) error {
	word, _, _ := strings.Cut(text, " ")
	if match := quoted.FindStringSubmatch(text); match != nil {
		word = match[1]
	}
	return fmt.Errorf("nobody is called %.40q, or has a key that starts so", cmp.Or(word, "that"))
}

// matchPerson returns how well the start of a text names someone, or 0, and how much of it does.
func matchPerson(text, name, key string) (score, length int) {
	word, _, _ := strings.Cut(text, " ")
	match := quoted.FindStringSubmatch(text)
	switch {
	case len(word) >= minKeyPrefix && strings.HasPrefix(key, strings.ToLower(word)):
		return len(text) + 2, len(word) // a key beats any name, which may have been chosen to look like it
	case match != nil && strings.EqualFold(match[1], name):
		return len(text) + 1, len(match[0])
	case startsWithName(text, name):
		return len(name), len(name)
	}
	return 0, 0
}

func startsWithName(text, name string) bool {
	if len(text) < len(name) || !strings.EqualFold(text[:len(name)], name) {
		return false
	}
	return len(text) == len(name) || text[len(name)] == ' '
}
