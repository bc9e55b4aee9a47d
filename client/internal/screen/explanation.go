package screen

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

// explanation is why a visit has ended, in words for the player.
type explanation struct{ heading, text, advice string }

// serverTitle names a server as it names itself, or else by what the player typed.
func (v *visit) serverTitle() string {
	if name := cmp.Or(v.news.Server, v.name); name != "" {
		return fmt.Sprintf("the server “%.60s”", name)
	}
	return "the server at " + v.address
}

// explain words a failure. A browser's player has typed no address, so they are shown none.
func (v *visit) explain(err error, inBrowser bool) explanation {
	server := v.serverTitle()
	refused, isRefused := errors.AsType[*remote.RefusedError](err)
	closed, told := errors.AsType[*transport.ClosedError](err)
	_, undialled := errors.AsType[*remote.DialError](err)

	e := explanation{"Cannot join", err.Error(), "Try again, or ask the host to check the server."}
	arrived := v.news.Room != nil || v.match != nil || v.dropped != nil
	if arrived {
		e.heading = "Connection lost"
	}
	switch {
	case errors.Is(err, remote.ErrStopped):
		return explanation{"Server stopped", server + " has stopped.", "Try again once its host has restarted it."}
	case v.server != nil && arrived:
		e.advice = "The terminal has the server's log."
	case v.hosting:
		e.heading, e.advice = "Cannot host", "Another server may be running here. host_at in settings.toml sets the port."
	case v.server != nil:
		e.heading, e.advice = "Cannot start the game", "Put that right and try again. The terminal has the server's log."
	case isRefused:
		e.text, e.advice = server+" says: "+refused.Reason+".", "Rooms lists the others, and can open a new one."
	case told:
		e.text, e.advice = server+" closed the connection: "+closed.Reason+".", "Its host can tell you more."
	case errors.Is(err, transport.ErrLost) || undialled && v.dropped != nil:
		e.text = server + " no longer answers."
	case undialled && inBrowser:
		e.text = server + " does not answer."
		e.advice = "Try again, or ask the host to check the server,\nand that any proxy passes WebSockets on."
	case inBrowser:
		e.text = strings.ReplaceAll(e.text, "the server at "+v.address, server)
	}
	return e
}
