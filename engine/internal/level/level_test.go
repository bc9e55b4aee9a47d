package level

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// tileset has eight tiles of 16 pixels, and then a tree of 32 × 48 as number 9.
const tileset = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="../t.png"/>
	<tile id="1" type="wall"><properties><property name="Solid" value="true"/></properties></tile>
	<tile id="2" type="ledge"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
	<tile id="3"><properties><property name="slope" value="up"/></properties></tile>
	<tile id="4"><objectgroup><object x="0.2" y="8" width="15.9" height="8.3"/></objectgroup></tile>
	<tile id="5"><objectgroup><object x="2" y="2" width="12" height="12"><ellipse/></object></objectgroup></tile>
	<tile id="6" type="vine"><properties><property name="solid" type="bool" value="false"/></properties></tile>
	<tile id="7" type="glass"><properties><property name="opaque" type="bool" value="false"/></properties>
		<objectgroup><object width="4" height="16"/></objectgroup></tile>
</tileset>
<tileset firstgid="9" name="trees"><tile id="0" type="tree"><image source="../tree.png"/>
	<objectgroup><object x="12" y="20" width="10" height="28"/></objectgroup></tile></tileset>`

func mapFile(attributes, layers string) string {
	return `<map orientation="orthogonal" ` + attributes + ` tilewidth="16" tileheight="16">` + tileset + layers + `</map>`
}

func layer(name, properties string, columns int, gids ...uint32) string {
	if properties != "" {
		properties = `<properties><property name="` + properties + `"/></properties>`
	}
	return fmt.Sprintf(`<layer name=%q width="%d" height="%d">%s<data encoding="csv">%s</data></layer>`,
		name, columns, len(gids)/columns, properties, strings.ReplaceAll(strings.Trim(fmt.Sprint(gids), "[]"), " ", ","))
}

func load(name, text string) (*Level, error) {
	found := new(mod.Reader).Read(fstest.MapFS{
		"mod.toml": {Data: []byte("id = 'm'")},
		"init.lua": {Data: []byte("asset.map()")},
		"t.png":    {Data: pngfile.Encode(image.NewGray(image.Rect(0, 0, 128, 16)))},
		"tree.png": {Data: pngfile.Encode(image.NewGray(image.Rect(0, 0, 32, 48)))},
		"maps/a.tx": {Data: []byte(`<template><object type="chest" width="4">
			<properties><property name="gold" type="int" value="5"/><property name="key" value="red"/></properties>
			</object></template>`)},
		name: {Data: []byte(text)},
	}, "m")
	source, err := Open(found.Mods[0], name)
	if err != nil {
		return nil, err
	}
	return source.Level(found.Mods[0], map[string]bool{})
}

func mustLoad(t *testing.T, attributes, layers string) *Level {
	t.Helper()
	l, err := load("maps/a.tmx", mapFile(attributes, layers))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// sketch draws what blocks with a character for every four pixels: # is solid, and - is one-way.
func sketch(tiles *scene.TileMap) string {
	var text strings.Builder
	for y := 2.0; y < float64(tiles.Rows())*tiles.Size; y += 4 {
		text.WriteByte('\n')
		for x := 1.9; x < float64(tiles.Columns)*tiles.Size; x += 4 {
			tile := tiles.Tile(int(x/tiles.Size), int(y/tiles.Size))
			switch {
			case tiles.Touches(motion.Vec{X: x, Y: y}, motion.Hitbox{}):
				text.WriteByte('#')
			case tile != nil && (tile.OneWay || tile.Ledges != nil):
				text.WriteByte('-')
			default:
				text.WriteByte('.')
			}
		}
	}
	return text.String()
}

func wantSketch(t *testing.T, l *Level, want string) {
	t.Helper()
	if got := sketch(&l.Tiles); got != strings.ReplaceAll(want, "\t", "") {
		t.Errorf("what blocks is%s\nwant%s", got, want)
	}
}

const flipX, flipY, flipDiagonal = 1 << 31, 1 << 30, 1 << 29

func TestTilesBlockByTheirPropertiesAndShapesWhateverTheirFlips(t *testing.T) {
	l := mustLoad(t, `width="10" height="1"`, layer("a", "", 10, 1, 2, 3, 4, 4|flipX, 4|flipY, 5, 5|flipDiagonal, 6, 7))
	wantSketch(t, l, `
		....####----....#....###......##........
		....####----...###....##......##.##.....
		....####----..#####....#####..##.##.....
		....####----.#######....####..##........`)
	if half := l.Tiles.Tile(6, 0).Shape; len(half) != 1 || half[0].Left != 0 || half[0].Right != 1 {
		t.Errorf("a shape that was drawn a little off its tile's edges is %v", half)
	}
}

