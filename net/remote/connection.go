package remote

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/transport"
)

// connection runs a connection on goroutines of its own, so that a frame never waits for it, nor it for a frame.
type connection struct {
	welcome   atomic.Pointer[welcome] // set ahead of any message
	messages  *inbox
	datagrams chan []byte

	socket   atomic.Pointer[transport.Conn]
	outbox   chan protocol.Message
	outgoing chan []byte
	parent   context.Context
	ctx      context.Context
	stop     context.CancelCauseFunc
	workers  sync.WaitGroup
}

func dial(ctx context.Context, options Options) *connection {
	c := &connection{
		messages: newInbox(), datagrams: make(chan []byte, 128),
		outbox: make(chan protocol.Message, 64), outgoing: make(chan []byte, 2*scene.MaxLocalPlayers),
	}
	c.parent = ctx
	c.ctx, c.stop = context.WithCancelCause(ctx)
	c.workers.Go(func() {
		if err := c.open(&options); err != nil {
			c.stop(err)
		}
	})
	return c
}

// open connects, logs in, and starts to carry messages and datagrams.
func (c *connection) open(options *Options) error {
	given, err := address.Parse(options.Address)
	if err != nil {
		return &DialError{err}
	}
	route, err := address.Parse(cmp.Or(options.Route, options.Address))
	if err != nil {
		return &DialError{err}
	}
	router := router{options.Dialer, options.Trust}
	conn := router.reachNode(c.ctx, options.Fleet, route.IsSocket())
	if conn == nil {
		conn, route, err = router.reach(c.ctx, route.Server())
	}
	if err != nil {
		return &DialError{err}
	}
	c.socket.Store(&conn)
	c.workers.Go(func() {
		<-c.ctx.Done()
		conn.Close("left")
	})
	challenge, err := logIn(conn, keyFor(route, options.Key), options)
	if err != nil {
		return err
	}
	c.welcome.Store(&welcome{challenge.Server, challenge.Key, route, invitation(given.Server(), challenge)})
	for _, pump := range []func(transport.Conn) error{c.readMessage, c.readDatagram, c.writeMessage, c.writeDatagram} {
		c.workers.Go(func() {
			for c.ctx.Err() == nil {
				if err := pump(conn); err != nil {
					c.stop(err)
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

func (c *connection) readMessage(conn transport.Conn) error {
	message, size, err := read(conn)
	if err == nil {
		c.messages.put(c.ctx, message, size)
	}
	return err
}

func (c *connection) readDatagram(conn transport.Conn) error {
	datagram, err := conn.ReceiveDatagram()
	if err == nil {
		sendOrDrop(c.datagrams, datagram)
	}
	return err
}

func (c *connection) writeMessage(conn transport.Conn) error {
	select {
	case message := <-c.outbox:
		return write(conn, message)
	case <-c.ctx.Done():
		return nil
	}
}

func (c *connection) writeDatagram(conn transport.Conn) error {
	select {
	case datagram := <-c.outgoing:
		return conn.SendDatagram(datagram)
	case <-c.ctx.Done():
		return nil
	}
}

// sendOrDrop drops a datagram that finds its queue full, as a network would.
func sendOrDrop(queue chan<- []byte, datagram []byte) {
	select {
	case queue <- datagram:
	default:
	}
}

func (c *connection) send(message protocol.Message) {
	select {
	case c.outbox <- message:
	default:
		c.stop(transport.ErrLost)
	}
}

func (c *connection) sendDatagram(datagram []byte) { sendOrDrop(c.outgoing, datagram) }

func (c *connection) failure() error { return context.Cause(c.ctx) }

func (c *connection) close() {
	c.stop(nil)
	c.workers.Wait()
}
