package bench

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

var (
	listening  = regexp.MustCompile(`msg=listening address=(\S+)`)
	monitoring = regexp.MustCompile(` metrics=(\S+)`)
	resumption = regexp.MustCompile(`msg="(match resumed|cannot resume)`)
)

// server is a perilune-server on loopback.
type server struct {
	address, metrics string
	terminal         io.Writer
	process          *exec.Cmd
	resumed          chan string // the first line of its log that says how resuming a match went
}

// serve starts a server, which must be stopped.
func (s Setup) serve(dir string, flags ...string) (*server, error) {
	program, err := filepath.Abs(s.Server)
	if err != nil {
		return nil, err
	}
	local := []string{"--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--data", dir}
	process := exec.Command(program, append(local, flags...)...)
	process.Dir = dir
	terminal, noTerminal := process.StdinPipe()
	log, err := process.StderrPipe()
	if err = errors.Join(err, noTerminal); err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, err
	}
	started, last := &server{terminal: terminal, process: process, resumed: make(chan string, 1)}, ""
	for lines := bufio.NewScanner(log); lines.Scan(); last = lines.Text() {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			started.address = found[1]
		} else if found := monitoring.FindStringSubmatch(lines.Text()); found != nil {
			started.metrics = found[1]
			go started.readLog(lines, log)
			return started, nil
		}
	}
	started.stop()
	return nil, fmt.Errorf("the server did not start: %s", last)
}

// readLog returns when the server has ended.
func (s *server) readLog(lines *bufio.Scanner, log io.Reader) {
	for lines.Scan() {
		if resumption.MatchString(lines.Text()) {
			s.resumed <- lines.Text()
			break
		}
	}
	close(s.resumed)
	_, _ = io.Copy(io.Discard, log)
}

// stop may be called twice.
func (s *server) stop() { _ = errors.Join(s.process.Process.Kill(), s.process.Wait()) } // it was killed

// scrape returns the server's metrics, by name.
func (s *server) scrape() (map[string]float64, error) {
	response, err := http.Get("http://" + s.metrics + "/metrics")
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	values, lines := map[string]float64{}, bufio.NewScanner(response.Body)
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			values[name] = value
		}
	}
	return values, lines.Err()
}

// writeMod writes a mod that has one script.
func writeMod(folder, id, script string) error {
	folder = filepath.Join(folder, id)
	return errors.Join(os.MkdirAll(folder, 0o755),
		os.WriteFile(filepath.Join(folder, "init.lua"), []byte(script), 0o644),
		os.WriteFile(filepath.Join(folder, "mod.toml"), fmt.Appendf(nil, "id = %q\n[depends]\nbase = '*'", id), 0o644))
}
