//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/scene"
)

// pink is the colour of the test mod's sprite, and of nothing in the game.
const pink scene.Color = 0xFF00FFFF

const beaconMod = `define.sprite("beacon:beacon", { file = "beacon.png", scale = 3 })
define.entity("beacon:beacon", { sprite = "beacon:beacon", layer = 100 })
on("player_joined", function() spawn("beacon:beacon", { x = 960, y = 780 }) end)`

// buildWithWebClient builds a server as make serve does, without writing into the checkout.
func buildWithWebClient(t *testing.T) (server string) {
	dir := newFolder(t)
	static, _ := filepath.Abs("../../server/internal/web/static")
	added := map[string]string{}
	for _, name := range []string{"perilune.wasm.gz", "wasm_exec.js"} {
		added[filepath.Join(static, name)] = filepath.Join(dir, name)
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": added})
	if err := errors.Join(build(), os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o644)); err != nil {
		t.Fatal(err)
	}
	for _, step := range [][]string{
		{"sh", "../../tools/web.sh", dir},
		{"go", "build", "-overlay", filepath.Join(dir, "overlay.json"), "-o", dir, "../../server/cmd/perilune-server"},
	} {
		if output, err := exec.Command(step[0], step[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", step, err, output)
		}
	}
	return filepath.Join(dir, "perilune-server")
}

func beaconMods(t *testing.T) (folder string) {
	square := image.NewPaletted(image.Rect(0, 0, 24, 24), color.Palette{color.RGBA{R: 0xFF, B: 0xFF, A: 0xFF}})
	var sprite bytes.Buffer
	folder = newFolder(t)
	if err := errors.Join(png.Encode(&sprite, square), os.CopyFS(folder, fstest.MapFS{
		"beacon/mod.toml":   {Data: []byte("id = 'beacon'\n[depends]\nbase = '*'")},
		"beacon/init.lua":   {Data: []byte(beaconMod)},
		"beacon/beacon.png": {Data: sprite.Bytes()},
	})); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestABrowserPlaysBesideANativeClientAndShowsAModsSprite(t *testing.T) {
	server := start(t, "", buildWithWebClient(t), "--listen=127.0.0.1:0", "--http=127.0.0.1:0", "--mods="+beaconMods(t), "--set=lives=99")
	address, link := server.awaitAddress(), server.await(`or open: (http://127\.0\.0\.1:\d+/)`)
	native, browser := startDesktop(t), startDesktop(t)
	sandbox := "--enable-sandbox"
	if os.Geteuid() == 0 {
		sandbox = "--no-sandbox" // as root, Chromium starts in no other way
	}
	start(t, browser.display, "chromium", "--app="+link+"play?name=Web", "--user-data-dir=profile", "--window-position=0,0", "--window-size=640,360",
		sandbox, "--test-type", "--no-first-run", "--disable-dev-shm-usage", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--enable-logging=stderr",
		"--disable-background-networking", "--disable-component-update", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	until(t, "the browser shows the mod's sprite", func() bool { return browser.shows(pink, canvas.Box(800, 650, 320, 260)) })
	browser.do("mousemove 320 100 search --onlyvisible --class chromium windowfocus click 1")
	native.openClient(address, "--name=Ada")

	w := newWitness(t, address)
	w.seeFly(browser, "Web", "Up", -1)
	w.seeFly(native, "Ada", "s", 1)
	w.awaitShip("Web")
}
