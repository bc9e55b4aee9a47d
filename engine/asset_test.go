package engine_test

import (
	"image"
	"maps"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/aseprite/asewrite"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/scene"
)

// heroFile has four frames of one pixel, the last of which lasts for some milliseconds.
func heroFile(shade byte, last uint16, tags ...asewrite.Tag) string {
	opening := [][]byte{
		asewrite.Layer{Flags: 1, Opacity: 255}.Chunk(), asewrite.Tags(tags...),
		asewrite.Cel{}.Image(1, 1, []byte{shade, 0, 0, 255}),
	}
	return string(asewrite.File(asewrite.Header{Width: 1, Height: 1, Depth: 32},
		asewrite.Frame{Milliseconds: 100, Chunks: opening}, asewrite.Frame{Milliseconds: 200},
		asewrite.Frame{Milliseconds: 50}, asewrite.Frame{Milliseconds: last}))
}

var heroTags = []asewrite.Tag{{Name: "idle", To: 1}, {Name: "swing", From: 1, To: 3, Repeat: 2}}

func assetMod(script string) files {
	mods := oneMod(script)
	mods["m/hero.aseprite"] = heroFile(1, 250, heroTags...)
	mods["m/sheet.png"] = string(pngfile.Encode(image.NewGray(image.Rect(0, 0, 28, 10))))
	mods["m/title.ttf"] = string(goregular.TTF)
	mods["m/story.txt"] = "\uFEFFOnce\r\nupon"
	mods["m/items.csv"] = "name;price\r\naxe;1,5\r\n;\r\n"
	mods["m/items.json"] = `{"z": [1, null, 3], "a": {"b": true}}`
	mods["m/items.toml"] = "[axe]\nprice = 2"
	return mods
}

const heroScript = `define.sprite("m:hero", { file = "hero.aseprite" })
	define.sprite("m:sheet", { file = "sheet.png", frames = 3, spacing = 1, margin = 1, fps = 4,
		animations = { idle = { from = 3, to = 1 }, hit = { from = 2, to = 3, fps = 10, loop = false } } })
	define.entity("m:hero", { sprite = "m:hero", body = { animations = { stand = "idle" } } })
	define.game("m:game", { run = function() state.hero = spawn("m:hero") end })`

func TestPlayingAnAnimationCostsOneRecordAndTellsItsLength(t *testing.T) {
	r := start(t, assetMod(heroScript), engine.Setup{Game: "m:game"}).run(5)
	looks := &r.Scene().Looks
	r.wantEval(`print(state.hero:play("swing"), state.hero.animation, state.hero.body.animations.stand)`, "1 swing idle")
	version := looks.Version()
	if look := looks.Get(1); look.Animation != scene.AnimationNamed("swing") || look.Since != 5 {
		t.Errorf("its look is %+v", look)
	}
	r.run(90)
	if looks.Version() != version {
		t.Error("its look was sent again as it played")
	}
	r.wantEval(`print(state.hero:play("idle"))`, "0.3")
	since := looks.Get(1).Since
	r.eval(`state.hero:play("idle")`)
	if looks.Get(1).Since != since {
		t.Error("a loop that was playing has started again")
	}
	r.run(5).eval(`state.hero.sprite = "m:sheet"`)
	if looks.Get(1).Since != since {
		t.Error("it has started again with another sprite")
	}
	r.wantEval(`print(state.hero.animation, state.hero:play("idle"), state.hero:play("hit"))`,
		"idle 0.75 0.2")
	r.wantEval(`state.hero:play() print(state.hero.animation)`, "nil")
	r.wantEval(`print(select(2, pcall(state.hero.play, state.hero, "hitt")):match("the sprite.*"))`,
		`the sprite m:sheet has no animation "hitt"; did you mean "hit"?`)
}

func TestAnAnimationThatEndedUnderFogDoesNotPlayAgainInSight(t *testing.T) {
	r := start(t, assetMod(`define.sprite("m:hero", { file = "hero.aseprite" })
		define.entity("m:chest", { sprite = "m:hero" })
		define.entity("m:eye", { sight = 900 })
		on("player_joined", function(player) player.team = "t1" end)
		define.game("m:game", { field = { 500, 200 }, fog = { cell = 50 }, run = function()
			spawn("m:chest", vec(100, 100)):play("swing")
			wait(3)
			spawn("m:eye", { x = 50, y = 50, team = "t1" })
		end })`), engine.Setup{Game: "m:game"})
	ann := r.join("Ann")
	v := r.run(190).watch(ann, delayedBy(1, 3), 1)
	for range 20 {
		r.Step()
		v.exchange()
	}
	for _, look := range v.view.Scene.Looks.All() {
		if look.Animation == 0 {
			continue
		}
		if ago := r.Tick() - look.Since; ago < 60 || ago > 100 {
			t.Errorf("a swing of 60 ticks seems to have begun %d ago", ago)
		}
		return
	}
	t.Error("Ann does not see the chest")
}

func TestSavingAnAsepriteFileKeepsWhatIsPlayingByItsName(t *testing.T) {
	r := start(t, assetMod(heroScript), engine.Setup{Game: "m:game"}).run(1)
	r.eval(`state.hero:play("swing")`)
	before := r.Catalog().Assets[0]
	must(t, r.save(files{"m/hero.aseprite": heroFile(2, 750, heroTags[1], heroTags[0])}))
	r.wantEval(`print(state.hero.animation, state.hero:play("swing"))`, "swing 2")
	if r.Catalog().Assets[0] == before {
		t.Error("its picture is the same")
	}
}

