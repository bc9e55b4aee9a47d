//go:build linux

package e2e

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"
)

// startPages runs a server with pages, which need no web client.
func startPages(t *testing.T) site {
	t.Helper()
	server := startBuilt(t, "", "perilune-server",
		"--listen=127.0.0.1:0", "--http=127.0.0.1:0", "--mods=.", "--set=lives=99")
	pages := &url.URL{Scheme: "http", Host: server.await(`http://(127\.0\.0\.1:\d+)/`)}
	return site{server, server.awaitAddress(), pages}
}

type botsReport struct {
	Connected, Dropped, Rejoined int
	Rooms                        []string
}

func startBots(t *testing.T, arguments ...string) *process {
	t.Helper()
	return startBuilt(t, "", "perilune-dev", append([]string{"bots", "--json"}, arguments...)...)
}

func (p *process) report() (report botsReport) {
	p.t.Helper()
	if status := p.exit(); status != 0 {
		p.t.Fatalf("the bots ended with status %d", status)
	}
	if err := json.Unmarshal([]byte(p.output()), &report); err != nil {
		p.t.Fatal(err)
	}
	return report
}

func TestAKilledClientComesBackToItsSeatByTheRoomsLink(t *testing.T) {
	t.Parallel()
	server := startPages(t)
	desktop := startDesktop(t)
	data := "--data=" + newFolder(t)
	client := desktop.openClient(server.pages.String()+"/", data, "--name=Ada")
	room := server.await(`msg="player joined" room=(\w+) name=Ada`)
	client.kill()

	desktop.openClient(server.pages.String()+"/play?room="+strings.ToLower(room), data, "--name=Ada")
	server.await(`msg="player returned" room=` + room + ` name=Ada seat=1`)
	server.expectOneSeat("Ada")
}

func TestBotsFillRoomsOfAGame(t *testing.T) {
	t.Parallel()
	server := startPages(t)
	report := startBots(t, server.pages.String(), "--game=base:campaign", "--count=6", "--for=5s").report()
	if report.Connected != 6 || len(report.Rooms) != 2 {
		t.Errorf("in rooms of four: %+v", report)
	}
	lost := startBots(t, server.address, "--game=base:none")
	if lost.exit() != 1 || !strings.Contains(lost.output(), `has no game "base:none"; it has ["base:campaign"`) {
		t.Errorf("for a game that is not there: %s", lost.output())
	}
}

func TestABotJoinsARoomByItsLinkAndComesBackAfterADrop(t *testing.T) {
	t.Parallel()
	server := startPages(t)
	newObserver(t, server.address).awaitShip("Observer")
	room := server.await(`msg="player joined" room=(\w+)`)
	line := startRelay(t, server)
	socket := strings.NewReplacer("http:", "ws:", insecureHost, "127.0.0.1", "/play", "/ws").Replace(line.playLink)
	bots := startBots(t, socket+"?room="+room, "--for=15s")
	server.await(`msg="player joined" room=` + room + ` name="Bot 1"`)
	newObserver(t, server.address).awaitShip("Bot 1")
	line.cut()
	report := bots.report()
	if report.Rejoined != 1 || report.Dropped != 0 || strings.Join(report.Rooms, " ") != room {
		t.Errorf("%+v", report)
	}
}
