// Perilune is the game's window: it sends a player's actions to a server, and shows what comes back.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/client/internal/app"
	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/platform"
	"github.com/perilune-engine/perilune/client/internal/preflight"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

type flags struct {
	Address string `arg:"" optional:"" help:"A server to join: a host, HOST:PORT, or a link to it or to one of its rooms."`

	Name    string `placeholder:"NAME" help:"Your name, as other players see it."`
	Players int    `default:"1" placeholder:"N" help:"How many play at this screen, up to 4. Two can share the keyboard."`
	Room    string `placeholder:"CODE" help:"Join this room of the server, instead of any that has a seat."`
	Watch   bool   `help:"Join the server as a spectator."`
	Data    string `placeholder:"DIR" help:"Keep settings and downloaded assets here, instead of in your data folder."`

	Mods string `placeholder:"DIR" help:"The mod folder, for local play."`
	Game string `placeholder:"ID" help:"Play this game locally, without the menus."`

	Set []program.Setting `placeholder:"KEY=VALUE" sep:"none" help:"Set a game option, for local play. May be repeated."`

	Dev        bool             `help:"Reload mods when they are saved, for local play."`
	Autopilot  bool             `help:"Let a bot fly your ship."`
	Screenshot string           `placeholder:"FILE.png" help:"Save a picture of the match, and exit."`
	After      *time.Duration   `placeholder:"5s" help:"How much play comes before the screenshot."`
	Line       badnet.Flags     `embed:""`
	Replays    replayFlags      `embed:""`
	Version    kong.VersionFlag `help:"Show the version."`
}

// hasLocalFlags tells whether any flag is set that only a local server takes.
func (f *flags) hasLocalFlags() bool { return f.Game != "" || f.Mods != "" || len(f.Set) > 0 || f.Dev }

// Validate is called by kong.
func (f *flags) Validate() error {
	if err := f.readAddress(); err != nil {
		return err
	}
	if f.Address != "" && f.hasLocalFlags() {
		return errors.New("--game, --mods, --set and --dev are for local play, and a server chooses its own: " +
			"leave out either them or the address")
	}
	if f.Address == "" && (f.Room != "" || f.Watch) {
		return errors.New("--room and --watch need the address of a server")
	}
	if f.Players < 1 || f.Players > scene.MaxLocalPlayers {
		return fmt.Errorf("--players must be from 1 to %d", scene.MaxLocalPlayers)
	}
	if f.Players > 1 && (f.Watch || f.Replays.Replay != "") {
		return errors.New("--players is for playing: leave out either it, or --watch and --replay")
	}
	if f.Watch && f.Autopilot {
		return errors.New("a spectator has no ship to fly: choose either --watch or --autopilot")
	}
	if f.After != nil && (*f.After < 0 || f.Screenshot == "") {
		return errors.New("--after needs --screenshot, and cannot be negative")
	}
	return cmp.Or(f.Line.Check(), f.validateReplay())
}

// readAddress moves what a room's link holds to the flags that say the same. --room wins over it.
func (f *flags) readAddress() error {
	if f.Address == "" {
		return nil
	}
	pasted, err := address.Parse(f.Address)
	if err != nil {
		return err
	}
	f.Address = pasted.Server().String()
	f.Room = cmp.Or(f.Room, pasted.Room)
	f.Watch = f.Watch || pasted.Watch
	return nil
}

// serverFlags returns the flags that a local server takes over.
func (f *flags) serverFlags() (arguments []string) {
	for _, flag := range [...][2]string{{"--data", f.Data}, {"--mods", f.Mods}, {"--game", f.Game}} {
		if flag[1] != "" {
			arguments = append(arguments, flag[0]+"="+flag[1])
		}
	}
	for _, setting := range f.Set {
		arguments = append(arguments, "--set="+setting.Key+"="+setting.Value)
	}
	if f.Dev {
		arguments = append(arguments, "--dev")
	}
	return arguments
}

func main() {
	program.ShowFailure = preflight.ShowFailure
	looks, err := readBrand()
	if err != nil {
		program.Exit(filepath.Base(os.Args[0]), err)
	}
	var f flags
	program.Parse(looks.ID, "Play "+looks.Title+", alone or with friends.", &f)
	program.Exit(looks.ID, run(&f, looks))
}

func run(f *flags, looks brand.Brand) error {
	if err := preflight.CheckDisplay(); err != nil {
		return err
	}
	mixer := audio.NewMixer()
	options := app.Options{
		Brand:      looks,
		Address:    f.Address,
		Enter:      protocol.Enter{Room: f.Room, Spectate: f.Watch},
		PlayNow:    f.Game != "" || f.Autopilot || f.Screenshot != "",
		Name:       f.Name,
		Players:    f.Players,
		Autopilot:  f.Autopilot,
		Screenshot: f.Screenshot,
		After:      *cmp.Or(f.After, new(5*time.Second)),
		Replay:     f.Replays.options(),
		Clipboard:  platform.Clipboard{},
		Mixer:      mixer,
		Log:        os.Stderr,
		Connect: func(options remote.Options) session.Remote {
			options.Dialer.Shim = f.Line.Conditions().Shim(1)
			return remote.Connect(context.Background(), options)
		},
	}
	if err := fitToSystem(&options, f); err != nil {
		return err
	}
	client, err := app.New(options)
	if err != nil {
		return err
	}
	defer client.Close()

	// On Ctrl+C the player leaves properly, and so frees their seat at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second one kills
	go platform.PlaySound(ctx, mixer, looks.Title)
	return platform.Run(ctx, client, looks)
}
