package remote

import (
	"crypto/ed25519"
	"fmt"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

// welcome is what logging in has found out.
type welcome struct {
	server     string // its name
	serverKey  string
	route      address.Address
	invitation address.Address
}

// logIn proves who the player is, and makes their first request. The server allows only seconds for that,
// so it runs on the connection's goroutine, and needs no frame.
func logIn(conn transport.Conn, key ed25519.PrivateKey, options *Options) (*protocol.Challenge, error) {
	public := key.Public().(ed25519.PublicKey)
	hello := &protocol.Hello{Protocol: protocol.Version, Name: options.Name, Key: public}
	if err := write(conn, hello); err != nil {
		return nil, err
	}
	message, _, err := read(conn)
	if err != nil {
		return nil, err
	}
	challenge, is := message.(*protocol.Challenge)
	if !is {
		return nil, fmt.Errorf("it sent %T before asking for the player's key", message)
	}
	claim := protocol.Claim(conn.Binding(), challenge.Nonce)
	proof := &protocol.Proof{Signature: ed25519.Sign(key, claim)}
	if options.Password != "" && challenge.Salt != nil {
		proof.Password = protocol.NewPasswordKey(options.Password, challenge.Salt).Prove(claim)
	}
	if err := write(conn, proof); err != nil {
		return nil, err
	}
	if options.Browse {
		return challenge, write(conn, &protocol.List{})
	}
	return challenge, write(conn, &options.Enter)
}

// invitation returns the address to give to friends, of a server that the player has reached at given.
func invitation(given address.Address, challenge *protocol.Challenge) address.Address {
	if link, err := address.Parse(challenge.Link); err == nil {
		return link.Server()
	}
	given = given.Site()
	if own, err := address.Parse(challenge.Own); err == nil && given.IsLoopback() {
		if !given.IsPages() || own.IsPages() && !own.IsLoopback() {
			return own.Server()
		}
	}
	if !given.IsPages() && challenge.WebPort != 0 {
		return address.Pages(given.Host, int(challenge.WebPort))
	}
	return given
}
