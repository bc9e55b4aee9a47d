package bench

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

var listening = regexp.MustCompile(`msg=listening address=(\S+)`)

// serve starts a server on loopback, and returns its address and how to end it.
func (s Setup) serve(dir string, flags ...string) (address string, stop func(), _ error) {
	program, err := filepath.Abs(s.Server)
	if err != nil {
		return "", nil, err
	}
	server := exec.Command(program, append([]string{"--listen", "127.0.0.1:0", "--data", dir}, flags...)...)
	server.Dir = dir
	log, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, err
	}
	stop = func() { _ = errors.Join(server.Process.Kill(), server.Wait()) } // it was killed
	last := ""
	for lines := bufio.NewScanner(log); lines.Scan(); last = lines.Text() {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			go func() { _, _ = io.Copy(io.Discard, log) }() // until the server ends
			return found[1], stop, nil
		}
	}
	stop()
	return "", nil, fmt.Errorf("the server did not start: %s", last)
}

// writeMod writes a mod that has one script.
func writeMod(folder, id, script string) error {
	folder = filepath.Join(folder, id)
	return errors.Join(os.MkdirAll(folder, 0o755),
		os.WriteFile(filepath.Join(folder, "init.lua"), []byte(script), 0o644),
		os.WriteFile(filepath.Join(folder, "mod.toml"), fmt.Appendf(nil, "id = %q\n[depends]\nbase = '*'", id), 0o644))
}
