package engine_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/scene"
)

// caveTiles has plain tiles, which a solid layer makes walls; 2 is a door, 3 a slope, and 4 a slab with a shape.
const caveTiles = `<tileset name="cave" tilewidth="10" tileheight="10"><image source="cave.png"/>
	<tile id="1" type="door"><properties><property name="key" value="red"/></properties></tile>
	<tile id="2"><properties><property name="slope" value="up"/></properties></tile>
	<tile id="3"><objectgroup><object y="5" width="10" height="5"/></objectgroup></tile></tileset>`

const (
	caveCells = `1,0,0,0,0,0,2,0,0,0,
1,0,0,0,0,0,1,0,0,0,
1,0,4,0,3,1,1,0,0,0,
1,1,1,1,1,1,1,1,1,1`
	caveObjects = `<object id="1" name="first" type="m:coin" x="10" y="0" width="4" height="6"><properties>
			<property name="worth" type="int" value="5"/><property name="opens" type="object" value="2"/>
			<property name="route" type="object" value="3"/><property name="exit" type="object" value="4"/>
			<property name="glow" type="color" value="#80ff0000"/><property name="note">two
lines</property><property name="stats" type="class"><properties><property name="rare" type="bool" value="true"/>
			</properties></property></properties></object>
		<object id="2" name="gate" template="zone.tx" x="70" y="0"/>
		<object id="3" name="patrol" x="0" y="0"><polyline points="0,0 30,0 30,40"/></object>
		<object id="4" type="marker" x="80" y="20"><point/></object>
		<object id="5" name="bat" type="coin" x="20" y="10"><polyline points="0,0 20,0"/>
			<properties><property name="loop" type="bool" value="true"/></properties></object>`
)

func caveMap(cells, objects string) string {
	return `<map orientation="orthogonal" width="10" height="4" tilewidth="10" tileheight="10">
		<tileset firstgid="1" source="cave.tsx"/>
		<layer name="rock" width="10" height="4"><properties><property name="solid" type="bool" value="true"/></properties>
		<data encoding="csv">` + cells + `</data></layer><objectgroup name="things">` + objects + `</objectgroup></map>`
}

const caveScript = `
define.terrain("m:cave", { file = "maps/cave.tmx", scale = 5 })
define.entity("m:cave", { terrain = "m:cave", on_hit = function(_, hit) print("hit", hit.x) end })
define.entity("m:coin", { hitbox = { circle = 5 }, sensor = true, run = function(self)
  state.seen = state.seen or self.data.opens and self.data.opens.data.size
end })
define.entity("m:zone", {})
define.entity("m:box", { hitbox = { box = { 20, 20 } }, body = { gravity = 2400 } })
define.entity("m:eye", { sight = 900 })
define.bullet("m:pip", {})
on("player_joined", function(player) player.team = "t" .. player.id end)
define.game("m:game", { field = { 500, 200 }, fog = FOG, run = function()
  state.cave = spawn("m:cave")
  state.things = state.cave:spawn_objects()
end })`

func caveMod(script string) files {
	mods := oneMod(script)
	mods["m/maps/cave.tmx"] = caveMap(caveCells, caveObjects)
	mods["m/maps/cave.tsx"] = caveTiles
	mods["m/maps/cave.png"] = string(pngfile.Encode(image.NewGray(image.Rect(0, 0, 40, 10))))
	mods["m/maps/zone.tx"] = `<template><object type="zone" width="10" height="20">
		<properties><property name="size" value="big"/></properties></object></template>`
	return mods
}

func startCave(t *testing.T) *testMatch {
	return start(t, caveMod(caveScript), engine.Setup{Game: "m:game", Record: true}).run(1)
}

// wantEval checks what a line of Lua prints, with spaces for its tabs.
func (r *testMatch) wantEval(line, want string) {
	r.t.Helper()
	if got := strings.ReplaceAll(r.eval(line), "\t", " "); got != want {
		r.t.Errorf("%s printed %q, want %q", line, got, want)
	}
}

