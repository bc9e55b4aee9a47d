package audit

// The flags and routes that the three programs answer to.

import (
	"bufio"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// buildPrograms returns the folder that holds them.
func buildPrograms(t *testing.T) string {
	folder := t.TempDir()
	newTree(t).run("build", "-o", folder,
		"./client/cmd/perilune", "./server/cmd/perilune-server", "./tools/cmd/perilune-dev")
	return folder
}

var (
	flagInHelp    = regexp.MustCompile(`(?m)^  (?:-\w, | {4})(--[\w-]+)`)
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z]+) .*\[flags\]$`)
)

// flags returns those that --help lists, for each program and each of its commands.
func flags(t *testing.T, programs string) (names []string) {
	calls := []string{"perilune", "perilune-server", "perilune-dev"}
	for i := 0; i < len(calls); i++ {
		words := append(strings.Fields(calls[i]), "--help")
		help, err := exec.CommandContext(t.Context(), filepath.Join(programs, words[0]), words[1:]...).Output()
		if err != nil {
			t.Fatalf("%s --help: %v", calls[i], err)
		}
		for _, found := range flagInHelp.FindAllStringSubmatch(string(help), -1) {
			names = append(names, "flag "+calls[i]+" "+found[1])
		}
		for _, found := range commandInHelp.FindAllStringSubmatch(string(help), -1) {
			calls = append(calls, calls[i]+" "+found[1])
		}
	}
	return names
}

var (
	pathInDocs   = regexp.MustCompile("`(/[a-z.]*)`")
	addressInLog = regexp.MustCompile(`(?:http://|metrics=)(127\.0\.0\.1:\d+)`)
)

// routes returns the paths in the docs that a server answers, at either of its TCP addresses.
func routes(t *testing.T, programs string) (names []string) {
	docs := read(t, root+"/docs/hosting.md") + read(t, root+"/docs/protocol.md")
	for address := range startServer(t, programs) {
		for _, found := range pathInDocs.FindAllStringSubmatch(docs, -1) {
			response, err := http.Get("http://" + address + found[1])
			if err != nil {
				t.Fatal(err)
			}
			response.Body.Close()
			if response.StatusCode != http.StatusNotFound {
				names = append(names, "route "+found[1])
			}
		}
	}
	return names
}

// startServer returns the addresses of the pages and the metrics of a server on loopback, which ends with the test.
func startServer(t *testing.T, programs string) map[string]bool {
	const anyPort = "127.0.0.1:0"
	server := exec.CommandContext(t.Context(), filepath.Join(programs, "perilune-server"),
		"--listen", anyPort, "--http", anyPort, "--metrics", anyPort, "--data", t.TempDir())
	log, err := server.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it has been killed
	addresses := map[string]bool{}
	for lines := bufio.NewScanner(log); len(addresses) < 2 && lines.Scan(); {
		for _, found := range addressInLog.FindAllStringSubmatch(lines.Text(), -1) {
			addresses[found[1]] = true
		}
	}
	return addresses
}
