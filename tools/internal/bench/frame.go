package bench

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

const (
	frameBullets   = 20_000
	mostFrameShare = 0.25
	mostDrawCalls  = 10
	// mostDiffering allows for the two sides rounding a sprite's edge differently.
	mostDiffering = 0.05
)

// frameResult is what framebench prints.
type frameResult struct {
	Renderer                []float64 `json:"renderer_us"`
	DrawImage               []float64 `json:"draw_image_us"`
	Bullets, Volleys, Calls int
	Differing               float64
}

// frame holds the client's building of a frame against one DrawImage a sprite. Tools
// may not link the client, so a program of the client's does the timing.
func frame(s Setup) (met bool, err error) {
	command := []string{"go", "run", "./client/internal/platform/framebench"}
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		display, stop, err := startDisplay()
		if err != nil {
			return false, err
		}
		defer stop()
		command = append([]string{"env", "DISPLAY=" + display}, command...)
	}
	results, err := interleave[frameResult](s.Rounds, command)
	if err != nil {
		return false, err
	}
	return reportFrame(s.Out, results[0]), nil
}

// startDisplay starts an X server on a free display, and returns its name and how to end it.
func startDisplay() (display string, stop func(), _ error) {
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp", "-noreset")
	output, err := xvfb.StdoutPipe()
	if err == nil {
		err = xvfb.Start()
	}
	if err != nil {
		return "", nil, fmt.Errorf("there is no display, and Xvfb did not start: %w", err)
	}
	// Killed outright, it would leave its socket behind.
	stop = func() { _ = errors.Join(xvfb.Process.Signal(syscall.SIGTERM), xvfb.Wait()) }
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		stop()
		return "", nil, fmt.Errorf("there is no display, and Xvfb did not open one: %w", err)
	}
	return ":" + strings.TrimSpace(number), stop, nil
}

func reportFrame(out io.Writer, runs []frameResult) (met bool) {
	fmt.Fprintf(out, "%-18s %10s %10s\n", "frame", "renderer", "DrawImage")
	var shares []float64
	for i, r := range runs {
		renderer, drawImage := median(r.Renderer), median(r.DrawImage)
		shares = append(shares, renderer/drawImage)
		fmt.Fprintf(out, "%-18s %10.0f %10.0f  %.3f\n", fmt.Sprint("CPU µs, run ", i+1), renderer, drawImage, shares[i])
	}
	work := runs[0] // it is the same in every round
	enough, same := work.Bullets >= frameBullets, work.Differing <= mostDiffering
	few, fast := work.Calls <= mostDrawCalls, median(shares) <= mostFrameShare
	fmt.Fprintf(out, "bullets on the screen: %d, of %d volleys (target: at least %d) %s\n",
		work.Bullets, work.Volleys, frameBullets, verdict(enough))
	fmt.Fprintf(out, "pixels that differ: %.2f%% (target: at most %.0f%%) %s\n",
		100*work.Differing, 100*mostDiffering, verdict(same))
	fmt.Fprintf(out, "draw calls: %d (target: at most %d) %s\n", work.Calls, mostDrawCalls, verdict(few))
	fmt.Fprintf(out, "median share: %.3f of the time, from %.3f to %.3f (target: at most %.2f) %s\n",
		median(shares), slices.Min(shares), slices.Max(shares), mostFrameShare, verdict(fast))
	return enough && same && few && fast
}
