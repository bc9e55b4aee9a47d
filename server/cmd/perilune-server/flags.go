package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/config"
)

const (
	defaultConfig = "config.toml"
	// reserveBytes holds a whole store of the default size, with SQLite's copy of what that replaces.
	reserveBytes = 32 << 20
)

type flags struct {
	Config string         `placeholder:"FILE" help:"Read settings from this file, instead of ./config.toml."`
	Listen config.Address `placeholder:"HOST:PORT" help:"Accept players at this UDP address. Port 0 picks a free one."`

	HTTP config.Address `placeholder:"HOST:PORT" help:"Serve the web page, and play in a browser, at this TCP address."`

	Link    config.Link       `placeholder:"URL" help:"Where others find the web page, behind a proxy or a router."`
	Metrics config.Address    `placeholder:"HOST:PORT" help:"Serve /metrics and /healthz at this TCP address."`
	Admin   []string          `placeholder:"KEY" help:"Make the player with this key an admin. May be repeated."`
	Disable []string          `placeholder:"ID" help:"Leave this mod out. May be repeated."`
	Mods    string            `placeholder:"DIR" help:"Load mods from this folder, instead of the configured one."`
	Data    string            `placeholder:"DIR" help:"Write to this folder, instead of the user's data folder."`
	Game    string            `placeholder:"ID" help:"Make this the game of quick play, such as base:campaign."`
	Set     []program.Setting `placeholder:"KEY=VALUE" sep:"none" help:"Set an option of the game. May be repeated."`

	Domain string         `placeholder:"NAME" help:"Get a certificate for this name from Let's Encrypt, and serve HTTPS."`
	HTTPS  config.Address `placeholder:"HOST:PORT" help:"Serve HTTPS at this TCP address, instead of :443."`

	Certificate    string `placeholder:"FILE" help:"Serve HTTPS with this chain of certificates, in PEM."`
	CertificateKey string `placeholder:"FILE" help:"The key of that certificate."`

	Database  string         `placeholder:"URL" help:"Be one node of all that share this postgres:// database."`
	Advertise config.Address `placeholder:"HOST:PORT" help:"Where players reach this node, over UDP."`

	Announce  bool `help:"Let players on the local network find the server."`
	OpenPorts bool `help:"Ask the router to forward the server's ports."`
	ShareMods bool `help:"Let players download the mods from the web page."`
	ModJob    bool `hidden:""` // do a modjob.Job for a client, in place of serving

	Dev     bool             // see longHelp
	Child   bool             // see longHelp
	Version kong.VersionFlag `help:"Print the version."`

	brand brand.Brand
}

// longHelp has, by flag, the help that is too long for a tag.
var longHelp = map[string]string{
	"dev": "Reload mods when they are saved, and show their errors to the players. " +
		"In a checkout, read base from scripts/.",
	"child": "Serve a client's local play: ignore ./config.toml, default to loopback, " +
		"and exit when standard input closes.",
}

// BeforeReset is called by kong, before it prints any help.
func (*flags) BeforeReset(parser *kong.Kong) error {
	for _, flag := range parser.Model.Flags {
		flag.Help = cmp.Or(flag.Help, longHelp[flag.Name])
	}
	return nil
}

// Validate is called by kong.
func (f *flags) Validate() error {
	if err := config.CheckAdmins(f.Admin); err != nil {
		return fmt.Errorf("--admin %w", err)
	}
	public := config.Config{Domain: f.Domain, Database: f.Database, Advertise: f.Advertise}
	if flag, err := public.CheckPublic(); err != nil {
		return fmt.Errorf("--%s %w", flag, err)
	}
	if f.Child && f.Config != "" {
		return errors.New("--child reads no config file: leave out either it or --config")
	}
	return nil
}

// settings lays the flags over the config file, or over the defaults if there is none.
// A file that has been sent, unless it is nil, stands for that one.
func (f *flags) settings(dataDir string, sent *control.File) (settings config.Config, err error) {
	settings, err = f.readConfig(dataDir, sent)
	if err != nil {
		return settings, err
	}
	settings.File = f.configFile()
	if sent != nil {
		settings.File = sent.Path
	}
	settings.Listen = cmp.Or(f.Listen, settings.Listen)
	settings.HTTP = cmp.Or(f.HTTP, settings.HTTP)
	settings.Metrics = cmp.Or(f.Metrics, settings.Metrics)
	settings.Admins = append(settings.Admins, f.Admin...)
	settings.DisabledMods = append(settings.DisabledMods, f.Disable...)
	settings.Link = cmp.Or(f.Link, settings.Link)
	settings.Domain = cmp.Or(f.Domain, settings.Domain)
	settings.HTTPS = cmp.Or(f.HTTPS, settings.HTTPS)
	settings.Certificate = cmp.Or(f.Certificate, settings.Certificate)
	settings.CertificateKey = cmp.Or(f.CertificateKey, settings.CertificateKey)
	settings.Database = cmp.Or(f.Database, settings.Database)
	settings.Advertise = cmp.Or(f.Advertise, settings.Advertise)
	settings.Mods = cmp.Or(f.Mods, settings.Mods)
	settings.Game = cmp.Or(f.Game, settings.Game)
	for _, option := range f.Set {
		settings.Options[option.Key] = config.Option(option.Value)
	}
	settings.Announce = settings.Announce || f.Announce
	settings.OpenPorts = settings.OpenPorts || f.OpenPorts
	settings.ShareMods = settings.ShareMods || f.ShareMods
	settings.Dev = f.Dev
	settings.Local = f.Child
	settings.TakesCommands = !f.Child
	if !f.Child {
		settings.ReserveBytes = reserveBytes
	}
	if f.Dev && !f.brand.IsExport() {
		settings.Base = checkoutBase()
	}
	if (f.Dev || f.Child) && settings.Mods == "" { // so that there is somewhere to put the first mod
		settings.Mods = filepath.Join(dataDir, "mods")
		err = os.MkdirAll(settings.Mods, 0o755)
	}
	return settings, err
}

// checkoutBase returns the source of the built-in mod, or "" outside a checkout.
func checkoutBase() string {
	for _, folder := range program.SearchPath() {
		if _, err := os.Stat(filepath.Join(folder, "scripts", "embed.go")); err == nil {
			return filepath.Join(folder, "scripts")
		}
	}
	return ""
}

func (f *flags) readConfig(dataDir string, sent *control.File) (config.Config, error) {
	if sent != nil { // its paths must lead where they will after a restart
		return config.ReadText(f.ownDefaults(), sent.Path, filepath.Dir(f.configFile()), sent.Text)
	}
	if file := f.configFile(); file != "" {
		return config.ReadOver(f.ownDefaults(), file)
	}
	return f.defaults(dataDir), nil
}

// configFile returns "" for none.
func (f *flags) configFile() string {
	if _, err := os.Stat(defaultConfig); err == nil && f.Config == "" && !f.Child {
		return defaultConfig
	}
	return f.Config
}

// ownDefaults are those of the brand.
func (f *flags) ownDefaults() config.Config {
	settings := config.Default()
	settings.Name = f.brand.Title
	settings.Game = f.brand.Game
	return settings
}

// defaults are for a server with no config file. An exported game does not take Perilune's mods for its own.
func (f *flags) defaults(dataDir string) config.Config {
	settings := f.ownDefaults()
	settings.Mods = program.ModFolder(dataDir)
	if f.brand.IsExport() {
		settings.Mods = program.ModsIn(dataDir)
	}
	if f.Child {
		settings.Listen = "127.0.0.1:0"
	}
	return settings
}
