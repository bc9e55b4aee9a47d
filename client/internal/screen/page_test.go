package screen

import (
	"slices"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

func inBrowser(t *testing.T, options Options) *rig {
	t.Helper()
	options.Page.Server = "Ada's server"
	return newRig(t, options)
}

func TestAPageAsksForANameOnceAndOffersTheWaysToPlay(t *testing.T) {
	for typed, want := range map[string]string{"Bo": "Bo", "": "Pilot"} {
		r := inBrowser(t, Options{})
		shown[*formScreen](r)
		r.write(typed)
		var offered []string
		for _, item := range shown[*titleScreen](r).menu.Items {
			offered = append(offered, item.Label)
		}
		if !slices.Equal(offered[:3], []string{"Quick play", "Rooms", "Games"}) || r.session != nil {
			t.Errorf("it offers %q, and has connected: %v", offered, r.session != nil)
		}

		next := inBrowser(t, Options{DataDir: r.options.DataDir})
		next.open("Quick play")
		if got := next.session.options; got.Name != want || got.Browse {
			t.Errorf("the next visit connected with %+v", got)
		}
	}
}

func TestAPlayerWhoPutsOffTheNameIsAskedBeforeTheyJoin(t *testing.T) {
	for _, way := range []string{"Quick play", "Rooms", "Games"} {
		r := inBrowser(t, Options{})
		r.tap(input.Keyboard, "Escape")
		r.open(way)
		r.write("Bo")
		if got := r.session.options; got.Name != "Bo" || got.Browse != (way != "Quick play") {
			t.Errorf("%s connected with %+v", way, got)
		}
	}
}

func TestARoomsLinkLeadsStraightThereAfterTheName(t *testing.T) {
	link := protocol.Enter{Room: "ROOM"}
	r := inBrowser(t, Options{Enter: link})
	if r.held != link {
		t.Errorf("while it asks for the name, the address holds %+v", r.held)
	}
	r.write("Bo")
	again := inBrowser(t, Options{Enter: link, DataDir: r.options.DataDir})
	for _, got := range []remote.Options{r.session.options, again.session.options} {
		if got.Enter != link || got.Name != "Bo" {
			t.Errorf("connected with %+v", got)
		}
	}
}

func TestThePagesAddressHoldsTheRoomUntilItIsLeft(t *testing.T) {
	r := inBrowser(t, Options{Name: "Bo"})
	r.gather()
	want := protocol.Enter{Room: "ROOM", Ticket: "ticket"}
	if r.held != want {
		t.Errorf("in the room it holds %+v", r.held)
	}
	r.drop(transport.ErrLost)
	if r.held != want || r.session.options.Enter != want {
		t.Errorf("on the way back it holds %+v, and asks for %+v", r.held, r.session.options.Enter)
	}
	r.gather()
	r.tap(input.Keyboard, "Escape")
	if r.held != (protocol.Enter{}) {
		t.Errorf("at the title it holds %+v", r.held)
	}
}

func TestALinksNameLastsOnlyForItsVisit(t *testing.T) {
	first := inBrowser(t, Options{})
	first.write("Ada")
	linked := inBrowser(t, Options{Name: "Bo", DataDir: first.options.DataDir})
	linked.gather()
	linked.save()
	next := inBrowser(t, Options{DataDir: first.options.DataDir})
	next.open("Quick play")
	if linked.session.options.Name != "Bo" || next.session.options.Name != "Ada" {
		t.Errorf("the link played as %q, and the next visit as %q", linked.session.options.Name, next.session.options.Name)
	}
}

func TestAPageSavesASettingInTheFrameThatChangesIt(t *testing.T) {
	r := inBrowser(t, Options{})
	r.write("Ada")
	for _, volume := range []int{30, 20} {
		r.settings.Music = volume
		r.Advance(r.now.Add(time.Millisecond), input.Snapshot{})
		if saved, _ := settings.Open(r.options.DataDir); saved.Settings.Music != volume {
			t.Errorf("the volume is saved as %d, want %d", saved.Settings.Music, volume)
		}
	}
}
