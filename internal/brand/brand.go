// Package brand is the name and the looks under which the programs present themselves: Perilune's own, or those
// of a game that was exported. Package own finds a program's.
package brand

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"

	"github.com/perilune-engine/perilune/internal/modfile"
)

// What an exported game keeps beside its programs. The folder's dot keeps it apart from any mod's id.
const (
	DataFolder = "game.data"
	FileName   = "brand.zip"
	ModsName   = "mods.zip"

	factsName = "brand.json"
)

// Brand is a game's name and looks.
type Brand struct {
	ID      string   `json:"id"` // names the programs and the data folder
	Title   string   `json:"title"`
	Version string   `json:"version,omitempty"` // empty for Perilune's own
	Game    string   `json:"game"`              // of quick play
	Mods    []string `json:"mods"`              // the ids of those that are built in
	Authors []string `json:"authors,omitempty"`
	Server  string   `json:"server,omitempty"` // where it can be played online
	Intro   bool     `json:"intro,omitempty"`  // it opens with the campaign's story

	// The icon is a PNG file. The rest may be nil: PNG files for the title screen, and its music.
	Icon, Logo, Backdrop, Ship, Music []byte `json:"-"`
}

// IsExport tells whether it is that of an exported game.
func (b *Brand) IsExport() bool { return b.Version != "" }

// ServerProgram returns the name of the server's program, without any extension.
func (b *Brand) ServerProgram() string { return b.ID + "-server" }

// StorageName sets an export apart from the other games of a site. Its path cannot, as itch.io changes that at each
// upload. Only the first author counts, so that others can join without the players losing their saves.
func (b *Brand) StorageName() string {
	if len(b.Authors) == 0 {
		return b.ID
	}
	return b.ID + "@" + url.PathEscape(b.Authors[0])
}

func (b *Brand) art() map[string]*[]byte {
	return map[string]*[]byte{
		"icon.png": &b.Icon, "logo.png": &b.Logo, "backdrop.png": &b.Backdrop, "ship.png": &b.Ship, "music.ogg": &b.Music,
	}
}

// Read reads a brand from its files.
func Read(files fs.FS) (b Brand, _ error) {
	facts, err := fs.ReadFile(files, factsName)
	if err != nil {
		return b, err
	}
	if err := json.Unmarshal(facts, &b); err != nil {
		return b, fmt.Errorf("%s: %w", factsName, err)
	}
	for name, field := range b.art() {
		*field, err = fs.ReadFile(files, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return b, err
		}
	}
	return b, nil
}

// Decode reads what Encode has written.
func Decode(packed []byte) (Brand, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return Brand{}, fmt.Errorf("%s is damaged: %w", FileName, err)
	}
	return Read(archive)
}

// Encode returns a zip of its files.
func (b *Brand) Encode() []byte {
	facts, _ := json.Marshal(b) // it has no field that can fail
	files := map[string][]byte{factsName: facts}
	for name, field := range b.art() {
		if *field != nil {
			files[name] = *field
		}
	}
	return modfile.Zip(files)
}
