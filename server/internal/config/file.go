package config

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
)

const fileVersion = 1

// Read returns the defaults as a file changes them. An error names the file and the line.
func Read(path string) (Config, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return Config{}, fmt.Errorf("cannot read the config file: %w", err)
	}
	var head struct{ Version int }
	if _, _ = toml.Decode(string(text), &head); head.Version > fileVersion { // other errors are met again below
		return Config{}, fmt.Errorf("%s: it is a config file of version %d, and this Perilune reads up to %d: update Perilune", path, head.Version, fileVersion)
	}
	c := Default()
	meta, err := toml.Decode(string(text), &c)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %s", path, inPlainWords(err))
	}
	if key, problem := c.check(meta); problem != "" {
		return Config{}, fmt.Errorf("%s: line %d: %s %s", path, lineOf(string(text), key), key, problem)
	}
	switch folder := filepath.Dir(path); {
	case c.Mods == "":
		c.Mods = ModsIn(folder)
	case !filepath.IsAbs(c.Mods):
		c.Mods = filepath.Join(folder, c.Mods)
	}
	return c, nil
}

var validKey = regexp.MustCompile(`^[0-9a-fA-F]{24}$`)

// CheckAdmins says what is wrong with a list of admins.
func CheckAdmins(admins []string) error {
	for _, admin := range admins {
		if !validKey.MatchString(admin) {
			return fmt.Errorf("must list players' keys, which /whoami shows them, and not names, but has %q", admin)
		}
	}
	return nil
}

// wrongType is how the decoder reports a value of the wrong type. It has only Go's words for them.
var wrongType = regexp.MustCompile(`incompatible types: .*; destination has type (\w+)$`)

var forms = map[string]string{
	"integer": "a whole number, without quotes",
	"string":  "text in quotes",
	"slice":   `a list, such as ["one", "two"]`,
}

func inPlainWords(err error) string {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if found := wrongType.FindStringSubmatch(message); found != nil && forms[found[1]] != "" {
		return strings.TrimSuffix(message, found[0]) + "expected " + forms[found[1]]
	}
	return message
}

// ModsIn returns the first folder named mods in any of some folders, or "" if there is none.
func ModsIn(folders ...string) string {
	for _, folder := range folders {
		mods := filepath.Join(folder, "mods")
		if info, err := os.Stat(mods); err == nil && info.IsDir() {
			return mods
		}
	}
	return ""
}

// check returns the first key that is wrong, and what is wrong with it.
func (c *Config) check(meta toml.MetaData) (key toml.Key, problem string) {
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return unknown[0], "is not a setting: check its spelling, and the [table] that it is under"
	}
	// The decoder passes over a plain value where a map belongs.
	if form := meta.Type("options"); form != "" && form != "Hash" {
		return toml.Key{"options"}, "must be a table: write [options], with a KEY = VALUE on each line below"
	}
	if !strings.Contains(c.Game, ":") {
		return toml.Key{"game"}, fmt.Sprintf("must be MOD:NAME, such as %q, but is %q", Default().Game, c.Game)
	}
	if c.Listen == "" {
		return toml.Key{"listen"}, `must be HOST:PORT, such as ":7460"`
	}
	if err := CheckAdmins(c.Admins); err != nil {
		return toml.Key{"admins"}, err.Error()
	}
	if c.KeepLogs < 0 {
		return toml.Key{"keep_logs"}, fmt.Sprintf("must be from 0 up, but is %d", c.KeepLogs)
	}
	limits := reflect.ValueOf(c.Limits)
	for _, field := range reflect.VisibleFields(limits.Type()) {
		name, least := field.Tag.Get("toml"), int64(1)
		if name == "spectators" {
			least = 0
		}
		if value := limits.FieldByIndex(field.Index); name != "" && (value.Int() < least || value.Int() > math.MaxInt32) {
			return toml.Key{"limits", name}, fmt.Sprintf("must be from %d to %d, but is %d", least, math.MaxInt32, value.Int())
		}
	}
	return nil, ""
}

// lineOf finds a key in valid TOML. The library gives positions only in its errors,
// so this provokes one.
func lineOf(text string, key toml.Key) int {
	var value toml.Primitive
	meta, _ := toml.Decode(text, &value)
	for _, part := range key {
		var table map[string]toml.Primitive
		_ = meta.PrimitiveDecode(value, &table) // leaves it empty if this is no table
		for name, inner := range table {
			if strings.EqualFold(name, part) { // as the decoder matches fields
				value = inner
			}
		}
	}
	refused, _ := errors.AsType[toml.ParseError](meta.PrimitiveDecode(value, refusal{}))
	return refused.Position.Line
}

type refusal struct{}

func (refusal) UnmarshalTOML(any) error { return errors.ErrUnsupported }
