// Package runnertest drives a runner, or what wraps one, as another process would: by messages alone.
package runnertest

import (
	"bytes"
	"encoding/gob"
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// Game is the id of the game that a test's script must define.
const Game = "base:game"

// patience is only ever waited out by a test that fails.
const patience = 10 * time.Second

// Library returns one whose only mod is a script.
func Library(t *testing.T, script string) *engine.Library {
	t.Helper()
	base := fstest.MapFS{"mod.toml": {Data: []byte("id = 'base'")}, "init.lua": {Data: []byte(script)}}
	library, err := engine.OpenLibrary(base, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// Host is a runner.Host whose mods a test can replace.
type Host struct {
	Library atomic.Pointer[engine.Library]
}

// NewHost returns one whose only mod is a script.
func NewHost(t *testing.T, script string) *Host {
	t.Helper()
	host := &Host{}
	host.Library.Store(Library(t, script))
	return host
}

// Mods implements runner.Host.
func (h *Host) Mods() *engine.Library { return h.Library.Load() }

// KeptFile implements runner.Host.
func (*Host) KeptFile(string) ([]byte, error) { return nil, errors.New("nothing is kept") }

// LastBeat implements runner.Host.
func (*Host) LastBeat() time.Time { return time.Now() }

// AwaitBeat implements runner.Host.
func (*Host) AwaitBeat(due time.Time, _ runner.Load) { time.Sleep(time.Until(due)) }

// Work implements runner.Host.
func (*Host) Work(_ runner.Load, do func()) { do() }

// Runner is what a Parent drives.
type Runner interface {
	Post(runner.Message)
	Run()
}

// Parent is a runner.Parent that encodes and decodes every message and event, so that the two sides share nothing.
// It needs the simulated clock of package synctest.
type Parent struct {
	t       *testing.T
	runner  Runner
	stopped chan struct{}

	mutex      sync.Mutex
	events     []runner.Event // that have yet to be taken
	store      map[string]runner.StoreValue
	refuseTurn bool
}

// NewParent returns one with an empty store.
func NewParent(t *testing.T) *Parent {
	return &Parent{t: t, stopped: make(chan struct{}), store: map[string]runner.StoreValue{}}
}

// Run runs a runner until it returns, or the test ends.
func (p *Parent) Run(r Runner) {
	p.runner = r
	go func() {
		defer close(p.stopped)
		r.Run()
	}()
	p.t.Cleanup(func() {
		r.Post(&runner.Stop{})
		<-p.stopped
	})
}

// Stopped tells whether the runner has returned.
func (p *Parent) Stopped() bool {
	select {
	case <-p.stopped:
		return true
	default:
		return false
	}
}

// Post gives the runner a copy of a message.
func (p *Parent) Post(message runner.Message) { p.runner.Post(p.copy(message)) }

func (p *Parent) copy(pointer any) any {
	var pipe bytes.Buffer
	copied := reflect.New(reflect.TypeOf(pointer).Elem()).Interface()
	if err := gob.NewEncoder(&pipe).Encode(pointer); err != nil {
		p.t.Errorf("cannot encode a %T: %v", pointer, err)
	} else if err := gob.NewDecoder(&pipe).Decode(copied); err != nil {
		p.t.Errorf("cannot decode a %T: %v", pointer, err)
	}
	return copied
}

// Send implements runner.Parent.
func (p *Parent) Send(event runner.Event) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.events = append(p.events, p.copy(event))
}

// SetStore sets what a key is read as, in any mod.
func (p *Parent) SetStore(key string, value runner.StoreValue) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.store[key] = value
}

// ReadStore implements runner.Parent.
func (p *Parent) ReadStore(_, key string) runner.StoreValue {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.store[key]
}

// WriteStore implements runner.Parent.
func (p *Parent) WriteStore(_, key, value string) runner.StoreWrite {
	p.SetStore(key, runner.StoreValue{Value: value})
	return runner.StoreWrite{Kept: true}
}

// RefuseTurns sets whether TryTurnToLoad fails.
func (p *Parent) RefuseTurns(refuse bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.refuseTurn = refuse
}

// TryTurnToLoad implements runner.Parent.
func (p *Parent) TryTurnToLoad() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return !p.refuseTurn
}

// TurnToGrow stands among the events for a call of AwaitTurnToGrow.
type TurnToGrow struct{}

// AwaitTurnToGrow implements runner.Parent.
func (p *Parent) AwaitTurnToGrow() { p.Send(&TurnToGrow{}) }

// Take returns the oldest event of a type that has yet to be taken, or nil.
func Take[E any](p *Parent) *E {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, event := range p.events {
		if wanted, ok := event.(*E); ok {
			p.events = slices.Delete(p.events, i, i+1)
			return wanted
		}
	}
	return nil
}

// TakeAll returns all the events of a type that have yet to be taken.
func TakeAll[E any](p *Parent) (all []*E) {
	for {
		event := Take[E](p)
		if event == nil {
			return all
		}
		all = append(all, event)
	}
}

// Await is Take, but waits for one.
func Await[E any](p *Parent) *E {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for time.Now().Before(deadline) {
		if event := Take[E](p); event != nil {
			return event
		}
		time.Sleep(time.Millisecond)
	}
	p.t.Fatalf("no %v came", reflect.TypeFor[E]())
	return nil
}

// Player is the client of one seat. Only one may be polling at a time.
type Player struct {
	Seat    runner.SeatID
	Number  int
	parent  *Parent
	epoch   uint8
	replica *scene.Replica
}

// Join posts a Join, and waits until it is granted.
func (p *Parent) Join(join runner.Join) *Player {
	p.t.Helper()
	p.Post(&join)
	joined := Await[runner.Joined](p)
	if joined.Error != "" {
		p.t.Fatal(joined.Error)
	}
	return &Player{Seat: join.Seat, Number: joined.Number, parent: p}
}

// Scene returns what the player has been sent.
func (p *Player) Scene() *scene.Scene { return p.replica.Scene() }

// Exchange takes one update, and answers it with an input that has some changes.
func (p *Player) Exchange(changes ...protocol.Change) *runner.Update {
	p.parent.t.Helper()
	p.parent.Post(&runner.Poll{Seat: p.Seat, Line: runner.Line{Allowance: protocol.MaxDatagram}})
	update := Await[runner.Update](p.parent)
	if err := p.apply(update); err != nil {
		p.parent.t.Fatal(err)
	}
	input := protocol.Input{Epoch: p.epoch, Ack: p.replica.Ack(), Changes: changes}
	p.parent.Post(&runner.Input{Seat: p.Seat, Input: input, Arrived: time.Now()})
	return update
}

// Play exchanges updates for about so many ticks of the clock.
func (p *Player) Play(ticks int) {
	p.parent.t.Helper()
	for range ticks / protocol.StateInterval {
		p.Exchange()
	}
}

// Hold sets the player's controls from the next tick on.
func (p *Player) Hold(held uint64) {
	p.parent.t.Helper()
	p.Exchange(protocol.Change{Tick: p.Scene().Tick() + 1, Controls: motion.Controls{Held: held}})
}

func (p *Player) apply(update *runner.Update) (err error) {
	if start := update.Start; start != nil {
		p.epoch = start.Epoch
		if start.Continues {
			_, err = p.replica.Apply(start.Keyframe)
		} else {
			p.replica, err = scene.NewReplica(start.Keyframe)
		}
		return err
	}
	for _, datagram := range update.Datagrams {
		var state protocol.State
		packet, err := state.Decode(datagram)
		if err != nil {
			return err
		}
		if _, err := p.replica.Apply(packet); err != nil {
			return err
		}
	}
	return nil
}
