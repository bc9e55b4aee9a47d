package transport

// Over a WebSocket, each binary frame is one byte for its kind, and then its contents.

import (
	"context"
	"encoding/binary"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

const (
	messageFrame = iota
	datagramFrame
	goodbyeFrame // the reason for closing, which may be too long for the WebSocket's own
	pingFrame    // eight bytes, which a pong repeats: a browser cannot ping by itself
	pongFrame

	// webBinding can be the same for all, as package remote shows each site a separate key.
	webBinding = "web"
	// webWindow is no limit. TCP does not tell its own, so a sender must go by how late its answers come.
	webWindow      = 1 << 24
	maxServerFrame = 64 << 20
)

// webSocket carries binary frames.
type webSocket interface {
	read(ctx context.Context) ([]byte, error)
	write(ctx context.Context, frame []byte) error
	// close does not wait for the peer.
	close()
}

type webConn struct {
	socket              webSocket
	peer                string
	began               time.Time
	messages, datagrams chan []byte
	pongs               chan []byte

	roundTrip, sent, received atomic.Int64

	ctx     context.Context
	fail    context.CancelCauseFunc
	workers sync.WaitGroup
}

func newWebConn(socket webSocket, peer string) Conn {
	c := &webConn{
		socket: socket, peer: peer, began: time.Now(),
		messages: make(chan []byte, 4), datagrams: make(chan []byte, 128), pongs: make(chan []byte, 1),
	}
	c.ctx, c.fail = context.WithCancelCause(context.Background())
	c.workers.Go(func() { c.fail(c.read()) })
	c.workers.Go(func() { c.fail(c.keepAlive()) })
	return c
}

func dialWeb(ctx context.Context, url string) (Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	socket, err := openWebSocket(ctx, url)
	if err != nil {
		const advice = "check that the server is running, and that any proxy passes WebSockets on"
		return nil, fmt.Errorf("no answer from %s: %s (%w)", url, advice, err)
	}
	return newWebConn(socket, url), nil
}

func (c *webConn) read() error {
	silence := time.AfterFunc(lostAfter, func() { c.fail(ErrLost) })
	defer silence.Stop()
	for {
		frame, err := c.socket.read(c.ctx)
		if err != nil || len(frame) == 0 {
			return cutError{err}
		}
		c.received.Add(int64(len(frame)))
		silence.Reset(lostAfter)
		switch frame[0] {
		case messageFrame:
			select {
			case c.messages <- frame[1:]:
			case <-c.ctx.Done():
			}
		case datagramFrame:
			sendOrDrop(c.datagrams, frame[1:])
		case goodbyeFrame:
			return &ClosedError{string(frame[1:])}
		case pingFrame:
			sendOrDrop(c.pongs, frame[1:min(len(frame), 9)])
		case pongFrame:
			if len(frame) == 9 {
				sentAt := time.Duration(binary.LittleEndian.Uint64(frame[1:]))
				sample := max(0, min(time.Since(c.began)-sentAt, lostAfter))
				c.roundTrip.Add((int64(sample) - c.roundTrip.Load()) / 2)
			}
		}
	}
}

// cutError is that of a WebSocket which has closed without a goodbye. It counts as ErrLost.
type cutError struct{ cause error }

func (e cutError) Error() string { return fmt.Sprintf("the WebSocket has closed (%v)", e.cause) }
func (e cutError) Unwrap() error { return ErrLost }

func sendOrDrop(queue chan<- []byte, data []byte) {
	select {
	case queue <- data:
	default:
	}
}

func (c *webConn) keepAlive() (err error) {
	beat := time.NewTicker(time.Second / 2)
	defer beat.Stop()
	for err == nil {
		select {
		case <-c.ctx.Done():
			return nil
		case echo := <-c.pongs:
			err = c.write(pongFrame, echo)
		case <-beat.C:
			err = c.write(pingFrame, binary.LittleEndian.AppendUint64(nil, uint64(time.Since(c.began))))
		}
	}
	return err
}

func (c *webConn) write(kind byte, data []byte) error {
	c.sent.Add(int64(1 + len(data)))
	if c.socket.write(c.ctx, append([]byte{kind}, data...)) != nil {
		<-c.ctx.Done() // the reader finds out why, which may be in a last frame
	}
	return context.Cause(c.ctx)
}

func (c *webConn) take(queue <-chan []byte) ([]byte, error) {
	select {
	case data := <-queue:
		return data, nil
	case <-c.ctx.Done():
	}
	select {
	case data := <-queue: // it came before the end
		return data, nil
	default:
		return nil, context.Cause(c.ctx)
	}
}

func (c *webConn) Send(message []byte) error { return c.write(messageFrame, message) }

func (c *webConn) Receive(limit int) ([]byte, error) {
	message, err := c.take(c.messages)
	if len(message) > limit {
		return nil, errTooLarge(uint64(len(message)), limit)
	}
	return message, err
}

func (c *webConn) SendDatagram(datagram []byte) error { return c.write(datagramFrame, datagram) }

func (c *webConn) ReceiveDatagram() ([]byte, error) { return c.take(c.datagrams) }

func (c *webConn) Stats() Stats {
	return Stats{
		RoundTrip: time.Duration(c.roundTrip.Load()),
		Window:    webWindow,
		Sent:      int(c.sent.Load()),
		Received:  int(c.received.Load()),
	}
}

func (c *webConn) Peer() string { return c.peer }

func (c *webConn) Binding() string { return webBinding }

// Close gives the peer a moment to read the reason and hang up: closing first could reset the connection under it.
func (c *webConn) Close(reason string) {
	parting, cancel := context.WithTimeout(c.ctx, time.Second/2)
	defer cancel()
	isLost := c.ctx.Err() != nil // a goodbye that got through after all would give up the player's seat
	if !isLost && c.socket.write(parting, append([]byte{goodbyeFrame}, reason...)) == nil {
		<-parting.Done()
	}
	c.fail(context.Canceled)
	c.socket.close()
	c.workers.Wait()
}
