// Package sessiontest has a connection and a local server that do only what a test tells them to.
package sessiontest

import (
	"crypto/sha256"
	"fmt"
	"image"
	"time"

	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// sprite is the one asset of every match.
var sprite = pngfile.Encode(image.NewGray(image.Rect(0, 0, 32, 32)))

// Remote is a session.Remote that is in whichever phase a test puts it, and seats a player who is ready.
type Remote struct {
	Options remote.Options // that it was dialled with

	// What the server says.
	State     remote.Phase
	Failure   error
	Heard     remote.LobbyState
	Match     *scene.View
	SilentFor time.Duration
	Refused   []protocol.Guest

	// What the client has sent.
	Controls      motion.Controls
	GuestControls [protocol.MaxGuests]motion.Controls
	Guests        protocol.GuestNames
	Hidden        bool
	Percent       int   // of speed
	Requests      []any // to the lobby and the room: each protocol.Enter, protocol.Plan and line of chat
}

// NewRemote returns one that is connecting.
func NewRemote(options remote.Options) *Remote {
	return &Remote{Options: options, Guests: options.Enter.Guests, Percent: protocol.FullSpeed}
}

// Offer finishes the download of a new match, which has one sprite, and one action on Space.
func (r *Remote) Offer() {
	r.State = remote.Loaded
	r.Match = &scene.View{Scene: scene.New(), Catalog: &scene.Catalog{
		Game:    "a:game",
		Field:   motion.Vec{X: 960, Y: 540},
		Actions: []scene.Action{{ID: "fire", Keys: []string{"Space"}}},
		Sprites: []scene.Sprite{{ID: "a:ship", Asset: 1, Scale: 1}},
	}}
	r.Match.Scene.Bodies.Set(1, scene.Body{})
	r.Match.Scene.Looks.Set(1, scene.Look{Sprite: 1, Scale: 1, Tint: scene.White})
}

// Fail ends the connection with an error.
func (r *Remote) Fail(err error) {
	r.State = remote.Closed
	r.Failure = err
}

// Record gives a recorder so many seconds of the match, in which nothing moves.
func (r *Remote) Record(recorder remote.Recorder, seconds int) {
	const ticksAPacket = 2
	hash := fmt.Sprintf("%x", sha256.Sum256(sprite))
	catalog := *r.Match.Catalog
	catalog.Assets = []scene.Asset{{Hash: hash, Size: len(sprite)}}
	world := r.Match.Scene
	feed := scene.NewFeed(world, 1)
	start := &protocol.Start{Seat: 1, Keyframe: feed.AppendKeyframe(nil)}
	recorder.Start(&catalog, map[string][]byte{hash: sprite}, start)
	for range seconds * motion.TickRate / ticksAPacket {
		world.Advance(world.Tick() + ticksAPacket)
		recorder.Packet(feed.AppendPacket(nil, scene.MinPacket))
	}
}

//revive:disable:exported These methods are documented on remote.Session.

func (r *Remote) Update(_ time.Time, controls ...motion.Controls) {
	var all [scene.MaxLocalPlayers]motion.Controls
	copy(all[:], controls)
	r.Controls, r.GuestControls = all[0], [protocol.MaxGuests]motion.Controls(all[1:])
}

func (r *Remote) SetGuest(number int, name string) { r.Guests[number-1] = name }

func (r *Remote) SetHidden(hidden bool) { r.Hidden = hidden }

func (r *Remote) RefusedGuests() (refused []protocol.Guest) {
	refused, r.Refused = r.Refused, nil
	return refused
}

// Seats has every guest seated, in the seat after their number.
func (r *Remote) Seats() [scene.MaxLocalPlayers]int {
	seats := [scene.MaxLocalPlayers]int{1}
	for i, name := range r.Guests {
		if name != "" {
			seats[i+1] = i + 2
		}
	}
	return seats
}

func (r *Remote) Phase() remote.Phase { return r.State }
func (r *Remote) Err() error          { return r.Failure }
func (r *Remote) Close()              { r.State = remote.Closed }

func (r *Remote) LobbyState() remote.LobbyState { return r.Heard }
func (r *Remote) List()                         {}
func (r *Remote) ListBoards()                   { r.Requests = append(r.Requests, protocol.List{Boards: true}) }
func (r *Remote) Replan(plan protocol.Plan)     { r.Requests = append(r.Requests, plan) }
func (r *Remote) Say(text string)               { r.Requests = append(r.Requests, text) }

func (r *Remote) Enter(enter protocol.Enter) {
	r.State = remote.Connecting
	r.Heard.Refusal = ""
	r.Requests = append(r.Requests, enter)
}

func (r *Remote) Catalog() *scene.Catalog     { return r.Match.Catalog }
func (r *Remote) Progress() (have, total int) { return 1e6, 4e6 }
func (r *Remote) Asset(scene.Ref) []byte      { return sprite }
func (r *Remote) Ready()                      { r.State = remote.Playing }

func (r *Remote) View() *scene.View                  { return r.Match }
func (r *Remote) Tick() float64                      { return 0 }
func (r *Remote) Seat() int                          { return 1 }
func (r *Remote) Stats() remote.Stats                { return remote.Stats{} }
func (r *Remote) Silence(time.Time) time.Duration    { return r.SilentFor }
func (r *Remote) SetSpeed(percent int)               { r.Percent = percent }
func (r *Remote) Speed() int                         { return r.Percent }
func (r *Remote) PlayAgain()                         { r.State = remote.Connecting }
func (r *Remote) OrderAs(_ int, order scene.Request) { r.Requests = append(r.Requests, order) }
func (r *Remote) Work(protocol.Message)              {}
func (r *Remote) Answers() []protocol.Message        { return nil }

//revive:enable:exported

// Server is a session.LocalServer, which is starting until a test sets Listening or Err.
type Server struct {
	Flags     []string // that it was started with
	Listening string
	Err       error
	Stopped   bool
}

// Address returns Listening and Err.
func (s *Server) Address() (string, error) { return s.Listening, s.Err }

// Stop sets Stopped.
func (s *Server) Stop() { s.Stopped = true }
