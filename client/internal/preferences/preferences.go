// Package preferences puts the player's settings into effect while the client runs: their name,
// the volumes and the resource pack. Package settings only reads and writes them.
package preferences

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/settings"
)

// DefaultName is what a server calls a player who has chosen no name.
const DefaultName = "Pilot"

// Preferences is a profile, and the things that its settings control.
type Preferences struct {
	*settings.Profile
	// LinkName comes from a page's address, which anyone may have written. It stands in for
	// the saved name until the player chooses one, and is never saved.
	LinkName string
	// OnPackChange, if set, is called whenever Pack has been replaced.
	OnPackChange func()

	dataDir string
	mixer   *audio.Mixer
	warn    func(error)
	pack    *pack.Pack
}

// Open reads the profile in a data folder, and applies it. Warn is told of each failure, now and later.
// The result must be closed.
func Open(dataDir string, mixer *audio.Mixer, warn func(error)) *Preferences {
	profile, reports := settings.Open(dataDir)
	for _, report := range reports {
		warn(errors.New(report))
	}
	p := &Preferences{Profile: profile, dataDir: dataDir, mixer: mixer, warn: warn}
	p.ApplyVolumes()
	p.ApplyPack()
	return p
}

// Save writes what has changed, and warns of a failure.
func (p *Preferences) Save() {
	if err := p.Profile.Save(); err != nil {
		p.warn(err)
	}
}

// Close saves, and closes the resource pack.
func (p *Preferences) Close() {
	p.Save()
	p.pack.Close()
}

// PlayerName is empty until the player has one.
func (p *Preferences) PlayerName() string { return cmp.Or(p.LinkName, p.Settings.Name) }

// SetPlayerName keeps the saved name if the new one is blank.
func (p *Preferences) SetPlayerName(name string) {
	p.Settings.Name = cmp.Or(strings.TrimSpace(name), p.Settings.Name, DefaultName)
	p.LinkName = ""
}

// ApplyVolumes gives the mixer the volumes of the settings.
func (p *Preferences) ApplyVolumes() {
	// Loudness is heard as about the root of the gain.
	gain := func(percent int) float64 { return float64(percent*percent) / 1e4 }
	p.mixer.SetVolumes(audio.Volumes{
		Master:  gain(p.Settings.Master),
		Music:   gain(p.Settings.Music),
		Effects: gain(p.Settings.Effects),
	})
}

// PackFolder returns where the player puts resource packs.
func (p *Preferences) PackFolder() string { return filepath.Join(p.dataDir, "packs") }

// Pack returns the resource pack that is in use, or nil.
func (p *Preferences) Pack() *pack.Pack { return p.pack }

// ApplyPack opens the resource pack that the settings name, in place of the last.
func (p *Preferences) ApplyPack() {
	p.pack.Close()
	p.pack = nil
	if p.Settings.Pack != "" {
		var err error
		if p.pack, err = pack.Open(filepath.Join(p.PackFolder(), p.Settings.Pack), p.warn); err != nil {
			p.warn(err)
		}
	}
	if p.OnPackChange != nil {
		p.OnPackChange()
	}
}

// All returns the settings that are plain values, by their keys in the file.
func (p *Preferences) All() map[string]string { return p.Settings.All() }

// Set changes one of those and applies it, or says why it cannot.
func (p *Preferences) Set(key, value string) error {
	oldPack := p.Settings.Pack
	err := p.Settings.Set(key, value)
	p.ApplyVolumes()
	if p.Settings.Pack != oldPack {
		p.ApplyPack()
	}
	return err
}
