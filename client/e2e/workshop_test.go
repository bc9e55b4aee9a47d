//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const loopMod = `define.sprite("loop:moth", { file = "beacon.png", scale = 3 })
define.entity("loop:moth", { sprite = "loop:moth", run = function(self)
  while true do
    self.x, self.y = 1920, 540
    wait(self:follow("loop:flight"))
  end
end })
define.game("loop:game", { run = function() spawn("loop:moth") end })`

const flightPath = `keys = [
  { time = 0 },
  { time = 1, x = -960, ease_in = true, ease_out = true },
  { time = 2, x = -1920 },
]`

func TestAKeyIsDraggedAndSavedAndTheEnemyFliesTheNewPath(t *testing.T) {
	t.Parallel()
	mods := beaconMods(t)
	folder := filepath.Join(mods, "beacon")
	if err := os.Mkdir(filepath.Join(folder, "paths"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"mod.toml":          "id = 'loop'\nextends = []",
		"init.lua":          loopMod,
		"paths/flight.toml": flightPath,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	desktop := startDesktop(t)
	client := desktop.openClient("--dev", "--mods="+mods, "--game=loop:game")
	high := canvas.Box(700, 120, 520, 240)
	until(t, "the moth flies", func() bool { return desktop.shows(pink, canvas.Box(700, 500, 520, 80)) })

	desktop.do("key F4")
	until(t, "the console opens", func() bool { return desktop.shows(ui.Sky, canvas.Box(0, 387, 300, 12)) })
	desktop.do("type --args 1 path key space type loop:flight")
	desktop.do("key Return")
	middleKey := canvas.Box(724, 507, 12, 12) // the field's centre, in the editor
	until(t, "the key is shown", func() bool { return desktop.shows(ui.Amber, middleKey) })
	desktop.do("mousemove 243 171 sleep 0.3 mousedown 1")
	until(t, "the key is taken", func() bool {
		return !desktop.shows(ui.Amber, middleKey) && desktop.shows(0xFFFFFFFF, middleKey)
	})
	desktop.do("mousemove 243 140 sleep 0.2 mousemove 243 101")
	until(t, "the key has moved", func() bool { return desktop.shows(0xFFFFFFFF, canvas.Box(724, 297, 12, 12)) })
	desktop.do("mouseup 1 keydown ctrl key s sleep 0.5 keyup ctrl")
	client.await(`msg=reloaded`)

	desktop.do("key Escape sleep 0.5 key F5")
	until(t, "the editor has closed", func() bool { return !desktop.shows(0xFFFFFFFF, canvas.Box(724, 297, 12, 12)) })
	until(t, "the moth flies high", func() bool { return desktop.shows(pink, high) })
}
