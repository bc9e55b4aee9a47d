// Package protocol is what a server and a client say to each other.
//
// Messages go reliably and in order. Each is one byte for its kind, and then JSON: deflated, if it holds a
// catalog. The two that carry bulk have instead the fields named on their type.
// docs/protocol.md has the whole exchange:
//
//	client            server
//	Hello        →
//	             ←    Challenge   or the connection is closed, with the reason
//	Proof        →
//	List         ⇄    Lobby       or Boards, at any time
//	Enter        ⇄    Room        or a Refusal, or a Redirect
//	             ←    Offer
//	Want         →
//	             ←    AssetPart...
//	Ready        →
//	             ←    Start
//	Input        ⇄    State       as datagrams, until the match ends
//	Fetch        ⇄    AssetPart... meanwhile, for the audio
//	             ←    Result
//	Again        →                answered by an Offer for the next match
package protocol

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/wire"
)

// Version changes whenever an older peer could misread a newer one. Hello keeps its
// form in every version, so that a mismatch can be explained.
const Version = 2

// DefaultPort is the UDP port of a server whose address names none.
const DefaultPort = 7460

// The most bytes in one message.
const (
	MaxClientMessage = 8 << 10
	MaxWant          = 1 << 20
	MaxServerMessage = 32 << 20
)

// Message is a pointer to one of the message types.
type Message interface{ kind() byte }

// Offer describes the match that the player is about to join.
type Offer struct {
	// Number is repeated by the answers, which may cross a later Offer.
	Number  int            `json:"number"`
	Catalog *scene.Catalog `json:"catalog"`
}

// Want asks for assets of an Offer.
type Want struct {
	Offer int `json:"offer"`
	// From has the hash of each, and how many of its bytes the client has already.
	From map[string]int `json:"from"`
}

// Fetch asks for parts of the audio, which comes behind play. Another may follow once they have all come.
type Fetch struct {
	Ranges []Range `json:"ranges"`
}

// Range is some bytes of an asset.
type Range struct {
	Hash  string `json:"hash"`
	From  int    `json:"from"`
	Bytes int    `json:"bytes"`
}

// AssetPart is the next bytes of an asset: text Hash, uint From, then Data to the end.
type AssetPart struct {
	Hash string
	From int
	Data []byte
}

// Ready asks for a seat.
type Ready struct {
	Offer int `json:"offer"`
}

// Start seats the player: uint Seat, uint Epoch, flags Still and Continues, then Keyframe to the end.
type Start struct {
	Seat int // 0 for a spectator
	// Epoch tells the datagrams that follow this keyframe from those of an earlier one.
	Epoch uint8
	Still bool // the match is paused at the keyframe's tick
	// Continues starts only the clock afresh. Keyframe is then one more packet for the scene that the player has.
	Continues bool
	Keyframe  []byte
}

// Revision replaces the catalog in the course of a match. The assets that the last one lacked follow unasked,
// but for audio.
type Revision struct {
	Catalog *scene.Catalog `json:"catalog"`
}

// LagReport says that a match changes faster than a player's line can follow. With no BehindMS, the lag is over.
type LagReport struct {
	BehindMS int     `json:"behind_ms,omitempty"` // the longest that a change has waited to be sent, in the last second
	Causes   []Cause `json:"causes,omitempty"`
}

// Cause is a definition's share of what is waiting.
type Cause struct {
	Name  string  `json:"name"`
	Share float64 `json:"share"`
}

// Speed asks for a pause or for slow motion. It counts only from a player who is alone in their match.
type Speed struct {
	Percent int `json:"percent"`
}

// MaxOrders is the most in one message.
const MaxOrders = 4

// Orders is what a player has asked for since the last.
type Orders struct {
	Guest    int             `json:"guest,omitempty"` // as in Input
	Requests []scene.Request `json:"requests"`
}

// Again asks for another match, once one has ended.
type Again struct{}

