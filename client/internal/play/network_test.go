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
	quads := func(lag protocol.LagReport) int {
		r.remote.Heard.LagReport = lag
		r.Wait(0.1)
		return screentest.CountQuads(r.match.network.draw)
	}
	const cause = "entity m:gnat"
	calm := quads(protocol.LagReport{})
	behind := quads(protocol.LagReport{BehindMS: 400})
	named := quads(protocol.LagReport{BehindMS: 400, Causes: []protocol.Cause{{Name: cause, Share: 1}}})
	over := quads(protocol.LagReport{})
	if behind <= calm || named < behind+len(cause) || over != calm {
		t.Errorf("it takes %d quads, %d when behind, %d with a cause, and %d afterwards", calm, behind, named, over)
	}
}
