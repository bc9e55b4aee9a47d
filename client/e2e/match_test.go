//go:build linux

package e2e

import (
	"image/color"
	"image/png"
	"math"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

// witness is one more player, who does nothing but see what the server says.
type witness struct {
	*remote.Session
	t *testing.T
}

func newWitness(t *testing.T, address string) witness {
	w := witness{remote.Connect(t.Context(), remote.Options{Address: address, Name: "Witness"}), t}
	t.Cleanup(w.Close)
	return w
}

// untilShip waits for a condition on a player's ship.
func (w witness) untilShip(name, what string, holds func(at motion.Vec, team int) bool) {
	w.t.Helper()
	until(w.t, name+" "+what, func() bool {
		w.Update(time.Now(), motion.Controls{})
		w.Ready()
		if w.Err() != nil {
			w.t.Fatal(w.Err())
		}
		if w.Phase() != remote.Playing {
			return false
		}
		view := w.View()
		for _, seat := range view.Scene.Seats.All() {
			pose, found := view.Pose(seat.Entity, w.Tick())
			if look := view.Scene.Looks.Get(seat.Entity); seat.Name == name && found && look != nil {
				return holds(pose.Position, look.Team)
			}
		}
		return false
	})
}

func (w witness) awaitShip(name string) (at motion.Vec) {
	w.t.Helper()
	w.untilShip(name, "has a ship", func(now motion.Vec, _ int) bool {
		at = now
		return true
	})
	return at
}

// seesShotFrom tells whether a volley of a team has left from beside a place since a tick.
func (w witness) seesShotFrom(at motion.Vec, team, since int) bool {
	for _, volley := range w.View().Scene.Volleys.All() {
		if volley.Team == team && volley.Start > since && math.Abs(volley.Origin.Y-at.Y) < 40 {
			return true
		}
	}
	return false
}

// seeFly has a player move up or down with a key, and fire.
func (w witness) seeFly(player *desktop, name, key string, way float64) {
	w.t.Helper()
	from := w.awaitShip(name)
	player.do("keydown " + key)
	w.untilShip(name, "moves", func(at motion.Vec, _ int) bool { return (at.Y-from.Y)*way > 150 })
	player.do("keyup " + key)

	since := int(w.Tick())
	w.untilShip(name, "fires", func(at motion.Vec, team int) bool {
		player.do("key --delay 0 space sleep 0.2") // a tap, far shorter than a frame
		return w.seesShotFrom(at, team, since)
	})
}

func TestTwoPlayersMoveAndFireInOneMatch(t *testing.T) {
	t.Parallel()
	_, address := startServer(t)
	ada, bob := startDesktop(t), startDesktop(t)

	ada.openClient()
	ada.awaitTitle()
	ada.do("key Down")
	ada.awaitFocus("Games", 900, 624)
	ada.do("key Down")
	ada.awaitFocus("Join", 900, 720)
	ada.do("key Return")
	ada.awaitFocus("the address", 1050, 345)
	ada.do("type " + address)
	ada.do("key Tab")
	ada.awaitFocus("the name", 1450, 345)
	ada.do("key Delete")
	ada.do("type Ada")
	ada.do("key Return")
	ada.awaitFocus("Quick play", 1300, 216)
	ada.do("key Return")
	bob.openClient(address, "--name=Bob")

	w := newWitness(t, address)
	w.seeFly(ada, "Ada", "Up", -1)
	w.seeFly(bob, "Bob", "s", 1)
	w.awaitShip("Ada")
}

func TestPlayStartsAServerThatEndsWithAKilledClient(t *testing.T) {
	t.Parallel()
	desktop := startDesktop(t)
	client := desktop.openClient("--name=Solo")
	desktop.awaitTitle()
	desktop.do("key Return")
	address := client.awaitAddress()
	newWitness(t, address).awaitShip("Solo")

	client.kill()
	until(t, "the server's port is free", func() bool {
		socket, err := net.ListenPacket("udp", address)
		return err == nil && socket.Close() == nil
	})
}

func TestAScreenshotShowsTheMatch(t *testing.T) {
	t.Parallel()
	client := startDesktop(t).startClient("--autopilot", "--screenshot=match.png", "--after=2s")
	if status := client.exit(); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	file, err := os.Open(filepath.Join(client.Dir, "match.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	size, colors := picture.Bounds().Size(), map[color.Color]bool{}
	for i := range size.X * size.Y {
		colors[picture.At(i%size.X, i/size.X)] = true
	}
	if size.X != 1920 || size.Y != 1080 || len(colors) < 20 {
		t.Errorf("the picture is %v, in %d colours", size, len(colors))
	}
}