func (*Hello) kind() byte     { return 'H' }
func (*Challenge) kind() byte { return 'C' }
func (*Proof) kind() byte     { return 'F' }
func (*List) kind() byte      { return 'L' }
func (*Lobby) kind() byte     { return 'B' }
func (*Boards) kind() byte    { return 'b' }
func (*Enter) kind() byte     { return 'N' }
func (*Guest) kind() byte     { return 'g' }
func (*Save) kind() byte      { return 's' }
func (*Fetch) kind() byte     { return 'f' }
func (*Plan) kind() byte      { return 'G' }
func (*Refusal) kind() byte   { return 'X' }
func (*Room) kind() byte      { return 'M' }
func (*Chat) kind() byte      { return 'K' }
func (*Offer) kind() byte     { return 'O' }
func (*Want) kind() byte      { return 'W' }
func (*AssetPart) kind() byte { return 'P' }
func (*Ready) kind() byte     { return 'R' }
func (*Start) kind() byte     { return 'S' }
func (*Revision) kind() byte  { return 'V' }
func (*LagReport) kind() byte { return 'Y' }
func (*Speed) kind() byte     { return 'T' }
func (*Result) kind() byte    { return 'U' }
func (*Goodbye) kind() byte   { return 'Z' }
func (*Again) kind() byte     { return 'A' }
func (*Orders) kind() byte    { return 'Q' }
func (*Work) kind() byte      { return 'D' }
func (*Workshop) kind() byte  { return 'I' }
func (*Edit) kind() byte      { return 'E' }
func (*Draft) kind() byte     { return 'J' }

// bulk is a message of a few fields, followed by bytes.
type bulk interface {
	code(c *wire.Coder) (rest *[]byte)
}

func (m *AssetPart) code(c *wire.Coder) *[]byte {
	c.Text(&m.Hash, 64)
	wire.Uint(c, &m.From, math.MaxInt32)
	return &m.Data
}

func (m *Start) code(c *wire.Coder) *[]byte {
	wire.Uint(c, &m.Seat, scene.MaxSeats)
	wire.Uint(c, &m.Epoch, math.MaxUint8)
	c.Flags(&m.Still, &m.Continues)
	return &m.Keyframe
}

// Encode returns a message's bytes.
func Encode(m Message) ([]byte, error) {
	head := []byte{m.kind()}
	if b, is := m.(bulk); is {
		c := wire.Writer(head)
		rest := b.code(&c)
		return append(c.Bytes(), *rest...), nil
	}
	body, err := json.Marshal(m)
	if holdsCatalog(m) {
		body = deflate(body)
	}
	return append(head, body...), err
}

// Decode reads a message, which may keep data.
func Decode(data []byte) (Message, error) {
	if len(data) == 0 {
		return nil, errors.New("an empty message")
	}
	for _, m := range []Message{
		&Hello{}, &Challenge{}, &Proof{}, &List{}, &Lobby{}, &Enter{}, &Plan{}, &Refusal{}, &Room{}, &Chat{},
		&Offer{}, &Want{}, &AssetPart{}, &Ready{}, &Start{}, &Revision{}, &Speed{}, &Result{}, &Again{},
		&Orders{}, &Work{}, &Workshop{}, &Edit{}, &Draft{}, &Goodbye{}, &LagReport{}, &Boards{}, &Guest{}, &Save{},
		&Fetch{}, &Fleet{}, &Redirect{}, &Probe{}, &Visibility{},
	} {
		if m.kind() != data[0] {
			continue
		}
		if b, is := m.(bulk); is {
			c := wire.Reader(data[1:])
			rest := b.code(&c)
			*rest = c.Bytes()
			return m, c.Err()
		}
		if holdsCatalog(m) {
			return m, json.NewDecoder(inflating(data[1:])).Decode(m)
		}
		return m, json.Unmarshal(data[1:], m)
	}
	return nil, fmt.Errorf("a message of unknown kind %q", data[0])
}
