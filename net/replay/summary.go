package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// summarySize is the room for a summary. The file's first 2 kB hold it, so a list of replays reads no more.
	summarySize = 2000
	maxPlayers  = 32
	maxText     = 48 // characters
)

// Summary is what a list shows of a replay. Its texts are short, and fit for a terminal.
type Summary struct {
	Protocol     int       `json:"protocol"` // the version in which the scene is written
	Began        time.Time `json:"began"`
	Game         string    `json:"game"`
	Title        string    `json:"title"`
	Players      []string  `json:"players"` // all who have had a seat
	Milliseconds int64     `json:"length_ms"`
	Outcome      string    `json:"outcome"` // empty if the match was left before its end
	Score        *int64    `json:"score"`   // nil unless the server told it
	Catalogs     int       `json:"catalogs"`
	Closed       bool      `json:"closed"` // or else the recording was broken off, or still goes on
}

// Length returns how long the replay plays.
func (s *Summary) Length() time.Duration { return time.Duration(s.Milliseconds) * time.Millisecond }

// shortText cuts a text to maxText characters, and replaces its control characters with spaces.
func shortText(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return ' '
		}
		return char
	}, fmt.Sprintf("%.*s", maxText, text))
}

func (s *Summary) addPlayer(name string) {
	name = shortText(name)
	if len(s.Players) < maxPlayers && !slices.Contains(s.Players, name) {
		s.Players = append(s.Players, name)
	}
}

// message encodes the summary. It leaves out the last players if they do not fit.
func (s Summary) message() message {
	for {
		text, err := json.Marshal(s)
		switch {
		case err != nil: // only a date can fail
			s.Began = time.Time{}
		case len(text) > summarySize:
			s.Players = s.Players[:len(s.Players)-1]
		default:
			return message{0, summaryKind, append(text, bytes.Repeat([]byte{' '}, summarySize-len(text))...)}
		}
	}
}

var errNoSummary = errors.New("its summary is damaged")

func decodeSummary(m message) (s Summary, _ error) {
	if m.kind != summaryKind || len(m.body) > summarySize || json.Unmarshal(m.body, &s) != nil || s.Protocol < 1 {
		return Summary{}, errNoSummary
	}
	if s.Protocol > protocol.Version {
		return Summary{}, fmt.Errorf("%w (it holds protocol %d, and this one knows %d): update Perilune",
			ErrNewer, s.Protocol, protocol.Version)
	}
	names := s.Players
	s.Game, s.Title, s.Outcome = shortText(s.Game), shortText(s.Title), shortText(s.Outcome)
	s.Players = []string{}
	for _, name := range names {
		s.addPlayer(name)
	}
	s.Milliseconds = max(0, min(s.Milliseconds, millisecondsOf(maxTicks)))
	return s, nil
}

// Peek reads only the start of a file. For a recording that was not closed, the summary is some seconds behind.
func Peek(file io.Reader) (Summary, error) {
	if err := readHeader(file); err != nil {
		return Summary{}, err
	}
	m, _ := readMessage(io.LimitReader(file, fullEntry)) // what cannot be read is of no kind
	return decodeSummary(m)
}
