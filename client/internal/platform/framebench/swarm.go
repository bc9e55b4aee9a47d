package main

import (
	"fmt"
	"os"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// turrets is more than the swarm mod's 400, so that 20,000 bullets are on the screen and not just in flight.
	turrets = 430
	ships   = 4

	viewerSeat          = 1
	shipTeam, enemyTeam = 1, 2

	orb, needle, drone, ship = 1, 2, 3, 4 // assets and sprites; the first two are bullets too
)

var pictures = scene.List[string]{"shots/orb.png", "shots/needle.png", "enemies/drone.png", "shots/orb_big.png"}

// swarm fills a scene as the mod in tools/bench does, but a quarter of its turrets fire sprites that rotate.
type swarm struct {
	scene.View
	files  scene.List[[]byte]
	lastID scene.ID
}

func newSwarm() (*swarm, error) {
	s := &swarm{View: scene.View{Scene: scene.New(), CatchUp: true, Catalog: &scene.Catalog{
		Field: motion.Vec{X: 1920, Y: 1080},
		Sprites: []scene.Sprite{
			{Asset: orb, Frames: 4, FPS: 14, Loop: true, Scale: 3, Pivot: motion.Vec{X: 4, Y: 4}},
			{Asset: needle, Scale: 3, Pivot: motion.Vec{X: 7, Y: 2.5}},
			{Asset: drone, Frames: 4, FPS: 12, Loop: true, Scale: 3, Pivot: motion.Vec{X: 12, Y: 11}},
			{Asset: ship, Frames: 4, FPS: 14, Loop: true, Scale: 3, Pivot: motion.Vec{X: 7, Y: 7}},
		},
		Bullets: []scene.Bullet{{Sprite: orb, Radius: 6}, {Sprite: needle, Radius: 6, Rotate: true}},
	}}}
	for _, name := range pictures {
		file, err := os.ReadFile("scripts/sprites/" + name)
		if err != nil {
			return nil, fmt.Errorf("%w: run this from the root of a checkout", err)
		}
		s.files = append(s.files, file)
		s.Catalog.Assets = append(s.Catalog.Assets, scene.Asset{Hash: name})
	}
	for i := range turrets {
		s.spawn(motion.Vec{X: float64(1100 + i*37%750), Y: float64(140 + i*53%800)}, drone, enemyTeam, 24)
	}
	for i := range ships {
		s.spawn(motion.Vec{X: 300, Y: float64(216 * (i + 1))}, ship, shipTeam, 8)
	}
	s.Scene.Seats.Set(viewerSeat, scene.Seat{Entity: s.lastID})
	for range 10 * motion.TickRate { // until as many bullets leave as are fired
		s.step()
	}
	return s, nil
}

func (s *swarm) asset(ref scene.Ref) []byte { return *s.files.At(ref) }

func (s *swarm) spawn(at motion.Vec, sprite scene.Ref, team int, radius float64) {
	s.lastID++
	s.Scene.Bodies.Set(s.lastID, scene.Body{Path: motion.Path{
		Origin: at,
		Wave:   motion.Cycle{Size: 100, Period: 4, Phase: 9 * float64(s.lastID)},
	}})
	s.Scene.Looks.Set(s.lastID, scene.Look{
		Sprite: sprite,
		Scale:  1,
		Tint:   scene.White,
		Team:   team,
		Hitbox: motion.Hitbox{Radius: radius},
	})
}

// step moves on by a tick, in which some volleys begin and some end.
func (s *swarm) step() {
	tick := s.Scene.Tick() + 1
	s.Scene.Advance(tick)
	for i := tick % motion.TickRate; i < turrets; i += motion.TickRate {
		bullet := scene.Ref(orb)
		if i%4 == 0 {
			bullet = needle
		}
		s.fire(scene.ID(1+i), bullet, motion.Volley{
			Count:  16,
			Spread: 360,
			Angle:  float64(i + 7*(tick/motion.TickRate)),
			Speed:  240,
		})
	}
	for i := 0; i < ships && tick%6 == 0; i++ {
		s.fire(scene.ID(1+turrets+i), orb, motion.Volley{Count: 5, Spread: 20, Speed: 1200})
	}
}

func (s *swarm) fire(from scene.ID, bullet scene.Ref, volley motion.Volley) {
	pose, _ := s.Pose(from, float64(s.Scene.Tick()))
	volley.Start = s.Scene.Tick()
	volley.Life = 10 * motion.TickRate
	volley.Origin = pose.Position
	longest := 0
	for i := range volley.Size() {
		longest = max(longest, volley.Lifetime(volley.Heading(i), s.Catalog.Field))
	}
	volley.Life = longest
	s.lastID++
	s.Scene.Volleys.Set(s.lastID, scene.Volley{
		Volley: volley.Quantised(),
		Bullet: bullet,
		Team:   s.Scene.Looks.Get(from).Team,
	})
	if s.lastID%4 == 0 { // some have lost a bullet to a hit
		s.Scene.Spent.Set(s.lastID, scene.Spent{Mask: 1, Until: volley.Start + volley.Life})
	}
}
