package main

import (
	"bufio"
	"crypto/ed25519"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/storage"
)

// lapsScript makes a player's nth match score n, but only if each of its five writes is made exactly once.
// That holds whether or not the player falls silent, as they do while their test waits for something else.
const lapsScript = `
define.entity("tiny:ship", {})
local function fly(player, ship)
  for _ = 1, 5 do
    wait(0.05 + math.random() * 0.1)
    store.set(player.key, (store.get(player.key) or 0) + 1)
    spawn("tiny:ship", { x = ship.x, y = math.random(900) })
  end
  world.score = store.get(player.key) * 100 / 5
  world.finish("victory")
end
on("player_joined", function(player, returning)
  local ship = spawn("tiny:ship", { x = 300, y = 300 })
  player:control(ship, { speed = 400 })
  if not returning then task(fly, player, ship) end
end)
define.game("tiny:game", { boards = {}, players = { min = 1, max = 1 } })`

// victim is a server that is killed again and again, with players who play one match after another.
type victim struct {
	*testing.T
	folder string
	random *rand.Rand
	pilots []*pilot

	cmd      *exec.Cmd
	address  string
	terminal io.Writer
	answers  *bufio.Scanner
}

type pilot struct {
	name      string
	session   *remote.Session
	place     protocol.Enter
	confirmed map[int64]int64 // scores, by the run's number
	controls  motion.Controls
}

func newVictim(t *testing.T, seed uint64, pilots int) *victim {
	v := &victim{T: t, folder: command(t).Dir, random: rand.New(rand.NewPCG(seed, 0))}
	v.must(os.WriteFile(filepath.Join(v.folder, "mods", "tiny", "init.lua"), []byte(lapsScript), 0o644))
	for i := range pilots {
		v.pilots = append(v.pilots, &pilot{name: fmt.Sprint("Pilot", i), confirmed: map[int64]int64{}})
	}
	v.start()
	t.Cleanup(v.killServer)
	return v
}

func (v *victim) must(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v *victim) start() {
	v.cmd = command(v.T)
	v.cmd.Dir = v.folder
	v.cmd.Cancel = nil // on a busy machine, it may have to outlast the usual minute
	v.terminal, _ = v.cmd.StdinPipe()
	answers, _ := v.cmd.StdoutPipe()
	v.answers = bufio.NewScanner(answers)
	v.address = startAndRead(v.T, v.cmd, `msg=listening address=(127.0.0.1:\d+)`)
	for _, p := range v.pilots {
		v.dial(p)
	}
}

func (v *victim) dial(p *pilot) {
	if p.place.Ticket == "" {
		p.place = protocol.Enter{Create: &protocol.Plan{Game: "tiny:game", Private: true}}
	}
	key := ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%32s", p.name))
	p.session = remote.Connect(v.Context(), remote.Options{Address: v.address, Name: p.name, Key: key, Enter: p.place})
}

func (v *victim) frame() {
	for _, p := range v.pilots {
		if v.random.IntN(8) == 0 {
			p.controls.Held = v.random.Uint64N(16)
		}
		p.session.Update(time.Now(), p.controls)
		p.session.Ready()
		state := p.session.LobbyState()
		if state.Room != nil {
			p.place = state.Room.Place()
		}
		if state.Result != nil {
			p.confirmed[state.Result.Run] = state.Result.Score
			p.session.PlayAgain()
		}
		if state.Refusal != "" || p.session.Phase() == remote.Closed { // the room had no match, so it was not kept
			p.session.Close()
			p.place = protocol.Enter{}
			v.dial(p)
		}
	}
	time.Sleep(10 * time.Millisecond)
}

