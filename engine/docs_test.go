package engine_test

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/scripts"
)

// docExample says how a block of Lua in the docs is run: as the init.lua of a mod beside the campaign, for a player.
type docExample struct {
	mod  string // "me" unless the example names its own
	game string // one with nothing in it, unless this is set
	// script has the example in place of EXAMPLE, and any more that it needs. What that prints must end in want.
	script, want string
	seconds      int
}

// inPlay runs statements once the match has begun, after what the rest of a script has defined.
func inPlay(statements string) string {
	return "\ndefine.entity('me:thing', { team = 'enemy' })\n" +
		"local function play()\nlocal self = spawn('me:thing', { x = 900, y = 500 })\n" + statements + "\nend\n" +
		"on('player_joined', function() task(play) end)"
}

const firstShip = "world.players()[1].entity"

// docExamples has each page's in order. Those that are nil are played by tests of their own.
var docExamples = map[string][]*docExample{
	"assets.md": {
		{mod: "mymod", script: "EXAMPLE" + inPlay(`self.sprite = "mymod:hero" print(self:play("swing"))`), want: "1"},
		{mod: "mymod", script: "EXAMPLE" + inPlay(`self.sprite = "mymod:bat" print(self:play("fly"))`), want: "0.5"},
		{
			script: `define.sprite("me:hero", { file = "hero.aseprite" })
				define.sprite("me:bat", { file = "bat.png", frames = 8, rows = 2, spacing = 1, margin = 1, animations = {
					fly = { from = 1, to = 6 }, bite = { from = 7, to = 8, fps = 2, loop = false } } })` +
				inPlay(`local bat, hero = spawn("me:thing", {}), self
					bat.sprite, hero.sprite = "me:bat", "me:hero"
					EXAMPLE
					print(world.time > 1.4)`),
			seconds: 3, want: "true",
		},
		{mod: "mymod", script: "FIRST" + inPlay("REST print('shown')"), want: "shown"},
		{script: "EXAMPLE print(#story, items[1].name)", want: "axe"},
	},
	"base.md": {
		{
			mod: "fans", game: "base:campaign", seconds: 2, want: "fans:fan 2",
			script: "EXAMPLE" + inPlay(`wait(1) local gun = `+firstShip+`:get("base:weapon") print(gun.id .. " " .. gun.level)`),
		},
		{
			mod: "rush", game: "rush:bosses", seconds: 20, want: "true",
			script: "EXAMPLE" + inPlay(`self:destroy() wait(19) print(#world.bullets{ team = "enemy" } > 0)`),
		},
	},
	"bodies.md": {
		{
			mod: "hop", game: "hop:game", seconds: 2, want: "true",
			script: "EXAMPLE" + inPlay("wait(1) print("+firstShip+".grounded)"),
		},
	},
	"bullets.md": {
		{script: inPlay("EXAMPLE wait(3.1) print(#world.bullets{} > 24)"), seconds: 4, want: "true"},
		{script: inPlay(`task(function() wait(0.1) emit("base:killed", self, {}) end) EXAMPLE`), want: "24"},
		{script: "SECOND" + inPlay(`self:fire("base:orb", { speed = 50 }) wait() BEFORE`), want: "50"},
	},
	"first-mod.md": {nil},
	"lua-api.md": {{
		script: "define.entity('me:spark', {})" +
			inPlay("local target = spawn('me:thing', { x = 900, y = 900 }) EXAMPLE print(math.floor(self.vy + 0.5))"),
		want: "300",
	}},
	"maps.md": {nil},
	"modding.md": {{
		mod: "trek", game: "trek:walk", seconds: 601, want: "victory",
		script: "EXAMPLE",
	}},
	"other-games.md": {
		{mod: "herd", game: "herd:game", script: "EXAMPLE" + inPlay("print(world.players()[1].team)"), want: "team1"},
		{
			mod: "rats", want: "948 false",
			script: "define.sound('rats:bite', { file = 'bite.wav' })" + inPlay(`local hero, rat = self, spawn("me:thing", {})
				EXAMPLE print(hero.x .. " " .. tostring(rat.alive))`),
		},
	},
	"sandbox.md": {{script: "EXAMPLE", want: "wasp"}},
	"workshop.md": {{
		mod: "mymod", script: "EXAMPLE" + inPlay(`emit("mymod:low", self, {}) wait() print(#world.bullets{})`), want: "1",
	}},
}

var luaBlock = regexp.MustCompile("(?s)```lua\n(.*?)```")

func TestEveryLuaExampleInTheDocsRuns(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	must(t, err)
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		must(t, err)
		name := filepath.Base(page)
		blocks, examples := luaBlock.FindAllStringSubmatch(string(text), -1), docExamples[name]
		if len(blocks) != len(examples) {
			t.Errorf("%s has %d examples, and docExamples %d", name, len(blocks), len(examples))
			continue
		}
		for i, example := range examples {
			if example != nil {
				t.Run(fmt.Sprint(name, " ", i+1), func(t *testing.T) { example.run(t, blocks[i][1]) })
			}
		}
	}
}

func (e *docExample) run(t *testing.T, code string) {
	// An example may have a part for loading and one for play: its first line and the rest, or two paragraphs.
	first, rest, _ := strings.Cut(code, "\n")
	before, second, _ := strings.Cut(code, "\n\n")
	id := cmp.Or(e.mod, "me")
	script := strings.NewReplacer("EXAMPLE", code, "FIRST", first, "REST", rest, "BEFORE", before, "SECOND", second).
		Replace(strings.NewReplacer("'me:", "'"+id+":", `"me:`, `"`+id+":").Replace(e.script))

	mods := assetMod(script + "\ndefine.game('" + id + ":empty', {})")
	mods["m/mod.toml"] = "id = '" + id + "'\n[depends]\nbase = '*'"
	mods["m/bat.png"] = string(pngfile.Encode(image.NewGray(image.Rect(0, 0, 8*10+7+2, 2*10+1+2))))
	mods["m/bite.wav"] = readFile(t, "../tools/internal/scaffold/templates/platformer/sounds/hurt.wav")
	library, err := engine.OpenLibrary(scripts.Base, mods.write(t, t.TempDir()), nil)
	must(t, err)
	var printed string
	match, err := engine.NewMatch(library, engine.Setup{
		Game:   cmp.Or(e.game, id+":empty"),
		Report: func(fault engine.Fault) { t.Error(fault) },
		Print:  func(_, line string) { printed += line },
	})
	must(t, err)
	defer match.Close()
	_, err = match.Join("Ann", "key")
	must(t, err)
	for range 60 * max(1, e.seconds) {
		match.Step()
	}
	if got := printed + match.Outcome(); !strings.HasSuffix(got, e.want) {
		t.Errorf("it gives %q, want %q at the end", got, e.want)
	}
}

func readFile(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}