func TestALayerMakesItsTilesSolidEvenIfItIsHiddenButNotIfItIsDistant(t *testing.T) {
	hidden := strings.Replace(layer("a", "solid", 5, 1, 7, 5, 0, 0), "<layer", `<layer visible="0"`, 1)
	distant := strings.Replace(layer("b", "", 5, 0, 0, 0, 2, 0), "<layer", `<layer parallaxx="0.5"`, 1)
	l := mustLoad(t, `width="5" height="1"`, hidden+distant+layer("c", `solid" value="false`, 5, 0, 0, 0, 0, 2))
	wantSketch(t, l, `
		####................
		####................
		####....####........
		####....####........`)
}

func TestLargeTilesAndObjectsBlockInEveryCellThatTheyCover(t *testing.T) {
	l := mustLoad(t, `width="6" height="2"`, layer("a", "", 6, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 3)+`
		<objectgroup><properties><property name="solid" type="bool" value="true"/></properties>
			<object x="32" y="32"><polygon points="0,0 64,0 64,-16"/></object>
			<object x="40" y="0" width="12" height="8"/>
		</objectgroup>
		<objectgroup><object gid="2" x="64" y="4" width="8" height="4"/><object width="96" height="32"/></objectgroup>`)
	wantSketch(t, l, `
		..........###...##......
		...###....###...........
		...###..................
		...###..................
		...###..............--##
		...###............######
		...###........##########
		...###....##############`)
}

func isInside(point motion.Vec, polygon []motion.Vec) (inside bool) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.Y > point.Y) != (b.Y > point.Y) && point.X < a.X+(point.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}

func TestAnyPolygonBlocksJustWhatItCovers(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var polygon []motion.Vec
		var points string
		for angle := 0.0; angle < 330; angle += 30 + 60*random.Float64() {
			point := motion.Direction(angle).Scale(10 + 40*random.Float64()).Add(motion.Vec{X: 40, Y: 40})
			point = motion.Vec{X: math.Round(point.X), Y: math.Round(point.Y)}
			polygon, points = append(polygon, point), points+fmt.Sprintf("%v,%v ", point.X, point.Y)
		}
		l := mustLoad(t, `width="5" height="5"`, `<objectgroup><object>
			<properties><property name="solid"/></properties><polygon points="`+points+`"/></object></objectgroup>`)
		for range 500 {
			at := motion.Vec{X: 80 * random.Float64(), Y: 80 * random.Float64()}
			want := isInside(at, polygon)
			isNearEdge := slices.ContainsFunc([]motion.Vec{{X: 0.1}, {X: -0.1}, {Y: 0.1}, {Y: -0.1}},
				func(step motion.Vec) bool { return isInside(at.Add(step), polygon) != want })
			if !isNearEdge && l.Tiles.Touches(at, motion.Hitbox{}) != want {
				t.Fatalf("seed %d: at %v, it should be %v that %s blocks", seed, at, want, points)
			}
		}
	}
}

// copyOfLevel keeps edits as a match does.
type copyOfLevel struct {
	scene.TileMap
	layers map[[2]int]uint16
}

func (c *copyOfLevel) Tile(layer, cell int) (uint16, bool) {
	number, isEdited := c.layers[[2]int{layer, cell}]
	return number, isEdited
}

func (c *copyOfLevel) SetTile(layer, cell int, number uint16) error {
	c.layers[[2]int{layer, cell}] = number
	return nil
}

func (c *copyOfLevel) SetKind(cell int, kind uint16) error {
	c.Cells[cell] = kind
	return nil
}

func edit(l *Level) (*Editor, *copyOfLevel) {
	c := &copyOfLevel{l.Tiles, map[[2]int]uint16{}}
	c.Cells = slices.Clone(c.Cells)
	return &Editor{Level: l, Edits: c, Charge: func(int) {}}, c
}

