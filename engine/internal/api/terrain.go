package api

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxTerrains is the most maps in the field at once: each is tested against every bullet.
const maxTerrains = 64

// cellsPerInstruction is the price of copying a map.
const cellsPerInstruction = 32

var (
	xParam = schema.Need("x", schema.Number, "")
	yParam = schema.Need("y", schema.Number, "")
)

var terrainMethods = []function{{
	name: "tile", params: params(xParam, yParam), returns: "string?",
	doc: "Returns the character of its terrain at a point of the field: a dot if that is empty, or nil if it is off the map.",
	call: func(c call) int {
		e := c.livingSelf()
		if cell, inside := c.tileAt(e); inside {
			value := c.World.Ground.Tiles(e.Entity).Cells[cell]
			return c.give(lua.LString(c.legend(e)[value : value+1]))
		}
		return c.give(lua.LNil)
	},
}, {
	name: "set_tile", params: params(xParam, yParam, schema.Need("character", schema.String, "")),
	doc: "Changes its terrain at a point of the field, if that is on the map. " +
		"The first change copies the map, which costs an instruction for every 32 cells.",
	call: func(c call) int {
		e := c.livingSelf()
		cell, inside := c.tileAt(e)
		value := strings.Index(c.legend(e), strings.ReplaceAll(c.text(2), " ", defs.Blank))
		if value < 0 || len(c.text(2)) != 1 {
			c.fail("%.20q is not one of its tiles, which are %q", c.text(2), c.legend(e))
		}
		c.vm.Charge(showCost)
		cells := c.World.Ground.Tiles(e.Entity).Cells
		if !inside || cells[cell] == uint8(value) {
			return 0
		}
		if c.World.EditedCells(e.Entity) == 0 {
			c.vm.Charge(len(cells) / cellsPerInstruction)
		}
		c.must(c.World.SetTile(e.Entity, cell, uint8(value)))
		return 0
	},
}, {
	name: "route", returns: "{ x: number, y: number }[]?", call: route,
	doc: "Returns the centres of the cells on a shortest way through its terrain, without the first and with the last, or nil if there is none. " +
		"The last may be solid. Each cell that is looked at costs about 100 instructions.",
	params: params(xParam, yParam, schema.Need("to_x", schema.Number, ""), schema.Need("to_y", schema.Number, ""), schema.May("options", schema.Record("RouteOptions",
		schema.May("diagonal", schema.Boolean, "It may step so, but never past a corner."),
		schema.May("through", schema.Text(128), "The characters of solid tiles that it may enter, such as doors."),
		schema.May("avoid", schema.List(entityType), "It keeps out of the cells that these are in."),
		schema.May("limit", schema.Integer(1, scene.MaxCells), "It gives up after looking at so many cells.").Or(10_000),
	), "")),
}}

func route(c call) int {
	const cellCost = 100
	e, options := c.livingSelf(), c.record(4)
	from, starts := c.tileAt(e)
	to, ends := c.cellOf(e, motion.Vec{X: c.number(2), Y: c.number(3)})
	tiles, legend, left, avoided := c.World.Ground.Tiles(e.Entity), c.legend(e), options.Int("limit"), map[int]bool{}
	for item := range schema.Items(options.Get("avoid")) {
		if cell, inside := c.cellOf(e, c.position(unwrap[entity](item))); inside {
			avoided[cell] = true
		}
	}
	through := options.String("through")
	search := terrain.Search{Tiles: tiles, From: from, To: to, Diagonal: options.Bool("diagonal"),
		Open: func(cell int) bool {
			return !avoided[cell] && (!tiles.Solid(cell%tiles.Columns, cell/tiles.Columns) || strings.IndexByte(through, legend[tiles.Cells[cell]]) >= 0)
		},
		Visit: func() bool {
			c.vm.ChargeTime(cellCost)
			left--
			return left >= 0 && starts && ends
		},
	}
	cells, found := search.Route()
	if !found {
		return c.give(lua.LNil)
	}
	points := c.list()
	for _, cell := range cells {
		c.vm.Charge(cellCost)
		centre, _ := tiles.Cell(cell%tiles.Columns, cell/tiles.Columns)
		points.Append(c.point(centre.Add(c.position(e))))
	}
	return c.give(points)
}

func (r *Runtime) point(at motion.Vec) *lua.LTable {
	point := r.lua.CreateTable(0, 2)
	point.RawSetString("x", lua.LNumber(at.X))
	point.RawSetString("y", lua.LNumber(at.Y))
	return point
}

func (c call) legend(e *entity) string { return *c.Set.Legends.At(e.def.Look.Terrain) }

// tileAt returns the cell of an entity's terrain at the call's x and y.
func (c call) tileAt(e *entity) (cell int, inside bool) {
	return c.cellOf(e, motion.Vec{X: c.number(0), Y: c.number(1)})
}

func (c call) cellOf(e *entity, at motion.Vec) (cell int, inside bool) {
	tiles := c.World.Ground.Tiles(e.Entity)
	if tiles == nil {
		c.fail("%v has no terrain", e)
	}
	at = at.Sub(c.position(e))
	column, row := int(math.Floor(at.X/tiles.Size)), int(math.Floor(at.Y/tiles.Size))
	return row*tiles.Columns + column, column >= 0 && column < tiles.Columns && row >= 0 && row < tiles.Rows()
}

var raycast = function{
	name: "raycast", returns: "number?, number?, Entity?",
	doc:    "Returns the x and y at which a line first meets a solid tile, and whose it is; or nil.",
	params: params(xParam, yParam, schema.Need("to_x", schema.Number, ""), schema.Need("to_y", schema.Number, "")),
	call: func(c call) int {
		const smallestCell, longestWalk = 4, 1 << 20
		from := motion.Vec{X: c.number(0), Y: c.number(1)}
		way := motion.Vec{X: c.number(2), Y: c.number(3)}.Sub(from)
		c.vm.ChargeTime(c.World.Ground.Len() * (callCost + min(int(way.Len())/smallestCell, longestWalk)))
		contact, met := c.World.Ground.Cast(from, from.Add(way))
		if !met {
			return c.give(lua.LNil)
		}
		at := from.Add(way.Scale(contact.Fraction))
		return c.give(lua.LNumber(at.X), lua.LNumber(at.Y), c.entityOf(contact.Entity).handle)
	},
}
