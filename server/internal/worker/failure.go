package worker

// Blame is what a job has to do with the end of its worker.
type Blame int

// The blames.
const (
	Blameless Blame = iota // something else has killed the worker, or another job is at fault
	Suspected              // the worker has crashed or hung, for any of its jobs
	AtFault                // this job has hung
)

// Failure is the error of a job whose worker has ended before it.
type Failure struct {
	Reason string // it goes on from "its worker"
	Blame  Blame
}

func (f *Failure) Error() string { return "its worker " + f.Reason }

// stopCause is why the server has ended a worker.
type stopCause struct {
	reason string
	hung   *Job // or nil, if no one job is known to be at fault
}

func (c *stopCause) failureOf(job *Job) *Failure {
	switch c.hung {
	case nil:
		return &Failure{Reason: c.reason, Blame: Suspected}
	case job:
		return &Failure{Reason: c.reason, Blame: AtFault}
	}
	return &Failure{Reason: c.reason, Blame: Blameless}
}
