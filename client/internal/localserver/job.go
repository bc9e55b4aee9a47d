package localserver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/perilune-engine/perilune/internal/modjob"
)

// Job is the server's program as a child that changes the mod folder. It ends with this process.
type Job struct {
	latest atomic.Pointer[modjob.Report]
	cancel context.CancelFunc
}

// StartJob takes the flags that say where the mod folder is. It does not wait.
func (p Program) StartJob(flags []string, job modjob.Job) *Job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job{cancel: cancel}
	j.latest.Store(&modjob.Report{})
	go func() {
		defer cancel()
		err := j.run(ctx, p, flags, job)
		if !j.Report().IsDone {
			j.latest.Store(&modjob.Report{IsDone: true, Error: fmt.Sprintf("%s has stopped: %v", p.Name, err)})
		}
	}()
	return j
}

// Report returns how far it has come.
func (j *Job) Report() modjob.Report { return *j.latest.Load() }

// Cancel asks it to leave the folder as it was. Its last report says whether that came in time.
func (j *Job) Cancel() { j.cancel() }

func (j *Job) run(ctx context.Context, p Program, flags []string, job modjob.Job) error {
	child, stdin, err := p.command(ctx, append(flags, "--mod-job"))
	if err != nil {
		return err
	}
	child.Stderr = p.Log
	stdout, err := child.StdoutPipe()
	if err != nil {
		return err
	}
	if err := child.Start(); err != nil {
		return err
	}
	err = json.NewEncoder(stdin).Encode(job)
	for reports := json.NewDecoder(stdout); err == nil; {
		var report modjob.Report
		if err = reports.Decode(&report); err == nil {
			j.latest.Store(&report)
		}
	}
	if errors.Is(err, io.EOF) {
		return child.Wait()
	}
	return errors.Join(err, stdin.Close(), child.Wait())
}
