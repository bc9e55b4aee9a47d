package characters

import (
	"strings"
	"testing"
)

const (
	accented = "e\u0301"
	flag     = "🇪🇸"
	family   = "👩\u200d👩\u200d👧"
)

func TestACharacterIsNeverSplit(t *testing.T) {
	for _, character := range []string{"a", "é", accented, flag, family, "👍🏽", "한", "कि"} {
		text := "ab" + character + character
		if got := Count(text); got != 4 {
			t.Errorf("%q has %d characters", text, got)
		}
		want := "ab" + character
		for _, got := range []string{First(text, 3), WithoutLast(text), WithinBytes(text, len(text)-1)} {
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestAHeapOfAccentsIsBounded(t *testing.T) {
	if got := First("ok"+accented+strings.Repeat("\u0301", 1000), 16); got != "ok" {
		t.Errorf("got %q", got)
	}
}

func TestPlainKeepsWhatJoinsAnEmoji(t *testing.T) {
	if got := Plain("a\n\x1b\u202e\u2028" + family); got != "a"+family {
		t.Errorf("got %q", got)
	}
}
