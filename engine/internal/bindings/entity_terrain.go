package bindings

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/level"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// cellsPerInstruction is the price of copying a map.
	cellsPerInstruction = 32
	// routeCellCost is the instructions billed for each cell that a route looks at, or returns.
	routeCellCost = 100
	// missedLayerCost is those for each layer whose name is held against a wrong one.
	missedLayerCost  = 1000
	longestLayerName = 256
)

var routeOptions = schema.Record("RouteOptions",
	schema.Optional("diagonal", schema.Boolean, "The route may take diagonal steps, but never past a corner."),
	schema.Optional("through", schema.OneOf(schema.Text(128), schema.List(schema.Text(128)).AtMost(32)),
		"The solid tiles that the route may enter, such as doors: their characters, or in a Tiled map, a name or a list."),
	schema.Optional("avoid", schema.List(entity.Type), "The route keeps out of the cells that these entities are in."),
	schema.Optional("limit", schema.Integer(1, scene.MaxCells),
		"The search gives up after looking at so many cells.").Or(10_000),
)

// layerParam takes anything, since a typed map pays it no heed, and a call such as gsub leaves a value there.
var layerParam = schema.Optional("layer", &schema.Type{Name: "string"}, "")

var terrainMethods = []Function{{
	Name: "tile",
	Doc: "Returns the character of the entity's terrain at a point of the field: " +
		"a dot if that is empty, or nil if it is off the map. " +
		"In a Tiled map it is [a tile's name](maps.md#reading-and-changing-tiles), in the `layer` that is named or in any.",
	Params:  Params(xParam, yParam, layerParam),
	Returns: "string?",
	Run:     tile,
}, {
	Name: "set_tile",
	Doc: "Changes the entity's terrain at a point of the field, if that is on the map. " +
		"The first change copies the map, which costs an instruction for every 32 cells.",
	Params: Params(xParam, yParam, schema.Required("tile", schema.String, ""), layerParam),
	Run:    setTile,
}, {
	Name: "route",
	Doc: "Returns the centres of the cells on a shortest way through the entity's terrain, " +
		"without the first and with the last, or nil if there is none. " +
		"The last may be solid. Each cell that is looked at costs about 100 instructions.",
	Params:  Params(xParam, yParam, toXParam, toYParam, schema.Optional("options", routeOptions, "")),
	Returns: "{ x: number, y: number }[]?",
	Run:     route,
}}

// placedMap is an entity's terrain, and where that lies in the field.
type placedMap struct {
	entity *entity.Entity
	tiles  *scene.TileMap
	*defs.Terrain
	corner motion.Vec
}

// mapOfSelf fails unless the method's entity is alive, and has terrain.
func mapOfSelf(c Call) placedMap {
	e := c.livingSelf()
	tiles := c.Sim.World.Ground.Tiles(e.Entity)
	if tiles == nil {
		c.Fail("%v has no terrain", e)
	}
	terrain := c.defs().Terrains.At(e.Def.Look.Terrain)
	return placedMap{entity: e, tiles: tiles, Terrain: terrain, corner: c.Sim.Entities.Position(e)}
}

// editor returns nil for a map that is typed. It takes the name of a layer, or nil.
func (m *placedMap) editor(c Call, layer lua.LValue) *level.Editor {
	if m.Level == nil {
		return nil
	}
	editor := &level.Editor{Level: m.Level, Edits: c.Sim.World.Terrain.LayerEdits(m.entity.Entity), Charge: c.chargeTime}
	if layer != lua.LNil {
		c.chargeTime(len(m.Level.Map.Layers))
		err := editor.KeepTo(schema.ValidText(schema.ToString(layer), longestLayerName))
		if err != nil {
			c.chargeTime(missedLayerCost * len(m.Level.Map.Layers))
		}
		c.Must(err)
	}
	return editor
}

// inPixels returns a point of the field in those of a Tiled map.
func (m *placedMap) inPixels(at motion.Vec) motion.Vec {
	at = at.Sub(m.corner)
	return motion.Vec{X: at.X / m.Scale, Y: at.Y / m.Scale}
}

