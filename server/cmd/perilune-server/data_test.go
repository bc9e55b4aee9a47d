//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/server/storage"
)

const (
	listening = `msg=listening address=(\S+)`
	nobody    = 65534
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectRefusal(t *testing.T, cmd *exec.Cmd, causes ...string) {
	t.Helper()
	output, _ := cmd.CombinedOutput()
	for _, cause := range causes {
		if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), cause) {
			t.Errorf("%v and %q; want status 1 and %q", cmd.ProcessState, output, cause)
		}
	}
}

func TestADataFolderHasOneServerUntilThatIsKilled(t *testing.T) {
	data := t.TempDir()
	first := command(t, "--data", data)
	address := startAndRead(t, first, listening)
	expectRefusal(t, command(t, "--data", data, "--listen", address), fmt.Sprint("process ", first.Process.Pid), address)
	_ = errors.Join(first.Process.Kill(), first.Wait())

	next := command(t, "--data", data)
	startAndRead(t, next, listening)
	must(t, errors.Join(next.Process.Signal(syscall.SIGTERM), next.Wait()))
}

// service is a server's folders as systemd lays them out, under a root of their own.
type service struct {
	*testing.T
	root, data string
	user       *syscall.Credential // nil if the test is not root's
}

func newService(t *testing.T) *service {
	root := t.TempDir()
	s := &service{T: t, root: root, data: filepath.Join(root, "var/lib/perilune")}
	self, err := os.Executable()
	must(t, err)
	s.shell(`chmod 755 .. .; mkdir -p var/lib/private/perilune etc/perilune; ln -s private/perilune var/lib/perilune
		touch etc/perilune/config.toml; cp "$1" server`, self)
	if os.Getuid() == 0 {
		s.user = &syscall.Credential{Uid: nobody, Gid: nobody}
		must(t, os.Chown(s.data, nobody, nobody))
	}
	return s
}

func (s *service) shell(script string, arguments ...string) {
	s.Helper()
	cmd := exec.CommandContext(s.Context(), "sh", append([]string{"-ec", "umask 022\n" + script, "sh"}, arguments...)...)
	cmd.Dir = s.root
	if output, err := cmd.CombinedOutput(); err != nil {
		s.Fatalf("%s: %v: %s", script, err, output)
	}
}

func (s *service) command() *exec.Cmd {
	cmd := command(s.T, "--data", s.data)
	cmd.Path = filepath.Join(s.root, "server")
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: s.user}
	s.shell(`chmod -R a+rX "$1"`, cmd.Dir)
	return cmd
}

func (s *service) start() (stop func()) {
	cmd := s.command()
	startAndRead(s.T, cmd, listening)
	return func() { must(s.T, errors.Join(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait())) }
}

func TestAServerThatCannotWriteItsDatabaseDoesNotStart(t *testing.T) {
	s := newService(t)
	s.start()()
	for _, path := range []string{filepath.Join(s.data, storage.FileName), s.data} {
		s.shell(`chmod a-w "$1"`, path)
		expectRefusal(t, s.command(), storage.FileName, "must belong to this user")
		s.shell(`chmod u+w "$1"`, path)
	}
}

func TestTheDocumentedCopiesOfACertificateCanBeRead(t *testing.T) {
	s := newService(t)
	page, err := os.ReadFile("../../../docs/hosting.md")
	must(t, err)
	step := regexp.MustCompile("(?m)^install .*privkey.pem.*").FindString(string(page))
	writeCertificate(t, filepath.Join(s.root, "fullchain.pem"), time.Hour)
	s.shell("cp -p fullchain.pem privkey.pem\n" + strings.ReplaceAll(step, "/var/", s.root+"/var/"))
	cmd := s.command()
	cmd.Args = append(cmd.Args, "--https", "127.0.0.1:0",
		"--certificate", s.data+"/fullchain.pem", "--certificate-key", s.data+"/privkey.pem")
	startAndRead(t, cmd, listening)
	must(t, errors.Join(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()))
}

func TestTheDocumentedBackupAndRestoreWork(t *testing.T) {
	s := newService(t)
	page, err := os.ReadFile("../../../docs/hosting.md")
	must(t, err)
	_, section, _ := strings.Cut(string(page), "## Backups and upgrades")
	section = strings.NewReplacer("/var/", s.root+"/var/", "/etc/", s.root+"/etc/", "systemctl", ":",
		"perilune-dev", buildDevTool(t)).Replace(section)
	steps := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1)
	backUp, restore := steps[0][1], "backup=$(echo var/backups/*)\n"+steps[1][1]

	s.shell(`cp "$1" "$2"; chown --reference="$2" "$2"/*`, abs(t, "../../../testdata/v1/server/scores.db"), s.data+"/")
	stop := s.start()
	s.shell(backUp)
	stop()
	key, err := os.ReadFile(filepath.Join(s.data, "server.key"))
	must(t, err)

	s.shell("rm -r var/lib/perilune/*")
	s.start()() // as on a new machine, where it makes another key
	s.shell(restore)
	defer s.start()()
	db, err := storage.OpenForReading(s.data)
	must(t, err)
	defer db.Close()
	runs, runsErr := db.LatestRuns(9)
	stored, storesErr := db.Stores()
	restored, keyErr := os.ReadFile(filepath.Join(s.data, "server.key"))
	must(t, errors.Join(runsErr, storesErr, keyErr))
	if len(runs) != 1 || len(stored) != 3 || !bytes.Equal(key, restored) {
		t.Errorf("%d runs and %d keys are back, or the server's key is not", len(runs), len(stored))
	}
}

func buildDevTool(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "perilune-dev")
	build := exec.Command("go", "build", "-o", path, "../../../tools/cmd/perilune-dev")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return path
}

func abs(t *testing.T, path string) string {
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}
