package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/internal/asynclog"
	"github.com/perilune-engine/perilune/server/internal/worker/child"
)

const beServer = "PERILUNE_TEST_BE_SERVER"

func TestMain(m *testing.M) {
	child.RunIfWorker()
	if os.Getenv(beServer) != "" {
		main()
	}
	m.Run()
}

// command returns the server, in a folder that has a config file, a bad one, and a game of its own.
func command(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	self, err := os.Executable()
	cmd := exec.CommandContext(ctx, self, append([]string{"--data", "data"}, args...)...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), beServer+"=1")
	if err = errors.Join(err, os.CopyFS(cmd.Dir, fstest.MapFS{
		"config.toml":        {Data: []byte("name = 'From the file'\nlisten = '127.0.0.1:0'\ngame = 'tiny:game'")},
		"bad.toml":           {Data: []byte("\nport = 1")},
		"mods/tiny/mod.toml": {Data: []byte("id = 'tiny'\nname = 'Tiny'\nversion = '1.0.0'\napi = 1")},
		"mods/tiny/init.lua": {Data: []byte(`define.game("tiny:game", {})`)},
	})); err != nil {
		t.Fatal(err)
	}
	return cmd
}

func TestAFailureIsOneLastLine(t *testing.T) {
	for _, c := range []struct {
		args, cause string
		status      int
	}{
		{"--lsten :1", "unknown flag --lsten", 2},
		{"--listen 7460", "expected HOST:PORT", 2},
		{"--link play.example.org", "expected a link such as", 2},
		{"--set lives", "expected KEY=VALUE", 2},
		{"--admin Ada", "keys, which /whoami shows them, and not names", 2},
		{"--child --config config.toml", "--child reads no config file", 2},
		{"--domain https://example.org", "must be a name such as", 2},
		{"--database ann:secret@host", "--database must be a URL such as [^\\n]*can be read", 2},
		{"--advertise :7460", "at which players reach this node", 2},
		{"--advertise example.org:7460", "needs a database", 1},
		{"--domain a.test --database postgres://127.0.0.1:1/db", "needs a name of its own", 1},
		{"--certificate none.pem", "go together", 1},
		{"--certificate none.pem --certificate-key none.key", "cannot use the certificate none.pem", 1},
		{"--config bad.toml", "bad.toml: line 2: port is not a setting", 1},
		{"--config none.toml", "none.toml", 1},
		{"--mods nowhere", "nowhere", 1},
		{"--game tiny:other", "tiny:other", 1},
		{"--set lives=3", "lives", 1},
	} {
		cmd := command(t, strings.Fields(c.args)...)
		output, _ := cmd.CombinedOutput()
		cause := regexp.MustCompile(`^perilune-server: .*` + c.cause + `.*\n(Run .*\n)?$`)
		if !cause.Match(output) || cmd.ProcessState.ExitCode() != c.status {
			t.Errorf("%s: status %d and %q; want %d and %q",
				c.args, cmd.ProcessState.ExitCode(), output, c.status, c.cause)
		}
	}
}

func TestStopsCleanlyAndTellsThePlayers(t *testing.T) {
	for _, child := range []bool{true, runtime.GOOS == "windows"} { // Windows has no signals to send
		cmd, serverName := command(t), "From the file"
		if child {
			cmd, serverName = command(t, "--child", "--mods", "mods", "--game", "tiny:game"), "Perilune"
		}
		stdin, _ := cmd.StdinPipe()
		session := startAndJoin(t, cmd)
		if session.LobbyState().Server != serverName {
			t.Errorf("child %v: the server is called %q", child, session.LobbyState().Server)
		}
		stdin.Close()
		if !child {
			_ = cmd.Process.Signal(syscall.SIGTERM)
		}
		if err := cmd.Wait(); err != nil {
			t.Errorf("child %v: %v", child, err)
		}
		awaitPhase(session, remote.Closed)
		if !strings.HasSuffix(session.Err().Error(), "it is shutting down") {
			t.Errorf("child %v: the player was told %q", child, session.Err())
		}
		if logs, _ := filepath.Glob(filepath.Join(cmd.Dir, "data", "logs", "*.plog")); len(logs) != 1 {
			t.Errorf("child %v: the input logs are %v", child, logs)
		}
	}
}

