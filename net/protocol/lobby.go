package protocol

// The messages that come before a match, and beside it. Each is JSON.

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// The most characters in a player's name, and in a line of chat.
const (
	MaxName = 16
	MaxChat = 200
)

// The reasons for closing a connection that a client should answer by asking for a password.
const (
	NeedsPassword = "it needs a password; ask its host"
	WrongPassword = "the password is wrong"
)

// The reasons for closing a connection that may be accepted in a moment.
const (
	ConnectedTooOften = "your address has connected too often; wait a few seconds"
	TooManyConnecting = "too many are connecting at once; try again in a moment"
)

// Stopping is the reason for closing a connection when the server is stopped on purpose.
const Stopping = "it is shutting down"

// ContactPage is the name of the page, beside a server's others, that holds its Contact.
const ContactPage = "server.json"

// Contact leads a native client from a link to the server's UDP port.
type Contact struct {
	UDPPort uint16 `json:"udp_port"`
	Key     string `json:"key"` // the server's fingerprint, as another server may answer at that port
}

// Hello opens a connection.
type Hello struct {
	Protocol int    `json:"protocol"`
	Name     string `json:"name"`
	Key      []byte `json:"key,omitempty"` // the player's Ed25519 public key
}

// Challenge asks the player to prove that the key is theirs.
type Challenge struct {
	Server string `json:"server"` // its name
	Nonce  []byte `json:"nonce"`
	Key    string `json:"key,omitempty"`  // its fingerprint, which a certificate does not show
	Salt   []byte `json:"salt,omitempty"` // for its password, if it has one
	Addresses
}

// Addresses is where friends can reach the server, for an invitation. Each part may be missing.
type Addresses struct {
	Link    string `json:"link,omitempty"`     // to the server's pages, as its host has set it
	WebPort uint16 `json:"web_port,omitempty"` // of its pages, if other machines can reach them
	Own     string `json:"own,omitempty"`      // its address on its network, for a client on the same machine
}

// Goodbye comes ahead of the close, from a server that is stopping. The client then closes the connection.
type Goodbye struct {
	Reason string `json:"reason"`
}

// Proof answers a Challenge.
type Proof struct {
	Signature []byte `json:"signature"`
	Password  []byte `json:"password,omitempty"` // see PasswordKey
}

// Claim returns what a Proof signs. It holds the connection's binding, so that one server cannot pass it on to another.
func Claim(binding string, nonce []byte) []byte {
	return slices.Concat([]byte("perilune login\x00"+binding+"\x00"), nonce)
}

// KeyID returns the short form of a public key, by which a player is known.
func KeyID(key ed25519.PublicKey) string {
	sum := sha256.Sum256(key)
	return hex.EncodeToString(sum[:12])
}

// List asks for a Lobby, or for the Boards.
type List struct {
	Boards bool `json:"boards,omitempty"`
}

// Lobby is what a server offers.
type Lobby struct {
	Games []scene.GameInfo `json:"games"` // that of quick play first
	Rooms []Room           `json:"rooms"` // but for private ones
	Mods  []Mod            `json:"mods"`
	Saves []Save           `json:"saves,omitempty"` // the player's own, the latest first
	// SavesUnread says that the server cannot read its database, so there may be more.
	SavesUnread bool `json:"saves_unread,omitempty"`
	// ModFolder is told only to admins, as are the details of a Mod's Problem.
	ModFolder string `json:"mod_folder,omitempty"`
}

// Save is where a run has got to. As a message, it tells its owner that it has been made, or with no Caption, removed.
type Save struct {
	Run      string `json:"run"`
	Game     string `json:"game"`
	Title    string `json:"title"` // of the game
	Caption  string `json:"caption,omitempty"`
	Unranked string `json:"unranked,omitempty"` // why, in words that follow "because"
	SavedAt  int64  `json:"saved_at"`           // in Unix seconds
	Seconds  int    `json:"seconds"`            // played so far
}

// Mod is a mod that a server has.
type Mod struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Version     string `json:"version"`
	Description string `json:"description,omitempty"`
	Disabled    bool   `json:"disabled,omitempty"`
	Problem     string `json:"problem,omitempty"` // why it cannot load
}

// Enter asks for a place in a room: the one that is named, a new one, or with neither, any that is for quick play.
type Enter struct {
	Room     string `json:"room,omitempty"`
	Create   *Plan  `json:"create,omitempty"`
	Spectate bool   `json:"spectate,omitempty"`
	// Ticket is that of a place which the player had until their connection dropped.
	Ticket string `json:"ticket,omitempty"`
	// Guests come along, as if each had been sent next.
	Guests GuestNames `json:"guests,omitzero"`
	// Redirected says that another node has chosen this one.
	Redirected bool `json:"redirected,omitempty"`
}

// MaxGuests is how many may share the screen and the connection of its first player.
const MaxGuests = scene.MaxLocalPlayers - 1

// GuestNames has the name of each Guest at their number less one, or "" where there is none.
type GuestNames [MaxGuests]string

