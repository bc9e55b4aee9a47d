// Package child is the inside of a worker: it runs the jobs that its server sends, and has no other way in or out.
//
// Start at [Serve]. A job is a match, or a check of some mods. beats.go lets all matches tick and answer
// together, and cores.go keeps a slow one from holding up the rest.
package child

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/confine"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

// Marker is in the environment of a program that is to be a worker.
const Marker = "PERILUNE_WORKER"

// vitalsBeats is the beats from one link.Vitals to the next.
const vitalsBeats = int(time.Second / runner.UpdateInterval)

// timerSlack is how late a worker's timers may be. Its ticks follow the server's beats, and no timer.
const timerSlack = 2 * time.Millisecond

// RunIfWorker does not return if this process was started as a worker. It must come first in main.
func RunIfWorker() {
	if os.Getenv(Marker) == "" {
		return
	}
	// Its input ends however the server does, and no script can keep the process from noticing.
	err := newWorker(true).serve(confine.Input(), os.Stdout)
	if !errors.Is(err, io.EOF) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// Serve is a worker within another program. It returns once its input has ended, and its jobs have stopped.
func Serve(in io.Reader, out io.Writer) error {
	w := newWorker(false)
	err := w.serve(in, out)
	w.stopJobs()
	return err
}

type worker struct {
	isProcess bool
	out       *link.Writer
	beats     *beats
	cores     cores
	mods      *engine.ModCache
	requests  requests
	running   sync.WaitGroup
	ended     chan struct{} // the server has gone
	vitalsAt  int           // the beat

	mutex sync.Mutex
	jobs  map[int]*job
}

func newWorker(isProcess bool) *worker {
	return &worker{
		isProcess: isProcess,
		mods:      engine.NewModCache(),
		ended:     make(chan struct{}),
		jobs:      map[int]*job{},
	}
}

func (w *worker) serve(in io.Reader, out io.Writer) error {
	defer close(w.ended)
	frames := link.NewReader(in)
	frame, err := frames.Next()
	if err != nil {
		return err
	}
	hello, isHello := frame.Body.(*link.Hello)
	if !isHello {
		return fmt.Errorf("the server began with a %T", frame.Body)
	}
	// From here on, times are compared by this process's steady clock.
	now := time.Now()
	frames.Zero = now.Add(hello.Zero.Sub(now.Round(0)))
	w.out = link.NewWriter(frames.Zero)
	w.beats = newBeats(frames.Zero, w.out)
	w.running.Go(func() { w.out.Run(out, w.ended) })
	w.out.Send(0, &link.Greeting{Version: release.Version, Guards: w.confine(hello.MemoryBytes)})

	for {
		frame, err := frames.Next()
		if err != nil {
			return err
		}
		w.handle(frame)
	}
}

func (w *worker) confine(memoryBytes int) (guards string) {
	if !w.isProcess {
		return "none, as it is within the server's process"
	}
	debug.SetMemoryLimit(int64(memoryBytes) * 2 / 3) // so that garbage never takes it to the cap
	w.cores.start()
	confine.RelaxTimers(timerSlack)
	return confine.Self(memoryBytes)
}

func (w *worker) handle(frame link.Frame) {
	switch body := frame.Body.(type) {
	case *link.Beat:
		w.beats.release(body.Number)
		w.reportVitals(body.Number)
	case *link.Answer:
		w.requests.answer(body)
	case *link.Open:
		w.start(frame.Job, func(j *job) error { return j.play(body) })
	case *link.Try:
		w.start(frame.Job, func(j *job) error { return j.try(body) })
	case *link.FindGames:
		w.start(frame.Job, func(j *job) error { return j.findGames(body) })
	default:
		w.mutex.Lock()
		j := w.jobs[frame.Job]
		w.mutex.Unlock()
		if j != nil {
			j.post(body)
		}
	}
}

func (w *worker) start(id int, do func(*job) error) {
	j := newJob(w, id)
	w.mutex.Lock()
	w.jobs[id] = j
	w.mutex.Unlock()
	w.running.Go(func() {
		var closed link.Closed
		runner.Guard(j, "a worker's job crashed", func() {
			if err := do(j); err != nil {
				closed.Error = err.Error()
			}
		})
		w.mutex.Lock()
		delete(w.jobs, id)
		w.mutex.Unlock()
		j.close()
		w.out.Send(id, &closed)
	})
}

func (w *worker) stopJobs() {
	w.mutex.Lock()
	for _, j := range w.jobs {
		j.post(&runner.Suspend{})
	}
	w.mutex.Unlock()
	w.running.Wait()
}

func (w *worker) reportVitals(beat int) {
	if beat-w.vitalsAt < vitalsBeats {
		return
	}
	w.vitalsAt = beat
	var vitals link.Vitals
	if w.isProcess {
		w.cores.shrink()
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		metrics.Read(samples)
		vitals.MemoryBytes = int(samples[0].Value.Uint64() - samples[1].Value.Uint64())
		vitals.CPU = confine.CPUTime()
	}
	w.out.Send(0, &vitals)
}