func TestAnEditBlocksAsIfTheMapHadBeenSavedWithIt(t *testing.T) {
	for _, size := range []string{`tilewidth="16" tileheight="16"`, `tilewidth="32" tileheight="16"`} {
		random := rand.New(rand.NewPCG(1, 0))
		gids := make([]uint32, 36)
		saved := func() *Level { return mustLoad(t, `width="6" height="6" `+size, layer("a", "", 6, gids...)) }
		editor, edited := edit(saved())
		for range 150 {
			cell, gid := random.IntN(len(gids)), random.IntN(9)
			name := fmt.Sprint("t:", gid-1)
			gids[cell] = uint32(gid)
			if gid == 0 {
				name = Empty
			}
			at := editor.Level.cornerOf(editor.Level.layers[0], cell)
			if err := editor.Set(at, name); err != nil {
				t.Fatal(err)
			}
			if got, want := sketch(&edited.TileMap), sketch(&saved().Tiles); got != want {
				t.Fatalf("with %s, after putting %s at %v it is%s\nwant%s", size, name, at, got, want)
			}
		}
	}
}

func TestTheTileAtAPointIsTheOneThatBlocksOrElseTheForemost(t *testing.T) {
	l := mustLoad(t, `width="3" height="3"`, layer("floor", "", 3, 1, 1, 1, 1, 1, 1, 1, 1, 0)+
		layer("walls", "", 3, 2, 0, 0, 0, 0, 0, 9, 0, 0)+layer("decor", "", 3, 7, 7, 0, 0, 0, 0, 0, 0, 0))
	editor, edited := edit(l)
	for _, step := range []struct {
		x, y      float64
		set, want string
	}{
		{1, 1, "", "wall"}, {17, 1, "", "vine"}, {33, 1, "", "t:0"}, {33, 33, "", Empty},
		{1, 1, Empty, "vine"}, {33, 1, "wall", "wall"}, {33, 1, Empty, "t:0"}, {1, 33, "t:0", "t:0"},
	} {
		at := motion.Vec{X: step.x, Y: step.y}
		if err := editor.Set(at, step.set); (err != nil) != (step.set == "") {
			t.Fatal(err)
		}
		if got, inside := editor.Name(at); got != step.want || !inside {
			t.Errorf("%+v gave %q", step, got)
		}
	}
	if got := sketch(&edited.TileMap); strings.Contains(got, "#") {
		t.Errorf("the wall and the tree are gone, yet there is%s", got)
	}
	if _, inside := editor.Name(motion.Vec{X: -1}); inside {
		t.Error("a point beside the map is on it")
	}
}

func TestAnEmptyCellThatIsFlippedIsEmpty(t *testing.T) {
	editor, _ := edit(mustLoad(t, `width="1" height="1"`, layer("a", "solid", 1, flipX)))
	if name, _ := editor.Name(motion.Vec{}); name != Empty {
		t.Errorf("it holds %s", name)
	}
}

func TestEditsAreDroppedIfALayersRulesHaveChanged(t *testing.T) {
	with := func(property string) *Level {
		return mustLoad(t, `width="1" height="1"`, layer("a", "solid", 1, 0)+layer("b", property, 1, 0))
	}
	if !with("solid").HasTilesOf(with("solid")) || with("solid").HasTilesOf(with("")) {
		t.Error("a tile that was put in the layer would block as it did before")
	}
}

func TestEveryPointOfATilesShapeIsPaidFor(t *testing.T) {
	const points = 10_000
	l := mustLoad(t, `width="1" height="1"`, `<tileset firstgid="20" tilewidth="16" tileheight="16">
		<image source="../t.png"/><tile id="0"><objectgroup><object>
		<polyline points="`+strings.Repeat("1,1 ", points)+`"/></object></objectgroup></tile></tileset>`+
		layer("a", `solid" value="false`, 1, 20))
	editor, _ := edit(l)
	charged := 0
	editor.Charge = func(steps int) { charged += steps }
	editor.Name(motion.Vec{})
	if min(l.Work, charged) < points {
		t.Errorf("loading takes %d steps, and finding the tile %d", l.Work, charged)
	}
}

func packedZeros(bytesLong int) string {
	var packed bytes.Buffer
	stream := zlib.NewWriter(&packed)
	_, _ = stream.Write(make([]byte, bytesLong)) // a buffer cannot fail
	stream.Close()
	return `<data encoding="base64" compression="zlib">` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `</data>`
}

