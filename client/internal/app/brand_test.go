package app

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/net/protocol"
)

func exported(server string) Options {
	looks := brand.Brand{ID: "hop", Title: "Hop", Version: "1.0.0", Server: server}
	return Options{Brand: looks, Page: Page{Server: "Hop"}}
}

func TestAnExportStartsInItsGame(t *testing.T) {
	r := newRig(t, exported(""))
	screentest.Shown[*menus.ConnectingScreen](r.Driver)
	if !r.session.Solo() {
		t.Error("its own server was not started")
	}
}

func TestAnExportedPageOffersItsServerAndFollowsALinkToARoomThere(t *testing.T) {
	const server = "https://play.test/"
	options := exported(server)
	options.Name = "Ann"
	r := newRig(t, options)
	r.Click(&screentest.Shown[*menus.TitleScreen](r.Driver).Menu, "Play online")
	r.Wait(0.1)
	if r.server != nil || r.remote.Options.Address != server {
		t.Errorf("it has dialled %s", r.remote.Options.Address)
	}

	options.Enter = protocol.Enter{Room: "ABCD"}
	r = newRig(t, options)
	if dialled := r.remote.Options; dialled.Address != server || dialled.Enter.Room != "ABCD" {
		t.Errorf("it has dialled %+v", dialled)
	}
}
