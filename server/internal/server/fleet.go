package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// What a server does only as a node of a fleet.

func (s *Server) joinFleet() error {
	if s.fleet == nil {
		return nil
	}
	self := protocol.Node{Address: cmp.Or(string(s.settings.Advertise), s.JoinAddress().HostPort())}
	switch {
	case s.settings.AdvertiseLink.IsPages():
		self.Link = s.settings.AdvertiseLink.String()
	case s.webPort != nil:
		link := s.ownLink()
		link.Host, _, _ = net.SplitHostPort(self.Address) // an Address is well formed
		self.Link = link.String()
	}
	if err := s.fleet.Start(s.lobby, self, s.Fingerprint()); err != nil {
		return fmt.Errorf("cannot join the fleet: %w", err)
	}
	s.log.Info("joined the fleet", "advertise", self.Address, "link", self.Link)
	return nil
}

// runFleet returns when ctx has ended, or with fleet.ErrCutOff.
func (s *Server) runFleet(ctx context.Context) error {
	if s.fleet == nil {
		<-ctx.Done()
		return nil
	}
	err := s.fleet.Run(ctx)
	if err != nil {
		s.log.Error("stopping this node's matches", "reason", err)
	}
	return err
}

// awaitDatabase holds what a node that is cut off has yet to write, until it is known whether the others have taken
// its rooms. If they have, that is dropped: they play the same matches on from the journals.
func (s *Server) awaitDatabase(ctx context.Context, cutOff error) error {
	for {
		err := s.cache.Flush()
		if err == nil || errors.Is(err, storage.ErrDeposed) {
			return cutOff
		}
		if deadline := s.drainBy.Load(); deadline != nil && time.Now().After(*deadline) {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-s.stopped:
			return err
		case <-time.After(time.Second):
		}
	}
}

// Nodes returns a line for each, or nil for a server that is alone.
func (s *Server) Nodes() []string {
	if s.fleet == nil {
		return nil
	}
	return s.fleet.Status()
}
