package config

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/internal/tomlfile"
)

const fileVersion = 1

// Read returns the defaults as a file changes them. An error names the file and the line.
func Read(path string) (Config, error) { return ReadOver(Default(), path) }

// ReadOver is Read with other defaults.
func ReadOver(c Config, path string) (Config, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return Config{}, fmt.Errorf("cannot read the config file: %w", err)
	}
	return ReadText(c, path, filepath.Dir(path), text)
}

// ReadText is ReadOver for a file that has been read. The paths in it are relative to a folder.
func ReadText(c Config, path, folder string, text []byte) (Config, error) {
	if mistake := c.decode(text); mistake != nil {
		return Config{}, fmt.Errorf("%s: %w", path, mistake)
	}
	for _, named := range []*string{&c.Mods, &c.Certificate, &c.CertificateKey} {
		if *named != "" && !filepath.IsAbs(*named) {
			*named = filepath.Join(folder, *named)
		}
	}
	c.Mods = cmp.Or(c.Mods, program.ModsIn(folder))
	return c, nil
}

func (c *Config) decode(text []byte) *tomlfile.Error {
	file, mistake := tomlfile.Parse(text)
	if mistake != nil {
		return mistake
	}
	if version, _ := file.Get("version").(int64); version > fileVersion {
		const format = "it is a config file of version %d, and this Perilune reads up to %d: update Perilune"
		return &tomlfile.Error{Line: file.Line("version"), Message: fmt.Sprintf(format, version, fileVersion)}
	}
	mistake = cmp.Or(file.Decode(c),
		file.CheckPath("mods"), file.CheckPath("certificate"), file.CheckPath("certificate_key"))
	if mistake != nil {
		return mistake
	}
	if key, problem := c.check(); problem != "" {
		return file.Errorf(key, "%s", problem)
	}
	return nil
}

var validKey = regexp.MustCompile(`^[0-9a-fA-F]{24}$`)

// IsKey tells whether a text is a player's whole key.
func IsKey(text string) bool { return validKey.MatchString(text) }

// CheckAdmins says what is wrong with a list of admins.
func CheckAdmins(admins []string) error {
	for _, admin := range admins {
		if !IsKey(admin) {
			return fmt.Errorf("must list players' keys, which /whoami shows them, and not names, but has %q", admin)
		}
	}
	return nil
}

// check returns the first key that is wrong, and what is wrong with it.
func (c *Config) check() (key toml.Key, problem string) {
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
	if name, err := c.CheckPublic(); err != nil {
		return toml.Key{name}, err.Error()
	}
	return c.Limits.check()
}

// check is Config.check, for every field that has a key.
func (l Limits) check() (key toml.Key, problem string) {
	limits := reflect.ValueOf(l)
	for _, field := range reflect.VisibleFields(limits.Type()) {
		name := field.Tag.Get("toml")
		if name == "" {
			continue
		}
		least := int64(1)
		if name == "spectators" {
			least = 0
		}
		value := limits.FieldByIndex(field.Index).Int()
		if value < least || value > math.MaxInt32 {
			return toml.Key{"limits", name}, fmt.Sprintf("must be from %d to %d, but is %d", least, math.MaxInt32, value)
		}
	}
	return nil, ""
}