func TestDataFilesAreReadInBothPhasesAndAreNeverSent(t *testing.T) {
	const read = `local json = asset.table("items.json")
		print(#asset.text("story.txt"), asset.table("items.csv")[1].price, next(json), json.z[3], json.a.b,
			asset.table("items.toml").axe.price)`
	const want = "9 1.5 z 3 true 2"
	r := start(t, assetMod(read), engine.Setup{})
	r.wantPrinted(strings.ReplaceAll(want, " ", "\t"))
	r.run(1).wantEval(read, want)
	if len(r.Assets()) > 0 {
		t.Error("it has assets")
	}
}

func TestSavingADataFileRestartsWhatWasDefinedWithIt(t *testing.T) {
	r := start(t, assetMod(`local price = asset.table("items.csv")[1].price
		define.entity("m:shop", { run = function() print(price) end })
		define.game("m:game", { run = function() spawn("m:shop") end })`), engine.Setup{Game: "m:game"}).run(1)
	must(t, r.save(files{"m/story.txt": "Unread"}))
	must(t, r.save(files{"m/items.csv": "name,price\naxe,4"}))
	r.wantPrinted("1.5 4")
}

func TestTextIsShownInAModsFont(t *testing.T) {
	r := start(t, assetMod(`define.font("m:title", { file = "title.ttf", size = 40 })`), engine.Setup{}).run(1)
	r.eval(`hud.text("a", { text = "Hi", font = "m:title" }) fx.text("Hi", { font = "m:title" })
		panel.show("p", { font = "m:title", width = 9, height = 9 })`)
	s, font := r.Scene(), r.Catalog().Fonts.At(1)
	if w := s.Widgets.Get(1); w.Font != 1 || w.Scale != 1 || s.Panels.Get(1).Font != 1 || s.Events.Get(1).Ref != 1 {
		t.Errorf("the widget is %+v", w)
	}
	if font.Size != 40 || len(r.Assets()[r.Catalog().Assets.At(font.Asset).Hash]) != len(goregular.TTF) {
		t.Errorf("the font is %+v", font)
	}
}

func TestAWrongUseOfAFileIsAFaultAtItsLine(t *testing.T) {
	for script, want := range map[string]string{
		`asset.text("../base/mod.toml")`: "outside the mod",
		`asset.text("tests/a.lua")`:      "not a file of text",
		`asset.table("story.txt")`:       "read it with asset.text",
		`asset.table("item.csv")`:        `did you mean "items.csv"`,
		`asset.table("other:items.csv")`: "not under [depends]",
		`asset.table("base:mod.toml")`:   "no script of mod base has asset.text",
		`asset.map("items.json")`:        "not a map of Tiled's",

		`define.font("m:a", { file = "sheet.png" }) -- "a.ttf"`:                           "not a TTF or OTF font",
		`define.sprite("m:a", { file = "hero.aseprite", frames = 4 })`:                    "frames: leave it out",
		`define.sprite("m:a", { file = "sheet.png", frames = 5, spacing = 4 })`:           "with a spacing of 4",
		`define.sprite("m:a", { file = "sheet.png", animations = { a = { from = 2 } } })`: "it needs frame 2",

		`define.terrain("m:a", {})`:                                       "either a file, or tiles and a map",
		strings.Replace(heroScript, `stand = "idle"`, `fall = "fall"`, 1): `body.animations.fall: …no animation "fall"`,
	} {
		start(t, assetMod(script), engine.Setup{}).wantFaults("init.lua:…" + want)
	}
}

func TestTheHashCoversWhatAMatchCanLearnFromOtherToolsFiles(t *testing.T) {
	hashOf := func(script string, edits files) string {
		mods := assetMod(script)
		maps.Copy(mods, caveMod(script))
		maps.Copy(mods, edits)
		return start(t, mods, engine.Setup{Record: true}).Log().Mods[1].Hash
	}
	const reads, ignores = `local read = asset.table`, `local asset = { file = 1 } -- drawn in hero.aseprite`
	for _, c := range []struct {
		edits  files
		counts bool
	}{
		{files{"m/story.txt": "Twice"}, true},
		{files{"m/story.txt": "\uFEFFOnce\nupon"}, false},
		{files{"m/items.toml": ""}, true},
		{files{"m/maps/cave.tsx": ""}, true},
		{files{"m/maps/cave.png": string(pngfile.Encode(image.NewGray(image.Rect(0, 0, 20, 20))))}, true},
		{files{"m/maps/cave.png": string(pngfile.Encode(image.NewRGBA(image.Rect(0, 0, 40, 10))))}, false},
		{files{"m/hero.aseprite": heroFile(1, 251, heroTags...)}, true},
		{files{"m/hero.aseprite": heroFile(2, 250, heroTags...)}, false},
		{files{"m/title.ttf": ""}, false},
	} {
		if differs := hashOf(reads, c.edits) != hashOf(reads, nil); differs != c.counts {
			t.Errorf("%.60q should count: %v", c.edits, c.counts)
		}
		if hashOf(ignores, c.edits) != hashOf(ignores, nil) {
			t.Errorf("%.60q counts for a mod that reads no such file", c.edits)
		}
	}
}

func TestATOMLFileThatWouldTakeLongIsNotRead(t *testing.T) {
	mods := assetMod(`asset.table("long.toml")`)
	mods["m/long.toml"] = "[" + strings.Repeat("a", 400_000) + "]\n" + strings.Repeat("b = 1\n", 50_000)
	start(t, mods, engine.Setup{}).wantFaults("init.lua:1…instructions")
}
