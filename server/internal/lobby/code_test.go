package lobby

import (
	"strings"
	"testing"
)

func TestNoTwoCharactersOfCodesLookAlike(t *testing.T) {
	used := map[rune]bool{}
	for range 1000 {
		code := NewCode()
		if len(code) != codeLength || ReadCode(strings.ToLower(code)) != code {
			t.Fatalf("%q reads as %q", code, ReadCode(code))
		}
		for _, r := range code {
			used[r] = true
		}
	}
	for _, alike := range []string{"UV", "0OQD", "1IL", "2Z", "5S", "6G", "8B"} {
		isUnused := func(r rune) bool { return !used[r] }
		if kept := strings.Join(strings.FieldsFunc(alike, isUnused), ""); len(kept) > 1 {
			t.Errorf("codes have all of %s", kept)
		}
	}
	if len(used) != len(codeAlphabet) {
		t.Errorf("codes use only %d characters", len(used))
	}
}

func TestACodeIsReadAsItWasMeant(t *testing.T) {
	if got := ReadCode(" 86i-52 x\n"); got != "BGLSZX" {
		t.Errorf("got %q", got)
	}
}
