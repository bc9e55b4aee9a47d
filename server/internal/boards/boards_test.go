package boards

import (
	"strings"
	"testing"
)

func TestOptionsThatNoMenuHasAreWordedFromTheirNames(t *testing.T) {
	for stored, want := range map[string]string{
		"": "", "mode=": "Mode: ", "a=b=c": "A: B=c",
		"ship=red one one_life=true gravity=-1.5": "Ship: Red one|One life: On|Gravity: -1.5",
	} {
		if got := strings.Join(optionLabels(stored, nil), "|"); got != want {
			t.Errorf("%q is worded as %q", stored, got)
		}
	}
}
