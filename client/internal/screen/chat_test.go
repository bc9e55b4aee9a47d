package screen

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/protocol"
)

func TestTheUnrankedNoticeSoonLeavesTheField(t *testing.T) {
	r := playing(t, Options{})
	game := shown[*gameScreen](r)
	drawn := func() int {
		var c canvas.Canvas
		c.Clear()
		game.drawTalk(&c)
		return len(c.Quads)
	}
	say := func(line protocol.Chat) int {
		r.session.news.Chat = append(r.session.news.Chat, line)
		r.session.news.Lines++
		r.wait(1)
		return drawn()
	}
	chat := say(protocol.Chat{From: "Bo", Text: "Hello"})
	both := say(protocol.Chat{Text: protocol.UnrankedNotice + "the game was slowed."})
	r.wait(4)
	if later := drawn(); chat == 0 || both <= chat || later != chat {
		t.Errorf("the chat takes %d quads, %d with the notice, and %d five seconds later", chat, both, later)
	}
	r.tap(input.Keyboard, "Escape")
	if paused := drawn(); paused != both {
		t.Errorf("behind the menu it takes %d quads, want %d", paused, both)
	}
}
