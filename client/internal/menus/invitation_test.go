package menus

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

func TestALongLinkIsNotBrokenWithinTheCode(t *testing.T) {
	theme, err := ui.LoadTheme(&canvas.Atlas{}, audio.NewMixer())
	if err != nil {
		t.Fatal(err)
	}
	got := breakLink(theme.Body, "http://192.168.100.200:7460/play?room=ABCEFG", 600)
	if got != "http://192.168.100.200:7460/\nplay?room=ABCEFG" {
		t.Errorf("got %q", got)
	}
}

func TestTheChatsPromptLeavesTheInvitationInSight(t *testing.T) {
	if RoomPromptArea().Min.Y < roomInvitationArea().Max.Y {
		t.Errorf("the prompt is at %v, and the invitation at %v", RoomPromptArea(), roomInvitationArea())
	}
}
