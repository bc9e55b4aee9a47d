// Package crowd sends bots to a server, as real clients, and measures what they get.
package crowd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/bot"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

// Plan is who plays where, and on what line.
type Plan struct {
	Address, Password string
	// Enter is the room to ask for. With Game instead, the bots open public rooms of that game, and fill them.
	Enter    protocol.Enter
	Game     string
	Count    int
	Duration time.Duration // of each bot's play, from when it gets a seat
	Line     badnet.Conditions
	// Redial makes a bot come back after a drop or a restart, as the client does. Otherwise it counts as dropped.
	Redial bool
	// Light makes more bots fit beside the server. They run 30 frames a second, think less, and count no hits or volleys.
	Light bool
	// Fly, if set, steers instead of the usual pilot.
	Fly func(view *scene.View, seat, tick int) motion.Controls
	// Watch, if set, is shown each bot's replica after every frame of play, with the seconds of that so far.
	Watch func(replica *scene.Scene, seconds float64)
}

// Report is how it went.
type Report struct {
	Connected   int     `json:"connected"`
	Dropped     int     `json:"dropped"`
	Down        float64 `json:"down_bytes_per_s"` // for each bot
	Up          float64 `json:"up_bytes_per_s"`
	TickRate    float64 `json:"server_ticks_per_s"`
	RoundTripMS float64 `json:"round_trip_ms"`
	Hits        int     `json:"hits"`
	PhantomHits int     `json:"phantom_hits"`
	Volleys     int     `json:"volleys"`
	LateVolleys int     `json:"late_volleys"`
	Corrections int     `json:"corrections"`

	Rooms    []string `json:"rooms"`    // the codes of those that were played in
	Rejoined int      `json:"rejoined"` // times that a bot came back to its own seat
}

// joinWithin allows for a crowd on a bad line.
const joinWithin = 2 * time.Minute

// Run returns when every bot has played, or ctx has ended. The error is why some could not.
func Run(ctx context.Context, plan Plan) (Report, error) {
	players := make([]player, plan.Count)
	opened := make(roomCodes, plan.Count)
	var playing sync.WaitGroup
	for i := range players {
		options := remote.Options{Address: plan.Address, Name: fmt.Sprint("Bot ", i+1), SkipAssets: true}
		options.Enter = plan.Enter
		options.Password = plan.Password
		options.Dialer.Shim = plan.Line.Shim(uint64(i))
		playing.Go(func() {
			players[i].client = client{
				options: options, redials: plan.Redial, game: plan.Game, number: i, rooms: opened,
			}
			players[i].dial(ctx)
			defer players[i].close()
			players[i].play(ctx, plan, uint64(i))
		})
		time.Sleep(7 * time.Millisecond) // so that their frames do not all fall together
	}
	playing.Wait()
	return summarise(players)
}

type player struct {
	client
	err error

	seconds               float64 // of play
	ticks, received, sent int     // in that time
	hitCheck              hitChecker
	volleys               volleyTimer
	last                  remote.Stats
}

func (p *player) play(ctx context.Context, plan Plan, seed uint64) {
	frame, flier := time.Second/motion.TickRate, (&bot.Pilot{Seed: seed}).Controls
	if plan.Light {
		frame, flier = protocol.StateInterval*frame, (&lightPilot{Pilot: bot.Pilot{Seed: seed}}).Controls
	}
	if plan.Fly != nil {
		flier = plan.Fly
	}
	frames := time.NewTicker(frame)
	defer frames.Stop()
	deadline, before := time.Now().Add(joinWithin), time.Now()
	for ; ctx.Err() == nil && p.err == nil; <-frames.C {
		now := time.Now()
		wasPlaying := p.playing()
		var controls motion.Controls
		var tick int
		if wasPlaying {
			controls = flier(p.session.View(), p.session.Seat(), int(p.session.Tick()))
			tick = p.session.View().Scene.Tick()
		}
		p.err = p.update(ctx, now, controls)
		p.session.Ready()
		p.session.PlayAgain()
		if now.After(deadline) {
			p.err = cmp.Or(p.err, p.dropErr)
			if p.seconds == 0 {
				p.err = errors.New("it got no seat in time")
			}
			return
		}
		stats := p.session.Stats()
		if wasPlaying && p.playing() {
			if p.seconds == 0 {
				deadline = now.Add(plan.Duration)
			}
			p.seconds += now.Sub(before).Seconds()
			p.ticks += p.session.View().Scene.Tick() - tick
			p.received += stats.Received - p.last.Received
			p.sent += stats.Sent - p.last.Sent
			if plan.Watch != nil {
				plan.Watch(p.session.View().Scene, p.seconds)
			}
			if !plan.Light {
				p.hitCheck.watch(p.session)
				p.volleys.watch(p.session.View().Scene, p.seconds)
			}
		}
		p.last = stats
		before = now
	}
}

// playing leaves out the time for which a restored match stands still.
func (p *player) playing() bool {
	return p.session.Phase() == remote.Playing && !p.session.LobbyState().Resuming()
}

func summarise(players []player) (r Report, _ error) {
	causes := map[string]bool{}
	var errs []error
	r.Rooms = []string{} // a list in JSON, even if it is empty
	for i := range players {
		p := &players[i]
		if p.err != nil && !errors.Is(p.err, context.Canceled) {
			r.Dropped++
			if !causes[p.err.Error()] {
				causes[p.err.Error()] = true
				errs = append(errs, p.err)
			}
		}
		if p.seconds == 0 {
			continue
		}
		r.Connected++
		r.Rejoined += p.rejoined
		if !slices.Contains(r.Rooms, p.room) {
			r.Rooms = append(r.Rooms, p.room)
		}
		r.Down += float64(p.received) / p.seconds
		r.Up += float64(p.sent) / p.seconds
		r.TickRate += float64(p.ticks) / p.seconds
		r.RoundTripMS += p.last.RoundTrip.Seconds() * 1000
		r.Hits += p.hitCheck.hits
		r.PhantomHits += p.hitCheck.phantoms
		r.Corrections += p.last.Corrections
		volleys, late := p.volleys.count()
		r.Volleys += volleys
		r.LateVolleys += late
	}
	for _, mean := range []*float64{&r.Down, &r.Up, &r.TickRate, &r.RoundTripMS} {
		*mean /= float64(max(1, r.Connected))
	}
	return r, errors.Join(errs...)
}
