package screen

import (
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestTheCountdownShowsInTheRoomAndOverItsOtherScreens(t *testing.T) {
	for _, row := range []string{"Ready", "Settings", "Chat"} {
		r := newRig(t, Options{Address: "host"})
		r.gather()
		if row != "Ready" {
			r.choose(row, "Enter")
		}
		drawn := func() int { return len(r.Advance(r.now, input.Snapshot{}).Canvas.Quads) }
		without := drawn()
		r.session.news.StartsAt = r.now.Add(2500 * time.Millisecond)
		if drawn() <= without {
			t.Errorf("at %s, nothing more is drawn", row)
		}
		for _, want := range []int{3, 2, 1, 1} {
			if got := r.visit.countdown.seconds; got != want {
				t.Errorf("at %s it shows %d, want %d", row, got, want)
			}
			r.wait(1)
		}
	}
}

func TestThePauseMenuCopiesTheLinkUnlessTheGameIsPlayedAlone(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.session.news.Invitation = address.UDP("host", 7460)
	r.gather()
	r.startMatch()
	r.tap(input.Keyboard, "Escape")
	r.click(&shown[*pauseScreen](r).menu, "Copy link")
	if r.clipboard.text != "host:7460/?room=ROOM" {
		t.Errorf("it copied %q", r.clipboard.text)
	}
	r.visit.server = &fakeServer{}
	if i := r.visit.invitation(); i != nil {
		t.Errorf("alone, it invites with %+v", i)
	}
}

func TestALongLinkIsNotBrokenWithinTheCode(t *testing.T) {
	r := newRig(t, Options{})
	i := invitation{link: "http://192.168.100.200:7460/play?room=ABCEFG"}
	if got := i.linkLines(r.theme.Body, 600); got != "http://192.168.100.200:7460/\nplay?room=ABCEFG" {
		t.Errorf("got %q", got)
	}
}

func TestABoardIsHeadedInTheWordsOfTheMenu(t *testing.T) {
	r := newRig(t, Options{Address: "host"})
	r.gather()
	r.startMatch()
	news := &r.session.news
	news.Room.Options = map[string]string{"section": "base:coilmother", "friendly_fire": "true"}
	news.Result = &protocol.Result{}
	news.Lobby = &protocol.Lobby{Games: []scene.Card{{ID: "a:game", Menu: []scene.Option{
		{Name: "section", Label: "Start at", Choices: []scene.Choice{{Value: "base:coilmother", Label: "The Coilmother"}}},
		{Name: "friendly_fire", Choices: []scene.Choice{{Value: "true", Label: "On"}}},
	}}}}
	r.wait(0.1)
	r.showScores()
	got := shown[*listScreen](r).rows()[1].Label
	if !strings.HasSuffix(got, "Game. Friendly fire: On. Start at: The Coilmother.") {
		t.Errorf("the heading is %q", got)
	}
}
