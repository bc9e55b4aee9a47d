package connection

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
)

// helloWithin allows for a browser that is still starting up.
const helloWithin = 10 * time.Second

// deadline disconnects unless the timer is stopped in time.
func (c *connection) deadline(limit time.Duration, failure string) *time.Timer {
	return time.AfterFunc(limit, func() { c.disconnect(fmt.Errorf("the client %s within %v", failure, limit)) })
}

// logIn checks the client's version and password, and has it prove that its key is its own.
func (c *connection) logIn() error {
	defer c.deadline(helloWithin, "did not say who it is").Stop()
	first, err := c.stream.receive()
	if err != nil {
		return err
	}
	if _, isProbe := first.(*protocol.Probe); isProbe {
		return c.answerProbe()
	}
	hello, isHello := first.(*protocol.Hello)
	if !isHello {
		return fmt.Errorf("expected %T from the client, but got %T", hello, first)
	}
	if err := checkVersion(hello.Protocol); err != nil {
		return err
	}
	lock := c.handler.Access.Lock()
	nonce := []byte(rand.Text())
	challenge := &protocol.Challenge{
		Server:    c.handler.ServerName,
		Nonce:     nonce,
		Key:       c.handler.ServerKey,
		Salt:      lock.Salt,
		Addresses: c.handler.Addresses(c.conn.Peer()),
	}
	if err := c.stream.send(challenge); err != nil {
		return err
	}
	proof, err := expect[*protocol.Proof](c.stream)
	if err != nil {
		return err
	}
	claim := protocol.Claim(c.conn.Binding(), nonce)
	if err := lock.Check(claim, proof.Password); err != nil {
		return err
	}
	if len(hello.Key) != ed25519.PublicKeySize || !ed25519.Verify(hello.Key, claim, proof.Signature) {
		return errors.New("the client did not prove that its key is its own")
	}
	name := sanitize.Name(hello.Name)
	key := protocol.KeyID(hello.Key)
	if err := c.handler.Access.Identify(c.client, name, key); err != nil {
		return err
	}
	c.handler.Log.Info("connected", "peer", c.conn.Peer(), "name", name, "key", key)
	return c.describeFleet()
}

func checkVersion(version int) error {
	if version == protocol.Version {
		return nil
	}
	older := "your game"
	if version > protocol.Version {
		older = "the server"
	}
	return fmt.Errorf("the server speaks protocol version %d and your game version %d: update %s",
		protocol.Version, version, older)
}
