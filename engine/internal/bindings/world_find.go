package bindings

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	teamFilter = schema.Optional("team", defs.TeamName, "Only what belongs to a team.")
	nearFilter = schema.Optional("near", schema.Record("Near",
		schema.Required("x", schema.Number, "The x of the circle's centre."),
		schema.Required("y", schema.Number, "The y of the circle's centre."),
		schema.At,
		schema.Optional("radius", schema.Size, "The circle's radius; by default, any distance."),
	).OrVec(), "Only what has its centre within a circle.")
	bulletFilter = schema.Record("BulletFilter", teamFilter, nearFilter)
	entityFilter = schema.Record("Filter",
		schema.Optional("kind", schema.ID("entity"), "Only the entities of a definition."),
		teamFilter,
		schema.Optional("with", schema.OneOf(schema.ID("component"), schema.List(schema.ID("component"))),
			"Only the entities that have all of some components."),
		nearFilter,
		schema.Optional("scope", taskType, "Only the entities that were spawned within a `scope`, or by one that was."),
	)
)

var findFunctions = []Function{{
	Name:    "find",
	Doc:     "Returns living entities, in the order of spawning.",
	Params:  Params(schema.Optional("filter", entityFilter, "")),
	Returns: "Entity[]",
	Run: func(c Call) int {
		list := c.newTable()
		for _, e := range findEntities(c, c.Record(0)) {
			list.Append(e.Handle())
		}
		return c.Return(list)
	},
}, {
	Name:    "nearest",
	Doc:     "Returns the living entity that passes a filter and is nearest to the filter's `near`, or nil.",
	Params:  Params(schema.Required("filter", entityFilter, "")),
	Returns: "Entity?",
	Run:     nearest,
}, {
	Name: "bullets",
	Doc: "Returns the bullets in flight, each with its `x` and `y`, the `angle` and `speed` of its motion, " +
		"the id of its `bullet`, and its `team`. Each that is returned costs about 100 instructions.",
	Params:  Params(schema.Optional("filter", bulletFilter, "")),
	Returns: "{ x: number, y: number, angle: number, speed: number, bullet: BulletId, team: string? }[]",
	Run:     listBullets,
}, {
	Name:    "count_bullets",
	Doc:     "Returns how many bullets are in flight.",
	Params:  Params(schema.Optional("filter", schema.Record("BulletCount", teamFilter), "")),
	Returns: "integer",
	Run:     func(c Call) int { return c.Return(lua.LNumber(c.Sim.Bullets.Count(teamMask(c, c.Record(0))))) },
}, {
	Name:    "clear_bullets",
	Doc:     "Ends bullets, and returns how many.",
	Params:  Params(schema.Optional("filter", bulletFilter, "")),
	Returns: "integer",
	Run: func(c Call) int {
		bullets, filter := c.Sim.Bullets, c.Record(0)
		c.charge(visitCost * (bullets.Volleys() + bullets.Count(entity.EveryTeam)))
		c.chargeTime(bullets.FreeSlots() / 2)
		return c.Return(lua.LNumber(bullets.Clear(teamMask(c, filter), circleOf(filter).holds)))
	},
}}

func listBullets(c Call) int {
	const listedCost = 100
	bullets, filter := c.Sim.Bullets, c.Record(0)
	teams, near := teamMask(c, filter), circleOf(filter)
	c.chargeTime(visitCost*(bullets.Volleys()+bullets.Count(teams)) + bullets.FreeSlots()/2)
	list := c.newTable()
	for b := range bullets.Bullets(func(v *bullet.Volley[entity.Shot]) bool { return teams>>v.Team&1 != 0 }) {
		if !near.holds(b.Position) {
			continue
		}
		c.charge(listedCost)
		if b.Speed < 0 {
			b.Heading, b.Speed = b.Heading.Scale(-1), -b.Speed
		}
		item := luavalue.Point(c.Sim.VM, b.Position)
		item.RawSetNumber("angle", b.Heading.Angle())
		item.RawSetNumber("speed", b.Speed)
		item.RawSetString("bullet", b.Tag.Def.ID)
		item.RawSetString("team", luavalue.StringOrNil(c.Sim.Loader.Teams.Name(b.Team)))
		list.Append(item)
	}
	return c.Return(list)
}

// teamMask returns the teams that a filter admits.
func teamMask(c Call, filter schema.Values) uint32 {
	if !filter.Has("team") {
		return entity.EveryTeam
	}
	if team := c.Sim.Loader.Teams.Find(filter.String("team")); team >= 0 {
		return 1 << team
	}
	return 0
}

// circle is a filter's near.
type circle struct {
	centre  motion.Vec
	radius  float64
	bounded bool
}

func circleOf(filter schema.Values) circle {
	near := filter.Record("near")
	return circle{centre: near.Vec("x", "y"), radius: near.Number("radius"), bounded: near.Has("radius")}
}

func (c circle) holds(at motion.Vec) bool { return !c.bounded || at.Sub(c.centre).Len() <= c.radius }

func findEntities(c Call, filter schema.Values) (found []*entity.Entity) {
	s := c.Sim
	var components []scene.Ref
	for _, id := range append(filter.Strings("with"), filter.String("with")) {
		if id != "" {
			components = append(components, c.ref("component", id))
		}
	}
	// It walks the shortest list that the filter allows.
	candidates, count := s.Entities.IDs, s.Entities.Len()
	if team := s.Loader.Teams.Find(filter.String("team")); filter.Has("team") && team >= 0 {
		members := s.World.Looks.Team(team)
		candidates, count = members.Entities, members.Len()
	}
	for _, ref := range components {
		if table := s.Entities.Components.Table(ref); table.Len() < count {
			candidates, count = table.Entities, table.Len()
		}
	}
	c.charge(visitCost * count * (1 + len(components)))

	kind := c.defs().Entities.At(c.ref("entity", filter.String("kind")))
	teams, near := teamMask(c, filter), circleOf(filter)
	scope := luavalue.Unwrap[taskHandle](filter.Get("scope"))
	var search task.Search
	if scope != nil {
		if !scope.IsScope() {
			c.Fail("scope: expected what scope returned, but got a plain task")
		}
		search = s.Tasks.Search(scope.Task)
	}
	for id := range candidates {
		switch e := s.Entities.Get(id); {
		case kind != nil && e.Def != kind:
		case !s.Entities.Components.HasAll(id, components):
		case !near.holds(s.World.Transforms.Position(id)):
		case teams != entity.EveryTeam && teams>>s.World.Looks.Get(id).Team&1 == 0:
		case scope != nil && !search.Finds(&e.Owner):
		default:
			found = append(found, e)
		}
	}
	c.chargeTime(search.Steps)
	slices.SortFunc(found, func(a, b *entity.Entity) int { return cmp.Compare(a.ID, b.ID) })
	return found
}

func nearest(c Call) int {
	filter := c.Record(0)
	if !filter.Has("near") {
		c.Fail("the filter needs a near")
	}
	found := findEntities(c, filter)
	if len(found) == 0 {
		return c.Return(lua.LNil)
	}
	centre := circleOf(filter).centre
	distance := func(e *entity.Entity) float64 { return c.Sim.Entities.Position(e).Sub(centre).Len() }
	best := slices.MinFunc(found, func(a, b *entity.Entity) int { return cmp.Compare(distance(a), distance(b)) })
	return c.Return(best.Handle())
}