func TestEveryWayOfStoppingReachesBothKindsOfClient(t *testing.T) {
	ways := map[string]os.Signal{"stop": nil}
	if runtime.GOOS != "windows" {
		ways["SIGTERM"], ways["Ctrl+C"] = syscall.SIGTERM, os.Interrupt
	}
	for way, signal := range ways {
		cmd := command(t, "--http", "127.0.0.1:0")
		terminal, _ := cmd.StdinPipe()
		link := startAndRead(t, cmd, `or open: (http://[^"]*)`)
		sessions := []*remote.Session{join(t, link), join(t, strings.Replace(link, "http", "ws", 1))}
		if signal == nil {
			_, _ = terminal.Write([]byte("stop\n"))
		} else {
			_ = cmd.Process.Signal(signal)
		}
		if err := cmd.Wait(); err != nil {
			t.Errorf("%s: %v", way, err)
		}
		for _, session := range sessions {
			awaitPhase(session, remote.Closed)
			err := session.Err()
			if !errors.Is(err, remote.ErrStopped) || !strings.Contains(err.Error(), "From the file") {
				t.Errorf("%s, at %s: %v", way, session.LobbyState().Route, err)
			}
		}
	}
}

func TestTheTerminalTakesCommandsAndTheServerRunsOnWithoutOne(t *testing.T) {
	cmd := command(t)
	terminal, _ := cmd.StdinPipe()
	answers, _ := cmd.StdoutPipe()
	session := startAndJoin(t, cmd)
	_, _ = terminal.Write([]byte("rooms\nstop\n"))
	line, _ := bufio.NewReader(answers).ReadString('\n')
	if err := cmd.Wait(); err != nil || !strings.HasPrefix(line, session.LobbyState().Room.ID) {
		t.Errorf("the answer is %q, and the end %v", line, cmd.ProcessState)
	}

	cmd = command(t) // whose input has ended from the start
	startAndJoin(t, cmd)
	_ = errors.Join(cmd.Process.Kill(), cmd.Wait())
}

func TestStoppingGivesUpOnWhatIsStuckWithinFiveSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		stop()
		unread, stuck := io.Pipe()
		defer unread.Close()
		log := asynclog.New(stuck)
		began := time.Now()
		_, _ = log.Write([]byte("a line"))
		err := awaitEnd(ctx, nil)
		log.Close()
		if err == nil || time.Since(began) >= 5*time.Second { // on the simulated clock
			t.Errorf("%v, after %v", err, time.Since(began))
		}
	})
}

func startAndJoin(t *testing.T, cmd *exec.Cmd) *remote.Session {
	return join(t, startAndRead(t, cmd, `msg=listening address=(127.0.0.1:\d+)`))
}

// startAndRead stops reading the log once it has the pattern's group, as a parent that was killed would.
func startAndRead(t *testing.T, cmd *exec.Cmd, pattern string) string {
	stderr, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer stderr.Close()
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(lines.Text()); found != nil {
			return found[1]
		}
	}
	t.Fatalf("the log has no %s", pattern)
	return ""
}

func join(t *testing.T, address string) *remote.Session {
	session := remote.Connect(t.Context(), remote.Options{Address: address})
	t.Cleanup(session.Close)
	awaitPhase(session, remote.Playing)
	if session.Err() != nil {
		t.Fatal(session.Err())
	}
	return session
}

func awaitPhase(session *remote.Session, phase remote.Phase) {
	for session.Phase() < phase {
		session.Update(time.Now(), motion.Controls{})
		session.Ready()
		time.Sleep(time.Millisecond)
	}
}
