// Package sight works out what each team knows of a match, and keeps for each a scene that holds no more.
// Fog is the cells that each team sees, and TeamScene copies from the whole scene what those allow.
package sight

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxRadius, in cells, bounds the work of one entity.
	maxRadius = 128
	// maxWork ends an Update that would take seconds. It is well past what gets a mod switched off.
	maxWork = 50_000_000
)

// Fog is every team's knowledge. It is part of the simulation.
type Fog struct {
	grid
	world    *world.World
	whole    *scene.Scene
	cellSize float64
	rules    defs.Fog
	lit      bool

	teams      [scene.MaxTeams]*knowledge
	light      [][3]float32 // red, green and blue, by cell
	updateTick int
	version    int // counts the times that sight has been cast

	// What sight was last cast from.
	sources        []source
	spareSources   []source
	mustRecast     bool
	obstacles      []obstacle
	terrainVersion int
}

// knowledge is one team's, by cell.
type knowledge struct {
	seen, explored []bool
	replacements   int // counts the calls of SetExplored
}

// source is where a team sees from, or with no team, a light.
type source struct {
	cell, radius, team int
	color              scene.Color
}

type obstacle struct {
	tiles *scene.TileMap
	at    motion.Vec
}

// New returns the fog of a game that has one.
func New(w *world.World, whole *scene.Scene, catalog *scene.Catalog, rules defs.Fog) *Fog {
	f := &Fog{
		world:      w,
		whole:      whole,
		cellSize:   catalog.Fog.Cell,
		rules:      rules,
		lit:        catalog.Fog.Lit,
		updateTick: -rules.Ticks,
	}
	f.columns, f.rows = catalog.Fog.Size(catalog.Field)
	return f
}

// SetRules takes the rules of a reload. The cells stay as they are.
func (f *Fog) SetRules(catalog *scene.Catalog, rules defs.Fog) {
	f.rules = rules
	f.lit = catalog.Fog.Lit
	f.obstacles = nil
	f.mustRecast = true
}

// Cells returns how many there are.
func (f *Fog) Cells() int { return f.columns * f.rows }

func (f *Fog) cellAt(at motion.Vec) (cell int, inside bool) {
	column, row := math.Floor(at.X/f.cellSize), math.Floor(at.Y/f.cellSize)
	inside = column >= 0 && column < float64(f.columns) && row >= 0 && row < float64(f.rows)
	if inside {
		cell = int(row)*f.columns + int(column)
	}
	return cell, inside
}

func (f *Fog) knowledgeOf(team int) *knowledge {
	if f.teams[team] == nil {
		f.teams[team] = &knowledge{seen: make([]bool, f.Cells()), explored: make([]bool, f.Cells())}
	}
	return f.teams[team]
}

// Sees tells whether a team sees a point, and whether it ever has, as of the last Update.
func (f *Fog) Sees(team int, at motion.Vec) (seen, explored bool) {
	if cell, inside := f.cellAt(at); inside && f.teams[team] != nil {
		return f.teams[team].seen[cell], f.teams[team].explored[cell]
	}
	return false, false
}

// shows tells whether a team is shown an entity as it now is.
func (f *Fog) shows(team int, e ecs.Entity, look *scene.Look) bool {
	if look.Team == team && team != 0 || look.Vision.Visible == scene.Always || look.Terrain != 0 {
		return true
	}
	seen, _ := f.Sees(team, f.world.Transforms.Position(e))
	return seen && look.Vision.Visible != scene.TeamOnly
}

// Explored returns a 1 for each cell that a team has seen, and a 0 for the others.
func (f *Fog) Explored(team int) string {
	cells := bytes.Repeat([]byte{'0'}, f.Cells())
	for cell, explored := range f.knowledgeOf(team).explored {
		if explored {
			cells[cell] = '1'
		}
	}
	return string(cells)
}

// SetExplored undoes Explored. What lies beyond the end of cells is forgotten.
func (f *Fog) SetExplored(team int, cells string) {
	k := f.knowledgeOf(team)
	for cell := range k.explored {
		k.explored[cell] = cell < len(cells) && cells[cell] == '1'
	}
	clear(k.seen)
	k.replacements++
	f.mustRecast = true
	f.updateTick = -f.rules.Ticks // so that the next Update is due
}

