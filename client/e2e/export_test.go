//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/internal/modfile"
)

// tallyMod needs no other. It shows pink from its player's second visit on. A match ends once they have flown up.
const tallyMod = `define.entity("tally:ship", { shape = { circle = 20, color = "#ffffff" } })
define.entity("tally:mark", { shape = { circle = 90, color = "#ff00ff" } })
define.entity("tally:dust", { shape = { circle = 9, color = "#00ff00" } })
on("player_joined", function(player)
  state.ship = spawn("tally:ship", { x = 200, y = 540 })
  player:control(state.ship, { speed = 300 })
  state.visits = (store.get(player.key) or 0) + 1
  store.set(player.key, state.visits)
  if state.visits > 1 then spawn("tally:mark", { x = 960, y = 780 }) end
end)
define.game("tally:game", { boards = {}, run = function()
  local dust = spawn("tally:dust", { x = 960, y = 300 })
  repeat
    dust.x = 960 + math.sin(world.time) * math.random() ^ 1.5
    wait(0.1)
  until state.ship and state.ship.y < 300
  print("visit", state.visits)
  world.finish("won")
end })`

// buildRuntimes puts them where make build does. It follows the web client, whose files it also writes.
var buildRuntimes = sync.OnceValue(func() error {
	if _, err := buildWithWebClient(); err != nil {
		return err
	}
	for _, system := range []string{"web", "linux/" + runtime.GOARCH} {
		command := exec.Command("sh", "../../tools/runtime.sh", filepath.Join(binDir, "runtimes"), system)
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%w\n%s", err, output)
		}
	}
	return nil
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// runDev gives it no Go toolchain.
func runDev(t *testing.T, arguments ...string) []byte {
	t.Helper()
	command := exec.Command(filepath.Join(binDir, "perilune-dev"), arguments...)
	command.Env = []string{"PATH=", "HOME=" + newFolder(t)}
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", arguments, err, output)
	}
	return output
}

func exportTally(t *testing.T, flags ...string) (mods, out string) {
	must(t, buildRuntimes())
	mods, out = newFolder(t), newFolder(t)
	must(t, modfile.Files{
		"tally/mod.toml": []byte("id = 'tally'\nname = 'Tally Ho'\nauthors = ['A/n Li', 'Bo']\nextends = []"),
		"tally/init.lua": []byte(tallyMod),
	}.Write(mods))
	runDev(t, append([]string{"export", filepath.Join(mods, "tally"), "--game=tally:game", "--out=" + out}, flags...)...)
	return mods, out
}

// serveFolder is a plain file host. It returns the link to a subfolder, at an origin that is not secure.
func serveFolder(t *testing.T, folder string, adjust func(http.ResponseWriter, *http.Request)) string {
	files := http.StripPrefix("/html/42", http.FileServer(http.Dir(folder)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if adjust != nil {
			adjust(w, r)
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "127.0.0.1", insecureHost, 1) + "/html/42/"
}

func (d *desktop) awaitDust() {
	d.t.Helper()
	until(d.t, "the game is drawn", func() bool { return d.shows(0x00FF00FF, canvas.Box(930, 270, 60, 60)) })
}

// severing goes before the worker's script. At a word from the page, it cuts IndexedDB's connections as Safari does.
const severing = `const opened = [], open = indexedDB.open.bind(indexedDB)
indexedDB.open = (...what) => opened[opened.push(open(...what)) - 1]
new BroadcastChannel("sever").onmessage = () => {
  opened.forEach((request) => request.result.close())
  console.log("severed")
}
`

// countPersists stands in for what only a secure origin has.
const countPersists = `window.persists = 0; navigator.storage = { persist: async () => ++persists }`

func TestAWebExportPlaysAsItDoesNativelyAndKeepsItsStore(t *testing.T) {
	mods, out := exportTally(t, "--web")
	worker, err := os.ReadFile(filepath.Join(out, "worker.js"))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(out, "worker.js"), append([]byte(severing), worker...), 0o644))
	page := startChromium(t).newTab()
	page.prepare(countPersists)
	page.open(serveFolder(t, out, nil)).awaitDust()
	page.awaitTrue("persists === 1")
	page.read(`new BroadcastChannel("sever").postMessage(null)`)
	page.process.await(`"severed"`)
	page.do("keydown Up")
	page.awaitTrue("!!perilune.offline.inputLog")
	page.do("keyup Up")
	if score := page.process.await(`msg="score kept" run=1 .*rank=(\d)`); score != "1" {
		t.Errorf("its rank is %s", score)
	}

	var inputLog []byte
	must(t, json.Unmarshal([]byte(page.read("btoa(String.fromCharCode(...perilune.offline.inputLog))")), &inputLog))
	must(t, modfile.Files{"match.plog": inputLog}.Write(out))
	var native struct {
		Outcome   string
		StateHash string `json:"state_hash"`
	}
	played := runDev(t, "sim", "--json", "--mods="+mods, "--log="+filepath.Join(out, "match.plog"))
	must(t, json.Unmarshal(played[slices.Index(played, '{'):], &native))
	inBrowser := page.process.await(`msg="match ended" .*hash=(\w+)`)
	if native.Outcome != "won" || native.StateHash != inBrowser {
		t.Errorf("natively it is %+v, and in the browser %s", native, inBrowser)
	}

	page.read(`indexedDB.databases().then((all) => window.names = all.map(({ name }) => name))`)
	page.awaitTrue(`names.includes("perilune/tally@A%2Fn%20Li")`)
	page.awaitTrue(`Object.keys(localStorage).every((key) => key.startsWith("perilune/tally@A%2Fn%20Li/"))`)

	page.read(`perilune.assets.database.then((database) => {
		database.close()
		perilune.assets.write("hash", new Uint8Array(7))
	})`)
	page.awaitTrue(`perilune.assets.read("hash").then(([bytes]) => window.size = bytes?.length), window.size === 7`)

	page.read("localStorage.clear()")
	page.reload("F5")
	page.awaitBeacon()
	page.hide()
	page.process.await(`msg="all is written"`)
}

