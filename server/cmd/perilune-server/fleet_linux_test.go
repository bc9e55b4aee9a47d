package main

import (
	"crypto/ed25519"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/internal/nettest"
	"github.com/perilune-engine/perilune/internal/pgtest"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/storage"
)

const databaseHost = "192.168.77.20"

// testFleet is nodes and a PostgreSQL, each on a host of its own, with pilots who redial as the client does.
type testFleet struct {
	*victim
	database *pgtest.Server
	url      string
	nodes    []*node
	rejoins  map[*pilot]*redial
}

type node struct {
	*process
	host, ip string
}

type redial struct {
	options remote.Options
	way     *remote.Rejoin
	at      time.Time // zero unless it waits
}

func newFleet(t *testing.T, nodes int) *testFleet {
	v := &victim{T: t, folder: command(t).Dir, random: rand.New(rand.NewPCG(21, 0))}
	v.must(os.WriteFile(filepath.Join(v.folder, "mods", "tiny", "init.lua"), []byte(lapsScript), 0o644))
	nettest.AddHost(t, "database", 20)
	database, err := pgtest.Start(databaseHost+":5432", "ip", "netns", "exec", "database")
	v.must(err)
	t.Cleanup(database.Close)
	f := &testFleet{victim: v, database: database, url: database.URL("postgres"), rejoins: map[*pilot]*redial{}}
	for i := range nodes {
		n := &node{host: fmt.Sprint("node", i)}
		n.ip = nettest.AddHost(t, n.host, 21+i)
		f.nodes = append(f.nodes, n)
		f.start(n, f.folder)
	}
	f.awaitNodes(f.nodes...)
	return f
}

// start gives a node the mods of a folder, and a new data folder.
func (f *testFleet) start(n *node, mods string) {
	cmd := command(f.T, "--database", f.url, "--listen", ":7460", "--http", ":7460", "--advertise", n.ip+":7460",
		"--mods", filepath.Join(mods, "mods"))
	elsewhere := nettest.On(n.host, cmd.Args...)
	cmd.Path, cmd.Args = elsewhere.Path, elsewhere.Args
	n.process = startProcess(f.T, cmd)
}

// awaitNodes waits until they know of each other, and of no more.
func (f *testFleet) awaitNodes(nodes ...*node) {
	for _, n := range nodes {
		f.until("the nodes to meet", func() bool {
			reply, _ := control.Send(filepath.Join(n.cmd.Dir, "data"), control.Request{Line: "nodes"}) // it may be reopening
			listed := strings.Join(reply.Lines, " ")
			return len(reply.Lines) == len(nodes) && !strings.Contains(listed, "starting") && !strings.Contains(listed, "silent")
		})
	}
}

// addPilot has one open a room, and returns once the nodes know what they have left to spare.
func (f *testFleet) addPilot(address string) {
	p := &pilot{name: fmt.Sprint("Pilot", len(f.pilots)), confirmed: map[int64]int64{}}
	key := ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%32s", p.name))
	options := remote.Options{Address: address, Name: p.name, Key: key}
	options.Enter = protocol.Enter{Create: &protocol.Plan{Game: "tiny:game", Private: true}}
	p.session = remote.Connect(f.Context(), options)
	f.pilots, f.rejoins[p] = append(f.pilots, p), &redial{options: options}
	f.awaitScores()
	f.pass(2 * time.Second)
}

// addPilots sends all to the first node, every second one over a WebSocket.
func (f *testFleet) addPilots(count int) {
	for i := range count {
		f.addPilot([]string{f.nodes[0].ip, "ws://" + f.nodes[0].ip + ":7460/ws"}[i%2])
	}
}

