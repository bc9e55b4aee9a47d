package api

import (
	"cmp"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const everyTeam = math.MaxUint32

var (
	ofTeam = schema.May("team", defs.TeamName, "Only those of a team.")
	near   = schema.May("near", schema.Record("Near",
		schema.Need("x", schema.Number, ""), schema.Need("y", schema.Number, ""), schema.May("radius", schema.Size, "By default, any distance."),
	), "Only those whose centre is within a circle.")
	filter = schema.Record("Filter",
		schema.May("kind", schema.ID("entity"), "Only those of a definition."),
		ofTeam,
		schema.May("with", schema.OneOf(schema.ID("component"), schema.List(schema.ID("component"))), "Only those that have all of some components."),
		near,
		schema.May("scope", taskType, "Only those that were spawned within a `scope`, or by what was."),
	)
)

func ofWorld(field schema.Field, get func(c call) lua.LValue) property {
	return property{Field: field, get: func(c call, _ any) lua.LValue { return get(c) }}
}

var worldSection = section{title: "The world", name: "world",
	properties: []property{
		ofWorld(schema.Need("tick", schema.Integer(0, schema.MaxNumber), "Ticks since the match began; 60 make a second."),
			func(c call) lua.LValue { return lua.LNumber(c.World.Now()) }),
		ofWorld(schema.Need("time", schema.Number, "The same in seconds."),
			func(c call) lua.LValue { return lua.LNumber(float64(c.World.Now()) / motion.TickRate) }),
		ofWorld(schema.Need("options", schema.Table, "The game's options, as set."),
			func(c call) lua.LValue { return c.mod.options }),
		ofWorld(schema.May("game", schema.String, "The game's id; nil in a test that has none."),
			func(c call) lua.LValue { return orNil(c.Set.Catalog.Game) }),
		ofWorld(schema.Need("width", schema.Number, "Of the field."), func(c call) lua.LValue {
			return lua.LNumber(c.Set.Catalog.Field.X)
		}),
		ofWorld(schema.Need("height", schema.Number, "Likewise."), func(c call) lua.LValue {
			return lua.LNumber(c.Set.Catalog.Field.Y)
		}),
		ofWorld(schema.May("outcome", schema.String, "What `world.finish` was given."),
			func(c call) lua.LValue { return orNil(c.Scene.Stage().Outcome) }),
		scoreProperty,
	},
	functions: slices.Concat([]function{{
		name:    "find",
		doc:     "Returns living entities, in the order of spawning.",
		params:  params(schema.May("filter", filter, "")),
		returns: "Entity[]",
		call: func(c call) int {
			list := c.list()
			for _, e := range c.find(c.record(0)) {
				list.Append(e.handle)
			}
			return c.give(list)
		},
	}, {
		name: "nearest", doc: "Of what `find` would return, the one that is nearest to the filter's `near`, or nil.",
		params: params(schema.Need("filter", filter, "")), returns: "Entity?", call: nearest,
	}, {
		name: "count_bullets", doc: "Returns how many bullets are in flight.", returns: "integer",
		params: params(schema.May("filter", schema.Record("BulletCount", ofTeam), "")),
		call:   func(c call) int { return c.give(lua.LNumber(c.Bullets.Count(c.teamsOf(c.record(0))))) },
	}, {
		name: "clear_bullets", doc: "Ends bullets, and returns how many.", returns: "integer",
		params: params(schema.May("filter", schema.Record("BulletFilter", ofTeam, near), "")),
		call: func(c call) int {
			c.vm.Charge(visitCost * (c.Bullets.Volleys() + c.Bullets.Count(everyTeam)))
			c.vm.ChargeTime(c.Bullets.FreeSlots() / 2)
			return c.give(lua.LNumber(c.Bullets.Clear(c.teamsOf(c.record(0)), within(c.record(0)))))
		},
	}, {
		name: "players", doc: "Returns the players, in order of `id`.", returns: "Player[]",
		call: func(c call) int {
			list := c.list()
			for _, p := range c.seats {
				if p != nil {
					list.Append(p.handle)
				}
			}
			return c.give(list)
		},
	}, {
		name: "task", doc: "Like `task`, but the match is the owner: for what must outlast the entity that starts it.",
		params: params(body), rest: "its arguments", returns: "Task",
		call: func(c call) int { return c.startTask(&c.tasks.Match) },
	}, {
		name: "finish", doc: "Ends the match after this tick. Only the first call counts.",
		params: params(schema.May("outcome", schema.Text(64), "").Or("finished")),
		call: func(c call) int {
			c.editStage(func(stage *scene.Stage) { stage.Outcome = cmp.Or(stage.Outcome, c.text(0), "finished") })
			return 0
		},
	}, unrankFunction, markFunction, raycast}, sceneryFunctions),
}

func orNil(text string) lua.LValue {
	if text == "" {
		return lua.LNil
	}
	return lua.LString(text)
}

// teamsOf returns the teams that a filter admits.
func (c call) teamsOf(filter schema.Values) uint32 {
	if !filter.Has("team") {
		return everyTeam
	}
	if team := c.teams.Find(filter.String("team")); team >= 0 {
		return 1 << team
	}
	return 0
}

// within returns a test for a filter's near.
func within(filter schema.Values) func(motion.Vec) bool {
	circle := filter.Record("near")
	centre, radius, bounded := circle.Vec("x", "y"), circle.Number("radius"), circle.Has("radius")
	return func(at motion.Vec) bool { return !bounded || at.Sub(centre).Len() <= radius }
}

func (c call) find(filter schema.Values) (found []*entity) {
	var components []scene.Ref
	for _, id := range append(filter.Strings("with"), filter.String("with")) {
		if id != "" {
			components = append(components, c.Set.Ref("component", id))
		}
	}
	// It walks the shortest list that the filter allows.
	candidates, count := c.entities.Entities, c.entities.Len()
	teams := c.teamsOf(filter)
	if team := c.teams.Find(filter.String("team")); filter.Has("team") && team >= 0 {
		candidates, count = c.World.Team(team).Entities, c.World.Team(team).Len()
	}
	for _, ref := range components {
		if column := c.components[ref-1]; column.Len() < count {
			candidates, count = column.Entities, column.Len()
		}
	}
	c.vm.Charge(visitCost * count * (1 + len(components)))

	kind, inside, scope := c.Set.Entities.At(c.Set.Ref("entity", filter.String("kind"))), within(filter), unwrap[taskHandle](filter.Get("scope"))
	if scope != nil && !scope.IsScope() {
		c.fail("scope: expected what scope returned, but got a plain task")
	}
	var search task.Search
	if scope != nil {
		search = c.tasks.Search(scope.Task)
	}
	for id := range candidates {
		e := c.entityOf(id)
		if (kind == nil || e.def == kind) && c.hasAll(id, components) && inside(c.World.Position(id)) &&
			(teams == everyTeam || teams>>c.World.Look(id).Team&1 != 0) && (scope == nil || search.Finds(&e.owner)) {
			found = append(found, e)
		}
	}
	c.vm.ChargeTime(search.Steps)
	slices.SortFunc(found, func(a, b *entity) int { return cmp.Compare(a.id, b.id) })
	return found
}

func nearest(c call) int {
	if !c.record(0).Has("near") {
		c.fail("the filter needs a near")
	}
	centre := c.record(0).Record("near").Vec("x", "y")
	found := c.find(c.record(0))
	if len(found) == 0 {
		return c.give(lua.LNil)
	}
	distance := func(e *entity) float64 { return c.position(e).Sub(centre).Len() }
	return c.give(slices.MinFunc(found, func(a, b *entity) int { return cmp.Compare(distance(a), distance(b)) }).handle)
}
