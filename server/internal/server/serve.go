package server

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/web"
)

// A server's run, from its first player to its last write.

const (
	drainPoll = 100 * time.Millisecond
	// resultsFor is how long a server that is draining waits after its last match, while the players see their rank.
	resultsFor = 5 * time.Second
)

// Serve lets people play until ctx ends, or an admin says stop. It then tells them the cause, and saves what it must.
// After fleet.ErrCutOff, the server should be opened again, unless it IsLeaving.
func (s *Server) Serve(outer context.Context) error {
	asked, stop := context.WithCancelCause(outer)
	defer stop(nil)
	ctx, disconnect := context.WithCancelCause(context.WithoutCancel(outer))
	defer disconnect(nil)
	s.log.Info("matches run in workers", "guards", s.workers.Guards())
	s.lobby.Restore(s.journals)
	s.journals = nil
	saving, stopSaving := context.WithCancel(context.Background())
	saved := make(chan error, 1)
	go func() { saved <- s.cache.Run(saving) }()

	var serving sync.WaitGroup
	var cutOff error
	serving.Go(func() { stop(s.awaitStop(asked)) })
	serving.Go(func() {
		cutOff = s.runFleet(asked)
		stop(ErrStopping)
		s.suspend() // first, so that no match sees its players go
		disconnect(context.Cause(asked))
	})
	s.startServices(asked, ctx, &serving)
	var answering sync.WaitGroup // apart, as a stop is answered only after the last write
	if s.adminSocket != nil {
		context.AfterFunc(asked, func() { s.adminSocket.Close() })
		answering.Go(func() { control.Serve(s.adminSocket, s.console.RunRequest) })
	}
	catchUp := sync.OnceFunc(s.catchUpWithMods)
	err := s.listener.Serve(ctx, func(conn transport.Conn) {
		catchUp()
		s.front.Load().connections.Serve(ctx, conn)
	})
	stop(err)
	serving.Wait()

	s.lobby.Close(context.Cause(ctx))
	s.workers.Close()
	stopSaving()
	unsaved := <-saved
	if cutOff != nil {
		unsaved = s.awaitDatabase(outer, cutOff)
	}
	s.logs.Wait()
	s.errorLogs.Wait()
	s.unresumedLogs.Wait()
	if unsaved != nil {
		unsaved = s.saveInReserve(unsaved)
	}
	s.unsaved = unsaved
	close(s.saved)
	answering.Wait()
	return errors.Join(err, unsaved, s.closeStorage())
}

// startServices starts all but the UDP port and the admin socket.
// Some end as soon as a stop is asked for, and the rest with the players.
func (s *Server) startServices(asked, ctx context.Context, serving *sync.WaitGroup) {
	if s.settings.Dev {
		serving.Go(func() { s.watchMods(ctx) })
	}
	if s.settings.Announce {
		serving.Go(func() { s.announce(asked) })
	}
	if s.settings.OpenPorts {
		serving.Go(func() { s.openPorts(asked) })
	}
	pages := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.front.Load().pages.ServeHTTP(w, r) })
	serving.Go(func() { s.webPort.serve(ctx, s.withHealth(pages), s.log) })
	serving.Go(func() { s.metricsPort.serve(ctx, s.withHealth(s.metrics.Handler()), s.log) })
	if s.redirectPort != nil {
		_, port, _ := net.SplitHostPort(s.ownLink().HostPort()) // it has none for 443
		redirect := s.certificates.Redirect(cmp.Or(port, "443"))
		serving.Go(func() { s.redirectPort.serve(ctx, s.withHealth(web.Limit(redirectsPerSecond, redirect)), s.log) })
	}
	if s.certificates != nil {
		s.certificates.Start(ctx)
	}
}

// redirectsPerSecond is for each address.
const redirectsPerSecond = 20

// suspend stops every match where it is, for the next run of the server or for another node.
func (s *Server) suspend() {
	if !s.settings.Local {
		s.lobby.Suspend()
	}
	if s.fleet != nil {
		s.fleet.Publish()
	}
}

// Stop makes Serve return.
func (s *Server) Stop() { s.stop() }

// AwaitLastWrite follows Stop. It fails if something has been lost.
func (s *Server) AwaitLastWrite() error {
	<-s.saved
	return s.unsaved
}

// Drain lets no more matches start, and stops the server after the last or within a time.
// If other nodes can take its rooms, it stops at once.
func (s *Server) Drain(within time.Duration) (handsOver bool) {
	s.lobby.Drain()
	s.drainBy.Store(new(time.Now().Add(within)))
	return s.canHandOver()
}

// DrainDeadline returns when a drain stops the server at the latest.
func (s *Server) DrainDeadline() (_ time.Time, isDraining bool) {
	if deadline := s.drainBy.Load(); deadline != nil {
		return *deadline, true
	}
	return time.Time{}, false
}

// canHandOver is false while writes are waiting for the database, as they would be lost.
func (s *Server) canHandOver() bool {
	return s.fleet != nil && !s.cache.Failing() && s.fleet.CanHandOver()
}

// IsLeaving tells whether an admin has said stop or drain.
func (s *Server) IsLeaving() bool {
	select {
	case <-s.stopped:
		return true
	default:
		return s.drainBy.Load() != nil
	}
}

// awaitStop returns ErrStopping if an admin says stop, or a drain is over.
func (s *Server) awaitStop(ctx context.Context) error {
	poll := time.NewTicker(drainPoll)
	defer poll.Stop()
	var playingAt time.Time
	for {
		select {
		case <-s.stopped:
			return ErrStopping
		case <-ctx.Done():
			return nil
		case <-poll.C:
		}
		deadline := s.drainBy.Load()
		if deadline == nil {
			continue
		}
		if s.lobby.Matches() > 0 || s.cache.Failing() { // scores that wait for the database would be lost
			playingAt = time.Now()
		}
		if time.Since(playingAt) > resultsFor || time.Now().After(*deadline) || s.canHandOver() {
			return ErrStopping
		}
	}
}
