package engine_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/scripts"
)

// race stands in for the mod base.
var race = fstest.MapFS{
	"mod.toml": {Data: []byte(`id = "base"` + "\n" + `api = 1`)},
	"init.lua": {Data: []byte(`
		define.entity("base:racer", {})
		define.game("base:race", {
			options = { distance = 300 },
			run = function(options)
				local player, racer = world.players()[1], spawn("base:racer", { x = 0, y = 540 })
				player:control(racer, { speed = 600 })
				while racer.x < options.distance do wait() end
				world.finish(player.name .. " wins")
			end,
		})`)},
}

// This plays a match with one player who holds right, and then plays it again from its input log.
func Example() {
	library, err := engine.OpenLibrary(race, "", nil)
	if err != nil {
		log.Fatal(err)
	}
	match, err := engine.NewMatch(library, engine.Setup{
		Game:    "base:race",
		Options: map[string]string{"distance": "1200"},
		Record:  true,
	})
	if err != nil {
		log.Fatal(err)
	}
	seat, err := match.Join("Ada", "any key that is hers alone")
	if err != nil {
		log.Fatal(err)
	}
	match.Control(seat, motion.Controls{Held: 1 << motion.Right})
	for match.Outcome() == "" && match.Tick() < 10*motion.TickRate {
		match.Step()
	}
	fmt.Printf("%s after %.0f seconds\n", match.Outcome(), float64(match.Tick())/motion.TickRate)

	replay, err := engine.NewReplay(library, match.Log(), engine.Setup{})
	for err == nil && !replay.Done() {
		err = replay.Step()
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("played again alike:", replay.Match().StateHash() == match.StateHash())
	replay.Match().Close()
	match.Close()
	// Output:
	// Ada wins after 2 seconds
	// played again alike: true
}

// This starts the campaign, which is built in, and reads what a player's client would be sent.
func Example_campaign() {
	library, err := engine.OpenLibrary(scripts.Base, "", nil)
	if err != nil {
		log.Fatal(err)
	}
	match, err := engine.NewMatch(library, engine.Setup{Game: "base:campaign"})
	if err != nil {
		log.Fatal(err)
	}
	seat, err := match.Join("Ada", "any key that is hers alone")
	if err != nil {
		log.Fatal(err)
	}
	match.Step()
	fmt.Println("she has a scene:", match.SceneFor(seat) != nil)
	match.Close()
	// Output: she has a scene: true
}
