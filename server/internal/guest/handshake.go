package guest

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
)

// helloWithin allows for a browser that is still starting up.
const helloWithin = 10 * time.Second

// deadline hangs up unless the timer is stopped in time.
func (g *guest) deadline(limit time.Duration, failure string) *time.Timer {
	return time.AfterFunc(limit, func() { g.hangUp(fmt.Errorf("the client %s within %v", failure, limit)) })
}

func (g *guest) greet() error {
	defer g.deadline(helloWithin, "did not say who it is").Stop()
	hello, err := expect[*protocol.Hello](g)
	if err != nil {
		return err
	}
	if err := checkVersion(hello.Protocol); err != nil {
		return err
	}
	if err := g.Gate.CheckPassword(hello.Password); err != nil {
		return err
	}
	nonce := []byte(rand.Text())
	challenge := &protocol.Challenge{Server: g.ServerName, Nonce: nonce, Directions: g.Directions(g.visitor.IsLocal())}
	if err := g.send(challenge); err != nil {
		return err
	}
	proof, err := expect[*protocol.Proof](g)
	if err != nil {
		return err
	}
	if len(hello.Key) != ed25519.PublicKeySize || !ed25519.Verify(hello.Key, protocol.Claim(g.conn.Binding(), nonce), proof.Signature) {
		return errors.New("the client did not prove that its key is its own")
	}
	name, key := cleanName(hello.Name), protocol.KeyID(hello.Key)
	if err = g.Gate.Identify(g.visitor, name, key); err == nil {
		g.Log.Info("connected", "peer", g.conn.Peer(), "name", name, "key", key)
	}
	return err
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
