// Package suggest finds what a misspelt name was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	longestWord = 128
	// lettersPerSlip keeps short words apart: "os" is no misspelling of "on".
	lettersPerSlip = 4
	mostSlips      = 3
	separators     = ":/."
)

// Hint returns a clause that offers the candidate which a word seems to misspell, or "" if there is none.
func Hint(word string, candidates []string) string {
	if len(word) > longestWord {
		return ""
	}
	lower := strings.ToLower(word)
	nearest, least := "", mostSlips+1
	for _, candidate := range candidates {
		count, near := slips(lower, strings.ToLower(candidate))
		if near && count < least && candidate != word {
			nearest, least = candidate, count
		}
	}
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", nearest)
}

// slips counts the typing mistakes between two names, and tells whether they are few for names so long.
func slips(a, b string) (count int, near bool) {
	if max(len(a)-len(b), len(b)-len(a)) > mostSlips {
		return 0, false
	}
	a, b = withoutSharedParts(a, b)
	if differBySwap(a, b) {
		return 1, true
	}
	count = levenshtein.ComputeDistance(a, b)
	letterMissed := count == 1 && len(a) != len(b) && min(len(a), len(b)) > 1
	return count, letterMissed || count <= max(len(a), len(b))/lettersPerSlip
}

// withoutSharedParts drops a mod, folder or extension that both names have, which would make any two look alike.
func withoutSharedParts(a, b string) (string, string) {
	for {
		end := strings.IndexAny(a, separators) + 1
		if end == 0 || !strings.HasPrefix(b, a[:end]) {
			break
		}
		a, b = a[end:], b[end:]
	}
	if dot := strings.LastIndex(a, "."); dot >= 0 && strings.HasSuffix(b, a[dot:]) {
		return a[:dot], strings.TrimSuffix(b, a[dot:])
	}
	return a, b
}

// differBySwap tells whether two neighbours have changed places, which Levenshtein counts as two edits.
func differBySwap(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
