// Package suggest finds what a misspelt name was meant to be.
package suggest

import (
	"fmt"
	"strings"
)

// Hint returns a clause that offers the candidate nearest to a word, or "" if there are none.
func Hint(word string, candidates []string) string {
	const longestWord = 128
	word = strings.ToLower(word[:min(len(word), longestWord)])
	nearest, least := "", 0
	for _, candidate := range candidates {
		if d := distance(word, strings.ToLower(candidate)); nearest == "" || d < least {
			nearest, least = candidate, d
		}
	}
	switch {
	case nearest == "":
		return ""
	case least <= max(2, len(word)/4):
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return fmt.Sprintf("; the nearest is %q", nearest)
}

// distance counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func distance(a, b string) int {
	before, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		before, previous, row = previous, row, before
		row[0] = i
		for j := 1; j <= len(b); j++ {
			if row[j] = 1 + min(previous[j], row[j-1], previous[j-1]); a[i-1] == b[j-1] {
				row[j] = previous[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], before[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
