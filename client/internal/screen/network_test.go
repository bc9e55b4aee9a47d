package screen

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/protocol"
)

func TestTheNetworkPanelNamesWhatOutrunsTheLineWhileItDoes(t *testing.T) {
	r := playing(t, Options{})
	r.tap(input.Keyboard, "F3")
	r.wait(2)
	quads := func(strain protocol.Strain) int {
		r.session.news.Strain = strain
		r.wait(0.1)
		var c canvas.Canvas
		c.Clear()
		shown[*gameScreen](r).network.draw(&c)
		return len(c.Quads)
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
