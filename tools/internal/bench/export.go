package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/perilune-engine/perilune/internal/modfile"
)

// tickWorker runs tools/bench/ticks, and posts back what that prints.
const tickWorker = `importScripts("wasm_exec.js");
console.log = (line) => fetch("result", { method: "POST", body: line });
const go = new Go();
WebAssembly.instantiateStreaming(fetch("ticks.wasm"), go.importObject).then(({ instance }) => go.run(instance));`

// tickTime is what tools/bench/ticks prints.
type tickTime struct {
	Microseconds float64
	Hash         string
}

// exports measures an export for the web: its size, and the speed of the engine in a browser.
func exports(s Setup) (met bool, _ error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(folder)
	isSmall, sizeErr := exportSize(s, folder)
	isQuick, tickErr := browserTicks(s, folder)
	return isSmall && isQuick, errors.Join(sizeErr, tickErr)
}

// runAll runs some commands in turn.
func runAll(commands ...[]string) error {
	for _, command := range commands {
		if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", command, err, output)
		}
	}
	return nil
}

// exportSize adds up the files as they are stored, which is the most that any host sends.
func exportSize(s Setup, folder string) (met bool, _ error) {
	const mostMegabytes = 12
	out := filepath.Join(folder, "out")
	err := runAll(
		[]string{"sh", "tools/runtime.sh", folder, "web"},
		[]string{s.Dev, "new", "hop", "--template=platformer", "--mods=" + filepath.Join(folder, "mods")},
		[]string{s.Dev, "export", filepath.Join(folder, "mods", "hop"), "--web", "--runtimes=" + folder, "--out=" + out})
	if err != nil {
		return false, err
	}
	megabytes := 0.0
	err = filepath.Walk(out, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			megabytes += float64(info.Size()) / 1e6
		}
		return err
	})
	fmt.Fprintf(s.Out, "The platformer's export for the web: %.1f MB (at most %d)\n", megabytes, mostMegabytes)
	return megabytes <= mostMegabytes, err
}

func browserTicks(s Setup, folder string) (met bool, _ error) {
	const mostTimes = 4
	site, native := filepath.Join(folder, "web"), filepath.Join(folder, "ticks")
	page := modfile.Files{"index.html": []byte(`<script>new Worker("ticks.js")</script>`), "ticks.js": []byte(tickWorker)}
	err := errors.Join(page.Write(site), runAll(
		[]string{"go", "build", "-o", native, "./tools/bench/ticks"},
		[]string{"env", "GOOS=js", "GOARCH=wasm", "go", "build", "-o", site + "/ticks.wasm", "./tools/bench/ticks"}))
	if err != nil {
		return false, err
	}
	var ratios []float64
	for range s.Rounds {
		var here tickTime
		there, err := tickInBrowser(site, filepath.Join(folder, "profile"))
		if err := errors.Join(err, run([]string{native}, &here)); err != nil {
			return false, err
		}
		if here.Hash != there.Hash {
			return false, fmt.Errorf("the state hash is %s here, and %s in the browser", here.Hash, there.Hash)
		}
		fmt.Fprintf(s.Out, "A tick: %.0f µs in a Web Worker, %.0f natively\n", there.Microseconds, here.Microseconds)
		ratios = append(ratios, there.Microseconds/here.Microseconds)
	}
	slices.Sort(ratios)
	times := ratios[len(ratios)/2]
	fmt.Fprintf(s.Out, "The median is %.1f times (under %d)\n", times, mostTimes)
	return times < mostTimes, nil
}

func tickInBrowser(site, profile string) (result tickTime, _ error) {
	posted := make(chan error, 1)
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServer(http.Dir(site)))
	routes.HandleFunc("POST /result", func(_ http.ResponseWriter, r *http.Request) {
		select {
		case posted <- json.NewDecoder(r.Body).Decode(&result):
		default:
		}
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	ctx, stop := context.WithTimeout(context.Background(), 2*time.Minute)
	defer stop()
	browser := exec.CommandContext(ctx, "chromium", "--headless", "--user-data-dir="+profile, "--no-proxy-server",
		"--disable-gpu", "--disable-background-networking", "--disable-component-update", "--remote-debugging-port=0",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", server.URL)
	if os.Geteuid() == 0 {
		browser.Args = append(browser.Args, "--no-sandbox") // as root, Chromium starts in no other way
	}
	browser.Cancel = func() error { return browser.Process.Signal(syscall.SIGTERM) }
	browser.WaitDelay = 5 * time.Second
	if err := browser.Start(); err != nil {
		return result, err
	}
	var err error
	select {
	case err = <-posted:
	case <-ctx.Done():
		err = errors.New("the browser gave no result")
	}
	stop()
	_ = browser.Wait() // it was told to end
	return result, err
}
