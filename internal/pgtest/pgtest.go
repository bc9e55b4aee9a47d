// Package pgtest runs a PostgreSQL of its own for a test or a benchmark, from Debian's package. It needs Linux.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Password is in every URL, so that a test can look for it in a log.
const Password = "s3cret-of-the-test"

// Server is one that is running, unless it has been killed. It must be closed.
type Server struct {
	programs, folder string
	address          string
	prefix           []string
	process          *exec.Cmd
}

// Start makes a new one. It listens at HOST:PORT, or with "", on loopback. A prefix runs it on another host.
func Start(address string, prefix ...string) (*Server, error) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	if found == nil {
		return nil, errors.New("PostgreSQL is not installed: run sh tools/need.sh test")
	}
	if address == "" {
		free, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		address = free.Addr().String()
		free.Close()
	}
	folder, err := os.MkdirTemp("", "perilune-postgres")
	if err != nil {
		return nil, err
	}
	s := &Server{programs: filepath.Dir(found[len(found)-1]), folder: folder, address: address}
	s.prefix = slices.Concat(prefix, withoutRoot(folder))
	if err = s.initialise(); err == nil {
		err = s.Restart()
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// withoutRoot returns what runs a command as an ordinary user, as PostgreSQL demands, and gives that user a folder.
func withoutRoot(folder string) []string {
	const nobody = 65534
	endWithParent := []string{"setpriv", "--pdeathsig=KILL"}
	switch {
	case os.Geteuid() != 0:
		return endWithParent
	case os.Chown(folder, nobody, nobody) != nil: // this is the root of a user namespace, which has no other user
		return append([]string{"unshare", "--map-user=1", "--map-group=1"}, endWithParent...)
	}
	return append(endWithParent, "--reuid=65534", "--regid=65534", "--clear-groups")
}

func (s *Server) command(program string, arguments ...string) *exec.Cmd {
	words := slices.Concat(s.prefix, []string{filepath.Join(s.programs, program), "-D", "data"}, arguments)
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = s.folder
	return cmd
}

func (s *Server) initialise() error {
	if err := os.WriteFile(filepath.Join(s.folder, "password"), []byte(Password), 0o644); err != nil {
		return err
	}
	initdb := s.command("initdb", "--no-sync", "--locale=C", "-E", "UTF8", "-U", "perilune", "--pwfile=password")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return os.WriteFile(filepath.Join(s.folder, "data", "pg_hba.conf"), []byte("host all all all scram-sha-256\n"), 0o644)
}

// Restart follows Kill, and returns once the server answers.
func (s *Server) Restart() error {
	host, port, _ := net.SplitHostPort(s.address) // a wrong one fails below
	log, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	s.process = s.command("postgres", "-h", host, "-p", port, "-k", "",
		"-c", "shared_memory_type=mmap", "-c", "dynamic_shared_memory_type=mmap")
	s.process.Stderr = log
	if err := s.process.Start(); err != nil {
		return err
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if err = s.exec("SELECT 1"); err == nil {
			return nil
		}
	}
	printed, _ := os.ReadFile(log.Name()) // it only explains
	return fmt.Errorf("%w\n%s", err, printed)
}

// Kill is kill -9 for the server and all its processes.
func (s *Server) Kill() {
	if s.process == nil || s.process.Process == nil {
		return
	}
	// Any of them may have ended by itself, so none of these errors matters.
	pid := s.process.Process.Pid
	_ = exec.Command("sh", "-c", "kill -STOP "+strconv.Itoa(pid)).Run() // so that it starts no more
	for _, child := range s.children() {
		id, _ := strconv.Atoi(child)
		if process, err := os.FindProcess(id); err == nil {
			_ = process.Kill()
		}
	}
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
	s.process = nil
	time.Sleep(200 * time.Millisecond) // it does not start while any of them has its memory
}

func (s *Server) children() (ids []string) {
	pid := strconv.Itoa(s.process.Process.Pid)
	listed, _ := exec.Command("ps", "-o", "pid=", "--ppid", pid).Output() // it fails for none
	return strings.Fields(string(listed))
}

// CPUTime returns that of the processes that it has now.
func (s *Server) CPUTime() (total time.Duration) {
	for _, child := range s.children() {
		var spent time.Duration
		if stats, err := os.ReadFile("/proc/" + child + "/schedstat"); err == nil { // otherwise it has just ended
			_, _ = fmt.Sscan(string(stats), &spent)
		}
		total += spent
	}
	return total
}

// Close stops the server, which frees its shared memory, and removes its data.
func (s *Server) Close() {
	if s.process != nil && s.process.Process != nil {
		_ = s.command("pg_ctl", "stop", "-m", "immediate", "-W").Run() // if that fails, it ends with this process
		timeout := time.AfterFunc(10*time.Second, func() { _ = s.process.Process.Kill() })
		_ = s.process.Wait()
		timeout.Stop()
	}
	_ = os.RemoveAll(s.folder) // it is temporary
}

// URL returns that of a database, which NewDatabase makes.
func (s *Server) URL(name string) string {
	return fmt.Sprintf("postgres://perilune:%s@%s/%s?sslmode=disable", Password, s.address, name)
}

// NewDatabase makes an empty one, and returns its URL.
func (s *Server) NewDatabase(name string) (string, error) {
	return s.URL(name), s.exec("CREATE DATABASE " + pgx.Identifier{name}.Sanitize())
}

func (s *Server) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, s.URL("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
