package app

import (
	"slices"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen"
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
		shown[*screen.Form](r)
		r.Submit(typed)
		var offered []string
		for _, item := range shown[*menus.TitleScreen](r).Menu.Items {
			offered = append(offered, item.Label)
		}
		if !slices.Equal(offered[:3], []string{"Quick play", "Rooms", "Games"}) || r.remote != nil {
			t.Errorf("it offers %q, and has connected: %v", offered, r.remote != nil)
		}

		next := inBrowser(t, Options{DataDir: r.options.DataDir})
		next.open("Quick play")
		if got := next.remote.Options; got.Name != want || got.Browse {
			t.Errorf("the next visit connected with %+v", got)
		}
	}
}

func TestAPlayerWhoPutsOffTheNameIsAskedBeforeTheyJoin(t *testing.T) {
	for _, way := range []string{"Quick play", "Rooms", "Games"} {
		r := inBrowser(t, Options{})
		r.Tap(input.Keyboard, "Escape")
		r.open(way)
		r.Submit("Bo")
		if got := r.remote.Options; got.Name != "Bo" || got.Browse != (way != "Quick play") {
			t.Errorf("%s connected with %+v", way, got)
		}
	}
}

func TestARoomsLinkLeadsStraightThereAfterTheName(t *testing.T) {
	link := protocol.Enter{Room: "ROOM"}
	r := inBrowser(t, Options{Enter: link})
	if r.location != link {
		t.Errorf("while it asks for the name, the address holds %+v", r.location)
	}
	r.Submit("Bo")
	again := inBrowser(t, Options{Enter: link, DataDir: r.options.DataDir})
	for _, got := range []remote.Options{r.remote.Options, again.remote.Options} {
		if got.Enter != link || got.Name != "Bo" {
			t.Errorf("connected with %+v", got)
		}
	}
}

func TestThePagesAddressHoldsTheRoomUntilItIsLeft(t *testing.T) {
	r := inBrowser(t, Options{Name: "Bo"})
	r.enterWaitingRoom()
	want := protocol.Enter{Room: "ROOM", Ticket: "ticket"}
	if r.location != want {
		t.Errorf("in the room it holds %+v", r.location)
	}
	r.drop(transport.ErrLost)
	if r.location != want || r.remote.Options.Enter != want {
		t.Errorf("on the way back it holds %+v, and asks for %+v", r.location, r.remote.Options.Enter)
	}
	r.enterWaitingRoom()
	r.Tap(input.Keyboard, "Escape")
	if r.location != (protocol.Enter{}) {
		t.Errorf("at the title it holds %+v", r.location)
	}
}

func TestALinksNameLastsOnlyForItsVisit(t *testing.T) {
	first := inBrowser(t, Options{})
	first.Submit("Ada")
	linked := inBrowser(t, Options{Name: "Bo", DataDir: first.options.DataDir})
	linked.enterWaitingRoom()
	linked.prefs.Save()
	next := inBrowser(t, Options{DataDir: first.options.DataDir})
	next.open("Quick play")
	if linked.remote.Options.Name != "Bo" || next.remote.Options.Name != "Ada" {
		t.Errorf("the link played as %q, and the next visit as %q", linked.remote.Options.Name, next.remote.Options.Name)
	}
}

func TestAPageSavesASettingInTheFrameThatChangesIt(t *testing.T) {
	r := inBrowser(t, Options{})
	r.Submit("Ada")
	for _, volume := range []int{30, 20} {
		r.prefs.Settings.Music = volume
		r.Advance(r.ctx.Now.Add(time.Millisecond), input.Snapshot{})
		if saved, _ := settings.Open(r.options.DataDir); saved.Settings.Music != volume {
			t.Errorf("the volume is saved as %d, want %d", saved.Settings.Music, volume)
		}
	}
}