func TestWhatCannotBeUsedIsRefusedByName(t *testing.T) {
	small := func(layers string) string { return mapFile(`width="2" height="1"`, layers) }
	oriented := func(name string) string { return strings.Replace(small(""), "orthogonal", name, 1) }
	huge := `<layer width="1024" height="1024">` + packedZeros(4<<20) + `</layer>`
	for _, c := range [][2]string{
		{oriented("isometric"), "maps/a.tmx: it is a map whose orientation is isometric, and only orthogonal"},
		{oriented("hexagonal"), "orientation is hexagonal"},
		{oriented("staggered"), "orientation is isometric (staggered)"},
		{small(`<tileset source="../../art/b.tsx"/>`), `"../../art/b.tsx" is outside the mod…Replace Tileset`},
		{small(`<tileset source="C:\art\b.tsx"/>`), "is outside the mod"},
		{small(`<tileset source="b.tsx"/>`), `the tileset maps/b.tsx: there is no file "maps/b.tsx"`},
		{small(`<tileset source="a.tx"/>`), "it holds a template, and not a tileset"},
		{strings.Replace(small(""), "t.png", "u.png", 1), `maps/a.tmx: the tileset "t": its image is missing…"u.png"`},
		{strings.Replace(small(""), "t.png", "T.png", 1), "the letter case must match"},
		{strings.Replace(small(""), `"up"`, `"steep"`, 1), `the slope of tile t:3 is "steep"`},
		{small(layer("a", "", 2, 1, 77)), `"a": at 1, 0: it has a tile that none of its tilesets has`},
		{small(`<layer name="a" mode="multiply"/>`), `the layer "a": the mode of its layer is "multiply"`},
		{small(`<layer opacity="half"/>`), `"half", and should be a number`},
		{small(`<layer width="2" height="1"><data encoding="csv">1</data></layer>`), "not the 2 × 1"},
		{small(`<layer width="2" height="1">` + packedZeros(32<<20) + `</layer>`), "there are too many"},
		{small(`<layer width="16000000" height="16000000"><data>0</data></layer>`), "over 16777216 cells"},
		{mapFile(`width="1024" height="1024"`, strings.Repeat(huge, 17)), "over 16777216 cells"},
		{mapFile(`width="2000" height="2000"`, ""), "2000 × 2000 tiles"},
		{small(strings.Repeat("<group>", 99)), "deep within one another"},
		{small(strings.Repeat("<imagelayer/>", 200)), "only 128 layers"},
		{small(`<layer opacity="` + strings.Repeat("0", 100) + `"/>`), "should be a number"},
		{small(`<objectgroup><properties>` + strings.Repeat("<property/>", 3000) + `</properties>` +
			strings.Repeat("<object/>", 1000) + `</objectgroup>`), "points and properties in all"},
		{small("")[:300], "damaged or cut short"},
		{`{"type": "map",}`, "line 1: JSON allows no comma"},
		{`{"orientation": "orthogonal", "layers": [], "tilewidth": 1, "tileheight": 1, "properties": {}}`, "Tiled 1.2"},
	} {
		_, err := load("maps/a.tmx", c[0])
		for part := range strings.SplitSeq(c[1], "…") {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("the error is %v, which lacks %q", err, part)
			}
		}
	}
}

func FuzzLevel(f *testing.F) {
	f.Add(mapFile(`width="2" height="2"`, layer("a", "solid", 2, 4|flipX, 9, 6, 0)+`<group offsetx="3"><objectgroup>
		<object template="a.tx" x="3"><properties><property name="solid"/></properties><polyline points="0,0 9,9"/></object>
		<object gid="9" rotation="30"/><object><text wrap="1">Hi</text></object></objectgroup></group>
		<imagelayer><image source="../t.png" trans="000000"/></imagelayer>
		<layer width="1" height="1">`+packedZeros(4)+`</layer>`))
	f.Add(`{"type": "map", "orientation": "orthogonal", "infinite": true, "tilewidth": 16, "tileheight": 8, "tilesets": [
		{"firstgid": 1, "image": "../t.png", "tilewidth": 16, "tileheight": 16, "tiles": [{"id": 0, "objectgroup":
			{"objects": [{"polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 2}, {"x": 3, "y": 30}]}]}}]}],
		"layers": [{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 0]}],
			"properties": [{"name": "a", "type": "list", "value": [{"type": "class", "value": {"b": 1}}]}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := load("maps/a.tmx", text)
		if err != nil {
			return
		}
		editor, _ := edit(l)
		_ = editor.Set(motion.Vec{X: 1, Y: 1}, "t:3") // it may have no such tile
		for _, tile := range l.Tiles.Tiles {
			pieces := slices.Concat(tile.Shape, tile.Ledges)
			isInvalid := func(p motion.Piece) bool { return !p.Valid() }
			if len(tile.Shape) > scene.MaxTilePieces || slices.ContainsFunc(pieces, isInvalid) {
				t.Errorf("it has the tile %+v", tile)
			}
		}
		if _, err := json.Marshal(l.Tiles); err != nil {
			t.Error(err)
		}
	})
}
