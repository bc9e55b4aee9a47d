package remote

import (
	"context"
	"net"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/perilune-engine/perilune/internal/net/protocol"
	"github.com/perilune-engine/perilune/internal/net/transport"
)

// link runs a connection on goroutines of its own, so that a frame never waits for it.
type link struct {
	messages  chan protocol.Message
	datagrams chan []byte

	conn     atomic.Pointer[transport.Conn]
	outbox   chan protocol.Message
	outgoing chan []byte
	ctx      context.Context
	stop     context.CancelCauseFunc
	workers  sync.WaitGroup
}

// dialError is a failure to connect at all, which already names the address.
type dialError struct{ error }

func (e dialError) Unwrap() error { return e.error }

func dial(ctx context.Context, address string, dialer transport.Dialer) *link {
	l := &link{
		messages: make(chan protocol.Message, 256), datagrams: make(chan []byte, 128),
		outbox: make(chan protocol.Message, 64), outgoing: make(chan []byte, 2),
	}
	l.ctx, l.stop = context.WithCancelCause(ctx)
	l.workers.Go(func() {
		conn, err := dialer.Dial(l.ctx, WithPort(address))
		if err != nil {
			l.stop(dialError{err})
			return
		}
		l.conn.Store(&conn)
		for _, pump := range []func(transport.Conn) error{l.readMessage, l.readDatagram, l.writeMessage, l.writeDatagram} {
			l.workers.Go(func() {
				for l.ctx.Err() == nil {
					if err := pump(conn); err != nil {
						l.stop(err)
					}
				}
			})
		}
		<-l.ctx.Done()
		conn.Close("left")
	})
	return l
}

// WithPort returns an address as it is dialled.
func WithPort(address string) string {
	address = strings.TrimSpace(address)
	if _, _, err := net.SplitHostPort(address); err == nil || strings.Contains(address, "://") {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(protocol.DefaultPort))
}

func (l *link) readMessage(conn transport.Conn) error {
	data, err := conn.Receive(protocol.MaxServerMessage)
	if err != nil {
		return err
	}
	message, err := protocol.Decode(data)
	if err != nil {
		return err
	}
	select {
	case l.messages <- message:
	case <-l.ctx.Done():
	}
	return nil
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
		data, err := protocol.Encode(message)
		if err != nil {
			return err
		}
		return conn.Send(data)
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
