package main

import (
	"crypto/ed25519"
	"errors"
	"syscall/js"

	"github.com/perilune-engine/perilune/client/internal/app"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

// offlineAddress leads nowhere. A player's key derives from it, so their saves depend on its spelling.
const offlineAddress = "ws://offline.invalid/"

// offlineServer is an exported page's OfflineServer, as a session.LocalServer.
type offlineServer struct{ object js.Value }

// useOfflineServer makes it the server of local play.
func useOfflineServer(options *app.Options, object js.Value) {
	options.StartServer = func([]string) session.LocalServer {
		object.Call("start")
		return offlineServer{object}
	}
	connect := options.Connect
	options.Connect = func(to remote.Options) session.Remote {
		if to.Address == offlineAddress {
			// Saves belong to a key, and must outlast the local storage that has the player's own.
			to.Key = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
			to.Cache = nil // its assets are in the page already
			to.Dialer.InPage = func() transport.Conn { return transport.OverPort(object.Call("connect")) }
		}
		return connect(to)
	}
}

func (s offlineServer) Address() (string, error) {
	if cause := s.object.Get("failure").String(); cause != "" {
		return "", errors.New("the game's server has stopped: " + cause)
	}
	if !s.object.Get("isListening").Bool() {
		return "", nil
	}
	return offlineAddress, nil
}

// Stop leaves it running, so that the next match starts at once.
func (offlineServer) Stop() {}
