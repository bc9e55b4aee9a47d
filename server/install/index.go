// Package install puts mods into a mod folder, from zips and from indexes, and writes such indexes.
//
// A mod is installed as its zip. A folder may hold someone's work, so none is ever changed or removed.
// Start at [Installer.Install].
package install

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/Masterminds/semver/v3"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/modfile"
)

const (
	// IndexName is that of an index's file.
	IndexName     = "index.json"
	indexFormat   = 1
	maxIndexBytes = 32 << 20
)

var validHash = regexp.MustCompile(`^[0-9a-fA-F]{64}$`)

// Index is a catalogue of zips.
type Index struct {
	Format int       `json:"format"`
	Mods   []Release `json:"mods"`
}

// Release is one version of a mod.
type Release struct {
	ID          string            `json:"id"`
	Version     string            `json:"version"`
	Name        string            `json:"name"`
	Description string            `json:"description,omitempty"`
	Authors     []string          `json:"authors,omitempty"`
	License     string            `json:"license,omitempty"`
	Homepage    string            `json:"homepage,omitempty"`
	Depends     map[string]string `json:"depends,omitempty"`
	Optional    map[string]string `json:"optional,omitempty"`

	File    string `json:"file"` // a link, from the index
	Size    int64  `json:"size"`
	SHA256  string `json:"sha256"`
	Picture string `json:"picture,omitempty"` // a link, from the index
}

func describe(m engine.Mod) Release {
	return Release{
		ID: m.ID, Version: m.Version, Name: m.Name, Description: m.Description,
		Authors: m.Authors, License: m.License, Homepage: m.Homepage, Depends: m.Depends, Optional: m.Optional,
	}
}

// NewRelease describes a mod's zip, under the name that pack gives it.
func NewRelease(m engine.Mod, packed []byte) Release {
	r := describe(m)
	r.File = r.zipName()
	r.Size = int64(len(packed))
	r.SHA256 = fmt.Sprintf("%x", sha256.Sum256(packed))
	return r
}

// zipName is safe as a file's name, once the id and the version are known to be valid.
func (r *Release) zipName() string { return r.ID + "-" + r.Version + ".zip" }

func (r *Release) String() string { return r.ID + " " + r.Version }

// EncodeIndex returns the file of an index.
func EncodeIndex(releases []Release) []byte {
	index := Index{Format: indexFormat, Mods: append([]Release{}, releases...)}
	encoded, _ := json.MarshalIndent(index, "", "  ") // it has no field that can fail
	return append(encoded, '\n')
}

// decodeIndex trusts nothing in the file.
func decodeIndex(text []byte) ([]Release, error) {
	var format struct{ Format int }
	if err := json.Unmarshal(text, &format); err != nil {
		return nil, fmt.Errorf("it is not the %s that perilune-dev index writes: %w", IndexName, err)
	}
	if format.Format == 0 {
		return nil, fmt.Errorf("it is not the %s that perilune-dev index writes: it has no format", IndexName)
	}
	if format.Format != indexFormat {
		return nil, fmt.Errorf("its format is %d, and this Perilune reads %d", format.Format, indexFormat)
	}
	var index Index
	if err := json.Unmarshal(text, &index); err != nil {
		return nil, err
	}
	for i := range index.Mods {
		if err := index.Mods[i].validate(); err != nil {
			return nil, fmt.Errorf("its entry %d, for %.60q: %w", i+1, index.Mods[i].ID, err)
		}
	}
	return index.Mods, nil
}

// validate also makes the version and the name what a mod's own would be.
func (r *Release) validate() error {
	version, err := semver.NewVersion(r.Version)
	switch {
	case !engine.IsModID(r.ID):
		return errors.New("no mod can have that id")
	case err != nil:
		return fmt.Errorf("%.60q is no version", r.Version)
	case !validHash.MatchString(r.SHA256):
		return errors.New("sha256 must be 64 hex digits")
	case r.Size <= 0 || r.Size > modfile.MaxBytes:
		return fmt.Errorf("size must be from 1 byte to %d MB", modfile.MaxBytes>>20)
	}
	r.Version = version.String()
	r.Name = cmp.Or(r.Name, r.ID)
	_, err = r.needs()
	return err
}
