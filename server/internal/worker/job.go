package worker

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

const (
	// A match may be silent for so many times Settings.Patience, and loading for so many.
	tickPatience, loadPatience = 3, 12
	// maxWaitingBytes bounds the inputs that wait for a worker which is stuck.
	maxWaitingBytes = 8 << 20
	// maxUnreadBytes bounds the answers that wait for a worker which asks and does not read.
	maxUnreadBytes = 256 << 20
)

// Parent is a runner.Parent across a pipe. Its methods are called from one goroutine, but for those that await.
// What they are given comes from a process that has run mods, and so may be anything.
type Parent interface {
	runner.Parent
	// AwaitTurnToResume returns when a match may load for its journal. CatchingUp ends its turn.
	AwaitTurnToResume()
	// Closed is the last call. Its error is a *Failure, or why the job could not load, or nil.
	Closed(err error)
}

// Job is a match in a worker. Any goroutine may call its exported methods, which never wait.
type Job struct {
	id        int
	pool      *Pool
	process   *process
	parent    Parent
	game      string // "" for a check
	isResumed bool
	assets    map[string][]byte // of the last catalog

	mutex    sync.Mutex
	mods     *engine.Library // the newest that it was given
	modIDs   []string        // of all that it was given
	patience int             // as a multiple, or 0 while it has nothing to say
	silence  int             // in beats
	requests int             // that it is waiting for the server to answer
}

func newJob(pool *Pool, mods *engine.Library, listing engine.Listing, parent Parent) *Job {
	return &Job{pool: pool, parent: parent, mods: mods, modIDs: listing.IDs(), patience: loadPatience}
}

// Post gives the runner a message. What a connection sends all the time goes with the next beat.
func (j *Job) Post(message runner.Message) {
	out := j.process.out
	switch message.(type) {
	case *runner.Input, *runner.Orders, *runner.SetSpeed:
		if out.Waiting() < maxWaitingBytes {
			out.Add(j.id, message)
		}
	case *runner.Poll:
		out.Add(j.id, message)
	case *runner.Start, *runner.Stop:
		j.setPatience(tickPatience)
		out.Send(j.id, message)
	default:
		out.Send(j.id, message)
	}
}

// Reload replaces any mods that the runner has yet to take.
func (j *Job) Reload(mods *engine.Library) {
	listing := mods.ListForGame(j.game)
	j.pool.keepMods(mods, listing)
	j.allowMods(listing.IDs())
	j.mutex.Lock()
	j.mods = mods
	j.mutex.Unlock()
	j.process.out.Send(j.id, &link.NewMods{Mods: listing})
}

// ModIDs returns those of all the mods that it has been given, in order.
func (j *Job) ModIDs() []string {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.modIDs
}

func (j *Job) allowMods(ids []string) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.modIDs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(ids, j.modIDs))))
}

func (j *Job) setPatience(patience int) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.patience = patience
}

// countSilence is called at each beat. It returns the limit that the job has passed, or 0.
func (j *Job) countSilence(patience time.Duration) time.Duration {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.patience == 0 || j.requests > 0 {
		return 0
	}
	j.silence++
	if limit := time.Duration(j.patience) * patience; time.Duration(j.silence)*runner.UpdateInterval > limit {
		return limit
	}
	return 0
}

func (j *Job) receive(body any) {
	switch body := body.(type) {
	case *link.Request:
		j.answer(body)
	case *link.Closed:
		j.close(errorOf(body.Error))
	case *link.Datagrams:
		j.parent.Send(&runner.Update{Seat: body.Seat, Datagrams: body.Datagrams})
	case *runner.MediaChanged:
		j.addAssets(body)
		j.parent.Send(body)
	case *runner.Expire:
		if j.hasMod(body.Mod) {
			j.parent.Send(body)
		}
	case *runner.ModsUsed: // each name is a series of the metrics
		body.Usage = slices.DeleteFunc(body.Usage, func(usage engine.Usage) bool { return !j.hasMod(usage.Mod) })
		j.parent.Send(body)
	case *runner.Loaded, *runner.Ticked, *runner.CatchingUp:
		j.noteProgress(body)
		j.parent.Send(body)
	default:
		j.parent.Send(body)
	}
}

func errorOf(text string) error {
	if text == "" {
		return nil
	}
	return errors.New(text)
}

func (j *Job) noteProgress(event runner.Event) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.silence = 0
	_, isLoaded := event.(*runner.Loaded)
	switch {
	case isLoaded && j.isResumed:
		j.patience = tickPatience
	case isLoaded && j.patience == loadPatience:
		j.patience = 0 // until it is started
	}
}

func (j *Job) close(err error) { j.parent.Closed(err) }

// addAssets gives a catalog its files, which need not cross the pipe twice.
func (j *Job) addAssets(media *runner.MediaChanged) {
	made := media.Assets
	media.Assets = map[string][]byte{}
	if media.Catalog == nil {
		return
	}
	for _, asset := range media.Catalog.Assets {
		data := j.assets[asset.Hash]
		if data == nil && made[asset.Hash] != nil && scene.AssetHash(made[asset.Hash]) == asset.Hash {
			data = made[asset.Hash]
		}
		if data == nil {
			data, _ = j.file(asset.Hash) // the worker has just been given it
		}
		media.Assets[asset.Hash] = data
	}
	j.assets = media.Assets
}

// file waits for the disk only for mods that are no longer installed.
func (j *Job) file(hash string) ([]byte, error) {
	j.mutex.Lock()
	mods := j.mods
	j.mutex.Unlock()
	if data, found := mods.Content(hash); found {
		return data, nil
	}
	return j.pool.settings.KeptFile(hash)
}

func (j *Job) answer(request *link.Request) {
	if j.process.out.Waiting() > maxUnreadBytes {
		j.process.stop(&stopCause{reason: "went wrong: it does not read its answers"})
		return
	}
	answer := &link.Answer{Number: request.Number}
	switch request.Kind {
	case link.ReadFile:
		j.answerLater(answer, func() {
			var err error
			if answer.File, err = j.file(request.Key); err != nil {
				answer.Error = err.Error()
			}
		})
		return
	case link.AwaitTurnToGrow:
		j.answerLater(answer, j.parent.AwaitTurnToGrow)
		return
	case link.AwaitTurnToResume:
		j.answerLater(answer, j.parent.AwaitTurnToResume)
		return
	case link.TryTurnToLoad:
		answer.HasTurn = j.parent.TryTurnToLoad()
	case link.ReadStore:
		if j.hasMod(request.Mod) {
			answer.Value = j.parent.ReadStore(request.Mod, request.Key)
		}
	case link.WriteStore:
		if j.hasMod(request.Mod) {
			answer.Write = j.parent.WriteStore(request.Mod, request.Key, request.Value)
		}
	}
	j.process.out.Send(j.id, answer)
}

// answerLater is for what may wait, which must not hold up the worker's other jobs.
func (j *Job) answerLater(answer *link.Answer, fill func()) {
	const maxRequests = 4 // more than an honest job ever has at once
	if j.countRequests(1) > maxRequests {
		j.process.stop(&stopCause{reason: "went wrong: it asks for too much at once"})
		return
	}
	j.pool.running.Go(func() {
		fill()
		j.countRequests(-1)
		j.process.out.Send(j.id, answer)
	})
}

func (j *Job) countRequests(change int) int {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.requests += change
	return j.requests
}

// hasMod keeps a worker from the stores of the mods that it was never given.
func (j *Job) hasMod(id string) bool { return slices.Contains(j.ModIDs(), id) }