func (m *placedMap) cellAt(at motion.Vec) (cell int, inside bool) {
	at = at.Sub(m.corner)
	column, row := int(math.Floor(at.X/m.tiles.Size)), int(math.Floor(at.Y/m.tiles.Size))
	inside = column >= 0 && column < m.tiles.Columns && row >= 0 && row < m.tiles.Rows()
	return row*m.tiles.Columns + column, inside
}

func (m *placedMap) columnAndRow(cell int) (column, row int) {
	return cell % m.tiles.Columns, cell / m.tiles.Columns
}

func tile(c Call) int {
	m := mapOfSelf(c)
	if editor := m.editor(c, c.Arg(2)); editor != nil {
		if name, inside := editor.Name(m.inPixels(c.vec(0))); inside {
			return c.Return(c.longString(name))
		}
		return c.Return(lua.LNil)
	}
	cell, inside := m.cellAt(c.vec(0))
	if !inside {
		return c.Return(lua.LNil)
	}
	value := m.tiles.Cells[cell]
	return c.Return(lua.LString(m.Legend[value : value+1]))
}

func setTile(c Call) int {
	m, character := mapOfSelf(c), c.Text(2)
	if editor := m.editor(c, c.Arg(3)); editor != nil {
		edits, entity := &c.Sim.World.Terrain, m.entity.Entity
		c.charge(showCost)
		before := edits.EditedCells(entity)
		err := editor.Set(m.inPixels(c.vec(0)), character)
		c.charge((edits.EditedCells(entity) - before) / cellsPerInstruction)
		c.Must(err)
		return 0
	}
	value := strings.Index(m.Legend, strings.ReplaceAll(character, " ", defs.Blank))
	if value < 0 || len(character) != 1 {
		c.Fail("%.20q is not one of its tiles, which are %q", character, m.Legend)
	}
	c.charge(showCost)
	cell, inside := m.cellAt(c.vec(0))
	if !inside || m.tiles.Cells[cell] == uint16(value) {
		return 0
	}
	if c.Sim.World.Terrain.EditedCells(m.entity.Entity) == 0 {
		c.charge(len(m.tiles.Cells) / cellsPerInstruction)
	}
	c.Must(c.Sim.World.Terrain.SetTile(m.entity.Entity, cell, uint16(value)))
	return 0
}

// passable returns a test of whether a route may enter a solid cell.
func (m *placedMap) passable(c Call, options schema.Values) func(cell int) bool {
	names := append(options.Strings("through"), options.String("through"))
	editor := m.editor(c, lua.LNil)
	if editor == nil {
		characters := strings.Join(names, "")
		return func(cell int) bool { return strings.IndexByte(characters, m.Legend[m.tiles.Cells[cell]]) >= 0 }
	}
	return func(cell int) bool {
		if !options.Has("through") {
			return false
		}
		centre, _ := m.tiles.Cell(m.columnAndRow(cell))
		name, _ := editor.Name(m.inPixels(centre.Add(m.corner)))
		return slices.Contains(names, name)
	}
}

func route(c Call) int {
	m, options := mapOfSelf(c), c.Record(4)
	from, startsInside := m.cellAt(c.vec(0))
	to, endsInside := m.cellAt(c.vec(2))
	avoided := map[int]bool{}
	for item := range schema.Items(options.Get("avoid")) {
		if cell, inside := m.cellAt(c.Sim.Entities.Position(entity.FromLua(item))); inside {
			avoided[cell] = true
		}
	}
	isPassable, visitsLeft := m.passable(c, options), options.Int("limit")
	search := terrain.Search{
		Tiles:    m.tiles,
		From:     from,
		To:       to,
		Diagonal: options.Bool("diagonal"),
		Open: func(cell int) bool {
			if avoided[cell] {
				return false
			}
			return !m.tiles.Solid(m.columnAndRow(cell)) || isPassable(cell)
		},
		Visit: func() bool {
			c.chargeTime(routeCellCost)
			visitsLeft--
			return visitsLeft >= 0 && startsInside && endsInside
		},
	}
	cells, found := search.Route()
	if !found {
		return c.Return(lua.LNil)
	}
	points := c.newTable()
	for _, cell := range cells {
		c.charge(routeCellCost)
		centre, _ := m.tiles.Cell(m.columnAndRow(cell))
		points.Append(luavalue.Point(c.Sim.VM, centre.Add(m.corner)))
	}
	return c.Return(points)
}
