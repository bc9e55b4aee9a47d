package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

const maxBots = 2000

type botsCommand struct {
	Address  address.Address `arg:"" name:"address" help:"A server of your own: a host, HOST:PORT or a link."`
	Game     string          `placeholder:"ID" help:"Open rooms of this game, and fill them, instead of quick play."`
	Room     string          `placeholder:"CODE" help:"Join this room, instead of quick play."`
	Count    int             `default:"1" placeholder:"N" help:"How many bots join. The default is 1."`
	For      time.Duration   `default:"20s" help:"How long each plays."`
	Password string          `placeholder:"TEXT" env:"PERILUNE_PASSWORD" help:"That of the server, if it has one."`
	Line     badnet.Flags    `embed:""`
	JSON     bool            `help:"Print the report as one JSON object."`
}

// Validate is called by kong.
func (c *botsCommand) Validate() error {
	switch {
	case c.Game != "" && c.room() != "":
		return errors.New("a room has its own game: leave out either --game or the room")
	case c.Count < 1 || c.Count > maxBots:
		return fmt.Errorf("--count must be from 1 to %d", maxBots)
	case c.For <= 0:
		return errors.New("--for must be more than 0")
	}
	return c.Line.Check()
}

// room returns the code that --room or the link gives. Bots always play, so a link's "watch" is ignored.
func (c *botsCommand) room() string { return cmp.Or(c.Room, c.Address.Room) }

func (c *botsCommand) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	r, err := crowd.Run(ctx, crowd.Plan{
		Address: c.Address.Server().String(), Enter: protocol.Enter{Room: c.room()}, Game: c.Game, Redial: true,
		Count: c.Count, Duration: c.For, Line: c.Line.Conditions(), Password: c.Password,
	})
	if c.JSON {
		return errors.Join(err, json.NewEncoder(os.Stdout).Encode(r))
	}
	if r.Connected > 0 {
		fmt.Printf(`bots      %d played, %d dropped, %d came back to their seats
rooms     %s
each      %.0f bytes/s down, %.0f up, at a round trip of %.0f ms
server    %.1f ticks/s
hits      %d, of which %d looked like misses
volleys   %d, of which %d came over 100 ms after the earliest possible
ships     corrected %d times
`, r.Connected, r.Dropped, r.Rejoined, strings.Join(r.Rooms, " "),
			r.Down, r.Up, r.RoundTripMS, r.TickRate, r.Hits, r.PhantomHits, r.Volleys, r.LateVolleys, r.Corrections)
	}
	return err
}
