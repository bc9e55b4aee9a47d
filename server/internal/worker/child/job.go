package child

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

// matchRunner is a runner.Runner, or under --dev, the workshop.Workshop around one.
type matchRunner interface {
	Post(runner.Message)
	Run()
	ReloadEarly()
}

// job is one match, or one check. It is the runner.Host and the runner.Parent of a match.
type job struct {
	id      int
	worker  *worker
	mods    atomic.Pointer[engine.Library]
	sleeper sleeper
	slow    slowThread
	// sentAssets is those of the last catalog. It belongs to the runner's goroutine.
	sentAssets map[string][]byte
	// lastMods is closed once the last NewMods has been handed on. It belongs to the goroutine that posts.
	lastMods chan struct{}
	gotMods  chan struct{} // follows a Reload, for a runner that is waiting for a beat

	mutex  sync.Mutex
	runner matchRunner      // nil while it loads
	early  []runner.Message // that came meanwhile
}

func newJob(w *worker, id int) *job {
	return &job{id: id, worker: w, sleeper: sleeper{wake: make(chan struct{}, 1)}, gotMods: make(chan struct{}, 1)}
}

func (j *job) close() {
	j.worker.beats.leave(&j.sleeper)
	j.slow.stop()
}

func (j *job) library(listing engine.Listing) (*engine.Library, error) {
	return j.worker.mods.Library(listing, j.KeptFile)
}

func (j *job) play(open *link.Open) error {
	r, err := j.load(open)
	if err != nil {
		return err
	}
	j.mutex.Lock()
	j.runner = r
	for _, message := range j.early {
		r.Post(message)
	}
	j.early = nil
	j.mutex.Unlock()
	r.Run()
	return nil
}

func (j *job) load(open *link.Open) (r matchRunner, _ error) {
	if open.Spec.Resume != nil { // any other has had its turn before it was opened
		j.ask(link.Request{Kind: link.AwaitTurnToResume})
	}
	mods, err := j.library(open.Mods)
	if err != nil {
		return nil, err
	}
	j.mods.CompareAndSwap(nil, mods) // unless newer ones have overtaken them
	j.Work(runner.Heavy, func() {
		if open.Workshop {
			r, err = workshop.New(open.Spec, j, j)
		} else {
			r, err = runner.New(open.Spec, j, j)
		}
	})
	return r, err
}

func (j *job) post(message runner.Message) {
	if newer, isNewMods := message.(*link.NewMods); isNewMods {
		j.takeMods(newer.Mods)
		return
	}
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.runner == nil {
		j.early = append(j.early, message)
	} else {
		j.runner.Post(message)
	}
}

// takeMods fetches and compiles what has changed off the tick, after any mods that came before.
func (j *job) takeMods(listing engine.Listing) {
	before, done := j.lastMods, make(chan struct{})
	j.lastMods = done
	j.worker.running.Go(func() {
		defer close(done)
		if before != nil {
			<-before
		}
		var mods *engine.Library
		var err error
		j.worker.cores.borrow(func() { mods, err = j.library(listing) })
		if err != nil {
			j.Send(&runner.ScriptFailed{Fault: engine.Fault{Message: "it could not be reloaded: " + err.Error()}})
			return
		}
		j.mods.Store(mods)
		j.post(&runner.Reload{})
		select {
		case j.gotMods <- struct{}{}:
		default:
		}
	})
}

// Mods implements runner.Host.
func (j *job) Mods() *engine.Library { return j.mods.Load() }

// KeptFile implements runner.Host.
func (j *job) KeptFile(hash string) ([]byte, error) {
	answer := j.ask(link.Request{Kind: link.ReadFile, Key: hash})
	if answer.Error != "" {
		return nil, errors.New(answer.Error)
	}
	return answer.File, nil
}

// LastBeat implements runner.Host.
func (j *job) LastBeat() time.Time { return j.worker.beats.last() }

// AwaitBeat implements runner.Host.
func (j *job) AwaitBeat(due time.Time, load runner.Load) {
	if mustWait := j.worker.beats.sleep(&j.sleeper, due, load == runner.Light); !mustWait {
		return
	}
	gotMods := j.gotMods
	if load == runner.Excessive {
		gotMods = nil // it reloads in a tick, at its low priority
	}
	for {
		select {
		case <-gotMods:
			j.runner.ReloadEarly()
			j.worker.out.Flush()
		case <-j.sleeper.wake:
			return
		case <-j.worker.ended:
			return
		}
	}
}

// Work implements runner.Host.
func (j *job) Work(load runner.Load, do func()) {
	switch {
	case load == runner.Light || !j.worker.isProcess:
		do()
	case load == runner.Heavy:
		j.worker.cores.borrow(do)
	default:
		j.worker.cores.borrow(func() { j.slow.run(do) })
	}
}

// Send implements runner.Parent. What a tick sends goes with the rest of its beat.
func (j *job) Send(event runner.Event) {
	switch e := event.(type) {
	case *runner.Update:
		if e.Start == nil && e.LagReport == nil {
			event = &link.Datagrams{Seat: e.Seat, Datagrams: e.Datagrams}
		}
	case *runner.MediaChanged:
		event = j.withNewAssets(e)
	}
	j.worker.out.Add(j.id, event)
	if !j.sleeper.isTicking.Load() {
		j.worker.out.Flush()
	}
}

// withNewAssets leaves out those that the server has: the mods' own files, and what it was sent last.
func (j *job) withNewAssets(media *runner.MediaChanged) *runner.MediaChanged {
	fresh := map[string][]byte{}
	for _, hash := range media.Made {
		if j.sentAssets[hash] == nil {
			fresh[hash] = media.Assets[hash]
		}
	}
	j.sentAssets = media.Assets
	return &runner.MediaChanged{Catalog: media.Catalog, Assets: fresh}
}

// ReadStore implements runner.Parent.
func (j *job) ReadStore(mod, key string) runner.StoreValue {
	return j.ask(link.Request{Kind: link.ReadStore, Mod: mod, Key: key}).Value
}

// WriteStore implements runner.Parent.
func (j *job) WriteStore(mod, key, value string) runner.StoreWrite {
	return j.ask(link.Request{Kind: link.WriteStore, Mod: mod, Key: key, Value: value}).Write
}

// TryTurnToLoad implements runner.Parent.
func (j *job) TryTurnToLoad() bool { return j.ask(link.Request{Kind: link.TryTurnToLoad}).HasTurn }

// AwaitTurnToGrow implements runner.Parent.
func (j *job) AwaitTurnToGrow() { j.ask(link.Request{Kind: link.AwaitTurnToGrow}) }

func (j *job) ask(request link.Request) *link.Answer {
	answered := j.worker.requests.add(&request)
	j.worker.out.Send(j.id, &request)
	select {
	case answer := <-answered:
		return answer
	case <-j.worker.ended:
		return &link.Answer{Error: "the server has gone"}
	}
}

// requests pairs the server's answers with those who wait for them. Any goroutine may use it.
type requests struct {
	mutex   sync.Mutex
	last    int
	waiting map[int]chan *link.Answer
}

// add gives a request its number.
func (r *requests) add(request *link.Request) <-chan *link.Answer {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.waiting == nil {
		r.waiting = map[int]chan *link.Answer{}
	}
	r.last++
	request.Number = r.last
	r.waiting[r.last] = make(chan *link.Answer, 1)
	return r.waiting[r.last]
}

func (r *requests) answer(answer *link.Answer) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if answered := r.waiting[answer.Number]; answered != nil {
		delete(r.waiting, answer.Number)
		answered <- answer
	}
}