func TestBodiesBulletsAndRoutesMeetATiledMap(t *testing.T) {
	r := startCave(t)
	r.eval(`for i, name in ipairs{ "a", "b", "c" } do state[name] = spawn("m:box", vec(25 + 50 * i, 20)) end`)
	r.run(60).wantEval("print(state.a.y, state.b.y, state.a.grounded)", "140 115 true")
	r.eval("state.c.vx = 100")
	r.run(80).wantEval("print(state.c.x, state.c.y)", "290 90") // up the slope, and as far as the wall
	r.eval(`state.a:fire("m:pip", { angle = 180, speed = 600 })`)
	r.run(10).wantPrinted("hit\t50")

	r.wantEval("print(state.cave:route(75, 25, 425, 25))", "nil")
	r.wantEval(`print(#state.cave:route(75, 25, 425, 25, { through = "door" }))`, "7")
	r.wantEval(`local c = state.cave print(c:tile(325, 25), c:tile(5, 5, "rock"), c:tile(75, 25), c:tile(-1, 0))`,
		"door cave:0 . nil")
	r.eval(`state.cave:set_tile(75, 175, ".") state.cave:set_tile(425, 25, state.cave:tile(325, 25))`)
	r.run(30).wantEval(`print(state.a.y > 200, state.cave:tile(425, 25))`, "true door")
	r.wantEval(`print(select(2, pcall(state.cave.set_tile, state.cave, 0, 0, "dor")):match("no tile.*"))`,
		`no tile "dor": give a tile's class, or its tileset and id, such as "cave:0"`)
}

func TestObjectsAreSpawnedWithTheirPropertiesAndLinesAreFollowed(t *testing.T) {
	r := startCave(t)
	r.eval("state.coin, state.gate = state.things.first, state.things.gate")
	r.wantEval("print(#state.things, state.coin.position, state.gate.hitbox.box[2], state.seen)", "3 vec(60, 15) 100 big")
	r.wantEval(`local d = state.coin.data
		print(d.worth, d.opens == state.gate, d.route, d.exit, d.glow, #d.note, d.stats.rare)`,
		"5 true m:cave/patrol vec(400, 100) #ff000080 9 true")
	r.wantEval("print(state.coin:follow(state.coin.data.route), #state.cave:spawn_objects())", "3.5 3")
	r.run(240-r.Tick()).wantEval("print(state.coin.position, state.things.bat.position)", "vec(210, 215) vec(100, 50)")
	r.wantEval("state.cave:destroy() print(#world.find{})", "0")
}

func TestAssetMapDescribesObjectsInBothPhases(t *testing.T) {
	const describe = `local map = asset.map("maps/cave.tmx") local o = map.objects
		print(map.width, map.layers[1].properties.solid, map.tiles.door.key, o[1].name, o[1].class, o[1].x, o[1].height,
			o[1].properties.opens, o[2].class, o[2].properties.size, o[3].shape, o[3].points[3].y, o[4].layer)`
	const want = "100 true red first m:coin 10 6 2 zone big polyline 40 things"
	r := start(t, caveMod(describe), engine.Setup{})
	r.wantPrinted(strings.ReplaceAll(want, " ", "\t"))
	r.run(1).wantEval(describe, want)
}

func TestSavingAMapChangesWhatDiffersAndLeavesTheRest(t *testing.T) {
	r := startCave(t)
	r.eval(`state.box = spawn("m:box", vec(75, 20)) state.things.bat:destroy() state.cave:set_tile(325, 25, ".")`)
	r.run(60)
	moved := strings.Replace(caveObjects, `x="70" y="0"`, `x="80" y="0"`, 1) + `<object id="9" name="new" type="coin"/>`
	must(t, r.save(files{"m/maps/cave.tmx": caveMap(caveCells, moved)}))
	r.wantEval(`local was, is = state.things, state.cave:spawn_objects()
		print(#is, is.first == was.first, is.bat, was.gate.alive, is.gate.x, is.first.data.opens == is.gate, is.new.x)`,
		"3 true nil false 425 true 0")
	r.wantEval("print(state.cave:tile(325, 25))", ".")

	must(t, r.save(files{"m/maps/cave.tmx": caveMap(strings.Replace(caveCells, "1,0,0", "1,1,0", 1), "")}))
	r.run(10).wantEval("print(#world.find{}, state.cave:tile(75, 25), state.box.position)", "2 cave:0 vec(75, 140)")
	must(t, r.save(files{"m/maps/cave.tsx": strings.Replace(caveTiles, "door", "hatch", 1)}))
	r.wantEval("print(state.cave:tile(325, 25))", "hatch")

	wantParts(t, r.save(files{"m/maps/cave.tmx": "<map"}), "maps/cave.tmx: it is damaged or cut short")
	r.faults = nil
	r.wantEval("print(state.box.position)", "vec(75, 140)")
}