// Update brings sight up to date, if that is due and anything has changed. It returns the work that this took.
func (f *Fog) Update() (work int) {
	if f.world.Now() < f.updateTick+f.rules.Ticks {
		return 0
	}
	f.updateTick = f.world.Now()
	f.work = 2 * f.world.Len()
	sources, obstacles := f.listSourcesAndObstacles(f.spareSources[:0])
	wallsChanged := f.terrainVersion != f.world.Terrain.Version() || !slices.Equal(obstacles, f.obstacles)
	if wallsChanged {
		f.obstacles = obstacles
		f.terrainVersion = f.world.Terrain.Version()
		f.findWalls()
	}
	changed := f.mustRecast || wallsChanged || !slices.Equal(sources, f.sources)
	f.sources, f.spareSources = sources, f.sources
	if changed {
		f.recast()
	}
	return f.work
}

// listSourcesAndObstacles appends the sources in order, with one for a team in a cell. The obstacles are terrain.
func (f *Fog) listSourcesAndObstacles(sources []source) ([]source, []obstacle) {
	var obstacles []obstacle
	inCells := func(pixels float64) int { return min(int(pixels/f.cellSize), maxRadius) }
	for e, look := range f.world.Looks.All {
		if look.Terrain != 0 {
			obstacles = append(obstacles, obstacle{f.world.Ground.Tiles(e), f.world.Transforms.Position(e)})
		}
		senses := &look.Vision
		if senses.Sight == 0 && senses.Light == 0 {
			continue
		}
		cell, inside := f.cellAt(f.world.Transforms.Position(e))
		if inside && senses.Sight > 0 && look.Team != 0 {
			sources = append(sources, source{cell: cell, radius: inCells(senses.Sight), team: look.Team})
		}
		if inside && senses.Light > 0 && f.lit {
			sources = append(sources, source{cell: cell, radius: inCells(senses.Light), color: senses.LightColor})
		}
	}
	f.work += recordWork * len(sources)
	slices.SortFunc(sources, func(a, b source) int {
		return cmp.Or(a.team-b.team, a.cell-b.cell, b.radius-a.radius, cmp.Compare(a.color, b.color))
	})
	sources = slices.CompactFunc(sources, func(a, b source) bool {
		return a.team != 0 && a.team == b.team && a.cell == b.cell
	})
	return sources, obstacles
}

func (f *Fog) findWalls() {
	f.opaque = nil
	if len(f.obstacles) > 0 {
		f.opaque = make([]bool, f.Cells())
	}
	for _, o := range f.obstacles {
		f.work += 2 * f.Cells()
		for cell := range f.opaque {
			centre := motion.Vec{X: float64(cell%f.columns) + 0.5, Y: float64(cell/f.columns) + 0.5}.Scale(f.cellSize)
			at := centre.Sub(o.at)
			column, row := int(math.Floor(at.X/o.tiles.Size)), int(math.Floor(at.Y/o.tiles.Size))
			if tile := o.tiles.Tile(column, row); tile != nil && tile.Opaque {
				f.opaque[cell] = true
			}
		}
	}
}

// recast works out what each team sees, and the light, from the sources.
func (f *Fog) recast() {
	f.version++
	f.mustRecast = false
	for _, k := range f.teams {
		if k != nil {
			clear(k.seen)
			f.work += f.Cells() / 16
		}
	}
	if f.lit {
		f.light = slices.Grow(f.light[:0], f.Cells())[:f.Cells()]
		clear(f.light)
	}
	for _, s := range f.sources {
		switch {
		case f.world.Work.OverLimit() || f.work > maxWork:
			return
		case s.team == 0:
			f.castLight(s)
		default:
			k := f.knowledgeOf(s.team)
			f.cast(s.cell, s.radius, func(cell, _ int) { k.seen[cell], k.explored[cell] = true, true })
		}
	}
}

// castLight takes the brightest of each channel, so that a cell which is visited twice is no brighter.
func (f *Fog) castLight(s source) {
	f.cast(s.cell, s.radius, func(cell, distanceSquared int) {
		share := 1 - float32(math.Sqrt(float64(distanceSquared)))/float32(s.radius+1)
		for i := range f.light[cell] {
			f.light[cell][i] = max(f.light[cell][i], share*float32(channel(s.color, i)))
		}
	})
}

// lightAt returns a cell's light with the ambient, in five bits for each of red, green and blue.
func (f *Fog) lightAt(cell int) (packed uint16) {
	if !f.lit || f.light == nil {
		return 0
	}
	for i, cast := range f.light[cell] {
		level := min(int(cast)+channel(f.rules.Ambient, i), 0xFF)
		packed = packed<<5 | uint16(level>>3)
	}
	return packed
}

// channel returns a colour's red, green or blue, by number from 0.
func channel(color scene.Color, i int) int { return int(color >> (24 - 8*i) & 0xFF) }
