package connection

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

const (
	// burstSeconds is how many seconds' worth of messages a client may send at once.
	burstSeconds     = 5
	fetchesPerSecond = 10
	// bytesPerMessage is the size that counts as one more message, so that a large one buys nothing.
	bytesPerMessage = 4 * protocol.MaxClientMessage
)

var errFlood = errors.New("the client sends far too much")

// transportError is a failure of the connection itself, after which the player may come back.
type transportError struct{ error }

func (e transportError) Unwrap() error { return e.error }

// stream is a connection's reliable messages. Any goroutine may send, and one may receive.
type stream struct {
	conn     transport.Conn
	sending  sync.Mutex
	limiter  *rate.Limiter // of the client's messages
	fetches  *rate.Limiter // which are counted apart, as they go on beside all else
	maxBytes int           // of one of those
}

func newStream(conn transport.Conn, messagesPerSecond int) *stream {
	return &stream{
		conn:     conn,
		limiter:  rate.NewLimiter(rate.Limit(messagesPerSecond), burstSeconds*messagesPerSecond),
		fetches:  rate.NewLimiter(fetchesPerSecond, burstSeconds*fetchesPerSecond),
		maxBytes: protocol.MaxClientMessage,
	}
}

func (s *stream) send(message protocol.Message) error {
	data, err := protocol.Encode(message)
	if err != nil {
		return err
	}
	s.sending.Lock()
	defer s.sending.Unlock()
	if err := s.conn.Send(data); err != nil {
		return transportError{err}
	}
	return nil
}

func (s *stream) receive() (protocol.Message, error) {
	data, err := s.conn.Receive(s.maxBytes)
	if err != nil {
		return nil, transportError{err}
	}
	message, err := protocol.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read the client's message: %w", err)
	}
	limiter := s.limiter
	if _, isFetch := message.(*protocol.Fetch); isFetch {
		limiter = s.fetches
	}
	if cost := 1 + min(len(data)/bytesPerMessage, limiter.Burst()/2); !limiter.AllowN(time.Now(), cost) {
		return nil, errFlood
	}
	return message, nil
}

// expect waits for the one kind of message that a client may send next.
func expect[M protocol.Message](s *stream) (expected M, err error) {
	message, err := s.receive()
	if err != nil {
		return expected, err
	}
	expected, ok := message.(M)
	if !ok {
		return expected, fmt.Errorf("expected %T from the client, but got %T", expected, message)
	}
	return expected, nil
}
