package audit

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

var release = flag.Bool("release", false, "add the names that the docs show today to those that must stay")

const releasedNames = root + "/testdata/names.txt"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

var annotation = regexp.MustCompile(`(?m)^(?:---@class (?:\(exact\) )?(\w+)|---@field (\w+)|function ([\w.:]+))`)

// luaNames returns the functions of the Lua API, and the fields of its classes.
func luaNames(t *testing.T) (names []string) {
	class := ""
	for _, found := range annotation.FindAllStringSubmatch(read(t, root+"/docs/annotations.lua"), -1) {
		switch {
		case found[1] != "":
			class = found[1]
		case found[2] != "":
			names = append(names, "lua "+class+"."+found[2])
		default:
			names = append(names, "lua "+found[3])
		}
	}
	return names
}

// configKeys returns those of config.toml. The server's own tests hold that it reads each.
func configKeys(t *testing.T) (names []string) {
	file, err := toml.Decode(read(t, root+"/config.toml"), new(map[string]any))
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range file.Keys() {
		names = append(names, "config "+key.String())
	}
	return names
}

func TestNoReleasedNameIsGone(t *testing.T) {
	programs := buildPrograms(t)
	today := slices.Concat(luaNames(t), configKeys(t), flags(t, programs), routes(t, programs), exampleNames(t))
	released := strings.FieldsFunc(read(t, releasedNames), func(r rune) bool { return r == '\n' })
	if *release {
		released = append(released, today...)
		slices.Sort(released)
		released = slices.Compact(released)
		if err := os.WriteFile(releasedNames, []byte(strings.Join(released, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, sample := range []string{
		"lua Entity:fire", "lua Volley.spread", "config limits.rooms", "flag perilune --dev",
		"flag perilune-dev sim --seed", "route /play", "go engine.Match.Step", "go engine.Setup.Game",
	} {
		if !slices.Contains(released, sample) {
			t.Errorf("%s is not listed, so names of its sort are not being read", sample)
		}
	}
	for _, name := range released {
		if !slices.Contains(today, name) {
			t.Errorf("%s was released, and programs or mods may use it: keep it working, and in the docs", name)
		}
	}
}
