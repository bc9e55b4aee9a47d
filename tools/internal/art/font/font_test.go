package font

import (
	"testing"
	"unicode"

	"github.com/perilune-engine/perilune/tools/internal/art/pixel"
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
