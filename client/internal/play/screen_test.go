package play

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/net/protocol"
)

func TestTheUnrankedNoticeSoonLeavesTheField(t *testing.T) {
	r := playing(t)
	drawn := func() int { return screentest.CountQuads(r.screen.drawChat) }
	say := func(line protocol.Chat) int {
		r.remote.Heard.Chat = append(r.remote.Heard.Chat, line)
		r.remote.Heard.Lines++
		r.Wait(1)
		return drawn()
	}
	hello := say(protocol.Chat{From: "Bo", Text: "Hello"})
	both := say(protocol.Chat{Text: protocol.UnrankedNotice + "the game was slowed."})
	r.Wait(4)
	if later := drawn(); hello == 0 || both <= hello || later != hello {
		t.Errorf("the chat takes %d quads, %d with the notice, and %d five seconds later", hello, both, later)
	}
	r.Tap(input.Keyboard, "Escape")
	if paused := drawn(); paused != both {
		t.Errorf("behind the menu it takes %d quads, want %d", paused, both)
	}
}

func TestTheMouseOpensTheMenuByItsButton(t *testing.T) {
	r := playing(t)
	r.Pointer = menuButton.Area.Min
	r.Tap(input.Mouse, "Left")
	if !r.match.menuOpen() {
		t.Error("no menu has opened")
	}
}
