package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/level"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
)

var (
	propertiesField = schema.Required("properties", schema.Table, "The custom properties set in Tiled, by name.")
	classField      = schema.Required("class", schema.String, "The class set in Tiled, formerly called the type.")

	mapObjectRecord = schema.Record("MapObject",
		schema.Required("id", schema.Integer(0, schema.MaxNumber), "The number by which properties refer to the object."),
		schema.Required("name", schema.String, "The object's name, or an empty string."),
		classField,
		schema.Required("x", schema.Number, "The object's x, as Tiled gives it: for most, that of its top left corner."),
		schema.Required("y", schema.Number, "The object's y, as Tiled gives it: for a tile, usually that of its bottom."),
		schema.Required("width", schema.Number, "The object's width."),
		schema.Required("height", schema.Number, "The object's height."),
		schema.Required("angle", schema.Number, "How the object is turned about its `x` and `y`, in degrees."),
		schema.Required("center", schema.Vec, "The middle of the object, or the first of its `points`."),
		schema.Required("shape",
			schema.Enum("rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"),
			"The object's form."),
		schema.Optional("points", schema.List(schema.Vec), "Where the points of a polygon or a polyline are in the map."),
		schema.Optional("text", schema.String, "What a text object says."),
		schema.Optional("tile", schema.String, "The name of a tile object's tile."),
		schema.Required("layer", schema.String, "The name of the object's layer."),
		schema.Required("visible", schema.Boolean, "The object and its layer are shown."),
		propertiesField,
	)
	mapLayerRecord = schema.Record("MapLayer",
		schema.Required("name", schema.String, "The layer's name."),
		classField,
		schema.Required("kind", schema.Enum("tiles", "objects", "image"), "What the layer holds."),
		schema.Required("visible", schema.Boolean, "The layer and its groups are shown."),
		propertiesField,
	)
	mapRecord = schema.Record("Map",
		schema.Required("width", schema.Number, "The map's width in pixels."),
		schema.Required("height", schema.Number, "The map's height in pixels."),
		schema.Required("columns", schema.Number, "The map's width in tiles."),
		schema.Required("rows", schema.Number, "The map's height in tiles."),
		schema.Required("tile_width", schema.Number, "The width of a cell."),
		schema.Required("tile_height", schema.Number, "The height of a cell."),
		classField,
		propertiesField,
		schema.Required("layers", schema.List(mapLayerRecord), "The map's layers, from back to front, without groups."),
		schema.Required("objects", schema.List(mapObjectRecord), "The objects of all the layers."),
		schema.Required("tiles", schema.Map(schema.String, schema.Table),
			"The properties of each tile that has any, by the name that `Entity:tile` gives it."),
	)
)

func assetMap(c Call) int {
	from, name := c.assetMod()
	c.Must(level.CheckName(name))
	source, err := level.Open(from, name)
	if source != nil {
		c.chargeTime(source.Bytes / defs.MapBytesPerInstruction)
	}
	c.Must(err)
	m := source.Map
	table := c.toRecord(datafile.Record{
		{Name: "width", Value: m.Size().X},
		{Name: "height", Value: m.Size().Y},
		{Name: "columns", Value: float64(m.Columns)},
		{Name: "rows", Value: float64(m.Rows)},
		{Name: "tile_width", Value: float64(m.TileSize.X)},
		{Name: "tile_height", Value: float64(m.TileSize.Y)},
		{Name: "class", Value: m.Class},
		{Name: "properties", Value: datafile.Record(m.Properties)},
		{Name: "layers", Value: describeLayers(m)},
		{Name: "tiles", Value: describeTiles(m)},
	}, nil)
	objects := c.newTable()
	for o := range m.Objects {
		objects.Append(c.describeObject(o))
	}
	table.RawSetString("objects", objects)
	return c.Return(table)
}

func describeLayers(m *tiled.Map) []any {
	layers := []any{}
	for _, l := range m.Layers {
		layers = append(layers, datafile.Record{
			{Name: "name", Value: l.Name},
			{Name: "class", Value: l.Class},
			{Name: "kind", Value: string(l.Kind)},
			{Name: "visible", Value: l.Visible},
			{Name: "properties", Value: datafile.Record(l.Properties)},
		})
	}
	return layers
}

// describeTiles gives a class the properties of its first tile that has any.
func describeTiles(m *tiled.Map) datafile.Record {
	tiles, isListed := datafile.Record{}, map[string]bool{}
	for _, set := range m.Tilesets {
		for _, tile := range set.Tiles {
			if name := set.TileName(tile.ID); len(tile.Properties) > 0 && !isListed[name] {
				tiles = append(tiles, datafile.Field{Name: name, Value: datafile.Record(tile.Properties)})
				isListed[name] = true
			}
		}
	}
	return tiles
}

func (c Call) describeObject(o *tiled.Object) *sandbox.Table {
	table := c.toRecord(datafile.Record{
		{Name: "id", Value: float64(o.ID)},
		{Name: "name", Value: o.Name},
		{Name: "class", Value: o.Class},
		{Name: "x", Value: o.Position.X},
		{Name: "y", Value: o.Position.Y},
		{Name: "width", Value: o.Size.X},
		{Name: "height", Value: o.Size.Y},
		{Name: "angle", Value: o.Angle},
		{Name: "shape", Value: string(o.Shape)},
		{Name: "layer", Value: o.Layer.Name},
		{Name: "visible", Value: o.Visible && o.Layer.Visible},
		{Name: "properties", Value: datafile.Record(o.Properties)},
	}, nil)
	table.RawSetString("center", schema.FromVec(o.Centre()))
	if o.Text != nil {
		table.RawSetString("text", c.longString(o.Text.Text))
	}
	if o.Tile.Set != nil {
		table.RawSet(lua.LString("tile"), c.longString(o.Tile.Set.TileName(o.Tile.ID)))
	}
	if len(o.Points) > 0 {
		c.charge(tableCost + 2*valueCost*len(o.Points))
		points := c.newTable()
		for _, point := range o.Points {
			points.Append(schema.FromVec(o.Place(point)))
		}
		table.RawSetString("points", points)
	}
	return table
}
