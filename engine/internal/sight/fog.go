// Package sight works out what each team knows of a match, and keeps for each a scene that holds no more.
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

// maxRadius, in cells, bounds the work of one entity.
const maxRadius = 128

// Fog is every team's knowledge. It is part of the simulation.
type Fog struct {
	grid
	world  *world.World
	master *scene.Scene
	cell   float64
	rules  defs.Fog
	lit    bool

	teams     [scene.MaxTeams]*knowledge
	light     [][3]float32
	looked    int // the tick
	version   int
	sources   []source
	last      []source
	obstacles []obstacle
	tiles     int // the world's TilesVersion
}

type knowledge struct {
	seen, known []bool
	recalled    int // counts the times that known was replaced
}

// source is an eye, or with no team, a light.
type source struct {
	cell, radius, team int
	color              scene.Color
}

type obstacle struct {
	tiles *scene.TileMap
	at    motion.Vec
}

// New returns the fog of a game that has one.
func New(w *world.World, master *scene.Scene, catalog *scene.Catalog, rules defs.Fog) *Fog {
	f := &Fog{world: w, master: master, cell: catalog.Fog.Cell, rules: rules, lit: catalog.Fog.Lit, looked: -rules.Ticks}
	f.columns, f.rows = catalog.Fog.Size(catalog.Field)
	return f
}

// Revise takes the rules of a reload. The cells stay as they are.
func (f *Fog) Revise(catalog *scene.Catalog, rules defs.Fog) {
	f.rules, f.lit, f.obstacles, f.last = rules, catalog.Fog.Lit, nil, []source{{cell: -1}}
}

// Cells returns how many there are.
func (f *Fog) Cells() int { return f.columns * f.rows }

func (f *Fog) cellAt(at motion.Vec) (cell int, inside bool) {
	column, row := math.Floor(at.X/f.cell), math.Floor(at.Y/f.cell)
	inside = column >= 0 && column < float64(f.columns) && row >= 0 && row < float64(f.rows)
	if inside {
		cell = int(row)*f.columns + int(column)
	}
	return cell, inside
}

func (f *Fog) of(team int) *knowledge {
	if f.teams[team] == nil {
		f.teams[team] = &knowledge{seen: make([]bool, f.Cells()), known: make([]bool, f.Cells())}
	}
	return f.teams[team]
}

// Sees tells whether a team sees a point, and whether it ever has, as of the last Look.
func (f *Fog) Sees(team int, at motion.Vec) (seen, known bool) {
	if cell, inside := f.cellAt(at); inside && f.teams[team] != nil {
		return f.teams[team].seen[cell], f.teams[team].known[cell]
	}
	return false, false
}

// Shows tells whether a team is shown an entity as it now is.
func (f *Fog) Shows(team int, e ecs.Entity, look *scene.Look) bool {
	if look.Team == team && team != 0 || look.Senses.Visible == scene.Always || look.Terrain != 0 {
		return true
	}
	seen, _ := f.Sees(team, f.world.Transforms.Position(e))
	return seen && look.Senses.Visible != scene.TeamOnly
}

// Explored returns a 1 for each cell that a team has seen, and a 0 for the others.
func (f *Fog) Explored(team int) string {
	cells := bytes.Repeat([]byte{'0'}, f.Cells())
	for cell, known := range f.of(team).known {
		if known {
			cells[cell] = '1'
		}
	}
	return string(cells)
}

// SetExplored undoes Explored. What lies beyond the end of cells is forgotten.
func (f *Fog) SetExplored(team int, cells string) {
	k := f.of(team)
	for cell := range k.known {
		k.known[cell], k.seen[cell] = cell < len(cells) && cells[cell] == '1', false
	}
	k.recalled++
	f.last, f.looked = []source{{cell: -1}}, -f.rules.Ticks // so that it looks again
}

