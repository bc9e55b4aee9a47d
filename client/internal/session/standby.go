package session

import "slices"

// standby is a local server that was started ahead of its use, since it needs half a second to load its mods.
type standby struct {
	server LocalServer // or nil
	flags  []string
}

// Prepare starts a server for the next local play, unless one is waiting. StopStandby must follow in the end.
func (s *Session) Prepare() {
	if s.standby.server == nil {
		flags := s.serverFlags(Target{})
		s.standby = standby{s.config.StartServer(flags), flags}
	}
}

// StopStandby stops any server that Prepare has started, and that has not been used.
func (s *Session) StopStandby() {
	if s.standby.server != nil {
		s.standby.server.Stop()
		s.standby = standby{}
	}
}

// startServer passes over a standby that has failed, as the player may have mended the cause since.
func (s *Session) startServer(flags []string) LocalServer {
	if waiting := s.standby.server; waiting != nil && slices.Equal(s.standby.flags, flags) {
		if _, err := waiting.Address(); err == nil {
			s.standby = standby{}
			return waiting
		}
	}
	s.StopStandby()
	return s.config.StartServer(flags)
}
