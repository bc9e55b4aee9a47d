package remote

// Why a session closes. Besides these, Err may hold a *transport.ClosedError or transport.ErrLost.

import (
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

// ErrStopped is in the error of a session whose server was stopped on purpose.
var ErrStopped = errors.New("the server has stopped")

// DialError is a failure to connect at all, or the error of Options.Trust. It names the address.
type DialError struct{ Err error }

func (e *DialError) Error() string { return e.Err.Error() }
func (e *DialError) Unwrap() error { return e.Err }

// RefusedError is the server's answer to Options.Enter, if there was no such place.
type RefusedError struct{ Address, Reason string }

func (e *RefusedError) Error() string {
	return fmt.Sprintf("the server at %s says: %s", e.Address, e.Reason)
}

// stoppedError is ErrStopped, as well as the error that it holds.
type stoppedError struct{ error }

func (e stoppedError) Unwrap() []error { return []error{ErrStopped, e.error} }

// explain words a failure for the player. name is the server's own, or empty if it has not told it.
func explain(err error, address, name string) error {
	_, undialled := errors.AsType[*DialError](err)
	_, refused := errors.AsType[*RefusedError](err)
	closed, told := errors.AsType[*transport.ClosedError](err)
	stopped := told && closed.Reason == protocol.Stopping
	server := "the server at " + address
	if stopped && name != "" {
		server = fmt.Sprintf("the server %.60q", name)
	}
	switch {
	case stopped:
		return stoppedError{fmt.Errorf("%s closed the connection: %w", server, closed)}
	case told:
		return fmt.Errorf("%s closed the connection: %w", server, closed)
	case undialled, refused:
		return err
	}
	return fmt.Errorf("lost %s: %w", server, err)
}
