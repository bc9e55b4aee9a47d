package font

import (
	"strings"
	"testing"
	"unicode"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

var faces = map[string]func(rune) *pixel.Canvas{"small": small, "large": large}

func TestEveryPrintableRuneIsFlushLeft(t *testing.T) {
	for name, face := range faces {
		for r := '!'; r <= unicode.MaxLatin1; r++ {
			symbol := r >= 0x80 && r <= 0x86
			firstColumn := pixel.New(1, 20).Draw(face(r), 0, 0)
			if (unicode.IsPrint(r) || symbol) && inkWidth(firstColumn) == 0 {
				t.Errorf("%s %q has no ink in its first column", name, r)
			}
		}
	}
}

func TestDigitsShareOneWidth(t *testing.T) {
	for name, face := range faces {
		for r := '1'; r <= '9'; r++ {
			if got, want := inkWidth(face(r)), inkWidth(face('0')); got != want {
				t.Errorf("%s %q is %d wide, but 0 is %d", name, r, got, want)
			}
		}
	}
}

// difference counts the pixels that only one of two glyphs inks, where they overlap best.
func difference(a, b *pixel.Canvas) int {
	least := a.W * a.H
	for shift := -2; shift <= 2; shift++ {
		count := 0
		for y := range a.H {
			for x := -2; x < a.W+2; x++ {
				if (a.At(x, y) == pixel.Clear) != (b.At(x+shift, y) == pixel.Clear) {
					count++
				}
			}
		}
		least = min(least, count)
	}
	return least
}

func TestLookAlikesDiffer(t *testing.T) {
	fewest := map[string]int{"small": 4, "large": 16}
	for name, face := range faces {
		for pair := range strings.FieldsSeq("UV VY QO Q0 O0 DO D0 B8 08 S5 Z2 G6 I1") {
			if got := difference(face(rune(pair[0])), face(rune(pair[1]))); got < fewest[name] {
				t.Errorf("%s %c and %c differ in only %d pixels", name, pair[0], pair[1], got)
			}
		}
	}
}
