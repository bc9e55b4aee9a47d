package sanitize

import (
	"strings"
	"testing"
)

func TestName(t *testing.T) {
	for name, want := range map[string]string{
		"Ann":                           "Ann",
		" \x1b\t\r\n":                   defaultName,
		"A\x00n\u202en\u2028":           "Ann",
		"  Zoë 宇宙 ":                     "Zoë 宇宙",
		"абвгдежзийклмнопрст":           "абвгдежзийклмноп",
		"fifteen letters and then more": "fifteen letters",
		"fifteen letters🇪🇸!":            "fifteen letters🇪🇸",
		"fifteen letterse\u0301!":       "fifteen letterse\u0301",
	} {
		if got := Name(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}

func TestAReasonFitsAPacketInWholeCharacters(t *testing.T) {
	const flag = "🇪🇸"
	if got, want := Reason(strings.Repeat(flag, maxReason)), strings.Repeat(flag, 120); got != want {
		t.Errorf("got %d bytes, want %d", len(got), len(want))
	}
}
