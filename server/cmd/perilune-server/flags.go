package main

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/server/internal/config"
)

const usualConfig = "config.toml"

type flags struct {
	Config  string            `placeholder:"FILE" help:"Read settings from this file, instead of ./config.toml."`
	Listen  config.Address    `placeholder:"HOST:PORT" help:"Accept players at this UDP address. Port 0 picks a free one."`
	Mods    string            `placeholder:"DIR" help:"Load mods from this folder, instead of the configured one."`
	Data    string            `placeholder:"DIR" help:"Write to this folder, instead of the user's data folder."`
	Game    string            `placeholder:"ID" help:"Play this game, such as base:campaign."`
	Set     []program.Setting `placeholder:"KEY=VALUE" sep:"none" help:"Set an option of the game. May be repeated."`
	Child   bool              `help:"Serve a client's local play: ignore ./config.toml, default to loopback, and exit when standard input closes."`
	Version kong.VersionFlag  `help:"Print the version."`
}

// settings lays the flags over the config file, or over the defaults if there is none.
func (f *flags) settings(dataDir string) (settings config.Config, err error) {
	if file := f.configFile(); file == "" {
		settings = f.defaults(dataDir)
	} else if settings, err = config.Read(file); err != nil {
		return settings, err
	}
	settings.Listen = cmp.Or(f.Listen, settings.Listen)
	settings.Mods = cmp.Or(f.Mods, settings.Mods)
	settings.Game = cmp.Or(f.Game, settings.Game)
	for _, option := range f.Set {
		settings.Options[option.Key] = config.Option(option.Value)
	}
	return settings, nil
}

func (f *flags) configFile() string {
	if _, err := os.Stat(usualConfig); err == nil && f.Config == "" && !f.Child {
		return usualConfig
	}
	return f.Config
}

func (f *flags) defaults(dataDir string) config.Config {
	settings, homes := config.Default(), []string{dataDir}
	if executable, err := os.Executable(); err == nil {
		folder := filepath.Dir(executable)
		homes = []string{folder, filepath.Dir(folder), dataDir}
	}
	settings.Mods = config.ModsIn(homes...)
	if f.Child {
		settings.Listen = "127.0.0.1:0"
	}
	return settings
}
