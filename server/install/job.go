package install

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/perilune-engine/perilune/internal/modjob"
)

// ServeJob does one job for a client, as package modjob describes.
func (i *Installer) ServeJob(ctx context.Context, in io.Reader, out io.Writer) error {
	var job modjob.Job
	if err := json.NewDecoder(in).Decode(&job); err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		_, _ = io.Copy(io.Discard, in) // it closes however the client ends
		cancel(errors.New("it was cancelled"))
	}()
	reports := json.NewEncoder(out)
	i.Report = func(status string, progress float64) {
		_ = reports.Encode(modjob.Report{Status: status, Progress: progress}) // the client may have gone
	}
	changes, jobErr := i.do(ctx, job)
	listing, listErr := i.List(ctx)
	if ctx.Err() != nil && (jobErr != nil || job.Action == modjob.List) {
		listing = modjob.Listing{} // no index has been read, and the client's last listing still holds
	}
	last := modjob.Report{IsDone: true, Changes: changes, Listing: listing}
	if err := errors.Join(jobErr, listErr); err != nil {
		last.Error = err.Error()
	}
	return reports.Encode(last)
}

func (i *Installer) do(ctx context.Context, job modjob.Job) (changes []string, _ error) {
	switch job.Action {
	case modjob.List:
		return nil, nil
	case modjob.Install:
		return i.Install(ctx, job.Argument)
	case modjob.Update:
		return i.Update(ctx, job.Argument)
	case modjob.Remove:
		return i.Remove(job.Argument)
	case modjob.AddIndex:
		return nil, i.AddIndex(ctx, job.Argument)
	case modjob.RemoveIndex:
		return nil, i.RemoveIndex(job.Argument)
	}
	return nil, fmt.Errorf("there is no action %q: the game's programs must all be of one version", job.Action)
}