func TestAWebExportPlaysWhereStorageIsBlocked(t *testing.T) {
	t.Parallel()
	_, out := exportTally(t, "--web")
	page := startChromiumWith(t, `{"profile": {"default_content_setting_values": {"cookies": 2}}}`).newTab()
	page.open(serveFolder(t, out, nil)).awaitDust()
	page.process.await("this browser blocks the site's storage")
}

func TestAWebExportPlaysInAnotherSitesFrameAndOnline(t *testing.T) {
	t.Parallel()
	config := filepath.Join(newFolder(t), "config.toml")
	must(t, os.WriteFile(config, []byte("origins = ['"+insecureHost+":*']"), 0o644))
	server := startSite(t, "--game=beacon:calm", "--config="+config)
	_, out := exportTally(t, "--web", "--server="+strings.Replace(server.pages.String(), "127.0.0.1", insecureHost, 1))
	game := serveFolder(t, out, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".gz") { // as itch.io does
			w.Header().Set("Content-Encoding", "gzip")
		}
	})
	store := newFolder(t)
	must(t, modfile.Files{"index.html": []byte(`<body style="margin: 0"><iframe src="` + game + `index.html?name=Web"
		allow="gamepad 'none'" style="border: 0; display: block; width: 100vw; height: 100vh"></iframe>`)}.Write(store))
	page := startChromium(t).newTab()
	page.open(strings.Replace(serveFolder(t, store, nil), insecureHost, otherHost, 1))
	page.awaitFocus("Play", 1400, 528)
	page.do("mousemove 320 176 click 1")
	page.awaitDust()

	o := newObserver(t, server.address)
	o.awaitShip("Observer")
	page.open(game + "?name=Web&room=" + o.LobbyState().Room.ID)
	o.awaitShip("Web")
	page.awaitBeacon()
}

func TestAnExportedProgramStartsInItsGameWithNothingOfTheCampaign(t *testing.T) {
	t.Parallel()
	_, out := exportTally(t, "--for=linux/"+runtime.GOARCH)
	unpacked := newFolder(t)
	must(t, exec.Command("tar", "-C", unpacked, "-xf", out+"/tally-0.0.0-linux-"+runtime.GOARCH+".tar.gz").Run())
	files, err := modfile.ReadPath(filepath.Join(unpacked, "tally-0.0.0"))
	must(t, err)
	for _, pattern := range []string{"scripts/music/*1*", "scripts/init.lua", "internal/brand/own/perilune/*.*g"} {
		names, _ := fs.Glob(os.DirFS("../.."), pattern)
		for _, name := range append(names, names[0]) {
			asset, err := os.ReadFile("../../" + name)
			must(t, err)
			if strings.Contains(string(files["tally"])+string(files["tally-server"]), string(asset)) {
				t.Errorf("its programs hold %s", name)
			}
		}
	}

	d := startDesktop(t)
	game := start(t, d.display, filepath.Join(unpacked, "tally-0.0.0", "tally"), "--name=Ann")
	d.awaitDrawn()
	d.do("search --onlyvisible --name ^Tally.Ho$ windowsize 640 360 windowmove 0 0")
	d.awaitDust()
	until(t, "it has a data folder of its own", func() bool {
		_, err := os.Stat(filepath.Join(game.Dir, "tally", "scores.db"))
		return err == nil
	})
}
