package engine_test

import (
	"bytes"
	"image"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

func picture(t *testing.T, side int) string {
	var out bytes.Buffer
	must(t, png.Encode(&out, image.NewNRGBA(image.Rect(0, 0, side, side))))
	return out.String()
}

func withFiles(script string, more files) files {
	all := oneMod(script)
	maps.Copy(all, more)
	return all
}

func hashOfMod(r *testMatch) string {
	mods := r.Log().Mods
	return mods[len(mods)-1].Hash
}

func TestTheHashCoversATestFileThatTheRulesRequire(t *testing.T) {
	for _, call := range []string{`require("tests.rules")`, `require "m:tests/rules"`, `require("tests." .. "rules")`} {
		hashes := map[string]bool{}
		for _, points := range []string{"1", "1000"} {
			script := `on("mod_started", function() print(` + call + `) end)`
			r := start(t, withFiles(script, files{"m/tests/rules.lua": "return " + points}), engine.Setup{Record: true})
			r.run(1).wantPrinted(points)
			hashes[hashOfMod(r)] = true
		}
		if len(hashes) != 2 {
			t.Errorf("with %s, both rules have one hash", call)
		}
	}
}

func TestWhatTheHashLeavesOutCannotChangeAMatch(t *testing.T) {
	const script = `define.sprite("m:wasp", { file = "wasp.png" })
define.entity("m:wasp", { sprite = "m:wasp" })
on("mod_started", function()
  spawn("m:wasp")
  local folder = "te" .. "sts"
  for _, tail in ipairs({ "", ".rules", ".Rules", "/rules", "\\rules", "//rules", "/.rules", ".rule", "x.rules" }) do
    for _, head in ipairs({ "", "m:", "lib.", "/" }) do
      state[#state + 1] = { pcall(require, head .. folder .. tail) }
    end
  end
  state.bare = { pcall(require, "rules") }
  state.text = require("text")
  print(state[5][2])
end)`
	var hashes, states []string
	for _, more := range []files{
		{"m/wasp.png": picture(t, 4), "m/text.lua": "return [[a\n\rb]]"},
		{"m/wasp.png": picture(t, 64), "m/text.lua": "return [[a\r\n\rb]]", "m/rules.toml": "", "m/rules.wav": "",
			"m/tests/rules.lua": "return 1000", "m/tests/init.lua": "return 5"},
	} {
		r := start(t, withFiles(script, more), engine.Setup{Record: true}).run(5)
		r.wantFaults()
		wantParts(t, engine.Fault{Message: r.printed[0]}, `a match cannot require "tests/rules.lua"`)
		hashes = append(hashes, hashOfMod(r))
		states = append(states, r.StateHash())
	}
	if hashes[0] != hashes[1] || states[0] != states[1] {
		t.Errorf("the hashes are %v, and the states %v", hashes, states)
	}
}

func TestANameMatchesWhetherItsAccentsAreComposedOrNot(t *testing.T) {
	const composed, decomposed = "k\u00e4fer", "ka\u0308fer"
	for _, stored := range []string{composed, decomposed} {
		for _, written := range []string{composed, decomposed} {
			script := `define.sprite("m:bug", { file = "` + written + `/` + written + `.png" })
print(require("` + written + `") == require("` + composed + `"))`
			more := files{"m/" + stored + "/" + stored + ".png": picture(t, 4), "m/" + stored + ".lua": "return {}"}
			start(t, withFiles(script, more), engine.Setup{}).wantPrinted("true")
		}
	}
}

func TestAFileThatCannotBeUsedIsGivenItsRealCause(t *testing.T) {
	more := files{
		"m/art/new.png": picture(t, 4), "m/theme.mp3": "", "m/photo.png": "\xff\xd8\xff\xe0",
		"m/big.png": "version https://git-lfs.github.com/spec/v1\n",
	}
	for script, want := range map[string]string{
		`define.sprite("m:a", { file = "art\new.png" })`: `a backslash in quotes starts an escape, so write "art/new.png"`,
		`define.sprite("m:a", { file = "new.png" })`:     `but there is "art/new.png"`,
		`define.music("m:a", { file = "theme.ogg" })`:    `but there is "theme.mp3"`,
		`define.sprite("m:a", { file = "photo.png" })`:   "a JPEG image",
		`define.sprite("m:a", { file = "big.png" })`:     "Git LFS pointer, and the real file was not downloaded",
	} {
		start(t, withFiles(script, more), engine.Setup{}).wantFaults("init.lua:1: …" + want)
	}
}

func TestAPathFileIsCheckedAsOtherTOMLIs(t *testing.T) {
	for text, want := range map[string]string{
		"loop = true\nversion = '2'": "dive.toml:2: …without quotes", "\nloop\u00a0= true": "dive.toml:2: …no-break space",
	} {
		start(t, withFiles("", files{"m/paths/dive.toml": text}), engine.Setup{}).wantFaults(want)
	}
}

func TestAGlobalOfOtherLuaIsNotTakenForAMisspelling(t *testing.T) {
	library := open(t, oneMod(`on("mod_started", function() print(io.read(), om) end)`).write(t, t.TempDir()))
	var got []string
	for _, warning := range library.Warnings("m") {
		got = append(got, warning.Message)
	}
	want := []string{`the sandbox has no "io", which other Lua has`, `nothing sets the global "om"`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAModMayHaveMP3AndFLAC(t *testing.T) {
	for _, name := range []string{"stereo.mp3", "stereo.flac"} {
		data, err := os.ReadFile("../internal/pcm/testdata/" + name)
		must(t, err)
		script := `define.sound("m:a", { file = "` + name + `" }) define.music("m:a", { file = "` + name + `" })`
		r := start(t, withFiles(script, files{"m/" + name: string(data)}), engine.Setup{})
		r.wantFaults()
		if assets := r.Catalog().Assets; len(assets) != 1 || !bytes.Equal(r.Assets()[assets[0].Hash], data) {
			t.Errorf("with %s, the assets are %v", name, assets)
		}
	}
}
