package admin

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// minKeyPrefix is how many characters of a key can name someone.
const minKeyPrefix = 6

// pick finds one of some people by the start of a text: a whole name, or the start of a key. One key may have
// several connections, so it returns them all, and the rest of the text.
func pick[T any](text string, people []T, identify func(T) (name, key string)) (picked []T, rest string, _ error) {
	word, _, _ := strings.Cut(text, " ")
	var bestScore int
	keys := map[string]bool{}
	for _, person := range people {
		name, key := identify(person)
		var score, length int
		switch {
		case len(word) >= minKeyPrefix && strings.HasPrefix(key, strings.ToLower(word)):
			score = len(text) + 1 // a key beats any name, which may have been chosen to look like it
			length = len(word)
		case startsWithName(text, name):
			score = len(name)
			length = len(name)
		}
		if score == 0 || score < bestScore {
			continue
		}
		if score > bestScore {
			bestScore = score
			picked = nil
			clear(keys)
			rest = text[length:]
		}
		picked = append(picked, person)
		keys[key] = true
	}
	switch len(keys) {
	case 0:
		return nil, "", fmt.Errorf("nobody is called %.40q, or has a key that starts so", cmp.Or(word, "that"))
	case 1:
		return picked, strings.TrimSpace(rest), nil
	}
	return nil, "", errors.New("several have that name: give the start of a key")
}

func startsWithName(text, name string) bool {
	if len(text) < len(name) || !strings.EqualFold(text[:len(name)], name) {
		return false
	}
	return len(text) == len(name) || text[len(name)] == ' '
}
