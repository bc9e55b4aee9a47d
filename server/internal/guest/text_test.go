package guest

import "testing"

func TestCleanName(t *testing.T) {
	for name, want := range map[string]string{
		"Ann":                           "Ann",
		" \x1b\t\r\n":                   defaultName,
		"A\x00n\u202en\u2028":           "Ann",
		"  Zoë 宇宙 ":                     "Zoë 宇宙",
		"абвгдежзийклмнопрст":           "абвгдежзийклмноп",
		"fifteen letters and then more": "fifteen letters",
	} {
		if got := cleanName(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
