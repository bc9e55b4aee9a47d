package main

// In a browser, the page's address is the command line, and holds the player's room.

import (
	"cmp"
	"net/url"
	"strings"
	"syscall/js"

	"github.com/perilune-engine/perilune/client/internal/app"
	"github.com/perilune-engine/perilune/client/internal/platform"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/net/protocol"
)

// readBrand takes the one that the page has fetched, so the same program serves every game.
func readBrand() (brand.Brand, error) {
	fetched := js.Global().Get("perilune").Get("brand")
	packed := make([]byte, fetched.Length())
	js.CopyBytesToGo(packed, fetched)
	return brand.Decode(packed)
}

// fitToSystem gives an exported game its own server, and its own part of a site that other games may share.
func fitToSystem(options *app.Options, _ *flags) error {
	if server := js.Global().Get("perilune").Get("offline"); server.Truthy() {
		useOfflineServer(options, server)
		options.DataDir = options.Brand.StorageName() + "/"
	}
	readPage(options)
	return nil
}

// readPage takes the room and the name from the address, and after a reload, the seat from the tab's history.
func readPage(options *app.Options) {
	search := js.Global().Get("location").Get("search").String()
	query, _ := url.ParseQuery(strings.TrimPrefix(search, "?")) // on an error it still returns the valid parts
	options.Enter = protocol.Enter{Room: query.Get("room"), Spectate: query.Has("watch")}
	options.Name = query.Get("name")
	if state := js.Global().Get("history").Get("state"); state.Truthy() && options.Enter.Room != "" {
		options.Enter.Ticket = state.Get("ticket").String()
		options.Name = cmp.Or(options.Name, state.Get("name").String())
	}
	document := js.Global().Get("document")
	options.Page = app.Page{
		Server:      document.Get("title").String(),
		CanEnlarge:  document.Get("fullscreenEnabled").Truthy(),
		IsTouched:   platform.IsTouchScreen(),
		Cache:       pageCache{js.Global().Get("perilune").Get("assets")},
		IsHidden:    platform.IsHidden,
		KeepStorage: func() { js.Global().Get("perilune").Call("keepStorage") },
		SetLocation: new(tab).setLocation,
	}
}

// tab is what the browser was last given, since it limits how often a page may change its address.
type tab struct {
	written bool
	place   protocol.Enter
	name    string
}

// setLocation keeps the ticket and the name out of the address, which players pass on to friends.
func (t *tab) setLocation(place protocol.Enter, name string) {
	next := tab{true, place, name}
	if next == *t {
		return
	}
	*t = next
	var query []string
	if place.Room != "" {
		query = append(query, "room="+url.QueryEscape(place.Room))
	}
	if place.Spectate {
		query = append(query, "watch")
	}
	address := js.Global().Get("URL").New(js.Global().Get("location"))
	address.Set("search", strings.Join(query, "&"))
	js.Global().Get("history").Call("replaceState", map[string]any{"ticket": place.Ticket, "name": name}, "", address)
}
