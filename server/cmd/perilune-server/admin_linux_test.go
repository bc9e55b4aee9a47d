package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/internal/nettest"
	"github.com/perilune-engine/perilune/internal/pgtest"
	"github.com/perilune-engine/perilune/net/remote"
)

func TestTheDevToolCommandsAServerAndMovesItsData(t *testing.T) {
	tool := buildDevTool(t)
	data := filepath.Join(t.TempDir(), strings.Repeat("long ", 30)) // past what a socket's path may be
	server := startProcess(t, command(t, "--data", data))
	expect := func(wantStatus int, want string, arguments ...string) {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), tool, slices.Insert(arguments, 1, "--data", data)...)
		cmd.Dir = filepath.Dir(data)
		output, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != wantStatus || !strings.Contains(string(output), want) {
			t.Errorf("%q: %v and %q; want %d and %q", arguments, cmd.ProcessState, output, wantStatus, want)
		}
	}
	if info, err := os.Stat(filepath.Join(data, "admin")); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("others can reach the socket: %v", err)
	}
	address := regexp.MustCompile(`msg=listening address=(\S+)`).FindStringSubmatch(server.printed())[1]
	pest := remote.Connect(t.Context(), remote.Options{Address: address, Name: "Le Pest"})
	defer pest.Close()
	awaitPhase(pest, remote.Playing)
	expect(0, "1 connected", "admin", "status")
	expect(1, "nobody is called", "admin", "kick", "Le")
	expect(0, "Banned Le Pest", "admin", "ban", "Le Pest", "7d", "--for", "spam")
	expect(0, "Wrote "+filepath.Join(filepath.Dir(data), "a copy.db"), "admin", "backup", "a copy.db")
	expect(1, "exists already", "admin", "backup", "a copy.db")
	own, next := filepath.Join(server.cmd.Dir, "config.toml"), filepath.Join(filepath.Dir(data), "next.toml")
	must(t, os.WriteFile(next, []byte("port = 1"), 0o644))
	expect(1, next+": line 1", "admin", "reconfigure", "next.toml")
	expect(0, "Read config.toml. Changed: nothing.", "admin", "reconfigure")
	must(t, os.WriteFile(next, []byte("password = 'pw'"), 0o644))
	expect(0, "Read "+next+". Changed: name, password.", "admin", "reconfigure", "next.toml")
	expect(1, "the settings are those of "+next, "admin", "reconfigure")
	expect(0, "Changed: name, password.", "admin", "reconfigure", own)
	expect(0, "Changed: nothing.", "admin", "reconfigure")
	must(t, os.Remove(own))
	expect(1, "config.toml is no longer there", "admin", "reconfigure")
	nettest.Until(t, "the log says who has banned whom", func() bool {
		return server.logged(`by_key=socket name="Le Pest"`) == 1
	})

	postgres, err := pgtest.Start("")
	must(t, err)
	defer postgres.Close()
	url := postgres.URL("postgres")
	expect(1, "stop it first", "migrate", "--database", url)
	expect(0, "Stopping after", "admin", "drain")
	nettest.Until(t, "the server exits", server.hasEnded)
	if !server.cmd.ProcessState.Success() {
		t.Errorf("after a drain, the server has %v", server.cmd.ProcessState)
	}
	expect(1, "no server is running", "admin", "status")
	expect(0, "1 ban", "migrate", "--database", url)
	expect(1, "nothing has been copied", "migrate", "--database", url)
	expect(0, "No run has been kept", "verify", "--database", url)

	key := regexp.MustCompile(`to join, run.* (key=\w+)`).FindStringSubmatch(server.printed())[1]
	cmd := command(t, "--database", url, "--advertise", "localhost:7461", "--http", "127.0.0.1:0")
	cmd.Env = append(cmd.Env, "CREDENTIALS_DIRECTORY="+cmd.Dir)
	node := startProcess(t, cmd)
	nettest.Until(t, "the node shows the same key, and its own name", func() bool {
		return node.logged(key)+node.logged("perilune localhost:7461")+node.logged("open: http://localhost:") == 3
	})
	if answer := node.admin("reconfigure"); !strings.Contains(answer, "systemd's copy") {
		t.Errorf("under systemd, reconfigure says %q", answer)
	}
	if bans := node.admin("unban"); !strings.Contains(bans, "Le Pest  --for spam until") {
		t.Errorf("the node has the bans %q", bans)
	}
	node.kill()
}
