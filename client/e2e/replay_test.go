//go:build linux

package e2e

import (
	"bytes"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/replay"
)

func TestAKilledClientsReplayRendersWithNoServerAndNoCache(t *testing.T) {
	t.Parallel()
	desktop := startDesktop(t)
	data := newFolder(t)
	client := desktop.startClient("--autopilot", "--name=Ada", "--data="+data)
	var path string
	until(t, "three seconds are recorded", func() bool {
		paths, _ := filepath.Glob(filepath.Join(data, "replays", "*.rtr"))
		if len(paths) == 0 {
			return false
		}
		path = paths[0]
		file, _ := os.ReadFile(path)
		r, err := replay.Read(bytes.NewReader(file))
		return err == nil && r.Ticks() > 180
	})
	client.kill()
	if err := os.RemoveAll(filepath.Join(data, "cache")); err != nil {
		t.Fatal(err)
	}
	startBuilt(t, "", "perilune-dev", "replay", path).await(`(?s)Campaign.*cut short`)

	viewer := desktop.startClient("--data="+data, "--replay="+path, "--render=clip.gif", "--from=2s", "--to=3s", "--fps=4")
	if status := viewer.exit(); status != 0 || !strings.Contains(viewer.output(), "cut short") {
		t.Fatalf("exit status %d", status)
	}
	file, _ := os.ReadFile(filepath.Join(viewer.Dir, "clip.gif"))
	clip, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	colors := slices.Compact(slices.Sorted(slices.Values(clip.Image[0].Pix)))
	if len(clip.Image) != 4 || len(colors) < 20 {
		t.Errorf("the clip has %d frames, the first in %d colours", len(clip.Image), len(colors))
	}
}