func TestASaveRenewsOnlyTheReferencesToWhatHasChanged(t *testing.T) {
	r := startCave(t)
	r.eval(`state.data = state.things.first.data state.data.route = "its own"`)
	must(t, r.save(files{"m/maps/cave.tmx": caveMap(caveCells, strings.Replace(caveObjects, `x="80"`, `x="90"`, 1))}))
	r.wantEval("print(state.data.route, state.data.exit)", "its own vec(450, 100)")
}

func TestALineThatIsRenamedIsStillFollowed(t *testing.T) {
	r := startCave(t)
	for name, path := range map[string]string{"owl": "m:cave/owl", strings.Repeat("o", 99): "m:cave/5"} {
		must(t, r.save(files{"m/maps/cave.tmx": caveMap(caveCells, strings.Replace(caveObjects, "bat", name, 1))}))
		r.eval(fmt.Sprintf("state.bird = state.cave:spawn_objects().%s", name))
		r.run(10).wantEval("print(state.bird.data.path, state.bird.vx)", path+" 100")
	}
}

func TestAnInfiniteMapThatGrowsToTheLeftStaysInPlace(t *testing.T) {
	infinite := func(chunks string) files {
		return files{"m/maps/cave.tmx": `<map orientation="orthogonal" infinite="1" tilewidth="10" tileheight="10">
			<tileset firstgid="1" source="cave.tsx"/><layer><data encoding="csv">
			<chunk x="-2" y="0" width="2" height="1">0,2</chunk>` + chunks + `</data></layer>
			<objectgroup><object id="1" name="a" type="coin" x="-5" y="5"/></objectgroup></map>`}
	}
	mods := caveMod(caveScript)
	maps.Copy(mods, infinite(""))
	r := start(t, mods, engine.Setup{Game: "m:game"}).run(1)
	const look = "print(state.cave:tile(75, 25), state.things.a.position, state.things.a.alive)"
	r.wantEval(look, "door vec(75, 25) true")
	must(t, r.save(infinite(`<chunk x="-4" y="-1" width="2" height="1">1,1</chunk>`)))
	r.wantEval(look, "door vec(75, 25) true")
	r.wantEval("print(state.cave.position)", "vec(-100, -50)")
}

func TestUnderFogATiledWallHidesWhatIsEditedBehindIt(t *testing.T) {
	r := start(t, caveMod("FOG = { cell = 50 }"+caveScript), engine.Setup{Game: "m:game"})
	ann := r.join("Ann")
	r.run(1).eval(`spawn("m:eye", { x = 75, y = 25, team = "t1" })`)
	r.eval(`state.cave:set_tile(175, 25, "cave:3") state.cave:set_tile(425, 25, "cave:3")`)
	v := r.run(20).watch(ann, delayedBy(1, 3), 1)
	for range 20 {
		r.Step()
		v.exchange()
	}
	for id, look := range v.view.Scene.Looks.All() {
		if look.Terrain == 0 {
			continue
		}
		edits, tiles := v.view.LayerEdits(), v.view.Terrain(id)
		got := fmt.Sprint(edits.Tile(id, 1, 3, 0), tiles.Solid(3, 0), edits.Tile(id, 1, 8, 0), tiles.Solid(8, 0))
		if got != "4 true 0 false" {
			t.Errorf("of the near edit and the far one, Ann has %s", got)
		}
		return
	}
	t.Error("Ann has no terrain")
}

func TestCheckWarnsOfAnObjectWhoseClassIsNoEntity(t *testing.T) {
	mods := caveMod("FOG = nil" + caveScript)
	mods["m/maps/cave.tmx"] = caveMap(caveCells, `<object type="m:con"/><object type="marker"/>`)
	warnings := open(t, mods.write(t, t.TempDir())).Warnings("m")
	if len(warnings) != 1 {
		t.Fatalf("the warnings are %v", warnings)
	}
	wantParts(t, warnings[0], `maps/cave.tmx: an object has the class "m:con"…"m:coin"`)
}

