// Package scaffold writes the first files of a mod.
package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// Each template is itself a working mod, whose id is placeholder.
//
//go:embed templates
var templates embed.FS

const placeholder = "mymod"

// ID is the id of a new mod.
type ID string

var validID = regexp.MustCompile(`^[a-z0-9_][a-z0-9_-]{0,47}$`)

// UnmarshalText checks the form of an id.
func (id *ID) UnmarshalText(text []byte) error {
	if !validID.Match(text) {
		return fmt.Errorf("an id is up to 48 lower-case letters, digits, _ or -, such as wasps, but got %q", text)
	}
	if string(text) == "base" {
		return errors.New("the id base is the campaign's: choose another")
	}
	*id = ID(text)
	return nil
}

// PlayFlags returns the client's flags that go straight to what a template adds.
func PlayFlags(id ID, template string) string {
	return strings.ReplaceAll(map[string]string{
		"enemy":  "--game base:campaign --set section=mymod:patrol --set loop=true --set lives=99",
		"weapon": "--game base:campaign",
		"boss":   "--game base:campaign --set section=mymod:sentinel --set loop=true --set lives=99",
		"stage":  "--game base:campaign --set stage=mymod:belt",
		"game":   "--game mymod:harvest",

		"platformer": "--game mymod:game",
		"twin-stick": "--game mymod:game",
	}[template], placeholder, string(id))
}

// Write makes a mod in a folder that is empty, or not yet there.
func Write(folder string, id ID, template string) error {
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return fmt.Errorf("%s is already there: choose another id, or remove it", folder)
	}
	top := path.Join("templates", template)
	return fs.WalkDir(templates, top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := templates.ReadFile(name)
		if err != nil {
			return err
		}
		if extension := path.Ext(name); extension == ".lua" || extension == ".toml" {
			data = bytes.ReplaceAll(data, []byte(placeholder), []byte(id))
		}
		return write(filepath.Join(folder, strings.TrimPrefix(name, top)), data)
	})
}

func write(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o666)
}
