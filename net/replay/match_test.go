package replay

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

const ship = 1

var errFull = errors.New("no space left")

// disk is a file in memory, which takes what fits in its room, if it has one.
type disk struct {
	data []byte
	room int
}

func (d *disk) WriteAt(data []byte, offset int64) (_ int, err error) {
	if d.room > 0 && int(offset)+len(data) > d.room {
		data, err = data[:d.room-int(offset)], errFull
	}
	d.data = append(d.data, make([]byte, max(0, int(offset)+len(data)-len(d.data)))...)
	return copy(d.data[offset:], data), err
}

// match is a server that makes random changes, and a client that records them. The ship flies right at a pixel a tick.
type match struct {
	*rand.Rand
	*Recorder
	disk    disk
	scene   *scene.Scene
	feed    *scene.Feed
	client  *scene.Replica
	catalog *scene.Catalog
	assets  map[string][]byte
	lastID  scene.ID
	// seen is the client's scene at each time of the replay at which it changed.
	seen map[int]func() string
}

func newMatch(seed uint64) *match {
	m := &match{
		Rand:   rand.New(rand.NewPCG(seed, 0)),
		assets: map[string][]byte{},
		seen:   map[int]func() string{},
		lastID: ship,
	}
	m.Recorder = NewRecorder(&m.disk, time.Unix(1e9, 0).UTC())
	m.addAsset("first")
	m.restart(100)
	return m
}

func (m *match) addAsset(text string) {
	next := scene.Catalog{Game: "a:game", Title: "Game", Field: motion.Vec{X: 640, Y: 360}}
	if m.catalog != nil {
		next.Assets = append(next.Assets, m.catalog.Assets...)
	}
	m.assets[scene.AssetHash([]byte(text))] = []byte(text)
	next.Assets = append(next.Assets, scene.Asset{Hash: scene.AssetHash([]byte(text)), Size: len(text)})
	m.catalog = &next
}

func (m *match) reload() {
	m.addAsset(fmt.Sprint("asset ", len(m.assets)))
	m.Revise(m.catalog)
	m.look()
}

func (m *match) restart(tick int) {
	m.scene = scene.New()
	m.scene.Advance(tick)
	m.scene.Seats.Set(2, scene.Seat{Name: "Ada", Entity: ship})
	m.steer()
	m.feed = scene.NewFeed(m.scene, 2)
	start := &protocol.Start{Seat: 2, Keyframe: m.feed.AppendKeyframe(nil)}
	m.client, _ = scene.NewReplica(start.Keyframe)
	m.Start(m.catalog, start)
	m.look()
}

func (m *match) steer() {
	now := m.scene.Tick()
	m.scene.Bodies.Set(ship, scene.Body{Steered: true, Path: motion.Path{Start: now, Origin: motion.Vec{X: float64(now)}}})
}

func (m *match) look() {
	parts := partsOf(m.client.Scene(), m.catalog)
	m.seen[m.now] = func() string { return fmt.Sprintln(parts...) }
}

func (m *match) change() {
	s, now := m.scene, m.scene.Tick()
	m.lastID++
	other := ship + 1 + scene.ID(m.IntN(12))
	switch m.IntN(6) {
	case 0:
		s.Bodies.Set(other, scene.Body{Path: motion.Path{Start: now, Velocity: motion.Vec{X: m.Float64()}}})
	case 1:
		s.Bodies.Remove(other)
	case 2:
		s.Volleys.Set(m.lastID, scene.Volley{Volley: motion.Volley{Start: now, Life: m.IntN(400), Count: 1}, Bullet: 1})
	case 3:
		s.Events.Set(m.lastID, scene.Event{Tick: now, Ref: 1})
	case 4:
		s.Widgets.Set(other, scene.Widget{Text: fmt.Sprint(m.Int())})
	}
}

// send lets some ticks pass, and sends a packet that may be lost.
func (m *match) send(ticks int, lost bool) {
	m.scene.Advance(m.scene.Tick() + ticks)
	if ticks > 0 {
		m.steer()
		m.change()
	}
	packet := m.feed.AppendPacket(nil, scene.MinPacket)
	if !lost {
		_, _ = m.client.Apply(packet) // it is the feed's own
		m.feed.Acknowledge(m.client.Ack())
		m.Packet(packet)
		m.look()
	}
}

func (m *match) play(seconds int) *match {
	for range seconds * motion.TickRate / protocol.StateInterval {
		m.send(protocol.StateInterval, false)
	}
	return m
}

func (m *match) file(t testing.TB) []byte {
	t.Helper()
	if err := m.Close(); err != nil {
		t.Fatal(err)
	}
	return m.disk.data
}

func read(t testing.TB, file []byte) *Replay {
	t.Helper()
	r, err := Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func recordsOf[T comparable](t *scene.Table[T]) map[scene.ID]T {
	records := map[scene.ID]T{}
	for id, record := range t.All() {
		records[id] = *record
	}
	return records
}

// partsOf leaves out the order of the records, since fmt sorts a map.
func partsOf(s *scene.Scene, catalog *scene.Catalog) []any {
	return []any{
		s.Tick(), len(catalog.Assets), recordsOf(&s.Bodies), recordsOf(&s.Volleys), recordsOf(&s.Events),
		recordsOf(&s.Widgets), recordsOf(&s.Seats),
	}
}

func shown(p *Player) string { return fmt.Sprintln(partsOf(p.View().Scene, p.View().Catalog)...) }
