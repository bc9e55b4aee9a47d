//go:build linux

package e2e

import (
	"image/color"
	"image/png"
	"net"
	"os"
	"path/filepath"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
)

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

	o := newObserver(t, address)
	o.expectFlight(ada, "Ada", "Up", -1)
	o.expectFlight(bob, "Bob", "s", 1)
	o.awaitShip("Ada")
}

func TestPlayStartsAServerThatEndsWithAKilledClient(t *testing.T) {
	t.Parallel()
	desktop := startDesktop(t)
	client := desktop.openClient("--name=Solo")
	desktop.awaitTitle()
	desktop.do("key Return")
	address := client.awaitAddress()
	newObserver(t, address).awaitShip("Solo")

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
	size := picture.Bounds().Size()
	colors := map[color.Color]bool{}
	for i := range size.X * size.Y {
		colors[picture.At(i%size.X, i/size.X)] = true
	}
	if size.X != 1920 || size.Y != 1080 || len(colors) < 20 {
		t.Errorf("the picture is %v, in %d colours", size, len(colors))
	}
}

func TestTwoShareAKeyboardAndAConnection(t *testing.T) {
	server := startSite(t, "--set=lives=99")
	pair := startDesktop(t)
	pair.openClient(server.address, "--name=Ada", "--players=2")
	o := newObserver(t, server.address)
	o.expectFlight(pair, "Pilot 2", "s", 1)
	ada := o.awaitShip("Ada")
	pair.do("keydown Up")
	o.untilShip("Ada", "moves", func(at motion.Vec, _ int) bool { return at.Y < ada.Y-100 })
	if screens := o.LobbyState().Room.Screens(); screens != 2 {
		t.Errorf("with the observer, the room has %d connections", screens)
	}
}
