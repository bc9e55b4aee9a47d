package orrery

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

const (
	mod    = "../../../mods/orrery"
	second = motion.TickRate
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// table is a match against one AI, as the player in seat 1 is sent it.
type table struct {
	*engine.Match
	library *engine.Library
	feed    *scene.Feed
	replica *scene.Replica
	view    scene.View
	printed string

	watchers map[scene.ID]watcher
}

func sitDown(t *testing.T, path string) *table {
	library, _, err := engine.OpenMod(scripts.Base, path)
	if err != nil {
		t.Fatal(err)
	}
	g := &table{library: library, watchers: map[scene.ID]watcher{}}
	g.Match = must(engine.NewMatch(library, engine.Setup{
		Game: "orrery:skirmish", Seed: 3, Options: map[string]string{"strength": "hard"},
		Report: func(fault engine.Fault) { t.Error(fault) }, Print: func(_, line string) { g.printed = line },
	}))
	t.Cleanup(g.Close)
	must(g.Join("Ann", "ann"))
	g.Step()
	g.feed = scene.NewFeed(g.SceneFor(1), 1)
	g.replica = must(scene.NewReplica(g.feed.AppendKeyframe(nil)))
	g.view = scene.View{Scene: g.replica.Scene(), Catalog: g.Catalog()}
	return g
}

// play returns all that was sent, and calls check after each packet.
func (g *table) play(seconds int, check func()) (sent []byte) {
	for range seconds * second / 2 {
		g.Step()
		g.Step()
		packet := g.feed.AppendPacket(nil, 1<<16)
		must(g.replica.Apply(packet))
		g.feed.Acknowledge(g.replica.Ack())
		sent = append(sent, packet...)
		if check != nil {
			check()
		}
	}
	return sent
}

func (g *table) eval(line string) string {
	must(0, g.Eval(0, "orrery", line))
	g.play(1, nil)
	return g.printed
}

func (g *table) team() int { return g.view.Scene.Seats.Get(1).Team }

func (g *table) at(id scene.ID) motion.Vec {
	pose, _ := g.view.Pose(id, float64(g.Tick()))
	return pose.Position
}

// watcher is one of the player's units, as it last was.
type watcher struct {
	at    motion.Vec
	sight float64
	tick  int
}

// watched goes by the true positions and ranges of the player's units, and not by the engine's fog.
func (g *table) watched(at motion.Vec) bool {
	const (
		slack     = 330 // two half cells on the slant, and what two ships fly between looks
		afterglow = 17  // ticks until the next look, for which one that has died still counts
	)
	for _, w := range g.watchers {
		if g.Tick()-w.tick <= afterglow && w.at.Sub(at).Len() <= w.sight+slack {
			return true
		}
	}
	return false
}

func (g *table) noteWatchers() {
	master := scene.View{Scene: g.Scene(), Catalog: g.Catalog()}
	for id, look := range g.Scene().Looks.All() {
		if look.Team == g.team() {
			pose, _ := master.Pose(id, float64(g.Tick()))
			g.watchers[id] = watcher{pose.Position, look.Vision.Sight, g.Tick()}
		}
	}
}

func TestAPlayerIsSentNothingThatIsHidden(t *testing.T) {
	g := sitDown(t, mod)
	g.play(100, nil)
	// The starting ships go for the enemy's home, which lies opposite.
	sortie := scene.Request{Order: "orrery:advance"}
	for id, look := range g.view.Scene.Looks.All() {
		if look.Selectable > 0 && look.Selectable < 100 {
			sortie.Units, sortie.Point = append(sortie.Units, id), g.Catalog().Field.Sub(g.at(id))
		}
	}
	g.Order(1, sortie)

	met, volleys, events, mostHidden := map[scene.ID]bool{}, map[scene.ID]bool{}, map[scene.ID]bool{}, 0
	g.play(80, func() {
		g.noteWatchers()
		hidden := 0
		for _, look := range g.Scene().Looks.All() {
			if look.Team != 0 && look.Team != g.team() {
				hidden++
			}
		}
		for id, look := range g.view.Scene.Looks.All() {
			if look.Team == 0 || look.Team == g.team() {
				continue
			}
			hidden--
			truth := g.Scene().Looks.Get(g.Original(1, id))
			remembered := met[id] && (truth == nil || truth.Vision.Visible == scene.Remembered)
			met[id] = true
			if !remembered && !g.watched(g.at(id)) {
				t.Fatalf("at tick %d, an enemy was sent at %v", g.Tick(), g.at(id))
			} else if g.view.Scene.Bodies.Get(id).Path.Glide != (motion.Glide{}) || look.Shape != (scene.Shape{}) {
				t.Fatalf("at tick %d, an enemy's destination or ring was sent", g.Tick())
			}
		}
		mostHidden = max(mostHidden, hidden)
		for id, volley := range g.view.Scene.Volleys.All() {
			if volley.Team != g.team() {
				if !volleys[id] && !g.watched(volley.Origin) {
					t.Fatalf("at tick %d, a shot was sent from %v", g.Tick(), volley.Origin)
				}
				volleys[id] = true
			}
		}
		for id, event := range g.view.Scene.Events.All() {
			placed := event.Entity == 0 && (event.Placed || event.Kind != scene.SoundEvent)
			if !events[id] && placed && !g.watched(event.Position) {
				t.Fatalf("at tick %d, an event was sent from %v", g.Tick(), event.Position)
			}
			events[id] = true
		}
	})
	if len(met) < 3 || len(volleys) < 3 || mostHidden < 15 {
		t.Errorf("it met %d enemies and %d volleys, with %d hidden, which tests too little",
			len(met), len(volleys), mostHidden)
	}
}

// The secret is kept out of the enemy's fleet, whose AI would otherwise draw other random numbers,
// and so move the storms.
func TestAHiddenFleetChangesNoByteThatIsSent(t *testing.T) {
	var sent [2][]byte
	for i, ships := range []string{"0", "12"} {
		g := sitDown(t, mod)
		g.eval(`for i = 1, ` + ships + ` do
			local home = state.sides.orange.home
			local ship = spawn("orrery:gun", { x = home.x, y = home.y, team = "orange" })
			ship.sprite = "orrery:orange_cruiser"
			ship:move{ orbit = { radius = 40 * i, period = 9 } }
			ship:task(function() while true do
			wait(1) ship:fire("orrery:orange_shell", { life = 0.3 })
			ship:flash() fx.play("orrery:wreck", { x = ship.x, y = ship.y })
			end end)
		end`)
		sent[i] = g.play(10, nil)
	}
	if !bytes.Equal(sent[0], sent[1]) {
		t.Errorf("%d bytes were sent without it, and %d others with it", len(sent[0]), len(sent[1]))
	}
}

func TestAReloadKeepsTheMatchGoing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "orrery")
	must(0, os.CopyFS(folder, os.DirFS(mod)))
	g := sitDown(t, folder)
	g.play(40, nil)
	const census = `#world.find{ team = "blue" } .. " " .. #state.bodies .. " " .. ` +
		`world.find{ team = "blue", kind = "orrery:station" }[1].id`
	before, panels := g.eval(census), g.SceneFor(1).Panels.Len()
	entities := g.Entities()

	// Every unit requires this file, so all their tasks start again.
	file := filepath.Join(folder, "lib", "units.lua")
	must(0, os.WriteFile(file, slices.Concat([]byte("-- edited\n"), must(os.ReadFile(file))), 0o644))
	library, _, err := g.library.Reread()
	if err == nil {
		err = g.Reload(library)
	}
	if err != nil {
		t.Fatal(err)
	}
	if after := g.eval(census); after != before || g.SceneFor(1).Panels.Len() != panels {
		t.Errorf("the census went from %q to %q, and the panels from %d to %d",
			before, after, panels, g.SceneFor(1).Panels.Len())
	}
	g.play(40, nil)
	if g.Entities() <= entities || g.Outcome() != "" {
		t.Errorf("the AI has stopped building: %d entities, from %d; outcome %q", g.Entities(), entities, g.Outcome())
	}
}
