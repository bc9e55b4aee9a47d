package remote

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

// link runs a connection on goroutines of its own, so that a frame never waits for it, nor it for a frame.
type link struct {
	welcome   atomic.Pointer[welcome] // set ahead of any message
	messages  *inbox
	datagrams chan []byte

	conn     atomic.Pointer[transport.Conn]
	outbox   chan protocol.Message
	outgoing chan []byte
	ctx      context.Context
	stop     context.CancelCauseFunc
	workers  sync.WaitGroup
}

func dial(ctx context.Context, options Options) *link {
	l := &link{
		messages: newInbox(), datagrams: make(chan []byte, 128),
		outbox: make(chan protocol.Message, 64), outgoing: make(chan []byte, 2),
	}
	l.ctx, l.stop = context.WithCancelCause(ctx)
	l.workers.Go(func() {
		if err := l.open(&options); err != nil {
			l.stop(err)
		}
	})
	return l
}

// open connects, logs in, and starts to carry messages and datagrams.
func (l *link) open(options *Options) error {
	given, err := address.Parse(options.Address)
	if err != nil {
		return &DialError{err}
	}
	route, err := address.Parse(cmp.Or(options.Route, options.Address))
	if err != nil {
		return &DialError{err}
	}
	conn, route, err := router{options.Dialer, options.Trust}.reach(l.ctx, route.Server())
	if err != nil {
		return &DialError{err}
	}
	l.conn.Store(&conn)
	l.workers.Go(func() {
		<-l.ctx.Done()
		conn.Close("left")
	})
	challenge, err := logIn(conn, keyFor(route, options.Key), options)
	if err != nil {
		return err
	}
	l.welcome.Store(&welcome{challenge.Server, route, invitation(given.Server(), challenge)})
	for _, pump := range []func(transport.Conn) error{l.readMessage, l.readDatagram, l.writeMessage, l.writeDatagram} {
		l.workers.Go(func() {
			for l.ctx.Err() == nil {
				if err := pump(conn); err != nil {
					l.stop(err)
				}
			}
		})
	}
	return nil
}

// read returns the next message and its size. A Goodbye is the error of a closed connection.
func read(conn transport.Conn) (protocol.Message, int, error) {
	data, err := conn.Receive(protocol.MaxServerMessage)
	if err != nil {
		return nil, 0, err
	}
	message, err := protocol.Decode(data)
	if goodbye, is := message.(*protocol.Goodbye); is && err == nil {
		return nil, 0, &transport.ClosedError{Reason: goodbye.Reason}
	}
	return message, len(data), err
}

func write(conn transport.Conn, message protocol.Message) error {
	data, err := protocol.Encode(message)
	if err != nil {
		return err
	}
	return conn.Send(data)
}

func (l *link) readMessage(conn transport.Conn) error {
	message, size, err := read(conn)
	if err == nil {
		l.messages.put(l.ctx, message, size)
	}
	return err
}

func (l *link) readDatagram(conn transport.Conn) error {
	datagram, err := conn.ReceiveDatagram()
	if err == nil {
		offer(l.datagrams, datagram)
	}
	return err
}

func (l *link) writeMessage(conn transport.Conn) error {
	select {
	case message := <-l.outbox:
		return write(conn, message)
	case <-l.ctx.Done():
		return nil
	}
}

func (l *link) writeDatagram(conn transport.Conn) error {
	select {
	case datagram := <-l.outgoing:
		return conn.SendDatagram(datagram)
	case <-l.ctx.Done():
		return nil
	}
}

// offer drops a datagram that finds its queue full, as a network would.
func offer(queue chan<- []byte, datagram []byte) {
	select {
	case queue <- datagram:
	default:
	}
}

func (l *link) send(message protocol.Message) {
	select {
	case l.outbox <- message:
	default:
		l.stop(transport.ErrLost)
	}
}

func (l *link) sendDatagram(datagram []byte) { offer(l.outgoing, datagram) }

func (l *link) failure() error { return context.Cause(l.ctx) }

func (l *link) close() {
	l.stop(nil)
	l.workers.Wait()
}
