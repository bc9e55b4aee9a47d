// Package connection is the server's end of one player's connection.
//
// Start at [Handler.Serve]. A connection logs its player in (handshake.go), leads them to a room and answers
// their requests (requests.go), and for each match sends the assets (assets.go) and then carries inputs to a seat
// and its updates back (play.go).
package connection

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/boards"
	"github.com/perilune-engine/perilune/server/internal/crash"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/pathedit"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
)

// countInterval is how often a connection's bytes are counted.
const countInterval = 5 * time.Second

// Handler is what every connection to a server shares.
type Handler struct {
	ServerName string
	ServerKey  string // its fingerprint
	// Addresses returns what a client needs to invite friends.
	Addresses         func(peer string) protocol.Addresses
	Access            *access.Control
	Lobby             *lobby.Lobby
	Boards            *boards.Reader
	Log               *slog.Logger
	MessagesPerSecond int           // that a client may send
	Downloads         *rate.Limiter // of the bytes of assets, to all who are not on this machine
	// RunCommand runs a line of chat that starts with /, and returns the answer.
	RunCommand func(member *room.Member, line string) []string
	// ModFolder is a pathedit.Editor's Folder. It is nil unless the server is in --dev.
	ModFolder func(mod string) (string, error)
	Fleet     Fleet // nil for a server that is alone
	// CountBytes is told of those that have crossed a connection.
	CountBytes func(sent, received int)
}

// connection is one player, from their first packet to their last.
type connection struct {
	handler    *Handler
	ctx        context.Context
	disconnect context.CancelCauseFunc // the first cause is the one that the player is told
	goroutines sync.WaitGroup

	conn        transport.Conn
	stream      *stream
	inputsEnded chan struct{} // closed once nothing more can be received
	client      *access.Client
	member      *room.Member
	editor      *pathedit.Editor // nil unless the workshop is open to them

	saves          []protocol.Save
	savesReadAt    time.Time
	areSavesUnread bool

	matchReplies chan protocol.Message // Want, Ready and Again, on their way to playMatches
	seat         atomic.Pointer[room.Seat]
	lastOffer    int
	lastEpoch    uint8                      // of the last keyframe
	media        atomic.Pointer[room.Media] // the last that the player was sent
	fetches      chan *protocol.Fetch
	fetchable    atomic.Int64 // the bytes that they may yet fetch
}

// Serve looks after a connection until it ends, or until ctx does, whose cause the player is then told.
func (h *Handler) Serve(ctx context.Context, conn transport.Conn) {
	c := &connection{
		handler:      h,
		conn:         conn,
		stream:       newStream(conn, h.MessagesPerSecond),
		fetches:      make(chan *protocol.Fetch, maxMatchReplies),
		inputsEnded:  make(chan struct{}),
		matchReplies: make(chan protocol.Message, maxMatchReplies),
	}
	c.ctx, c.disconnect = context.WithCancelCause(ctx)
	c.client = &access.Client{Disconnect: c.disconnect, DisconnectIfSilent: c.disconnectIfSilent}
	if err := h.Access.Admit(c.client, conn.Peer()); err != nil {
		c.disconnect(err)
		conn.Close(err.Error())
		h.Log.Info("connection refused", "peer", conn.Peer(), "reason", err)
		return
	}
	defer h.Access.Leave(c.client)
	c.spawn(c.serveRequests)
	c.spawn(c.receiveInputs)
	c.countBytesUntilClosed()

	reason := sanitize.Reason(context.Cause(c.ctx).Error())
	if ctx.Err() != nil {
		c.sayGoodbye(reason)
	}
	conn.Close(reason)
	c.goroutines.Wait()
	c.leaveRoom()
	h.Log.Info("connection closed", "peer", conn.Peer(), "name", c.client.Name, "reason", reason)
}

func (c *connection) leaveRoom() {
	switch {
	case c.member == nil:
	case c.wasLost():
		c.member.Drop()
	default:
		c.member.Leave()
	}
}

// spawn starts a goroutine whose end is the connection's.
func (c *connection) spawn(do func() error) {
	c.goroutines.Go(func() {
		c.guard(func() { c.disconnect(do()) })
	})
}

// guard keeps a panic to one connection, whose goroutines also load matches and run commands.
func (c *connection) guard(do func()) {
	disconnect := func() { c.disconnect(errors.New("the server has met a fault; its log has the details")) }
	defer crash.Contain(c.handler.Log.With("peer", c.conn.Peer()), "a connection crashed", disconnect)
	do()
}

func (c *connection) countBytesUntilClosed() {
	var last transport.Stats
	for c.ctx.Err() == nil {
		select {
		case <-time.After(countInterval):
		case <-c.ctx.Done():
		}
		line := c.conn.Stats()
		c.handler.CountBytes(line.Sent-last.Sent, line.Received-last.Received)
		last = line
	}
}
