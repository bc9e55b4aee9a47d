package screen

// Connecting to a server, and remembering its key.

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/internal/net/remote"
)

// newKeyError is that of a server which shows another key than it did.
type newKeyError struct{ address, was, is string }

func (e *newKeyError) Error() string {
	return fmt.Sprintf("the server at %s does not have the key that it had when you first joined.\nIt was %s\nIt is %s", e.address, e.was, e.is)
}

func (a *App) dial(address string) {
	v := a.visit
	v.dialled = address
	options := remote.Options{
		Address: address, Name: a.settings.Name, Key: a.profile.Key, Password: v.password, Browse: v.enter == nil,
	}
	if v.enter != nil {
		options.Enter = *v.enter
	}
	if !a.inBrowser() { // a browser has no files, and checks a site's key itself
		options.CacheDir, options.Tap = filepath.Join(a.options.DataDir, "cache"), a.shelf
	}
	if pinned := a.profile.Servers.Keys[pinName(address)]; v.server == nil {
		options.Dialer.Trust = func(fingerprint string) error {
			if pinned != "" && pinned != fingerprint {
				return &newKeyError{address, pinned, fingerprint}
			}
			v.key.Store(&fingerprint)
			return nil
		}
	}
	v.session = a.options.Connect(options)
}

func pinName(address string) string { return strings.ToLower(remote.WithPort(address)) }