func (f *testFleet) fly(p *pilot, now time.Time) {
	r := f.rejoins[p]
	if !r.at.IsZero() {
		if now.After(r.at) {
			r.options.Route, r.options.Fleet, r.options.Enter = r.way.Route, r.way.Fleet, r.way.Enter
			p.session, r.at = remote.Connect(f.Context(), r.options), time.Time{}
		}
		return
	}
	p.session.Update(now, motion.Controls{Held: f.random.Uint64N(16)})
	p.session.Ready()
	state := p.session.LobbyState()
	if state.Result != nil {
		if state.Result.Run != 0 {
			p.confirmed[state.Result.Run] = state.Result.Score
		}
		p.session.PlayAgain()
	}
	if p.session.Phase() != remote.Closed {
		return
	}
	switch way := remote.RejoinAfter(p.session.Err(), state, now); {
	case way != nil:
		r.way, r.at = way, now
	case r.way != nil && r.way.ShouldRedial(p.session.Err(), state, now):
		r.at = now.Add(remote.RedialDelay)
	default:
		f.Fatalf("%s has given up: %v", p.name, p.session.Err())
	}
}

func (f *testFleet) until(what string, done func() bool) {
	f.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(15 * time.Millisecond) {
		for _, p := range f.pilots {
			f.fly(p, time.Now())
		}
		if time.Now().After(deadline) {
			f.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (f *testFleet) pass(span time.Duration) {
	end := time.Now().Add(span)
	f.until("time to pass", func() bool { return time.Now().After(end) })
}

func (f *testFleet) confirmed() (counts []int) {
	for _, p := range f.pilots {
		counts = append(counts, len(p.confirmed))
	}
	return counts
}

// awaitScores waits until everyone has had two more confirmed, of which one may have been on its way.
func (f *testFleet) awaitScores() {
	f.Helper()
	for i, before := range f.confirmed() {
		f.until("a score", func() bool { return len(f.pilots[i].confirmed) > before+1 })
	}
}

func (f *testFleet) total(text string) (count int) {
	for _, n := range f.nodes {
		count += n.logged(text)
	}
	return count
}

// busiest returns the node that has most rooms, with their codes.
func (f *testFleet) busiest() (busiest *node, codes []string) {
	for _, n := range f.nodes {
		if its := n.rooms(); len(its) > len(codes) {
			busiest, codes = n, its
		}
	}
	return busiest, codes
}

func (n *node) rooms() (codes []string) {
	for _, match := range regexp.MustCompile(`(?m)^(\w{6})  tiny`).FindAllStringSubmatch(n.admin("rooms"), -1) {
		codes = append(codes, match[1])
	}
	return codes
}

// awaitTakeover returns when the first and the last of some rooms were taken over, after a time.
func (f *testFleet) awaitTakeover(codes []string, since time.Time) (first, last time.Time) {
	var times []time.Time
	for _, code := range codes {
		f.until("a takeover", func() bool {
			return slices.ContainsFunc(f.nodes, func(n *node) bool {
				at := n.lastLogged(`msg="took over a room" room=` + code)
				if at.After(since) {
					times = append(times, at)
				}
				return at.After(since)
			})
		})
	}
	return slices.MinFunc(times, time.Time.Compare), slices.MaxFunc(times, time.Time.Compare)
}

// check finds any score that was lost or doubled, and any write to a store that was.
func (f *testFleet) check() {
	f.awaitScores()
	f.Log(f.checkRuns(storage.ReadPostgres(f.url)), "runs")
}

func TestAFleetOutlastsKillsOfItsNodesAndItsDatabase(t *testing.T) {
	if !nettest.Enter(t) {
		return
	}
	f := newFleet(t, 3)
	f.addPilots(4)
	for _, n := range f.nodes {
		if n.logged("match started") == 0 {
			t.Errorf("%s was given no room", n.host)
		}
	}

	// A WebSocket ends at once, so its player is back before the others have missed that node.
	holder := f.pilots[1].session.LobbyState().Fleet.Nodes[0].Address
	killed := f.nodes[slices.IndexFunc(f.nodes, func(n *node) bool { return n.ip+":7460" == holder })]
	codes := killed.rooms()
	killedAt := time.Now()
	killed.kill()
	_, last := f.awaitTakeover(codes, killedAt)
	f.awaitScores()
	t.Logf("after a kill, rooms were taken over in %v", last.Sub(killedAt))
	f.start(killed, f.folder)
	f.awaitNodes(f.nodes...)

	takeovers := f.total("took over")
	f.database.Kill()
	f.pass(2 * time.Second)
	confirmed := f.confirmed()
	f.pass(12 * time.Second)
	ended := f.total("match ended")
	f.until("matches to go on", func() bool { return f.total("match ended") > ended+4 })
	if !slices.Equal(confirmed, f.confirmed()) {
		t.Error("a score was confirmed without the database")
	}
	f.must(f.database.Restart())
	f.awaitScores()
	if f.total("took over") != takeovers || f.total("stopping this node") != 0 {
		t.Error("a node was blamed for the database")
	}

	f.awaitNodes(f.nodes...)
	drained, codes := f.busiest()
	drainedAt := time.Now()
	if answer := drained.admin("drain"); !strings.Contains(answer, "Handing the rooms") {
		t.Errorf("drain says %q", answer)
	}
	_, last = f.awaitTakeover(codes, drainedAt)
	t.Logf("after a drain, rooms were taken over in %v", last.Sub(drainedAt))
	f.until("the node to exit", drained.hasEnded)
	if !drained.cmd.ProcessState.Success() {
		t.Errorf("a node that drained has %v", drained.cmd.ProcessState)
	}
	f.check()
}

func TestANodeThatIsCutOffStopsBeforeAnotherTakesItsMatches(t *testing.T) {
	if !nettest.Enter(t) {
		return
	}
	f := newFleet(t, 3)
	f.addPilots(3)
	// Its players reach it all along.
	for _, from := range [][]string{{databaseHost}, {databaseHost, f.nodes[0].ip, f.nodes[1].ip, f.nodes[2].ip}} {
		n, codes := f.busiest()
		cutAt := time.Now()
		mend := nettest.Partition(t, n.host, from...)
		first, _ := f.awaitTakeover(codes, cutAt)
		f.awaitScores()
		stopped := n.lastLogged("stopping this node's matches")
		if stopped.Before(cutAt) || stopped.After(first) || n.lastLogged("match ended").After(first) {
			t.Errorf("cut off at %v, it stopped at %v, and its rooms were taken at %v", cutAt, stopped, first)
		}
		mend()
		f.awaitNodes(f.nodes...)
	}

	// Two that are cut off together hear from each other, which shows nothing.
	cutAt, codes := time.Now(), append(f.nodes[0].rooms(), f.nodes[1].rooms()...)
	mendFirst := nettest.Partition(t, f.nodes[0].host, databaseHost, f.nodes[2].ip)
	mendSecond := nettest.Partition(t, f.nodes[1].host, databaseHost, f.nodes[2].ip)
	f.until("the third to take them for dead", func() bool { return f.nodes[2].lastLogged("fallen silent").After(cutAt) })
	for _, n := range f.nodes[:2] {
		if n.lastLogged("stopping this node's matches").Before(cutAt) {
			t.Errorf("%s has gone on with its matches, of %v", n.host, codes)
		}
	}
	mendFirst()
	mendSecond()
	f.awaitNodes(f.nodes...)
	f.awaitScores()

	takeovers := f.total("took over")
	mend := nettest.Partition(t, "database", f.nodes[0].ip, f.nodes[1].ip, f.nodes[2].ip)
	f.pass(13 * time.Second)
	mend()
	f.awaitScores()
	if f.total("took over") != takeovers || f.total("stopping this node") != 4 {
		t.Error("a node was blamed for a database that none could reach")
	}
	f.check()
}

func TestAFleetIsOneServerToItsPlayers(t *testing.T) {
	if !nettest.Enter(t) {
		return
	}
	f := newFleet(t, 2)
	home, other := f.nodes[0], f.nodes[1]
	home.admin("drain") // which makes it the first to leave: its key is the fleet's all the same
	f.until("the node to exit", home.hasEnded)
	extra := command(t).Dir
	script := lapsScript + `define.game("tiny:extra", { players = { min = 1, max = 4 } })`
	f.must(os.WriteFile(filepath.Join(extra, "mods", "tiny", "init.lua"), []byte(script), 0o644))
	f.start(home, extra)
	f.awaitNodes(home, other)
	f.until("the nodes to say that their mods differ", func() bool {
		return home.logged("has other mods") > 0 && strings.Contains(other.admin("nodes"), "tiny:extra tiny:game")
	})

	connect := func(options remote.Options, done func(remote.LobbyState) bool) *remote.Session {
		t.Helper()
		s := remote.Connect(t.Context(), options)
		t.Cleanup(s.Close)
		f.until("an answer", func() bool {
			s.Update(time.Now())
			return done(s.LobbyState()) || s.Phase() == remote.Closed
		})
		return s
	}
	isIn := func(state remote.LobbyState) bool { return state.Room != nil }
	var codes []string
	for range 2 { // the other has more to spare, and lacks the game
		create := protocol.Enter{Create: &protocol.Plan{Game: "tiny:extra"}}
		opener := connect(remote.Options{Address: home.ip, Enter: create}, isIn)
		f.must(opener.Err())
		codes = append(codes, opener.LobbyState().Room.ID)
		f.pass(1500 * time.Millisecond)
	}
	hasLobby := func(state remote.LobbyState) bool { return state.Lobby != nil }
	browser := connect(remote.Options{Address: other.ip, Browse: true}, hasLobby)
	if rooms := browser.LobbyState().Lobby.Rooms; len(rooms) != 2 || !slices.Contains(codes, rooms[0].ID) {
		t.Errorf("the other node lists %v", rooms)
	}
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	for _, address := range []string{other.ip, "ws://" + other.ip + ":7460/ws"} {
		enter := protocol.Enter{Room: strings.ToLower(codes[0])}
		guest := connect(remote.Options{Address: address, Key: key, Enter: enter}, isIn)
		f.must(guest.Err())
	}
	if lost := connect(remote.Options{Address: other.ip, Enter: protocol.Enter{Room: "NOROOM"}}, isIn); lost.Err() == nil {
		t.Error("a code of no room has led to one")
	}
	if answer := home.admin("drain 1h"); !strings.Contains(answer, "Stopping after") {
		t.Errorf("with rooms that no other node can play, drain says %q", answer)
	}
	f.until("the node to exit", home.hasEnded)
	f.until("the other to say so", func() bool { return other.logged("waiting for a node that has their game") == 1 })
	f.start(home, extra)
	f.awaitTakeover(codes, time.Time{})

	back := connect(remote.Options{Address: other.ip, Key: key}, isIn)
	if back.Err() != nil || back.LobbyState().Room.ID != codes[0] {
		t.Fatalf("quick play has not led back to the seat: %v", back.Err())
	}

	pestKey := ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%32s", "Pest"))
	pest := connect(remote.Options{Address: home.ip, Name: "Pest", Key: pestKey, Browse: true}, hasLobby)
	f.must(pest.Err())
	other.admin("ban " + protocol.KeyID(pestKey.Public().(ed25519.PublicKey)) + " everywhere")
	f.until("the ban to reach the player's node, which alone can name them", func() bool {
		pest.Update(time.Now())
		isDropped := pest.Err() != nil && strings.Contains(pest.Err().Error(), "everywhere")
		return isDropped && strings.Contains(other.admin("unban"), "Pest  everywhere")
	})
	if connect(remote.Options{Address: other.ip, Browse: true}, hasLobby).Err() == nil {
		t.Error("their address is not banned")
	}
	if answer := other.admin("unban Pest"); !strings.Contains(answer, "Lifted") {
		t.Errorf("unban says %q", answer)
	}
}
