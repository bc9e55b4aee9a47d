package fleet

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

// A node that has lost the database goes on with its matches if all have lost it. Otherwise it stops them,
// before deadAfter lets the others resume them.

const (
	// cutOffAfter is how long others must have had the database while this node has not.
	cutOffAfter = 6 * time.Second
	probeWithin = time.Second
)

// awaitCutOff returns nil when ctx has ended.
func (f *Fleet) awaitCutOff(ctx context.Context) error {
	var lastAnswer time.Time
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(probeWithin):
		}
		f.mutex.Lock()
		lastBeat, failure := f.lastBeat, f.failure
		f.mutex.Unlock()
		peers := f.livePeers()
		if time.Since(lastBeat) < quietAfter || len(peers) == 0 {
			continue
		}
		longestContact, isAnswered := f.probe(ctx, peers)
		if isAnswered {
			lastAnswer = time.Now()
		}
		switch {
		case time.Since(lastBeat) < cutOffAfter || f.Contact() > 0:
		case longestContact >= cutOffAfter:
			return fmt.Errorf("%w: another node has the database, and this one does not", ErrCutOff)
		case time.Since(lastAnswer) >= cutOffAfter && failure != nil && !isDown(failure):
			return fmt.Errorf("%w: neither the database nor any other node answers", ErrCutOff)
		}
	}
}

// isDown tells whether the database's machine has answered, and so shown that the network is not at fault.
func isDown(failure error) bool {
	var refusal interface{ SQLState() string }
	return errors.Is(failure, syscall.ECONNREFUSED) || errors.As(failure, &refusal)
}

// probe asks other nodes for how long they have had the database.
func (f *Fleet) probe(ctx context.Context, peers []peer) (longestContact time.Duration, isAnswered bool) {
	ctx, cancel := context.WithTimeout(ctx, probeWithin)
	defer cancel()
	peers = peers[:min(len(peers), protocol.MaxNodes)]
	answers := make(chan *protocol.Probe)
	for _, p := range peers {
		go func() { answers <- f.ask(ctx, p.Address) }()
	}
	for range peers {
		if answer := <-answers; answer != nil {
			longestContact = max(longestContact, time.Duration(answer.ContactMS)*time.Millisecond)
			isAnswered = true
		}
	}
	return longestContact, isAnswered
}

// ask returns nil unless a node of this fleet answers.
func (f *Fleet) ask(ctx context.Context, address string) *protocol.Probe {
	conn, err := transport.Dialer{ByKey: true, Trust: transport.Only(f.key)}.Dial(ctx, address)
	if err != nil {
		return nil
	}
	hangUp := sync.OnceFunc(func() { conn.Close("a node has asked about the database") })
	defer hangUp()
	defer context.AfterFunc(ctx, hangUp)()
	question, _ := protocol.Encode(&protocol.Probe{}) // it has no field that can fail
	// If any of these fails, there is no answer.
	_ = conn.Send(question)
	data, _ := conn.Receive(protocol.MaxClientMessage)
	message, _ := protocol.Decode(data)
	answer, _ := message.(*protocol.Probe)
	return answer
}