func TestClientsAreSentNoMapFileAndNoProperty(t *testing.T) {
	r := startCave(t)
	sent, err := json.Marshal(r.Catalog())
	must(t, err)
	var received scene.Catalog
	must(t, json.Unmarshal(sent, &received))
	if diff := cmp.Diff(r.Catalog().Terrains, received.Terrains, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	for hash, data := range r.Assets() {
		if _, err := pngfile.Decode(data); err != nil {
			t.Errorf("the asset %s: %v", hash, err)
		}
	}
	if bytes.Contains(sent, []byte("worth")) || len(r.Assets()) != 2 {
		t.Errorf("it has %d assets, and is %s", len(r.Assets()), sent)
	}
}

func TestTheGuideGetsTwoPlayersOntoAMap(t *testing.T) {
	guide, err := os.ReadFile("../docs/maps.md")
	must(t, err)
	_, script, _ := strings.Cut(string(guide), "```lua")
	script, _, _ = strings.Cut(script, "```")
	mods := caveMod(strings.ReplaceAll(script, "cave:", "m:"))
	mods["m/maps/cave.tmx"] = strings.ReplaceAll(caveMap(caveCells, ""), `"10" tileheight="10"`, `"48" tileheight="48"`)
	hero, err := os.ReadFile("../tools/internal/scaffold/templates/platformer/sprites/hero.aseprite")
	must(t, err)
	mods["m/sprites/hero.aseprite"] = string(hero)
	mods["m/maps/cave.tmx"] = strings.Replace(mods["m/maps/cave.tmx"], "1,0,0,0,0,0,2", "0,0,0,0,0,0,2", 1)
	r := start(t, mods, engine.Setup{Game: "m:game"})
	r.join("Ann")
	r.join("Bo")
	r.run(60).wantEval("for _, player in ipairs(world.players()) do print(player.entity.grounded) end", "true true")
}

func TestAListInAClassIsReadFromJSONAsFromXML(t *testing.T) {
	mods := oneMod(`print(asset.map("a.tmj").properties.chest.coins[2])`)
	mods["m/a.tmj"] = `{"type": "map", "orientation": "orthogonal", "width": 1, "height": 1,
		"tilewidth": 16, "tileheight": 16, "properties": [{"name": "chest", "type": "class",
		"value": {"coins": [{"type": "int", "value": 1}, {"type": "int", "value": 7}]}}]}`
	start(t, mods, engine.Setup{}).wantPrinted("7")
}

const caveProject = `{"propertyTypes": [
	{"name": "Way", "type": "enum", "storageType": "string", "values": ["left", "right"]},
	{"name": "zone", "type": "class", "members": [{"name": "size", "type": "string", "value": "small"},
		{"name": "way", "type": "string", "propertyType": "Way", "value": "left"},
		{"name": "loot", "type": "class", "propertyType": "Loot", "value": {"coins": 5}}]},
	{"name": "Loot", "type": "class", "members": [{"name": "coins", "type": "int", "value": 1},
		{"name": "gems", "type": "int", "value": 2}, {"name": "glow", "type": "color", "value": "#ff0000ff"}]}]}`

func TestAProjectGivesClassesTheirDefaultsAndTypes(t *testing.T) {
	mods := caveMod(caveScript)
	mods["m/maps/cave.tmx"] = caveMap(caveCells, `<object id="1" template="zone.tx"><properties>
		<property name="loot" type="class" propertytype="Loot"><properties>
		<property name="gems" type="int" value="9"/></properties></property></properties></object>`)
	mods["m/a.tmj"] = `{"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "class": "zone",
		"tilewidth": 16, "tileheight": 16, "properties": [{"name": "loot", "type": "class", "propertytype": "Loot",
		"value": {"glow": "#80112233"}}]}`
	r := start(t, mods, engine.Setup{Game: "m:game"}).run(1)
	must(t, r.save(files{"m/cave.tiled-project": caveProject}))
	const show = "print(p.size, p.way, p.loot.coins, p.loot.gems, p.loot.glow)"
	r.wantEval(`local p = asset.map("maps/cave.tmx").objects[1].properties `+show, "big left 5 9 #0000ff")
	r.wantEval(`local p = asset.map("a.tmj").properties `+show, "small left 5 2 #11223380")

	endless := strings.Replace(caveProject, `"propertyType": "Loot"`, `"propertyType": "zone"`, 1)
	plain := caveMap(caveCells, `<object id="1" type="zone"/>`)
	wantParts(t, r.save(files{"m/cave.tiled-project": endless, "m/maps/cave.tmx": plain}), "holds itself")
	r.faults = nil
}