// Count returns how many there are.
func (g GuestNames) Count() (count int) {
	for _, name := range g {
		if name != "" {
			count++
		}
	}
	return count
}

// Guest is a further player at a client's screen. The client sends it with a Name when they come, and with none
// when they go. The server sends it with a Refusal if they cannot play, then or later.
type Guest struct {
	Number  int    `json:"number"` // from 1 to MaxGuests
	Name    string `json:"name,omitempty"`
	Refusal string `json:"refusal,omitempty"`
}

// Plan is what a room plays. As a message, it is its host's request to change that.
type Plan struct {
	Game    string            `json:"game"`
	Options map[string]string `json:"options,omitempty"`
	Private bool              `json:"private,omitempty"`
	// WaitForReady makes a match wait until all are ready. Otherwise it starts as soon as one player is.
	WaitForReady bool `json:"gather,omitempty"`
	// Continue, if set, is the Run of one of the host's saves. That then decides the game and the options.
	Continue string `json:"continue,omitempty"`
}

// Refusal says why an Enter or a Plan was refused. The connection stays open.
type Refusal struct {
	Reason string `json:"reason"`
}

// Room describes a room. Its members are sent it whenever it changes.
type Room struct {
	ID string `json:"id"`
	Plan
	Title   string   `json:"title"`
	Caption string   `json:"caption,omitempty"` // of the save that its next match continues
	Seats   int      `json:"seats"`
	Playing bool     `json:"playing,omitempty"`
	Members []Member `json:"members"` // the longest there first, and then the guests
	// StartsInMS is how long until the match starts without those who are not ready. It is 0 while no timer runs.
	StartsInMS int `json:"starts_in_ms,omitempty"`
	// Journaled says that the match outlasts a restart of the server, so its players should dial again.
	Journaled bool `json:"journaled,omitempty"`
	// Resuming says that the match is being brought back after a failure. It is first played again up to where it
	// was, of which CaughtUp is the percent. Then it stands still for its players, and for StartsInMS more.
	Resuming bool `json:"resuming,omitempty"`
	CaughtUp int  `json:"caught_up,omitempty"`
	// These are for the member to whom it is sent.
	You      int    `json:"you,omitempty"` // their place in Members
	Ticket   string `json:"ticket,omitempty"`
	Workshop bool   `json:"workshop,omitempty"` // the workshop is open to them
}

// Member is someone in a room.
type Member struct {
	Name      string `json:"name"`
	Ready     bool   `json:"ready,omitempty"`
	Spectator bool   `json:"spectator,omitempty"`
	Away      bool   `json:"away,omitempty"`  // their connection has dropped, and their seat is kept
	Guest     bool   `json:"guest,omitempty"` // they play at another member's screen
}

// Host returns the place in Members of the first who is not away, or -1.
func (r *Room) Host() int {
	return slices.IndexFunc(r.Members, func(member Member) bool { return !member.Away })
}

// Spectating tells whether the member to whom the room is sent only watches.
func (r *Room) Spectating() bool {
	return r.You >= 0 && r.You < len(r.Members) && r.Members[r.You].Spectator
}

// Place returns what leads that member back to their place.
func (r *Room) Place() Enter { return Enter{Room: r.ID, Ticket: r.Ticket, Spectate: r.Spectating()} }

// Players returns how many of a room's seats are taken.
func (r *Room) Players() (count int) {
	for _, member := range r.Members {
		if !member.Spectator {
			count++
		}
	}
	return count
}

// Screens returns how many connections the players have. With one, the match can be paused.
func (r *Room) Screens() (count int) {
	for _, member := range r.Members {
		if !member.Spectator && !member.Guest {
			count++
		}
	}
	return count
}

// Chat is a line for a room. A client's that starts with / is a command, and the server's own have no From.
type Chat struct {
	From string `json:"from,omitempty"`
	Text string `json:"text"`
}

// UnrankedNotice starts the line that tells a room why its run goes on no board.
const UnrankedNotice = "This run is unranked, because "

// Result follows a match of a game that has boards, once its score is safe on disk, or cannot be.
type Result struct {
	Score    int64   `json:"score"`
	Run      int64   `json:"run,omitempty"`      // its number, if it was kept
	Rank     int     `json:"rank,omitempty"`     // from 1
	Unranked string  `json:"unranked,omitempty"` // or else why not, in words that follow "because"
	Best     []Entry `json:"best,omitempty"`     // of its board
}

// Entry is a line of a board.
type Entry struct {
	Names string `json:"names"`
	Score int64  `json:"score"`
	// Only Boards has the rest.
	Run     int64  `json:"run,omitempty"`
	Ended   int64  `json:"ended,omitempty"` // in Unix seconds
	Outcome string `json:"outcome,omitempty"`
}

// Boards is those with the most recent runs, the latest first.
type Boards struct {
	Boards []Board `json:"boards"`
}

// Board is the best of the runs that are compared with each other.
type Board struct {
	Title string   `json:"title"` // of its game
	Rules []string `json:"rules"` // such as "Difficulty: Hard" and "2 players"
	Mods  string   `json:"mods"`
	Best  []Entry  `json:"best"`
}
