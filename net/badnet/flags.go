package badnet

import (
	"errors"
	"time"
)

// Flags lets a program's user ask for a bad line. It is for kong.
type Flags struct {
	RTT    time.Duration `name:"rtt" placeholder:"150ms" help:"Add this much to the round trip."`
	Jitter time.Duration `placeholder:"10ms" help:"Make each packet up to this much earlier or later."`
	Loss   float64       `placeholder:"0.05" help:"Lose this share of the packets, each way."`
}

// Check says which flag is out of range.
func (f Flags) Check() error {
	switch {
	case f.RTT < 0 || f.Jitter < 0 || f.RTT+f.Jitter > 5*time.Second:
		return errors.New("--rtt with --jitter must be from 0 to 5s")
	case !(f.Loss >= 0 && f.Loss < 1):
		return errors.New("--loss is a share from 0 to below 1, such as 0.05 for 5%")
	}
	return nil
}

// Conditions returns what was asked for.
func (f Flags) Conditions() Conditions {
	return Conditions{RoundTrip: f.RTT, Jitter: f.Jitter, Loss: f.Loss}
}
