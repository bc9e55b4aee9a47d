package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/net/protocol"
)

// The ranges of settings, beside percentages from 0 to 100.
const (
	SlowestSpeed = 50
	lowestCap    = 10
)

// Settings is what a player has chosen.
type Settings struct {
	Version int    `toml:"version"`
	Name    string `toml:"name"`    // empty until the player has chosen one
	Address string `toml:"address"` // of the server that was last joined
	HostAt  string `toml:"host_at"` // where Host listens

	AutoFire bool `toml:"auto_fire"`
	Speed    int  `toml:"speed"` // percent, when alone

	Master  int `toml:"master_volume"`
	Music   int `toml:"music_volume"`
	Effects int `toml:"effects_volume"`

	Fullscreen   bool   `toml:"fullscreen"`
	VSync        bool   `toml:"vsync"`
	FrameCap     int    `toml:"frame_cap"` // 0 for none
	HighContrast bool   `toml:"high_contrast"`
	Palette      string `toml:"palette"`
	LessFlash    bool   `toml:"less_flash"`
	NoShake      bool   `toml:"no_shake"`
	Pack         string `toml:"resource_pack"`

	ReplaySpace int `toml:"replay_megabytes"` // 0 records nothing

	DisabledMods []string                     `toml:"disabled_mods"`
	Bindings     input.Bindings               `toml:"bindings"`
	Options      map[string]map[string]string `toml:"options"` // as last chosen, by game
	Guests       map[string]*Guest            `toml:"players"` // by their place at the screen, from "2"
}

// Guest is what a further player at this screen has chosen.
type Guest struct {
	Name     string         `toml:"name"`
	Bindings input.Bindings `toml:"bindings"`
}

// Guest returns the settings of one, by their number from 1, for reading and changing.
func (s *Settings) Guest(number int) *Guest {
	place := strconv.Itoa(number + 1)
	if s.Guests[place] == nil {
		s.Guests[place] = &Guest{}
	}
	if s.Guests[place].Bindings == nil {
		s.Guests[place].Bindings = input.Bindings{}
	}
	return s.Guests[place]
}

func defaultSettings() Settings {
	return Settings{
		Version:     version,
		HostAt:      fmt.Sprint(":", protocol.DefaultPort),
		Speed:       protocol.FullSpeed,
		Master:      100,
		Music:       100,
		Effects:     100,
		VSync:       true,
		Palette:     canvas.Palettes()[0],
		ReplaySpace: 500,
		Bindings:    input.Bindings{},
		Options:     map[string]map[string]string{},
		Guests:      map[string]*Guest{},
	}
}

// normalize puts each value that is out of range back to its default, and says which were.
func (s *Settings) normalize() (err error) {
	defaults := defaultSettings()
	within := func(key string, value *int, low, high, otherwise int) {
		if (*value < low || *value > high) && *value != otherwise {
			*value = otherwise
			err = errors.Join(err, fmt.Errorf("%s must be from %d to %d", key, low, high))
		}
	}
	within("speed", &s.Speed, SlowestSpeed, protocol.FullSpeed, defaults.Speed)
	within("master_volume", &s.Master, 0, 100, defaults.Master)
	within("music_volume", &s.Music, 0, 100, defaults.Music)
	within("effects_volume", &s.Effects, 0, 100, defaults.Effects)
	within("frame_cap", &s.FrameCap, lowestCap, 1000, defaults.FrameCap)
	within("replay_megabytes", &s.ReplaySpace, 0, 1_000_000, defaults.ReplaySpace)
	s.Palette = strings.ToLower(s.Palette)
	if !slices.Contains(canvas.Palettes(), s.Palette) {
		s.Palette = defaults.Palette
		err = errors.Join(err, fmt.Errorf("palette must be one of %s", strings.Join(canvas.Palettes(), ", ")))
	}
	for _, guest := range s.Guests {
		err = errors.Join(err, guest.Bindings.Normalize())
	}
	return errors.Join(err, s.Bindings.Normalize())
}