// Look brings sight up to date, if that is due and anything has changed. It returns the work that this took.
func (f *Fog) Look() (work int) {
	if f.world.Now() < f.looked+f.rules.Ticks {
		return 0
	}
	f.looked, f.work = f.world.Now(), 2*f.world.Len()
	if moved := f.gather(); !moved && slices.Equal(f.sources, f.last) {
		return f.work
	}
	f.version++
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
		if f.world.Work.OverLimit() || f.work > maxWork {
			break
		} else if s.team == 0 {
			f.shine(s)
			continue
		}
		k := f.of(s.team)
		f.cast(s.cell, s.radius, func(cell, _ int) { k.seen[cell], k.known[cell] = true, true })
	}
	f.sources, f.last = f.last, f.sources
	return f.work
}

// maxWork ends a Look that would take seconds. It is well past what gets a mod switched off.
const maxWork = 50_000_000

// gather lists the sources, and tells whether the terrain has changed.
func (f *Fog) gather() (changed bool) {
	var obstacles []obstacle
	f.sources = f.sources[:0]
	for e, look := range f.world.Looks.All {
		if look.Terrain != 0 {
			obstacles = append(obstacles, obstacle{f.world.Ground.Tiles(e), f.world.Transforms.Position(e)})
		}
		senses := &look.Senses
		if senses.Sight == 0 && senses.Light == 0 {
			continue
		}
		cell, inside := f.cellAt(f.world.Transforms.Position(e))
		if inside && senses.Sight > 0 && look.Team != 0 {
			f.sources = append(f.sources, source{cell: cell, radius: min(int(senses.Sight/f.cell), maxRadius), team: look.Team})
		}
		if inside && senses.Light > 0 && f.lit {
			f.sources = append(f.sources, source{
				cell:   cell,
				radius: min(int(senses.Light/f.cell), maxRadius),
				color:  senses.LightColor,
			})
		}
	}
	f.work += recordWork * len(f.sources)
	slices.SortFunc(f.sources, func(a, b source) int {
		return cmp.Or(a.team-b.team, a.cell-b.cell, b.radius-a.radius, cmp.Compare(a.color, b.color))
	})
	f.sources = slices.CompactFunc(f.sources, func(a, b source) bool {
		return a.team != 0 && a.team == b.team && a.cell == b.cell
	})
	changed = f.tiles != f.world.Terrain.Version() || !slices.Equal(obstacles, f.obstacles)
	if changed {
		f.obstacles, f.tiles = obstacles, f.world.Terrain.Version()
		f.findWalls()
	}
	return changed
}

func (f *Fog) findWalls() {
	f.opaque = nil
	if len(f.obstacles) > 0 {
		f.opaque = make([]bool, f.Cells())
	}
	for _, o := range f.obstacles {
		f.work += 2 * f.Cells()
		for cell := range f.opaque {
			at := motion.Vec{X: float64(cell%f.columns) + 0.5, Y: float64(cell/f.columns) + 0.5}.Scale(f.cell).Sub(o.at)
			if tile := o.tiles.Tile(int(math.Floor(at.X/o.tiles.Size)), int(math.Floor(at.Y/o.tiles.Size))); tile != nil && tile.Opaque {
				f.opaque[cell] = true
			}
		}
	}
}

// shine takes the brightest of each channel, so that a cell which is visited twice is no brighter.
func (f *Fog) shine(s source) {
	f.cast(s.cell, s.radius, func(cell, distance int) {
		share := 1 - float32(math.Sqrt(float64(distance)))/float32(s.radius+1)
		for i := range f.light[cell] {
			f.light[cell][i] = max(f.light[cell][i], share*float32(s.color>>(24-8*i)&0xFF))
		}
	})
}

func (f *Fog) lightAt(cell int) (packed uint16) {
	if !f.lit || f.light == nil {
		return 0
	}
	for i, cast := range f.light[cell] {
		packed = packed<<5 | uint16(min(int(cast)+int(f.rules.Ambient>>(24-8*i)&0xFF), 0xFF)>>3)
	}
	return packed
}
