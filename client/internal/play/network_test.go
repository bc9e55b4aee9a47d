package play

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/net/protocol"
)

func TestTheNetworkPanelNamesWhatOutrunsTheLineWhileItDoes(t *testing.T) {
	r := playing(t)
	r.Tap(input.Keyboard, "F3")
	r.Wait(2)
	quads := func(strain protocol.Strain) int {
		r.remote.Heard.Strain = strain
		r.Wait(0.1)
		return screentest.CountQuads(r.match.network.draw)
	}
	const cause = "entity m:gnat"
	calm := quads(protocol.Strain{})
	behind := quads(protocol.Strain{BehindMS: 400})
	named := quads(protocol.Strain{BehindMS: 400, Causes: []protocol.Cause{{Name: cause, Share: 1}}})
	over := quads(protocol.Strain{})
	if behind <= calm || named < behind+len(cause) || over != calm {
		t.Errorf("it takes %d quads, %d when behind, %d with a cause, and %d afterwards", calm, behind, named, over)
	}
}