func (v *victim) playUntil(what string, done func() bool) {
	for deadline := time.Now().Add(time.Minute); !done(); v.frame() {
		if time.Now().After(deadline) {
			v.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (v *victim) playFor(duration time.Duration) {
	end := time.Now().Add(duration)
	v.playUntil("time to pass", func() bool { return time.Now().After(end) })
}

func (v *victim) isPlaying() bool {
	return !slices.ContainsFunc(v.pilots, func(p *pilot) bool {
		return p.session.LobbyState().Room == nil || p.session.LobbyState().Resuming()
	})
}

func (v *victim) workers() (pids []int) {
	_, _ = io.WriteString(v.terminal, "workers\nwhoami\n") // whose answer ends the list
	for v.answers.Scan() && !strings.Contains(v.answers.Text(), "has no key") {
		var pid int
		if _, err := fmt.Sscanf(v.answers.Text(), "process %d", &pid); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

func (v *victim) killServer() {
	_ = v.cmd.Process.Kill()
	_ = v.cmd.Wait()
	for _, p := range v.pilots {
		p.session.Close()
	}
}

// killSomething strikes in play, or one time in three, while the matches are still being resumed.
func (v *victim) killSomething() {
	if v.random.IntN(3) > 0 {
		v.playFor(200 * time.Millisecond) // for the news of the last kill
		v.playUntil("play", v.isPlaying)
	}
	v.playFor(time.Duration(v.random.Int64N(int64(1200 * time.Millisecond))))
	if v.random.IntN(2) == 0 {
		v.killServer()
		v.start()
		return
	}
	for _, pid := range v.workers() {
		_ = syscall.Kill(pid, syscall.SIGKILL) // it may have been retired
	}
}

// checkRuns returns how many there are.
func (v *victim) checkRuns(db *storage.DB, err error) int {
	v.must(err)
	defer db.Close()
	runs, err := db.LatestRuns(10_000)
	v.must(err)
	slices.Reverse(runs)
	library, err := engine.OpenLibrary(scripts.Base, filepath.Join(v.folder, "mods"), nil)
	v.must(err)
	matches, scores := map[string]int64{}, map[int64]int64{}
	for _, run := range runs {
		matches[run.Names]++
		scores[run.ID] = run.Score
		if run.Score != 100*matches[run.Names] || run.Unranked != "" {
			v.Errorf("match %d of %s is stored as %+v", matches[run.Names], run.Names, run)
		}
		_, log, err := db.Run(run.ID)
		v.must(err)
		v.playUndisturbed(library, log, run.Score)
	}
	for _, p := range v.pilots {
		for id, score := range p.confirmed {
			if scores[id] != score {
				v.Errorf("%s was told that run %d has %d, and it is stored with %d", p.name, id, score, scores[id])
			}
		}
	}
	return len(runs)
}

// playUndisturbed fails unless a log gives the state hash that its match ended with, which is its last checkpoint.
func (v *victim) playUndisturbed(library *engine.Library, encoded []byte, score int64) {
	log, err := engine.DecodeLog(encoded)
	v.must(err)
	replay, err := engine.NewReplay(library, log, engine.Setup{})
	v.must(err)
	defer replay.Match().Close()
	for !replay.Done() {
		v.must(replay.Step())
	}
	if match := replay.Match(); match.Outcome() != "victory" || int64(match.Standing().Score) != score {
		v.Errorf("a run of %d ends undisturbed with %q and %v", score, match.Outcome(), match.Standing().Score)
	}
}

func TestAHundredKillsLoseNoScoreAndRepeatNone(t *testing.T) {
	const servers, killsEach, pilots = 10, 10, 3
	var all sync.WaitGroup // as they mostly wait, and -parallel would run them two at a time
	for seed := range uint64(servers) {
		all.Go(func() {
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				v := newVictim(t, seed, pilots)
				for range killsEach {
					v.killSomething()
				}
				for _, p := range v.pilots {
					before := len(p.confirmed)
					v.playUntil("a last score", func() bool { return len(p.confirmed) > before })
				}
				v.killServer()
				t.Log(v.checkRuns(storage.OpenForReading(filepath.Join(v.folder, "data"))), "runs")
			})
		})
	}
	all.Wait()
}

func TestAPlayerWhoFallsSilentInAResumedMatchScoresOnce(t *testing.T) {
	t.Parallel()
	v := newVictim(t, 1, 1)
	p := v.pilots[0]
	isPlaying := func() bool { return p.session.Phase() == remote.Playing }
	v.playUntil("a match", isPlaying)
	v.playFor(350 * time.Millisecond)
	v.killServer()
	v.start()
	v.playUntil("the countdown", isPlaying)
	v.playFor(150 * time.Millisecond)
	time.Sleep(4 * time.Second) // so that the game is told of their silence just after it has gone on
	v.playUntil("two scores", func() bool { return len(p.confirmed) > 1 })
	v.killServer()
	v.checkRuns(storage.OpenForReading(filepath.Join(v.folder, "data")))
}

func TestWorkersEndWithAServerThatIsKilled(t *testing.T) {
	v := newVictim(t, 1, 1)
	v.playUntil("a match", func() bool { return v.pilots[0].session.Phase() == remote.Playing })
	workers := v.workers()
	if len(workers) == 0 {
		t.Fatal("it has no workers")
	}
	v.killServer()
	for _, pid := range workers {
		v.playUntil("a worker to end", func() bool {
			status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			return err != nil || strings.Contains(string(status), "zombie")
		})
	}
}
