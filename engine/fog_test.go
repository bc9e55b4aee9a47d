package engine_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const fogGame = `
define.bullet("m:pip", {})
define.effect("m:puff", {})
define.entity("m:unit", { selectable = 1, sight = 250, hitbox = { circle = 9 } })
define.entity("m:hut", { visible = "remembered" })
define.terrain("m:map", { cell = 100, tiles = { ["#"] = {}, ["+"] = {}, _ = { solid = false } },
  map = { ("."):rep(30), ("."):rep(30), ("."):rep(30) } })
define.entity("m:map", { terrain = "m:map" })
define.order("m:go", { units = true, aimed = true,
  run = function(_, r) print(#r.units, r.x, r.y, r.target and r.target.kind, r.queued) end })
on("player_joined", function(player) player.team = "t" .. player.id end)
define.game("m:game", { field = { 3000, 300 }, fog = { cell = 100 }, options = { secret = false },
run = function(options)
  state.map = spawn("m:map")
  if options.secret then
    task(function()
      while true do
        local lurker = spawn("m:unit", { x = 2000, y = 150, team = "t2" })
        lurker:move{ to = { x = 2500, speed = 300 } }
        lurker:fire("m:pip", { angle = 180, speed = 900, life = 1 })
        lurker:flash()
        fx.play("m:puff", { x = 2000, y = 150 })
        fx.text("7", { x = 2000, y = 150 })
        state.map:set_tile(1500 + world.tick, 50, "#")
        hud.text("note" .. world.tick, { text = "x", player = world.players()[2] })
        world.players()[2]:look(lurker)
        wait(0.2)
      end
    end)
  end
  state.own = spawn("m:unit", { x = 150, y = 150, team = "t1" })
  wait(0.3)
  -- With the secret, its errand ends elsewhere.
  state.other = spawn("m:unit", { x = 250, y = 150, team = "t2" })
  state.other:move{ to = { x = options.secret and 1450 or 850, speed = 120 } }
  state.other:fire("m:pip", { angle = 90 })
  hud.text("all", { text = "hello" })
end })`

func startFogGame(t *testing.T, secret string) *testMatch {
	r := start(t, oneMod(fogGame), engine.Setup{
		Game:    "m:game",
		Options: map[string]string{"secret": secret},
		Record:  true,
	})
	_, _ = r.Join("Ann", "") // there is room
	_, _ = r.Join("Bo", "")
	return r.run(1)
}

func (r *testMatch) sent(seat, ticks int) []byte {
	feed := scene.NewFeed(r.SceneFor(seat), seat)
	all := feed.AppendKeyframe(nil)
	for range ticks {
		r.Step()
		all = feed.AppendPacket(all, 1000)
	}
	return all
}

// eval runs a line of Lua, and returns what it printed.
func (r *testMatch) eval(line string) string {
	r.t.Helper()
	must(r.t, r.Eval(0, "m", line))
	r.run(1).wantFaults()
	said := strings.Join(r.printed, " ")
	r.printed = nil
	return said
}

func TestWhatIsHiddenChangesNoByteThatAPlayerOrASpectatorIsSent(t *testing.T) {
	for seat, same := range map[int]bool{0: true, 1: true, 2: false} {
		plain, secret := startFogGame(t, "false"), startFogGame(t, "true")
		if bytes.Equal(plain.sent(seat, 240), secret.sent(seat, 240)) != same {
			t.Errorf("seat %d: being sent the same should be %v", seat, same)
		}
		secret.wantFaults()
	}
}

// editedCells counts the tiles that a scene has put into an empty map.
func editedCells(s *scene.Scene) (count int) {
	for _, edit := range s.Tiles.All() {
		count += len(edit.Tiles) - strings.Count(edit.Tiles, "\x00")
	}
	return count
}

