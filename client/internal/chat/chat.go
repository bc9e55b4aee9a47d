// Package chat is a room's chat, as the room's screen and the match both show it:
// the Log of what has been said, and the Prompt in which the player types.
package chat

import (
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

// PromptHeight is the height of the field in which the player types.
const PromptHeight = 22 * ui.Pixel

// Chat is the chat of whichever room a session is in.
type Chat struct {
	Log Log

	ctx      *screen.Context
	session  *session.Session
	roomArea motion.Rect
}

// New returns a chat with nothing said. While a room waits for its players, its prompt is in roomArea.
func New(ctx *screen.Context, current *session.Session, roomArea motion.Rect) *Chat {
	return &Chat{ctx: ctx, session: current, roomArea: roomArea}
}

// Open shows the prompt over the current screen, or in a form with a keypad if the player is not at a keyboard.
func (t *Chat) Open() {
	p := &Prompt{ctx: t.ctx, session: t.session, roomArea: t.roomArea, under: t.ctx.Screens.Current()}
	p.field = &ui.Field{Limit: protocol.MaxChat, Hint: "Say something, or type /help", Active: true}
	p.menu.Items = []ui.Item{{Field: p.field, Do: p.send}}
	if t.ctx.Input.Device() != input.Keyboard {
		p.form = p.newForm()
		t.ctx.ShowForm(p.form)
	}
	t.ctx.Screens.Swap(p)
}

// Typing tells whether the prompt is open.
func (t *Chat) Typing() bool {
	_, typing := t.ctx.Screens.Current().(*Prompt)
	return typing
}

// KeepingPrompt calls a function that shows another screen, and puts the prompt back over that if it was open.
func (t *Chat) KeepingPrompt(show func()) {
	p, typing := t.ctx.Screens.Current().(*Prompt)
	show()
	if typing {
		p.under = t.ctx.Screens.Current()
		t.ctx.Screens.Swap(p)
	}
}
