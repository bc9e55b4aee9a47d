package settings

import (
	"cmp"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
)

func TestContinueFallsBackOnAnEarlierRunWhenOneEnds(t *testing.T) {
	var p Progress
	for _, step := range []struct{ run, caption, want string }{
		{"a", "1", "a"}, {"b", "1", "b"}, {"b", "2", "b"}, {"c", "", "b"}, {"b", "", "a"}, {"a", "", ""},
	} {
		p.NoteSave("", protocol.Save{Run: step.run, Caption: step.caption})
		if got := cmp.Or(p.Saved, &Saved{}).Run; got != step.want {
			t.Fatalf("after %v, Continue leads to %q", step, got)
		}
	}
}
