package sim

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

// descent is a run of Derelict, and all that its player has been sent.
type descent struct {
	*engine.Match
	t       *testing.T
	library *engine.Library
	feed    *scene.Feed
	replica *scene.Replica
	sent    []byte
	printed string
}

func newDescent(t *testing.T, seed uint64) *descent {
	d := &descent{t: t}
	var err error
	d.library, _, err = engine.OpenMod(scripts.Base, "../../../mods/derelict")
	d.check(err)
	d.Match, err = engine.NewMatch(d.library, engine.Setup{
		Game: "derelict:descent", Seed: seed,
		Print: func(_, line string) { d.printed = line }, Report: func(fault engine.Fault) { t.Error(fault) },
	})
	d.check(err)
	t.Cleanup(d.Close)
	_, err = d.Join("Ann", "ann")
	d.check(err)
	d.Step()
	d.feed = scene.NewFeed(d.SceneFor(1), 1)
	d.sent = d.feed.AppendKeyframe(nil)
	d.replica, err = scene.NewReplica(d.sent)
	d.check(err)
	d.pass(30)
	d.Order(1, scene.Request{Order: "derelict:enlist", Value: "marine"})
	d.say("state.run.hero.max_health, state.run.hero.health = 900, 900") // it must live to see plenty
	return d
}

func (d *descent) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *descent) pass(ticks int) {
	for range ticks {
		d.Step()
		if packet := d.feed.AppendPacket(nil, 1<<16); len(packet) > 0 {
			_, err := d.replica.Apply(packet)
			d.check(err)
			d.sent = append(d.sent, packet...)
			d.feed.Acknowledge(d.replica.Ack())
		}
	}
}

func (d *descent) say(line string) string {
	d.check(d.Eval(0, "derelict", line))
	d.pass(1)
	return d.printed
}

// fogAt tells whether the player has been told that they see a point, and that they know it.
func (d *descent) fogAt(at motion.Vec) (seen, known bool) {
	fog := d.Catalog().Fog
	columns, _ := fog.Size(d.Catalog().Field)
	id, bit := scene.FogChunkOf(int(at.X/fog.Cell), int(at.Y/fog.Cell), columns)
	chunk := d.replica.Scene().FogChunks.Get(id)
	return chunk != nil && chunk.Seen>>bit&1 == 1, chunk != nil && chunk.Known>>bit&1 == 1
}

var derelictMonsters = strings.Fields("mite husk hound sentry spitter bloater shade warden matriarch")

// audit fails on anything that the player has and should not, and returns where the monsters that they have are.
func (d *descent) audit(met map[string]bool) (foes []motion.Vec) {
	got, catalog := d.replica.Scene(), d.Catalog()
	for id, look := range got.Looks.All() {
		if sprite := catalog.Sprites.At(look.Sprite); sprite != nil {
			at, name := got.Bodies.Get(id).Path.Origin, strings.TrimPrefix(sprite.ID, "derelict:")
			seen, known := d.fogAt(at)
			if slices.Contains(derelictMonsters, name) {
				known, met[name], foes = seen, true, append(foes, at)
			}
			if !known {
				d.t.Fatalf("tick %d: a %s is sent from %v", d.Tick(), name, at)
			}
		}
	}
	for _, edit := range got.Tiles.All() {
		tiles := catalog.Terrains.At(got.Looks.Get(edit.Terrain).Terrain)
		for i, tile := range []byte(edit.Tiles) {
			cell := edit.Cell + i
			centre, _ := tiles.Cell(cell%tiles.Columns, cell/tiles.Columns)
			if _, known := d.fogAt(centre); !known && uint16(tile) != tiles.Cells[cell] {
				d.t.Fatalf("tick %d: the tile at %v is sent", d.Tick(), centre)
			}
		}
	}
	for _, event := range got.Events.All() {
		placedKinds := []scene.EventKind{scene.EffectEvent, scene.TextEvent, scene.LingerEvent}
		placed := event.Placed || slices.Contains(placedKinds, event.Kind)
		if !placed || event.Tick < d.Tick()-1 {
			continue
		}
		if seen, _ := d.fogAt(event.Position); !seen {
			d.t.Fatalf("tick %d: %+v is sent", d.Tick(), event)
		}
	}
	for _, row := range got.Rows.All() {
		for _, name := range derelictMonsters {
			if !met[name] && (strings.EqualFold(row.Text, name) || strings.Contains(row.Text, "he "+name)) {
				d.t.Fatalf("tick %d: %q tells of a monster that was never in sight", d.Tick(), row.Text)
			}
		}
	}
	return foes
}

// play explores and fights, with nothing to go on but what the player is sent.
func (d *descent) play(ticks int, met map[string]bool) {
	random := rand.New(rand.NewPCG(1, 1))
	for range ticks {
		if foes := d.audit(met); len(foes) > 0 && d.Tick()%4 == 0 {
			d.Order(1, scene.Request{Order: "derelict:point", Point: foes[random.IntN(len(foes))]})
		} else if d.Tick()%40 == 0 {
			d.Order(1, scene.Request{Order: "derelict:explore"})
		} else if d.Tick()%40 == 39 {
			d.Order(1, scene.Request{Order: "derelict:wait"})
		}
		d.pass(1)
	}
}

func TestADerelictPlayerIsSentNothingThatIsHiddenEvenAcrossAReload(t *testing.T) {
	d, met := newDescent(t, 1), map[string]bool{}
	for _, tiles := range d.Catalog().Terrains {
		if slices.Max(tiles.Cells) != 0 {
			t.Errorf("%s is not blank", tiles.ID)
		}
	}
	d.play(1800, met)
	const where = "print(state.run.turn, state.run.seed, fog.explored('crew'))"
	d.Order(1, scene.Request{Order: "derelict:target"}) // which ends any walk
	before := d.say(where)
	d.check(d.Reload(d.library))
	d.pass(2)
	if d.say(where) != before {
		t.Error("the reload has changed the run")
	}
	d.play(1800, met)
	if got := d.say("print(state.run.depth > 1 and state.run.kills > 15)"); got != "true" || len(met) < 3 {
		t.Errorf("too little was played to tell: it met %v", met)
	}
}

func TestDerelictSendsTheSameBytesWhateverMovesOutOfSight(t *testing.T) {
	// The monsters beyond earshot either are gone, or pace about their rooms.
	const far = `local stage, deck = require("lib.stage"), state.run.deck
		for i = #deck.monsters, 1, -1 do local m = deck.monsters[i]
			if require("lib.grid").range(m, state.run.hero) > 17 then `
	empty, haunted := newDescent(t, 2), newDescent(t, 2)
	empty.say(far + `stage.remove(table.remove(deck.monsters, i)) end end`)
	haunted.say(far + `m.goal, state.paced = deck.lift, true end end`)
	for _, d := range []*descent{empty, haunted} {
		for range 5 {
			d.Order(1, scene.Request{Order: "derelict:wait"})
			d.pass(5)
		}
	}
	if !bytes.Equal(empty.sent, haunted.sent) || haunted.say("print(state.paced)") != "true" {
		t.Error("what is hidden has changed what is sent")
	}
}
