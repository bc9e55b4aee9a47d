// Package session is the client's connection to a server: starting a local one, dialling, following
// the download, getting a seat, and reconnecting after a drop. It draws nothing.
//
// Start at Session.Open and Session.Update. A Session tells its owner what happens through Events.
package session

import (
	"crypto/ed25519"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// Remote is one connection. A *remote.Session is one, and documents these methods.
type Remote interface {
	Update(now time.Time, controls ...motion.Controls)
	Phase() remote.Phase
	Err() error
	Close()

	LobbyState() remote.LobbyState
	List()
	ListBoards()
	Enter(protocol.Enter)
	Replan(protocol.Plan)
	Say(text string)
	SetGuest(number int, name string)
	SetHidden(hidden bool)
	RefusedGuests() []protocol.Guest

	Catalog() *scene.Catalog
	Progress() (have, total int)
	Asset(ref scene.Ref) []byte
	Ready()

	View() *scene.View
	Tick() float64
	Seat() int
	Seats() [scene.MaxLocalPlayers]int
	Stats() remote.Stats
	Silence(now time.Time) time.Duration
	SetSpeed(percent int)
	Speed() int
	PlayAgain()
	OrderAs(guest int, request scene.Request)
	Work(protocol.Message)
	Answers() []protocol.Message
}

// LocalServer is a server on this computer. A *localserver.Server is one.
type LocalServer interface {
	Address() (string, error)
	Stop()
}

// Config is how a session reaches servers, and as whom.
type Config struct {
	Connect func(remote.Options) Remote
	// StartServer is given more of the server's flags. On a server's page it is nil, and
	// every target is that server, which has PageAddress and PageServer as its address and name.
	StartServer             func(flags []string) LocalServer
	PageAddress, PageServer string
	InBrowser               bool

	OpenPort func(number uint16) OpenPort // nil in a browser
	IsHidden func() bool                  // nil on a desktop

	Key         ed25519.PrivateKey
	PinnedKeys  map[string]string  // each server's fingerprint, by HOST:PORT; the session adds to it
	Preferences func() Preferences // asked at each frame
	Cache       remote.Cache       // of downloaded assets, or nil
	Recorder    remote.Recorder    // records matches, or nil
	Reconnect   bool               // after a drop; otherwise it is a failure
}

// Preferences is the player's settings that bear on a connection.
type Preferences struct {
	Name         string
	Guests       protocol.GuestNames
	DisabledMods []string // on a local server
	HostAt       string   // where a server that is open to others listens
}

// Events are called from the session's methods. All must be set.
type Events struct {
	// Closed says that a connection is over, for whatever reason, so all that came from it must be dropped.
	Closed func()
	// StageChanged is not called for the Arriving with which every connection starts.
	StageChanged func(Stage)
	// Reconnecting follows Closed, if the session is on its way back to the player's seat.
	Reconnecting func(cause error)
	// Failed follows Closed, if the session has given up.
	Failed func(Failure)
	// GuestRefused says that one cannot play in this room, and should be taken out of the Preferences.
	GuestRefused func(protocol.Guest)
}

// Target is a server, and what the player wants of it.
type Target struct {
	Address  string // empty for a server on this computer
	Hosting  bool   // that server is open to others
	Password string

	// Either Enter asks for a room, or OnLobby is called once the server has sent its lobby.
	Enter   *protocol.Enter
	OnLobby func()

	serverName string // if it is known from before
}

// Stage is how far the player has come on a server.
type Stage uint8

// The stages. Playing again leads back to an earlier one.
const (
	Arriving      Stage = iota // connecting, in the lobby, or waiting for a seat
	AwaitingReady              // in a room that waits for its players to be ready
	Seated                     // in a match, as a player or a spectator
)

// Session has at most one connection at a time. No method waits for the network,
// and all belong to one goroutine, which calls Update once a frame.
type Session struct {
	config  Config
	events  Events
	place   protocol.Enter
	conn    connection // zero while the session is closed
	standby standby
	page    visibility
}

// connection is all that lasts from one Open or reconnection to the next.
type connection struct {
	target  Target
	rejoin  *remote.Rejoin // nil unless it is on the way back to a seat
	server  LocalServer    // nil unless the server is on this computer
	remote  Remote         // nil until the local server listens, and dialAt has come
	port    OpenPort       // nil unless the player has asked for it
	dialAt  time.Time
	seenKey *atomic.Pointer[serverKey] // set by the goroutine that dials
	state   remote.LobbyState
	guests  protocol.GuestNames // as the server was last told
	hidden  bool                // likewise

	lobbySeen bool
	onRefusal func(reason string) // of the room that Enter has asked for

	stage   Stage
	ready   bool
	decoded float64
}

// New returns a session that is closed.
func New(config Config, events Events) *Session { return &Session{config: config, events: events} }

// Open closes any connection, and starts one to a target.
func (s *Session) Open(target Target) {
	s.Close()
	if s.config.StartServer == nil {
		target.Address = s.config.PageAddress
		target.serverName = s.config.PageServer
	}
	s.conn.target = target
	s.place = protocol.Enter{}
	if target.Enter != nil {
		s.place = *target.Enter
	}
	if target.Address == "" {
		s.conn.server = s.startServer(s.serverFlags(target))
	}
}

// Close leaves the server, and stops it if it is local. It does nothing if the session is closed.
func (s *Session) Close() {
	if !s.IsOpen() {
		return
	}
	if s.conn.remote != nil {
		s.conn.remote.Close()
	}
	s.SetPortOpen(false)
	if s.conn.server != nil {
		s.conn.server.Stop()
	}
	s.conn = connection{}
	s.events.Closed()
}

// IsOpen tells whether it has a connection, or is making one.
func (s *Session) IsOpen() bool { return s.conn.target.Address != "" || s.conn.server != nil }

// Remote returns the connection, or nil if the server has not been dialled.
func (s *Session) Remote() Remote { return s.conn.remote }

// LobbyState returns what the server had said by the last Update.
func (s *Session) LobbyState() remote.LobbyState { return s.conn.state }

// Stage returns Arriving for a session that is closed.
func (s *Session) Stage() Stage { return s.conn.stage }

// InMatch tells whether the player has a seat, or is on the way back to one.
func (s *Session) InMatch() bool {
	return s.conn.stage == Seated || s.conn.rejoin != nil || s.conn.state.Resuming()
}

// Solo tells whether the player has a server to themselves.
func (s *Session) Solo() bool { return s.conn.server != nil && !s.conn.target.Hosting }

// Address returns that of the server, or "" for one on this computer.
func (s *Session) Address() string { return s.conn.target.Address }

// Place returns what leads to the player's room, or to the one that they are on their way to.
// It outlasts a failure, so that reloading a browser's page can try that room again.
// A room of the page's own server is none, as it ends with the page.
func (s *Session) Place() protocol.Enter {
	if s.config.InBrowser && s.conn.server != nil {
		return protocol.Enter{}
	}
	return s.place
}

// SetPlace changes the Place of a session that is closed.
func (s *Session) SetPlace(place protocol.Enter) { s.place = place }
