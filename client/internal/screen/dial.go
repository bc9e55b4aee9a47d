package screen

// Connecting to a server, and remembering its key.

import (
	"fmt"
	"maps"
	"path/filepath"

	"github.com/perilune-engine/perilune/net/remote"
)

// pin is the key that a server has shown, at its HOST:PORT.
type pin struct{ server, fingerprint string }

// newKeyError is that of a server which shows another key than it did.
type newKeyError struct{ address, was, is string }

func (e *newKeyError) Error() string {
	return fmt.Sprintf("the server at %s does not have the key that it had when you first joined.\nIt was %s\nIt is %s",
		e.address, e.was, e.is)
}

func (a *App) dial(address string) {
	v := a.visit
	options := remote.Options{
		Address: address, Name: a.playerName(), Key: a.profile.Key, Password: v.password, Browse: v.enter == nil,
	}
	if v.enter != nil {
		options.Enter = *v.enter
	}
	if v.dropped != nil {
		options.Route = v.route
	}
	if !a.inBrowser() { // a browser has no files, and checks a site's key itself
		options.CacheDir, options.Tap = filepath.Join(a.options.DataDir, "cache"), a.shelf
	}
	if v.server == nil {
		pinned := maps.Clone(a.profile.Servers.Keys) // for the goroutine that dials
		options.Trust = func(server, fingerprint string) error {
			if was := pinned[server]; was != "" && was != fingerprint {
				return &newKeyError{server, was, fingerprint}
			}
			v.key.Store(&pin{server, fingerprint})
			return nil
		}
	}
	v.session = a.options.Connect(options)
}
