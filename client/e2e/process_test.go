//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// timeout is for a machine that is very busy. Nothing here takes nearly as long.
const timeout = 90 * time.Second

var binDir string

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "perilune-e2e"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

var build = sync.OnceValue(func() error {
	// Go repeats a cached pass unless something that the test itself has read has changed.
	for _, dir := range strings.Fields("client engine internal net scripts server tools") {
		if err := filepath.WalkDir("../../"+dir, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return err
		}
	}
	programs := []string{"../cmd/perilune", "../../server/cmd/perilune-server", "../../tools/cmd/perilune-dev"}
	compile := exec.Command("go", append([]string{"build", "-o", binDir}, programs...)...)
	compile.Env = append(os.Environ(), "CGO_ENABLED=0") // as they are shipped
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
})

// newFolder returns an empty one that lasts until all tests have ended. That of t.TempDir would fail
// its test if a program's child, such as a killed client's server, were still saving into it.
func newFolder(t testing.TB) string {
	t.Helper()
	folder, err := os.MkdirTemp(binDir, "folder")
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// until polls a condition.
func until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(timeout); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// process is a program that ends with its test.
type process struct {
	*exec.Cmd
	t     testing.TB
	log   string // the file that holds all that it prints
	ended chan struct{}
}

// start runs a program in an empty folder, with no sound device and no settings of the user's.
func start(t testing.TB, display, program string, arguments ...string) *process {
	t.Helper()
	return startIn(t, newFolder(t), display, program, arguments...)
}

func startIn(t testing.TB, dir, display, program string, arguments ...string) *process {
	t.Helper()
	p := &process{
		Cmd:   exec.Command(program, arguments...),
		t:     t,
		log:   filepath.Join(dir, "log"),
		ended: make(chan struct{}),
	}
	log, err := os.Create(p.log)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	p.Dir, p.Stdout, p.Stderr = dir, log, log
	p.Env = append(os.Environ(), "DISPLAY="+display, "XDG_DATA_HOME="+dir, "COLUMNS=")
	p.Env = append(p.Env, "ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+filepath.Join(dir, "no-pulse"))
	p.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(p.ended)
		_ = p.Wait() // exit reads the status
	}()
	t.Cleanup(func() {
		if err := syscall.Kill(-p.Process.Pid, syscall.SIGTERM); err != nil && !errors.Is(err, syscall.ESRCH) {
			t.Error(err)
		}
		p.exit()
		if t.Failed() {
			t.Logf("%s printed:\n%s", p, p.output())
		}
	})
	return p
}

func startBuilt(t testing.TB, display, program string, arguments ...string) *process {
	t.Helper()
	if err := build(); err != nil {
		t.Fatal(err)
	}
	return start(t, display, filepath.Join(binDir, program), arguments...)
}

func (p *process) output() string {
	text, err := os.ReadFile(p.log)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(text)
}

// await waits for the output to match a pattern, and returns its last group.
func (p *process) await(pattern string) string {
	p.t.Helper()
	var found []string
	compiled := regexp.MustCompile(pattern)
	until(p.t, fmt.Sprintf("%s prints %s", p, pattern), func() bool {
		found = compiled.FindStringSubmatch(p.output())
		return found != nil
	})
	return found[len(found)-1]
}

func (p *process) awaitAddress() string { return p.await(`msg=listening address=(127\.0\.0\.1:\d+)\n`) }

// exit waits for the end, and returns the status.
func (p *process) exit() int {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(timeout):
		p.t.Errorf("%s does not end", p)
		p.kill()
	}
	return p.ProcessState.ExitCode()
}

// kill gives it no chance to tidy up.
func (p *process) kill() {
	if err := p.Process.Kill(); err != nil {
		p.t.Error(err)
	}
	<-p.ended
}

func startServer(t testing.TB) (server *process, address string) {
	t.Helper()
	server = startBuilt(t, "", "perilune-server", "--listen=127.0.0.1:0", "--mods=.", "--set=lives=99")
	return server, server.awaitAddress()
}