func TestAnotherTeamsUnitIsShownWhileInSightAndAHutIsRemembered(t *testing.T) {
	r := startFogGame(t, "false").run(30)
	known := r.SceneFor(1)
	body := known.Bodies.Get(3)
	if known.Volleys.Len() != 1 || body == nil || body.Path.Velocity.X != 120 || known.Looks.Get(3).Selectable != 0 {
		t.Fatalf("the other team's unit is %+v", body)
	}
	expect := func(line string, bodies, tiles int) {
		t.Helper()
		r.eval(line)
		if known.Bodies.Len() != bodies || editedCells(known) != tiles {
			t.Fatalf("after %s, %d bodies and %d tiles are known, want %d and %d",
				line, known.Bodies.Len(), editedCells(known), bodies, tiles)
		}
	}
	r.run(120)
	expect(`state.hut = spawn("m:hut", { x = 250, y = 50 })
		state.map:set_tile(50, 50, "_") state.map:set_tile(2950, 50, "_")`, 3, 1)
	expect(`state.own.x = 1550`, 3, 1)
	expect(`state.hut:destroy() state.map:set_tile(50, 150, "_")`, 3, 1)
	expect(`state.saved = fog.explored("t1") fog.set_explored("t1")`, 2, 0)
	expect(`state.hut = spawn("m:hut", { x = 250, y = 50 }) fog.set_explored("t1", state.saved)`, 3, 2)
	expect(`state.hut:destroy() state.own.x = 150`, 2, 2)
}

func TestWallsStopSightAndRoutesGoRoundThem(t *testing.T) {
	r := startFogGame(t, "false")
	r.eval(`for y = 50, 150, 100 do state.map:set_tile(250, y, "#") end`)
	for _, c := range []struct{ line, want string }{
		{`fog.sees("t1", 250, 150)`, "true, true"},
		{`fog.sees("t1", 350, 150)`, "false, true"},
		{`fog.sees("t1", 950, 150)`, "false, false"},
		{`state.map:route(150, 50, 350, 50, { diagonal = true })[2]`, "{x = 150, y = 250}"},
		{`#state.map:route(150, 50, 350, 50)`, "6"},
		{`#state.map:route(150, 50, 350, 50, { through = "#" })`, "2"},
		{`state.map:route(150, 50, 350, 50, { limit = 3 })`, "nil"},
		{`state.map:route(150, 50, 350, 50, { avoid = { spawn("m:hut", { x = 250, y = 250 }) } })`, "nil"},
		{`state.map:route(-5, 0, 350, 50)`, "nil"},
	} {
		if got := r.eval(c.line); got != c.want {
			t.Errorf("%s gives %s, want %s", c.line, got, c.want)
		}
	}
}

func TestAnOrderKeepsOnlyWhatThePlayerMayAskForAndIsInput(t *testing.T) {
	r := startFogGame(t, "true").run(30)
	everything := []scene.ID{1, 2, 2, 3, 4, 5, 6, 7}
	r.Order(1, scene.Request{Order: "m:go", Units: everything, Point: motion.Vec{X: 1e30, Y: 20}, Target: 3, Queued: true})
	r.Order(1, scene.Request{Order: "m:go", Units: everything, Target: 4})
	r.Order(1, scene.Request{Order: "m:go", Units: []scene.ID{3}})
	r.Order(1, scene.Request{Order: "m:stay", Units: everything})
	r.Order(3, scene.Request{Order: "m:go", Units: everything})
	const want = "1\t3000\t20\tm:unit\ttrue 1\t0\t0\tnil\tfalse"
	r.run(1).wantPrinted(want)

	log, err := engine.DecodeLog(r.Log().Encode())
	must(t, err)
	replay, err := engine.NewReplay(r.library, log, engine.Setup{Print: func(_, line string) {
		r.printed = append(r.printed, line)
	}})
	for err == nil && !replay.Done() {
		err = replay.Step()
	}
	must(t, err)
	r.wantPrinted(want)
}

func TestATurnIsOneTickOfEventsInOrderAndAPanelSendsOnlyWhatChanges(t *testing.T) {
	r := startFogGame(t, "false")
	r.eval(`turn.slide(state.own, 50, 150) turn.beat(0.5)
		turn.bump(state.own, 9, 0) turn.beat()
		fx.text("!", { x = 50, y = 50 })`)
	var got []string
	for _, event := range r.SceneFor(1).Events.All() {
		got = append(got, fmt.Sprint(event.Kind, event.Delay, event.Position))
	}
	if want := []string{"7 0 {100 0}", "8 30 {9 0}", "2 36 {50 50}"}; !slices.Equal(got, want) {
		t.Errorf("the events are %q, want %q", got, want)
	}
	const show = `panel.show("p", { width = 9, height = 9, player = world.players()[1],
		rows = { { text = "a" }, { text = %q } } })`
	r.eval(fmt.Sprintf(show, "b"))
	before := r.SceneFor(1).Rows.Version()
	r.eval(fmt.Sprintf(show, "c"))
	if r.SceneFor(1).Rows.Version() != before+1 || r.SceneFor(2).Rows.Len() != 0 {
		t.Error("more than one row has changed, or another player has it")
	}
}
