// Package config reads the server's settings. The config.toml at the root of the
// repository explains each key.
package config

import (
	"fmt"
	"net"
	"strconv"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

// Config is all that a host can set.
type Config struct {
	Version        int               `toml:"version"`
	Name           string            `toml:"name"`
	Listen         Address           `toml:"listen"`
	HTTP           Address           `toml:"http"`
	Metrics        Address           `toml:"metrics"`
	Link           Link              `toml:"link"`
	Domain         string            `toml:"domain"`
	HTTPS          Address           `toml:"https"`
	ACMEDirectory  string            `toml:"acme_directory"`
	ACMEEmail      string            `toml:"acme_email"`
	Certificate    string            `toml:"certificate"`
	CertificateKey string            `toml:"certificate_key"`
	Database       string            `toml:"database"` // may hold a password
	Advertise      Address           `toml:"advertise"`
	AdvertiseLink  Link              `toml:"advertise_link"`
	Announce       bool              `toml:"announce"`
	OpenPorts      bool              `toml:"open_ports"`
	Origins        []string          `toml:"origins"`
	Password       string            `toml:"password"`
	Admins         []string          `toml:"admins"`
	Game           string            `toml:"game"`
	Mods           string            `toml:"mods"` // empty for none
	DisabledMods   []string          `toml:"disabled_mods"`
	ShareMods      bool              `toml:"share_mods"`
	KeepLogs       int               `toml:"keep_logs"`
	Options        map[string]Option `toml:"options"`
	Limits         Limits            `toml:"limits"`

	// The rest is set by flags alone.
	File          string         `toml:"-"` // that these were last read from, or ""
	Dev           bool           `toml:"-"`
	Local         bool           `toml:"-"` // it serves one client's own play
	Base          string         `toml:"-"` // a folder to read the mod base from, instead of the one that is built in
	TakesCommands bool           `toml:"-"` // from perilune-dev admin
	ReserveBytes  int64          `toml:"-"` // of the data folder's disk, held back for the last write
	InProcess     bool           `toml:"-"` // no worker is a process of its own, as in a browser
	Shim          transport.Shim `toml:"-"` // for tests on a simulated network
}

// Limits bounds the server, and the scripts of each match.
type Limits struct {
	engine.Limits
	WatchdogSeconds int `toml:"watchdog_seconds"`

	Players       int `toml:"players"`
	Rooms         int `toml:"rooms"`
	Spectators    int `toml:"spectators"`
	PerAddress    int `toml:"connections_per_address"`
	Handshakes    int `toml:"handshakes_per_second"`
	Messages      int `toml:"messages_per_second"`
	Requests      int `toml:"requests_per_second"`
	DownloadKB    int `toml:"download_kb_per_second"`
	TotalMemoryMB int `toml:"total_memory_mb"`
	StoreMB       int `toml:"store_mb"`

	RoomsPerWorker int `toml:"rooms_per_worker"`
	WorkerMemoryMB int `toml:"worker_memory_mb"`
}

// Default returns the settings of a server that has no config file and no mods.
func Default() Config {
	return Config{
		Version:       fileVersion,
		Name:          "Perilune",
		Listen:        Address(":" + strconv.Itoa(protocol.DefaultPort)),
		ACMEDirectory: "https://acme-v02.api.letsencrypt.org/directory",
		Game:          "base:campaign",
		KeepLogs:      100,
		Options:       map[string]Option{},
		Limits: Limits{
			Limits:          engine.DefaultLimits(),
			WatchdogSeconds: 5,
			Players:         256,
			Rooms:           256,
			Spectators:      8,
			PerAddress:      16,
			Handshakes:      50,
			Messages:        10,
			Requests:        20,
			DownloadKB:      5000,
			TotalMemoryMB:   2048,
			StoreMB:         16,
			RoomsPerWorker:  16,
			WorkerMemoryMB:  2048,
		},
	}
}

// Address is HOST:PORT, where the host may be empty. The empty Address is none.
type Address string

// UnmarshalText checks the form of an address.
func (a *Address) UnmarshalText(text []byte) error {
	*a = ""
	if len(text) == 0 {
		return nil
	}
	_, port, err := net.SplitHostPort(string(text))
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		const format = `expected HOST:PORT with a port up to 65535, such as ":%d", but got %q`
		return fmt.Errorf(format, protocol.DefaultPort, text)
	}
	*a = Address(text)
	return nil
}

// Link is where the public finds a server's pages. The zero Link is none.
type Link struct{ address.Address }

// UnmarshalText checks the form of a link.
func (l *Link) UnmarshalText(text []byte) error {
	*l = Link{}
	if len(text) == 0 {
		return nil
	}
	parsed, err := address.Parse(string(text))
	if err != nil || !parsed.IsPages() {
		return fmt.Errorf(`expected a link such as "https://play.example.org/", but got %q`, text)
	}
	l.Address = parsed.Server()
	return nil
}

// Option is the value of a game's option, as it would be typed after --set.
type Option string

// UnmarshalTOML lets numbers and booleans go without quotes.
func (o *Option) UnmarshalTOML(value any) error {
	switch value.(type) {
	case string, int64, float64, bool:
		*o = Option(fmt.Sprint(value))
		return nil
	}
	return fmt.Errorf("an option is text, a number, true or false, but got %v", value)
}
