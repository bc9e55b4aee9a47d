package server

import (
	"errors"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/connection"
	"github.com/perilune-engine/perilune/server/internal/web"
)

// front is what answers players and browsers. A change of settings makes a new one, for connections from then on.
type front struct {
	connections *connection.Handler
	pages       http.Handler
}

// Reconfigure reads the settings again, as ReadConfig does. It returns the file that it has read, the keys that it
// has changed, and those that would need a restart.
func (s *Server) Reconfigure(sent *control.File) (file string, changed, waiting []string, _ error) {
	if s.ReadConfig == nil {
		return "", nil, nil, errors.New("this server has no config file")
	}
	s.configuring.Lock()
	defer s.configuring.Unlock()
	next, err := s.ReadConfig(s.settings.File, sent)
	if err == nil {
		err = next.Complete()
	}
	if err != nil {
		return "", nil, nil, err
	}
	changed, waiting = s.settings.Take(next)
	s.settings.File = next.File
	s.applySettings()
	return next.File, changed, waiting, nil
}

// applySettings hands out those that can change.
func (s *Server) applySettings() {
	limits := s.settings.Limits
	s.access.SetRules(s.accessRules())
	s.lobby.SetRoomLimit(limits.Rooms)
	s.downloads.SetLimit(rate.Limit(limits.DownloadKB * 1000))
	if s.fleet != nil {
		s.fleet.SetPlayerLimit(limits.Players)
	}
	connections := s.connectionHandler()
	s.front.Store(&front{connections, web.Limit(limits.Requests, s.site(connections).Handler())})
}

func (s *Server) site(connections *connection.Handler) *web.Site {
	link, _ := s.Link() // without pages, it is never shown
	return &web.Site{
		Name:    s.settings.Name,
		Locked:  s.settings.Password != "",
		Origins: s.settings.Origins,
		Contact: protocol.Contact{UDPPort: s.publicUDPPort(), Key: s.Fingerprint()},
		Lobby:   s.lobby,
		Boards:  s.scores,
		Log:     s.log,
		Brand:   s.brand,
		Fleet:   s.fleet,

		Link:      link,
		LinkIsSet: s.hasPublicLink(),

		ShareMods: s.settings.ShareMods,
		Downloads: s.downloads,
		Serve:     connections.Serve,
	}
}

// Settings returns them as they are now.
func (s *Server) Settings() config.Config {
	s.configuring.Lock()
	defer s.configuring.Unlock()
	return s.settings
}
