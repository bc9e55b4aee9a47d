// Package scripts is the mod "base": the campaign, its rules and its assets.
package scripts

import "embed"

// Base is the mod's folder, without its tests.
//
//go:embed mod.toml *.lua art bosses enemies kinds lib paths pickups rules stages weapons sprites sounds music
var Base embed.FS
