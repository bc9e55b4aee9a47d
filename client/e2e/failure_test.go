//go:build linux

package e2e

import (
	"net"
	"regexp"
	"strings"
	"testing"
)

func TestTheCommandLineAnswersAlikeWithAndWithoutADisplay(t *testing.T) {
	t.Parallel()
	desktop := startDesktop(t)
	for flag, status := range map[string]int{"--help": 0, "-h": 0, "--version": 0, "--frobnicate": 2} {
		with, without := desktop.startClient("--autopilot", flag), startBuilt(t, "", "perilune", "--autopilot", flag)
		if with.exit() != status || without.exit() != status {
			t.Errorf("%s exits with %d, and %d without a display, want %d", flag, with.exit(), without.exit(), status)
		}
		if want := with.output(); without.output() != want || want == "" {
			t.Errorf("without a display, %s should print what follows\n%s", flag, want)
		}
	}
}

func TestAMissingSoundCardTakesOneLine(t *testing.T) {
	t.Parallel()
	client := startDesktop(t).startClient()
	client.await("playing without sound")
	if output := client.output(); strings.Count(output, "\n") != 1 {
		t.Errorf("it printed:\n%s", output)
	}
}

// expectFailure waits for a client to end with one message.
func expectFailure(t *testing.T, client *process, status int, cause string) {
	t.Helper()
	got := client.exit()
	messages := regexp.MustCompile(`(?m)^perilune: .*`).FindAllString(client.output(), -1)
	if got != status || len(messages) != 1 || !strings.Contains(messages[0], cause) {
		t.Errorf("exit status %d with %q, want %d with %q", got, messages, status, cause)
	}
}

func TestBadInputGivesOneMessage(t *testing.T) {
	t.Parallel()
	expectFailure(t, startBuilt(t, "", "perilune", "--name=Ada"), 1, "no display (DISPLAY is not set)")
	expectFailure(t, startBuilt(t, "nonsense", "perilune"), 1, "no display (cannot open nonsense)")

	desktop := startDesktop(t)
	expectFailure(t, desktop.startClient("--set=lives"), 2, "KEY=VALUE")
	expectFailure(t, desktop.startClient("127.0.0.1:1", "--set=lives=5"), 2, "are for local play")
	expectFailure(t, desktop.startClient("127.0.0.1:1", "--watch", "--autopilot"), 2, "either --watch or --autopilot")
	expectFailure(t, desktop.startClient("--after=2s"), 2, "needs --screenshot")
	expectFailure(t, desktop.startClient("--game=base:absent", "--screenshot=a.png"), 1, "base:absent")

	silent, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	address := silent.LocalAddr().String()
	expectFailure(t, desktop.openClient(address, "--screenshot=a.png"), 1, "no answer from "+address)
}

func TestALostServerIsExplainedAndTheClientGoesOn(t *testing.T) {
	t.Parallel()
	server, address := startServer(t)
	desktop := startDesktop(t)
	client := desktop.openClient(address, "--name=Ada")
	newObserver(t, address).expectFlight(desktop, "Ada", "Up", -1) // others see a ship before its player does

	server.kill()
	client.await("perilune: lost the server at " + address)
	desktop.awaitFocus("Cancel", 1170, 654) // it is trying to return
	desktop.awaitTitle()
	desktop.do("key Up")
	desktop.awaitFocus("Credits", 900, 912)
	desktop.do("key Right")
	desktop.awaitFocus("Quit", 1440, 912)
	desktop.do("key Return")
	expectFailure(t, client, 0, "lost the server")
}
