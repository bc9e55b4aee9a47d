package worker

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

// process is the server's end of one worker. Any goroutine may call its methods.
type process struct {
	pool     *Pool
	mods     string // the ids of those that its jobs have
	isShared bool
	zero     time.Time
	program  *program
	out      *link.Writer
	gotJob   chan struct{}
	ended    chan struct{}

	mutex   sync.Mutex
	jobs    map[int]*Job
	vitals  link.Vitals
	silence int // in beats, so that the time for which the server itself was stopped does not count
	stopped bool
	cause   *stopCause // nil if it was no longer needed
}

func startProcess(pool *Pool, mods string, isShared bool) (*process, error) {
	settings := &pool.settings
	p := &process{
		pool:     pool,
		mods:     mods,
		isShared: isShared,
		zero:     time.Now(),
		gotJob:   make(chan struct{}, 1),
		ended:    make(chan struct{}),
		jobs:     map[int]*Job{},
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if settings.InProcess {
		p.program = launchGoroutines()
	} else {
		var err error
		p.program, err = launchProcess(settings.MemoryBytes, func() { p.stop(&stopCause{reason: "ran out of memory"}) })
		if err != nil {
			return nil, fmt.Errorf("cannot start a worker: %w", err)
		}
	}
	p.out = link.NewWriter(p.zero)
	p.out.Send(0, &link.Hello{Zero: p.zero, MemoryBytes: settings.MemoryBytes})
	pool.running.Go(func() { p.out.Run(p.program.in, p.ended) })
	pool.running.Go(p.keepTime)
	pool.running.Go(p.receive)
	return p, nil
}

// hasPlace leaves a worker's matches room to grow in.
func (p *process) hasPlace() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	settings := &p.pool.settings
	return p.isShared && !p.stopped && len(p.jobs) < settings.Jobs && p.vitals.MemoryBytes < settings.MemoryBytes/3
}

func (p *process) jobCount() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.jobs)
}

func (p *process) lastVitals() link.Vitals {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.vitals
}

// add takes the frame that starts the job.
func (p *process) add(job *Job, first any) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.jobs[job.id] = job
	p.out.Send(job.id, first)
	select {
	case p.gotJob <- struct{}{}:
	default:
	}
}

// stop ends the worker. Only the first cause counts.
func (p *process) stop(cause *stopCause) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.stopped {
		p.stopped = true
		p.cause = cause
		p.program.kill()
	}
}

// keepTime sends the beats for as long as there are jobs, and offers the worker to be retired when there are none.
func (p *process) keepTime() {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		wait := idleTime
		var gotJob <-chan struct{}
		if p.jobCount() > 0 {
			p.beat()
			wait = runner.UpdateInterval - time.Since(p.zero)%runner.UpdateInterval
		} else {
			gotJob = p.gotJob
		}
		timer.Reset(wait)
		select {
		case <-timer.C:
			if gotJob != nil || !p.isShared {
				p.pool.retire(p)
			}
		case <-gotJob:
		case <-p.ended:
			return
		}
	}
}

func (p *process) beat() {
	p.out.Send(0, &link.Beat{Number: int(time.Since(p.zero) / runner.UpdateInterval)})
	if cause := p.countSilence(); cause != nil {
		p.stop(cause)
	}
}

// countSilence returns a cause once the worker, or one of its jobs, has been silent for too long.
func (p *process) countSilence() *stopCause {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	patience := max(p.pool.settings.Patience, 2*time.Second) // vitals come only once a second
	p.silence++
	if time.Duration(p.silence)*runner.UpdateInterval > patience {
		return &stopCause{reason: fmt.Sprintf("did not answer for %v", patience)}
	}
	for _, job := range p.jobs {
		if limit := job.countSilence(patience); limit != 0 {
			return &stopCause{reason: fmt.Sprintf("was stuck in a match for %v", limit), hung: job}
		}
	}
	return nil
}

// receive hands each frame to its job, until the worker ends.
func (p *process) receive() {
	frames := link.NewReader(p.program.out)
	frames.Zero = p.zero
	for {
		frame, err := frames.Next()
		if errors.Is(err, link.ErrGarbled) {
			p.stop(&stopCause{reason: "went wrong: " + err.Error()})
		}
		if err != nil {
			break
		}
		if job := p.take(frame); job != nil {
			job.receive(frame.Body)
		}
	}
	p.finish()
}

// take handles what is not for a job, and otherwise returns that job.
func (p *process) take(frame link.Frame) *Job {
	if greeting, is := frame.Body.(*link.Greeting); is {
		p.greet(greeting)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.silence = 0
	job := p.jobs[frame.Job]
	switch body := frame.Body.(type) {
	case *link.Vitals:
		p.vitals = *body
	case *link.Closed:
		delete(p.jobs, frame.Job)
	}
	return job
}

func (p *process) greet(greeting *link.Greeting) {
	if greeting.Version != release.Version {
		p.stop(&stopCause{reason: "is of another version, as the program has been replaced: restart the server"})
	}
	p.pool.guards.Store(&greeting.Guards)
}

// finish tells the jobs that are left why their worker has ended.
func (p *process) finish() {
	p.mutex.Lock()
	wasStopped, cause := p.stopped, p.cause
	p.stopped = true
	p.mutex.Unlock()
	p.program.kill() // in case it has only closed its output
	exit := p.program.wait()
	close(p.ended)
	if !wasStopped && !exit.wasKilled {
		cause = &stopCause{reason: exit.reason}
	}
	hasFailed := cause != nil || !wasStopped
	p.pool.remove(p, hasFailed)

	p.mutex.Lock()
	jobs := p.jobs
	p.jobs = nil
	p.mutex.Unlock()
	if cause != nil {
		exit.reason = cause.reason
	}
	if hasFailed {
		p.pool.settings.Log.Error("a worker "+exit.reason,
			"pid", p.program.pid, "mods", p.mods, "jobs", len(jobs), "output", exit.lastWords)
	}
	for _, id := range slices.Sorted(maps.Keys(jobs)) {
		failure := &Failure{Reason: exit.reason}
		if cause != nil {
			failure = cause.failureOf(jobs[id])
		}
		jobs[id].close(failure)
	}
}
